import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword import mark_guess
from pyword.engine import Clue, Marking, fitting, marked_alphabet, marks_for
from tests.support import words


@pytest.mark.parametrize(
    ("guess", "secret", "pyword", "wordle"),
    [
        ("geese", "perky", "X!?X?", "X!XXX"),
        ("added", "dread", "????!", "??X?!"),
        ("world", "growl", "????X", "????X"),
        ("speed", "abide", "XX???", "XX?X?"),
        (" GRÖWL ", "Growl", "!!!!!", "!!!!!"),
    ],
)
def test_both_markings(guess, secret, pyword, wordle):
    assert mark_guess(guess, secret) == pyword
    assert mark_guess(guess, secret, marking="wordle") == wordle


@pytest.mark.parametrize(
    "arguments", [("four", "growl"), ("growl", "12345"), ("growl", "growl", "jotto")]
)
def test_bad_arguments_are_value_errors(arguments):
    with pytest.raises(ValueError, match=r"letters|jotto"):
        mark_guess(*arguments)


@given(words(), words())
def test_wordle_marks_a_letter_as_often_as_both_words_have_it(guess, secret):
    marks = mark_guess(guess, secret, "wordle")
    for letter in guess:
        marked = sum(g == letter and m != "X" for g, m in zip(guess, marks, strict=True))
        assert marked == min(guess.count(letter), secret.count(letter))


def test_the_alphabet_keeps_a_letters_best_mark():
    clues = [Clue(guess, mark_guess(guess, "abide")) for guess in ("speed", "crane", "hello")]
    assert marked_alphabet(clues[:1])["e"] == "?"
    assert marked_alphabet(clues)["e"] == "!"
    assert marked_alphabet(clues)["s"] == "X"
    assert "b" not in marked_alphabet(clues)


@pytest.mark.parametrize(
    ("listed", "clue", "left"),
    [
        ("essay easel asset sedan", Clue("sease", "????X"), "essay asset"),
        ("input unfit admit", Clue("limit", "X?XX!"), "input"),
    ],
)
def test_repeated_letters_filter_exactly(listed, clue, left):
    assert fitting(listed.split(), [clue], Marking.WORDLE) == left.split()


def test_other_lengths_and_letters():
    assert mark_guess("MAÑANA", "españa", length=6, letters="ñ") == "X??!X!"


@given(st.lists(words("abcς"), min_size=2, max_size=30), st.sampled_from(Marking))
def test_the_words_that_fit_are_those_that_give_the_marks(listed, marking):
    guess, secret = listed[:2]
    marks = marks_for(guess, secret, marking)
    wanted = [word for word in listed if marks_for(guess, word, marking) == marks]
    assert fitting(listed, [Clue(guess, marks)], marking) == wanted
