"""The `pyword` command. Errors become messages and exit codes here, and nowhere else."""

import errno
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from pyword import __version__
from pyword.cli.common import ExitCode, new_app
from pyword.dialogue.terminal import note, tolerate_any_text
from pyword.errors import PywordError, cause

COMMANDS = ("play", "rules", "hof", "solve-hint", "words-clean", "stats")


def _drop_output() -> None:
    """Point stdout at nothing, so that Python does not fail again when it flushes at exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def _flushed() -> Iterator[None]:
    """Meet a closed pipe before Typer does, which would exit 1."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        raise typer.Exit(ExitCode.CLOSED_PIPE) from None


class _Commands(TyperGroup):
    """Imports only the command that is run, which keeps every start quick."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            self.commands = dict.fromkeys(COMMANDS, self)  # the names for "Did you mean"
            return None
        module = import_module(f"pyword.cli.{cmd_name.replace('-', '_')}")
        command = typer.main.get_command(module.app)
        command.name = cmd_name
        return command

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _flushed():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _flushed():
            return super().invoke(ctx)


app = new_app(cls=_Commands, add_completion=True)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"pyword {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def pyword(
    ctx: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Guess three five-letter words, in six turns each.

    \b
    Examples:
      pyword play
      pyword play --board --daily
      pyword solve-hint trace=xyxxg
    """
    if ctx.invoked_subcommand is None:
        print(ctx.get_help())


def run(arguments: list[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    try:
        return int(app(arguments, prog_name="pyword", standalone_mode=False) or ExitCode.DONE)
    except (KeyboardInterrupt, typer.Abort):
        return ExitCode.INTERRUPTED
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "pyword")
        note(f"Error: {' '.join(error.format_message().split())}\nTry '{command} --help'.")
    except PywordError as error:
        note(f"Error: {error}")
    except MemoryError:
        note("Error: out of memory. Use a smaller file or list.")
    except OSError as error:
        streaming = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        subject = error.filename or ("cannot write the output" if streaming else "input or output")
        note(f"Error: {subject}: {cause(error)}")
        _drop_output()
    return ExitCode.BAD_INPUT


def main() -> None:
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 - it lasts as long as the program
    # No matrix is multiplied, and starting a thread for each core would slow every hint.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    tolerate_any_text()
    # Most objects here are imported modules, which last: searching them for garbage is wasted time.
    gc.set_threshold(100_000)
    code = run()
    gc.freeze()
    sys.exit(code)
