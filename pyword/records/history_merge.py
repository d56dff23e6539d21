"""Several histories as one, whatever the order in which they are merged and however often."""

import heapq
import json
from collections import Counter
from collections.abc import Hashable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Notify, unreadable
from pyword.files.decoding import decode
from pyword.files.locks import locked
from pyword.records import history
from pyword.records.finished import VERSION, FinishedGame, game_of
from pyword.records.history import History, Line, not_a_history


class Merge(NamedTuple):
    games: int  # that came in
    replaced: int  # plays of a daily that gave way to an earlier one
    backup: Path | None


def _exported(path: Path, data: bytes) -> list[Line]:
    try:
        records = json.loads(decode(data))
    except json.JSONDecodeError as error:
        raise not_a_history(path, f"its JSON breaks at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise not_a_history(path, "its JSON cannot be read") from None
    lines = []
    for number, record in enumerate(records, 1):
        try:
            lines.append(history.line_of(game_of({"version": VERSION, **record})))
        except (ValueError, TypeError):
            raise not_a_history(path, f"entry {number} of its JSON is no finished game") from None
    return lines


def _lines_in(path: Path, notify: Notify) -> list[Line]:
    try:
        data = history.read_bytes(path)
    except OSError as error:
        raise unreadable(path, error) from error
    content = history.content_of(data)
    if history.is_export(content):
        return _exported(path, data)
    history.check_kind(path, content)
    return history.lines_of(path, content, notify)


def _identity(line: Line) -> Hashable:
    """What tells a line from every other. The first release gave its games no id."""
    game = line.game
    if game is None:
        return line.text
    return game.id or (game.finished, game.player, game.day, game.secrets, tuple(game.guesses))


def _in_order(files: Iterable[list[Line]]) -> list[Line]:
    """By finishing time. Within a second a file's own order stands, and else that of the games."""

    def finished(pair: tuple[FinishedGame, Line]) -> datetime:
        return pair[0].finished

    def order(pair: tuple[FinishedGame, Line]) -> tuple[object, ...]:
        game = pair[0]
        return game.finished, game.player, game.rounds, str(game.day), game.id or ""

    runs = []
    unread = []
    for lines in files:
        runs.append(sorted(((line.game, line) for line in lines if line.game), key=finished))
        unread += [line for line in lines if not line.game]
    return [line for _, line in heapq.merge(*runs, key=order)] + unread


def merged(files: list[list[Line]]) -> list[Line]:
    """Equal lines without an id stay as often as one file has them. A daily's first play counts."""
    allowed: Counter[Hashable] = Counter()
    for lines in files:
        for identity, count in Counter(map(_identity, lines)).items():
            allowed[identity] = 1 if isinstance(identity, str) else max(count, allowed[identity])
    dailies = set()
    kept = []
    for line in _in_order(files):
        identity = _identity(line)
        daily = line.game.daily_key if line.game else None
        if allowed[identity] and daily not in dailies:
            allowed[identity] -= 1
            kept.append(line)
            if daily:
                dailies.add(daily)
    return kept


def merge(into: History, paths: Iterable[Path], notify: Notify) -> Merge:
    """Take in other histories or JSON exports. One that cannot be read stops the whole merge."""
    others = [_lines_in(path, notify) for path in paths]
    if not any(others):
        return Merge(0, 0, None)
    with locked(into.path):
        own = into.lines(notify)
        lines = merged([own, *others])
        before = Counter(map(_identity, own))
        after = Counter(map(_identity, lines))
        if not after - before:
            return Merge(0, 0, None)
        backup = into.replace(lines)
    games = sum(n for identity, n in (after - before).items() if not isinstance(identity, bytes))
    return Merge(games, len(before.keys() - after.keys()), backup)
