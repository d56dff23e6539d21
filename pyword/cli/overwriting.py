"""Keep a command's output file from destroying a record, an input, or any line of text."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pyword.errors import PywordError, ignore
from pyword.files import safe
from pyword.records import history
from pyword.records.fame.hall import Hall
from pyword.terminal import note


def is_among(output: Path, inputs: Iterable[Path | None]) -> bool:
    """Whether the output is one of these files, by any path or link. None stands for stdin."""
    if not os.path.isfile(output):
        return False
    for path in inputs:
        with suppress(OSError, ValueError, AttributeError):  # A pipe or a stand-in is no file.
            status = os.stat(path) if path else os.fstat(sys.stdin.fileno())
            if os.path.samestat(status, output.stat()):
                return True
    return False


def _kind_of_record(path: Path) -> str | None:
    with suppress(PywordError, OSError):
        if history.has_records(history.read(path).text):
            return "a history"
    with suppress(PywordError):
        if Hall(path, ignore).table():
            return "a Hall of Fame"
    return None


def refuse_a_record(option: str, output: Path) -> None:
    """Raise `PywordError` if the output would replace a Hall of Fame or a history."""
    if os.path.isfile(output) and (kind := _kind_of_record(output)):
        raise PywordError(f"{option} refuses {output}: it is {kind}", "Name another file.")


def loses_lines(output: Path, data: bytes) -> bool:
    """Whether the file has a line that the data lacks."""
    if not os.path.isfile(output):
        return False
    with safe.explained(output):
        return not set(data.splitlines()).issuperset(output.read_bytes().splitlines())


def save_output(output: Path, text: str, *, backup: bool = True) -> None:
    """Replace the file with the text. Keep a backup unless each of its lines is in the text."""
    data = text.encode()
    if kept := safe.replace(output, data, backup=backup and loses_lines(output, data)):
        note(f"Note: {output} had other lines, so it is kept as a backup: {kept}")
