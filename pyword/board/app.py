"""The Textual application: keys and clicks in, handled in one place and in order; a drawing out."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import Static

from pyword.board import captions, panels
from pyword.board.state import FLIP_STEPS, State
from pyword.board.tiles import FAINT, Skin
from pyword.board.widgets import Button, Grid, Keyboard
from pyword.dialogue.play import Look
from pyword.engine import is_quit
from pyword.errors import PywordError
from pyword.files.text import printable
from pyword.session import Match, Session

_FRAME_SECONDS = 0.07
# Each command's keys; the first is the one that the bottom line shows.
_COMMANDS = {
    "help": ("question_mark", "f1"),
    "hint": ("ctrl+t", "f2"),
    "review": ("ctrl+r", "f3"),
    "stats": ("ctrl+s", "f4"),
    "fame": ("ctrl+f", "f5"),
    "share": ("ctrl+y", "f6"),
    "next": ("ctrl+n", "f7"),
    "quit": ("ctrl+q", "ctrl+d"),
}
_SCROLL_LINES = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15}


class Answered(Message):
    """Slow work is done."""

    def __init__(self, show: Callable[[], None]) -> None:
        super().__init__()
        self.show = show


class Board(App[None], inherit_bindings=False):
    TITLE = "PyWord"
    CSS_PATH = "board.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        self.state = State(session, look)
        self.skin = Skin(look.high_contrast, self.no_color)
        self.panel: str | None = None
        self._stop_code: int | None = None

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(id="title")
            yield Static(id="standing")
        with Container(id="table"):
            yield Grid()
            with Vertical(id="side"):
                yield Static(id="message")
                yield Keyboard()
        with VerticalScroll(id="panel", can_focus=False) as panel:
            panel.border_subtitle = "Esc closes"
            yield Static(id="text")
        with Horizontal(id="commands"):
            for name, (key, _) in _COMMANDS.items():
                sign = key.replace("ctrl+", "^").replace("question_mark", "?").upper()
                yield Button(key, Text.assemble((sign, "bold"), (f" {name}", FAINT)), id=name)

    def on_mount(self) -> None:
        self.set_interval(_FRAME_SECONDS, self._tick)
        self._draw()

    def stop(self, code: int) -> None:
        """Leave at the next frame. A signal handler may call this at any moment."""
        self._stop_code = code

    def action_interrupt(self) -> None:
        self.exit(return_code=130)

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        tall = height >= 36
        compact = width < 41 or not (tall or (width >= 78 and height >= 21))
        self.skin = self.skin._replace(compact=compact)
        self.screen.set_class(compact, "-compact")
        self.screen.set_class(tall or width < 70, "-stacked")
        if self.query(Grid):
            self._draw()

    def _tick(self) -> None:
        state = self.state
        if self._stop_code is not None:
            self.exit(return_code=self._stop_code)
        elif state.revealing and self.query(Grid):
            state.flipped = FLIP_STEPS if self.animation_level == "none" else state.flipped + 1
            ended = not state.revealing and state.round and state.round.over
            if ended and state.look.review and not self.panel:
                self._command("review")
            self._draw()

    def _draw(self) -> None:
        state = self.state
        clues = state.round.clues if state.round else []
        typed = state.typed if state.match else ""
        self.screen.set_class(self.panel is not None, "-panel")
        self.query_one(Grid).draw(self.skin, clues, typed, state.flipped)
        self.query_one(Keyboard).draw(self.skin, clues[:-1] if state.revealing else clues)
        self.query_one("#title", Static).update(captions.title(state))
        self.query_one("#standing", Static).update(captions.standing(state))
        self.query_one("#message", Static).update(captions.message(state))

    def _press(self, key: str, character: str | None) -> None:
        state = self.state
        command = next((name for name, keys in _COMMANDS.items() if key in keys), None)
        state.abandoning &= command == "next"
        if command and (state.match or not character):
            self._command(command)
        elif self.panel and key in _SCROLL_LINES:
            self.query_one("#panel").scroll_relative(y=_SCROLL_LINES[key], animate=False)
        elif self.panel and key in ("escape", "enter", "backspace", "space"):
            self.panel = None
        elif key == "enter" and state.match and is_quit(state.typed):
            self.exit()
        elif key == "enter":
            state.enter()
        elif key in ("backspace", "delete"):
            state.typed = state.typed[:-1]
        elif key in ("escape", "ctrl+u"):
            state.typed = ""
        elif character:
            self.panel = None
            state.type(character)
        self._draw()

    def on_key(self, event: events.Key) -> None:
        self._press(event.key, event.character if event.is_printable else None)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._press(event.key, event.key if len(event.key) == 1 else None)

    def on_paste(self, event: events.Paste) -> None:
        """A paste fills the row and never submits it, so that a stray one costs no turn."""
        self._press("paste", event.text.strip().partition("\n")[0])

    def _command(self, name: str) -> None:
        state, match = self.state, self.state.match
        was_open, self.panel = self.panel, None
        if name == was_open:
            return
        if name == "quit":
            self.exit()
        elif name == "help":
            self._open(name, "How to play", panels.HELP)
        elif name == "fame":
            self._open(name, "Hall of Fame", panels.hall(state.session))
        elif match is None:
            state.message = "First enter your name."
        elif name == "stats":
            self._open_slowly(name, f"Statistics: {match.name}", partial(panels.stats, match.name))
        elif name == "review":
            over = [(r, match.position(r)) for r in match.game.rounds if r.over]
            self._open_slowly(name, "Review", partial(panels.reviews, over))
        elif name == "hint":
            self._hint(match)
        elif name == "next":
            state.next(match)
        elif grid := state.share(match):
            self.copy_to_clipboard(grid)

    def _hint(self, match: Match) -> None:
        state, played = self.state, match.game.rounds[self.state.shown]
        if not played.over:
            reveal, step = state.hint(match), state.hints
            work = partial(panels.hint_step, match.position(played), reveal, played.secret)
            show = partial(setattr, state, "message")
            self._in_background(work, lambda: state.hints == step, show)

    def _open(self, name: str, title: str, text: str) -> None:
        self.panel = name
        panel = self.query_one("#panel")
        panel.border_title = Text(title)
        panel.scroll_home(animate=False)
        self.query_one("#text", Static).update(Text("\n".join(map(printable, text.split("\n")))))

    def _open_slowly(self, name: str, title: str, work: Callable[[], str]) -> None:
        self._open(name, title, "Working it out...")
        self._in_background(work, lambda: self.panel == name, partial(self._open, name, title))

    def _in_background(
        self, work: Callable[[], str], wanted: Callable[[], bool], show: Callable[[str], None]
    ) -> None:
        """Run work beside the game. Unlike a Textual worker, a daemon never holds up the exit."""
        moment = self.state.moment

        def show_if_wanted(text: str) -> None:
            if wanted() and moment == self.state.moment:
                show(text)

        def run() -> None:
            try:
                text = work()
            except PywordError as error:
                text = str(error)
            with suppress(RuntimeError):  # the board has closed
                self.post_message(Answered(partial(show_if_wanted, text)))

        threading.Thread(target=run, daemon=True).start()

    def on_answered(self, event: Answered) -> None:
        event.show()
        self._draw()
