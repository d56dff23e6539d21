"""Draw a month as a tile for each day."""

import calendar
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from pyword.app.widgets.palette import EMPTY, LATE, TYPED, WRONG
from pyword.app.widgets.tiles import Block, Line, Skin, centred, clickable, padded, side_by_side
from pyword.engine import MISPLACED, PLACED

EARLIER = "earlier"  # A click reports one of these, or a day of the month.
LATER = "later"
_LINES_AROUND_THE_WEEKS = 3  # The month's name, the days' names and the legend.
_WIDEST_DAY = 10
_MEANINGS = {PLACED: "won", LATE: "won late", WRONG: "lost", MISPLACED: "in play"}
_SIGNS = {PLACED: "✓", LATE: "~", WRONG: "×", MISPLACED: "…"}


class DayView(NamedTuple):
    state: str = EMPTY
    result: str = ""  # Such as `4/6`.


def _day(skin: Skin, day: int, view: DayView, size: Size, *, is_chosen: bool) -> Block:
    """Return a day's tile, and the gap below it."""
    width = size.width
    sign = _SIGNS.get(view.state, "") if skin.has_signs else ""
    face = skin.face(TYPED if is_chosen else view.state)
    if skin.colorless:
        face = Style(reverse=is_chosen, bold=bool(sign))
    texts = [f" {day:>2}{sign}".ljust(width)]
    if size.height > 2 and skin.colorless:  # Without a fill, only nearness joins the two.
        texts.append(f" {view.result}")
    elif size.height > 2:
        texts += [""] * (size.height - 3) + [f"{view.result} ".rjust(width)]
    lines = [[Segment(text.ljust(width), face)] for text in texts]
    below = Segment(" " * width)
    if size.height == 2 and not skin.colorless:
        below = Segment("▀" * width, Style(color=face.bgcolor))
    return clickable(padded([*lines, [below]], width, size.height), day)


def _legend(skin: Skin) -> Line:
    line = []
    for state, meaning in _MEANINGS.items():
        swatch = Segment(_SIGNS[state] if skin.has_signs else " ", skin.face(state))
        line += [swatch, Segment(f" {meaning} ", skin.faint)]
    return line


def month_lines(
    skin: Skin, days: Mapping[date, DayView], chosen: date, today: date, size: Size
) -> Block:
    """Return the month of the chosen day. A day that has not come has no tile."""
    weeks = calendar.Calendar().monthdatescalendar(chosen.year, chosen.month)
    width = min(_WIDEST_DAY, (size.width + 1) // 7 - 1)
    height = max(1, min(4, (size.height - _LINES_AROUND_THE_WEEKS) // len(weeks)))

    def drawn(day: date) -> Block:
        if day.month != chosen.month:
            return padded([], width, height)
        if day > today:
            return padded([[Segment(f" {day.day:>2}", skin.faint)]], width, height)
        view = days.get(day, DayView())
        return _day(skin, day.day, view, Size(width, height), is_chosen=day == chosen)

    name = [[Segment(centred(f"{chosen:%B %Y}", 18), skin.text(TYPED, bold=True))]]
    heading = [clickable([[Segment(" ‹ ")]], EARLIER), name, clickable([[Segment(" › ")]], LATER)]
    lines = side_by_side(heading)
    if size.height > len(weeks) * height + _LINES_AROUND_THE_WEEKS:
        lines.append([])
    lines.append([Segment(" ".join(centred(f"{day:%a}", width) for day in weeks[0]), skin.faint)])
    for week in weeks:
        lines += side_by_side(map(drawn, week))
    return [*lines, _legend(skin)]
