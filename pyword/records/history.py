"""The history of finished games: JSON Lines, only ever added to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
from collections.abc import Callable, Iterator
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from pyword.engine import TURNS, Game
from pyword.errors import PywordError, cause, plural
from pyword.files import safe
from pyword.files.paths import data_folder

VERSION = 1


class Played(NamedTuple):
    """What the statistics need of one finished game."""

    player: str
    daily: date | None
    turns: list[int | None]  # for each round the winning turn, or None for a loss


def history_path() -> Path:
    return data_folder() / "history.jsonl"


def add(player: str, game: Game, daily: date | None) -> None:
    """Append a finished game, without reading the games before it."""
    record = {
        "version": VERSION,
        "finished": datetime.now().astimezone().isoformat(timespec="seconds"),
        "player": player,
        "daily": daily.isoformat() if daily else None,
        "marking": game.rules.marking,
        "hard": game.rules.hard,
        "rounds": [
            {"secret": r.secret, "guesses": [clue.guess for clue in r.clues]} for r in game.rounds
        ],
    }
    safe.append_line(history_path(), json.dumps(record).encode())


class _Newer(Exception):
    """The record has a format version that this release does not know."""


def _winning_turn(played: object) -> int | None:
    match played:
        case {"secret": str(secret), "guesses": list(guesses)} if 1 <= len(guesses) <= TURNS:
            if guesses[-1] == secret:
                return len(guesses)
            if len(guesses) == TURNS:
                return None
    raise ValueError("not a finished round")


def _played(line: bytes) -> Played:
    # Records are ASCII, so this undoes an editor's UTF-16 or byte-order mark, one line at a time.
    match json.loads(line.replace(b"\0", b"").lstrip(b"\xff\xfe\xef\xbb\xbf")):
        case {"version": int(version)} if version > VERSION:
            raise _Newer
        case {"version": 1, "player": str(player), "daily": str() | None as day, "rounds": [*r]}:
            if r:
                daily = date.fromisoformat(day) if day else None
                return Played(player, daily, [_winning_turn(played) for played in r])
    raise ValueError("not a finished game")


def read(notify: Callable[[str], None]) -> Iterator[Played]:
    """Every game that can be read, oldest first, with a warning about the rest."""
    path = history_path()
    try:
        lines = path.read_bytes().splitlines()
    except FileNotFoundError:
        return
    except OSError as error:
        raise PywordError(f"cannot read {path}: {cause(error)}") from error
    skipped: dict[str, list[int]] = {}
    for number, line in enumerate(lines, 1):
        try:
            if line.strip() not in (b"", b"\0"):
                yield _played(line)
        except _Newer:
            skipped.setdefault("written by a newer PyWord", []).append(number)
        except (ValueError, RecursionError):
            skipped.setdefault("damaged", []).append(number)
    for why, numbers in skipped.items():
        where = ", ".join(f"line {n}" for n in numbers[:5]) + (", ..." if numbers[5:] else "")
        notify(f"Warning: {path}: skipped {plural(len(numbers), 'record')}, {why} ({where}).")
