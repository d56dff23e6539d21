"""Keep the history of finished games as JSON Lines, which a game only ever adds to.

Each line stands alone and carries its format version, so damage to one costs only that game.
"""

import json
import os
import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Level, Notice, Notify, PywordError, plural, unreadable
from pyword.files import safe
from pyword.files.decoding import NO_FILE, Decoded, decode
from pyword.files.locks import locked
from pyword.files.reading import display_name, read_at_most
from pyword.records import migrations
from pyword.records.codec import Newer, data_of, game_of
from pyword.records.game_record import GameRecord
from pyword.records.identity import (
    each_once,
    is_play_of,
    key_of,
    keys_of,
    mention_of,
    precedence_of,
)

MAX_BYTES = 1 << 30
_LINES_SHOWN = 5
_RECORD = re.compile(r'(?m)^[\ufeff \t\0]*+\{.*"finished" *: *"')
_EXPORT = re.compile(r"\s*+\[\s*+[{\]]")


class StoredLine(NamedTuple):
    text: str
    game: GameRecord | None  # None if the line cannot be read.


def _game_on(line: str) -> GameRecord:
    """Return the game of a line. Raises `ValueError` if it is damaged, or `Newer`."""
    try:
        return game_of(json.loads(line))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _trimmed(line: str) -> str:
    """Remove a byte-order mark, as joining two files leaves, and the NULs that a crash leaves."""
    return line.strip("\ufeff\0 \t")


def line_of(game: GameRecord) -> StoredLine:
    return StoredLine(json.dumps(data_of(game)), game)


def not_a_history(path: Path | None, cause: str) -> PywordError:
    advice = "Nothing was changed. Name another file."
    return PywordError(cause, advice, about=f"{display_name(path)} is not a history")


def read(path: Path | None) -> Decoded:
    """Return the text of a history or of an export. None stands for stdin. Raises `OSError`."""
    size = path.stat().st_size if path else 0  # A pipe has none.
    data = b""
    if size <= MAX_BYTES:
        data = path.read_bytes() if path and path.is_file() else read_at_most(path, MAX_BYTES)
    if max(size, len(data)) >= MAX_BYTES:
        raise not_a_history(path, "it is over the limit of 1 GB")
    return migrations.with_appended_records(data, decode(data))


def is_export(text: str) -> bool:
    return _EXPORT.match(text) is not None


def has_records(text: str) -> bool:
    return _RECORD.search(text) is not None


def check_kind(path: Path | None, text: str) -> None:
    """Raise `PywordError` if the text is neither empty nor has any line like a record."""
    if has_records(text) or not _trimmed(text).strip():
        return
    if is_export(text) and '"rounds"' in text:
        raise not_a_history(path, "it is a JSON export, which 'pyword history merge' takes in")
    if "number,finished" in text.partition("\n")[0]:
        raise not_a_history(path, "it is a CSV export, which lacks the rules of its games")
    raise not_a_history(path, "no line of it is the record of a game")


def lines_of(
    path: Path | None,
    content: Decoded,
    notify: Notify,
    parsed: Mapping[str, GameRecord | None] = {},
) -> list[StoredLine]:
    """Return the lines that are not empty, and warn of those that cannot be read.

    A line that is among those already `parsed` is not parsed again.
    """
    lines = []
    skipped: dict[str, list[int]] = defaultdict(list)
    for number, text in enumerate(map(_trimmed, content.text.split("\n")), 1):
        if not text:
            continue
        try:
            lines.append(StoredLine(text, parsed.get(text) or _game_on(text)))
        except ValueError as error:
            why = "which needs a newer PyWord" if isinstance(error, Newer) else "damaged"
            skipped[why].append(number)
            lines.append(StoredLine(text, None))
    for doubt in content.doubts(display_name(path)):
        notify(doubt)
    for why, numbers in skipped.items():
        where = ", ".join(f"line {number}" for number in numbers[:_LINES_SHOWN])
        if len(numbers) > _LINES_SHOWN:
            where += ", ..."
        summary = f"skipped {plural(len(numbers), 'record')}, {why}"
        notify(Notice(Level.WARNING, summary, f"{display_name(path)}: {summary} ({where})."))
    return lines


def _mentioning(text: str, value: str) -> Iterator[tuple[str, GameRecord]]:
    """Yield the lines that contain this string, each with its game, and parse no other line."""
    mention = json.dumps(value)
    end = 0
    while (at := text.find(mention, end)) >= 0:
        start = text.rfind("\n", 0, at) + 1
        end = text.find("\n", at)
        if end < 0:
            end = len(text)
        line = _trimmed(text[start:end])
        with suppress(ValueError):
            yield line, _game_on(line)


class _Parsed(NamedTuple):
    content: Decoded
    by_line: dict[str, GameRecord | None]
    games: list[GameRecord]


class History:
    """Reads and changes one history file. It is read again only once it has changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last_read: tuple[object, Decoded] = (None, NO_FILE)  # With the file's version.
        self._last_parsed = _Parsed(NO_FILE, {}, [])
        self._parsing = threading.Lock()  # The app's threads share one parse of a long file.

    def add(self, game: GameRecord, wait: float, notify: Notify) -> bool:
        """Add a game, unless a record of it stands already. Return False if another play counted.

        A record that gives way to this one is taken out, and a backup is kept.
        """
        key = key_of(game)
        with locked(self.path, wait):
            content = self._content()
            mentioned = _mentioning(content.text, mention_of(game))
            rivals = [other for _, other in mentioned if key_of(other) == key]
            if rivals and min(rivals, key=precedence_of).id == game.id:
                return True
            if any(precedence_of(rival) <= precedence_of(game) for rival in rivals):
                return False
            if not rivals and content.encoding.is_utf8:
                safe.append_line(self.path, line_of(game).text.encode())
                return True
            lines = lines_of(self.path, content, notify)
            kept = [line for line in lines if not line.game or key_of(line.game) != key]
            backup = self.replace([*kept, line_of(game)])
        summary = f"The history was in {content.encoding.name}, and is now in UTF-8."
        if rivals:
            summary = "This round replaces its earlier save."
        notify(Notice(Level.NOTE, summary, f"{summary} The backup is {backup}"))
        return not rivals

    def add_review(self, reviewed: GameRecord, wait: float) -> None:
        """Add a review's findings to the game's line. Nothing is lost, so there is no backup."""
        data = data_of(reviewed)
        found = {key: data[key] for key in ("skill", "luck", "review") if key in data}
        with locked(self.path, wait):
            content = self._content()
            text = content.text
            for line, game in _mentioning(content.text, mention_of(reviewed)):
                if key_of(game) == key_of(reviewed) and game.rounds == reviewed.rounds:
                    text = text.replace(line, json.dumps(json.loads(line) | found))
            if text != content.text and not content.is_changed_by_saving:
                safe.replace(self.path, text.encode())

    def remove(self, game: GameRecord, notify: Notify) -> Path | None:
        """Take out every record of a game, and return the backup of the old file."""
        with locked(self.path):
            lines = self.lines(notify)
            games = [line.game for line in lines if line.game]
            if game not in games:
                raise PywordError(f"{self.path} no longer has that game; nothing was removed")
            keys = list(keys_of(games))
            gone = keys[games.index(game)]
            in_order = iter(keys)
            return self.replace([line for line in lines if not line.game or next(in_order) != gone])

    def play_of(self, game: GameRecord) -> GameRecord | None:
        """Return the finished record of this game or of this daily, if the file has one."""
        mentioned = _mentioning(self._content().text, mention_of(game))
        plays = [other for _, other in mentioned if is_play_of(other, game)]
        return min(plays, key=precedence_of, default=None)

    def _content(self) -> Decoded:
        try:
            status = self.path.stat()
            version = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            known, content = self._last_read
            if version != known:
                content = read(self.path)
                self._last_read = version, content
            return content
        except FileNotFoundError:
            return NO_FILE
        except OSError as error:
            raise unreadable(self.path, error) from error

    def check_kind(self) -> None:
        check_kind(self.path, self._content().text)

    def players(self) -> list[str]:
        """Return the players' names, the latest last. It parses no game to find them."""
        pattern = r'"player": ?("(?:[^"\\\0-\37]|\\["\\]|\\u[0-9a-f]{4})*+")'
        names = re.findall(pattern, self._content().text)
        return list(map(json.loads, reversed(dict.fromkeys(reversed(names)))))

    def lines(self, notify: Notify) -> list[StoredLine]:
        return lines_of(self.path, self._content(), notify)

    def games(self, notify: Notify) -> list[GameRecord]:
        """Return every game that can be read, oldest first and each once. Warn of the rest."""
        with self._parsing:
            content = self._content()
            if content is not self._last_parsed.content:
                lines = lines_of(self.path, content, notify, self._last_parsed.by_line)
                games = each_once([line.game for line in lines if line.game])
                self._last_parsed = _Parsed(content, dict(lines), games)
            return self._last_parsed.games

    def replace(self, lines: list[StoredLine]) -> Path | None:
        """Write the file anew, and return the backup of the old one. The caller holds the lock."""
        text = "\n".join(line.text for line in lines)
        if not os.path.exists(self.path):
            safe.append_line(self.path, text.encode())
            return None
        return safe.replace(self.path, f"{text}\n".encode() if lines else b"", backup=True)
