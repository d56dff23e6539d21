"""Who enters the Hall of Fame, and in which place."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

PLACES = 10


class Entry(NamedTuple):
    score: int
    name: str


class Placing(NamedTuple):
    """What became of a score."""

    rank: int | None  # none if it did not qualify
    table: list[Entry]


def ranked(entries: Iterable[Entry]) -> list[Entry]:
    """The best ten, with equal scores in the order given."""
    return sorted(entries, key=lambda entry: -entry.score)[:PLACES]


def rank_for(score: int, table: Sequence[Entry]) -> int | None:
    """The rank that a new score takes, or None if it does not qualify."""
    rank = 1 + sum(entry.score >= score for entry in table)
    return rank if rank <= PLACES else None


def merged(table: Sequence[Entry], others: Iterable[Sequence[Entry]]) -> list[Entry]:
    """One table of several: an entry stands as often as in the table that has it most."""
    entries = list(table)
    for other in others:
        unmatched = Counter(entries)
        for entry in other:
            unmatched[entry] -= 1
            if unmatched[entry] < 0:
                entries.append(entry)
    return ranked(entries)
