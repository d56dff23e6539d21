import json
import math
import os
import random
import re
from dataclasses import asdict

import pytest

import pyword as api
from pyword import Game, answers, evaluate, hint, mark_guess
from pyword.play.deal import Seeded
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.storage.places import Places
from tests.support import SECRETS, lines, write

WORDS = [*SECRETS, "prowl"]


def test_the_public_names():
    assert sorted(api.__all__) == [
        "Game",
        "answers",
        "evaluate",
        "hint",
        "mark_guess",
        "pick_game_words",
    ]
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
    def seeded():
        return Setup(words=[a * 5 for a in "abcdefghijklmn"], source=Seeded(7))

    def secrets(setup):
        return Session(Places(), print).start(setup, "A").game.secrets

    state, first, alone = random.getstate(), seeded(), seeded()
    expected = [secrets(alone) for _ in range(2)]
    assert secrets(first) == secrets(seeded()) == expected[0]
    assert secrets(first) == expected[1]
    assert random.getstate() == state


def test_a_finished_round_can_be_read_and_one_in_play_keeps_its_secret():
    game = Game(SECRETS)
    [first] = game.rounds
    assert (first.secret, first.over, first.won, "growl" in repr(first)) == (
        None,
        False,
        False,
        False,
    )
    for guess in ["stink", "growl", *["stink"] * 7]:
        game.guess(guess)
    assert [(r.secret, r.over, r.won, r.points, len(r.clues)) for r in game.rounds] == [
        ("growl", True, True, 16, 2),
        ("perky", True, False, 0, 6),
        (None, False, False, 0, 1),
    ]


@pytest.mark.parametrize("seed", [7, -7, 0])
@pytest.mark.parametrize("words", [None, "cañas niños sueño dueño perro"])
def test_a_seed_gives_the_words_of_play(pyword, seed, words):
    keywords = {"words": write("es.txt", words), "letters": "ñ"} if words else {}
    game = Game(seed=seed, **keywords)
    while not game.over:
        game.guess("qqqqq")
    options = [part for key, value in keywords.items() for part in (f"--{key}", value)]
    out = pyword("play", "--seed", seed, *options, stdin=lines("n", "Ada", *["qqqqq"] * 18)).out
    assert re.findall(r"The word was (\w+)", out) == [played.secret for played in game.rounds]


def test_real_words_are_those_of_the_dictionary_and_of_the_list():
    assert Game(SECRETS, real_words=True).guess("stink").guess == "stink"
    game = Game(["qajaq"], words=WORDS, dictionary=["zzzzz"], real_words=True)
    with pytest.raises(ValueError, match="not in the dictionary"):
        game.guess("stink")
    assert [game.guess(word).marks for word in ("zzzzz", "prowl", "qajaq")][-1] == "!!!!!"


def test_the_answers_are_the_bundled_ones():
    assert (len(answers()), answers()[0], {*map(len, answers(7))}) == (2121, "aback", {7})


def test_the_hints_as_a_strategy_give_the_totals_of_the_command(pyword):
    words = write("list.txt", lines(*answers()[::100]))

    def best(clues):
        return hint(clues, words=words, dictionary=words).suggestions[0].guess

    options = ("--words", words, "--dictionary", words, "--format", "json")
    printed = json.loads(pyword("solve-hint", "--evaluate", *options).out)
    assert json.loads(json.dumps(asdict(evaluate(best, words=words)))) == printed


def test_a_loss_counts_six_guesses_and_a_refused_guess_is_named():
    found = evaluate(lambda _clues: "growl", words=[*WORDS, "GROWL"])
    assert (found.words, found.losses, found.total_guesses, found.total_points) == (4, 3, 19, 32)
    with pytest.raises(ValueError, match="'stink' on turn 2 against growl: Hard mode"):
        evaluate(lambda clues: "stink" if clues else "prowl", words=WORDS, hard=True)


@pytest.mark.parametrize(
    ("call", "keyword"),
    [
        (lambda: Game(["книга"]), "'letters'"),
        (lambda: Game().guess("книга"), "'letters'"),
        (lambda: mark_guess("книга", "growl"), "'letters'"),
        (lambda: Game(words=write("ru.txt", "книга слово мосты")), "letters='all'"),
        (lambda: hint([("книга", "xxxxx")]), "'letters'"),
        (lambda: evaluate(lambda _clues: "книга"), "'letters'"),
        (lambda: Game(marking="jotto"), "marking takes 'pyword' or 'wordle'"),
        (lambda: Game(SECRETS, seed=1), "secrets and seed"),
        (lambda: Game(seed="1"), "seed takes"),
        (lambda: answers(9), "length"),
        (lambda: evaluate("crane"), "strategy takes"),
        (lambda: hint(time_limit=-1), "time_limit"),
        (
            lambda: hint([("trace", "xgxxx"), ("guild", "gxxyx")], hard=True, review=True),
            "hard=False",
        ),
    ],
)
def test_an_error_names_the_keyword_and_no_flag(call, keyword):
    with pytest.raises(ValueError, match=keyword) as caught:
        call()
    assert "--" not in str(caught.value)


def test_a_files_name_is_never_taken_for_an_option():
    with pytest.raises(ValueError, match=r"cannot read list--web--letters\.txt"):
        Game(words="list--web--letters.txt")


def test_a_hints_message_names_the_keyword():
    assert hint([("geese", "xgxxx")]).message.endswith("use marking='wordle'.")


@pytest.mark.parametrize(
    "rules",
    [{}, {"hard": True, "marking": "wordle"}, {"boards": 2}, {"evasive": True}, {"length": 4}],
)
def test_a_hint_takes_a_game_with_its_rules_and_lists(rules):
    words = answers(rules.get("length", 5))[::40]
    game = Game(words=words, dictionary=words, **rules)
    while not game.over:
        found = hint(game)
        spelled_out = hint(game.clues, words=words, dictionary=words, **rules)
        assert (found.suggestions, found.message) == (spelled_out.suggestions, None)
        game.guess(found.suggestions[0].guess)
    assert all(played.won for played in game.rounds)


@pytest.mark.parametrize("keyword", [{"hard": True}, {"marking": "pyword"}, {"words": ["growl"]}])
def test_a_game_takes_no_other_rules_or_lists(keyword):
    with pytest.raises(ValueError, match=f"a Game and {next(iter(keyword))} cannot be combined"):
        hint(Game(), **keyword)
