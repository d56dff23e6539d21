"""Limits on the groups of thousands of guesses, from a few sets that lie around them.

Most guesses at a large position are far from the best, and their large groups differ only by the
words with a rare letter. A group's *outline* is every candidate that agrees with it in the common
traits. No guess has higher tops on a group than on its outline, so one scan serves them all.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyword.engine import Word, one_form
from pyword.solver.patterns import PatternTable
from pyword.solver.scanner import Scan

_COMMON = 0.2  # the share of the candidates that a trait must have
_MAX_TRAITS = 63  # bits
_OUTLINED = 12  # words in a group; a smaller one is far smaller than its outline

Outline = tuple[int, int]  # as bits: the traits that every word of a group has, and that any has
Part = tuple[int, int, int, Outline]  # of a large group: its weight, its heaviest, its pattern


class Limit(NamedTuple):
    most: int  # no guess has higher tops
    most_own: int  # nor has any of the words themselves


def _traits_of(word: Word) -> set[tuple[int | None, str]]:
    """Its letters, both anywhere and in their places."""
    letters = one_form(word)
    return {*enumerate(letters), *((None, letter) for letter in letters)}


def _as_bits(candidates: Sequence[Word]) -> NDArray[np.int64]:
    """The common traits of each word."""
    traits = list(map(_traits_of, candidates))
    counts = Counter(trait for own in traits for trait in own)
    common = [trait for trait in counts if counts[trait] >= _COMMON * len(candidates)]
    bits = {trait: 1 << place for place, trait in enumerate(common[:_MAX_TRAITS])}
    return np.array([sum(bits.get(trait, 0) for trait in own) for own in traits], np.int64)


class Outlines:
    """For the groups into which guesses split all of a table's candidates."""

    def __init__(
        self, table: PatternTable, weights: Sequence[int], scan: Callable[[list[int]], Scan]
    ) -> None:
        self._table = table
        self._weights = np.array(weights, np.int64)
        self._traits = _as_bits(table.candidates)
        self._scan = scan
        self.known: dict[Outline, Limit] = {}

    def split(self, guesses: list[int]) -> list[tuple[int, list[Part]]]:
        """For each guess its tops, and its large groups with the heaviest first."""
        patterns = np.ascontiguousarray(self._table.rows[:, guesses].T)
        words = patterns.argsort(axis=1, kind="stable")
        patterns = np.take_along_axis(patterns, words, axis=1)
        is_start = np.ones(patterns.shape, bool)
        is_start[:, 1:] = patterns[:, 1:] != patterns[:, :-1]
        starts = np.flatnonzero(is_start)  # of each group, with the guesses end to end
        owners = starts // len(self._weights)
        weights = self._weights[words].ravel()
        traits = self._traits[words].ravel()

        large = np.flatnonzero(np.diff(starts, append=len(weights)) > _OUTLINED)
        shared = np.bitwise_and.reduceat(traits, starts)[large].tolist()
        found = np.bitwise_or.reduceat(traits, starts)[large].tolist()
        parts = zip(
            np.add.reduceat(weights, starts)[large].tolist(),
            weights[starts[large]].tolist(),
            patterns.ravel()[starts[large]].tolist(),
            zip(shared, found, strict=True),
            strict=True,
        )
        counts = np.bincount(owners[large], minlength=len(guesses)).tolist()
        tops = np.bincount(owners, weights[starts]).astype(np.int64).tolist()
        return [
            (top, sorted(islice(parts, count), reverse=True))
            for top, count in zip(tops, counts, strict=True)
        ]

    def limit(self, outline: Outline) -> Limit:
        if outline not in self.known:
            shared, found = outline
            words = np.flatnonzero(self._traits & (shared | ~found) == shared)
            scan = self._scan(words.tolist())
            own = scan.tops[scan.own]
            self.known[outline] = Limit(int(scan.tops[scan.tops.argmax()]), int(own[own.argmax()]))
        return self.known[outline]
