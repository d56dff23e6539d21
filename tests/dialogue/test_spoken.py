"""`--feedback words`: a whole game in sentences."""

import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword.engine import Clue, Marking, marks_for
from pyword.engine.daily import daily_words
from pyword.wording.spoken import marks_text
from pyword.words.lists import bundled_answers
from tests.support import RULES, SECRETS, exit_code, lines, terminal, with_secrets, words, write

SINGLE = ("play", "--single", "--name", "Ada", "--feedback", "words", "--secret")
NOT_SPOKEN = re.compile(r"[^\x20-\x7e\n]|  |[!?X]{3}|/6")


@pytest.mark.parametrize(
    ("guess", "secret", "said"),
    [
        ("brown", "wrote", "Right place: r in place 2, o in place 3. Elsewhere: w. Absent: b, n."),
        ("geese", "perky", "Right place: e in place 2. Absent: g, second e, s, third e."),
    ],
)
def test_a_guess_gets_one_line(pyword, guess, secret, said):
    out = pyword(*SINGLE, secret, "--marking", "wordle", stdin=lines("y", guess)).out
    assert f"Enter a word: {said}\n" in out


@given(words(), words(), words(), st.sampled_from(Marking))
def test_other_marks_never_sound_the_same(guess, one, other, marking):
    first, second = (Clue(guess, marks_for(guess, secret, marking)) for secret in (one, other))
    assert (marks_text(first) == marks_text(second)) == (first == second)


def test_a_question_mark_says_what_is_known_and_costs_no_turn(pyword):
    typed = lines("y", "?", "eerie", "?")
    out = pyword(*SINGLE, "geese", "--marking", "wordle", stdin=typed).out
    assert "Nothing is known yet. 6 guesses left." in out
    known = "Place 2: e. Place 5: e. Somewhere: another e, but not in place 1. Absent: i, r."
    assert re.search(
        rf"You have tried eerie. {known} Not tried: a, b, c, d, f, .* 5 guesses left", out
    )


@pytest.mark.usefixtures("known_words")
def test_a_menu_game_has_no_columns_or_symbols(pyword):
    typed = lines("h", "r", "n", "Ada", "trace", *SECRETS[:2], *["stink"] * 6, "h", "q")
    few = write("few.txt", lines(*SECRETS))
    options = ("--share", "--review", "--hard", "--words", few, "--dictionary", few)
    out = pyword("play", "--feedback", "words", *options, stdin=typed).out
    assert not NOT_SPOKEN.search(out)
    for text in (
        "The Hall of Fame is empty.",
        "Rank 1: Ada, with 48 points.",
        "PyWord, hard mode, 48 points.",
        "Round 1 was won on guess 2 of 6.\nGuess 1: 1 in the right place and 4 absent.",
        "Round 3 was not found in 6 guesses.",
        "Guess 1, trace, has skill 99",
    ):
        assert text in out
    assert not set(SECRETS) & set(re.findall(r"\w+", out.partition("PyWord, hard")[2]))


def test_the_daily_is_played_line_by_line_by_the_preference(pyword):
    pyword("config", "set", "feedback", "words")
    [word] = daily_words(bundled_answers(RULES), date.today(), single=True)
    child = terminal("daily", "--name", "Ada")
    child.expect_exact("Enter a word: ")
    child.sendline(word)
    assert exit_code(child) == 0
    out = child.before.replace("\r", "")
    assert (
        "Your streak is 1 day, and your best is 1.\nYou have 1 win on guess 1 and 0 losses." in out
    )
    assert not NOT_SPOKEN.search(out[out.index("Right place") :])
    assert "!!!!!" in pyword("daily", "--name", "Ada", "--feedback", "marks").out


def test_a_spoken_game_can_be_pasted_for_a_hint(pyword):
    pasted = pyword(*SINGLE, "growl", "--echo", stdin=lines("y", "world", "?", "q")).out
    assert pyword("solve-hint", "-", stdin=pasted) == pyword("solve-hint", "world=yyyyx")


@pytest.mark.parametrize(
    ("marking", "secret", "said"),
    [
        ("wordle", "perky", "Place 2: e. There is only one e."),
        ("wordle", "elbee", "Somewhere: another e, 2 times, but not in place 2 or 3. Absent"),
        ("wordle", "enter", "but not in place 2, 3 or 5. There are only 2 of e."),
        ("pyword", "perky", "Place 2: e. There is no e in place 3 or 5."),
    ],
)
def test_what_is_known_includes_what_repeated_letters_showed(pyword, marking, secret, said):
    out = pyword(*SINGLE, secret, "--marking", marking, stdin=lines("y", "geese", "?", "q")).out
    assert said in out


def test_each_board_has_its_own_line_and_a_win_is_announced(pyword):
    options = [
        "--boards",
        2,
        "--name",
        "Ada",
        "--feedback",
        "words",
        *with_secrets("growl", "perky"),
    ]
    out = pyword("play", *options, stdin=lines("y", "growl", "?", "perky")).out
    assert re.findall(r"(?m)^Board \d is won.*", out) == [
        "Board 1 is won, with growl.",
        "Board 2 is won, with perky.",
    ]
    assert "\nBoard 1. Won with growl.\nBoard 2. Somewhere: r" in out


@pytest.mark.parametrize(
    "command",
    [
        "solve-hint trace=xgxxx --top 3 --review",
        "solve-hint --web trace=xxyxy salon=xyxxx",
        "solve-hint --boards 2 crane=xgxxx,xyxxy --reveal words",
        "solve-hint --evasive crane moist",
        "stats",
        "stats --practice --by-player",
        "history",
        "history show --review --share",
    ],
)
def test_the_preference_gives_sentences_everywhere(pyword, known_words, command):
    pyword("play", stdin=lines("n", "Ada", *SECRETS, "q"))
    pyword("config", "set", "feedback", "words")
    result = pyword(*command.split())
    assert result.out.count(".") > 1 or command == "history"
    assert (result.code, NOT_SPOKEN.search(result.out), "%" in result.out) == (0, None, False)


def test_the_option_of_solve_hint_overrules_the_preference(pyword):
    spoken = pyword("solve-hint", "trace=xgxxx", "--feedback", "words").out
    pyword("config", "set", "feedback", "words")
    assert pyword("solve-hint", "trace=xgxxx").out == spoken
    assert pyword("solve-hint", "trace=xgxxx", "--feedback", "marks").out != spoken
    assert pyword("solve-hint", "--feedback", "words", "--format", "json").code == 2
