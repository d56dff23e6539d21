"""Open a web page beside the board, without making the board wait for the browser."""

import threading
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from textual.app import App, SuspendNotSupported

from pyword.errors import Level, Notice, Notify

# These draw in the terminal, so the board must step aside until they end.
_TERMINAL_BROWSERS = {"browsh", "elinks", "links", "links2", "lynx", "w3m", "www-browser"}


def _runs_in_terminal() -> bool:
    with suppress(webbrowser.Error):
        return Path(getattr(webbrowser.get(), "name", "")).name in _TERMINAL_BROWSERS
    return False


def open_page(app: App[Any], url: str, notify: Notify) -> None:
    """Open the page, or name it if no browser takes it.

    A browser that `BROWSER` names is waited for until it ends, so that wait gets its own thread.
    """

    def after(is_opened: bool) -> None:
        if not is_opened:
            notify(Notice(Level.NOTE, f"No browser opened. The page is {url}"))
        app.refresh(layout=True)  # The browser may have printed over the screen.

    def open_beside() -> None:
        app.call_later(after, webbrowser.open(url))

    if not _runs_in_terminal():
        threading.Thread(target=open_beside, daemon=True).start()
        return
    with ExitStack() as stack:
        with suppress(SuspendNotSupported):
            stack.enter_context(app.suspend())
        is_opened = webbrowser.open(url)
    after(is_opened)
