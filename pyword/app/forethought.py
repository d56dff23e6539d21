"""Review a round while it is played, so that little is left to do when it ends."""

from collections.abc import Callable

from pyword.app.context import Context
from pyword.app.worker import Urgency
from pyword.solver.effort import Effort


class Forethought:
    def __init__(self, context: Context, is_open: Callable[[], bool]) -> None:
        self._context = context
        self._is_open = is_open
        self._latest: Callable[[Effort], object] | None = None

    def prepare(self, review: Callable[[Effort], object]) -> None:
        """Work this review out, unless a later call comes before that has begun."""
        self._latest = review

        def work(effort: Effort) -> None:
            if self._latest is review:
                review(effort)

        self._context.solve(work, self._is_open, urgency=Urgency.AHEAD)
