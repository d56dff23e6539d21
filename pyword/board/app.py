"""The board: keys in, a drawing out.

Every key is handled in one place and in order, and the game moves at once. The reveal is only a
drawing of what has already happened, so no typing is lost to it.
"""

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

from pyword.board import panels
from pyword.board.tiles import FAINT, Skin
from pyword.board.widgets import FLIP_STEPS, Button, Grid, Keyboard
from pyword.dialogue import share, texts
from pyword.dialogue.play import Look
from pyword.engine import (
    WORD_LENGTH,
    ForbiddenGuess,
    MalformedGuess,
    Marking,
    Round,
    WrongLength,
    fold,
    is_quit,
)
from pyword.errors import PywordError, plural
from pyword.files.text import UNSAFE, printable
from pyword.records.limits import MAX_NAME, parse_name
from pyword.session import Match, Session
from pyword.solver.hints import Reveal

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
        self.session, self.look = session, look
        self.skin = Skin(look.high_contrast, self.no_color)
        self.match: Match | None = None
        self.shown = 0  # the round on the board, which stays after its end until the player goes on
        self.typed = ""
        self.message = ""
        self.panel: str | None = None
        self.grids: dict[Match, str] = {}  # to print on exit
        self.warnings: list[str] = []  # to print on exit too
        self._notes: list[str] = []
        self._flipped = FLIP_STEPS
        self._hints = 0  # steps taken on this turn
        self._abandoning = False
        self._stop_code: int | None = None
        session.notify = self._note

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
        if self.session.settings.name is not None:
            self._start(self.session.settings.name)
        self._draw()

    def stop(self, code: int) -> None:
        """Leave at the next frame. A signal handler may call this at any moment."""
        self._stop_code = code

    def action_interrupt(self) -> None:
        self.exit(return_code=130)

    # Drawing

    @property
    def round(self) -> Round | None:
        return self.match.game.rounds[self.shown] if self.match else None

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
        if self._stop_code is not None:
            self.exit(return_code=self._stop_code)
        elif self._flipped < FLIP_STEPS and self.query(Grid):
            self._flipped += 1
            ended = self._flipped == FLIP_STEPS and self.round and self.round.over
            if ended and self.look.review and not self.panel:
                self._command("review")
            self._draw()

    def _draw(self) -> None:
        match, played = self.match, self.round
        clues = played.clues if played else []
        revealing = self._flipped < FLIP_STEPS
        self.screen.set_class(self.panel is not None, "-panel")
        self.query_one(Grid).draw(self.skin, clues, self.typed if match else "", self._flipped)
        self.query_one(Keyboard).draw(self.skin, clues[:-1] if revealing else clues)
        modes, standing = [], ""
        if match:
            marking, hard, _ = match.game.rules
            modes = [match.label, *["wordle"] * (marking is Marking.WORDLE), *["hard"] * hard]
            modes += ["practice"] * match.practice
            score = sum(r.points for r in match.game.rounds[: self.shown + (not revealing)])
            name = match.name if len(match.name) <= 16 else match.name[:15] + "…"
            rounds = f"Round {self.shown + 1}/{len(match.game.rounds)}"
            standing = f"{rounds} · Score {score} · {name}"
        title = Text.assemble(("PyWord", "bold"), ("".join(f" · {m}" for m in modes if m), FAINT))
        self.query_one("#title", Static).update(title)
        self.query_one("#standing", Static).update(Text(standing))
        self.query_one("#message", Static).update(self._message(revealing))

    def _message(self, revealing: bool) -> Text:
        match, played = self.match, self.round
        if not (match and played):
            field = Text.assemble((self.typed[-70:], "bold"), (" ", "reverse"))
            return Text.assemble(texts.ASK_NAME.strip(), "\n\n", field, f"\n\n{self.message}")
        head, lines = self.message, []
        if played.over and not revealing:
            head, lines = texts.round_result(played).replace("! ", "!\n"), [self.message]
            if played is not match.game.rounds[-1]:
                lines.append("Enter goes on to the next round.")
            else:
                rank = f": rank {match.rank} in the Hall of Fame" if match.rank else ""
                lines.append(f"{plural(match.game.score, 'point')} in all{rank}.")
                lines.append("^Y shares it. ^N starts the next game.")
        elif not (head or played.clues):
            lines.append("Type a word and press Enter.")
        first, _, rest = head.partition("\n")
        parts = [(first, "bold"), (rest, ""), *((line, FAINT) for line in lines + self._notes)]
        return Text("\n").join(Text.assemble(part) for part in parts if part[0])

    def _note(self, message: str) -> None:
        """Show a note of the session's. A warning is long, and is repeated in full on exit."""
        if message.startswith(("Warning", "The old file")):
            self.warnings.append(message)
            message = f"{message.split(': ')[-1].splitlines()[0][:70]} (more on exit)"
            message = f"Warning: {message}" if self.warnings[-1].startswith("Warning") else ""
        self._notes.append(printable(message))

    # Playing

    def _start(self, name: str) -> None:
        self.match = self.session.start(name)
        self._show_round(self.match.game.rounds.index(self.match.game.current))
        if self.match.game.over and self.look.share:
            self._share(self.match)

    def _show_round(self, index: int) -> None:
        self.shown, self.typed, self.message = index, "", ""
        self._flipped, self._hints = FLIP_STEPS, 0

    def _go_on(self) -> bool:
        """Move from a finished round to the next, if there is one."""
        if self.match and self.round and self.round.over and not self.match.game.over:
            self._show_round(self.shown + 1)
            return True
        return False

    def _type(self, text: str) -> None:
        if not self.match:
            self.typed = (self.typed + UNSAFE.sub("", text))[:MAX_NAME]
        elif letters := "".join(c for c in fold(text[:1000]) if c.isalpha() and c.isascii()):
            self._go_on()
            if not self.match.game.over:
                self.typed = (self.typed + letters)[:WORD_LENGTH]

    def _enter(self) -> None:
        if not self.match:
            self._start(parse_name(self.typed))
        elif is_quit(self.typed):
            self.exit()
        elif not (self._go_on() or self.match.game.over):
            self._notes.clear()
            try:
                self.match.guess(self.typed)
            except WrongLength:
                self.message = "Not enough letters."
            except (MalformedGuess, ForbiddenGuess) as error:
                self.message = str(error)
            else:
                self._show_round(self.shown)
                self._flipped = FLIP_STEPS - 1 if self.animation_level == "none" else 0
                if self.match.game.over and (self.look.share or self.match in self.grids):
                    self.grids[self.match] = share.grid(self.match, self.look.high_contrast)

    def _press(self, key: str, character: str | None) -> None:
        command = next((name for name, keys in _COMMANDS.items() if key in keys), None)
        self._abandoning &= command == "next"
        if command and (self.match or not character):
            self._command(command)
        elif self.panel and key in _SCROLL_LINES:
            self.query_one("#panel").scroll_relative(y=_SCROLL_LINES[key], animate=False)
        elif self.panel and key in ("escape", "enter", "backspace", "space"):
            self.panel = None
        elif key == "enter":
            self._enter()
        elif key in ("backspace", "delete"):
            self.typed = self.typed[:-1]
        elif key in ("escape", "ctrl+u"):
            self.typed = ""
        elif character:
            self.panel = None
            self._type(character)
        self._draw()

    def on_key(self, event: events.Key) -> None:
        self._press(event.key, event.character if event.is_printable else None)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._press(event.key, event.key if len(event.key) == 1 else None)

    def on_paste(self, event: events.Paste) -> None:
        """A paste fills the row and never submits it, so that a stray one costs no turn."""
        self._press("paste", event.text.strip().partition("\n")[0])

    # Commands

    def _command(self, name: str) -> None:
        match = self.match
        if name == self.panel:
            self.panel = None
        elif name == "quit":
            self.exit()
        elif name == "help":
            self._open(name, "How to play", panels.HELP)
        elif name == "fame":
            self._open(name, "Hall of Fame", panels.hall(self.session))
        elif match is None:
            self.message = "First enter your name."
        elif name == "stats":
            self._open_slowly(name, f"Statistics: {match.name}", partial(panels.stats, match.name))
        elif name == "review":
            over = [(r, match.position(r)) for r in match.game.rounds if r.over]
            self._open_slowly(name, "Review", partial(panels.reviews, over))
        else:
            self.panel = None
            {"hint": self._hint, "share": self._share, "next": self._next}[name](match)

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
        state = self._state()

        def run() -> None:
            try:
                text = work()
            except PywordError as error:
                text = str(error)
            with suppress(RuntimeError):  # the board has closed
                self.post_message(
                    Answered(lambda: show(text) if wanted() and state == self._state() else None)
                )

        threading.Thread(target=run, daemon=True).start()

    def _state(self) -> tuple[Match | None, int]:
        """What changes with every guess, and makes an answer that is still on its way stale."""
        return self.match, len(self.match.game.guesses) if self.match else 0

    def on_answered(self, event: Answered) -> None:
        event.show()
        self._draw()

    def _hint(self, match: Match) -> None:
        played = match.game.rounds[self.shown]
        if played.over:
            return
        if not match.practice:
            self._notes.append("With a hint, this game is practice.")
        match.took_hint()
        step = self._hints = min(self._hints + 1, len(Reveal))
        self.message = "Thinking..."
        work = partial(
            panels.hint_step, match.position(played), list(Reveal)[step - 1], played.secret
        )
        self._in_background(work, lambda: self._hints == step, partial(setattr, self, "message"))

    def _share(self, match: Match) -> None:
        if not match.game.rounds[0].over:
            self.message = "Finish a round first, and there will be a grid to share."
            return
        self.grids[match] = share.grid(match, self.look.high_contrast)
        self.copy_to_clipboard(self.grids[match])
        self.message = "Copied. It is printed on exit too."

    def _next(self, match: Match) -> None:
        if self._go_on():
            return
        if not (match.game.over or self._abandoning):
            self._abandoning = True
            self.message = "Press ^N again to leave this game for a new one."
            return
        self._abandoning = False
        self._notes.clear()
        self.session.move_on()
        self._start(match.name)
