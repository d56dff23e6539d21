"""Show the Hall of Fame."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.widgets import DataTable, Static

from pyword.app.context import Context
from pyword.app.screens.page import Page
from pyword.app.widgets.tiles import safe_text
from pyword.engine.fame import Entry
from pyword.records.limits import player_key


class HallOfFame(Page):
    DEFAULT_CSS = """
    HallOfFame #body { align: center middle; }
    HallOfFame Static.faint { width: 36; margin-bottom: 1; text-align: center; }
    HallOfFame DataTable { width: 36; height: auto; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Hall of Fame")

    def body(self) -> ComposeResult:
        yield Static("The ten best classic games", classes="faint")
        yield DataTable(show_cursor=False)

    def on_mount(self) -> None:
        self.read(self.context.session.store.table, self._list)

    def _list(self, entries: Sequence[Entry]) -> None:
        if not entries:
            self.query_one(".faint", Static).update("Finish a classic game to be the first here.")
            return
        table = self.query_one(DataTable)
        for label, width in {"Rank": 4, "Player": 20, "Points": 6}.items():
            table.add_column(label, width=width)
        own = player_key(self.context.session.player)
        for rank, (score, name) in enumerate(entries, 1):
            style = f"bold {self.context.palette.good}" if player_key(name) == own else ""
            table.add_row(*(safe_text(cell, style) for cell in (f"{rank:4}", name, f"{score:6}")))
