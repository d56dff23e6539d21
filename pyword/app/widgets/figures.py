"""Show a player's figures: the four large numbers, and the bars of their guesses."""

from collections.abc import Sequence
from math import ceil

from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import Digits, Label

from pyword.app.widgets.palette import TYPED, UNUSED, WRONG
from pyword.app.widgets.tiles import Block, Line, Skin, padded
from pyword.engine import ABSENT, PLACED

LOSSES = "X"  # The label of the last bar.
_NAMES = ("played", "% won", "streak", "best")
_DIGIT_WIDTH = 3
_GAP = 1


class Figures(Horizontal):
    """Four numbers above their names, in large digits where those fit."""

    DEFAULT_CSS = """
    Figures { height: auto; }
    Figures Vertical { width: 1fr; height: auto; }
    Figures Digits, Figures Label { width: 100%; text-align: center; }
    Figures .name { color: $faint; }
    Figures .plain { display: none; text-style: bold; }
    Figures.-plain .plain { display: block; }
    Figures.-plain Digits { display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._values = [""] * len(_NAMES)
        self._may_be_large = True

    def compose(self) -> ComposeResult:
        for name in _NAMES:
            with Vertical():
                yield Digits()
                yield Label(classes="plain")
                yield Label(name, classes="name")

    def show(
        self, played: int, share_won: float, streak: Sequence[int], *, may_be_large: bool
    ) -> None:
        # A player who has lost a game is not at 100%.
        won = min(round(100 * share_won), 100 if share_won == 1 else 99)
        self._values = list(map(str, (played, won, *streak)))
        self._may_be_large = may_be_large
        for value, digits, plain in zip(
            self._values, self.query(Digits), self.query(".plain").results(Label), strict=True
        ):
            digits.update(value)
            plain.update(value)
        self.on_resize()

    def on_resize(self) -> None:
        widths = [_DIGIT_WIDTH * max(2, len(value)) + _GAP for value in self._values]
        for column, width in zip(self.query(Vertical), widths, strict=False):
            column.styles.width = f"{width}fr"
        self.set_class(not self._may_be_large or sum(widths) > self.size.width, "-plain")


def meter(skin: Skin, share: float, width: int, state: str) -> Line:
    """Return a thin bar that is filled by this share."""
    filled = round(width * share)
    rest = ("·" if skin.colorless else "━") * (width - filled)
    return [
        Segment("━" * filled, skin.text(state)),
        Segment(rest, Style(color=skin.palette.raised)),
    ]


def _rows(wins: Sequence[int], most: int, marked: str) -> list[tuple[str, int]]:
    """Return up to `most` turns with their wins. Empty ones go first, and the last are joined."""
    rows = [(str(turn), count) for turn, count in enumerate(wins, 1)]
    for end in (0, -1):
        while len(rows) > most and not rows[end][1] and rows[end][0] != marked:
            rows.pop(end)
    if len(rows) <= most:
        return rows
    return [
        *rows[: most - 1],
        (f"{rows[most - 1][0]}+", sum(count for _, count in rows[most - 1 :])),
    ]


def bars(skin: Skin, wins: Sequence[int], losses: int, marked: str | None, size: Size) -> Block:
    """Return a bar for each turn, and one for the losses.

    That with the label `marked` stands out or, if that is None, the longest.
    """
    if size.height < 3:
        return []
    rows = [*_rows(wins, size.height - 1, marked or ""), (LOSSES, losses)]
    most = max(1, *(count for _, count in rows))
    label_width = max(len(label) for label, _ in rows)
    room = size.width - label_width - len(f"  {most:,}")
    lines = []
    for label, count in rows:
        state = ABSENT if skin.palette.is_dark and not skin.has_few_colors else UNUSED
        if label == marked or (marked is None and count == most):
            state = WRONG if label == LOSSES else PLACED
        block = "▒" if skin.colorless and state in (ABSENT, UNUSED) else "▇"
        bar = block * ceil(count * room / most)
        number = Segment(
            f"{' ' if bar else ''}{count:,}", skin.text(TYPED, bold=True) if count else skin.faint
        )
        fill = Style(color=skin.palette.face(state).fill)
        lines.append([Segment(f"{label:>{label_width}} ", skin.faint), Segment(bar, fill), number])
    return padded(lines, size.width, len(lines))
