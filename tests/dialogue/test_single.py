import json
import re

import pytest

from pyword import mark_guess
from pyword.engine import Clue
from pyword.terminal import Feedback
from pyword.wording.feedback import answer
from tests.support import hall_of, lines

SINGLE = ("play", "--single", "--secret", "growl")


def test_a_whole_game(pyword):
    result = pyword(*SINGLE, stdin=lines("Ada", "maybe", "y", "world", "group", "growl"))
    assert result.out == (
        "Enter your player name: Are you ready, Ada? Y/N: "
        "Invalid input. Please enter 'Y' for Yes or 'N' for No.\n"
        "Are you ready, Ada? Y/N: "
        "Enter a word: _____. Letters w, o, r, l are correct but in the wrong place.\n"
        "Enter a word: gro__\n"
        "Enter a word: growl\n"
        "Congratulations, Ada! You guessed the word, growl, in 3 guesses.\n"
    )


def test_a_loss(pyword):
    result = pyword(*SINGLE, "--name", "{0}", stdin=lines("Y", "bad", *["stink"] * 6))
    assert result.out.startswith("Are you ready, {0}? ")
    assert result.out.endswith(
        "You have used up your guesses. The Wordle was growl.\nBetter luck next time.\n"
    )


@pytest.mark.parametrize("typed", ["Ada\nN\n", "Ada\nq\n", "Ada\nQ\n", "Ada\n", "Ada\ny\n"])
def test_leaving_is_polite(pyword, typed):
    result = pyword(*SINGLE, stdin=typed)
    assert "Invalid" not in result.out
    assert result.code == 0
    assert result.out.endswith("Goodbye.\n")


@pytest.mark.usefixtures("known_words")
def test_it_counts_in_the_stats_and_not_in_the_hall_of_fame(pyword):
    pyword("play", "--single", stdin=lines("Ada", "y", "growl"))
    assert hall_of(pyword) == []
    assert '"rounds_won": 1' in pyword("stats", "--format", "json").out


@pytest.mark.parametrize(
    ("style", "guess", "said"),
    [
        (Feedback.BLANKS, "stink", "_____"),
        (Feedback.BLANKS, "glide", "g____. Letter l is correct but in the wrong place."),
        (Feedback.POSITIONS, "stink", "No letter is in the word."),
        (
            Feedback.POSITIONS,
            "write",
            "1 letter: right letter, wrong place.\n2 letter: right letter, right place.",
        ),
    ],
)
def test_feedback(style, guess, said):
    assert answer(style, [Clue(guess, mark_guess(guess, "growl"))]) == said


def test_each_hint_takes_the_next_step_and_costs_no_turn(pyword, known_words):
    typed = lines("y", "trace", "hint", " Hint", "?hint", "hint", "hint", "growl")
    out = pyword("play", "--single", "--name", "Ada", stdin=typed).out
    steps = [
        "With a hint",
        "Turn 2:",
        "has the letter",
        "bring",
        "Best guess:",
        "2 guesses",
    ]
    assert re.search(".*".join(steps), out, re.DOTALL)
    [game] = json.loads(pyword("history", "--format", "json").out)
    assert (game["hints"], game["practice_reason"]) == (4, "hints")


def test_at_four_letters_hint_is_a_guess(pyword):
    options = ["--single", "--name", "Ada", "--length", 4, "--secret", "hint"]
    out = pyword("play", *options, stdin=lines("y", "?hint", "hint")).out
    assert re.search("words fit.*in 1 guess", out, re.DOTALL)


def test_the_fixed_dialogue_does_not_know_hints(pyword):
    out = pyword("play", stdin=lines("n", "Ada", "hint", "?hint", "q", "q")).out
    assert (out.count("Invalid guess"), "fit" in out) == (2, False)
