"""Define the exit codes, and print results for programs."""

import csv
import io
import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, StrEnum

from pyword.files.paths import ChosenPath
from pyword.records.csv_guard import defused
from pyword.terminal import is_terminal, note, printable

Record = Mapping[str, object]


class Format(StrEnum):
    TEXT = "text"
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
    while rest:  # A pipe that closes takes part of a large write without an error.
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.flush()


def print_json(value: object) -> None:
    print_data(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")


def print_csv(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Print CSV in which no text is a formula to a spreadsheet."""
    out = io.StringIO()
    cells = ([defused(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(out, lineterminator="\n").writerows([columns, *cells])
    print_data(out.getvalue().encode(errors="surrogateescape"))


def print_result(
    format: Format, text: str, result: Record | list[Record], columns: Sequence[str] = ()
) -> None:
    """Print the text or, for a program, the record or records. CSV needs `columns` for a list."""
    if format is Format.JSON:
        print_json(result)
    elif format is Format.CSV:
        records = result if isinstance(result, list) else [result]
        print_csv(columns or list(records[0]), (record.values() for record in records))
    elif text:
        print(text)


def print_path(chosen: ChosenPath, format: Format) -> None:
    """Print the path alone, as the system has it, and on stderr why it was chosen."""
    absolute = os.path.abspath(chosen.path)
    if format is Format.TEXT and not is_terminal(sys.stdout):
        print_data(os.fsencode(absolute) + b"\n")
    else:
        print_result(format, printable(absolute), {"path": absolute})
    note(f"Chosen because: {chosen.reason}.")
