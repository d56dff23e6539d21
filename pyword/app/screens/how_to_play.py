"""Show the rules of the mode in play, with example rows of tiles."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from pyword.app.context import Context
from pyword.app.screens.page import Page
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.tiles import (
    LARGE_TILE,
    SMALL_TILE,
    Block,
    Skin,
    Tile,
    padded,
    side_by_side,
    width_of,
    wrapped,
)
from pyword.engine import Clue, Rules
from pyword.wording.lessons import lessons

_WIDEST_TEXT = 76
_LARGE_TILES_FROM = 36  # Lines of the terminal.
_GAP = 3  # Between two boards.


def _example_lines(skin: Skin, example: Clue, tile: Tile, width: int) -> Block:
    """Return a guess with its marks on each board, side by side if there is room."""
    rows = [skin.word(example.guess, marks, tile) for marks in example.boards]
    abreast = side_by_side(rows, _GAP)
    return abreast if width_of(abreast) <= width else [line for row in rows for line in row]


class HowToPlay(Page):
    AUTO_FOCUS = "VerticalScroll"
    HOW_TO = "Scroll with Up and Down."
    DEFAULT_CSS = "HowToPlay VerticalScroll { align: center middle; }"

    def __init__(self, context: Context, rules: Rules, is_single: bool) -> None:
        super().__init__(context, "How to play")
        self._rules = rules
        self._is_single = is_single

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Canvas()

    def rules_in_play(self) -> tuple[Rules, bool]:
        return self._rules, self._is_single

    def draw(self) -> None:
        super().draw()
        skin = self.skin()
        width = min(_WIDEST_TEXT, self.app.size.width - 5)
        tile = LARGE_TILE if self.app.size.height >= _LARGE_TILES_FROM else SMALL_TILE
        lines: Block = []
        for text, example in lessons(self._rules, is_single=self._is_single):
            lines += _example_lines(skin, example, tile, width) if example else [[]]
            lines += wrapped(text, width)
        self.query_one(Canvas).draw(padded(lines, width, len(lines)))
