"""Turns, and what a win is worth."""

from collections.abc import Iterable

# By the number of turns remaining after the win.
_ACCOLADES = ("Phew", "Great", "Splendid", "Impressive", "Magnificent", "Genius", "Impossible")
TURNS = 6


def points(turn: int) -> int:
    """The points for a win on this turn, counted from 1."""
    return 1 << (TURNS - turn)


def total_points(wins: Iterable[int]) -> int:
    """The points for so many wins on each turn, from the first."""
    return sum(count * points(turn) for turn, count in enumerate(wins, 1))


def accolade(turn: int) -> str:
    """The praise for a win on this turn."""
    return _ACCOLADES[TURNS - turn]
