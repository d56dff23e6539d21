"""Branch and bound over the game tree. docs/solver.md explains the method.

A value is the sum of weight times `Objective.reward` over the candidates. A search is given a
floor: it returns the exact value if that is above the floor, and otherwise an upper bound that is
at most the floor.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from pyword.engine import TURNS, Demands
from pyword.solver.outlines import Outlines, Part
from pyword.solver.patterns import Indices
from pyword.solver.plan import Tree, likeliest_first
from pyword.solver.scanner import Scan
from pyword.solver.space import Space

Words = tuple[int, ...]  # candidates, by their number in the table, so the heaviest first
Key = tuple[Words, int, Demands]  # of a node: its words, its turn, and hard mode's demands
Move = tuple[int, int]  # an upper bound on the value of a guess, and the guess's number

_SLICE = 128  # guesses that are ordered and merged at a time
_OUTLINED_LATER = 3  # a group that its outline has lowered has less left to fall
_SMALL = 8  # up to so many candidates, a look at them alone often spares a scan


class OutOfTime(Exception):
    """The deadline has passed. All that the search has learned stays valid."""


@dataclass(slots=True)
class Floor:
    """The value to beat. Whoever takes the moves raises it as better ones are found."""

    value: int = -1  # which every strategy beats


class Node:
    """A set of candidates on a turn. Its `bound` is the exact value once `guess` is set."""

    __slots__ = (
        "bound",
        "demands",
        "guess",
        "most",
        "most_own",
        "scanned",
        "turn",
        "weight",
        "words",
    )

    def __init__(self, words: Words, turn: int, demands: Demands, weight: int, bound: int) -> None:
        self.words = words
        self.turn = turn
        self.demands = demands
        self.weight = weight
        self.bound = bound
        self.guess: int | None = None
        self.most = weight  # no guess has higher tops
        self.most_own = weight  # nor has any of its own words
        self.scanned = False


class Search:
    """An exact search or, with a `width`, one that tries only so many guesses at each node.

    A node's guess is the first of its moves that reaches its value, and the order of moves depends
    on the node alone. So no floor, deadline or earlier search changes an exact strategy.
    """

    def __init__(
        self, space: Space, clock: Callable[[], float], width: int | None, max_nodes: int
    ) -> None:
        self.space = space
        self.table = space.table
        self.width = width
        self.max_nodes = max_nodes
        self.clock = clock
        self.deadline = math.inf
        self._hard = space.position.rules.hard
        self._weights = space.weights
        self._is_rare = space.is_rare.tolist()
        self._weight_array = np.array(space.weights, np.int64)
        self._reward = [space.position.objective.reward(turn) for turn in range(TURNS + 4)]
        self._win = len(self.table.marks) - 1
        self._shortfalls: dict[int, dict[int, int]] = {}  # of the guesses at the top, by outlines
        self._nodes: dict[Key, Node] = {}

    @cached_property
    def _outlines(self) -> Outlines:
        scan = partial(self.space.scan, demands=self.space.demands)
        return Outlines(self.table, self._weights, scan)

    def bound(self, turn: int, weight: int, tops: int, own: int) -> int:
        """The most that a guess is worth, where `own` is its weight as a candidate.

        It wins now, the heaviest word of each other group wins next, and the rest on the turn
        after.
        """
        now, next_turn, later = self._reward[turn : turn + 3]
        return own * now + (tops - own) * next_turn + (weight - tops) * later

    def _is_reached(self, node: Node, tops: int) -> bool:
        """Whether a guess is worth its bound: it leaves one pair at worst, or one turn."""
        return node.weight - tops < 2 * self._weights[node.words[-1]] or node.turn >= TURNS - 1

    def groups(self, words: Words, guess: int) -> dict[int, list[int]]:
        column = self.table.column(guess)
        groups = defaultdict(list)
        for word in words:
            groups[column[word]].append(word)
        return groups

    def node(self, words: Words, turn: int, demands: Demands) -> Node:
        """The node of a set. A small one is bounded by a look at its own candidates."""
        if node := self._nodes.get((words, turn, demands)):
            return node
        if len(self._nodes) > self.max_nodes:  # all of it can be found again
            self._nodes.clear()
        weight = sum(map(self._weights.__getitem__, words))
        heaviest = self._weights[words[0]]
        node = Node(words, turn, demands, weight, self.bound(turn, weight, weight, heaviest))
        self._nodes[words, turn, demands] = node
        if 2 < len(words) <= _SMALL:
            pick = itemgetter(*words[::-1])
            best = (-1, 0, 0)
            weights = pick(self._weights)
            for word in words:
                if self._is_rare[word] and self._weights[word] < heaviest:
                    continue
                guess = int(self.table.as_guess[word])
                tops = sum(dict(zip(pick(self.table.column(guess)), weights, strict=True)).values())
                if (bound := self.bound(turn, weight, tops, self._weights[word])) > best[0]:
                    best = bound, tops, guess
                    if bound == node.bound:
                        break
            node.bound = max(best[0], self.bound(turn, weight, weight, 0))
            if best[0] == node.bound and self._is_reached(node, best[1]):
                node.guess = best[2]
        return node

    def _key(self, parent: Node, guess: int, pattern: int, group: list[int]) -> Key:
        demands = parent.demands
        if self._hard:
            demands = self.space.tightened(demands, guess, pattern)
        return tuple(group), parent.turn + 1, demands

    def child(self, parent: Node, guess: int, pattern: int, group: list[int]) -> Node:
        return self.node(*self._key(parent, guess, pattern, group))

    def scan(self, node: Node) -> Scan:
        """Try every guess one move deep, which lowers the node's bound and may settle it."""
        if self.clock() > self.deadline:
            raise OutOfTime
        scan = self.space.scan(node.words, node.demands)
        node.scanned = True
        hits = scan.tops[scan.own]
        miss = scan.tops.argmax()
        node.most = int(scan.tops[miss])
        node.most_own = int(hits[hits.argmax()])
        heaviest = self._weights[node.words[0]]
        if heaviest > self._weights[node.words[-1]]:
            now, next_turn, later = self._reward[node.turn : node.turn + 3]
            weights = self._weight_array.take(node.words)
            is_barred = self.space.is_rare.take(node.words) & (weights < heaviest)
            scan.tops[scan.own[is_barred]] = 0
            hits = hits * np.int64(next_turn - later) + weights * (now - next_turn)
            hits[is_barred] = -1
            miss = scan.tops.argmax()
        hit = hits.argmax()
        best = scan.own[hit]
        own = self._weights[node.words[hit]]
        bound = self.bound(node.turn, node.weight, int(scan.tops[best]), own)
        if (as_miss := self.bound(node.turn, node.weight, int(scan.tops[miss]), 0)) > bound:
            bound = as_miss
            best = miss
        node.bound = min(node.bound, bound)
        if self._is_reached(node, int(scan.tops[best])):
            node.guess = int(scan.guesses[best])
        return scan

    def _ordered(
        self, node: Node, scan: Scan, places: Indices, bounds: NDArray[np.int64], merge: bool
    ) -> Iterator[Move]:
        """These guesses by a closer bound, then the most even split first.

        No guess has higher tops on a group than on the whole node, which limits how much of a
        large group can win within two turns.
        """
        words = np.array(node.words)
        size = len(node.words)
        guesses = scan.guesses[places]
        firsts = self.table.splits(words, guesses)
        weights = self._weight_array[words]
        cells = (firsts + np.arange(len(guesses))[:, None] * size).ravel()
        groups = np.bincount(cells, np.tile(weights, len(guesses)), len(cells))
        groups = groups.astype(np.int64).reshape(-1, size)  # each weight, at its first word
        soon, later, last = self._reward[node.turn + 1 : node.turn + 4]
        as_hit = np.maximum(groups - node.most_own, 0) * (later - last)
        as_miss = np.maximum(groups - node.most, 0) * (later - last)
        bounds = bounds - np.minimum(as_hit, as_miss + weights * (soon - later)).sum(axis=1)
        seen = set()
        for i in np.lexsort(((groups * groups).sum(axis=1), -bounds)).tolist():
            if merge:
                if (split := firsts[i].tobytes()) in seen:
                    continue
                seen.add(split)
            yield int(bounds[i]), int(guesses[i])

    def moves(self, node: Node, scan: Scan, floor: Floor, *, merge: bool) -> Iterator[Move]:
        """The guesses that might beat the floor, which the caller raises as it goes.

        With `merge`, a guess is left out that splits just as a better one nearby.
        """
        now, next_turn, later = self._reward[node.turn : node.turn + 3]
        bounds = scan.tops * np.int64(next_turn - later) + np.int64(node.weight * later)
        bounds[scan.tops == self._weights[node.words[0]]] = -1  # it splits nothing
        if len(scan.own):
            bounds[scan.own] += self._weight_array.take(node.words) * (now - next_turn)
        bounds[scan.tops == 0] = -1  # it may not be played yet
        waiting = (bounds > floor.value).nonzero()[0]
        waiting = waiting[(-bounds[waiting]).argsort(kind="stable")]
        for start in range(0, len(waiting), _SLICE):
            places = waiting[start : start + _SLICE]
            if not len(places := places[bounds[places] > floor.value]):
                return
            for move in self._ordered(node, scan, places, bounds[places], merge):
                if move[0] <= floor.value:
                    break
                yield move

    def best(self, node: Node, floor: int, scan: Scan | None = None) -> int:
        """The value of a node."""
        if node.guess is None and node.bound > floor:
            scan = scan or self.scan(node)
        if node.guess is not None or node.bound <= floor or not scan:
            return node.bound
        found = Floor(floor)
        chosen = None
        # In hard mode, equal splits may leave different guesses allowed.
        for _, guess in islice(self.moves(node, scan, found, merge=not self._hard), self.width):
            value = self.after(node, guess, found.value)
            if value > found.value:
                found.value = value
                chosen = guess
                if value == node.bound:
                    break
        node.guess = chosen
        node.bound = min(node.bound, found.value)
        return node.bound

    def _outlined(self, parts: list[Part], enough: int) -> dict[int, int]:
        """By pattern, how far large groups fall short by their outlines, until that is `enough`."""
        turn = self.space.position.turn
        next_turn, later, last = self._reward[turn + 1 : turn + 4]
        known_first = sorted(parts, key=lambda part: part[-1] not in self._outlines.known)
        shortfalls = {}
        for weight, heaviest, pattern, outline in known_first:
            if enough <= 0:
                break
            most, most_own = self._outlines.limit(outline)
            as_hit = max(0, weight - most_own) * (later - last)
            as_miss = max(0, weight - most) * (later - last) + heaviest * (next_turn - later)
            shortfalls[pattern] = min(as_hit, as_miss)
            enough -= shortfalls[pattern]
        return shortfalls

    def sifted(self, root: Node, moves: Iterator[Move], floor: Floor) -> Iterator[Move]:
        """The moves at the top of a large search, with their bounds lowered by outlines."""
        if not self.space.is_large:
            yield from moves
            return
        own_weights = dict(zip(self.table.as_guess.tolist(), self._weights, strict=True))
        while batch := list(islice(moves, _SLICE)):
            splits = self._outlines.split([guess for _, guess in batch])
            for (bound, guess), (tops, parts) in zip(batch, splits, strict=True):
                if self.clock() > self.deadline:
                    raise OutOfTime
                total = self.bound(root.turn, root.weight, tops, own_weights.get(guess, 0))
                if bound > floor.value:
                    shortfalls = self._outlined(parts, total - floor.value)
                    self._shortfalls[guess] = shortfalls
                    total -= sum(shortfalls.values())
                yield min(bound, total), guess

    def _ceilings(
        self, node: Node, guess: int, groups: dict[int, list[int]], shortfalls: dict[int, int]
    ) -> list[tuple[float, int, int]]:
        """The groups that may be lowered: each one's place in the order, pattern and ceiling.

        Adds to the `shortfalls` those of groups that are heavier than the node's own tops.
        """
        next_turn, later, last = self._reward[node.turn + 1 : node.turn + 4]
        weights = self._weights
        most = node.most
        large: list[tuple[float, int, int]] = []
        for pattern, group in groups.items():
            if len(group) <= 2 or not later:
                continue
            weight = len(group) if weights[0] == 1 else sum([weights[word] for word in group])
            # A group as heavy as the tops falls for the least work, and a known one for none.
            order = (weight / most) ** 2 if weight > most else most / weight
            if self._key(node, guess, pattern, group) in self._nodes:
                order = 0
            elif pattern in shortfalls:
                order *= _OUTLINED_LATER
            if weight > most and pattern not in shortfalls:
                shortfalls[pattern] = (weight - most) * (later - last)
            ceiling = weights[group[0]] * (next_turn - later) + weight * later
            large.append((order, pattern, ceiling - shortfalls.get(pattern, 0)))
        return large

    def after(self, node: Node, guess: int, floor: int) -> int:
        """The value of a guess at a node.

        Its groups start at their ceilings and are lowered in three passes, each dearer than the
        last, until the sum is exact or has fallen to the floor.
        """
        if self.clock() > self.deadline:
            raise OutOfTime
        groups = self.groups(node.words, guess)
        tops = sum([self._weights[group[0]] for group in groups.values()])
        own = self._weights[groups[self._win][0]] if self._win in groups else 0
        total = self.bound(node.turn, node.weight, tops, own)
        is_top = node.turn == self.space.position.turn
        shortfalls = self._shortfalls.pop(guess, {}) if is_top else {}
        large = self._ceilings(node, guess, groups, shortfalls)
        total -= sum(shortfalls.values())
        scans: dict[Node, Scan] = {}
        children = []
        for _, pattern, ceiling in sorted(large):
            if total <= floor:
                return total
            children.append(child := self.child(node, guess, pattern, groups[pattern]))
            if len(child.words) > _SMALL and not child.scanned:
                scans[child] = self.scan(child)
            child.bound = min(child.bound, ceiling)
            total += child.bound - ceiling
        for child in children:
            if total <= floor:
                return total
            if child.guess is None and not child.scanned:
                total -= child.bound
                scans[child] = self.scan(child)
                total += child.bound
        for child in children:
            if total <= floor:
                return total
            total -= child.bound
            total += self.best(child, floor - total, scans.get(child))
        return total

    def tree(self, node: Node, guess: int) -> Tree:
        """Every candidate's guesses, following the search's own moves after this one."""
        tree = {}
        words = self.table.candidates
        played = self.table.guesses[guess]
        for pattern, group in self.groups(node.words, guess).items():
            if pattern == self._win:
                rest: Tree = {played: ()}
            elif len(group) <= 2 or node.turn >= TURNS - 1:
                rest = likeliest_first([words[word] for word in group])
            else:
                self.best(child := self.child(node, guess, pattern, group), -1)
                assert child.guess is not None  # every value is above -1
                rest = self.tree(child, child.guess)
            tree.update({word: (played, *guesses) for word, guesses in rest.items()})
        return tree
