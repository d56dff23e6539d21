"""What the searches of one position share: its table, and which guesses are allowed."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from pyword.engine import Clue, Demands, Word
from pyword.solver.dominance import weak_guesses
from pyword.solver.patterns import Indices, PatternTable
from pyword.solver.position import Position
from pyword.solver.scanner import Scan, Scanner

_LARGE = 100  # candidates; with fewer, the short cuts cost more than they save


def _tightened(table: PatternTable, demands: Demands, guess: int, pattern: int) -> Demands:
    return demands.after(Clue(table.guesses[guess], table.marks[pattern]), table.rules.marking)


class Space:
    """The first `strong` guesses of the table are all that a search needs below its top."""

    def __init__(self, position: Position, guesses: list[Word], seconds: float = math.inf) -> None:
        self.position = position
        candidates = position.candidates
        probes = [word for word in guesses if not position.familiar or word in position.everyday]
        weak: set[Word] = set()
        self.is_large = len(candidates) >= _LARGE
        if self.is_large and not position.rules.hard:
            weak = weak_guesses(probes, candidates)
        guesses = sorted(guesses, key=weak.__contains__)
        self.strong = len(guesses) - len(weak)
        table = self.table = PatternTable(candidates, guesses, position.rules)
        self.weights = list(map(position.objective.weight, candidates))
        self._scanner = Scanner(table, self.weights, self.strong, seconds)
        self.demands = Demands.of(position.clues, position.rules)
        self.tightened = lru_cache(maxsize=1 << 16)(partial(_tightened, table))
        is_probe = np.ones(len(guesses), bool)
        if position.familiar:
            is_probe = np.array([word in position.everyday for word in guesses])
        self.is_rare = ~is_probe[table.as_guess]  # for each candidate
        is_probe[self.strong :] = False
        self._probes = lru_cache(maxsize=1024)(lambda demands: table.allowed(demands) & is_probe)

    def scan(self, words: Sequence[int], demands: Demands) -> Scan:
        """The tops of the strong guesses that may be played on these words or on some of them."""
        if not self.position.familiar and demands == self.demands:
            return self._scanner.scan(words, None)
        allowed = self._probes(demands).copy()
        allowed[self.table.as_guess.take(words)] = True
        return self._scanner.scan(words, allowed.nonzero()[0])

    def scan_weak(self, words: Sequence[int], guesses: Indices) -> Scan:
        no_own = np.zeros(0, np.intp)
        return Scan(guesses, self._scanner.scattered(np.array(words), guesses), no_own)
