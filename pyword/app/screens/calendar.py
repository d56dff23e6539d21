"""The calendar shows a month of dailies, and opens the day that is chosen."""

import calendar
from datetime import date, timedelta
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from pyword.app.context import Context
from pyword.app.screens.game import GameScreen
from pyword.app.screens.page import Page, safe_text
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.tiles import (
    EMPTY,
    FAINT,
    TYPED,
    UNUSED,
    Block,
    Line,
    centred,
    clickable,
    side_by_side,
)
from pyword.engine import ABSENT, MISPLACED, PLACED
from pyword.errors import PywordError, plural
from pyword.play import offers
from pyword.play.dailies import DailySeries
from pyword.records.game_record import GameRecord
from pyword.records.stats import keeps_streak

_BOARD_COUNTS = (1, 2, 4, 8)
_FIRST_DAY = date(2000, 1, 1)
_LINES_AROUND_THE_WEEKS = 8
_LEGEND = {PLACED: "(3) won in 3", MISPLACED: "~3 no streak", ABSENT: "X lost", UNUSED: "… in play"}


def _state_and_result(game: GameRecord | None) -> tuple[str, str]:
    if not game:
        return EMPTY, ""
    if not game.is_over:
        return UNUSED, "…"
    if not game.is_won:
        return ABSENT, "X"
    guesses = len(game.guesses)
    return (PLACED, f"({guesses})") if keeps_streak(game) else (MISPLACED, f"~{guesses}")


def _story(game: GameRecord | None) -> str:
    if not game:
        return "not played. Enter plays it."
    guesses = plural(len(game.guesses), "guess", "guesses")
    if not game.is_over:
        return f"in play, after {guesses}. Enter goes on."
    return f"won in {guesses}. Enter shows it." if game.is_won else "lost. Enter shows it."


class Calendar(Page):
    AUTO_FOCUS = None
    HOW_TO = "Move with the arrow keys, and open a day with Enter or a click."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("enter", "open", "open", tooltip="Play or show the day"),
        Binding("tab", "boards", "boards", tooltip="Show the dailies of more boards"),
        Binding("pageup", "month(-1)", "month", key_display="PgUp", tooltip="Go a month back"),
        Binding("pagedown", "month(1)", show=False, tooltip="Go a month on"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Calendar")
        self.day = context.session.today()
        self._boards = 1
        self._games: dict[date, GameRecord] = {}

    def body(self) -> ComposeResult:
        with Vertical(classes="middle"):
            yield Canvas("month")
            yield Static(id="story")

    def on_screen_resume(self) -> None:
        self._read_month()

    def _read_month(self) -> None:
        try:
            series = DailySeries(self.context.session, self._boards)
            days = calendar.Calendar().itermonthdates(self.day.year, self.day.month)
            self._games = {day: game for day in days if (game := series.on(day))}
        except PywordError as error:
            self._games = {}
            self.report(error)
        self.draw()

    def _tile(self, day: date, width: int, height: int) -> Block:
        if day.month != self.day.month:
            return [[Segment(" " * width)]] * height
        skin = self.skin()
        state, result = _state_and_result(self._games.get(day))
        label = f"{day.day:>2} {result:>3}" if len(result) < 4 else f"{day.day:>2}{result}"
        if day > self.context.session.today():
            blank = [Segment(" " * width)]
            lines = [blank, [Segment(centred(label, width), Style(color="#56585c"))], blank]
            return lines[:height] if height > 1 else [lines[1]]
        label = centred(label, width)
        if day == self.day:
            label = (
                f"[{label[1:-1]}]"
                if label[0] == label[-1] == " "
                else f"›{label.rstrip():{width - 1}}"
            )
            state = TYPED if state == EMPTY else state
        return clickable(skin.tile(label, state, height), day.day)

    def _month_line(self) -> Block:
        month = Segment(centred(f"{self.day:%B %Y}", 18), Style(bold=True))
        [back], [on] = (clickable([[Segment(text)]], text) for text in (" ‹ ", " › "))
        tabs: Line = []
        for count in _BOARD_COUNTS:
            style = Style(reverse=True, bold=True) if count == self._boards else Style(color=FAINT)
            tabs += clickable([[Segment(f" {count} ", style)]], f"boards {count}")[0]
        return [[*back, month, *on, Segment("    Boards ", Style(color=FAINT)), *tabs]]

    def _legend(self) -> Line:
        faces = (
            [[Segment(f" {text} ", self.skin().face(state))]] for state, text in _LEGEND.items()
        )
        return side_by_side(faces)[0]

    def draw(self) -> None:
        super().draw()
        size = self.app.size
        weeks = calendar.Calendar().monthdatescalendar(self.day.year, self.day.month)
        width = max(7, min(11, (size.width + 1) // 7 - 1))
        height = max(1, min(3, (size.height - _LINES_AROUND_THE_WEEKS + 1) // len(weeks)))
        names = " ".join(centred(f"{day:%a}", width) for day in weeks[0])
        lines = [*self._month_line(), [], [Segment(names, Style(color=FAINT))]]
        for week in weeks:
            lines += side_by_side(self._tile(day, width, height) for day in week)
        self.query_one("#month", Canvas).draw(
            [*lines, self._legend()] if height == 3 else [*lines, [], self._legend()]
        )
        story = _story(self._games.get(self.day))
        self.show("#story", safe_text(f"{self.day.day} {self.day:%B}: {story}"))

    def _go_to(self, day: date) -> None:
        before = self.day
        self.day = max(_FIRST_DAY, min(day, self.context.session.today()))
        if (before.year, before.month) == (self.day.year, self.day.month):
            self.draw()
        else:
            self._read_month()

    def action_move(self, days: int) -> None:
        self._go_to(self.day + timedelta(days))

    def action_month(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        _, last = calendar.monthrange(year, month + 1)
        self._go_to(date(year, month + 1, min(self.day.day, last)))

    def action_boards(self, count: int = 0) -> None:
        following = _BOARD_COUNTS.index(self._boards) + 1
        self._boards = count or _BOARD_COUNTS[following % len(_BOARD_COUNTS)]
        self._read_month()

    def action_open(self) -> None:
        context = self.context
        game = self._games.get(self.day)
        try:
            if game and game.is_over:
                screen = GameScreen(context, context.session.resume(game))
            else:
                setup = offers.daily(
                    context.session.preferences, context.notify, boards=self._boards, day=self.day
                )
                screen = GameScreen(context, context.session.start(setup))
        except PywordError as error:
            self.report(error)
        else:
            self.app.push_screen(screen)

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        if isinstance(event.target, int):
            self._go_to(self.day.replace(day=event.target))
            self.action_open()
        elif event.target.startswith("boards"):
            self.action_boards(int(event.target.split()[1]))
        else:
            self.action_month(-1 if "‹" in event.target else 1)
