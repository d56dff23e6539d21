"""Spread long work over several cores. A helper is a fork, so it shares the parent's tables."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from multiprocessing.connection import Connection, Pipe, wait
from time import monotonic
from typing import Any, NoReturn, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_HELPERS = 8  # More would only share the memory's speed, and each keeps its own search.
_BATCH_SECONDS = 0.02  # A batch that is quicker than this is followed by a larger one.
_MAX_BATCH = 64
_GLANCE_SECONDS = 0.2
# Windows cannot fork. On macOS a fork may crash, as the system's libraries start threads.
_WITHOUT_SAFE_FORK = ("win32", "darwin")


@dataclass
class _ChildProcess:
    pipe: Connection
    batch: list[Any] = field(default_factory=list)  # The helper is working on these tasks.
    batch_size: int = 1


def _serve(work: Callable[[Any], object], pipe: Connection, parent: int) -> NoReturn:
    """Run in a helper process: do each batch of tasks from the pipe, until the parent ends."""

    def leave_if_orphaned(_number: int, _frame: object) -> None:
        if os.getppid() != parent:
            os._exit(0)

    try:
        signal.signal(signal.SIGALRM, leave_if_orphaned)
        signal.setitimer(signal.ITIMER_REAL, _GLANCE_SECONDS, _GLANCE_SECONDS)
        while True:
            batch = pipe.recv()
            start = monotonic()
            try:
                pipe.send((list(map(work, batch)), monotonic() - start))
            except Exception as error:
                pipe.send((error, 0))
    finally:
        os._exit(1)


def _end(pid: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


def _forked(stack: ExitStack, work: Callable[[Any], object], count: int) -> list[_ChildProcess]:
    """Start up to `count` helpers. They ignore Ctrl-C, and are killed when the stack closes."""
    helpers = []
    parent = os.getpid()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        with suppress(OSError):  # The system may limit processes or files.
            for _ in range(count):
                ours, theirs = map(stack.enter_context, Pipe())
                pid = os.fork()
                if pid == 0:
                    _serve(work, theirs, parent)
                stack.callback(_end, pid)
                theirs.close()
                helpers.append(_ChildProcess(ours))
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return helpers


def _shared_out(
    helpers: list[_ChildProcess], tasks: Iterator[Any], on_wait: Callable[[], object]
) -> Generator[Any, None, list[Any]]:
    """Yield the helpers' results while any lives, and return the tasks of those that died."""
    dropped: list[Any] = []
    while True:
        for helper in helpers:
            if not helper.batch:
                helper.batch = list(islice(tasks, helper.batch_size))
                if helper.batch:
                    with suppress(OSError):  # It has died, which its reply will show.
                        helper.pipe.send(helper.batch)
        busy = [helper for helper in helpers if helper.batch]
        if not busy:
            return dropped
        ready = wait([helper.pipe for helper in busy], _GLANCE_SECONDS)
        on_wait()
        for helper in (helper for helper in busy if helper.pipe in ready):
            try:
                results, seconds = helper.pipe.recv()
            except (EOFError, OSError):
                dropped += helper.batch
                helpers.remove(helper)
                continue
            if isinstance(results, Exception):
                raise results
            is_quick = seconds < _BATCH_SECONDS
            helper.batch_size = min(_MAX_BATCH, 2 * helper.batch_size) if is_quick else 1
            helper.batch = []
            yield from results


def spread(
    work: Callable[[Task], Result],
    tasks: Iterator[Task],
    cores: int,
    alone: float,
    on_wait: Callable[[], object] = monotonic,
) -> Generator[Result, None, None]:
    """Yield the result of each task, in any order. Helpers join after `alone` seconds.

    A task is drawn only when it can start, so it may depend on the results before it. What no
    helper does, this process does. Close the iterator to stop the helpers.
    """
    start = monotonic()
    if cores > 1 and sys.platform not in _WITHOUT_SAFE_FORK:
        while monotonic() - start < alone:
            if not (batch := list(islice(tasks, 1))):
                return
            yield work(batch[0])
        with ExitStack() as stack:
            helpers = _forked(stack, work, min(cores, MAX_HELPERS))
            dropped = yield from _shared_out(helpers, tasks, on_wait)
        tasks = chain(dropped, tasks)
    yield from map(work, tasks)
