"""Answers about a position: from the book, else the cache, else a search."""

import math
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING

from pyword.engine import Word
from pyword.solver import book
from pyword.solver.cache import Slot
from pyword.solver.position import Advice, OnProgress, Plan, Position

if TYPE_CHECKING:
    from pyword.solver.ranking import Ranking

DEFAULT_SECONDS = 1.0


class Adviser:
    """For a position that is not over and has candidates. `math.inf` seconds is a proof."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def _ranking(self) -> "Ranking":
        from pyword.solver.ranking import Ranking

        return Ranking(self.position)

    def advice(
        self,
        count: int = 1,
        seconds: float = DEFAULT_SECONDS,
        on_progress: OnProgress | None = None,
    ) -> Advice:
        """Up to `count` suggestions, best first."""
        first = book.reply(self.position)
        if first and count == 1:
            return Advice([first], proven=True, settled=True)
        slot = Slot(self.position, f"best {count}")
        if plans := slot.load():
            return Advice(plans, proven=True, settled=True)
        shortlist = book.openers(self.position)
        if count <= len(shortlist) and seconds < math.inf:
            return Advice(shortlist[:count], proven=False, settled=False)
        ranking, start = self._ranking, monotonic()
        advice = ranking.advice(count, seconds, first, shortlist, on_progress)
        if advice.settled:
            slot.save(advice.plans, monotonic() - start)
        return advice

    def rating(
        self,
        guess: Word,
        seconds: float = DEFAULT_SECONDS,
        on_progress: OnProgress | None = None,
    ) -> tuple[Plan, bool]:
        """The best strategy found after this guess, and whether it is proven best."""
        slot = Slot(self.position, f"after {guess}")
        for plan in book.openers(self.position) + slot.load():
            if plan.guess == guess:
                return plan, True
        ranking, start = self._ranking, monotonic()
        plan, exact = ranking.rating(guess, seconds, on_progress)
        if exact:
            slot.save([plan], monotonic() - start)
        return plan, exact
