"""Add up games into statistics."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import NamedTuple, TypeVar

from pyword.engine import Outcome, Rules
from pyword.records.game_record import GameRecord, Practice
from pyword.records.limits import player_key
from pyword.records.modes import Mode, Modes

_Key = TypeVar("_Key")


class Streak(NamedTuple):
    current: int
    best: int


class Stats(NamedTuple):
    games: int
    games_won: int  # Those in which every round was won.
    played: int  # Rounds. Each board counts as one.
    won: int
    points: int  # Of the rounds in the means.
    # The wins on each turn, and the losses: of rounds or, with several boards, of whole games.
    distribution: list[int]
    losses: int
    round_streak: Streak
    game_streak: Streak
    daily_streak: Streak
    hints: int = 0
    hinted_wins: int = 0  # Of the same kind as the distribution, which leaves them out.
    rounds_in_means: int = 0  # All but those that were won with hints.
    has_boards: bool = False
    # Of the games that were won on the board.
    best_seconds: float | None = None
    mean_seconds: float | None = None
    has_points: bool = True  # The web game has none.
    # Of the games that have been reviewed.
    mean_skill: float | None = None
    mean_luck: float | None = None

    @property
    def wins(self) -> int:
        return sum(self.distribution)

    @property
    def share_won(self) -> float:
        """Return the share of the games that were won."""
        return self.games_won / self.games if self.games else 0.0

    @property
    def mean_points(self) -> float:
        return self.points / self.rounds_in_means if self.rounds_in_means else 0.0

    @property
    def mean_guesses(self) -> float:
        """Return the mean number of guesses of the wins in the distribution."""
        guesses = sum(turn * wins for turn, wins in enumerate(self.distribution, 1))
        return guesses / self.wins if self.wins else 0.0


def streak_day(game: GameRecord) -> date | None:
    """Return the day for whose streak a game is played: that of a daily played on it."""
    if game.web:
        return game.finished.date()
    return None if game.practice is Practice.EARLIER_DAY else game.day


def keeps_streak(game: GameRecord) -> bool:
    """Whether a game won its day within the usual turns, whatever hints it took."""
    usual = game.rules.usual_turns
    is_won = game.is_over and all(end.won and end.turn <= usual for end in game.outcomes)
    return is_won and streak_day(game) is not None


def daily_streak(games: Iterable[GameRecord], today: date) -> Streak:
    """Return the streak of days won. It stays alive until today's daily is lost or missed."""
    days: dict[int, bool] = defaultdict(bool)
    for game in games:
        if played_for := streak_day(game):
            days[played_for.toordinal()] |= keeps_streak(game)
    runs: dict[int, int] = {}
    for day in sorted(day for day, won in days.items() if won):
        runs[day] = runs.get(day - 1, 0) + 1
    latest = today.toordinal() - 1
    while latest + 1 in days:  # After a flight west, the latest daily may be tomorrow's.
        latest += 1
    return Streak(runs.get(latest, 0), max(runs.values(), default=0))


def _run_of(results: Iterable[bool]) -> Streak:
    run = best = 0
    for is_won in results:
        run = run + 1 if is_won else 0
        best = max(best, run)
    return Streak(run, best)


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


def counts(game: GameRecord, *, practice: bool = False) -> bool:
    """Whether a game is in the statistics. One that is practice only for its hints always is."""
    return practice or game.practice in (None, Practice.HINTS)


def _turns_of(outcomes: list[Outcome], rules: Rules) -> list[int | None]:
    """Return the turn of each round's win, or None for a loss. Several boards count as one."""
    if rules.boards == 1:
        return [outcome.turn if outcome.won else None for outcome in outcomes]
    is_won = all(outcome.won for outcome in outcomes)
    return [max(outcome.turn for outcome in outcomes) if is_won else None]


def summarise(
    games: Sequence[GameRecord],
    rules: Rules,
    today: date,
    dailies: Iterable[GameRecord],
    *,
    practice: bool = False,
) -> Stats:
    """Add up games of one mode's rules, which come oldest first. `dailies` make the streak.

    A win with hints stays out of the distribution, the means and the times, unless `practice` is
    asked for. A loss with hints counts like any other.
    """
    rounds: list[Outcome] = []
    are_won = []
    in_means: list[Outcome] = []
    turns: Counter[int | None] = Counter()
    hinted_wins = 0
    rated = []
    seconds = []
    for game in games:
        outcomes = game.outcomes
        is_won = all(outcome.won for outcome in outcomes)
        is_hinted = game.practice is Practice.HINTS and not practice
        rounds += outcomes
        are_won.append(is_won)
        in_means += [outcome for outcome in outcomes if not (is_hinted and outcome.won)]
        for turn in _turns_of(outcomes, rules):
            if is_hinted and turn:
                hinted_wins += 1
            else:
                turns[turn] += 1
        if not (is_hinted and is_won):
            rated.append(game)
            if is_won and game.seconds is not None:
                seconds.append(game.seconds)
    return Stats(
        games=len(games),
        games_won=sum(are_won),
        played=len(rounds),
        won=sum(outcome.won for outcome in rounds),
        points=sum(outcome.points for outcome in in_means),
        distribution=[turns[turn] for turn in range(1, rules.turns + 1)],
        losses=turns[None],
        round_streak=_run_of(outcome.won for outcome in rounds),
        game_streak=_run_of(are_won),
        daily_streak=daily_streak(dailies, today),
        hints=sum(game.hints for game in games),
        hinted_wins=hinted_wins,
        rounds_in_means=len(in_means),
        has_boards=rules.boards > 1,
        has_points=not any(game.web for game in games),
        best_seconds=min(seconds, default=None),
        mean_seconds=_mean(seconds),
        mean_skill=_mean([game.skill for game in rated if game.skill is not None]),
        mean_luck=_mean([game.luck for game in rated if game.luck is not None]),
    )


def by_mode(
    games: Sequence[GameRecord], modes: Modes, today: date, *, practice: bool = False
) -> dict[Mode, Stats]:
    """Return the figures of each mode that has a game. They leave practice out, unless asked."""
    groups = modes.grouped(games)
    series: dict[Mode, list[GameRecord]] = defaultdict(list)
    for mode, own in groups.items():
        series[mode.series] += own
    figures = {}
    for mode, own in groups.items():
        counted = [game for game in own if counts(game, practice=practice)]
        figures[mode] = summarise(
            counted, mode.rules, today, series[mode.series], practice=practice
        )
    return figures


def of_mode(like: GameRecord, games: Sequence[GameRecord], today: date) -> Stats:
    """Return the figures of those of the games that have this one's mode."""
    modes = Modes(games)
    mode = modes.of(like)
    series = modes.series_of(like, games)
    counted = [game for game in series if modes.of(game) == mode and counts(game)]
    return summarise(counted, mode.rules, today, series)


class PlayerStats(NamedTuple):
    """The statistics of one player or, without a name, of everybody."""

    player: str | None
    stats: Stats
    list_number: int | None = None  # Set where players played different words.


def _grouped(
    games: Iterable[GameRecord], key: Callable[[GameRecord], _Key]
) -> dict[_Key, list[GameRecord]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def by_player(
    games: list[GameRecord],
    dailies: list[GameRecord],
    rules: Rules,
    today: date,
    *,
    are_of_one_label: bool,
    practice: bool,
) -> list[PlayerStats]:
    """Return a row for each player, in order of the names, each name as it was first spelled.

    One label gives other words on another list. Each such list gets its own rows, the most
    played list first.
    """
    lists = [games]
    if are_of_one_label:
        lists = sorted(_grouped(games, attrgetter("secrets")).values(), key=len, reverse=True)
    days_of = _grouped(dailies, lambda game: player_key(game.player))
    rows = []
    for number, on_list in enumerate(lists, 1):
        players = _grouped(on_list, lambda game: player_key(game.player))
        list_number = number if len(lists) > 1 else None
        for key, own in sorted(players.items()):
            rows.append(
                PlayerStats(
                    own[0].player,
                    summarise(own, rules, today, days_of[key], practice=practice),
                    list_number,
                )
            )
    return rows
