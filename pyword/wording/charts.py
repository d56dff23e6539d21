"""Draw the guess distribution and the statistics as plain text."""

from collections.abc import Sequence
from math import ceil

from pyword.records.stats import PlayerStats, Stats
from pyword.terminal import printable
from pyword.wording.numbers import percent

BLOCK = "█"


def distribution_chart(wins: Sequence[int], losses: int, plain: bool, width: int = 40) -> str:
    """Return a bar for each winning turn, and X for the losses."""
    rows = [*((str(turn), count) for turn, count in enumerate(wins, 1)), ("X", losses)]
    most = max(1, *wins, losses)
    block = "#" if plain else BLOCK
    digits = len(f"{most:,}")
    return "\n".join(
        f"{label:>3}  {count:{digits},}  {block * ceil(count * width / most)}".rstrip()
        for label, count in rows
    )


def stats_text(stats: Stats, plain: bool = False) -> str:
    rate = f" ({percent(stats.won / stats.played)})" if stats.played else ""
    unit = "game" if stats.has_boards else "round"
    guesses = f"{stats.mean_guesses:.2f} a {unit} won" if stats.wins else "-"
    games = f"Games finished  {stats.games:,}"
    if stats.has_boards:
        games += f"\nGames won       {stats.games_won:,}"
    means = f"Mean guesses    {guesses}"
    if stats.has_points:
        means = f"Mean points     {stats.mean_points:.2f} a round\n{means}"
    if stats.mean_skill is not None:
        means += f"\nMean skill      {stats.mean_skill:.0f}"
    if stats.mean_luck is not None:
        means += f"\nMean luck       {stats.mean_luck:.0f}"
    if stats.hints:
        means += f"\nHints taken     {stats.hints:,}"
    if stats.hinted_wins:
        means += (
            f"\nWins with hints {stats.hinted_wins:,}, left out of the means and the distribution"
        )
    rounds = stats.round_streak
    days = stats.daily_streak
    return f"""\
{games}
Rounds played   {stats.played:,}
Rounds won      {stats.won:,}{rate}
{means}
Round streak    {rounds.current:,} (best {rounds.best:,})
Daily streak    {days.current:,} (best {days.best:,})

Guess distribution
{distribution_chart(stats.distribution, stats.losses, plain)}"""


def _mean(value: float | None, digits: int) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def players_table(rows: list[PlayerStats], *, web: bool) -> str:
    """Return a row for each player. The name comes last, since its width is unknown."""
    own = "  Skill  Luck" if web else "  Mean points  Hints"
    lines = [f"Games  Rounds won  Mean guesses{own}  Player"]
    last_list = None
    for name, stats, list_number in rows:
        if list_number != last_list:
            lines.append(f"List {list_number}:")
            last_list = list_number
        won = f"{stats.won:,} of {stats.played:,}"
        guesses = _mean(stats.mean_guesses if stats.wins else None, 2)
        own = f"  {stats.mean_points:11.2f}  {stats.hints:5,}"
        if web:
            own = f"  {_mean(stats.mean_skill, 0):>5}  {_mean(stats.mean_luck, 0):>4}"
        lines.append(f"{stats.games:5,}  {won:>10}  {guesses:>12}{own}  {printable(name or '')}")
    return "\n".join(lines)


def streak_text(stats: Stats) -> str:
    current, best = stats.daily_streak
    wins = stats.wins + stats.hinted_wins
    return f"Streak {current:,} (best {best:,}), {wins:,} won of {wins + stats.losses:,}"
