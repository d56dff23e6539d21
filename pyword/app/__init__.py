"""Run PyWord as a full-screen app."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, TextIO

from pyword.app.app import PyWord
from pyword.app.inbox import Inbox
from pyword.errors import Notify
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.terminal import note
from pyword.wording.display import Display

_THREAD_SWITCH_SECONDS = 0.0002


class _Unfailing:
    """Wraps a stream and ignores failed writes. Textual would hang once its terminal is gone."""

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


def _show(app: PyWord) -> None:
    """Run the app. Meanwhile a signal only asks it to stop, so that it restores the terminal."""
    screen = sys.__stderr__
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    previous = {
        number: signal.signal(number, lambda caught, _frame: app.stop(caught))
        for number in (getattr(signal, name) for name in names if hasattr(signal, name))
    }
    try:
        sys.__stderr__ = _Unfailing(screen)  # type: ignore[assignment, misc]
        app.run()
    finally:
        sys.__stderr__ = screen  # type: ignore[misc]
        for number, handler in previous.items():
            signal.signal(number, handler)


def run(
    new_session: Callable[[Notify], Session],
    setup: Setup | None,
    display: Display,
) -> int:
    """Run the app until the player leaves, print what they are to keep, and return the exit code.

    It opens on the setup's game or, without a setup, on the home screen.
    """
    inbox = Inbox(note)
    # Python would let a search hold the other threads up for 5 ms at a time, which typing shows.
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    with closing(new_session(inbox)) as session:
        if setup:
            session.store.check_hall(setup.rules, is_single=setup.single)
        app = PyWord(session, inbox, display, setup, has_terminal=sys.stdin.isatty)
        with inbox.showing(app.show_notice):
            session.store.deliver()
            _show(app)
        with suppress(OSError):
            for text in app.context.shared.values():
                print(text + "\n", flush=True)
        if app.stopped_by and callable(handler := signal.getsignal(app.stopped_by)):
            handler(app.stopped_by, None)  # The terminal is restored, so the signal may act now.
    return 128 + app.stopped_by if app.stopped_by else app.return_code or 0
