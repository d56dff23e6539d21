"""What a release has stored still opens. The samples are never rewritten, only added to."""

import json
import shutil
from datetime import date

import pytest

from tests.support import FIXTURES, SECRETS, hall_of, lines, write

DAILY = ("play", "--daily", "--words", "three.txt", "--name")


@pytest.fixture(autouse=True)
def _version_1(calendar, monkeypatch):
    calendar.append(date(2026, 12, 25))
    shutil.copytree(FIXTURES / "stored" / "version-1", "data")
    write("three.txt", lines(*SECRETS))
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")


def test_the_hall_of_fame(pyword):
    assert hall_of(pyword) == [(64, "Lee, Jr."), (48, "Zoë"), (48, '"Q"'), (3, "李明")]


def test_the_history(pyword):
    result = pyword("stats", "--player", "Zoë", "--format", "json")
    stats = json.loads(result.out)
    assert (stats["games"], stats["rounds_played"], stats["rounds_won"]) == (1, 3, 2)
    assert result.err == ""


def test_a_finished_daily(pyword):
    assert "a total of 48 points in this daily" in pyword(*DAILY, "Zoë", stdin="n\nq\n").out


def test_an_unfinished_daily(pyword):
    result = pyword(*DAILY, "Ada", "--share", stdin=lines("n", "perky", "growl", "q"))
    assert "PyWord 2026-12-25 1/6 2/6 1/6 (wordle marks, 80 points)" in result.out
