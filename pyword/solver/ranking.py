"""The top of the tree: a good answer at once, improved until it is proven or time is up."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain, islice

import numpy as np

from pyword.engine import Word
from pyword.solver.effort import Effort
from pyword.solver.parallel import MAX_HELPERS, spread
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position
from pyword.solver.search import Floor, Move, OutOfTime, Search
from pyword.solver.space import Space

# Narrow searches give the exact one a floor: each is its width, and the guesses that it tries.
_WARM_UPS = ((1, 8), (3, 16))
_RESCUE_BREADTH = 500  # a guess that loses no word is often far down the order
_FIRST_TRY = 0.1  # seconds; most positions are proven in these, with no need of a warm-up
_TRY_UP_TO = 100  # candidates
_ALONE = 0.1  # seconds of a search before other cores join it
_MAX_NODES = 200_000  # that the searches on all cores remember together

Moves = Callable[[Floor], Iterator[Move]]
Preference = tuple[bool, bool, int, Word]


class _ReportingClock:
    """A search looks at the clock all the time, so that is when its progress is reported."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._process = os.getpid()  # a helper reports nothing
        self._done = 0
        self._total: int | None = None

    def advance(self, done: int, total: int) -> None:
        self._done = max(done, self._done)
        self._total = total

    def __call__(self) -> float:
        if self._effort.on_progress and os.getpid() == self._process:
            self._effort.on_progress(self._done, self._total)
        return self._effort.clock()


class Ranking:
    """The searches of one position, among these guesses."""

    def __init__(self, position: Position, guesses: list[Word], effort: Effort) -> None:
        self.position = position
        self._effort = effort
        self._objective = position.objective
        self._clock = _ReportingClock(effort)
        self._clock()  # the table may take a while
        self._space = Space(position, guesses, effort.seconds)
        self._searches: dict[int | None, Search] = {}
        self._plans: dict[Word, Plan] = {}
        search = self._search(None)
        words = tuple(range(len(position.candidates)))
        self._root = search.node(words, position.turn, self._space.demands)
        self._scan = search.scan(self._root)
        self._answers = set(position.lists.answers)
        self._candidates = set(position.candidates)

    def _search(self, width: int | None, deadline: float = math.inf) -> Search:
        if width not in self._searches:
            nodes = _MAX_NODES // min(self._effort.cores, MAX_HELPERS)
            self._searches[width] = Search(self._space, self._clock, width, nodes)
        self._searches[width].deadline = deadline
        return self._searches[width]

    def _strong_moves(self, floor: Floor) -> Iterator[Move]:
        return self._searches[None].moves(self._root, self._scan, floor, merge=False)

    def _weak_moves(self, count: int, floor: Floor) -> Iterator[Move]:
        """Such a guess takes the first place only where it is preferred to an equal one."""
        guesses = self._space.table.guesses
        weak = list(range(self._space.strong, len(guesses)))
        if count == 1:
            to_beat = self._preference(self._leaders(1)[0].guess)
            weak = [guess for guess in weak if self._preference(guesses[guess]) < to_beat]
        if not weak:
            return iter(())
        scan = self._space.scan_weak(self._root.words, np.array(weak))
        return self._searches[None].moves(self._root, scan, floor, merge=False)

    def _sifted(self, moves: Moves, floor: Floor) -> Iterator[Move]:
        return self._searches[None].sifted(self._root, moves(floor), floor)

    def promising(self, count: int) -> list[Word]:
        """The guesses with the highest bounds."""
        return [
            self._space.table.guesses[guess]
            for _, guess in islice(self._strong_moves(Floor()), count)
        ]

    def _preference(self, guess: Word) -> Preference:
        """Among equals: a word that can win now, then a familiar one, then the alphabet."""
        weight = self._objective.weight(guess)
        return guess not in self._candidates, guess not in self._answers, -weight, guess

    def _leaders(self, count: int) -> list[Plan]:
        def order(plan: Plan) -> tuple[int, Preference]:
            return -plan.value(self._objective), self._preference(plan.guess)

        return sorted(self._plans.values(), key=order)[:count]

    def _improve(
        self, search: Search, count: int, moves: Moves, breadth: int | None = None
    ) -> None:
        """Let guesses compete for the first `count` places, starting with their holders."""
        table = self._space.table
        leaders = self._leaders(count)
        holders = [(math.inf, table.index[plan.guess]) for plan in leaders]
        floor = Floor()

        def raise_the_floor() -> None:
            if len(leaders) == count:  # a guess that only equals the last may be preferred to it
                floor.value = leaders[-1].value(self._objective) - 1

        def floor_for(word: Word) -> int:
            value = floor.value
            if len(leaders) == count and self._preference(word) > self._preference(
                leaders[-1].guess
            ):
                value += 1
            if word in self._plans:
                value = max(value, self._plans[word].value(self._objective) - 1)
            return value

        def contests(bounded: Iterator[tuple[float, int]]) -> Iterator[tuple[int, int]]:
            for done, (bound, guess) in enumerate(bounded):
                if not breadth:  # the best go first: a hundredth of them takes a tenth of the time
                    self._clock.advance(math.isqrt(done * len(table.guesses)), len(table.guesses))
                to_beat = floor_for(table.guesses[guess])
                if bound > to_beat:
                    yield guess, to_beat

        def contest(task: tuple[int, int]) -> Plan | None:
            guess, to_beat = task
            if search.after(self._root, guess, to_beat) <= to_beat:
                return None
            return Plan.of(self.position, table.guesses[guess], search.tree(self._root, guess))

        raise_the_floor()
        tasks = contests(chain(holders, islice(moves(floor), breadth)))
        cores = 1 if breadth else self._effort.cores
        with closing(spread(contest, tasks, cores, _ALONE, self._clock)) as results:
            for plan in filter(None, results):
                self._plans[plan.guess] = plan
                leaders = self._leaders(count)
                raise_the_floor()

    def _try(self, width: int, breadth: int, deadline: float, count: int = 1) -> None:
        """A narrow search of the most promising guesses."""
        self._improve(self._search(width, deadline), count, self._strong_moves, breadth)

    def _settle(self, count: int, deadline: float) -> None:
        """The exact search of every guess."""
        search = self._search(None, deadline)
        self._improve(search, count, partial(self._sifted, self._strong_moves))
        if self._space.strong < len(self._space.table.guesses):
            weak_moves = partial(self._weak_moves, count)
            self._improve(search, count, partial(self._sifted, weak_moves))

    def _prove_the_best(self, deadline: float) -> None:
        """Raises `OutOfTime`."""
        if len(self._root.words) <= _TRY_UP_TO:
            with suppress(OutOfTime):
                first_try = min(deadline, self._effort.clock() + _FIRST_TRY)
                return self._settle(1, first_try)
        for width, breadth in _WARM_UPS:
            self._try(width, breadth, deadline)
        if self._leaders(1)[0].losses:
            self._try(1, _RESCUE_BREADTH, deadline)
        return self._settle(1, deadline)

    def advice(self, count: int, known: Advice | None = None) -> Advice:
        """The best guesses found in the time, and one in any case. `known` gives them a start."""
        deadline = self._effort.clock() + self._effort.seconds
        proof = known.proof if known else Proof.NONE
        if known:
            self._plans.update((plan.guess, plan) for plan in known.plans)
        else:
            self._try(1, 1, math.inf)
        with suppress(OutOfTime):
            if count > len(self._plans):
                self._try(1, count, deadline, count)
            if proof is Proof.NONE:
                self._prove_the_best(deadline)
                proof = Proof.FIRST
            if count > 1:
                self._settle(count, deadline)
            proof = Proof.ALL
        return Advice(self._leaders(count), proof)

    def unbeaten(self, plan: Plan) -> Plan | None:
        """The best play after a plan's guess, if it is proven in time that no guess does better."""
        search = self._search(None, self._effort.clock() + self._effort.seconds)
        guess = self._space.table.index[plan.guess]
        with suppress(OutOfTime):
            floor = Floor(search.after(self._root, guess, plan.value(self._objective) - 1))
            moves = self._sifted(self._strong_moves, floor)
            rivals = (rival for bound, rival in moves if bound > floor.value)
            if all(search.after(self._root, rival, floor.value) <= floor.value for rival in rivals):
                return Plan.of(self.position, plan.guess, search.tree(self._root, guess))
        return None
