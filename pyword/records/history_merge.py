"""Merge other histories into one, with the same result in any order and any number of times."""

import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Notify, unreadable
from pyword.files.locks import locked
from pyword.records import history
from pyword.records.game_record import GameRecord, game_of
from pyword.records.history import History, StoredLine, not_a_history


@dataclass
class Merge:
    """This is the outcome of a merge: the new history, and what became of each incoming game."""

    lines: list[StoredLine] = field(default_factory=list)  # They are the history afterwards.
    added: list[GameRecord] = field(default_factory=list)
    already_there: list[GameRecord] = field(default_factory=list)
    conflicts: list[GameRecord] = field(default_factory=list)  # Another game has the same id.
    left_out: list[GameRecord] = field(default_factory=list)  # Another play or save counts.
    replaced: list[GameRecord] = field(default_factory=list)  # Each gave way to an incoming one.
    backup: Path | None = None


class _Merging(NamedTuple):
    line: StoredLine
    is_new: bool  # The history did not have its game.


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
            lines.append(history.line_of(game_of({"version": 1, **record})))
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
    """Return a key that is equal for two lines without an id if they hold the same game."""
    game = line.game
    if game is None:
        return line.text
    return game.finished, game.player, game.day, game.secrets, tuple(game.guesses)


def _order(line: StoredLine) -> tuple[object, ...]:
    """Return a key that puts games in one order, by time, and unreadable lines after them."""
    game = line.game
    if game is None:
        return (True,)
    return False, game.finished, game.id or "", game.player, game.rounds, str(game.day)


def _new_lines(
    own: list[StoredLine], files: list[list[StoredLine]], merge: Merge
) -> list[StoredLine]:
    """Return the incoming lines that the history lacks, and enter the other games in `merge`.

    Equal lines without an id stay as often as the file with the most has them.
    """
    by_id = {line.game.id: line.game for line in reversed(own) if line.game and line.game.id}
    copies = Counter(_identity(line) for line in own if not (line.game and line.game.id))
    new = []
    for lines in files:
        seen: Counter[Hashable] = Counter()
        for line in lines:
            game = line.game
            if game and game.web:  # `_latest_saves` tells which of these count.
                new.append(line)
            elif game and game.id in by_id:
                is_same = by_id[game.id] == game
                (merge.already_there if is_same else merge.conflicts).append(game)
            elif game and game.id:
                by_id[game.id] = game
                new.append(line)
            else:
                identity = _identity(line)
                seen[identity] += 1
                if seen[identity] > copies[identity]:
                    copies[identity] += 1
                    new.append(line)
                elif game:
                    merge.already_there.append(game)
    return new


def _order_of_saves(game: GameRecord) -> tuple[datetime, str]:
    saved = game.web.saved if game.web else None
    return saved or game.finished, history.line_of(game).text


def _latest_saves(own: list[StoredLine], new: list[StoredLine], merge: Merge) -> list[_Merging]:
    """Return the lines, with only the latest save of each round of the web game that comes in."""
    lines = [*(_Merging(line, False) for line in own), *(_Merging(line, True) for line in new)]
    incoming = {line.game.web_id for line in new if line.game and line.game.web}
    saves: dict[Hashable, list[tuple[GameRecord, _Merging]]] = defaultdict(list)
    kept = []
    for merging in lines:
        game = merging.line.game
        if game and game.web_id in incoming:
            saves[game.web_id].append((game, merging))
        else:
            kept.append(merging)
    for rivals in saves.values():
        latest, winner = max(rivals, key=lambda rival: _order_of_saves(rival[0]))
        is_known = any(not r.is_new and game.rounds == latest.rounds for game, r in rivals)
        kept.append(winner._replace(is_new=winner.is_new and not is_known))
        for game, rival in rivals:
            is_same = game.rounds == latest.rounds
            if rival is winner and not is_known:
                continue
            if rival.is_new:
                (merge.already_there if is_same else merge.left_out).append(game)
            elif not is_same:
                merge.replaced.append(game)
    return kept


def merged(own: list[StoredLine], files: list[list[StoredLine]]) -> Merge:
    """Return the outcome of a merge. Of several plays of one daily, the first to finish counts."""
    merge = Merge()
    lines = _latest_saves(own, _new_lines(own, files, merge), merge)
    first_play_is_new: dict[Hashable, bool] = {}
    for line, is_new in sorted(lines, key=lambda merging: _order(merging.line)):
        game = line.game
        daily = game.daily_id if game else None
        if game and daily in first_play_is_new and (is_new or first_play_is_new[daily]):
            (merge.left_out if is_new else merge.replaced).append(game)
            continue
        if daily:
            first_play_is_new.setdefault(daily, is_new)
        merge.lines.append(line)
        if game and is_new:
            merge.added.append(game)
    return merge


def merge(into: History, paths: Iterable[Path], notify: Notify) -> Merge:
    """Take in other histories or JSON exports. One that cannot be read stops the whole merge."""
    files = [_lines_in(path, notify) for path in paths]
    if not any(files):
        return Merge()
    with locked(into.path):
        own = into.lines(notify)
        outcome = merged(own, files)
        if Counter(line.text for line in outcome.lines) != Counter(line.text for line in own):
            outcome.backup = into.replace(outcome.lines)
    return outcome
