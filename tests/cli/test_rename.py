"""`pyword history rename` gives a player's games to another name."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from pyword.engine.daily import daily_words
from tests.support import FIXTURES, SECRETS, hall_of, lines, stats_of, write

[WORD] = daily_words(SECRETS, date.today(), single=True)
DAILY = ("daily", "--words", "three.txt")


@pytest.fixture(autouse=True)
def _small_list(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")
    write("three.txt", lines(*SECRETS))


def test_games_dailies_streaks_and_the_preference_move_and_the_table_stays(pyword):
    pyword("hof", "add", 5, "root")
    pyword(*DAILY, stdin=lines("root", WORD))
    pyword(*DAILY, "--boards", 2, stdin="stink\n")
    assert pyword("history", "rename", "root", "Ada").code == 2
    assert pyword("history", "rename", "ROOT", "Ada", "--yes").code == 0
    assert stats_of(pyword, "--player", "Ada")["daily_streak"]["current"] == 1
    assert pyword("config").out == 'name = "Ada"\n'
    assert "stink" in pyword(*DAILY, "--boards", 2).out
    assert hall_of(pyword) == [(5, "root")]
    assert '"root"' in Path("data/history.jsonl.1.bak").read_text()
    Path("data/history.jsonl").unlink()
    assert "counts once" not in pyword(*DAILY, "--name", "root", stdin=WORD).err
    assert "Ada has finished" in pyword(*DAILY).err


def test_of_two_plays_of_a_daily_the_first_stays(pyword):
    pyword(*DAILY, "--name", "Bo", stdin=lines("stink", WORD))
    pyword(*DAILY, "--name", "Ada", stdin=WORD)
    result = pyword("history", "rename", "Bo", "Ada", "--yes", "--format", "json")
    assert json.loads(result.out)["replaced"] == 1
    assert (stats_of(pyword)["games"], stats_of(pyword)["mean_guesses"]) == (1, 2)


def test_a_name_without_games_is_refused_with_those_that_are_known(pyword):
    pyword(*DAILY, "--name", "Bo", stdin=WORD)
    result = pyword("history", "rename", "Bob", "Ada", "--yes")
    assert (result.code, "knows 'Bo'" in result.err) == (2, True)


def test_a_daily_that_release_1_4_began_moves_too(pyword):
    shutil.copytree(FIXTURES / "stored" / "version-2" / "dailies", "data/dailies")
    pyword("config", "set", "words", write("four.txt", lines(*SECRETS, "prowl")))
    assert pyword("history", "rename", "Zoë", "Zoe", "--yes").code == 0
    assert "Resuming" in pyword("daily", "--boards", 2, "--date", "2026-12-25", "--name", "Zoe").err
