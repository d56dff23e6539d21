"""Copy a share text to the clipboard or, where there is none, let the player select it."""

import sys
import threading
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from pyword.app.screens.questions import Dialog
from pyword.app.widgets.tiles import safe_text

_MOUSE_REPORTS = "\x1b[?1000{0}\x1b[?1003{0}"  # An h turns them on, and an l off.
_SELECT_IT = "Select the text to copy it. Esc closes this."


def _copied(text: str) -> bool:
    """Put a text on the system's clipboard, and return whether it can be read back."""
    import pyperclip

    with suppress(pyperclip.PyperclipException, OSError, UnicodeError):
        pyperclip.copy(text)
        return pyperclip.paste().splitlines() == text.splitlines()
    return False


class ShareDialog(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "answer(None)")]
    DEFAULT_CSS = """
    ShareDialog > Vertical { width: 66; }
    ShareDialog VerticalScroll { height: auto; max-height: 60vh; }
    /* Nothing else may stand on the lines that are to be selected. */
    ShareDialog.-selectable > Vertical {
        width: 100%;
        height: 100%;
        padding: 0;
        border: none;
        background: $background;
    }
    ShareDialog.-selectable VerticalScroll { height: 1fr; max-height: 100%; }
    ShareDialog.-selectable .buttons { display: none; }
    """

    def __init__(self, text: str) -> None:
        super().__init__("Copying…")
        self._text = text

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(safe_text(self._text))
        yield Static("It is printed when you leave PyWord, too.", classes="faint")
        with Horizontal(classes="buttons"):
            yield Button("Close", action="screen.answer(None)")

    def on_mount(self) -> None:
        app = self.app
        app.copy_to_clipboard(self._text)  # A remote terminal may take it, and never says so.

        def copy() -> None:
            app.call_later(self._tell, _copied(self._text))

        threading.Thread(target=copy, daemon=True).start()

    def _tell(self, is_copied: bool) -> None:
        if self.is_active:
            self.query_one(".question", Static).update("Copied." if is_copied else _SELECT_IT)
            self.set_class(not is_copied, "-selectable")
            self._report_the_mouse(is_copied)

    def _report_the_mouse(self, is_wanted: bool) -> None:
        """Take the mouse or leave it to the terminal, which then selects text with it."""
        if sys.__stderr__ and not self.app.is_headless:
            sys.__stderr__.write(_MOUSE_REPORTS.format("h" if is_wanted else "l"))
            sys.__stderr__.flush()

    def action_answer(self, answer: None) -> None:
        self._report_the_mouse(True)
        super().action_answer(answer)
