"""Branch and bound over the game tree. docs/solver.md explains the method.

A value is the sum of `Goal.reward` over the candidates. A search is given a floor: it returns the
exact value if that is above the floor, and otherwise an upper bound that is at most the floor.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from pyword.engine import TURNS, Clue, Demands, Word
from pyword.solver.patterns import (
    MARKS,
    WIN,
    Bytes,
    Indices,
    PatternTable,
    distinct_per_column,
    splits,
)
from pyword.solver.position import Goal, Plan

Words = tuple[int, ...]  # candidates, by their number in the table
Move = tuple[int, Word]  # an upper bound on the value of a guess, and the guess

_SLICE = 256  # guesses that are ordered and merged at a time
_SMALL = 12  # up to so many candidates, plain Python is quicker than a NumPy call
_MAX_NODES = 1_000_000


class OutOfTime(Exception):
    """The deadline has passed. All that the search has learned stays valid."""


class Node:
    """A set of candidates on a turn. Its `bound` is the exact value once `guess` is set."""

    __slots__ = ("bound", "demands", "guess", "scanned", "turn", "words")

    def __init__(self, words: Words, turn: int, demands: Demands, bound: int) -> None:
        self.words, self.turn, self.demands, self.bound = words, turn, demands, bound
        self.guess: Word | None = None
        self.scanned = False


class Scan:
    """Into how many groups each allowed guess splits a node's candidates."""

    __slots__ = ("best_hit", "best_miss", "guesses", "hits", "misses", "own")

    def __init__(self, table: PatternTable, words: Words, guesses: Indices | None) -> None:
        numbers = list(words)
        rows, own = table.rows[numbers], table.as_guess[numbers]
        self.guesses, self.own = guesses, own
        if guesses is not None:
            rows, own = rows.take(guesses, axis=1), guesses.searchsorted(own)
        self.misses: Bytes = distinct_per_column(rows)  # for the guesses that cannot win
        self.hits: Bytes = self.misses[own]  # for the candidates
        self.misses[own] = 0
        self.best_hit, self.best_miss = int(self.hits.max()), int(self.misses.max())

    def with_groups(self, groups: int, hit: bool) -> Indices:
        if hit:
            return self.own.compress(self.hits == groups)
        found = np.flatnonzero(self.misses == groups)
        return found if self.guesses is None else self.guesses[found]


class Search:
    """An exact search or, with a `width`, one that tries only so many guesses at each node.

    A node's guess is the first of its moves that reaches its value, and the order of moves depends
    on the node alone. So no floor, deadline or earlier search changes an exact strategy.
    """

    def __init__(self, table: PatternTable, goal: Goal, hard: bool, width: int | None = None):
        self.table, self.hard, self.width = table, hard, width
        self.deadline = math.inf
        self._reward = [goal.reward(turn) for turn in range(TURNS + 3)]
        self._nodes: dict[tuple[Words, int, Demands], Node] = {}
        self._allowed = lru_cache(maxsize=2048)(table.allowed)
        self._shortfall = lru_cache(maxsize=4096)(self._shortfalls)
        self._tightened = lru_cache(maxsize=1 << 16)(self._tighten)

    def bound(self, size: int, turn: int, groups: int, hit: bool) -> int:
        """The most that a guess with so many groups is worth.

        It wins now if it is a candidate, one word of each other group wins next, and the rest
        win on the turn after.
        """
        now, next_turn, later = self._reward[turn : turn + 3]
        return hit * now + (groups - hit) * next_turn + (size - groups) * later

    def _tighten(self, demands: Demands, guess: Word, pattern: int) -> Demands:
        return demands.after(Clue(guess, MARKS[pattern]), self.table.marking)

    def groups(self, words: Words, guess: Word) -> dict[int, list[int]]:
        column = self.table.column(guess)
        groups: dict[int, list[int]] = {}
        for word in words:
            pattern = column[word]
            if pattern in groups:
                groups[pattern].append(word)
            else:
                groups[pattern] = [word]
        return groups

    def _best_candidate(self, words: Words) -> tuple[int, Word]:
        """The first of the candidates that splits the others into the most groups."""
        table = self.table
        if len(words) > _SMALL:
            numbers = np.array(words)
            counts = distinct_per_column(table.rows[numbers[:, None], table.as_guess[numbers]])
            return int(counts.max()), table.candidates[words[counts.argmax()]]
        pick, most, best = itemgetter(*words), 0, ""
        for guess in pick(table.candidates):
            groups = len(set(pick(table.column(guess))))
            if groups > most:
                most, best = groups, guess
                if most == len(words):
                    break
        return most, best

    def child(self, parent: Node, guess: Word, pattern: int, group: list[int]) -> Node:
        """The node that a reply leads to, bounded by a look at its own candidates."""
        demands = self._tightened(parent.demands, guess, pattern) if self.hard else parent.demands
        key = (tuple(group), parent.turn + 1, demands)
        if node := self._nodes.get(key):
            return node
        words, turn, _ = key
        size = len(words)
        groups, candidate = self._best_candidate(words)
        as_hit = self.bound(size, turn, groups, True)
        as_miss = self.bound(size, turn, min(size, WIN), False)
        node = self._nodes[key] = Node(*key, max(as_hit, as_miss))
        if as_hit >= as_miss and size - groups <= 1:  # pairs at worst, so the bound is reached
            node.guess = candidate
        return node

    def scan(self, node: Node) -> Scan:
        """Try every guess one move deep, which lowers the node's bound."""
        if monotonic() > self.deadline:
            raise OutOfTime
        scan = Scan(self.table, node.words, self._allowed(node.demands) if self.hard else None)
        size, turn = len(node.words), node.turn
        as_hit = self.bound(size, turn, scan.best_hit, True)
        node.bound = min(node.bound, max(as_hit, self.bound(size, turn, scan.best_miss, False)))
        node.scanned = True
        return scan

    def tiers(self, node: Node, scan: Scan) -> Iterator[tuple[int, int, Indices]]:
        """Every guess of any use, in tiers of one bound and one count of groups, best first."""
        size, turn = len(node.words), node.turn
        hit, miss = scan.best_hit, scan.best_miss if turn < TURNS else 0
        while hit > 0 or miss > 1:
            as_hit = self.bound(size, turn, hit, True) if hit > 0 else -1
            as_miss = self.bound(size, turn, miss, False) if miss > 1 else -1
            if as_hit >= as_miss:
                yield as_hit, hit, scan.with_groups(hit, True)
                hit -= 1
            else:
                yield as_miss, miss, scan.with_groups(miss, False)
                miss -= 1

    def _shortfalls(self, turn: int, size: int, best_hit: int, most: int) -> NDArray[np.int64]:
        """By the size of a group on this turn, how far it must fall short of its ceiling.

        No guess splits a group into more parts than it splits the whole node: `most`, or
        `best_hit` for a candidate. That limits how many words each later turn can win.
        """

        def filled(words: int, room: int) -> int:
            total = 0
            for reward in self._reward[turn + 1 :]:
                total += min(words, room) * reward
                words, room = max(0, words - room), room * most
            return total

        now, later = self._reward[turn : turn + 2]
        return np.array(
            [
                now + (m - 1) * later - max(now + filled(m - 1, best_hit - 1), filled(m, most))
                for m in range(size + 1)
            ]
        )

    def _ordered(self, node: Node, scan: Scan, bound: int, guesses: Indices) -> Iterator[Move]:
        """A tier's guesses, the most even split first, and only one of those that split alike."""
        size = len(node.words)
        sizes, names = splits(self.table.rows[np.array(node.words)[:, None], guesses])
        bounds = np.full(len(guesses), bound)
        if sizes.max() > scan.best_hit:
            most = max(scan.best_hit, scan.best_miss)
            shortfall = self._shortfall(node.turn + 1, size, scan.best_hit, most)
            bounds -= (shortfall[sizes] * (names == np.arange(size))).sum(axis=1)
        seen = set()
        for i in np.lexsort((sizes.sum(axis=1), -bounds)).tolist():
            # In hard mode, equal splits may leave different guesses allowed.
            if self.hard or (name := names[i].tobytes()) not in seen:
                yield int(bounds[i]), self.table.guesses[guesses[i]]
                if not self.hard:
                    seen.add(name)

    def _moves(self, node: Node, scan: Scan, floor: list[int]) -> Iterator[Move]:
        """The moves that might beat the floor, which the caller raises as it goes."""
        for bound, groups, tier in self.tiers(node, scan):
            if bound <= floor[0]:
                return
            if len(tier) and (len(node.words) - groups <= 1 or node.turn >= TURNS - 1):
                yield bound, self.table.guesses[tier[0]]  # the bound is reached
                return
            for start in range(0, len(tier), _SLICE):
                for move in self._ordered(node, scan, bound, tier[start : start + _SLICE]):
                    if move[0] <= floor[0]:
                        break
                    yield move
                if bound <= floor[0]:
                    return

    def best(self, node: Node, floor: int, scan: Scan | None = None, breadth: int = 0) -> int:
        """The value of a node. A narrow search may try `breadth` guesses here, for once."""
        if node.guess or node.bound <= floor:
            return node.bound
        if len(self._nodes) > _MAX_NODES:  # bounds can be found again; strategies are needed
            self._nodes = {key: kept for key, kept in self._nodes.items() if kept.guess}
            self._nodes[node.words, node.turn, node.demands] = node
        found, chosen = [floor], None
        for _, guess in islice(
            self._moves(node, scan or self.scan(node), found), breadth or self.width
        ):
            value = self.after(node, guess, found[0])
            if value > found[0]:
                found[0], chosen = value, guess
                if value == node.bound:
                    break
        node.guess, node.bound = chosen, min(node.bound, found[0])
        return node.bound

    def after(self, node: Node, guess: Word, floor: int) -> int:
        """The value of a guess at a node.

        Its groups start at their ceilings and are lowered in three passes, each dearer than the
        last, until the sum is exact or has fallen to the floor.
        """
        if monotonic() > self.deadline:
            raise OutOfTime
        now, next_turn, later = self._reward[node.turn : node.turn + 3]
        total, large = 0, []
        for pattern, group in self.groups(node.words, guess).items():
            size = len(group)
            total += now if pattern == WIN else next_turn + (size - 1) * later
            if size > 2 and later:
                large.append((size, pattern, group))
        large.sort(reverse=True)
        unsolved = []
        for size, pattern, group in large:
            if total <= floor:
                return total
            child = self.child(node, guess, pattern, group)
            total += child.bound - next_turn - (size - 1) * later
            if not child.guess:
                unsolved.append(child)
        scans: dict[Node, Scan] = {}
        for child in unsolved:
            if total <= floor:
                return total
            if not child.scanned:
                total -= child.bound
                scans[child] = self.scan(child)
                total += child.bound
        for child in unsolved:
            if total <= floor:
                return total
            total -= child.bound
            total += self.best(child, floor - total, scans.get(child))
        return total

    def plan(self, node: Node, guess: Word) -> Plan:
        """How every candidate ends, following the search's own moves after this guess."""
        wins = [0] * (TURNS + 2)
        pending = [(node, guess)]
        while pending:
            parent, played = pending.pop()
            for pattern, group in self.groups(parent.words, played).items():
                if pattern == WIN:
                    wins[parent.turn - 1] += 1
                elif len(group) <= 2 or parent.turn >= TURNS - 1:  # guess one, then the other
                    wins[parent.turn] += 1
                    wins[parent.turn + 1] += len(group) - 1
                else:
                    child = self.child(parent, played, pattern, group)
                    self.best(child, -1)
                    assert child.guess  # every value is above -1
                    pending.append((child, child.guess))
        return Plan(guess, tuple(wins[:TURNS]), sum(wins[TURNS:]))
