"""Helpers that run the app under Textual's pilot."""

import asyncio
import functools
import re
import time
from pathlib import Path

import pytest
from textual import events

from pyword.app.app import PyWord
from pyword.app.inbox import Inbox
from pyword.app.worker import Urgency
from pyword.play.deal import Drawn
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.preferences import Preferences
from pyword.records.storage.places import Places
from pyword.wording.display import Display
from tests.support import SECRETS

HALL = Path("hall_of_fame.txt")
PLACES = Places(
    hall=HALL,
    history=Path("data/history.jsonl"),
    folder=Path("data"),
    preferences=Path("config.toml"),
)
WORDS = [*SECRETS, "prowl"]
NOW = [0]  # The seconds that the app's clock shows.
SIGNS = {"signs": True}
MISSES = ["bunds", "funds", "muffs", "duffs", "buffs", "stink"]


def in_the_app(display=None, size=(80, 24), setup=None, saved=(), before=lambda: None, **session):
    """Run an async test with a pilot as its first argument. Without a setup, it starts at home."""

    def decorate(test):
        async def run(fixtures):
            before()
            inbox = Inbox(print)
            preferences = Preferences.of(dict(saved))
            opened = Session(
                PLACES,
                inbox,
                saves_games=True,
                preferences=preferences,
                **{"name": "Ada"} | session,
            )
            app = PyWord(opened, inbox, display or Display(), setup, clock=lambda: NOW[0])
            with inbox.showing(app.show_notice):
                async with app.run_test(
                    size=fixtures.get("size", size), notifications=True
                ) as pilot:
                    await test(pilot, **fixtures)

        @functools.wraps(functools.partial(test, None), assigned=())
        def wrapper(**fixtures):
            asyncio.run(run(fixtures))

        return wrapper

    return decorate


def on_the_board(display=None, size=(80, 24), **given):
    """Run an async test in a game of growl, perky and trace, unless the setup says otherwise."""
    session = {key: given.pop(key) for key in ("name", "today", "saved") if key in given}
    setup = Setup(**{"source": Drawn(lambda _words: SECRETS), "words": WORDS} | given)
    return in_the_app(display, size, setup, **session)


def state(pilot):
    return next(s for s in reversed(pilot.app.screen_stack) if hasattr(s, "state")).state


def screen_lines(pilot):
    return [strip.text for strip in pilot.app.screen._compositor.render_strips()]


def screen(pilot):
    """All the text that is in view, on one line. A text that wraps beside others is there twice."""
    lines = screen_lines(pilot)
    parts = [part.region for part in pilot.app.screen.query(".card, Toast, Dialog > Vertical")]
    for x, y, width, height in [*parts, (pilot.app.size.width * 2 // 5, 0, 200, 200)]:
        lines += [line[x : x + width] for line in screen_lines(pilot)[y : y + height]]
    return re.sub("(?:· ){4,}", "", " ".join(re.sub("[▂▃▄▆▌▐▀│]", " ", " ".join(lines)).split()))


async def click(pilot, text, at=None):
    """Click the last place where this text is shown, in its middle or at this character."""
    await sees(pilot, " ".join(text.split()))
    y, line = [(y, line) for y, line in enumerate(screen_lines(pilot)) if text in line][-1]
    await pilot.click(offset=(line.rindex(text) + (len(text) // 2 if at is None else at), y))


async def sees(pilot, text):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        await pilot.pause(0.01)
        if text in screen(pilot):
            return
    pytest.fail(f"{text!r} is not in {screen(pilot)!r}")


async def press(pilot, *keys):
    """Press keys faster than anybody can, with no pause between them."""
    names = {"?": "question_mark", " ": "space"}
    for key in keys:
        pilot.app.post_message(events.Key(names.get(key, key), key if len(key) == 1 else None))
    await pilot.pause(0)
    await pilot.pause(0)


async def play(pilot, *guesses):
    await press(pilot, *(key for guess in guesses for key in [*guess, "enter"]))


async def choose(pilot, text):
    """Open the last line of a list that starts with this text, by keys."""
    await sees(pilot, text)
    menu = pilot.app.screen.query_one("OptionList")
    lines = [" ".join(str(option.prompt).split()) for option in menu.options]
    menu.highlighted = max(n for n, line in enumerate(lines) if text in line)
    await pilot.press("enter")


async def solver_is_idle(pilot):
    done = asyncio.Event()  # The worker takes its jobs in order.
    pilot.app.context.solve(
        lambda _effort: None, lambda: True, lambda _: done.set(), print, Urgency.BACKGROUND
    )
    await done.wait()
