"""The work and the notices that go on beside the app."""

import functools
import threading
from queue import SimpleQueue

from pyword.app.inbox import Inbox
from pyword.app.worker import Job, Urgency, Worker
from pyword.errors import Level, Notice


def test_a_notices_detail_is_printed_once_the_app_has_closed():
    printed, shown, notice = [], [], Notice(Level.WARNING, "short", "long")
    inbox = Inbox(printed.append)
    with inbox.showing(shown.append):
        inbox(notice)
        assert (shown, printed) == ([notice], [])
    inbox(notice)
    assert printed == [notice, notice]


def test_one_search_runs_at_a_time_and_a_stale_one_stops():
    endings, started, wanted = SimpleQueue(), threading.Event(), {"slow", "skipped", "last"}
    worker, ran, shown = Worker(endings.put), [], []

    def work(name, clock):
        ran.append(name)
        started.set()
        while name == "slow":
            clock()
        return name

    for name in ("slow", "skipped", "last"):
        worker.start(
            Job(functools.partial(work, name), lambda n=name: n in wanted, shown.append, print)
        )
    assert started.wait(60)
    assert ran == ["slow"]
    wanted.intersection_update({"last"})
    endings.get(timeout=60)()
    assert (ran, shown) == (["slow", "last"], ["last"])


def test_a_job_that_fails_says_so_and_the_next_one_runs():
    endings, said = SimpleQueue(), []
    worker = Worker(endings.put)
    for work in (lambda _clock: 1 / 0, lambda _clock: "done"):
        worker.start(Job(work, lambda: True, said.append, said.append))
        endings.get(timeout=60)()
    assert ("ZeroDivisionError" in said[0], said[1]) == (True, "done")


def test_a_job_that_gave_way_to_an_urgent_one_is_taken_up_again():
    endings, started, shown = SimpleQueue(), threading.Event(), []
    worker = Worker(endings.put)

    def review(clock):
        is_first_try = not started.is_set()
        started.set()
        while is_first_try:
            clock()
        return "review"

    worker.start(Job(review, lambda: True, shown.append, print, Urgency.AHEAD))
    assert started.wait(60)
    worker.start(Job(lambda _clock: "hint", lambda: True, shown.append, print))
    for _ in range(2):
        endings.get(timeout=10)()
    assert shown == ["hint", "review"]
