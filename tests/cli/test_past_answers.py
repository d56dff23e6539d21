"""`--past`: an earlier answer of the web game is unlikely, and never impossible."""

import json
import os

import pytest

from pyword import hint
from tests.support import write

CLUE = "haven=xgggg"


def found(pyword, *arguments):
    return json.loads(pyword("solve-hint", "--format", "json", *arguments).out)


@pytest.fixture
def past():
    return write("past.csv", "date,answer\n2024-01-01,RAVEN\n2024-01-02,ZAVEN\n")


def test_a_past_answer_is_unlikely_and_is_a_word(pyword, past):
    result = found(pyword, "--past", past, CLUE)
    assert result["candidates"][:2] == ["maven", "raven"]
    assert result["suggestions"][0]["guess"] == "maven"
    assert "zaven" in result["candidates"]
    for given in (past, ["raven", "zaven"]):
        assert hint([CLUE.split("=")], past=given).chances == result["chances"]


def test_the_preference_applies_under_web_from_any_folder(pyword, past):
    pyword("config", "set", "past", past)
    os.chdir("..")
    assert found(pyword, "--web", CLUE)["candidates"][0] == "maven"
    assert found(pyword, "--web", "--no-past", CLUE)["candidates"][0] == "raven"
    assert found(pyword, CLUE)["candidates"] == ["raven"]
    assert "changes nothing" in pyword("solve-hint", "--no-past", CLUE).err


def test_the_first_hint_needs_no_search(past, monkeypatch):
    usual = hint(web=True).suggestions[0]
    monkeypatch.setattr("pyword.solver.adviser._searched", lambda *_: pytest.fail("it searched"))
    assert hint(past=[]).suggestions == [usual]
    [first] = hint(past=[usual.guess]).suggestions
    assert first.guess == usual.guess
    assert first.expected_guesses > usual.expected_guesses  # it can hardly win at once
