"""However a game ends, it counts exactly once. Every game here is a real process."""

import os
import shutil
import signal
import sys
import time
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from pyword.engine.daily import daily_words
from pyword.files.locks import locked
from tests.support import (
    RIGGED,
    SECRETS,
    exit_code,
    hall_of,
    hang_up,
    lines,
    process,
    stats_of,
    terminal,
    write,
)

pytestmark = pytest.mark.slow

HALL = Path("hall_of_fame.txt")
DAILY = ("play", "--daily", "--name", "Ada", "--words", "three.txt")
# From the last guess on, every call that changes or locks a file is a step. A child is forked for
# each step in turn, in a copy of the folder, and gets the signal there.
STEPPED = """
import builtins, itertools, os, shutil, sys, pyword.cli
number, last, *arguments = sys.argv[1:]
def watch(frame, event, call):
    global steps_left
    if event == "c_call" and call.__name__ in ("write", "fsync", "replace", "unlink", "flock"):
        if not isinstance(getattr(call, "__self__", None), (str, bytes)):
            steps_left -= 1
            if steps_left < 0:
                sys.setprofile(None)
                os.kill(os.getpid(), int(number))
def typed(prompt):
    sys.setprofile(watch if len(replies) == 2 else None)
    return replies.pop(0)
builtins.input, builtins.print = typed, lambda *_, **__: None
os.chdir(shutil.copytree("start", "rehearsal"))  # This loads all that the children need.
replies, steps_left = ["n", last, "q"], 10**9
pyword.cli.run(arguments)
os.chdir("..")
for steps_left in itertools.count():
    shutil.copytree("start", folder := f"step-{steps_left}")
    if not os.fork():
        os.chdir(folder)
        replies = ["n", last, "q"]
        sys.argv[1:] = arguments
        pyword.cli.main()
    if not os.wait()[1]:
        break
"""
IMPATIENT = [
    sys.executable,
    "-c",
    "import pyword.cli, pyword.records.storage.store as store;"
    "store.GameStore.__init__.__defaults__ = (1,); pyword.cli.main()",
]


@pytest.fixture(autouse=True)
def todays(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")
    write("three.txt", lines(*SECRETS))
    write(HALL, "96, Ada\n")  # an equal entry, which must not be taken for the new one
    return daily_words(SECRETS, date.today())


def assert_counted_once(pyword):
    assert hall_of(pyword) == [(96, "Ada")] * 2
    assert stats_of(pyword)["games"] == 1
    assert not list(Path("data/unrecorded").glob("*.json"))


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT], ids=str)
def test_a_daily_stopped_at_each_step_is_completed_by_the_next_run(pyword, todays, number):
    pyword(*DAILY, stdin=lines("n", *todays[:2]))
    shutil.copytree(".", "../start")
    os.chdir("..")
    done = process("-c", STEPPED, str(int(number)), todays[2], *DAILY, command=[sys.executable])
    assert done.returncode == 0
    assert b"Traceback" not in done.stderr
    for step in count():
        if not Path(f"step-{step}").exists():
            break
        os.chdir(f"step-{step}")
        pyword(*DAILY, stdin=lines("n", todays[2], "q"))  # the guess is needed if it was never kept
        assert_counted_once(pyword)
        os.chdir("..")
    assert step > 15


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_a_signal_while_the_table_is_locked_loses_nothing(pyword, todays, number):
    game = terminal(*DAILY, command=IMPATIENT)
    with locked(HALL):
        game.send(lines("n", *todays))
        while not Path("data/history.jsonl").exists():
            game.expect([".+", "$"], timeout=1)
        game.kill(number)
        assert exit_code(game) == (None if number == signal.SIGKILL else 128 + number)
    assert "it counts once" in pyword(*DAILY, stdin="n\n").err
    assert_counted_once(pyword)


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM], ids=str)
def test_a_waiting_score_gets_its_last_try_on_a_signal(number):
    HALL.chmod(0o444)
    game = terminal("play", "--name", "Ada", command=RIGGED)
    game.send(lines("n", *SECRETS))
    game.expect_exact("made it into")
    game.expect_exact("do? ")
    HALL.chmod(0o644)
    game.kill(number)
    assert exit_code(game) == 128 + number
    assert HALL.read_text() == "96, Ada\n" * 2


@pytest.mark.usefixtures("known_words")
@pytest.mark.parametrize("then", [("play",), ("hof",), ("stats",)])
def test_a_score_left_unsaved_is_entered_once_by_whatever_runs_next(pyword, then):
    HALL.chmod(0o444)
    assert pyword("play", "--name", "Ada", stdin=lines("n", *SECRETS)).code == 2
    HALL.chmod(0o644)
    assert pyword(*then).code == 0
    assert HALL.read_text() == "96, Ada\n" * 2
    assert_counted_once(pyword)


@pytest.mark.usefixtures("known_words")
def test_a_game_that_waits_only_for_the_history_enters_the_table_no_more(pyword):
    Path("data/history.jsonl").mkdir(parents=True)
    pyword("play", "--name", "Ada", stdin=lines("n", *SECRETS))
    pyword("hof", "reset", "--yes")
    Path("data/history.jsonl").rmdir()
    assert (stats_of(pyword)["games"], hall_of(pyword)) == (1, [])


@pytest.mark.parametrize(
    ("arguments", "prompt"), [(["play"], "What would"), (["solve-hint", "-i"], "trace> ")]
)
def test_a_terminal_closed_at_a_prompt_exits_129(arguments, prompt):
    child = terminal(*arguments)
    child.expect_exact(prompt)
    time.sleep(0.2)  # until the line editor waits
    assert hang_up(child) == 129
