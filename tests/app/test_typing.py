"""A row is filled in any order, and the board shows what is known."""

import pytest

from pyword.engine import Marking, Rules
from tests.app.piloting import on_the_board, play, press, screen, screen_lines, sees, state

pytestmark = pytest.mark.slow


@on_the_board()
async def test_places_are_left_open_and_filled_later(pilot):
    await press(pilot, *"g _wl", "enter")
    await sees(pilot, "Fill every open place.")
    await press(pilot, *["left"] * 4, *"ro")
    await sees(pilot, "G R O [W] L")
    await press(pilot, "backspace", "backspace", "right", "left", *"ow", "enter")
    await sees(pilot, "Genius")


@on_the_board()
async def test_a_click_moves_the_cursor(pilot):
    await press(pilot, *"grawl")
    await sees(pilot, "G R A W L")
    [(y, line)] = [(y, s) for y, s in enumerate(screen_lines(pilot)) if "G     R     A" in s]
    await pilot.click(offset=(line.index("A"), y))
    await press(pilot, "o")
    await sees(pilot, "G R O [W] L")


@on_the_board(rules=Rules(marking=Marking.WORDLE))
async def test_one_line_shows_what_is_known(pilot):
    await play(pilot, "world", "glide")
    await sees(pilot, "G L O R W")
    assert any("G · · · ·   L O R W" in line for line in screen_lines(pilot))


@on_the_board()
async def test_a_guess_that_was_already_played_costs_no_turn(pilot):
    await play(pilot, "world", "WORLD")
    await sees(pilot, "already played WORLD")
    assert state(pilot).stage.turn == 2


@on_the_board()
async def test_giving_up_asks_first_and_the_game_goes_on(pilot):
    await pilot.press("ctrl+g", "n", "ctrl+g")
    await sees(pilot, "Give up?")
    assert not state(pilot).stage.over
    await pilot.press("y")
    await sees(pilot, "The word was G R O W L")
    assert "You gave up." in screen(pilot)
    await play(pilot, "perky", "trace")
    await sees(pilot, "64 points in all")
