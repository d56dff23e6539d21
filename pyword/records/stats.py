"""Add up games into statistics."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple, TypeVar

from pyword.engine import total_points
from pyword.records.game_record import GameRecord
from pyword.records.limits import player_key

_Key = TypeVar("_Key")


class Streak(NamedTuple):
    current: int
    best: int


class Stats(NamedTuple):
    games: int
    played: int  # So many rounds were played.
    distribution: list[int]  # It has the number of wins on each turn.
    round_streak: Streak
    daily_streak: Streak
    hints: int = 0
    mean_skill: float | None = None  # Only rounds of the web game have these two.
    mean_luck: float | None = None

    @property
    def won(self) -> int:
        return sum(self.distribution)

    @property
    def mean_points(self) -> float:
        return total_points(self.distribution) / self.played if self.played else 0.0

    @property
    def mean_guesses(self) -> float:
        """Return the mean number of guesses in the rounds that were won."""
        guesses = sum(turn * wins for turn, wins in enumerate(self.distribution, 1))
        return guesses / self.won if self.won else 0.0


def _daily_streak(days: dict[int, bool], today: int) -> Streak:
    """Return the streak of days won. It stays alive until today's daily is lost or missed."""
    runs: dict[int, int] = {}
    for day in sorted(day for day, won in days.items() if won):
        runs[day] = runs.get(day - 1, 0) + 1
    latest = today - 1
    while latest + 1 in days:  # After a flight west, the latest daily may be tomorrow's.
        latest += 1
    return Streak(runs.get(latest, 0), max(runs.values(), default=0))


def _mean(scores: list[int]) -> float | None:
    return sum(scores) / len(scores) if scores else None


def summarise(games: Sequence[GameRecord], today: date, turns: int) -> Stats:
    """Add up these games, which come oldest first. The distribution has at least these turns."""
    count = played = hints = 0
    run = best = 0  # These count rounds won in a row.
    distribution = [0] * max([turns, *(game.rules.turns for game in games)])
    days: dict[int, bool] = {}
    results = []
    for game in games:
        count += 1
        hints += game.hints
        outcomes = game.outcomes
        played += len(outcomes)
        for outcome in outcomes:
            run = run + 1 if outcome.won else 0
            best = max(best, run)
            if outcome.won:
                distribution[outcome.turn - 1] += 1
        if game.web:
            results.append(game.web)
        if game.day or game.web:
            day = (game.day or game.finished).toordinal()
            days[day] = days.get(day, False) or all(outcome.won for outcome in outcomes)
    return Stats(
        games=count,
        played=played,
        distribution=distribution,
        round_streak=Streak(run, best),
        daily_streak=_daily_streak(days, today.toordinal()),
        hints=hints,
        mean_skill=_mean([result.skill for result in results if result.skill is not None]),
        mean_luck=_mean([result.luck for result in results if result.luck is not None]),
    )


class Row(NamedTuple):
    """A row has the statistics of one player or, without a name, of everybody."""

    player: str | None
    stats: Stats
    list_number: int | None = None  # It is set where players played different words.


def _grouped(
    games: Iterable[GameRecord], key: Callable[[GameRecord], _Key]
) -> dict[_Key, list[GameRecord]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def by_player(
    games: list[GameRecord], today: date, turns: int, *, are_of_one_label: bool
) -> list[Row]:
    """Return a row for each player, in order of the names, each name as it was first spelled.

    One label gives other words on another list. Each such list gets its own rows, the most
    played list first.
    """
    lists = [games]
    if are_of_one_label:
        lists = sorted(_grouped(games, attrgetter("secrets")).values(), key=len, reverse=True)
    rows = []
    for number, on_list in enumerate(lists, 1):
        players = _grouped(on_list, lambda game: player_key(game.player))
        list_number = number if len(lists) > 1 else None
        for _, own in sorted(players.items()):
            rows.append(Row(own[0].player, summarise(own, today, turns), list_number))
    return rows
