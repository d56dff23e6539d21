"""The helper gives hints for a game that is played on a web page."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Size
from textual.widgets import Tab, Tabs

from pyword.app.context import Context
from pyword.app.forethought import Forethought
from pyword.app.screens.helper.copied_round import CopiedRound
from pyword.app.screens.helper.hint_card import HintCard
from pyword.app.screens.page import ROW_KEYS, Page, command
from pyword.app.screens.questions import Ask, Confirm, if_confirmed
from pyword.app.screens.review import Reviewed, ReviewScreen
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.grid import TILES_IN_A_TURN, grid_lines
from pyword.app.widgets.hint_lists import GUESSES_LISTED
from pyword.app.widgets.layout import Need, layout_of
from pyword.app.widgets.listing import Listing
from pyword.app.widgets.tab_row import TabRow
from pyword.app.widgets.tiles import Block
from pyword.app.worker import Urgency
from pyword.engine import OtherLetters, Rules
from pyword.errors import Level, Notice, PywordError
from pyword.files.decoding import unix_newlines
from pyword.play import helping
from pyword.play.web_game import Saving, WebGame
from pyword.reading.posts import grids_in
from pyword.solver.coaching.hints import hint
from pyword.solver.position import Position
from pyword.wording.games import WEB_GAMES
from pyword.wording.hint import HintTold, told, with_more_guesses
from pyword.words.lists import parse_word

_MAX_PASTE = 10_000
_DRAWING_SECONDS = 0.3  # Work that nobody waits for starts so much later, and slows no drawing.


class HelperScreen(Page):
    LEAST_SIZE = Size(60, 20)
    HOW_TO = (
        "Type the word that you played, or take the hint's with Tab. Then colour its tiles with g "
        "(green), y (yellow) and x (grey), with Space, or with a click, and press Enter. Up or a "
        "click goes back to correct a row. You can paste a share text too."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        *ROW_KEYS,
        Binding("up", "row(-1)", show=False, tooltip="Correct the row above"),
        Binding("down", "row(1)", show=False),
        Binding("pagedown", "page(1)", show=False, tooltip="Show more of the words"),
        Binding("pageup", "page(-1)", show=False),
        Binding("tab", "fill_in", show=False, tooltip="Fill in the best guess"),
        command("ctrl+t,f6", "hide", "Hint", "Hide the hint, or show it again"),
        command("ctrl+u,f2", "undo", "Undo", "Take the last guess back"),
        command("ctrl+r,f3", "review", "Review", "Review the round"),
        command("ctrl+s,f4", "save", "Save", "Save the round in your history"),
        command("ctrl+n,f7", "new", "New", "Start a new round", show=False),
        command(
            "ctrl+l,f5", "next_game", "Game", "Help with the next of the four games", show=False
        ),
        command("ctrl+o,f8", "hard", "Hard", "Switch hard mode on or off", show=False),
    ]
    LARGEST_BODY = Size(170, 48)
    DEFAULT_CSS = """
    HelperScreen #body { align: center middle; }
    HelperScreen Tabs, HelperScreen #table { max-width: 112; max-height: 30; }
    HelperScreen #table { layout: horizontal; }
    HelperScreen.-tall #table { margin: 1 0; }
    HelperScreen Canvas#grid { width: 1fr; height: 100%; }
    HelperScreen HintCard { width: 1fr; min-width: 36; }
    HelperScreen.-boards Tabs, HelperScreen.-boards #table { max-width: 100%; max-height: 100%; }
    HelperScreen.-boards #table { layout: vertical; margin: 0; align-horizontal: center; }
    HelperScreen.-boards Canvas#grid { width: 100%; height: 1fr; }
    HelperScreen.-boards HintCard { width: 100%; height: 34%; min-height: 6; max-height: 9; }
    """

    def __init__(self, context: Context, game: WebGame) -> None:
        super().__init__(context)
        self._round = CopiedRound(game)
        self._forethought = Forethought(context, lambda: self.is_attached)
        self._hint: HintTold | None = None  # None while it is worked out.
        self._is_hint_hidden = False
        self._board = 0  # The one whose words are listed.
        self._problem = ""

    @property
    def _position(self) -> Position:
        return self._round.position

    def body(self) -> ComposeResult:
        yield TabRow(
            *(Tab(name, id=name) for name in WEB_GAMES.values()),
            active=WEB_GAMES.get(self._position.rules.boards),
            classes="-low",
        )
        with Container(id="table"):
            yield Canvas("grid")
            yield HintCard()

    def on_mount(self) -> None:
        self._think()

    def _think(self) -> None:
        """Work out the best guess, then the next best ones, and then the review so far."""
        position = self._position
        spelling = self._round.spelling
        self._hint = None
        self._board = next((n for n, board in enumerate(position.boards) if not board.won), 0)
        self.query_one("#words", Listing).rewind()

        def show(found: HintTold) -> None:
            self._hint = with_more_guesses(self._hint, found) if self._hint else found
            self.refresh_bindings()
            self.redraw()

        def ask(count: int, urgency: Urgency) -> None:
            self.context.solve(
                lambda effort: told(hint(position, effort, count=count), spelling=spelling),
                lambda: (
                    self.is_attached and self._position is position and not self._is_hint_hidden
                ),
                show,
                self._say,
                urgency,
            )

        if not position.over:
            ask(1, Urgency.AWAITED)

        def look_ahead() -> None:
            ask(GUESSES_LISTED, Urgency.AHEAD)
            if position.clues and position.rules.boards == 1:
                self._forethought.prepare(partial(self._round.game.coach.review, position))

        self.set_timer(_DRAWING_SECONDS, look_ahead)
        self.refresh_bindings()

    def _say(self, problem: ValueError | str) -> None:
        self._problem = self._round.spelling.sentence(problem) if problem else ""
        self.redraw()

    def _change(self, act: Callable[[], object]) -> None:
        """Change the round, or say why not. A new position gets a new hint."""
        before = self._position
        problem: ValueError | str = ""
        try:
            act()
        except (PywordError, OtherLetters) as error:
            problem = error
        if self._position is not before:
            self._think()
        self._say(problem)

    # Drawing

    def _prompt(self) -> str:
        copied = self._round
        if not copied.is_typing:
            return "^R reviews it, and ^S saves it." if self._position.rules.boards == 1 else ""
        if copied.is_correcting:
            return "Correct this row, and press Enter."
        if copied.row.is_full:
            return "Colour it with g, y, x or a click, and press Enter."
        if copied.next_pasted_marks:
            return "Type the word of this row."
        if self._best_guess:
            return f"Type your word, or Tab for {self._best_guess}."
        return "Type the word that you played."

    @property
    def _best_guess(self) -> str:
        return self._hint.counsel.suggested[0].guess if self._hint and self._hint.counsel else ""

    def _grid(self, size: Size) -> Block:
        rules = self._position.rules
        boards = self._round.boards
        need = Need(rules.boards, rules.length, rules.turns, has_headings=rules.boards > 1)
        skin = self.skin(self._round.game.setup.alphabet)
        layout = layout_of(need, *size)
        scrolled = max(len(board.rows) for board in boards) - 1 - self._round.turn
        return grid_lines(skin, rules, boards, layout, max(0, scrolled - layout.rows // 2))

    def draw(self) -> None:
        rules = self._position.rules
        skin = self.skin(self._round.game.setup.alphabet)
        self.show_title(
            " · ".join(["Helper", *rules.labels(without=["boards"])]), self.context.session.player
        )
        self.set_class(rules.boards > 1, "-boards")
        self.query_one("#grid", Canvas).paint(self._grid)
        card = self.query_one(HintCard)
        card.set_class(rules.boards > 1, "-below")
        if self._hint and not self._hint.boards:  # Every board is won.
            card.say(skin, self._hint.opening)
        elif self._hint:
            card.show_hint(skin, self._hint, self._board)
        elif self._position.over:
            card.say(skin, "The round is over.")
        else:
            card.say(
                skin, "The hint is hidden. ^T shows it." if self._is_hint_hidden else "Thinking…"
            )
        card.prompt(skin, self._problem or self._prompt(), is_a_problem=bool(self._problem))

    def rules_in_play(self) -> tuple[Rules, bool]:
        return self._position.rules, True

    def offers(self, action: str) -> bool:
        position = self._position
        is_single = position.rules.boards == 1
        usable = {
            "enter": self._round.is_typing,
            "fill_in": bool(self._best_guess),
            "undo": bool(position.clues),
            "new": bool(position.clues or self._round.game.pasted_marks),
            "hard": is_single and not position.over,
            "review": is_single and position.over,
            "save": is_single and position.over,
        }
        return usable.get(action, True)

    # Typing

    def take_character(self, character: str) -> None:
        if self._round.is_typing:
            self._change(partial(self._round.type, character))

    def _take_paste(self, text: str) -> None:
        if len(text) > _MAX_PASTE:
            raise PywordError("That is too long for a share text")
        if text.isalpha() and self._round.is_typing:
            self._round.type(text)
            return
        grids = grids_in(text, self._position.rules)
        boards = grids if grids in WEB_GAMES else self._position.rules.boards
        if boards != self._position.rules.boards:
            self._choose_game(boards)
        self._round.paste(text)

    def on_paste(self, event: events.Paste) -> None:
        self._change(partial(self._take_paste, unix_newlines(event.text).strip()))

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        turn, tile = divmod(int(event.target), TILES_IN_A_TURN)
        self._board = min(tile // self._position.rules.length, self._position.rules.boards - 1)
        if turn == self._round.turn:
            self._change(partial(self._round.change_colour, tile))
        else:
            self.action_row(turn - self._round.turn)

    def action_row(self, rows: int) -> None:
        turn = max(0, min(self._round.turn + rows, len(self._position.clues)))
        if turn != self._round.turn:
            self._round.choose_row(turn)
        self._say("")

    def action_page(self, pages: int) -> None:
        self.query_one("#words", Listing).turn(pages)

    def action_enter(self) -> None:
        self._change(self._round.enter)

    def action_rub_out(self) -> None:
        self._change(self._round.rub_out)

    def action_move(self, tiles: int) -> None:
        """Move among the tiles of a full row, and otherwise list another board's words."""
        if not self._round.row.is_full:
            self._board = (self._board + tiles) % self._position.rules.boards
            self.query_one("#words", Listing).rewind()
        self._change(partial(self._round.move, tiles))

    def action_fill_in(self) -> None:
        self._change(partial(self._round.fill_in, self._position.rules.word(self._best_guess)))

    # Commands

    def action_hide(self) -> None:
        self._is_hint_hidden = not self._is_hint_hidden
        self._think()
        self.redraw()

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
        self.query_one(Tabs).active = WEB_GAMES[boards]

    def action_new(self) -> None:
        begin = partial(self._change, self._begin)
        if self._round.game.is_open:
            question = partial(Confirm, "Start a new round?", "This one is thrown away.")
            self.open(question, if_confirmed(begin))
        else:
            begin()

    def action_next_game(self) -> None:
        later = (boards for boards in WEB_GAMES if boards > self._position.rules.boards)
        self._change(partial(self._choose_game, next(later, 1)))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        [boards] = (boards for boards, name in WEB_GAMES.items() if name == event.tabs.active)
        if boards != self._position.rules.boards:
            self._change(partial(self._choose_game, boards))

    def action_hard(self) -> None:
        self._change(partial(self._round.game.set_hard, not self._position.rules.hard))

    def _with_secret(self, act: Callable[[Position], None]) -> None:
        """Act on the finished round, after asking for the word of a lost one."""

        def parse(typed: str) -> Position:
            self._round.game.name_secret(parse_word(typed, self._position.rules))
            return self._position

        def answered(position: Position | None) -> None:
            if position:
                act(position)

        if self._position.known_secrets:
            act(self._position)
        else:
            self.open(
                partial(Ask, "What was the word?", "The web page has told you.", parse), answered
            )

    def _review(self, position: Position) -> None:
        game = self._round.game
        reviewed = Reviewed(
            title="Web game",
            rules=position.rules,
            clues=position.clues,
            secrets=position.known_secrets,
            gave_up=False,
            alphabet=game.setup.alphabet,
            position=lambda: position,
            review=partial(game.coach.review, position),
        )
        self.open(partial(ReviewScreen, self.context, reviewed))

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
