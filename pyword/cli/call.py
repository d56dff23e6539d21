"""Do what `hof` and `history` share: gather a call's options, and ask before a removal."""

import sys
from pathlib import Path
from typing import NamedTuple

import typer

from pyword.cli.output import ExitCode, Format
from pyword.errors import PywordError
from pyword.terminal import is_terminal, note, printable


class Call(NamedTuple):
    file: Path | None
    format: Format


def call_of(ctx: typer.Context, file: Path | None, format: Format | None) -> Call:
    """Return these options, with any that stood before the subcommand in place of missing ones."""
    before = ctx.obj or Call(None, Format.TEXT)
    call = ctx.obj = Call(file or before.file, format or before.format)
    return call


def confirm(question: str, yes: bool) -> None:
    """Ask the question unless `yes` is given, and exit 1 if the answer is no."""
    if yes:
        return
    if not is_terminal(sys.stdin):
        raise PywordError("there is no terminal to ask for confirmation; add --yes")
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        note("Nothing was changed.")
        raise typer.Exit(ExitCode.NO)
