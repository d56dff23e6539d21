"""The home screen lists today's dailies, the games to continue, new games and the other screens."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from pyword.app.context import Context
from pyword.app.screens.calendar import Calendar
from pyword.app.screens.game import GameScreen
from pyword.app.screens.history import PastGames
from pyword.app.screens.page import Page, safe_text
from pyword.app.screens.questions import Ask
from pyword.app.screens.settings import Settings
from pyword.app.screens.statistics import Statistics
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.grid import marked_row
from pyword.app.widgets.layout import LARGE_TILE
from pyword.app.widgets.tiles import FAINT
from pyword.app.worker import Urgency
from pyword.engine import MISPLACED, PLACED, Clue
from pyword.errors import PywordError, plural
from pyword.play import offers
from pyword.play.dailies import DailySeries
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.storage.open_rounds import OpenRound
from pyword.solver.effort import Effort
from pyword.wording.modes import game_name, result_text

_NAME_WIDTH = 12
_ABOUT_WIDTH = 26  # Of a daily, which has its status after it.
_NARROW_BELOW = 66
_FIRST_FRAME_SECONDS = 0.08
_LOGO = Clue("pyword", "??!!!!")
_TALL_LOGO_FROM = 30  # A lower terminal has the name in its top line alone.
_BOARDS = {1: "One word", 2: "Two boards", 4: "Four boards", 8: "Eight boards"}
_DAILIES = {
    1: "A word a day, like Wordle",
    2: "Two words, like Dordle",
    4: "Four words, like Quordle",
    8: "Eight words, like Octordle",
}
_NEW_GAMES = {
    1: "As many as you like, in the way of Wordle",
    2: "Two words at once, like Dordle",
    4: "Four words at once, like Quordle",
    8: "Eight words at once, like Octordle",
}


class DailyStatus(NamedTuple):
    game: GameRecord | None  # None before it is begun.
    streak: int


class _MenuItem(NamedTuple):
    id: str
    name: str
    about: str
    open: Callable[[], object]
    status: Text = Text()


class Home(Page):
    HOW_TO = "Move with Up and Down, and open a line with Enter or a click."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.back", show=False),
        Binding("q", "app.quit", "quit", tooltip="Leave PyWord"),
        Binding("ctrl+q,ctrl+d", "app.quit", show=False, tooltip="Leave PyWord"),
        Binding("ctrl+s,f4", "open('statistics')", show=False, tooltip="See your statistics"),
        Binding("ctrl+f,f5", "open('fame')", show=False, tooltip="See the Hall of Fame"),
        Binding("ctrl+o,f8", "open('settings')", show=False, tooltip="Change the settings"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entries: dict[str, _MenuItem] = {}
        self._dailies: dict[int, DailyStatus] = {}  # Empty until the records are read.
        self._in_play: list[GameRecord] = []
        self._open_rounds: list[OpenRound] = []
        self._day: date | None = None

    def body(self) -> ComposeResult:
        yield Canvas("logo")
        yield OptionList(compact=True)

    def footer(self) -> ComposeResult:
        with Horizontal(id="bottom"):
            yield from super().footer()
            yield Static("There is more in pyword --help", id="more")

    def on_mount(self) -> None:
        self.set_interval(30, self._notice_midnight)
        self.context.solve(self._review_earlier_games, lambda: True, urgency=Urgency.BACKGROUND)

    def _review_earlier_games(self, effort: Effort) -> None:
        from pyword.play.past_reviews import catch_up, lacking_a_review  # This loads the solver.

        session = self.context.session
        for game in lacking_a_review(session.store, session.player):
            catch_up(session.store, game, effort)

    def on_screen_resume(self) -> None:
        if self._day:
            self._read_records()
        else:  # The first frame does not wait for a long history.
            self.set_timer(_FIRST_FRAME_SECONDS, self._read_records)

    def _notice_midnight(self) -> None:
        if self.is_active and self.context.session.today() != self._day:
            self._read_records()

    def _read_records(self) -> None:
        session = self.context.session
        self._day = session.today()
        self._dailies = {}
        for boards in _DAILIES:
            with suppress(PywordError):  # Opening that daily will report it.
                series = DailySeries(session, boards)
                self._dailies[boards] = DailyStatus(series.on(self._day), series.streak().current)
        shown = {daily.game.id for daily in self._dailies.values() if daily.game}
        self._in_play = [
            game for game in session.store.in_play(session.player) if game.id not in shown
        ]
        self._open_rounds = session.store.open_rounds(session.player)
        self.draw()

    def _play(self, setup_of: Callable[[], Setup]) -> None:
        try:
            self.app.push_screen(GameScreen(self.context, self.context.session.start(setup_of())))
        except PywordError as error:
            self.report(error)

    def _open(self, make: Callable[[], Page]) -> None:
        try:
            self.app.push_screen(make())
        except PywordError as error:
            self.report(error)

    def _continue(self, game: GameRecord) -> None:
        self.app.push_screen(GameScreen(self.context, self.context.session.resume(game)))

    def _ask_for_code(self, problem: str = "", typed: str = "") -> None:
        detail = problem or "Paste the code, or the whole text that it came in."
        self.app.push_screen(Ask("Your friend's challenge code:", detail, typed), self._challenge)

    def _challenge(self, typed: str | None) -> None:
        if not typed:
            return
        try:
            setup = offers.challenge(typed, self.context.session.preferences, self.context.notify)
        except PywordError as error:
            self._ask_for_code(str(error), typed)
        else:
            self._play(lambda: setup)

    def _status(self, boards: int) -> Text:
        if not (daily := self._dailies.get(boards)):
            return Text()
        skin = self.skin()
        is_narrow = self.app.size.width < _NARROW_BELOW
        state = Text("new", "bold")
        if daily.game and daily.game.is_over:
            result = "" if is_narrow else result_text(daily.game)
            state = Text(f"done {result}", skin.fill(PLACED))
        elif daily.game:
            state = Text("in play", skin.fill(MISPLACED))
        state.truncate(len("in play") if is_narrow else len("done 13/13 "), pad=True)
        return Text.assemble(state, (f" streak {daily.streak:,}", "" if daily.streak else FAINT))

    def _sections(self) -> Iterator[tuple[str, list[_MenuItem]]]:
        context = self.context

        def game(name: str, about: str, offer: Callable[..., Setup], **rules: object) -> _MenuItem:
            setup_of = partial(offer, context.session.preferences, context.notify, **rules)
            return _MenuItem(f"{offer.__name__} {name}", name, about, partial(self._play, setup_of))

        def screen(key: str, name: str, about: str, route: Callable[[Context], Page]) -> _MenuItem:
            return _MenuItem(key, name, about, partial(self._open, partial(route, context)))

        yield (
            "Today's dailies",
            [
                game(_BOARDS[n], about, offers.daily, boards=n)._replace(status=self._status(n))
                for n, about in _DAILIES.items()
            ],
        )
        yield (
            "Continue",
            [
                _MenuItem(
                    str(each.id),
                    each.shown_label or f"{each.finished:%d %b %H:%M}",
                    _progress(each),
                    partial(self._continue, each),
                )
                for each in self._in_play
            ]
            + [
                _MenuItem(
                    each.id,
                    f"{each.moved:%d %b %H:%M}",
                    f"Helper, after {plural(len(each.clues), 'guess', 'guesses')}",
                    partial(self._open, partial(_helper, context, each)),
                )
                for each in self._open_rounds
            ],
        )
        yield (
            "New game",
            [
                *(
                    game(_BOARDS[n], about, offers.new_game, boards=n)
                    for n, about in _NEW_GAMES.items()
                ),
                game(
                    "Evasive", "The secret dodges you, like Absurdle", offers.new_game, evasive=True
                ),
                game("Classic", "Three rounds for points, after Jotto", offers.classic),
                _MenuItem(
                    "challenge",
                    "Challenge",
                    "Paste a friend's code, and play their words",
                    self._ask_for_code,
                ),
            ],
        )
        fame = partial(Statistics, of_fame=True)
        yield (
            "More",
            [
                screen("helper", "Helper", "Hints beside Wordle or Quordle on the web", _helper),
                screen("calendar", "Calendar", "Play or look at an earlier daily", Calendar),
                screen(
                    "statistics",
                    "Statistics",
                    "Wins, streaks and times for each mode",
                    Statistics,
                ),
                screen("history", "History", "Your past games, with their reviews", PastGames),
                screen("fame", "Hall of Fame", "The ten best classic games", fame),
                screen(
                    "settings",
                    "Settings",
                    "Your name, difficulty, length and colours",
                    Settings,
                ),
            ],
        )

    def _line(self, entry: _MenuItem) -> Text:
        name = safe_text(entry.name)
        name.truncate(_NAME_WIDTH, overflow="ellipsis", pad=True)
        about = safe_text(entry.about, FAINT)
        if entry.status:
            about.truncate(_ABOUT_WIDTH, pad=True)
        gap = " " if self.app.size.width < _NARROW_BELOW else "  "
        return Text.assemble(" ", name, gap, about, gap, entry.status)

    def draw(self) -> None:
        today = self.context.session.today()
        self.show_title(f"{today:%A} {today.day} {today:%B}", self.context.session.name or "")
        logo = marked_row(self.skin(), _LOGO, LARGE_TILE, has_signs=False)
        is_tall = self.app.size.height >= _TALL_LOGO_FROM
        self.query_one("#logo", Canvas).draw([*logo, []] if is_tall else [])
        options: list[Option] = []
        self._entries = {}
        for heading, entries in self._sections():
            if entries:
                gap = "\n" if is_tall and options else ""
                title = Text(gap + heading, f"bold {self.skin().fill(PLACED)}")
                options.append(Option(title, disabled=True))
                options += [Option(self._line(entry), entry.id) for entry in entries]
                self._entries |= {entry.id: entry for entry in entries}
        menu = self.query_one(OptionList)
        chosen = menu.highlighted_option
        menu.set_options(options)
        is_still_there = chosen and chosen.id in self._entries
        menu.highlighted = menu.get_option_index(str(chosen.id)) if chosen and is_still_there else 1

    def action_open(self, entry: str) -> None:
        self._entries[entry].open()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.action_open(str(event.option_id))


def _helper(context: Context, played: OpenRound | None = None) -> Page:
    from pyword.app.screens.helper import HelperScreen  # This loads the solver.
    from pyword.play import helping

    session = context.session
    if played:
        return HelperScreen(context, helping.continued_round(session, context.notify, played))
    return HelperScreen(context, helping.todays_round(session, context.notify))


def _progress(game: GameRecord) -> str:
    return f"{game_name(game)}, after {plural(len(game.guesses), 'guess', 'guesses')}"
