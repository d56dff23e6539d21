"""Read a language's edits and write its lists, for the scripts that build them."""

from collections.abc import Iterable
from pathlib import Path

import click

DATA = Path(__file__).resolve().parent.parent / "data"


def edits_of(language: str, name: str) -> list[str]:
    """Return the words of a file in a language's edits/, without its comments."""
    lines = (DATA / language / "edits" / name).read_text("utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def write_list(language: str, name: str, lines: Iterable[str]) -> None:
    ordered = sorted(lines)
    (DATA / language / name).write_bytes("".join(f"{line}\n" for line in ordered).encode())
    click.echo(f"{language}/{name}: {len(ordered):,} words")
