import json
import math
import os
import random
from dataclasses import asdict

import pytest

import pyword as api
from pyword import Game, hint
from pyword.play.deal import Seeded
from pyword.play.session import Session
from pyword.play.settings import Settings
from tests.support import SECRETS, write

WORDS = [*SECRETS, "prowl"]


def test_the_public_names():
    assert sorted(api.__all__) == ["Game", "hint", "mark_guess", "pick_game_words"]
    assert all(callable(getattr(api, name)) for name in api.__all__)


def test_a_game_moves_through_its_rounds():
    game = Game(["Growl", "perky"], marking="wordle", hard=True)
    assert game.guess("GLIDE")._asdict() == {"guess": "glide", "marks": "!?XXX"}
    for refused in ("world", "gro", "gr0wl", 5):
        with pytest.raises(ValueError, match=r"must be|letters|text"):
            game.guess(refused)
    game.clues.clear()
    assert game.clues == [("glide", "!?XXX")]
    game.guess("growl")
    assert (game.clues, game.over, game.score) == ([], False, 16)
    game.guess("perky")
    assert (game.over, game.score) == (True, 48)
    with pytest.raises(ValueError, match="over"):
        game.guess("perky")


@pytest.mark.parametrize("rules", [{}, {"length": 4, "hard": True}])
def test_a_bot_plays_a_whole_game_and_writes_no_file(tmp_path, rules):
    random.seed(1)
    game = Game(**rules)
    while not game.over:
        game.guess(hint(game.clues, time_limit=0, **rules).suggestions[0].guess)
    assert game.score > 3
    assert (os.listdir(tmp_path), os.listdir()) == (["here"], [])


@pytest.mark.parametrize("clue", ["stink=xxxxx", "house=xxggg", "growl=ggggg", "aaaaa=gyxxx"])
@pytest.mark.parametrize("web", [False, True])
def test_a_hint_is_the_json_of_the_command(pyword, clue, web):
    path = write("list.txt", " ".join(WORDS))
    lists = ("--words", path, "--dictionary", write("more.txt", "cause pause"))
    printed = json.loads(
        pyword("solve-hint", clue, *lists, "--format", "json", *["--web"] * web).out
    )
    for words in (WORDS, path):
        result = asdict(
            hint([clue.split("=")], words=words, dictionary=["cause", "pause"], web=web)
        )
        assert {key: result[key] for key in printed} == printed


@pytest.mark.parametrize(
    "arguments",
    [
        {"clues": ["crane"]},
        {"clues": [("crane", "xx")]},
        {"clues": [("crane", "ggggg")] * 2},
        {"marking": "jotto"},
        {"goal": "fun"},
        {"top": 0},
        {"time_limit": math.nan},
        {"words": []},
        {"words": ["four"]},
        {"words": "missing.txt"},
        {"length": 9},
    ],
    ids=str,
)
def test_input_that_a_hint_cannot_use(arguments):
    with pytest.raises(ValueError, match=r"\w"):
        hint(**arguments)


@pytest.mark.parametrize("secrets", ["growl", [], ["four"], [5], 5], ids=repr)
def test_secrets_that_cannot_be_played(secrets):
    with pytest.raises(ValueError, match=r"word"):
        Game(secrets)


def test_a_seeded_session_has_its_own_chance():
    def session():
        return Session(Settings(words=[a * 5 for a in "abcdefghijklmn"], source=Seeded(7)), print)

    state, first, alone = random.getstate(), session(), session()
    expected = [alone.start("A").game.secrets for _ in range(2)]
    assert first.start("A").game.secrets == session().start("B").game.secrets == expected[0]
    assert first.start("A").game.secrets == expected[1]
    assert random.getstate() == state
