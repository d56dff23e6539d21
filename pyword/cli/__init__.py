"""Run the `pyword` command. Errors become messages and exit codes here, and nowhere else."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer

from pyword import __version__
from pyword.cli.help import CommandGroup
from pyword.cli.options import new_app
from pyword.cli.output import ExitCode
from pyword.errors import Level, PywordError, cause
from pyword.terminal import note, prepare_streams

COMMANDS = (
    "play",
    "daily",
    "rules",
    "hof",
    "solve-hint",
    "words-clean",
    "stats",
    "history",
    "config",
)


def _drop_unwritten() -> None:
    """Point a stream that has failed at nothing, or Python would fail on it again at exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def _flushed() -> Iterator[None]:
    """Flush the output, and turn a closed pipe into exit code 141. Typer would exit 1."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if not (isinstance(error, BrokenPipeError) or on_windows):
            raise
        raise typer.Exit(ExitCode.CLOSED_PIPE) from None


@cache
def _command(name: str) -> Any:
    module = import_module(f"pyword.cli.{name.replace('-', '_')}")
    command = typer.main.get_command(module.app)
    command.name = name
    return command


class _Commands(CommandGroup):
    """Imports only the command that is run, which keeps every start quick."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            # Typer needs the names for "Did you mean".
            self.commands = dict.fromkeys(COMMANDS, self)
            return None
        return _command(cmd_name)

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
    """Play Wordle, Quordle and more. Without a command, pyword opens its home screen.

    \b
    Examples:
      pyword play
      pyword daily
      pyword solve-hint trace=xyxxg
    """
    if ctx.invoked_subcommand is None:
        print(ctx.get_help())


def _run_without_options(arguments: list[str]) -> None:
    """Run `pyword` on a terminal, or `pyword daily`, at once. Raises `typer.Exit` if it did.

    Typer loads pydantic to parse even no options, which would delay the first frame by a quarter.
    """
    with _flushed():
        if not arguments:
            import_module("pyword.cli.games").open_home()
        elif arguments == ["daily"]:
            import_module("pyword.cli.daily").daily(typer.Context(_Commands()))
            raise typer.Exit


def run(arguments: list[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    try:
        _run_without_options(sys.argv[1:] if arguments is None else arguments)
        code = app(arguments, prog_name="pyword", standalone_mode=False, windows_expand_args=False)
        return int(code or ExitCode.DONE)
    except typer.Exit as end:
        return end.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return ExitCode.INTERRUPTED
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "pyword")
        note(f"Error: {' '.join(error.format_message().split())}\nTry '{command} --help'.")
    except PywordError as error:
        note(Level.ERROR + str(error))
    except MemoryError:
        note("Error: out of memory. Use a smaller file or list.")
    except OSError as error:
        streaming = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        subject = error.filename or ("cannot write the output" if streaming else "input or output")
        note(f"Error: {subject}: {cause(error)}")
    return ExitCode.BAD_INPUT


def _end_on_signals(caught: list[int]) -> None:
    """Make the first hang-up or SIGTERM raise `SystemExit`, so that scores are still saved."""

    def end(number: int, _frame: object) -> None:
        caught.append(128 + number)
        if len(caught) == 1:
            sys.exit(caught[0])

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), end)


def main() -> None:
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 - it lasts as long as the program
    # No matrix is multiplied, and starting a thread for each core would slow every hint.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if os.environ.get("NO_COLOR") == "":  # An empty value means unset, but not to Textual.
        del os.environ["NO_COLOR"]
    prepare_streams()
    # Most objects here are imported modules, which last: searching them for garbage is wasted time.
    gc.set_threshold(100_000)
    caught: list[int] = []
    _end_on_signals(caught)
    try:
        code = run()
    except Exception:
        if not caught:  # A library may wrap the exit in an error of its own.
            raise
    finally:
        _drop_unwritten()
    gc.freeze()
    sys.exit(caught[0] if caught else code)
