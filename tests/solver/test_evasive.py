"""Hints against an evasive secret, checked by playing every line in the real game."""

import json
import math
from itertools import count, product

from hypothesis import given, settings
from hypothesis import strategies as st

from pyword import Game, evaluate, hint
from tests.support import SHARED, needs_shared, words, write


def wins(line, **rules):
    game = Game(evasive=True, **rules)
    for guess in line:
        try:
            game.guess(guess)
        except ValueError:  # Hard mode refuses the guess, or the game is over.
            return False
    return game.rounds[0].won


@settings(max_examples=25)
@given(
    st.lists(words("abc"), min_size=1, max_size=7, unique=True),
    st.sampled_from(["pyword", "wordle"]),
    st.booleans(),
)
def test_the_hint_is_the_shortest_forced_win(secrets, marking, hard):
    rules = {"words": secrets, "marking": marking, "hard": hard}
    shortest = next(
        length
        for length in count(1)
        if any(wins(line, **rules) for line in product(secrets, repeat=length))
    )
    found = hint(evasive=True, dictionary=secrets, time_limit=math.inf, top=3, **rules)
    assert (found.proven, found.suggestions[0].expected_guesses) == (True, shortest)
    lengths = [len(suggestion.line) for suggestion in found.suggestions]
    assert lengths == sorted(lengths)
    assert all(wins(suggestion.line, **rules) for suggestion in found.suggestions)


@needs_shared
def test_the_classic_lists_take_four_guesses_and_three_cannot(pyword):
    lists = {
        "words": SHARED / "public" / "classic-answers.txt",
        "dictionary": SHARED / "public" / "classic-guesses.txt",
    }
    options = ("--words", lists["words"], "--dictionary", lists["dictionary"])
    out = pyword("solve-hint", "--evasive", "--marking", "wordle", "--prove", *options).out
    assert "It forces a win in 4 guesses" in out
    assert "no win in 3 can be forced" in " ".join(out.split())
    call = ("solve-hint", "--evasive", "--marking", "wordle", "--evaluate", "--format", "json")
    assert json.loads(pyword(*call, *options).out)["total_guesses"] == 4


def test_a_review_has_no_luck(pyword):
    options = ("--evasive", "--review", "--words", write("w.txt", "batch catch hatch match"))
    call = ("solve-hint", *options, "batch", "catch", "hatch", "match")
    assert "luck" not in pyword(*call).out.lower()
    found = json.loads(pyword(*call, "--format", "json").out)
    assert {found["luck_score"], *(line["luck_score"] for line in found["review"])} == {None}
    assert (found["status"], len(found["solver_game"])) == ("won", 2)
    assert [line["verdict"] for line in found["review"]] == ["slip", "slip", "best", "best"]


def test_evaluate_plays_one_game():
    secrets = ["batch", "catch", "hatch"]
    result = evaluate(lambda clues: secrets[len(clues)], words=secrets, evasive=True)
    assert (result.words, result.total_guesses) == (1, 3)
