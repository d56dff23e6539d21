import gc
import io
import json
import os
import random
import signal
import sys
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings
from hypothesis.configuration import set_hypothesis_home_dir

from pyword import cli
from tests.support import SECRETS, Result

set_hypothesis_home_dir(os.path.join(tempfile.gettempdir(), "pyword-hypothesis"))
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # The command does this too, to spend less time on collecting.


def pytest_configure():
    """Children inherit an ignored signal, as under nohup, but not one that has a handler."""
    for number in (signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_addoption(parser):
    parser.addoption("--only", help="Run the tests of this JSON list, in its order.")
    parser.addoption("--update-snapshots", action="store_true", help="Save how each screen looks.")
    parser.addoption("--monkey-seed", default="0", help="Send the app other random input.")
    parser.addoption("--save-durations", help="Write each test's seconds to this JSON file.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        function = getattr(item, "function", None)
        names = function.__code__.co_names if function else ()
        if is_hypothesis_test(function) or {"process", "terminal", "Fork"}.intersection(names):
            item.add_marker("slow")
    if path := config.getoption("only"):
        by_name = {item.nodeid: item for item in items}
        items[:] = [by_name[name] for name in json.loads(Path(path).read_text())]


def pytest_terminal_summary(terminalreporter, config):
    if path := config.getoption("save_durations"):
        passed = terminalreporter.stats.get("passed", [])
        Path(path).write_text(json.dumps({report.nodeid: report.duration for report in passed}))


@pytest.fixture(autouse=True)
def _own_world(tmp_path, monkeypatch):
    """An empty current folder and an empty home, for this process and for its children."""
    for name in list(os.environ):
        if name.startswith(("PYWORD_", "XDG_", "TEXTUAL")) or name in (
            "NO_COLOR",
            "FORCE_COLOR",
            "COLORTERM",
            "WT_SESSION",
        ):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.fixture
def pyword(capsys, monkeypatch):
    """Run a command line in this process."""

    def run(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        stream = io.TextIOWrapper(io.BytesIO(data), "utf-8", "surrogateescape")
        monkeypatch.setattr(sys, "stdin", stream)
        code = cli.run([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture
def known_words(monkeypatch):
    """Chance draws growl, perky and trace, so that a game is not practice."""
    monkeypatch.setattr(random, "sample", lambda _words, _count: list(SECRETS))


@pytest.fixture
def calendar(monkeypatch):
    """A list to fill with the dates that `play` is told, the last of them for ever."""
    days = []

    class Calendar(date):
        @classmethod
        def today(cls):
            return days.pop(0) if days[1:] else days[0]

    monkeypatch.setattr("pyword.cli.games.date", Calendar)
    monkeypatch.setattr("pyword.cli.stats.date", Calendar)
    return days
