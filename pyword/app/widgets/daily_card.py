"""A daily's card on the home screen shows how today stands, the last week and the streak."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message

from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.palette import EMPTY, LATE, TYPED, WRONG
from pyword.app.widgets.tiles import Block, Skin
from pyword.engine import MISPLACED, PLACED

DAYS_SHOWN = 7
_DOTS = {PLACED: "■", LATE: "□", WRONG: "×", MISPLACED: "▪", EMPTY: "·"}


class DailyView(NamedTuple):
    status: str = ""
    state: str = TYPED  # Gives the status its colour.
    week: tuple[str, ...] = (EMPTY,) * DAYS_SHOWN  # Each day's state, with today's last.
    streak: int = 0


def _lines(skin: Skin, name: str, view: DailyView, size: Size) -> Block:
    gap = " " if size.width > 2 * DAYS_SHOWN else ""
    week = [
        Segment((gap if day else "") + _DOTS[state], skin.text(PLACED if state == LATE else state))
        for day, state in enumerate(view.week)
    ]
    streak = f"{view.streak:,}-day streak" if view.streak else ""
    heading = [
        [Segment(name, skin.text(TYPED, bold=True))],
        [Segment(view.status, skin.text(view.state))],
    ]
    return [*heading, week, [Segment(streak, skin.faint)]]


class DailyCard(Canvas, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "open", "Play")]
    SCOPED_CSS = False
    DEFAULT_CSS = """
    DailyCard { width: 1fr; height: 5; margin-right: 1; background: $panel; }
    DailyCard { border-top: outer $panel; }
    DailyCard:last-child { margin-right: 0; }
    DailyCard:hover { background: $surface; border-top: outer $surface; }
    DailyCard:focus { background: $surface; border-top: outer $primary; }
    .-tall DailyCard { height: 6; padding-bottom: 1; }
    DailyCard:nocolor { border-top: solid $faint; }
    DailyCard:nocolor:focus { border-top: double $faint; text-style: bold; }
    """

    @dataclass
    class Opened(Message):
        boards: int

    def __init__(self, boards: int) -> None:
        super().__init__()
        self.boards = boards

    def show(self, skin: Skin, name: str, view: DailyView) -> None:
        self.paint(partial(_lines, skin, name, view))

    def action_open(self) -> None:
        self.post_message(self.Opened(self.boards))

    def on_click(self, event: events.Click) -> None:
        self.action_open()
