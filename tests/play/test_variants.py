"""The variants in pairs with the other features: records, dailies, preferences and sharing."""

import json
import re
import tempfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword import Game
from pyword.engine.daily import daily_words
from tests.support import (
    SECRETS,
    any_rules,
    hall_of,
    lines,
    options_of,
    stats_of,
    with_secrets,
    write,
)

LISTS = {
    (5, ""): ["growl", "prowl", "perky", "trace", "geese", "crane"],
    (4, "α-ω"): ["λαος", "ναος", "φωτα", "σκια", "νερο", "χαος"],
}
WORDS = LISTS[5, ""]
LATER_KEYS = ("turns", "boards", "ultra_hard", "evasive")


@pytest.fixture(autouse=True)
def _a_small_list(monkeypatch):
    monkeypatch.setenv("PYWORD_WORDS", str(write("list.txt", lines(*WORDS))))


def exported(pyword, *options):
    return json.loads(pyword("history", "--format", "json", *options).out)


def play(pyword, *options, moves=()):
    """Play one game by these moves, whether it has a menu or not."""
    return pyword("play", "--name", "Ada", *options, stdin=lines("y", *moves))


@given(any_rules, st.sampled_from(list(LISTS)), st.sampled_from(["marks", "words"]), st.data())
def test_a_game_is_stored_merged_shared_and_played_again_from_its_code(
    pyword, rules, alphabet, feedback, data
):
    rules = replace(rules, length=alphabet[0], letters=alphabet[1])
    words = LISTS[alphabet]
    moves = [*data.draw(st.lists(st.sampled_from(words), max_size=10)), "give up"]
    folder = Path(tempfile.mkdtemp(dir="."))
    both = ("--words", write(folder / "w.txt", lines(*words)), "--share", "--feedback", feedback)
    first = play(
        pyword, "--single", *options_of(rules), *both, "--history", folder / "a", moves=moves
    )
    [game] = exported(pyword, "--history", folder / "a")
    assert {key: game[key] for key in LATER_KEYS} == {k: getattr(rules, k) for k in LATER_KEYS}

    export = write(folder / "export.json", json.dumps([game]))
    pyword("history", "merge", export, folder / "a", "--history", folder / "b")
    assert exported(pyword, "--history", folder / "b") == [game]
    code = first.out.split()[-1]
    assert pyword("history", "show", "--share", "--history", folder / "b").out.split()[-1] == code

    again = play(pyword, "--challenge", code, *both, "--history", folder / "c", moves=moves)
    assert re.sub(r", practice| \(practice\)", "", again.out) == first.out
    assert exported(pyword, "--history", folder / "c")[0]["rounds"] == game["rounds"]

    keywords = rules.to_data() | {"words": words}
    secrets = None if rules.evasive else [played["secret"] for played in game["rounds"]]
    by_api = Game(secrets, **keywords)
    for guess in max((played["guesses"] for played in game["rounds"]), key=len):
        by_api.guess(guess)
    if not by_api.over:
        by_api.give_up()
    assert [r.secret for r in by_api.rounds] == [played["secret"] for played in game["rounds"]]
    assert by_api.score == game["score"]


@pytest.mark.parametrize(
    "options",
    [
        "play --boards 2 --hard",
        "play --boards 2 --ultra-hard",
        "play --boards 2 --evasive",
        "play --boards 4 --turns 3",
        "play --boards 1",
        "play --boards 2 --secret growl",
        "play --boards 2 --secret growl --secret growl",
        "play --turns 21",
        "play --evasive --secret growl",
        "play --evasive --seed 1",
        "play --evasive --daily",
        "play --ultra-hard --no-hard",
        "daily --evasive",
    ],
)
def test_what_cannot_be_combined(pyword, options):
    result = pyword(*options.split())
    assert (result.code, result.out) == (2, "")
    assert any(option in result.err for option in re.findall(r"--[\w-]+", options))


def test_each_board_needs_a_word_of_the_list(pyword):
    assert "at least 7 are needed" in pyword("play", "--boards", 7).err


def test_boards_line_by_line(pyword):
    out = play(
        pyword, "--boards", 2, *with_secrets("growl", "perky"), moves=["prowl", "perky", "give up"]
    ).out
    assert "Board 1: _rowl\nBoard 2: p____. Letter r is correct" in out
    assert "2 boards open, 6 guesses left." in out
    assert out.endswith(
        lines(
            "Enter a word: You gave up.",
            "Board 1: growl, given up after 2 guesses.",
            "Board 2: perky, won on guess 2 of 7.",
        )
    )


def test_a_screen_reader_hears_what_is_known_of_each_board(pyword):
    options = ("--boards", 2, *with_secrets("growl", "perky"), "--feedback", "words")
    out = play(pyword, *options, moves=["perky", "?"]).out
    assert "Board 1. Somewhere: r, but not in place 3. Absent: e, k, p, y.\nBoard 2. Won" in out


def test_only_a_game_with_an_option_knows_how_to_give_up(pyword, known_words):
    typed = lines("n", "Ada", "Give  Up", "perky", "trace", "q", "q")
    assert "Please enter 5 characters" in pyword("play", stdin=typed).out
    out = pyword("play", "--share", stdin=typed).out
    assert "You gave up.\nThe word was growl." in out
    assert "PyWord X/6 1/6 1/6" in out
    assert hall_of(pyword) == [(64, "Ada")]
    assert "gave up" in pyword("history").out


@pytest.mark.parametrize(
    ("options", "name", "turns"),
    [("--turns 8", "8 turns", 8), ("--boards 3", "3 boards", 8), ("--evasive", "evasive", 20)],
)
def test_a_variant_has_its_own_statistics_and_only_a_named_hall(
    pyword, known_words, options, name, turns
):
    typed = lines("n" if "turns" in options else "y", *SECRETS, *["give up"] * 3)
    for more in ([], ["--hof", "named.txt"]):
        out = pyword("play", "--name", "Ada", "--share", *options.split(), *more, stdin=typed).out
        assert f"({name}" in out
        assert "marks" not in out
    assert (hall_of(pyword), len(hall_of(pyword, "--hof", "named.txt"))) == ([], 1)
    assert stats_of(pyword)["games"] == 0
    assert re.search(rf"{name}: \d of 2 games won[^\n]*\n$", pyword("stats").out, re.IGNORECASE)
    assert [mode["games"] for mode in stats_of(pyword)["modes"]] == [2]
    own = stats_of(pyword, *options.split())
    assert (own["games"], len(own["distribution"])) == (2, turns)
    others = {"--turns 8", "--turns 7", "--boards 2", "--boards 3", "--evasive"} - {options}
    assert [stats_of(pyword, *other.split())["games"] for other in others] == [0] * 4
    assert name in pyword("history").out


def test_ultra_hard_counts_wherever_hard_mode_does(pyword, known_words):
    pyword("play", "--name", "Ada", "--ultra-hard", stdin=lines("n", *SECRETS))
    assert (hall_of(pyword), stats_of(pyword)["games"]) == ([(96, "Ada")], 1)


def test_a_daily_of_boards_has_its_own_words_one_play_and_its_own_streak(pyword):
    daily = ("daily", "--name", "Ada")
    first, second = daily_words(WORDS, date.today(), boards=2)
    assert "Resuming" not in pyword(*daily, "--boards", 2, stdin=lines(first, "q")).err
    assert "Streak 0" in pyword(*daily, stdin="give up\n").out
    resumed = pyword(*daily, "--boards", 2, stdin=lines(second))
    assert ("Resuming" in resumed.err, "Streak 1 (best 1), 1 won of 1" in resumed.out) == (
        True,
        True,
    )
    assert "it counts once" in pyword(*daily, "--boards", 2).err
    assert "counts once" not in pyword(*daily, "--boards", 3).err
    assert "You gave up." in pyword(*daily).out


@pytest.mark.parametrize(("misses", "streak"), [(1, 1), (5, 1), (6, 0)])
def test_a_daily_with_other_turns_keeps_the_streak_if_won_in_the_usual_ones(pyword, misses, streak):
    [word] = daily_words(WORDS, date.today(), single=True)
    miss = next(other for other in WORDS if other != word)
    pyword("daily", "--name", "Ada", "--turns", 8, stdin=lines(*[miss] * misses, "q"))
    resumed = pyword("daily", "--name", "Ada", stdin=lines(word))
    assert ("8 turns" in resumed.err, f"Streak {streak}" in resumed.out) == (True, True)
    for options in ([], ["--turns", 8]):
        assert stats_of(pyword, *options)["daily_streak"]["current"] == streak
    assert (stats_of(pyword)["games"], stats_of(pyword, "--turns", 8)["games"]) == (0, 1)


def test_a_preference_that_does_not_fit_is_left_out_with_a_note(pyword):
    for key, value in (("ultra-hard", "yes"), ("turns", 2)):
        pyword("config", "set", key, value)
    result = pyword("daily", "--name", "Ada", "--boards", 3, stdin="give up\n")
    assert re.findall(r"preference (\S+) is left out", result.err) == ["ultra-hard"]
    assert "X/8 X/8 X/8" in result.out
    assert " 2 turns, ultra-hard)" in pyword("daily", "--name", "Ada", stdin="give up\n").out


def test_an_evasive_challenge_needs_the_same_list(pyword):
    code = play(pyword, "--evasive", "--share", moves=["give up"]).out.split()[-1]
    assert play(pyword, "--challenge", code).code == 0
    refused = play(pyword, "--challenge", code, "--words", write("other.txt", lines(*SECRETS)))
    assert (refused.code, "--words" in refused.err) == (2, True)


def test_the_full_rules_explain_the_variants_and_the_menu_has_the_games_turns(pyword):
    out = pyword("rules", "--full").out
    assert all(text in out for text in ("--turns", "--ultra-hard", "--boards", "--evasive", "give"))
    assert "you have 3 tries" in pyword("play", "--turns", 3, stdin="r\n").out
