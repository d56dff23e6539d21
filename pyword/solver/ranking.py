"""The top of the tree: a good answer at once, improved until it is proven or time is up."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from time import monotonic

import numpy as np

from pyword.engine import TURNS, Word
from pyword.solver.patterns import PatternTable, splits
from pyword.solver.position import Advice, OnProgress, Plan, Position
from pyword.solver.search import Move, Node, OutOfTime, Search

# Narrow searches give the exact one a floor: each is its width, and the guesses that it tries.
_WARM_UPS = ((1, 8), (3, 16))
_NARROW = _WARM_UPS[-1]
_RESCUE_BREADTH = 500  # a guess that loses no word is often far down the order
_FIRST_TRY = 0.25  # seconds; most positions are proven in these, with no need of a warm-up
_TRY_UP_TO = 600  # candidates
_TRAP_SIZE = 40  # in hard mode a larger group is a trap for a search that starts with no floor
_ALWAYS_FOUND = 5  # so many suggestions get a strategy whatever the time limit
_ORDERED_TIER = 2000  # a larger tier is not worth ordering by how evenly it splits


class Ranking:
    """The searches of one position, which share its table."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._table = PatternTable(position.candidates, position.dictionary, position.marking)
        self._words = tuple(range(len(position.candidates)))
        self._root = Node(self._words, position.turn, position.demands, 0)
        self._searches: dict[int | None, Search] = {}
        self._plans: dict[Word, Plan] = {}
        self._tiers: list[list[Move]] = []
        self._more_tiers = self._root_tiers()
        # Among equals: a word that can win now, then a familiar one, then the alphabet.
        self._preference = np.arange(len(position.dictionary)) + 2 * len(position.dictionary)
        for words in (position.secrets, position.candidates):
            self._preference[[self._table.index[w] for w in words]] -= len(position.dictionary)

    def _search(self, width: int | None, deadline: float = math.inf) -> Search:
        if width not in self._searches:
            self._searches[width] = Search(
                self._table, self.position.goal, self.position.hard, width
            )
        self._searches[width].deadline = deadline
        return self._searches[width]

    def _root_tiers(self) -> Iterator[list[Move]]:
        search = Search(self._table, self.position.goal, self.position.hard)
        for bound, groups, tier in search.tiers(self._root, search.scan(self._root)):
            order = self._preference[tier].argsort()
            if len(self._words) - groups > 1 and 1 < len(tier) <= _ORDERED_TIER:
                lumpiness = splits(self._table.rows[:, tier])[0].sum(axis=1)
                order = np.lexsort((self._preference[tier], lumpiness))
            yield [(bound, self._table.guesses[guess]) for guess in tier[order].tolist()]

    def _moves(self) -> Iterator[Move]:
        """Every allowed guess of any use, highest bound first."""
        yield from chain.from_iterable(list(self._tiers))
        for tier in self._more_tiers:
            self._tiers.append(tier)
            yield from tier

    def promising(self, count: int) -> list[Word]:
        """The guesses with the highest bounds."""
        return [guess for _, guess in islice(self._moves(), count)]

    def _rank(self, guess: Word) -> int:
        return int(self._preference[self._table.index[guess]])

    def _leaders(self, count: int) -> list[Plan]:
        goal = self.position.goal
        plans = self._plans.values()
        return sorted(plans, key=lambda plan: (-plan.value(goal), self._rank(plan.guess)))[:count]

    def _improve(
        self,
        search: Search,
        count: int,
        breadth: int | None = None,
        on_progress: OnProgress | None = None,
    ) -> None:
        """Let guesses compete for the first `count` places, starting with their holders."""
        goal, leaders = self.position.goal, self._leaders(count)
        holders = [(math.inf, plan.guess) for plan in leaders]
        for number, (bound, guess) in enumerate(chain(holders, islice(self._moves(), breadth))):
            floor = -1
            if len(leaders) == count:
                last = leaders[-1]
                floor = last.value(goal) - (self._rank(guess) <= self._rank(last.guess))
                if bound < last.value(goal):
                    return
            if guess in self._plans:
                floor = max(floor, self._plans[guess].value(goal) - 1)
            if on_progress:
                on_progress(number, len(self._table.guesses))
            if bound > floor and search.after(self._root, guess, floor) > floor:
                self._plans[guess] = search.plan(self._root, guess)
                leaders = self._leaders(count)

    def advice(
        self,
        count: int,
        seconds: float,
        first: Plan | None = None,
        known: Sequence[Plan] = (),
        on_progress: OnProgress | None = None,
    ) -> Advice:
        """The best guesses found in the time. `first` is the best one, if already proven.

        `known` plans give the search a start.
        """
        deadline = monotonic() + seconds
        proven, settled = first is not None, False
        self._plans.update((plan.guess, plan) for plan in (*known, first) if plan)
        self._improve(self._search(1), count, min(count, _ALWAYS_FOUND))
        with suppress(OutOfTime):
            self._improve(self._search(1, deadline), count, count)
            if not proven and len(self._words) <= _TRY_UP_TO:
                with suppress(OutOfTime):
                    self._improve(self._search(None, min(deadline, monotonic() + _FIRST_TRY)), 1)
                    proven = True
            if not proven:
                for width, breadth in _WARM_UPS:
                    self._improve(self._search(width, deadline), 1, breadth)
                if self._leaders(1)[0].losses:
                    self._improve(self._search(1, deadline), 1, _RESCUE_BREADTH)
                self._improve(self._search(None, deadline), 1, on_progress=on_progress)
                proven = True
            if count > 1:
                self._improve(self._search(None, deadline), count, on_progress=on_progress)
            settled = True
        return Advice(self._leaders(count), proven, settled)

    def rating(
        self, guess: Word, seconds: float, on_progress: OnProgress | None = None
    ) -> tuple[Plan, bool]:
        """The best strategy found after any word at all, and whether it is proven best."""
        if seconds == math.inf:
            return self._proven_plan(guess, math.inf, on_progress), True
        deadline = monotonic() + seconds
        plan = self._search(1).plan(self._root, guess)
        with suppress(OutOfTime):
            wider = self._search(_NARROW[0], deadline).plan(self._root, guess)
            plan = max(plan, wider, key=lambda found: found.value(self.position.goal))
            return self._proven_plan(guess, deadline, on_progress), True
        return plan, False

    def _proven_plan(self, guess: Word, deadline: float, on_progress: OnProgress | None) -> Plan:
        search, done = self._search(None, deadline), 0
        for pattern, group in search.groups(self._words, guess).items():
            if on_progress:
                on_progress(done, len(self._words))
            if len(group) > 2 and self.position.turn < TURNS:
                floor = -1
                if self.position.hard and len(group) > _TRAP_SIZE:
                    narrow = self._search(_NARROW[0], deadline)
                    node = narrow.child(self._root, guess, pattern, group)
                    floor += narrow.best(node, -1, breadth=_NARROW[1])
                search.best(search.child(self._root, guess, pattern, group), floor)
            done += len(group)
        return search.plan(self._root, guess)
