"""Exit codes, and output for programs."""

import csv
import io
import json
import os
import sys
from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum

from pyword.files.paths import Choice
from pyword.records.exports import defused
from pyword.terminal import is_terminal, note, printable


class TableFormat(StrEnum):
    TABLE = "table"
    TEXT = "text"  # as the other commands call it
    JSON = "json"
    CSV = "csv"


class ExitCode(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def print_data(data: bytes) -> None:
    """Write bytes for a program to read, whatever the locale."""
    sys.stdout.flush()
    rest = memoryview(data)
    while rest:  # a pipe that closes takes part of a large write without an error
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.flush()


def print_json(value: object) -> None:
    print_data(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")


def print_csv(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """No text in it is a formula to a spreadsheet."""
    out = io.StringIO()
    cells = ([defused(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(out, lineterminator="\n").writerows([columns, *cells])
    print_data(out.getvalue().encode(errors="surrogateescape"))


def print_path(choice: Choice, format: TableFormat | None) -> None:
    """The path alone, as the system has it, and on stderr why it was chosen."""
    absolute = os.path.abspath(choice.path)
    if format is TableFormat.JSON:
        print_json({"path": absolute})
    elif format is TableFormat.CSV:
        print_csv(["path"], [[absolute]])
    elif is_terminal(sys.stdout):
        print(printable(absolute))
    else:
        print_data(os.fsencode(absolute) + b"\n")
    note(f"Chosen because: {choice.reason}.")
