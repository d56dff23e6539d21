"""Long work on several cores. A helper is a fork, so it shares the tables and needs no start."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from itertools import islice
from multiprocessing.connection import Connection, wait
from time import monotonic, sleep
from typing import Any, TypeVar

from pyword.errors import PywordError

Task = TypeVar("Task")
Result = TypeVar("Result")

_BATCH_SECONDS = 0.02
_MAX_BATCH = 64


def _watch(parent: int) -> None:
    while os.getppid() == parent:
        sleep(0.2)
    os._exit(0)


def _serve(work: Callable[[Any], object], pipe: Connection, parent: int) -> None:
    threading.Thread(target=_watch, args=[parent], daemon=True).start()  # it may be killed
    while True:
        batch = pipe.recv()
        start = monotonic()
        try:
            pipe.send((list(map(work, batch)), monotonic() - start))
        except Exception as error:
            pipe.send((error, 0))


def _helpers(stack: ExitStack, work: Callable[[Any], object], cores: int) -> list[Connection]:
    """Pipes to new helpers. They get no signal: the stack kills them, however it is left."""
    context = multiprocessing.get_context("fork")
    pipes = []
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        for _ in range(cores):
            ours, theirs = map(stack.enter_context, context.Pipe())
            helper = context.Process(target=_serve, args=(work, theirs, os.getpid()))
            helper.start()
            stack.callback(helper.join)
            stack.callback(helper.kill)
            theirs.close()
            pipes.append(ours)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return pipes


def spread(
    work: Callable[[Task], Result], tasks: Iterator[Task], cores: int, alone: float
) -> Generator[Result, None, None]:
    """The result of each task, in any order. Helpers join after `alone` seconds.

    A task is drawn only when it can start, so it may depend on the results before it. Close the
    iterator to stop the helpers.
    """
    start = monotonic()
    while cores < 2 or sys.platform == "win32" or monotonic() - start < alone:
        if not (batch := list(islice(tasks, 1))):
            return
        yield work(batch[0])
    with ExitStack() as stack:
        sizes = dict.fromkeys(_helpers(stack, work, cores), 1)
        busy = set[Connection]()
        while True:
            for pipe in sizes.keys() - busy:
                if batch := list(islice(tasks, sizes[pipe])):
                    pipe.send(batch)
                    busy.add(pipe)
            if not busy:
                return
            for pipe in busy.intersection(wait(busy)):
                try:
                    results, seconds = pipe.recv()
                except EOFError:
                    raise PywordError("a helper process was killed; is memory short?") from None
                if isinstance(results, Exception):
                    raise results
                busy.remove(pipe)
                sizes[pipe] = min(_MAX_BATCH, 2 * sizes[pipe]) if seconds < _BATCH_SECONDS else 1
                yield from results
