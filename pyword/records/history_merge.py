"""Several histories as one, whatever the order in which they are merged and however often."""

import heapq
import json
from collections import Counter
from collections.abc import Hashable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Notify, unreadable
from pyword.files.locks import locked
from pyword.records import history
from pyword.records.finished import VERSION, FinishedGame, game_of
from pyword.records.history import History, StoredLine, not_a_history


class Merge(NamedTuple):
    games: int  # that came in
    replaced: int  # plays of a daily that gave way to an earlier one
    backup: Path | None


def _exported(path: Path, text: str) -> list[StoredLine]:
    try:
        records = json.loads(text)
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


def _lines_in(path: Path, notify: Notify) -> list[StoredLine]:
    try:
        content = history.read(path)
    except OSError as error:
        raise unreadable(path, error) from error
    if not history.is_export(content.text):
        history.check_kind(path, content.text)
        return history.lines_of(path, content, notify)
    for doubt in content.doubts(path):
        notify(doubt)
    return _exported(path, content.text)


def _identity(line: StoredLine) -> Hashable:
    """What tells a line from every other. The first release gave its games no id."""
    game = line.game
    if game is None:
        return (line.text,)
    return game.id or (game.finished, game.player, game.day, game.secrets, tuple(game.guesses))


def _in_order(files: Iterable[list[StoredLine]]) -> list[StoredLine]:
    """By finishing time. Within a second a file's own order stands, and else that of the games."""

    def finished(pair: tuple[FinishedGame, StoredLine]) -> datetime:
        return pair[0].finished

    def order(pair: tuple[FinishedGame, StoredLine]) -> tuple[object, ...]:
        game = pair[0]
        return game.finished, game.player, game.rounds, str(game.day), game.id or ""

    runs = []
    unread = []
    for lines in files:
        runs.append(sorted(((line.game, line) for line in lines if line.game), key=finished))
        unread += [line for line in lines if not line.game]
    return [line for _, line in heapq.merge(*runs, key=order)] + unread


def merged(files: list[list[StoredLine]]) -> list[StoredLine]:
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
    unread = {_identity(line) for line in lines if not line.game}
    games = sum(n for identity, n in (after - before).items() if identity not in unread)
    return Merge(games, len(before.keys() - after.keys()), backup)
