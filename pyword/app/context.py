"""Hold what every screen shares: the session, the preferences, and what is printed on exit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pyword.app.worker import Clock, Job, Worker
from pyword.errors import Notify
from pyword.play.session import Session
from pyword.records.game_record import GameRecord
from pyword.solver.effort import Effort
from pyword.wording.display import Display


@dataclass
class Context:
    session: Session
    notify: Notify
    display: Display
    worker: Worker
    clock: Clock
    shared: dict[str | None, GameRecord] = field(default_factory=dict)  # Printed on exit, by id.

    def in_background(self, work: Callable[[Effort], None]) -> None:
        """Run the solver for something that nobody waits for, and that a later run can make up."""
        self.solve(work, lambda: True, lambda _result: None, lambda _problem: None)

    def solve(
        self,
        work: Callable[[Effort], Any],
        is_wanted: Callable[[], bool],
        show: Callable[[Any], object],
        fail: Callable[[str], object],
        *,
        is_urgent: bool = False,
    ) -> None:
        """Run the solver beside the app, and show its result if that is still wanted."""

        def timed(clock: Clock) -> Any:
            return work(Effort(cache=self.session.store.places.cache, clock=clock))

        self.worker.start(Job(timed, is_wanted, show, fail, is_urgent))
