"""The game screen plays a match, or shows a finished one."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult, SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widgets import Static

from pyword.app import captions
from pyword.app.browser import open_page
from pyword.app.context import Context
from pyword.app.row import Row
from pyword.app.screens import routes
from pyword.app.screens.page import ROW_KEYS, Page, command
from pyword.app.screens.questions import Ask, Confirm, ShareDialog
from pyword.app.state import State
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.fitting import fitted
from pyword.app.widgets.grid import BoardView, grid_lines
from pyword.app.widgets.keyboard import keyboard_lines
from pyword.app.widgets.tiles import Block, Skin
from pyword.engine import is_quit
from pyword.errors import Level, Notice, PywordError
from pyword.play.match import Match
from pyword.play.setup import Setup
from pyword.records.game_record import Practice
from pyword.records.limits import MAX_NAME, parse_name
from pyword.records.stats import Stats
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

    def __init__(self, context: Context, of: Setup | Match) -> None:
        """Start or take up the game of a setup, or show a match that is there already."""
        super().__init__(context)
        self.setup = replace(of, refuses_repeats=True) if isinstance(of, Setup) else Setup(words=[])
        self.state: State | None = None  # None until the name is known.
        self._figures: Stats | None = None  # Set once the game is over.
        if isinstance(of, Match):
            self._take(of)
        elif context.session.name is not None:
            self._take(context.session.start(self.setup, context.session.name))

    @cached_property
    def _thinker(self) -> "Thinker":
        from pyword.app.thinking import Thinker  # This loads the solver.

        return Thinker(self.context, self._state.match, lambda: self.is_attached)

    def _take(self, match: Match) -> None:
        self.state = State(match)
        vars(self).pop("_thinker", None)
        self._figures = None
        self._note_the_end()

    def _note_the_end(self) -> None:
        """Keep the share text of a finished game for the exit, if it is wanted there."""
        if self.state and self.state.match.game.over:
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
        if not self.state:
            self.app.push_screen(Ask(texts.ASK_NAME.strip(), limit=MAX_NAME), self._named)

    def _named(self, answer: str | None) -> None:
        if answer is None:
            self.action_back()
            return
        try:
            self.context.session.name = parse_name(answer)
        except PywordError as error:
            question = Ask(texts.ASK_NAME.strip(), texts.sentence(error), limit=MAX_NAME)
            self.app.push_screen(question, self._named)
            return
        self._take(self.context.session.start(self.setup, self.context.session.name))
        self.on_screen_resume()

    def _stop_clock(self) -> None:
        if self.state:
            moves = self.state.match.game.moves
            self.state.match.stop_clock()
            if self.state.match.game.moves != moves:
                self.state.catch_up()

    def on_screen_resume(self) -> None:
        if self.state and self.is_current:
            self.state.match.start_clock(self.context.clock)
        self._changed()

    def on_screen_suspend(self) -> None:
        if not self.is_current:  # Behind a question, the game can still be seen.
            self._stop_clock()

    def on_unmount(self) -> None:
        self._stop_clock()

    def _flip(self) -> None:
        if not (self.state and self.state.unflipped):
            return
        state = self.state
        state.unflipped = 0 if self.app.animation_level == "none" else state.unflipped - 1
        self._after_the_reveal()
        self.draw()

    def _after_the_reveal(self) -> None:
        """Open what follows a stage that has just ended: a challenge's share text, or a review."""
        state = self._state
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
        self._figures = self._figures or self.context.session.figures_of(match.record)
        lines = captions.figures(state, self._figures, skin, room)
        return [list(Text.assemble(line).render(self.app.console)) for line in lines] or [[]]

    def draw(self) -> None:
        if not self.query("#keys"):  # The widgets are not yet there, or are gone.
            return
        state = self.state
        rules = state.rules if state else self.setup.rules
        skin = self.skin(state.match.alphabet if state else self.setup.alphabet)
        empty = [BoardView(number, [], Row(rules.length)) for number in range(1, rules.boards + 1)]
        boards, layout = fitted(rules, state.boards if state else empty, skin, self.app.size)
        grid = grid_lines(skin, rules, boards, layout, state.scrolled if state else 0)
        figures: Block = []
        if state:
            message = captions.message(state)
            room = self.app.size.height - _LINES_AROUND_THE_FIGURES - len(message.split())
            figures = self._figures_lines(
                state, skin, room if layout.is_beside else room - len(grid)
            )
            status_line = captions.status_line(
                state, has_clock=self.context.session.preferences.clock
            )
            self.show_title(captions.title(state.match.record), status_line)
            self.show("#message", message)
            self.show("#known", captions.known(state))
        else:
            self.show_title("")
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
        if not self.state:
            return action in ("back", "help")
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
        rules = self.state.rules if self.state else self.setup.rules
        return texts.short_rules(rules, single=self._state.match.record.is_single)

    # Typing

    @property
    def _state(self) -> State:
        assert self.state  # `check_action` allows no action of a game before it is there.
        return self.state

    def take_character(self, key: str, character: str) -> None:
        if self.state:
            shown = self.state.shown
            self.state.type(character)
            if self.state.shown != shown:
                self.refresh_bindings()
            self.draw()

    def on_paste(self, event: events.Paste) -> None:
        """Fill the row with the paste. It is never submitted, so a stray paste costs no turn."""
        self.take_character("", "".join(event.text.strip().splitlines()[:1]))

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if not self.state:
            return
        if isinstance(event.target, int):
            self.action_move(event.target % self.state.rules.length - self.state.row.cursor)
        elif event.target == "enter":
            self.action_enter()
        elif event.target == "backspace":
            self.action_rub_out()
        else:
            self.take_character("", event.target)

    def on_mouse_scroll_up(self) -> None:
        if self.state:
            self.action_scroll(1)

    def on_mouse_scroll_down(self) -> None:
        if self.state:
            self.action_scroll(-1)

    def action_enter(self) -> None:
        state = self._state
        if is_quit(state.row.text):
            self.app.exit()
        elif not state.stage.over:
            self._play_row()
        elif not state.go_on() and state.shown:  # The rounds of a finished game come round again.
            state.show_stage(0 if state.match.already_played else state.shown)
        self._changed()

    def _play_row(self) -> None:
        state = self._state
        state.play_row()
        if state.unflipped:  # The solver starts once the tiles have turned, and so turn smoothly.
            prepare = partial(self._prepare_review, state.shown)
            self.set_timer(state.unflipped * _FRAME_SECONDS, prepare)

    def _prepare_review(self, stage: int) -> None:
        self._thinker.prepare_review(stage)

    def action_rub_out(self) -> None:
        self._state.row.rub_out()
        self.draw()

    def action_clear(self) -> None:
        self._state.row = Row(self._state.rules.length)
        self.draw()

    def action_fill_in(self) -> None:
        self._state.fill_in()
        self.draw()

    def action_move(self, places: int) -> None:
        self._state.row.move_to(self._state.row.cursor + places)
        self.draw()

    def action_scroll(self, guesses: int) -> None:
        self._state.scroll(guesses)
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
        take = partial(self._thinker.take_hint, self._state, self.draw)
        match = self._state.match
        if match.is_practice:
            take()
            self._changed()
        else:
            price = texts.price_of_a_hint(is_daily=match.record.day is not None)
            self._confirm("hint", "Take a hint?", price, take)

    def action_give_up(self) -> None:
        lost = "every open board" if self._state.rules.boards > 1 else "this round"
        self._confirm("give_up", "Give up?", f"That loses {lost}.", self._give_up)

    def _give_up(self) -> None:
        self._state.give_up()
        self.call_after_refresh(self._after_the_reveal)

    def _start_the_next(self) -> None:
        session = self.context.session
        match = self._state.match
        try:
            self.setup = replace(session.setup_after(match), refuses_repeats=True)
        except PywordError as error:
            self.report(error)
            return
        match.stop_clock()
        session.store.discard(match.record)
        self._take(session.start(self.setup, match.player))
        self._state.match.start_clock(self.context.clock)

    def action_next(self) -> None:
        match = self._state.match
        if self._state.go_on():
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
        state = self._state
        shown = state.shown if state.stage.over else state.shown - 1
        stage = state.match.game.stages[shown]
        words = ", ".join(outcome.secret for outcome in stage.outcomes)
        work = self._thinker.review_of(shown)
        self.app.push_screen(routes.review(self.context, words, work, state.match.alphabet))

    def _show_share_text(self, remark: str) -> str:
        game = self._state.match.record
        self.context.shared[game.id] = game
        text = share.grid(game, self.context.display)
        self.app.push_screen(ShareDialog(text, remark))
        return text

    def action_share(self) -> None:
        remark = "Copied, if the terminal allows it. It is printed on exit too."
        self.app.copy_to_clipboard(self._show_share_text(remark))

    def action_statistics(self) -> None:
        self.app.push_screen(routes.statistics(self.context, self._state.match.record))

    def action_fame(self) -> None:
        self.app.push_screen(routes.statistics(self.context, of_fame=True))

    def action_settings(self) -> None:
        self.app.push_screen(routes.settings(self.context, self._state.match))

    @contextmanager
    def _stepping_aside(self) -> Iterator[None]:
        with ExitStack() as stack:
            with suppress(SuspendNotSupported):
                stack.enter_context(self.app.suspend())
            yield

    def action_meaning(self) -> None:
        """Open the page of a finished round's word: with several boards, the first one missed."""
        missed_first = min(self._state.stage.outcomes, key=lambda outcome: outcome.won)
        url = texts.meaning_url(missed_first.secret)

        def after(is_opened: bool) -> None:
            if not is_opened:
                self.context.notify(Notice(Level.NOTE, f"No browser opened. The page is {url}"))
            self.app.refresh(layout=True)  # The browser may have printed over the screen.

        open_page(url, self._stepping_aside, partial(self.app.call_later, after))
