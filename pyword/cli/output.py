"""Exit codes, and output for programs."""

import json
import sys
from enum import IntEnum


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
