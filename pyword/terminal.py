"""Use the terminal: make text safe to show, ask for a line, and write notes and progress."""

import os
import re
import select
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from time import monotonic

# Matches control characters, undecodable bytes, line separators and direction overrides.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPE_SEQUENCE = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
_PROGRESS_AFTER = 0.4  # A run of fewer seconds shows no progress, and does not load Rich.
_PROGRESS_EVERY = 0.1
_END_KEYS = (b"\4", b"\0")  # A Ctrl-D that was typed ahead arrives as NUL.
_RUB_OUT_KEYS = (b"\b", b"\x7f")
_EDITING_KEY = re.compile(b"([\0\4\b\x7f])")
_LAST_CHARACTER = re.compile(rb"[^\n\x80-\xbf][\x80-\xbf]*\Z")  # Of UTF-8.

OnProgress = Callable[[int, int | None], None]  # Takes the steps done, and any total.


class Feedback(StrEnum):
    """The styles in which a guess is answered on a terminal."""

    MARKS = "marks"
    BLANKS = "blanks"
    POSITIONS = "positions"
    WORDS = "words"


class Appearance(StrEnum):
    """The themes of the app."""

    DARK = "dark"
    LIGHT = "light"


class EndOfInput(Exception):
    """There is nothing more to read, which acts as Quit."""


def without_escapes(text: str) -> str:
    return re.sub(_ESCAPE_SEQUENCE, "", text)


def printable(text: str) -> str:
    """Return the text with every character that a terminal would obey spelled out, as `\\x1b`."""
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str, limit: int = 60) -> str:
    """Return a short, safe quotation of a user's text for a message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def is_terminal(stream: object) -> bool:
    isatty = getattr(stream, "isatty", None)
    raw = getattr(getattr(stream, "buffer", None), "raw", getattr(stream, "buffer", None))
    if sys.platform == "win32" and type(raw).__name__ == "FileIO":
        return False  # NUL passes for a terminal there, and a console is no FileIO
    try:
        return bool(isatty and isatty())
    except ValueError:  # The stream is closed.
        return False


def wants_color() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not plain


def has_256_colors() -> bool:
    """Whether the terminal is known to have 256 colours, as a classic Windows console may not."""
    term = os.environ.get("TERM", "")
    is_known = any(os.environ.get(name) for name in ("COLORTERM", "WT_SESSION"))
    return is_known or "256" in term or "direct" in term


def enable_color() -> None:
    """Tell a classic Windows console to obey escapes, which it would print as text."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def can_show(text: str) -> bool:
    """Whether the output's encoding has all of these characters."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def prepare_streams() -> None:
    """Let undecodable input be refused as input, and unencodable output be shown escaped.

    Windows gives a redirected stream a code page of some 200 characters, so there it is UTF-8.
    """
    recode = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream, encoding, errors in (
        (sys.stdin, "utf-8-sig", "surrogateescape"),
        (sys.stdout, "utf-8", "backslashreplace"),
        (sys.stderr, "utf-8", "backslashreplace"),
    ):
        # The stream may be a stand-in, or already in use.
        with suppress(AttributeError, ValueError, OSError):
            wanted = encoding if recode and not is_terminal(stream) else None
            stream.reconfigure(encoding=wanted, errors=errors)  # type: ignore[union-attr]


def _end_the_line_on_hang_up() -> None:
    """Wait for a hang-up, and then feed libedit a line.

    It would read a closed terminal for ever, and no signal handler runs until it has a line.
    """
    watcher = select.poll()
    watcher.register(0, select.POLLHUP)
    if watcher.poll()[0][1] & select.POLLHUP:
        reading, writing = os.pipe()
        os.write(writing, b"\n")
        os.close(writing)
        os.dup2(reading, 0)


def enable_line_editing() -> None:
    """Load readline, with which `input` takes arrow keys and keeps Backspace off the prompt."""
    if is_terminal(sys.stdin):
        with suppress(ImportError):  # Windows edits lines by itself
            import readline

            if "libedit" in (readline.__doc__ or "") and hasattr(select, "poll"):
                threading.Thread(target=_end_the_line_on_hang_up, daemon=True).start()


def ask(prompt: str, *, echo: bool = False) -> str:
    """Read a line, or raise `EndOfInput`. With `echo`, a line from a pipe is printed too."""
    try:
        if sys.stdin is None:
            print(prompt, end="")
            raise EOFError
        line = input(prompt)
    except UnicodeDecodeError:
        line = "\udcff"  # Undecodable bytes read as this on a stream that lets them through.
    except EOFError:
        print()
        raise EndOfInput from None
    if echo and not is_terminal(sys.stdin):
        print(printable(line.removesuffix("\r")))
    return line


def _rub_out(text: bytearray) -> None:
    """Take the last character of the line off the text and off the screen."""
    if last := _LAST_CHARACTER.search(text[-4:]):
        del text[-len(last[0]) :]
        print("\b \b", end="", file=sys.stderr, flush=True)


def _keys_until_ctrl_d(descriptor: int) -> bytes:
    text = bytearray()
    while keys := os.read(descriptor, 1 << 16):
        for piece in _EDITING_KEY.split(keys):
            if piece in _END_KEYS:
                return bytes(text)
            if piece in _RUB_OUT_KEYS:
                _rub_out(text)
            else:
                text += piece
    return bytes(text)


def read_pasted(instruction: str) -> bytes:
    """Return what is typed or pasted at a terminal, up to the first Ctrl-D.

    A terminal that gathers lines by itself cuts each at 4,095 bytes, so keys are taken singly.
    """
    if sys.platform == "win32":
        note(f"{instruction}, then press Ctrl-Z and Enter.")
        return sys.stdin.buffer.read()
    import termios
    import tty

    descriptor = sys.stdin.fileno()
    before = termios.tcgetattr(descriptor)
    singly = termios.tcgetattr(descriptor)
    singly[tty.LFLAG] &= ~(termios.ICANON | termios.ECHOCTL)
    singly[tty.CC][termios.VMIN] = 1
    singly[tty.CC][termios.VTIME] = 0
    try:
        termios.tcsetattr(descriptor, termios.TCSANOW, singly)
        note(f"{instruction}, then press Ctrl-D.")
        text = _keys_until_ctrl_d(descriptor)
    finally:
        termios.tcsetattr(descriptor, termios.TCSANOW, before)
    if text and not text.endswith(b"\n"):
        note("")
    return text


def note(message: object) -> None:
    """Write a text or a notice to stderr, and ignore any failure to do so."""
    with suppress(OSError, ValueError, AttributeError):
        sys.stdout.flush()
    with suppress(OSError, ValueError, AttributeError):
        sys.stderr.write("".join(printable(line) + "\n" for line in str(message).split("\n")))
        sys.stderr.flush()


def _open_bar(stack: ExitStack, label: str) -> OnProgress:
    from rich import progress as bars
    from rich.console import Console

    bar = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(24),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        "elapsed, about",
        bars.TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        auto_refresh=False,  # Refreshing takes a thread, beside which the solver cannot fork.
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task(printable(label), total=None)
    stack.enter_context(bar)
    return lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


@contextmanager
def progress(label: str, *, at_once: bool = False) -> Iterator[OnProgress | None]:
    """Yield a function to report steps to, or None without a terminal.

    A short run shows nothing.
    """
    due = monotonic() + (0 if at_once else _PROGRESS_AFTER)
    show = None

    def report(done: int, total: int | None) -> None:
        nonlocal due, show
        if monotonic() > due:
            due = monotonic() + _PROGRESS_EVERY
            show = show or _open_bar(stack, label)
            show(done, total)

    with ExitStack() as stack:
        yield report if is_terminal(sys.stderr) else None
