"""The history of finished games: JSON Lines, which a game only ever adds to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Level, Notice, Notify, PywordError, plural, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.records.finished import DailyKey, FinishedGame, Newer, game_of, record_of

MAX_BYTES = 1 << 30
_LINES_SHOWN = 5
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
_RECORD = re.compile(rb'(?m)^[ \t\x80-\xff]*+\{.*"finished" *: *"')  # perhaps after a BOM
_EXPORT = re.compile(rb"[\s\x80-\xff]*+\[\s*+[{\]]")


class Line(NamedTuple):
    text: bytes
    game: FinishedGame | None  # none if it cannot be read


def _game_on(line: bytes) -> FinishedGame:
    """Raises what `game_of` raises."""
    try:
        return game_of(json.loads(line.decode("utf-8", "ignore").lstrip("\ufeff")))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def line_of(game: FinishedGame) -> Line:
    return Line(json.dumps(record_of(game)).encode(), game)


def read_bytes(path: Path) -> bytes:
    """Raises `OSError`."""
    with path.open("rb") as file:
        is_too_large = os.fstat(file.fileno()).st_size > MAX_BYTES
        data = b"" if is_too_large else file.read(None if path.is_file() else MAX_BYTES)
    if is_too_large or len(data) >= MAX_BYTES:
        raise not_a_history(path, "it is over the limit of 1 GB")
    return data


def not_a_history(path: Path, cause: str) -> PywordError:
    advice = "Nothing was changed. Name another file."
    return PywordError(cause, advice, about=f"{path} is not a history")


def content_of(data: bytes) -> bytes:
    """Records are ASCII, so without NULs they read alike after an editor's UTF-16."""
    content = data.replace(b"\0", b"")
    return content if content.endswith(b"\n") else content + b"\n"


def is_export(content: bytes) -> bool:
    return _EXPORT.match(content) is not None


def check_kind(path: Path, content: bytes) -> None:
    """Raise `PywordError` if the content is neither empty nor has any line like a record."""
    if _RECORD.search(content) or not content.strip():
        return
    if is_export(content) and b'"rounds"' in content:
        raise not_a_history(path, "it is a JSON export, which 'pyword history merge' takes in")
    if b"number,finished" in content.partition(b"\n")[0]:
        raise not_a_history(path, "it is a CSV export, which lacks the rules of its games")
    raise not_a_history(path, "no line of it is the record of a game")


def lines_of(path: Path, content: bytes, notify: Notify) -> list[Line]:
    """The lines that are not empty, with a warning about those that cannot be read."""
    lines = []
    skipped: dict[str, list[int]] = defaultdict(list)
    for number, text in enumerate(content.splitlines(), 1):
        if not text.strip():
            continue
        text = text.lstrip(_BYTE_ORDER_MARKS) or text
        try:
            lines.append(Line(text, _game_on(text)))
        except ValueError as error:
            why = "written by a newer PyWord" if isinstance(error, Newer) else "damaged"
            skipped[why].append(number)
            lines.append(Line(text, None))
    for why, numbers in skipped.items():
        where = ", ".join(f"line {number}" for number in numbers[:_LINES_SHOWN])
        if len(numbers) > _LINES_SHOWN:
            where += ", ..."
        summary = f"skipped {plural(len(numbers), 'record')}, {why}"
        notify(Notice(Level.WARNING, summary, f"{path}: {summary} ({where})."))
    return lines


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
            self._append(line_of(game).text)
        return True

    def _append(self, line: bytes) -> None:
        is_new = not os.path.exists(self.path)
        with safe.explained(self.path), self.path.open("a+b") as file:
            if is_new:
                safe.open_to_folders_writers(file.fileno(), safe.target_of(self.path).parent)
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
        try:
            return content_of(read_bytes(self.path))
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise unreadable(self.path, error) from error

    def check_kind(self) -> None:
        check_kind(self.path, self._content())

    def players(self) -> list[str]:
        """Every name, found at a fraction of the cost of reading the games."""
        names = re.findall(
            rb'"player": ?("(?:[^"\\\0-\37]|\\["\\]|\\u[0-9a-f]{4})*+")', self._content()
        )
        return [json.loads(name.decode(errors="replace")) for name in dict.fromkeys(names)]

    def lines(self, notify: Notify) -> list[Line]:
        return lines_of(self.path, self._content(), notify)

    def games(self, notify: Notify) -> list[FinishedGame]:
        """Every game that can be read, oldest first, with a warning about the rest."""
        games = [line.game for line in self.lines(notify) if line.game]
        return sorted(games, key=attrgetter("finished"))

    def replace(self, lines: list[Line]) -> Path | None:
        """Write the file anew, and return the backup of the old one. The caller holds the lock."""
        content = b"\n".join(line.text for line in lines)
        if not os.path.exists(self.path):
            self._append(content)
            return None
        return safe.replace(self.path, content + b"\n", backup=True)
