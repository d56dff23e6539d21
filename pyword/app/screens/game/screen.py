"""The game screen plays a match, or shows a finished one."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size

from pyword.app.browser import open_page
from pyword.app.context import Context
from pyword.app.screens.game.captions import status_line
from pyword.app.screens.game.state import State
from pyword.app.screens.game.table import finished_lines, table_lines
from pyword.app.screens.page import ROW_KEYS, Page, command
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.grid import TILES_IN_A_TURN
from pyword.engine import Rules, is_quit
from pyword.errors import PywordError
from pyword.play.dailies import next_daily
from pyword.play.match import Match
from pyword.records.game_record import GameRecord, Practice
from pyword.wording import share, texts
from pyword.wording.games import game_title

# Whatever the first frame does not need is imported when it is first used.
if TYPE_CHECKING:
    from pyword.app.screens.game.result import ResultCard, Standing
    from pyword.app.screens.game.thinking import Thinker

_FRAME_SECONDS = 0.07
_SCROLLED_BY_A_PAGE = 15


class GameScreen(Page):
    HOW_TO = (
        "Type a word and press Enter, or click the keys. Space leaves a place open, and Left, "
        "Right or a click moves the cursor. A typed word turns violet where it cannot be the "
        "secret, and red if it is no word."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        *ROW_KEYS,
        Binding("home", "move(-99)", show=False),
        Binding("end", "move(99)", show=False),
        Binding("up", "scroll(1)", show=False),
        Binding("down", "scroll(-1)", show=False),
        Binding("pageup", f"scroll({_SCROLLED_BY_A_PAGE})", show=False),
        Binding("pagedown", f"scroll(-{_SCROLLED_BY_A_PAGE})", show=False),
        command(
            "ctrl+t,f2", "hint", "Hint", "Take a hint: the count, a letter, the words, a guess"
        ),
        command("ctrl+r,f3", "review", "Review", "Review the round"),
        command("ctrl+y,f6", "share", "Share", "Copy the share text"),
        command("ctrl+b", "guesses", "Guesses", "Show the guesses, or the result again"),
        command("ctrl+g,f10", "give_up", "Give up", "Give up, and see the word"),
        command("ctrl+n,f7", "next", "New", "Go to the next round, or start a new game"),
        command("ctrl+s,f4", "app.statistics", "", "See your statistics", show=False),
        command("ctrl+f,f5", "app.fame", "", "See the Hall of Fame", show=False),
        command("ctrl+o,f8", "app.settings", "", "Change the settings", show=False),
        command("ctrl+w,f9", "meaning", "", "Look the word up in Wiktionary", show=False),
        Binding("tab", "tab", show=False, tooltip="Fill in a known word, or go to the next button"),
        Binding("ctrl+u", "clear", show=False, tooltip="Clear the row"),
    ]
    LARGEST_BODY = Size(400, 120)
    DEFAULT_CSS = """
    GameScreen #body, GameScreen.-wide > Vertical#body { padding: 0; }
    GameScreen #table { align: center middle; }
    """

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._card: ResultCard | None = None  # Made when a game first ends.
        self._take(match)

    @cached_property
    def _thinker(self) -> "Thinker":
        from pyword.app.screens.game.thinking import Thinker

        match = self.state.match
        return Thinker(self.context, match, lambda: self.is_attached and self.state.match is match)

    def _take(self, match: Match) -> None:
        self.state = State(match)
        vars(self).pop("_thinker", None)
        self._result: GameRecord | None = None  # Set once the end is revealed.
        self._standing: Standing | None = None
        self._shows_guesses = False

    def body(self) -> ComposeResult:
        with Horizontal(id="table"):
            yield Canvas("grid")

    def on_mount(self) -> None:
        self.set_interval(_FRAME_SECONDS, self._flip)
        self.set_interval(1, self.redraw)  # The clock and the time until the next word run on.
        self.watch(self.app, "app_focus", self.on_screen_resume, init=False)
        self.app.app_suspend_signal.subscribe(self, lambda _: self._stop_clock(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self.on_screen_resume())

    # The clock

    def _stop_clock(self) -> None:
        moves = self.state.match.game.moves
        self.state.match.stop_clock()
        if self.state.match.game.moves != moves:
            self.state.catch_up()

    def _set_the_clock(self) -> None:
        """Let the time run while the game can be seen, as it can behind a question."""
        if self.is_current and self.app.app_focus:
            self.state.match.start_clock(self.context.clock)
        else:
            self._stop_clock()

    def on_screen_resume(self) -> None:
        self._set_the_clock()
        self._changed()

    def on_screen_suspend(self) -> None:
        self._set_the_clock()

    def on_unmount(self) -> None:
        self._stop_clock()

    # What follows a move

    def _changed(self) -> None:
        """Draw the game after a move, and offer the commands that can be used now."""
        match = self.state.match
        is_challenge = match.record.practice is Practice.CHALLENGE and not match.already_played
        is_shared = self.context.display.share or match.record.id in self.context.shared
        if match.game.over and (is_shared or is_challenge):
            self._share_on_exit()
        if self.state.is_at_the_end and not self._result:
            self._show_the_result()
        self.refresh_bindings()
        self.redraw()

    def _flip(self) -> None:
        state = self.state
        if not state.unflipped:
            return
        state.unflipped = 0 if self.app.animation_level == "none" else state.unflipped - 1
        if state.unflipped:
            self.redraw()
        else:
            self._after_the_reveal()

    def _after_the_reveal(self) -> None:
        """Start the solver only now, so that the tiles turn smoothly."""
        self._changed()
        if not self.state.match.game.over:
            self._thinker.prepare_review(self.state.shown)
        if self.state.has_ended and self.context.display.review:
            self.action_review()

    def _show_the_result(self) -> None:
        from pyword.app.screens.game.result import ResultCard, Standing

        match = self.state.match
        self._result = game = match.record

        def take_standing(standing: Standing) -> None:
            if self.state.match is match:
                self._standing = standing
                if game.skill is None:
                    self._thinker.score(take_scores)

        def take_scores(scored: GameRecord) -> None:
            self._result = scored
            self.redraw()

        self.read(partial(Standing.after, game, self.context.session), take_standing)
        if not self._card:
            self._card = ResultCard()
            self.call_next(self._add, self._card)

    async def _add(self, card: "ResultCard") -> None:
        await self.query_one("#table").mount(card)
        self.redraw()

    # Drawing

    def draw(self) -> None:
        state = self.state
        skin = self.skin(state.match.alphabet)
        status = status_line(state, has_clock=self.context.session.preferences.clock)
        self.show_title(game_title(state.match.record), status)
        room = self.room.with_width(min(self.app.size.width, self.LARGEST_BODY.width))
        has_card = state.is_at_the_end and not self._shows_guesses
        if has_card and self._card and self._result:
            room = self._card.take_room(room)
            self._card.show(skin, state.match, self._result, self._standing)
        elif self._card:
            self._card.display = False
            self.set_focus(None)
        if state.is_at_the_end:
            as_words = has_card and len(state.match.record.rounds) > 1
            lines = finished_lines(skin, state, room, as_words=as_words) if room.width else []
        else:
            lines = table_lines(skin, state, room)
        grid = self.query_one("#grid", Canvas)
        grid.styles.width = room.width
        grid.styles.height = room.height
        grid.draw(lines)

    def offers(self, action: str) -> bool:
        state = self.state
        has_result = state.match.game.stages[0].over
        usable = {
            "hint": not state.stage.over,
            "give_up": not state.stage.over,
            "clear": not state.stage.over,
            "review": has_result,
            "share": has_result,
            "meaning": state.stage.over,
            "guesses": state.is_at_the_end and len(state.match.record.rounds) > 1,
        }
        return usable.get(action, True)

    def rules_in_play(self) -> tuple[Rules, bool]:
        return self.state.rules, self.state.match.record.is_single

    # Typing

    def take_character(self, character: str) -> None:
        shown = self.state.shown
        self.state.type(character)
        if self.state.shown != shown:
            self.refresh_bindings()
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        """Fill the row with the paste. It is never submitted, so a stray paste costs no turn."""
        self.take_character("".join(event.text.strip().splitlines()[:1]))

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if isinstance(event.target, int):
            place = event.target % TILES_IN_A_TURN % self.state.rules.length
            self.state.row.move_to(place)
            self.redraw()
        elif event.target == "enter":
            self.action_enter()
        elif event.target == "backspace":
            self.action_rub_out()
        else:
            self.take_character(event.target)

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll(-1)

    def action_enter(self) -> None:
        state = self.state
        if not self.is_active:
            return
        if is_quit(state.row.text):
            self.app.exit()
        elif not state.stage.over:
            state.play_row()
        elif not state.go_on():
            self._shows_guesses = False
        self._changed()

    def action_rub_out(self) -> None:
        self.state.row.rub_out()
        self.redraw()

    def action_clear(self) -> None:
        self.state.clear_row()
        self.redraw()

    def action_tab(self) -> None:
        self.state.fill_in()
        self.focus_next()
        self.redraw()

    def action_move(self, places: int) -> None:
        """Move the cursor in the row or, on the result card, go to another button."""
        if self.focused:
            (self.focus_next if places > 0 else self.focus_previous)()
        self.state.row.move_to(self.state.row.cursor + places)
        self.redraw()

    def action_scroll(self, guesses: int) -> None:
        self.state.scroll(guesses)
        self.redraw()

    # Commands

    def _confirm(
        self, question: str, consequence: str, act: Callable[[], None], *, is_hint: bool = False
    ) -> None:
        from pyword.app.screens.questions import Confirm, ConfirmHint, if_confirmed

        def act_and_draw() -> None:
            act()
            self._changed()

        dialog = ConfirmHint if is_hint else Confirm
        self.open(partial(dialog, question, consequence), if_confirmed(act_and_draw))

    def action_hint(self) -> None:
        take = partial(self._thinker.take_hint, self.state, self.redraw)
        match = self.state.match
        if match.is_practice:
            take()
            self._changed()
        else:
            price = texts.price_of_a_hint(is_daily=match.record.day is not None)
            self._confirm("Take a hint?", price, take, is_hint=True)

    def action_give_up(self) -> None:
        lost = "every open board" if self.state.rules.boards > 1 else "this round"
        self._confirm("Give up?", f"That loses {lost}.", self._give_up)

    def _give_up(self) -> None:
        self.state.give_up()
        self.call_after_refresh(self._after_the_reveal)

    def _start(self, match_of: Callable[[], Match]) -> None:
        try:
            self._take(match_of())
        except PywordError as error:
            self.report(error)
        self._set_the_clock()
        self._changed()

    def action_next(self) -> None:
        match = self.state.match
        start = partial(self._start, partial(self.context.session.start_after, match))
        if self.state.go_on():
            self._changed()
        elif match.game.over:
            start()
        else:
            fate = (
                "The daily stays where it is." if match.record.day else "This one is thrown away."
            )
            self._confirm("Start a new game?", fate, start)

    def action_next_daily(self) -> None:
        session = self.context.session
        if self.state.match.game.over and (setup := next_daily(session)):
            self._start(partial(session.start, setup))

    def action_guesses(self) -> None:
        """Show the boards of a finished game or, of a classic one, each round in turn."""
        if self.state.match.record.is_single:
            self._shows_guesses = not self._shows_guesses
        else:
            self._shows_guesses = True
            self.state.show_stage(0)
        self._changed()

    def action_review(self) -> None:
        state = self.state
        shown = state.shown if state.stage.over else state.shown - 1
        self.open(partial(self._thinker.review_screen, shown))

    def _share_on_exit(self) -> str:
        game = self.state.match.record
        text = self.context.shared[game.id] = share.grid(game, self.context.display)
        return text

    def action_share(self) -> None:
        from pyword.app.screens.sharing import ShareDialog

        self.open(partial(ShareDialog, self._share_on_exit()))

    def action_meaning(self) -> None:
        """Open the page of a finished round's word: with several boards, the first one missed."""
        missed_first = min(self.state.stage.outcomes, key=lambda outcome: outcome.won)
        open_page(
            self.app, texts.meaning_url(missed_first.secret, self.state.rules), self.context.notify
        )
