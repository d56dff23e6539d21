"""Turn the options and preferences of `play` and `daily` into a running front end."""

import os
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

import typer

from pyword.dialogue import menu, single
from pyword.play.options import Choices, Settings, settings_of
from pyword.play.recorder import Places
from pyword.play.session import Session
from pyword.records import preferences
from pyword.terminal import (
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


def saved_preferences(path: Path | None) -> dict[str, Any]:
    return preferences.load(path, note) if path else {}


def display_of(high_contrast: bool | None, saved: dict[str, Any]) -> Display:
    if high_contrast is None:
        variable = os.environ.get("PYWORD_HIGH_CONTRAST")
        high_contrast = variable != "0" if variable else saved.get("high-contrast", False)
    return Display(high_contrast=high_contrast, plain=not can_show(_DRAWN))


def terminal_paint(display: Display) -> Paint:
    """Return a function that colours marks, or leaves them plain if the output has no colour."""
    if not wants_color():
        return unpainted
    enable_color()
    return painter(display.high_contrast, has_256_colors())


def prepared(
    choices: Choices, saved: dict[str, Any], places: Places, high_contrast: bool | None
) -> tuple[Settings, Display]:
    """Return a run's settings and display. What is not chosen comes from the saved preferences."""
    return settings_of(choices, saved, places, date.today, note), display_of(high_contrast, saved)


def board_obstacle() -> str | None:
    """Return what the board needs and does not have, or None if it can open."""
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        return "a terminal"
    if not can_show(_DRAWN):
        return f"UTF-8 for its tiles, and the output is {sys.stdout.encoding}"
    return None


def run(settings: Settings, display: Display, *, board: bool) -> None:
    if board:
        from pyword.board import run as run_board  # This loads Textual.

        raise typer.Exit(run_board(settings, display))
    with closing(Session(settings, note)) as session:
        dialogue = single if settings.single else menu
        dialogue.run(session, display)
