"""What the commands share: exit codes, options, and the ways of printing."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import IntEnum, StrEnum
from pathlib import Path
from time import monotonic
from typing import Annotated, Any

import typer

from pyword.dialogue.terminal import is_terminal
from pyword.engine import MalformedGuess, Marking, Word, parse_word
from pyword.errors import PywordError
from pyword.files.text import printable, quoted

_PROGRESS_AFTER = 0.4  # seconds; a short run shows no bar, and does not load Rich


class ExitCode(IntEnum):
    DONE = 0
    NO = 1
    BAD_INPUT = 2
    INTERRUPTED = 130
    CLOSED_PIPE = 141


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def new_app(**settings: Any) -> typer.Typer:
    return typer.Typer(
        **{"add_completion": False, **settings},
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


def file_option(*names: str, help: str) -> Any:
    """An option that names a file. Whoever opens it says what is wrong with it."""
    return typer.Option(*names, metavar="FILE", readable=False, help=help)


WordsOption = Annotated[
    Path | None,
    file_option("--words", help="Secret words. Else PYWORD_WORDS, ./words.txt, or the bundled."),
]
DictionaryOption = Annotated[
    Path | None, file_option("--dictionary", help="Real words, instead of the bundled dictionary.")
]
HofOption = Annotated[
    Path | None,
    file_option("--hof", help="Hall of Fame. Else PYWORD_HOF, ./hall_of_fame.txt, or your own."),
]
MarkingOption = Annotated[
    Marking, typer.Option("--marking", help="How a repeated letter is marked.")
]
HardOption = Annotated[bool, typer.Option("--hard", help="Every guess must use the clues so far.")]
FormatOption = Annotated[Format, typer.Option("--format", help="How the result is printed.")]


def option_word(option: str, text: str) -> Word:
    """The word that was given to an option, or an error that names both."""
    try:
        return parse_word(text)
    except MalformedGuess as error:
        raise PywordError(f"{option} {quoted(text)}: {error}") from None


def wants_color() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not plain


def bar_block() -> str:
    """What bars are drawn with, in an encoding that may not have a block."""
    return "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"


def print_data(data: bytes) -> None:
    """Write bytes for a program to read, whatever the locale."""
    sys.stdout.flush()
    rest = memoryview(data)
    while rest:  # a pipe that closes takes part of a large write without an error
        rest = rest[sys.stdout.buffer.write(rest) :]


def print_json(value: object) -> None:
    import json

    print_data(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int | None], None] | None]:
    """A function to report steps to. It draws on a terminal only, once the run proves long."""
    if not is_terminal(sys.stderr):
        yield None
        return
    start = monotonic()
    with ExitStack() as stack:
        show: Callable[[int, int | None], None] | None = None

        def report(done: int, total: int | None) -> None:
            nonlocal show
            if not show and monotonic() - start > _PROGRESS_AFTER:
                show = _open_bar(stack, label)
            if show:
                show(done, total)

        yield report


def _open_bar(stack: ExitStack, label: str) -> Callable[[int, int | None], None]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn())
    bar = Progress(
        *columns,
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(printable(label), total=None)
    stack.enter_context(bar)
    return lambda done, total: bar.update(task, completed=done, total=total)
