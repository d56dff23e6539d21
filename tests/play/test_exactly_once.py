"""Games are played while their stores break and mend, and while runs are killed at any step."""

import errno
import json
import os
import shutil
import tempfile
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from pyword.engine.fame import PLACES, Entry
from pyword.errors import PywordError
from pyword.play.deal import Daily, Drawn
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.fame.hall import Hall
from pyword.records.storage.places import Places
from pyword.records.storage.store import GameStore
from tests.support import SECRETS, write

pytestmark = pytest.mark.slow

ENTRY = Entry(96, "Ada")  # of every game, so that no entry tells whose it is
FIRST_DAY = date(2026, 3, 1)
# A folder that is read-only, a folder where no file may be replaced, and a read-only file.
FAULTS = [
    *((how, name) for how in ("folder", "sticky") for name in ("club", "dailies", "unrecorded")),
    ("file", "club/table.txt"),
    ("file", "history.jsonl"),
]
steps = st.none() | st.integers(0, 24)


class Killed(BaseException):
    pass


def ignore(_notice):
    pass


class Recording(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.places = Places(
            hall=write(self.folder / "club/table.txt", ""),
            history=write(self.folder / "history.jsonl", ""),
            folder=self.folder,
        )
        self.faults = set()
        self.games = 0  # that must count, beside the dailies
        self.days = set()
        self.outsiders = 0
        self.advised = 0
        self.waiting_files = set()

    def has_room(self):
        return self.games + len(self.days) + self.outsiders < PLACES

    def is_broken(self, name):
        return any(broken == name for _, broken in self.faults)

    @contextmanager
    def a_run(self, steps_left):
        """Each call that changes a file is a step. Once killed, a run can make no more."""

        def guarded(name):
            real = getattr(os, name)

            def call(*arguments, **options):
                nonlocal steps_left
                if steps_left is not None:
                    steps_left -= 1
                    if steps_left < 0:
                        raise Killed
                if name == "fsync":
                    return None
                path = Path(arguments[0])
                exists = name == "open" and path.exists()
                refusals = ["folder", "sticky"] if name == "replace" else ["folder"]
                if not exists and any((how, path.parent.name) in self.faults for how in refusals):
                    raise OSError(errno.EACCES, "Permission denied")
                result = real(*arguments, **options)
                if name == "replace" and path.parent.name == "unrecorded":
                    self.waiting_files.add(Path(arguments[1]).name)
                return result

            return call

        calls = {name: guarded(name) for name in ("open", "replace", "unlink", "fsync")}
        with patch.multiple(os, **calls), suppress(Killed):
            yield

    def win(self, source, steps_left, day=FIRST_DAY):
        """Play a game to its end, and return whether the run lived to see that."""
        if self.is_broken("unrecorded"):
            steps_left = None  # a game that can wait nowhere dies with its run
        with self.a_run(None):
            session = Session(self.places, ignore, today=lambda: day)
            session.store.deliver()
            match = session.start(Setup(words=SECRETS, source=source), "Ada")
            while not match.game.over and match.game.current is not match.game.stages[-1]:
                match.guess(match.game.current.rounds[0].secret)
        with self.a_run(steps_left):
            if not match.game.over:
                match.guess(match.game.current.rounds[0].secret)
            try:
                session.close()
            except PywordError as error:
                self.advised += str(error).count("pyword hof add")
            return True
        return False

    @precondition(has_room)
    @rule(steps_left=steps)
    def play(self, steps_left):
        known = set(self.waiting_files)
        has_lived = self.win(Drawn(), steps_left)
        if has_lived or self.waiting_files - known:
            self.games += 1

    @precondition(has_room)
    @rule(day=st.integers(0, 1), steps_left=steps)
    def play_a_daily(self, day, steps_left):
        self.days.add(day)
        self.win(Daily(), steps_left, FIRST_DAY + timedelta(day))

    @rule(steps_left=steps)
    def look_at_the_records(self, steps_left):
        with self.a_run(steps_left):
            GameStore(Places(folder=self.folder), ignore).deliver()

    @precondition(has_room)
    @rule()
    def somebody_else_enters_the_same(self):
        with suppress(PywordError):
            Hall(self.places.hall, ignore).add(ENTRY)
            self.outsiders += 1

    @rule()
    def edit_the_history(self):
        records = map(json.loads, self.places.history.read_text().splitlines())
        if not self.is_broken("history.jsonl"):
            lines = [json.dumps(record, sort_keys=True, separators=",:") for record in records]
            self.places.history.write_text("\r\n".join(reversed(lines)))

    @rule(fault=st.sampled_from(FAULTS))
    def break_or_mend(self, fault):
        names = {name for _, name in self.faults ^ {fault}}
        if {"unrecorded", "history.jsonl"} <= names:
            return  # a game's line would then have nowhere to be
        self.faults ^= {fault}
        how, name = fault
        if how == "file":
            (self.folder / name).chmod(0o444 if fault in self.faults else 0o644)

    def teardown(self):
        for fault in list(self.faults):
            self.break_or_mend(fault)
        for day in self.days:
            self.play_a_daily(day, None)
        self.look_at_the_records(None)
        hall = Hall(self.places.hall, ignore)
        for _ in range(self.advised):
            hall.add(ENTRY)
        table = hall.table()
        records = list(map(json.loads, self.places.history.read_text().splitlines()))
        left = [*self.folder.glob("unrecorded/*.json")]
        shutil.rmtree(self.folder)

        played = self.games + len(self.days)
        assert table == [ENTRY] * (played + self.outsiders)
        assert len({record["id"] for record in records}) == len(records) == played
        dailies = Counter(record["daily"] for record in records if record["daily"])
        assert list(dailies.values()) == [1] * len(self.days)
        assert left == []


TestRecording = Recording.TestCase
TestRecording.settings = settings(max_examples=60, stateful_step_count=14)
