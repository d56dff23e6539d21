"""A canvas shows ready-made lines, centred, and reports clicks on their clickable parts."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from pyword.app.widgets.tiles import Block, width_of


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: auto; }"

    @dataclass
    class Clicked(Message):
        canvas: "Canvas"
        target: str | int

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines: Block = []
        self._extent = Size(0, 0)
        self._painter: Callable[[Size], Block] | None = None

    @property
    def _top(self) -> int:
        return max(0, (self.size.height - len(self._lines)) // 2)

    def draw(self, lines: Block) -> None:
        """Show these lines. Only those that have changed go to the terminal again."""
        before = self._lines
        self._lines = lines
        if len(lines) == len(before):
            changed = [y for y, line in enumerate(lines) if line != before[y]]
            if all(width_of([lines[y]]) == width_of([before[y]]) for y in changed):
                for y in changed:
                    self.refresh(Region(0, self._top + y, self.size.width, 1))
                return
        extent = Size(width_of(lines), len(lines))
        self.refresh(layout=extent != self._extent)
        self._extent = extent

    def paint(self, painter: Callable[[Size], Block]) -> None:
        """Show the lines that a function gives for the canvas's size, now and after a resize."""
        self._painter = painter
        self.on_resize()

    def on_resize(self) -> None:
        if self._painter and self.size.width:
            self.draw(self._painter(self.size))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self._extent.width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._extent.height

    def render_line(self, y: int) -> Strip:
        y -= self._top
        line = self._lines[y] if 0 <= y < len(self._lines) else []
        margin = max(0, (self.size.width - Segment.get_line_length(line)) // 2)
        strip = Strip([Segment(" " * margin), *line]).adjust_cell_length(self.size.width)
        return strip.apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        if "target" in event.style.meta:
            self.post_message(self.Clicked(self, event.style.meta["target"]))
