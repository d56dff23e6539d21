"""A listing shows as much of a long list as fits, and scrolls through the rest."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.tiles import Block, Line, padded


class Listing(Canvas):
    """Only the entries that are in view are ever drawn."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self._first_line = 0

    def show(
        self, count: int, entry: Callable[[int, int], Line], width: int | None, faint: Style
    ) -> None:
        """Show entries of this width in columns or, without a width, one on each line.

        `entry` is given an entry's place in the list, and the width that it may take.
        """

        def lines(size: Size) -> Block:
            if not size:
                return []
            own_width = min(size.width, width or size.width)
            in_a_line = size.width // own_width
            needed = -(-count // in_a_line)
            room = size.height if needed <= size.height else max(1, size.height - 1)
            self._first_line = max(0, min(self._first_line, needed - room))
            first = self._first_line * in_a_line
            end = min(count, first + room * in_a_line)
            cells = [padded([entry(n, own_width)], own_width, 1)[0] for n in range(first, end)]
            shown = [
                [segment for cell in cells[start : start + in_a_line] for segment in cell]
                for start in range(0, len(cells), in_a_line)
            ]
            hidden = [f"↑ {first:,} more (PgUp)"] if first else []
            hidden += [f"↓ {count - end:,} more (PgDn)"] if end < count else []
            return padded([*shown, [Segment("   ".join(hidden), faint)]], size.width, size.height)

        self.paint(lines)

    def rewind(self) -> None:
        self._first_line = 0

    def turn(self, pages: int) -> None:
        self._scroll(pages * max(1, self.size.height - 1))

    def _scroll(self, lines: int) -> None:
        self._first_line += lines
        self.on_resize()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(1)
