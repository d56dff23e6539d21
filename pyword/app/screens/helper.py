"""The helper gives hints for a game that is played on a web page."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widgets import Static

from pyword.app.context import Context
from pyword.app.copied_round import CopiedRound
from pyword.app.screens.page import ROW_KEYS, Page, command, safe_text
from pyword.app.screens.questions import Ask
from pyword.app.screens.review import ReviewScreen
from pyword.app.thinking import Forethought
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.fitting import fitted
from pyword.app.widgets.grid import grid_lines
from pyword.app.widgets.keyboard import keyboard_lines
from pyword.app.widgets.tiles import FAINT, Block, clickable, side_by_side
from pyword.engine import OtherLetters
from pyword.errors import Level, Notice, PywordError
from pyword.files.decoding import unix_newlines
from pyword.play import helping
from pyword.play.web_game import Saving, WebGame
from pyword.reading.posts import grids_in
from pyword.solver.coaching.hints import hint
from pyword.solver.position import Position
from pyword.wording import texts
from pyword.wording.advice import likeliest
from pyword.wording.hint import HintTold, told
from pyword.words.lists import parse_word

_WEB_GAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}
_LINES_KEPT_FREE = {1: 1, 2: 4, 4: 4, 8: 4}  # By the boards: for the games' names, and the words.
_MAX_PASTE = 10_000


class HelperScreen(Page):
    AUTO_FOCUS = None
    HOW_TO = (
        "Type the word that you played, or take the hint's with Tab. Then colour its tiles with g "
        "(green), y (yellow) and x (grey), with Space, or with a click, and press Enter. You can "
        "paste a share text too."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        *ROW_KEYS,
        Binding("tab", "fill_in", show=False, tooltip="Fill in the best guess"),
        command("ctrl+u,f2", "undo", "undo", "Take the last guess back"),
        command("ctrl+r,f3", "review", "review", "Review the round"),
        command("ctrl+s,f4", "save", "save", "Save the round in your history"),
        command("ctrl+n,f7", "new", "new", "Start a new round"),
        command("ctrl+l,f5", "next_game", "game", "Help with the next of the four games"),
        command("ctrl+o,f8", "hard", "hard", "Switch hard mode on or off"),
    ]

    def __init__(self, context: Context, game: WebGame) -> None:
        super().__init__(context)
        self._round = CopiedRound(game)
        self._forethought = Forethought(context, lambda: self.is_attached)
        self._hint: HintTold | None = None  # None while it is worked out.
        self._problem = ""

    @property
    def _position(self) -> Position:
        return self._round.position

    def body(self) -> ComposeResult:
        yield Canvas("games")
        with Container(id="table"):
            yield Canvas("grid")
            with Vertical(id="side"):
                yield Static(id="message")
                yield Canvas("keys")

    def on_mount(self) -> None:
        self._think()

    def _think(self) -> None:
        position = self._position
        self._hint = None

        def show(found: HintTold) -> None:
            self._hint = found
            self.refresh_bindings()
            self.draw()

        self.context.solve(
            lambda effort: told(hint(position, effort)),
            lambda: self.is_attached and self._position is position,
            show,
            self._say,
        )
        if position.clues and position.rules.boards == 1:
            self._forethought.prepare(partial(self._round.game.coach.review, position))
        self.refresh_bindings()

    def _say(self, problem: str) -> None:
        self._problem = problem
        self.draw()

    def _change(self, act: Callable[[], object]) -> None:
        """Change the round, or say why not. A new position gets a new hint."""
        before = self._position
        problem = ""
        try:
            act()
        except (PywordError, OtherLetters) as error:
            problem = texts.sentence(error)
        if self._position is not before:
            self._think()
        self._say(problem)

    # Drawing

    def _prompt(self) -> str:
        if self._position.over:
            return "^R reviews it, and ^S saves it." if self._position.rules.boards == 1 else ""
        if self._round.row.is_full:
            return "Colour it with g, y, x or a click."
        if self._round.next_pasted_marks:
            return "Type the word of the next pasted row."
        return "Type your word, or Tab for this one."

    def _message(self) -> Text:
        prompt = Text(self._prompt(), FAINT)
        if self._problem or not self._hint:
            return Text("\n").join([safe_text(self._problem or "Thinking...", "bold"), prompt])
        heading, words = likeliest(self._hint, self.app.size.width - 2)
        return Text("\n").join(filter(None, [safe_text(heading, "bold"), prompt, safe_text(words)]))

    def _games(self) -> Block:
        chosen = self._position.rules.boards
        return side_by_side(
            clickable([[Segment(f" {name} ", Style(reverse=boards == chosen))]], name)
            for boards, name in _WEB_GAMES.items()
        )

    def draw(self) -> None:
        rules = self._position.rules
        skin = self.skin(self._round.game.setup.alphabet)
        width, height = self.app.size
        room = (width, height - _LINES_KEPT_FREE[rules.boards])
        boards, layout = fitted(rules, self._round.boards, skin, room)
        self.show_title("Helper · hard" if rules.hard else "Helper", self.context.session.player)
        self.set_class(layout.is_beside, "-beside")
        self.query_one("#games", Canvas).draw(self._games())
        self.query_one("#grid", Canvas).draw(grid_lines(skin, rules, boards, layout, 0))
        self.show("#message", self._message())
        tallest = 2 if rules.boards == 1 else 1
        plain_keys = layout._replace(key_cell=0, key_height=min(tallest, layout.key_height))
        marked = boards if rules.boards == 1 else [boards[0]._replace(clues=())]
        self.query_one("#keys", Canvas).draw(keyboard_lines(skin, marked, plain_keys))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        position = self._position
        is_single = position.rules.boards == 1
        usable = {
            "enter": not position.over,
            "fill_in": bool(self._hint and self._hint.counsel),
            "undo": bool(position.clues),
            "new": bool(position.clues or self._round.game.pasted_marks),
            "hard": is_single and not position.over,
            "review": is_single and position.over,
            "save": is_single and position.over,
        }
        return usable.get(action, True)

    # Typing

    def take_character(self, key: str, character: str) -> None:
        if not self._position.over:
            self._change(partial(self._round.type, character))

    def _take_paste(self, text: str) -> None:
        if len(text) > _MAX_PASTE:
            raise PywordError("That is too long for a share text")
        if text.isalpha() and not self._position.over:
            self._round.type(text)
            return
        grids = grids_in(text, self._position.rules)
        boards = grids if grids in _WEB_GAMES else self._position.rules.boards
        if boards != self._position.rules.boards:
            self._choose_game(boards)
        self._round.paste(text)

    def on_paste(self, event: events.Paste) -> None:
        self._change(partial(self._take_paste, unix_newlines(event.text).strip()))

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        boards_of = {name: boards for boards, name in _WEB_GAMES.items()}
        if isinstance(event.target, int):
            self._change(partial(self._round.change_colour, event.target))
        elif event.target in boards_of:
            self._change(partial(self._choose_game, boards_of[event.target]))
        elif event.target == "backspace":
            self.action_rub_out()
        elif event.target != "enter":
            self.take_character("", event.target)
        elif not self._position.over:
            self.action_enter()

    def action_enter(self) -> None:
        self._change(self._round.enter)

    def action_rub_out(self) -> None:
        self._change(self._round.rub_out)

    def action_move(self, tiles: int) -> None:
        self._change(partial(self._round.move, tiles))

    def action_fill_in(self) -> None:
        if self._hint and self._hint.counsel:
            self._change(partial(self._round.fill_in, self._hint.counsel.suggested[0].guess))

    # Commands

    def action_undo(self) -> None:
        self._change(self._round.undo)

    def _begin(self) -> None:
        context = self.context
        game = helping.new_round(context.session, context.notify, self._position.rules.boards)
        self._round.game.discard()
        self._round = CopiedRound(game)

    def _choose_game(self, boards: int) -> None:
        context = self.context
        self._round = CopiedRound(helping.todays_round(context.session, context.notify, boards))

    def action_new(self) -> None:
        self._change(self._begin)

    def action_next_game(self) -> None:
        later = (boards for boards in _WEB_GAMES if boards > self._position.rules.boards)
        self._change(partial(self._choose_game, next(later, 1)))

    def action_hard(self) -> None:
        self._change(partial(self._round.game.set_hard, not self._position.rules.hard))

    def _with_secret(self, act: Callable[[Position], None], problem: str = "") -> None:
        """Act on the finished round, after asking for the word of a lost one."""
        position = self._position

        def answered(typed: str | None) -> None:
            if not typed:
                return
            try:
                self._round.game.name_secret(parse_word(typed, position.rules))
            except PywordError as error:
                self._with_secret(act, texts.sentence(error))
            else:
                act(self._position)

        if position.known_secrets:
            act(position)
        else:
            self.app.push_screen(Ask("What was the word?", problem), answered)

    def _review(self, position: Position) -> None:
        work = partial(self._round.game.coach.review, position)
        self.app.push_screen(
            ReviewScreen(
                self.context, position.known_secrets[0], work, self._round.game.setup.alphabet
            )
        )

    def action_review(self) -> None:
        self._with_secret(self._review)

    def _save(self, position: Position) -> None:
        game = self._round.game
        if game.save() is not Saving.WAITS:
            self.context.notify(Notice(Level.INFO, "The round is saved in your history."))
        self.context.solve(
            lambda effort: game.add_review(game.coach.review(position, effort)), lambda: True
        )

    def action_save(self) -> None:
        self._with_secret(self._save)
