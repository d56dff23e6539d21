"""Time whole processes, for the suites of benchmark.py."""

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple, Self

import click

PYWORD = str(Path(sys.executable).with_name("pyword"))
MB = 1_000_000
LONGEST_WAIT = 30  # Seconds, for a text on a terminal.
RSS_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes

Command = Sequence[str | Path]
Target = tuple[bool | None, str]  # Whether a target is met, if there is one, and the figures.


class Setup(NamedTuple):
    scratch: Path
    shared: Path
    system_words: Path
    previous: Path | None  # The Python of an environment that has the last release.
    runs: int
    seed: int

    def public(self, name: str) -> Path:
        return self.shared / "public" / f"{name}.txt"

    def previous_python(self) -> Path:
        if self.previous is None:
            raise click.UsageError("this suite needs --previous")
        return self.previous

    def previous_pyword(self) -> Path:
        return self.previous_python().with_name("pyword")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    out: str


def _watch_memory(pid: int, done: threading.Event, samples: list[int]) -> None:
    """On Linux, sample the bytes of a process and its helpers. A shared page counts once."""
    while not done.wait(0.5):
        with suppress(OSError, IndexError):
            family = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
            maps = (Path(f"/proc/{member}/smaps_rollup").read_text() for member in family)
            samples.append(1024 * sum(int(text.split("\nPss:")[1].split()[0]) for text in maps))


def _environment(home: str | Path) -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYWORD_", "XDG_"))}
    return kept | {"HOME": str(home)}


def run(command: Command, typed: str = "") -> Run:
    """Run one process, in an empty folder with an empty home."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as stdin:
        stdin.write(typed.encode())
        stdin.seek(0)
        start = time.perf_counter()
        with subprocess.Popen(
            command,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=home,
            env=_environment(home),
        ) as process:
            done = threading.Event()
            samples = list[int]()
            threading.Thread(target=_watch_memory, args=(process.pid, done, samples)).start()
            out = process.stdout.read() if process.stdout else b""
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            done.set()
    if status:
        raise click.ClickException(f"this failed: {' '.join(map(str, command))}")
    return Run(seconds, max([usage.ru_maxrss * RSS_UNIT, *samples]) / MB, out.decode())


class Terminal:
    """Runs a program on a terminal of its own, and times what it draws."""

    def __init__(self, command: Command, home: Path, size: tuple[int, int] = (80, 24)) -> None:
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, size[::-1])
        self._unread = b""
        self._since = time.perf_counter()
        self._process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=home,
            env=_environment(home) | settings,
        )
        os.close(theirs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    def _read(self, seconds: float) -> bytes:
        is_ready, _, _ = select.select([self._ours], [], [], max(0, seconds))
        return os.read(self._ours, 1 << 16) if is_ready else b""

    def send(self, keys: str) -> None:
        self._unread = b""
        self._since = time.perf_counter()
        os.write(self._ours, keys.encode())

    def rest(self, seconds: float) -> None:
        """Wait, and drop what is drawn meanwhile."""
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self._read(end - time.perf_counter())

    def seconds_until(self, shown: str, keys: str = "", times: int = 1) -> float:
        """Send any keys, and return the time from the latest keys until a text is drawn."""
        if keys:
            self.send(keys)
        while self._unread.count(shown.encode()) < times:
            if time.perf_counter() > self._since + LONGEST_WAIT:
                raise click.ClickException(f"{shown!r} was not drawn")
            self._unread += self._read(1)
        return time.perf_counter() - self._since


def paired(runs: int, *commands: Command, typed: str = "") -> list[Run]:
    """Return each command's median time, its peak memory and its output, after one warm-up."""
    rounds = [[run(command, typed) for command in commands] for _ in range(runs + 1)][1:]
    return [
        Run(median(r.seconds for r in own), max(r.megabytes for r in own), own[0].out)
        for own in zip(*rounds, strict=True)
    ]


def at_most(limit: float, what: str, ours: Run, theirs: Run) -> Target:
    ratio = ours.seconds / theirs.seconds
    times = f"{ours.seconds:.3f} s / {theirs.seconds:.3f} s"
    return ratio <= limit, f"{what}: {ratio:.2f}x ({times}), at most {limit}x"


def under(limit: int, what: str, ours: Run) -> Target:
    return ours.megabytes < limit, f"{what}: {ours.megabytes:.0f} MB, under {limit} MB"
