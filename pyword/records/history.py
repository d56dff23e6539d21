"""The history of finished games: JSON Lines, only ever added to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

from pyword.errors import Level, Notice, Notify, plural, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.records.finished import FinishedGame, Newer, game_of

_LINES_SHOWN = 5


def _game_on(line: bytes) -> FinishedGame:
    """Raises what `game_of` raises."""
    try:
        return game_of(json.loads(line.decode("utf-8-sig", "ignore")))
    except RecursionError:
        raise ValueError("nested too deeply") from None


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

    def games(self, notify: Notify) -> list[FinishedGame]:
        """Every game that can be read, with a warning about the rest."""
        games = []
        skipped: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(self._content().splitlines(), 1):
            try:
                if line.strip():
                    games.append(_game_on(line))
            except Newer:
                skipped["written by a newer PyWord"].append(number)
            except ValueError:
                skipped["damaged"].append(number)
        for why, numbers in skipped.items():
            where = ", ".join(f"line {number}" for number in numbers[:_LINES_SHOWN])
            if len(numbers) > _LINES_SHOWN:
                where += ", ..."
            summary = f"skipped {plural(len(numbers), 'record')}, {why}"
            notify(Notice(Level.WARNING, summary, f"{self.path}: {summary} ({where})."))
        return games
