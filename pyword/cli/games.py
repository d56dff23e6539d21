"""What `play` and `daily` share: from options and preferences to a running front end."""

import os
import re
import sys
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

import typer

from pyword.dialogue import menu, single
from pyword.engine import ROUNDS, Rules
from pyword.errors import PywordError
from pyword.files import paths
from pyword.play.places import users_places
from pyword.play.session import Session
from pyword.play.settings import Settings
from pyword.records import preferences
from pyword.records.limits import parse_name
from pyword.terminal import can_show, is_terminal, note, quoted
from pyword.wording.display import Display
from pyword.words.lists import secret_words

_DRAWN = "🟩█▆┌"


def day_meant(text: str | None) -> date | None:
    if text is None:
        return None
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise PywordError(f"--date takes a calendar date as YYYY-MM-DD, not {quoted(text)}")


def preferred(prefers: bool, **options: Any) -> dict[str, Any]:
    """The options, and in place of each that is not given the environment or a preference."""
    saved = preferences.load(paths.config_path(), note) if prefers else {}
    if contrast := os.environ.get("PYWORD_HIGH_CONTRAST"):
        saved["high-contrast"] = contrast != "0"
    return {k: saved.get(k.replace("_", "-")) if v is None else v for k, v in options.items()}


def settings_of(
    rules: Rules, name: str | None, words: Path | None, hof: Path | None, *, prefers: bool
) -> Settings:
    """The settings with the user's files in them."""
    return Settings(
        name=None if name is None else parse_name(name),
        words=secret_words(words, rules, note, least=ROUNDS),
        rules=rules,
        today=date.today,
        places=users_places(hof, with_preferences=prefers),
    )


def display_of(high_contrast: bool | None) -> Display:
    return Display(high_contrast=bool(high_contrast), plain=not can_show(_DRAWN))


def board_obstacle() -> str | None:
    """What the board needs and does not have."""
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        return "a terminal"
    return (
        None
        if can_show(_DRAWN)
        else f"UTF-8 for its tiles, and the output is {sys.stdout.encoding}"
    )


def run(settings: Settings, display: Display, *, board: bool) -> None:
    with closing(Session(settings, note)) as session:
        if board:
            from pyword.board import run as run_board

            raise typer.Exit(run_board(session, display))
        (single if settings.single else menu).run(session, display)
