"""Paths and helpers that the tests share."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pexpect
import pytest
from hypothesis import strategies as st

from pyword.engine import Marking, Rules

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
LAUNCHER = ROOT / "scripts" / "final_project_login.py"
SHARED = ROOT.parent / "shared"
RULES = Rules()
SECRETS = ["growl", "perky", "trace"]
PYWORD = [sys.executable, "-m", "pyword"]
# The program with chance drawing growl, perky and trace, as in the transcripts.
RIGGED = [
    sys.executable,
    "-c",
    f"import random, pyword.cli; random.sample = lambda *_: {SECRETS}; pyword.cli.main()",
]
TRANSCRIPTS = sorted((FIXTURES / "dialogue").glob("[0-9]-*.txt"))

needs_shared = pytest.mark.skipif(
    not (SHARED / "public").is_dir(), reason="the classic lists in ../shared are not here"
)


def samples(folder):
    return sorted(p for p in (FIXTURES / folder).iterdir() if p.suffix != ".expected")


def expected(sample):
    return sample.with_name(sample.name + ".expected").read_text("utf-8")


def typed_and_printed(transcript):
    text = transcript.read_text("utf-8")
    return re.findall("«(.*?)»", text), re.sub("«.*?»\n", "", text)


def lines(*texts):
    return "".join(f"{text}\n" for text in texts)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def process(*arguments, stdin=b"", command=PYWORD, **options):
    """Run the real program to its end."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([*command, *arguments], input=stdin, timeout=120, check=False, **options)


def terminal(*arguments, command=PYWORD):
    """Start the real program on a pseudo-terminal of 80 by 24."""
    program, *rest = map(str, [*command, *arguments])
    child = pexpect.spawn(program, rest, encoding="utf-8", timeout=60, dimensions=(24, 80))
    child.delaybeforesend = None
    return child


def exit_code(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def hang_up(child):
    """Close the child's terminal, and return its exit code. One that hangs is killed."""
    child.ptyproc.fileobj.close()
    killer = threading.Timer(30, os.kill, [child.pid, signal.SIGKILL])
    killer.start()
    _, status = os.waitpid(child.pid, 0)
    killer.cancel()
    child.ptyproc.terminated = child.ptyproc.closed = True
    return os.waitstatus_to_exitcode(status)


def with_secrets(*secrets):
    return [part for secret in secrets for part in ("--secret", secret)]


def hall_of(pyword, *arguments):
    """The (score, name) pairs that `pyword hof` reports."""
    result = pyword("hof", "--format", "json", *arguments)
    assert result.code == 0
    return [(entry["score"], entry["name"]) for entry in json.loads(result.out)]


def stats_of(pyword, *arguments):
    return json.loads(pyword("stats", "--format", "json", *arguments).out)


def words(letters="abcde"):
    """Five-letter strings from few letters, so that repeats and near misses are common."""
    return st.text(letters, min_size=5, max_size=5)


def _rules(**data):
    return Rules.from_data(data)


any_rules = st.builds(
    _rules,
    marking=st.sampled_from(Marking),
    turns=st.none() | st.integers(1, 9),
    hard=st.booleans(),
    ultra_hard=st.sampled_from([False, False, True]),
    evasive=st.sampled_from([False, False, True]),
) | st.builds(
    _rules,
    marking=st.sampled_from(Marking),
    turns=st.none() | st.integers(4, 9),
    boards=st.integers(2, 4),
)


def options_of(rules):
    """The options of `play` and `solve-hint` that give these rules."""
    options = ["--marking", rules.marking, "--turns", rules.turns, "--length", rules.length]
    switches = {"--hard": rules.hard, "--ultra-hard": rules.ultra_hard, "--evasive": rules.evasive}
    options += [option for option, is_on in switches.items() if is_on]
    options += ["--letters", rules.letters] if rules.letters else []
    return [*options, "--boards", rules.boards] if rules.boards > 1 else options


def record(finished, player="Ada", guesses=("growl",), **more):
    rounds = [{"secret": more.pop("secret", "growl"), "guesses": list(guesses)}]
    fields = {"version": 1, "finished": finished, "player": player, "daily": None}
    return {**fields, "marking": "pyword", "hard": False, "rounds": rounds, **more}


def history(name, *records):
    return write(name, lines(*map(json.dumps, records)))
