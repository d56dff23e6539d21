"""The full-screen front end."""

import signal
import sys
from contextlib import suppress
from typing import Any, TextIO

from pyword.board.app import Board
from pyword.play.session import Session
from pyword.terminal import note
from pyword.wording.display import Display


class _Unfailing:
    """A stream for Textual, whose writer dies with its terminal and then blocks the program."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream: Any = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


def run(session: Session, display: Display) -> int:
    """Play until the player leaves, then print what they are to keep. Returns the exit code."""
    board = Board(session, display, sys.stdin.isatty)
    screen = sys.__stderr__
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    previous = {
        number: signal.signal(number, lambda caught, _frame: board.stop(caught))
        for number in (getattr(signal, name) for name in names if hasattr(signal, name))
    }
    try:
        sys.__stderr__ = _Unfailing(screen)  # type: ignore[assignment, misc]
        board.run()
    finally:
        sys.__stderr__ = screen  # type: ignore[misc]
        session.notify = note
        for number, handler in previous.items():
            signal.signal(number, handler)
    with suppress(OSError):
        for notice in board.state.held_notices:
            note(notice)
        for grid in board.state.grids.values():
            print(grid + "\n", flush=True)
    if callable(handler := previous.get(board.stopped_by)):
        handler(board.stopped_by, None)  # now that the terminal is put back
    return 128 + board.stopped_by if board.stopped_by else board.return_code or 0
