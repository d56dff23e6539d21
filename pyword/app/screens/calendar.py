"""The calendar shows a month of dailies, and opens the day that is chosen."""

import calendar
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import Button, Tab, Tabs

from pyword.app.context import Context
from pyword.app.days import state_of
from pyword.app.screens.game.screen import GameScreen
from pyword.app.screens.page import Page
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.grid import BoardView, finished_board, grid_lines, row_of, words_lines
from pyword.app.widgets.layout import Need, layout_of
from pyword.app.widgets.month import EARLIER, DayView, month_lines
from pyword.app.widgets.palette import TYPED
from pyword.app.widgets.tab_row import TabRow
from pyword.app.widgets.tiles import Block, wrapped
from pyword.play import offers
from pyword.play.dailies import DAILY_BOARDS, DailySeries
from pyword.records.game_record import GameRecord
from pyword.wording.games import (
    daily_name,
    day_text,
    in_language,
    result_text,
    shown_secrets,
    status_text,
)
from pyword.wording.numbers import duration

_FIRST_DAY = date(2000, 1, 1)


class Calendar(Page):
    HOW_TO = "Move with the arrow keys or a click, and open a day with Enter."
    LEAST_SIZE = Size(60, 20)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("enter", "open", "Open", priority=True, tooltip="Play or show the day"),
        Binding("tab", "boards", "Boards", tooltip="Show the dailies of more boards"),
        Binding("pageup", "month(-1)", "Month", key_display="pgup", tooltip="Go a month back"),
        Binding("pagedown", "month(1)", show=False, tooltip="Go a month on"),
    ]
    AUTO_FOCUS = "Button"
    LARGEST_BODY = Size(116, 34)
    DEFAULT_CSS = """
    Calendar Canvas#month { width: 2fr; height: 100%; margin-right: 1; }
    Calendar Vertical.card { width: 1fr; min-width: 22; padding: 1 0 0 0; }
    Calendar.-tall .card { margin-bottom: 1; }
    Calendar Canvas#board { height: 1fr; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, in_language("Calendar", context.session.preferences.language))
        self.day = context.session.today()
        self._boards = DAILY_BOARDS[0]
        self._games: dict[date, GameRecord] = {}

    def body(self) -> ComposeResult:
        yield TabRow(*(Tab(daily_name(n), id=f"boards-{n}") for n in DAILY_BOARDS), classes="-low")
        with Horizontal():
            yield Canvas("month")
            with Vertical(classes="card"):
                yield Canvas("story")
                yield Canvas("board")
                with Horizontal(classes="buttons"):
                    yield Button("Play", action="screen.open")

    def on_screen_resume(self) -> None:
        self._read_month()

    def _read_month(self) -> None:
        boards = self._boards
        first = self.day.replace(day=1)
        days = calendar.Calendar().itermonthdates(first.year, first.month)

        def read() -> dict[date, GameRecord]:
            if (boards, first) != (self._boards, self.day.replace(day=1)):
                return {}  # The player has already gone on to another month.
            return DailySeries(self.context.session, boards).on_each(days)

        def take(games: dict[date, GameRecord]) -> None:
            if boards == self._boards:
                self._games |= games

        self.read(read, take)
        self.redraw()

    def _board(self, game: GameRecord | None, size: Size) -> Block:
        """Return the day's guesses or, of several boards that are finished, their words."""
        if not game:
            return []
        skin = self.skin(game.alphabet)._replace(palette=self.context.palette.on_a_card)
        rounds = game.replayed().rounds
        if len(rounds) > 1 and not game.is_over:
            return []
        if len(rounds) > 1:
            secrets = shown_secrets(game)
            boards = [
                finished_board(n + 1, each.clues, secrets[n]) for n, each in enumerate(rounds)
            ]
            return words_lines(skin, boards, *size)
        clues = rounds[0].clues
        board = BoardView(1, tuple(map(row_of, clues)), tuple(clues))
        layout = layout_of(Need(1, game.rules.length, game.rules.turns, False), *size)
        return grid_lines(skin, game.rules, [board], layout)

    def draw(self) -> None:
        super().draw()
        skin = self.skin()
        views = {
            day: DayView(state_of(game), result_text(game) if game.is_over else "")
            for day, game in self._games.items()
        }
        today = self.context.session.today()
        self.query_one("#month", Canvas).paint(partial(month_lines, skin, views, self.day, today))
        game = self._games.get(self.day)
        story = [status_text(game) if game else "Not played"]
        if game and game.is_over and game.seconds:
            story.append(duration(game.seconds))
        lines = wrapped(day_text(self.day), 20, skin.text(TYPED, bold=True))
        self.query_one("#story", Canvas).draw(lines + wrapped(" · ".join(story), 20, skin.faint))
        self.query_one("#board", Canvas).paint(partial(self._board, game))
        label = "Play" if not game else "Open" if game.is_over else "Continue"
        self.query_one(Button).label = label

    def _go_to(self, day: date) -> None:
        before = self.day
        self.day = max(_FIRST_DAY, min(day, self.context.session.today()))
        if (before.year, before.month) == (self.day.year, self.day.month):
            self.redraw()
        else:
            self._read_month()

    def action_move(self, days: int) -> None:
        self._go_to(self.day + timedelta(days))

    def action_month(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        _, last = calendar.monthrange(year, month + 1)
        self._go_to(date(year, month + 1, min(self.day.day, last)))

    def action_boards(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        boards = int(str(event.tab.id).removeprefix("boards-"))
        if boards != self._boards:
            self._boards = boards
            self._games = {}
            self._read_month()

    def _game_screen(self) -> GameScreen:
        context = self.context
        session = context.session
        game = self._games.get(self.day)
        if game and game.is_over:
            return GameScreen(context, session.resume(game))
        setup = offers.daily(session.preferences, context.notify, self._boards, self.day)
        return GameScreen(context, session.start(setup))

    def action_open(self) -> None:
        self.open(self._game_screen)

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if event.canvas.id != "month" or event.target == self.day.day:
            self.action_open()
        elif isinstance(event.target, int):
            self.action_move(event.target - self.day.day)
        else:
            self.action_month(-1 if event.target == EARLIER else 1)
