"""Run slow work beside the app, one job at a time, and stop a job that is no longer wanted."""

import threading
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from itertools import count
from queue import PriorityQueue
from time import monotonic
from typing import Any, NamedTuple

from pyword.errors import PywordError, ignore

Clock = Callable[[], float]


class Urgency(IntEnum):
    """A job stops for one that is more urgent, and starts again after it."""

    AWAITED = 0  # The player is looking at the place of its result.
    AHEAD = 1  # The player may soon ask for it.
    BACKGROUND = 2


class _Unwanted(Exception):
    pass


class _GivesWay(Exception):
    pass


def _problem_of(error: Exception) -> str:
    if isinstance(error, PywordError):
        return error.problem
    if isinstance(error, MemoryError):
        return "out of memory"
    return f"that failed, by a fault in PyWord: {error!r}"


class Job(NamedTuple):
    work: Callable[[Clock], Any]  # Its clock raises an exception to stop it.
    is_wanted: Callable[[], bool]
    show: Callable[[Any], object] = ignore
    fail: Callable[[str], object] = ignore
    urgency: Urgency = Urgency.AWAITED

    def end(self, tell: Callable[[Any], object], result: object) -> None:
        if self.is_wanted():
            tell(result)


class Worker:
    """Runs jobs in a thread that, unlike a Textual worker's, never holds up the exit.

    `hand_over` must have a function called in the app's own thread.
    """

    def __init__(self, hand_over: Callable[[Callable[[], None]], object]) -> None:
        self.hand_over = hand_over
        self._jobs: PriorityQueue[tuple[Urgency, int, Job]] = PriorityQueue()
        self._numbers = count()
        self._is_closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)

    def _clock_of(self, job: Job) -> float:
        if self._is_closed or not job.is_wanted():
            raise _Unwanted
        if any(urgency < job.urgency for urgency, _, _ in self._jobs.queue[:1]):
            raise _GivesWay
        return monotonic()

    def _run(self) -> None:
        while not self._is_closed:
            entry = self._jobs.get()
            job = entry[-1]
            clock = partial(self._clock_of, job)
            try:
                clock()
                self.hand_over(partial(job.end, job.show, job.work(clock)))
            except _GivesWay:
                self._jobs.put(entry)
            except _Unwanted:
                pass
            except Exception as error:  # Whatever goes wrong in one job, the later ones still run.
                self.hand_over(partial(job.end, job.fail, _problem_of(error)))

    def start(self, job: Job) -> None:
        self._jobs.put((job.urgency, next(self._numbers), job))
        if not self._thread.ident:
            self._thread.start()

    def close(self) -> None:
        """Stop the job that is running, and start no other."""
        self._is_closed = True
