"""The board under Textual's pilot."""

import asyncio
import functools
import html
import re
import threading
from pathlib import Path

import pytest
from textual import events

from pyword.board import panels
from pyword.board.app import Board
from pyword.dialogue.play import Look
from pyword.records.history import history_path
from pyword.session import Session, Settings
from tests.support import SECRETS

HALL = Path("hall_of_fame.txt")


def on_the_board(look=None, **settings):
    """Run an async test with a pilot at 80 by 24 as its first argument."""
    defaults = {"hall_path": HALL, "name": "Ada", "pick": lambda _words: SECRETS}

    def decorate(test):
        async def run(fixtures):
            session = Session(Settings([*SECRETS, "prowl"], **defaults | settings), print)
            async with Board(session, look or Look()).run_test(size=(80, 24)) as pilot:
                await test(pilot, **fixtures)

        @functools.wraps(functools.partial(test, None), assigned=())
        def wrapper(**fixtures):
            asyncio.run(run(fixtures))

        return wrapper

    return decorate


def screen(pilot):
    """All the text that is in view, on one line."""
    svg = pilot.app.export_screenshot().partition("</defs>")[2]
    return " ".join(html.unescape(re.sub("<.*?>", " ", svg)).split())


async def sees(pilot, text):
    for _ in range(400):
        await pilot.pause(0.03)
        if text in screen(pilot):
            return
    pytest.fail(f"{text!r} is not in {screen(pilot)!r}")


async def play(pilot, *guesses):
    """Type faster than anybody can, with no pause between keys."""
    for guess in guesses:
        for letter in guess:
            pilot.app.post_message(events.Key(letter, letter))
        pilot.app.post_message(events.Key("enter", "\r"))
    await pilot.pause()


@on_the_board(name=None)
async def test_a_whole_game_typed_fast(pilot):
    await play(pilot, "[b]Al?", "world", *SECRETS)
    await sees(pilot, "80 points in all: rank 1")
    assert HALL.read_text() == "80, [b]Al?\n"
    for key, text in [("ctrl+f", "1 : 80 : [b]Al?"), ("ctrl+s", "Rounds won 3"), ("?", "Each")]:
        await pilot.press(key)
        await sees(pilot, text)
    await pilot.press("escape", "ctrl+y")
    assert pilot.app.clipboard.startswith("PyWord 2/6 1/6 1/6")
    await pilot.press("ctrl+n")
    await sees(pilot, "Round 1/3 · Score 0")


@on_the_board()
async def test_the_keyboard_takes_clicks(pilot):
    for key in [*"wooo", "backspace", "backspace", *"rld", "enter"]:
        assert await pilot.click(f"#key-{key}")
    await sees(pilot, "W O R L D ????X")
    await sees(pilot, "Q W? E R?")


@on_the_board()
async def test_tiles_are_revealed_from_the_left(pilot):
    await play(pilot, "world")
    pilot.app.state.flipped = 4
    pilot.app._draw()
    assert re.search(r"D \?\? ", screen(pilot))
    await sees(pilot, "????X")


@on_the_board(hard=True, real_words=True)
async def test_a_refused_guess_says_why_and_costs_no_turn(pilot):
    await play(pilot, "glide")
    for guess, why in [("gro", "Not enough"), ("glzzz", "dictionary"), ("world", "must be 'g'")]:
        await pilot.press("escape")
        await play(pilot, guess)
        await sees(pilot, why)
    assert pilot.app.state.round.turn == 2


@on_the_board()
async def test_a_paste_fills_the_row_and_plays_nothing(pilot):
    pilot.app.post_message(events.Paste(" Gr\x1böwl and more\nstink\n"))
    await sees(pilot, "G R O W L")
    assert pilot.app.state.round.turn == 1


@on_the_board()
async def test_it_survives_resizing(pilot):
    await play(pilot, "world")
    for size in [(5, 2), (200, 60), (45, 18), (80, 24)]:
        await pilot.resize_terminal(*size)
        if size != (5, 2):
            await sees(pilot, "W O R L D ????X")
            assert "ENTER Z X C V B N M DEL" in screen(pilot)
    assert "^Q quit" in screen(pilot)


@on_the_board()
async def test_hints_come_by_steps_and_make_the_game_practice(pilot):
    await play(pilot, "world")
    for text in ("2 words fit", "has the letter 'g'", "growl prowl", "Best guess: growl"):
        assert text not in screen(pilot)
        await pilot.press("ctrl+t")
        await sees(pilot, text)
    await play(pilot, *SECRETS)
    await sees(pilot, "80 points in all.")
    assert not HALL.exists()
    assert not history_path().exists()


@on_the_board()
async def test_a_slow_solver_blocks_nothing_and_its_stale_hint_is_dropped(pilot, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(panels, "hint_step", lambda *_: release.wait(60) and "Too late")
    await pilot.press("ctrl+t")
    await play(pilot, "world")
    await sees(pilot, "????X")
    release.set()
    await pilot.pause(0.2)
    assert "Too late" not in screen(pilot)


@on_the_board(Look(review=True), single=True)
async def test_review_opens_after_a_lost_round(pilot):
    await play(pilot, *["stink"] * 6)
    await sees(pilot, "6 stink XXXXX 2 > 2")
    await pilot.press("escape")
    await sees(pilot, "The word was growl.")


@on_the_board()
async def test_leaving_a_game_in_play_takes_two_presses(pilot):
    await play(pilot, "world")
    await pilot.press("ctrl+n", "a", "ctrl+n")
    assert pilot.app.state.round.turn == 2
    await pilot.press("ctrl+n")
    assert pilot.app.state.round.turn == 1


@on_the_board()
async def test_a_score_that_cannot_be_saved_is_shown_with_the_cause(pilot):
    HALL.touch(0o444)
    await play(pilot, *SECRETS)
    await sees(pilot, "96 points in all: rank 1")
    assert "permission denied" in screen(pilot)
    assert str(HALL) in pilot.app.state.held_notes[0]
