"""Hold what every screen shares: the session, the workers, and what is printed on exit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pyword.app.widgets.palette import PALETTES, Palette
from pyword.app.worker import Clock, Job, Urgency, Worker
from pyword.errors import Notify, ignore
from pyword.play.session import Session
from pyword.solver.effort import Effort
from pyword.wording.display import Display


@dataclass
class Context:
    session: Session
    notify: Notify
    display: Display
    solver: Worker
    reader: Worker  # Reads the records, so that no screen waits for them or for a search.
    clock: Clock
    shared: dict[str | None, str] = field(default_factory=dict)  # Printed on exit. By game.

    @property
    def palette(self) -> Palette:
        return PALETTES[self.session.preferences.theme, self.display.high_contrast]

    def solve(
        self,
        work: Callable[[Effort], Any],
        is_wanted: Callable[[], bool],
        show: Callable[[Any], object] = ignore,
        fail: Callable[[str], object] = ignore,
        urgency: Urgency = Urgency.AWAITED,
    ) -> None:
        """Run the solver beside the app, and show its result if that is still wanted."""

        def timed(clock: Clock) -> Any:
            return work(Effort(cache=self.session.store.places.cache, clock=clock))

        self.solver.start(Job(timed, is_wanted, show, fail, urgency))
