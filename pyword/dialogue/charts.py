"""The guess distribution and the statistics, as plain text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyword.records.stats import Stats

_BAR_WIDTH = 40


def distribution_chart(wins: Sequence[int], losses: int, block: str = "█") -> str:
    """A bar for each winning turn, and X for the losses."""
    rows = [*((str(turn), count) for turn, count in enumerate(wins, 1)), ("X", losses)]
    most = max(1, *wins, losses)
    digits = len(f"{most:,}")
    return "\n".join(
        f"  {label}  {count:{digits},}  {block * -(-count * _BAR_WIDTH // most)}".rstrip()
        for label, count in rows
    )


def stats_text(stats: "Stats", block: str = "█") -> str:
    rate = f" ({stats.won / stats.played:.0%})" if stats.played else ""
    rounds, days = stats.round_streak, stats.daily_streak
    return f"""\
Games finished  {stats.games:,}
Rounds played   {stats.played:,}
Rounds won      {stats.won:,}{rate}
Mean points     {stats.mean_points:.2f} a round
Round streak    {rounds.current:,} (best {rounds.best:,})
Daily streak    {days.current:,} (best {days.best:,})

Guess distribution
{distribution_chart(stats.distribution, stats.played - stats.won, block)}"""
