"""Other scripts, from the list to the marks and the hints."""

import json
import re

import pytest

from pyword import Game, hint, mark_guess
from pyword.engine import Rules
from pyword.engine.letters import alphabet_of
from tests.support import lines, stats_of, write

RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
GREEK = ["λόγος", "δρόμος", "σώμα", "κόσμος", "ήλιος", "νόμος", "σκάλα", "μέσος"]


@pytest.mark.parametrize(
    ("letters", "text", "word"),
    [
        ("α-ω", "ΛΌΓΟΣ", "λογος"),
        ("Α-Ω", "λόγοσ", "λογοσ"),
        ("а-я", "ЁЖИКИ", "ежики"),
        ("а-я", "йогой", "йогой"),
        ("а-яё", "ёжики", "ёжики"),
        ("א-ת", "שולחן", "שולחן"),
        ("שולחנ", "שולחן", "שולחן"),
        ("ışç", "IŞIKİ", "ışıki"),
        ("şç", "IŞIKİ", "işiki"),
        ("all", "λόγος", "λόγος"),
    ],
)
def test_what_a_typed_word_is(letters, text, word):
    assert Rules(letters=letters).word(text) == word


@pytest.mark.parametrize("letters", ["я-а", "一-龥", "α-", "कि"])
def test_letters_that_cannot_be_named(pyword, letters):
    result = pyword("play", "--letters", letters)
    assert result.code == 2
    assert result.err.startswith(f"Error: --letters '{letters}': ")


def test_a_final_form_is_the_same_letter_in_marks_and_in_hard_mode():
    game = Game(["שולחן"], letters="א-ת", hard=True)
    assert game.guess("נבדקת").marks == "?XXXX"
    assert game.guess("בדקתן").marks == "XXXX!"
    assert game.guess("שולחנ") == ("שולחן", "!!!!!")


def test_a_greek_game_is_won_by_either_sigma_and_its_list_keeps_its_spelling(pyword):
    write("el.txt", lines(*GREEK))
    assert "λογος" in pyword("words-clean", "el.txt", "--letters", "α-ω").out.split()
    options = ("--words", "el.txt", "--dictionary", "el.txt", "--real-words", "--letters", "α-ω")
    typed = lines("A", "y", "νομοσ", "λογοσ")
    out = pyword(
        "play", "--single", "--secret", "ΛΟΓΟΣ", "--feedback", "marks", *options, stdin=typed
    ).out
    assert "the word, λογος, in 2 guesses" in out
    assert "νομοσ     αβγδεζηθικλμνξοπρστυφχψω\n" in out


def test_a_daily_won_by_the_other_form_is_a_win_in_the_history(pyword):
    write("el.txt", "λογος νομος μεσος")
    options = ("--single", "--daily", "--words", "el.txt", "--letters", "all")
    pyword("play", *options, stdin=lines("A", "y", "λογοσ", "νομοσ", "μεσοσ"))
    assert stats_of(pyword)["rounds_won"] == 1


def test_hints_know_one_sigma(pyword):
    words = ["λογος", "λογοσ", "νομος", "σκαλα", "μεσος"]
    found = hint([("σσσσσ", "????!")], words=words, dictionary=words, letters="α-ω", hard=True)
    assert (found.candidates, found.proven) == (["λογος", "νομος"], True)
    options = ("--words", write("el.txt", lines(*words)), "--letters", "α-ω", "--format", "json")
    result = pyword("solve-hint", "--review", "--secret", "νομος", "λογοσ", "νομοσ", *options)
    assert [step["after"] for step in json.loads(result.out)["review"]] == [1, 1]


def dealt(pyword, letters, *options):
    options = ("--words", "ru.txt", "--letters", letters, "--name", "A", *options)
    out = pyword("play", *options, stdin=lines("n", *["ююююю"] * 18)).out
    return re.findall(r"was (\w+)\.", out)


@pytest.mark.parametrize("letters", [RUSSIAN, "а-я"])
def test_a_seed_deals_the_folded_words_too(pyword, letters):
    write("ru.txt", "слово книга мосты ёжики")
    assert "ежики" in {word for seed in range(5) for word in dealt(pyword, letters, "--seed", seed)}


def test_two_forms_of_a_word_are_one_secret(pyword):
    write("el.txt", "λογος λογοσ νομος")
    assert "2 usable words" in pyword("play", "--words", "el.txt", "--letters", "α-ω").err


def test_a_guess_in_another_script_names_the_option_outside_the_fixed_dialogue(pyword):
    assert "--letters" in pyword("play", "--single", stdin=lines("A", "y", "слово")).out
    assert "--letters" in pyword("solve-hint", "слово=xxxxx").err
    assert "--letters" in pyword("play", "--hard", stdin=lines("n", "A", "слово")).err
    fixed = pyword("play", stdin=lines("n", "A", "слово"))
    assert "\nInvalid guess. Please only enter letters.\n" in fixed.out
    assert fixed.err == ""


@pytest.mark.parametrize("command", [["words-clean"], ["play", "--words"]])
@pytest.mark.parametrize("content", ["किताब\nपानी\nदुनिया\n", '{"words": ["किताब"], "x": ["पानी"]}'])
def test_a_script_of_joined_signs_is_said_to_be_one(pyword, command, content):
    result = pyword(*command, write("hi.txt", content), "--letters", "all")
    assert result.code
    assert "not rows of single letters" in result.err


def test_hiragana_and_katakana_are_different_letters():
    assert mark_guess("ひまわり", "ヒマワリ", length=4, letters="all") == "XXXX"


def test_dutch_ij_takes_two_tiles():
    assert mark_guess("ĳzer", "ijzer") == "!!!!!"


def test_the_alphabet_shows_the_48_commonest_letters(pyword):
    kana = [chr(code) for code in range(ord("あ"), ord("あ") + 60)]
    common = [letter * 4 for letter in kana[12:]]
    rare = ["".join(kana[start : start + 4]) for start in (0, 4, 8)]
    options = ("--words", write("ja.txt", lines(*rare, *common)), "--length", 4, "--letters", "all")
    out = pyword("play", "--name", "A", *options, stdin=lines("n", "ああああ")).out
    assert f"ああああ     {''.join(kana[12:])}\n" in out


@pytest.mark.parametrize(
    ("foreign", "is_noted"), [("zzzza zzzzb", False), ("zzzza zzzzb zzzzc", True)]
)
def test_a_list_is_english_if_the_dictionary_has_a_third_of_it(pyword, foreign, is_noted):
    err = pyword(
        "solve-hint", "--web", "--reveal", "count", "--words", write("w.txt", f"apple {foreign}")
    ).err
    assert ("Few of these words are English" in err) == is_noted


@pytest.mark.parametrize(("listed", "has_a_to_z"), [(["abcжз"], True), (["abжзи"], False)])
def test_the_alphabet_has_all_of_a_to_z_only_if_most_letters_are_latin(listed, has_a_to_z):
    assert ("z" in alphabet_of(listed)) == has_a_to_z
