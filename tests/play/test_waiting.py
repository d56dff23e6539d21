"""Scores that a Hall of Fame has refused, and that wait for a later run."""

import json
from pathlib import Path

import pytest

from pyword.errors import PywordError
from pyword.records.fame.hall import Hall
from tests.support import RIGGED, SECRETS, exit_code, hall_of, lines, stats_of, terminal, write

HALL = Path("hall_of_fame.txt")
pytestmark = pytest.mark.usefixtures("known_words")


@pytest.fixture(autouse=True)
def _read_only_table(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")
    write(HALL, "").chmod(0o444)


def play_perfectly(pyword, name):
    return pyword("play", "--name", name, stdin=lines("n", *SECRETS))


def test_a_game_that_another_run_has_recorded_is_not_entered_again(pyword):
    game = terminal("play", "--name", "Ada", command=RIGGED)
    game.send(lines("n", *SECRETS))
    game.expect_exact("made it into")
    HALL.chmod(0o644)
    assert hall_of(pyword) == [(96, "Ada")]
    pyword("hof", "reset", "--yes")
    game.send("q\n")
    assert exit_code(game) == 0
    assert hall_of(pyword) == []


def test_waiting_games_are_recorded_in_the_order_finished(pyword):
    names = ["Cy", "Ada", "Flo", "Di", "Bo", "Ed"]
    for name in names:
        play_perfectly(pyword, name)
    HALL.chmod(0o644)
    assert hall_of(pyword) == [(96, name) for name in names]


def test_a_later_score_does_not_overtake_one_that_was_refused(pyword, monkeypatch):
    for name in ("Ada", "Bo"):
        play_perfectly(pyword, name)
    HALL.chmod(0o644)
    add = Hall.add

    def refuse_once(*_arguments, **_options):
        monkeypatch.setattr(Hall, "add", add)
        raise PywordError("it is busy")

    monkeypatch.setattr(Hall, "add", refuse_once)
    assert "it is busy" in pyword("hof").err
    assert hall_of(pyword) == [(96, "Ada"), (96, "Bo")]


def test_a_history_that_is_edited_meanwhile_gets_no_second_line(pyword):
    play_perfectly(pyword, "Ada")
    history = Path("data/history.jsonl")
    history.write_text(json.dumps(json.loads(history.read_text()), separators=",:"))
    HALL.chmod(0o644)
    assert (hall_of(pyword), stats_of(pyword)["games"]) == ([(96, "Ada")], 1)


def test_a_waiting_file_that_is_cut_short_is_named_and_kept(pyword):
    play_perfectly(pyword, "Ada")
    [file] = Path("data/unrecorded").glob("*.json")
    write(file, file.read_text()[:50])
    play_perfectly(pyword, "Bo")
    HALL.chmod(0o644)
    assert f"Warning: {file}: a finished game is damaged" in pyword("hof").err
    assert (hall_of(pyword), len(file.read_text())) == ([(96, "Bo")], 50)
