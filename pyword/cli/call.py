"""Gather the file and format of a `hof` or `history` call, from before or after its subcommand."""

from pathlib import Path
from typing import NamedTuple

import typer

from pyword.cli.output import Format


class Call(NamedTuple):
    file: Path | None
    format: Format


def call_of(ctx: typer.Context, file: Path | None, format: Format | None) -> Call:
    """Return these options, with any that stood before the subcommand in place of missing ones."""
    before = ctx.obj or Call(None, Format.TEXT)
    call = ctx.obj = Call(file or before.file, format or before.format)
    return call
