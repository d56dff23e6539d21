"""The game screen plays a match, or shows a finished one."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widgets import Static

from pyword.app import captions
from pyword.app.browser import open_page
from pyword.app.context import Context
from pyword.app.row import Row
from pyword.app.screens.page import ROW_KEYS, Page, command
from pyword.app.screens.questions import Confirm, ShareDialog
from pyword.app.screens.settings import Settings
from pyword.app.screens.statistics import Statistics
from pyword.app.state import State
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.fitting import fitted
from pyword.app.widgets.grid import grid_lines
from pyword.app.widgets.keyboard import keyboard_lines
from pyword.app.widgets.tiles import Block, Skin
from pyword.engine import is_quit
from pyword.errors import PywordError
from pyword.play.match import Match
from pyword.records.game_record import Practice
from pyword.records.stats import Stats, of_mode
from pyword.wording import share, texts

if TYPE_CHECKING:
    from pyword.app.thinking import Thinker

_FRAME_SECONDS = 0.07
_SCROLLED_BY_A_PAGE = 15
_LINES_AROUND_THE_FIGURES = 4  # The title, the footer and two gaps.


class GameScreen(Page):
    AUTO_FOCUS = None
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
            "ctrl+t,f2", "hint", "hint", "Take a hint: the count, a letter, the words, a guess"
        ),
        command("ctrl+r,f3", "review", "review", "Review the round"),
        command("ctrl+y,f6", "share", "share", "Copy the share text"),
        command("ctrl+n,f7", "next", "next", "Go to the next round, or start a new game"),
        command("ctrl+g,f10", "give_up", "give up", "Give up, and see the word"),
        command("ctrl+s,f4", "statistics", "stats", "See your statistics", show=False),
        command("ctrl+f,f5", "fame", "fame", "See the Hall of Fame", show=False),
        command("ctrl+o,f8", "settings", "settings", "Change the settings", show=False),
        command("ctrl+w,f9", "meaning", "meaning", "Look the word up in Wiktionary", show=False),
        Binding(
            "tab", "fill_in", show=False, tooltip="Fill in a word whose letters are all placed"
        ),
        Binding("ctrl+u", "clear", show=False, tooltip="Clear the row"),
    ]

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._take(match)

    @cached_property
    def _thinker(self) -> "Thinker":
        from pyword.app.thinking import Thinker  # This loads the solver.

        return Thinker(self.context, self.state.match, lambda: self.is_attached)

    def _take(self, match: Match) -> None:
        self.state = State(match)
        vars(self).pop("_thinker", None)
        self._figures: Stats | None = None  # Set once the game is over.
        self._note_the_end()

    def _note_the_end(self) -> None:
        """Keep the share text of a finished game for the exit, if it is wanted there."""
        if self.state.match.game.over:
            game = self.state.match.record
            is_shared = self.context.display.share or game.id in self.context.shared
            is_challenge = (
                game.practice is Practice.CHALLENGE and not self.state.match.already_played
            )
            if is_shared or is_challenge:
                self.context.shared[game.id] = game

    def body(self) -> ComposeResult:
        with Container(id="table"):
            yield Canvas("grid")
            with Vertical(id="side"):
                yield Static(id="message")
                yield Static(id="known")
                yield Canvas("keys")

    def on_mount(self) -> None:
        self.set_interval(_FRAME_SECONDS, self._flip)
        self.set_interval(1, self.draw)  # The clock and the time until the next word run on.
        self.app.app_suspend_signal.subscribe(self, lambda _: self._stop_clock(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self.on_screen_resume())

    def _stop_clock(self) -> None:
        moves = self.state.match.game.moves
        self.state.match.stop_clock()
        if self.state.match.game.moves != moves:
            self.state.catch_up()

    def on_screen_resume(self) -> None:
        if self.is_current:
            self.state.match.start_clock(self.context.clock)
        self._changed()

    def on_screen_suspend(self) -> None:
        if not self.is_current:  # Behind a question, the game can still be seen.
            self._stop_clock()

    def on_unmount(self) -> None:
        self._stop_clock()

    def _flip(self) -> None:
        if not self.state.unflipped:
            return
        state = self.state
        state.unflipped = 0 if self.app.animation_level == "none" else state.unflipped - 1
        self._after_the_reveal()
        self.draw()

    def _after_the_reveal(self) -> None:
        """Open what follows a stage that has just ended: a challenge's share text, or a review."""
        state = self.state
        if not (state.has_ended and self.is_active):
            return
        if state.match.game.over and state.match.record.practice is Practice.CHALLENGE:
            self._show_share_text("Send this back to your friend. It is printed on exit too.")
        elif self.context.display.review:
            self.action_review()

    # Drawing

    def _figures_lines(self, state: State, skin: Skin, room: int) -> Block:
        match = state.match
        if not (state.has_ended and match.game.over and state.stage is match.game.stages[-1]):
            return []
        session = self.context.session
        self._figures = self._figures or of_mode(
            match.record, session.store.finished(match.player), session.today()
        )
        lines = captions.figures(state, self._figures, skin, room)
        return [list(Text.assemble(line).render(self.app.console)) for line in lines] or [[]]

    def draw(self) -> None:
        if not self.query("#keys"):  # The widgets are not yet there, or are gone.
            return
        state = self.state
        rules = state.rules
        skin = self.skin(state.match.alphabet)
        boards, layout = fitted(rules, state.boards, skin, self.app.size)
        grid = grid_lines(skin, rules, boards, layout, state.scrolled)
        message = captions.message(state)
        room = self.app.size.height - _LINES_AROUND_THE_FIGURES - len(message.split())
        figures = self._figures_lines(state, skin, room if layout.is_beside else room - len(grid))
        status_line = captions.status_line(state, has_clock=self.context.session.preferences.clock)
        self.show_title(captions.title(state.match.record), status_line)
        self.show("#message", message)
        self.show("#known", captions.known(state))
        self.set_class(layout.is_beside, "-beside")
        self.set_class(rules.boards > 1, "-boards")
        self.query_one("#grid", Canvas).draw(grid)
        self.query_one("#keys", Canvas).draw(figures or keyboard_lines(skin, boards, layout))

    def _changed(self) -> None:
        """Draw the game after a move, and offer the commands that can be used now."""
        self._note_the_end()
        self.refresh_bindings()
        self.draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_over = self.state.stage.over
        has_result = self.state.match.game.stages[0].over
        usable = {
            "hint": not is_over,
            "give_up": not is_over,
            "fill_in": not is_over,
            "clear": not is_over,
            "review": has_result,
            "share": has_result,
            "meaning": is_over,
        }
        return usable.get(action, True)

    def rules_text(self) -> str:
        rules = self.state.rules
        return texts.short_rules(rules, single=self.state.match.record.is_single)

    # Typing

    def take_character(self, key: str, character: str) -> None:
        shown = self.state.shown
        self.state.type(character)
        if self.state.shown != shown:
            self.refresh_bindings()
        self.draw()

    def on_paste(self, event: events.Paste) -> None:
        """Fill the row with the paste. It is never submitted, so a stray paste costs no turn."""
        self.take_character("", "".join(event.text.strip().splitlines()[:1]))

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if isinstance(event.target, int):
            self.action_move(event.target % self.state.rules.length - self.state.row.cursor)
        elif event.target == "enter":
            self.action_enter()
        elif event.target == "backspace":
            self.action_rub_out()
        else:
            self.take_character("", event.target)

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll(-1)

    def action_enter(self) -> None:
        state = self.state
        if is_quit(state.row.text):
            self.app.exit()
        elif not state.stage.over:
            self._play_row()
        elif not state.go_on() and state.shown:  # The rounds of a finished game come round again.
            state.show_stage(0 if state.match.already_played else state.shown)
        self._changed()

    def _play_row(self) -> None:
        state = self.state
        state.play_row()
        if state.unflipped:  # The solver starts once the tiles have turned, and so turn smoothly.
            prepare = partial(self._prepare_review, state.shown)
            self.set_timer(state.unflipped * _FRAME_SECONDS, prepare)

    def _prepare_review(self, stage: int) -> None:
        self._thinker.prepare_review(stage)

    def action_rub_out(self) -> None:
        self.state.row.rub_out()
        self.draw()

    def action_clear(self) -> None:
        self.state.row = Row(self.state.rules.length)
        self.draw()

    def action_fill_in(self) -> None:
        self.state.fill_in()
        self.draw()

    def action_move(self, places: int) -> None:
        self.state.row.move_to(self.state.row.cursor + places)
        self.draw()

    def action_scroll(self, guesses: int) -> None:
        self.state.scroll(guesses)
        self.draw()

    # Commands

    def _confirm(
        self, action: str, question: str, consequence: str, act: Callable[[], None]
    ) -> None:
        def answered(is_confirmed: bool | None) -> None:
            if is_confirmed:
                act()
                self._changed()

        self.app.push_screen(Confirm(action, question, consequence), answered)

    def action_hint(self) -> None:
        take = partial(self._thinker.take_hint, self.state, self.draw)
        match = self.state.match
        if match.is_practice:
            take()
            self._changed()
        else:
            price = texts.price_of_a_hint(is_daily=match.record.day is not None)
            self._confirm("hint", "Take a hint?", price, take)

    def action_give_up(self) -> None:
        lost = "every open board" if self.state.rules.boards > 1 else "this round"
        self._confirm("give_up", "Give up?", f"That loses {lost}.", self._give_up)

    def _give_up(self) -> None:
        self.state.give_up()
        self.call_after_refresh(self._after_the_reveal)

    def _start_the_next(self) -> None:
        try:
            self._take(self.context.session.start_after(self.state.match))
        except PywordError as error:
            self.report(error)
        self.state.match.start_clock(self.context.clock)

    def action_next(self) -> None:
        match = self.state.match
        if self.state.go_on():
            pass
        elif match.game.over:
            self._start_the_next()
        else:
            fate = (
                "The daily stays where it is." if match.record.day else "This one is thrown away."
            )
            self._confirm("next", "Start a new game?", fate, self._start_the_next)
        self._changed()

    def action_review(self) -> None:
        state = self.state
        shown = state.shown if state.stage.over else state.shown - 1
        stage = state.match.game.stages[shown]
        words = ", ".join(outcome.secret for outcome in stage.outcomes)
        work = self._thinker.review_of(shown)
        from pyword.app.screens.review import ReviewScreen  # This loads the solver.

        self.app.push_screen(ReviewScreen(self.context, words, work, state.match.alphabet))

    def _show_share_text(self, remark: str) -> str:
        game = self.state.match.record
        self.context.shared[game.id] = game
        text = share.grid(game, self.context.display)
        self.app.push_screen(ShareDialog(text, remark))
        return text

    def action_share(self) -> None:
        remark = "Copied, if the terminal allows it. It is printed on exit too."
        self.app.copy_to_clipboard(self._show_share_text(remark))

    def action_statistics(self) -> None:
        self.app.push_screen(Statistics(self.context, self.state.match.record))

    def action_fame(self) -> None:
        self.app.push_screen(Statistics(self.context, of_fame=True))

    def action_settings(self) -> None:
        self.app.push_screen(Settings(self.context, self.state.match))

    def action_meaning(self) -> None:
        """Open the page of a finished round's word: with several boards, the first one missed."""
        missed_first = min(self.state.stage.outcomes, key=lambda outcome: outcome.won)
        open_page(self.app, texts.meaning_url(missed_first.secret), self.context.notify)
