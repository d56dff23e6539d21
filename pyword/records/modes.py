"""Sort games into modes. The games of one mode are compared with each other."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pyword.engine import Rules
from pyword.records.game_record import GameRecord


class DailyList(NamedTuple):
    file: str = ""  # Empty for the bundled answers.
    length: int = Rules().length


class Mode(NamedTuple):
    rules: Rules  # Only those that make results comparable.
    is_single: bool
    daily: DailyList | None = None
    is_web: bool = False

    @property
    def series(self) -> "Mode":
        """Return the mode whose streak of days this one shares, which has the usual turns."""
        return _series_of(self)


@lru_cache
def _series_of(mode: Mode) -> Mode:
    return mode._replace(rules=replace(mode.rules, turns=mode.rules.usual_turns))


class Modes:
    """Tells the mode of each game.

    A daily's list is known by its path and by its fingerprint. So it stays one list when it is
    edited, and when it has another path on another machine.
    """

    def __init__(self, games: Iterable[GameRecord]) -> None:
        self._first_paths: dict[str | int, str] = {}
        for game in games:
            if game.day and game.words_file:
                self.path_of(game.words_file, game.pool)

    def path_of(self, path: str, pool: int = 0) -> str:
        """Return the path under which a list was first played."""
        first = self._first_paths.get(path) or self._first_paths.get(pool) or path
        self._first_paths.setdefault(path, first)
        if pool:
            self._first_paths.setdefault(pool, first)
        return first

    def of(self, game: GameRecord) -> Mode:
        daily = None
        if game.day:
            path = self.path_of(game.words_file, game.pool) if game.words_file else ""
            daily = DailyList(path, game.rules.length)
        return Mode(game.rules_of_mode, game.is_single, daily, game.web is not None)

    def series_of(self, like: GameRecord, games: Iterable[GameRecord]) -> list[GameRecord]:
        """Return those of the games that share this one's streak of days."""
        series = self.of(like).series
        return [game for game in games if self.of(game).series == series]

    def grouped(self, games: Iterable[GameRecord]) -> dict[Mode, list[GameRecord]]:
        groups = defaultdict(list)
        for game in games:
            groups[self.of(game)].append(game)
        return dict(groups)
