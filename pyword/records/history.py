"""The history of finished games: JSON Lines, only ever added to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
import os
import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pyword.engine import TURNS
from pyword.errors import Level, Notice, Notify, plural, unreadable
from pyword.files import safe
from pyword.files.locks import locked

VERSION = 1


class Played(NamedTuple):
    """What the statistics need of one finished game."""

    player: str
    daily: date | None
    turns: list[int | None]  # for each round the winning turn, or None for a loss
    length: int = 5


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
    match json.loads(line.decode("utf-8-sig", "ignore")):
        case {"version": int(version)} if version > VERSION:
            raise _Newer
        case {"version": 1, "player": str(player), "daily": str() | None as day, "rounds": [*r]}:
            if turns := [_winning_turn(played) for played in r]:
                daily = date.fromisoformat(day) if day else None
                return Played(player, daily, turns, len(r[0]["secret"]))
    raise ValueError("not a finished game")


class History:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.jsonl"

    def size(self) -> int:
        return os.path.getsize(self.path) if os.path.isfile(self.path) else 0

    def add(self, record: str, since: int, wait: float) -> None:
        """Append a record, unless it has been since the file had that size.

        It may follow a line that a crash cut short. The cost does not grow with the file.
        """
        with locked(self.path, wait), safe.explained(self.path), self.path.open("a+b") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, min(since, size) - 1))
            tail, line = file.read(size), record.encode()
            if line not in tail:
                file.write(b"\n" * (tail[-1:] not in b"\n") + line + b"\n")
                file.flush()
            os.fsync(file.fileno())
            if not since:
                safe.sync_folder(safe.target_of(self.path).parent)

    def _content(self) -> bytes:
        """Records are ASCII, so without NULs they read alike after an editor's UTF-16."""
        try:
            return self.path.read_bytes().replace(b"\0", b"")
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise unreadable(self.path, error) from error

    def players(self) -> list[str]:
        """Every name, found at a fraction of the cost of reading the games."""
        names = re.findall(
            rb'"player": ?("(?:[^"\\\0-\37]|\\["\\]|\\u[0-9a-f]{4})*+")', self._content()
        )
        return [json.loads(name.decode(errors="replace")) for name in dict.fromkeys(names)]

    def games(self, notify: Notify) -> Iterator[Played]:
        """Every game that can be read, oldest first, with a warning about the rest."""
        skipped: dict[str, list[int]] = {}
        for number, line in enumerate(self._content().splitlines(), 1):
            try:
                if line.strip():
                    yield _played(line)
            except _Newer:
                skipped.setdefault("written by a newer PyWord", []).append(number)
            except (ValueError, RecursionError):
                skipped.setdefault("damaged", []).append(number)
        for why, numbers in skipped.items():
            where = ", ".join(f"line {n}" for n in numbers[:5]) + (", ..." if numbers[5:] else "")
            summary = f"skipped {plural(len(numbers), 'record')}, {why}"
            notify(Notice(Level.WARNING, summary, f"{self.path}: {summary} ({where})."))
