"""Run slow work beside the app, one job at a time, and stop a job that is no longer wanted."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from time import monotonic
from typing import Any, NamedTuple

from pyword.errors import PywordError

Clock = Callable[[], float]


class _Unwanted(Exception):
    pass


class _GivesWay(Exception):
    pass


def _problem_of(error: Exception) -> str:
    if isinstance(error, PywordError):
        return str(error)
    if isinstance(error, MemoryError):
        return "Out of memory."
    return f"That failed, by a fault in PyWord: {error!r}"


class Job(NamedTuple):
    work: Callable[[Clock], Any]  # Its clock raises an exception to stop it.
    is_wanted: Callable[[], bool]
    show: Callable[[Any], object]
    fail: Callable[[str], object]
    is_urgent: bool = False  # Other jobs stop for it, and start again after it.

    def end(self, tell: Callable[[Any], object], result: object) -> None:
        if self.is_wanted():
            tell(result)


class Worker:
    """Runs jobs in a thread that, unlike a Textual worker's, never holds up the exit.

    `hand_over` must have a function called in the app's own thread.
    """

    def __init__(self, hand_over: Callable[[Callable[[], None]], object]) -> None:
        self._hand_over = hand_over
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._urgent: list[Job] = []  # Those of the queue that are urgent.
        self._thread = threading.Thread(target=self._run, daemon=True)

    def _clock_of(self, job: Job) -> float:
        if not job.is_wanted():
            raise _Unwanted
        if self._urgent and not job.is_urgent:
            raise _GivesWay
        return monotonic()

    def _do(self, job: Job) -> None:
        clock = partial(self._clock_of, job)
        try:
            clock()
            self._hand_over(partial(job.end, job.show, job.work(clock)))
        except _GivesWay:
            self._jobs.put(job)
        except _Unwanted:
            pass
        except Exception as error:  # Whatever goes wrong in one job, the later ones must still run.
            self._hand_over(partial(job.end, job.fail, _problem_of(error)))

    def _run(self) -> None:
        while job := self._jobs.get():
            if job.is_urgent:
                self._urgent.remove(job)
            self._do(job)

    def start(self, job: Job) -> None:
        if job.is_urgent:
            self._urgent.append(job)
        self._jobs.put(job)
        if not self._thread.ident:
            self._thread.start()
