"""Reading a line from the player, and telling them something beside the game."""

import sys
from contextlib import suppress

from pyword.files.text import printable


class EndOfInput(Exception):
    """There is nothing more to read, which acts as Quit."""


def is_terminal(stream: object) -> bool:
    isatty = getattr(stream, "isatty", None)
    try:
        return bool(isatty and isatty())
    except ValueError:  # closed
        return False


def tolerate_any_text() -> None:
    """Let undecodable input be refused as input, and unencodable output be shown escaped."""
    for stream, errors in ((sys.stdin, "surrogateescape"), (sys.stdout, "backslashreplace")):
        with suppress(AttributeError, ValueError, OSError):  # a stand-in, or already in use
            stream.reconfigure(errors=errors)  # type: ignore[union-attr]


def enable_line_editing() -> None:
    """With readline loaded, `input` takes arrow keys and keeps Backspace off the prompt."""
    if is_terminal(sys.stdin):
        with suppress(ImportError):  # Windows edits lines by itself
            import readline  # noqa: F401


def ask(prompt: str) -> str:
    try:
        if sys.stdin is None:
            print(prompt, end="")
            raise EOFError
        return input(prompt)
    except UnicodeDecodeError:
        return "\udcff"  # as undecodable bytes read on a stream that lets them through
    except EOFError:
        print()
        raise EndOfInput from None


def note(message: str) -> None:
    """Write to stderr, where a failure is no reason to stop."""
    with suppress(OSError, ValueError, AttributeError):
        sys.stdout.flush()
    with suppress(OSError, ValueError, AttributeError):
        sys.stderr.write("".join(printable(line) + "\n" for line in message.split("\n")))
        sys.stderr.flush()
