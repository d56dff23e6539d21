"""Define the number of turns, and what a win is worth."""

from collections.abc import Iterable

# They are in order of the number of turns that remain after the win.
_ACCOLADES = ("Phew", "Great", "Splendid", "Impressive", "Magnificent", "Genius", "Impossible")
TURNS = 6


def points(turn: int) -> int:
    """Return the points for a win on this turn, counted from 1."""
    return 1 << (TURNS - turn)


def total_points(wins: Iterable[int]) -> int:
    """Return the total points, given the number of wins on each turn."""
    return sum(count * points(turn) for turn, count in enumerate(wins, 1))


def accolade(turn: int) -> str:
    """Return the praise for a win on this turn."""
    return _ACCOLADES[TURNS - turn]
