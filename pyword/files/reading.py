"""Read the bytes of a file, or of stdin where the path is None."""

import sys
from pathlib import Path


def display_name(path: Path | None) -> str:
    return "stdin" if path is None else str(path)


def read_at_most(path: Path | None, limit: int) -> bytes:
    """Return up to `limit` bytes. Raises `OSError`."""
    if path is None:
        return sys.stdin.buffer.read(limit) if sys.stdin else b""
    with path.open("rb") as file:
        return file.read(limit)
