"""The app never takes another player's name unasked, and a new name keeps a player's streak."""

import json

import pytest

from tests.app.piloting import PLACES, choose, in_the_app, on_the_board, play, press, sees, state
from tests.app.test_screens import at_home
from tests.support import history, record

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _login(monkeypatch):
    monkeypatch.setenv("LOGNAME", "ada")


def played_by(*names):
    return lambda: history(PLACES.history, *(record("2026-03-01T09:00:00", name) for name in names))


@in_the_app(name=None)
async def test_with_an_empty_history_the_login_name_plays(pilot):
    await pilot.press("enter")
    assert state(pilot).match.player == "ada"


@in_the_app(name=None, before=played_by("Ada", "Bob"))
async def test_the_login_name_plays_if_the_history_knows_it(pilot):
    await pilot.press("enter")
    assert (state(pilot).match.player, PLACES.preferences.exists()) == ("Ada", False)


@in_the_app(name=None, before=played_by("Bob"))
async def test_otherwise_it_asks_and_enter_alone_opens_nobody_elses_game(pilot):
    await sees(pilot, "Who is playing?")
    await sees(pilot, "Bob")
    await pilot.press("enter", "enter", "enter")
    assert state(pilot).match.player == "ada"
    assert PLACES.preferences.read_text() == 'name = "ada"\n'


@pytest.mark.parametrize(("answer", "games"), [("The same player", 4), ("Another player", 0)])
@at_home()
async def test_a_new_name_is_the_same_player_or_another(pilot, answer, games):
    await press(pilot, "ctrl+o")
    await choose(pilot, "Name")
    await pilot.press(*"Zoe", "enter")
    await choose(pilot, answer)
    session = pilot.app.context.session
    assert (session.player, len(session.store.finished("Zoe"))) == ("Zoe", games)


@on_the_board(single=True)
async def test_the_next_game_is_under_the_new_name(pilot):
    await play(pilot, "growl")
    await press(pilot, "ctrl+o")
    await choose(pilot, "Name")
    await pilot.press(*"Zoe", "enter")
    await choose(pilot, "Another player")
    await pilot.press("escape", "ctrl+n")
    await play(pilot, *state(pilot).match.game.secrets)
    games = map(json.loads, PLACES.history.read_text().splitlines())
    assert [game["player"] for game in games] == ["Ada", "Zoe"]
