"""Merge other histories into one, with the same result in any order and any number of times."""

import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pyword.errors import Notify, unreadable
from pyword.files.locks import locked
from pyword.files.reading import display_name
from pyword.records import history
from pyword.records.codec import game_of
from pyword.records.game_record import GameRecord
from pyword.records.history import History, StoredLine, not_a_history
from pyword.records.identity import keys_of, order_of, precedence_of
from pyword.records.limits import player_key


@dataclass
class Merge:
    """The outcome of a merge: the new history, and what became of each incoming game."""

    lines: list[StoredLine] = field(default_factory=list)  # The history afterwards.
    added: list[GameRecord] = field(default_factory=list)
    already_there: list[GameRecord] = field(default_factory=list)
    conflicts: list[GameRecord] = field(default_factory=list)  # Another game has the same id.
    left_out: list[GameRecord] = field(default_factory=list)  # Another play or save counts.
    replaced: list[GameRecord] = field(default_factory=list)  # Each gave way to an incoming one.
    backup: Path | None = None


class _Merging(NamedTuple):
    line: StoredLine
    game: GameRecord
    is_new: bool  # True if it comes from another file.


def _exported(path: Path | None, text: str) -> list[StoredLine]:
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


def _lines_in(path: Path | None, notify: Notify) -> list[StoredLine]:
    try:
        content = history.read(path)
    except OSError as error:
        raise unreadable(display_name(path), error) from error
    if not history.is_export(content.text):
        history.check_kind(path, content.text)
        return history.lines_of(path, content, notify)
    for doubt in content.doubts(display_name(path)):
        notify(doubt)
    return _exported(path, content.text)


def _is_same_play(game: GameRecord, other: GameRecord) -> bool:
    """Whether two records with one key are copies, and not two plays or two different saves."""
    return game.rounds == other.rounds if game.web else game.unreviewed == other.unreviewed


def _settle(rivals: list[_Merging], merge: Merge) -> list[_Merging]:
    """Return the lines that stay of the records of one game, and enter their fates in `merge`."""
    winner = min(rivals, key=lambda rival: precedence_of(rival.game))
    own = [rival for rival in rivals if not rival.is_new]
    is_known = any(_is_same_play(rival.game, winner.game) for rival in own)
    for rival in rivals:
        is_same = _is_same_play(rival.game, winner.game)
        if rival is winner and not is_known:
            merge.added.append(rival.game)
        elif rival.is_new:
            (merge.already_there if is_same else merge.left_out).append(rival.game)
        elif winner.is_new and not is_same:
            merge.replaced.append(rival.game)
    return [winner] if winner.is_new else own


def merged(own: list[StoredLine], files: list[list[StoredLine]]) -> Merge:
    """Return the outcome of a merge. Lines that cannot be read stay, after the games."""
    merge = Merge()
    by_key: dict[Hashable, list[_Merging]] = defaultdict(list)
    by_id: dict[str, GameRecord] = {}
    unread: Counter[StoredLine] = Counter()
    for number, lines in enumerate([own, *files]):
        unread |= Counter(line for line in lines if not line.game)
        games = [_Merging(line, line.game, number > 0) for line in lines if line.game]
        for key, each in zip(keys_of(each.game for each in games), games, strict=True):
            game = each.game
            first = by_id.setdefault(game.id, game) if game.id and not game.web else game
            if (
                each.is_new and first.unreviewed != game.unreviewed
            ):  # It was edited, which must change no stored game.
                merge.conflicts.append(game)
            else:
                by_key[key].append(each)
    kept = [each for rivals in by_key.values() for each in _settle(rivals, merge)]
    kept.sort(key=lambda each: order_of(each.game))
    merge.lines = [*(each.line for each in kept), *unread.elements()]
    return merge


def renamed(history_file: History, old: str, new: str, notify: Notify) -> Merge:
    """Give a player's games to another name, and join them with that name's as a merge does."""
    with locked(history_file.path):
        others = []
        moved = []
        for line in history_file.lines(notify):
            if line.game and player_key(line.game.player) == player_key(old):
                text = json.dumps(json.loads(line.text) | {"player": new})
                moved.append(StoredLine(text, line.game._replace(player=new)))
            else:
                others.append(line)
        outcome = merged(others, [moved])
        if moved:
            outcome.backup = history_file.replace(outcome.lines)
    return outcome


def merge(into: History, paths: Iterable[Path | None], notify: Notify) -> Merge:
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
