"""Turn the options and preferences of `play` and `daily` into a running front end."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from typing import NoReturn

import typer

from pyword.cli.options import day_meant
from pyword.errors import Notify, PywordError
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records import preferences
from pyword.records.limits import parse_name
from pyword.records.preferences import Preferences
from pyword.records.storage.places import Places, users_places
from pyword.terminal import (
    Feedback,
    can_show,
    enable_color,
    has_256_colors,
    is_terminal,
    note,
    wants_color,
)
from pyword.wording.display import Display
from pyword.wording.feedback import Paint, painter, unpainted

_DRAWN = "🟩█▆┌"


def display_of(high_contrast: bool | None, saved: Preferences) -> Display:
    if high_contrast is None:
        variable = os.environ.get("PYWORD_HIGH_CONTRAST")
        high_contrast = variable != "0" if variable else saved.high_contrast
    return Display(high_contrast=high_contrast, plain=not can_show(_DRAWN))


def terminal_paint(display: Display) -> Paint:
    """Return a function that colours marks, or leaves them plain if the output has no colour."""
    if not wants_color():
        return unpainted
    enable_color()
    return painter(display.high_contrast, has_256_colors())


def feedback_of(option: Feedback | None, saved: Preferences) -> Feedback:
    return option or saved.feedback


def printed_display(feedback: Feedback | None, saved: Preferences) -> Display:
    """Return how a command prints a game or a review: in the preferred style, and in colour."""
    display = display_of(None, saved)
    return display._replace(feedback=feedback_of(feedback, saved), paint=terminal_paint(display))


def note_unused_options(
    setup: Setup, feedback: Feedback | None, *, dictionary: Path | None, wants_colour: bool
) -> None:
    if dictionary and not setup.real_words:
        note("Note: without --real-words, only hints and reviews use the --dictionary.")
    if wants_colour and feedback is Feedback.WORDS:
        note("Note: --feedback words has no colour.")


def daily_meant(text: str | None) -> date | None:
    """Return the day of `--date`, or raise `PywordError` if it has not come yet."""
    if text is None:
        return None
    today = date.today()
    day = day_meant(text, today=today)
    if day and day > today:
        raise PywordError(f"the daily of {day} is not out yet", f"Name a day up to {today}.")
    return day


def board_obstacle() -> str | None:
    """Return what the board needs and does not have, or None if it can open."""
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        return "a terminal"
    if not can_show(_DRAWN):
        return f"UTF-8 for its tiles, and the output is {sys.stdout.encoding}"
    return None


def sessions(
    places: Places,
    name: str | None,
    saved: Preferences,
    *,
    board: bool,
    remembers_name: bool = False,
) -> Callable[[Notify], Session]:
    """Return a function that begins the run's session, for the player who is named or preferred."""
    return partial(
        Session,
        places,
        today=date.today,
        preferences=saved,
        name=None if name is None else parse_name(name),
        remembers_name=remembers_name,
        saves_games=board,
    )


def run(
    new_session: Callable[[Notify], Session],
    setup: Setup,
    display: Display,
    *,
    board: bool,
) -> None:
    if board:
        _run_app(new_session, setup, display)
    from pyword.dialogue import menu, single  # The app's first frame need not wait for these.

    with closing(new_session(note)) as session:
        dialogue = single if setup.single else menu
        dialogue.run(session, setup, display)


def _run_app(
    new_session: Callable[[Notify], Session],
    setup: Setup | None,
    display: Display,
) -> NoReturn:
    from pyword import app  # This loads Textual.

    raise typer.Exit(app.run(new_session, setup, display))


def wants_the_app(saved: Preferences) -> bool:
    """Whether the app can open, and the player does not use a screen reader."""
    return board_obstacle() is None and not saved.wants_sentences


def open_home() -> None:
    """Open the home screen, or return if the app is not wanted here."""
    if board_obstacle():
        return
    places = users_places(with_preferences=True)
    saved = preferences.load(places.preferences, note)
    if wants_the_app(saved):
        _run_app(sessions(places, None, saved, board=True), None, display_of(None, saved))
