"""The history of finished games: JSON Lines, only ever added to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pyword.errors import Level, Notice, Notify, plural, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.records.finished import DailyKey, FinishedGame, Newer, game_of, record_of

_LINES_SHOWN = 5


def _game_on(line: bytes) -> FinishedGame:
    """Raises what `game_of` raises."""
    try:
        return game_of(json.loads(line.decode("utf-8-sig", "ignore")))
    except RecursionError:
        raise ValueError("nested too deeply") from None


class History:
    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, game: FinishedGame, wait: float) -> bool:
        """Append a game, unless it is there. False if its daily has counted already."""
        with locked(self.path, wait):
            if self._first_mention(game.id or "", lambda other: other.id == game.id):
                return True
            if game.daily_key and self.daily(game.daily_key):
                return False
            self._append(json.dumps(record_of(game)).encode())
        return True

    def _append(self, line: bytes) -> None:
        with safe.explained(self.path), self.path.open("a+b") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            if file.read(1) not in (b"", b"\n"):  # a crash has cut the last line short
                line = b"\n" + line
            file.write(line + b"\n")
            file.flush()
            os.fsync(file.fileno())
        if not size:
            safe.sync_folder(safe.target_of(self.path).parent)

    def daily(self, key: DailyKey) -> FinishedGame | None:
        """The play of a daily that counts, if there is one."""
        return self._first_mention(key.day.isoformat(), lambda game: game.daily_key == key)

    def _first_mention(
        self, value: str, is_wanted: Callable[[FinishedGame], bool]
    ) -> FinishedGame | None:
        """A search of only the lines that have this value, so that a long history costs little."""
        content = self._content()
        end = 0
        while (found := content.find(json.dumps(value).encode(), end)) >= 0:
            start = content.rfind(b"\n", end, found) + 1
            end = content.index(b"\n", found)
            for line in content[start:end].splitlines():
                with suppress(ValueError):
                    if is_wanted(game := _game_on(line)):
                        return game
        return None

    def _content(self) -> bytes:
        """Records are ASCII, so without NULs they read alike after an editor's UTF-16."""
        try:
            data = self.path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise unreadable(self.path, error) from error
        data = data.replace(b"\0", b"")
        return data if data.endswith(b"\n") else data + b"\n"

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
