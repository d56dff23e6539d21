"""The history screen lists a player's past games, the latest first, and opens any of them."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable, Static

from pyword.app.context import Context
from pyword.app.screens.game.screen import GameScreen
from pyword.app.screens.page import Page
from pyword.app.widgets.tiles import safe_text
from pyword.records.game_record import GameRecord
from pyword.wording.games import day_text, game_name, result_text, shown_secrets
from pyword.wording.numbers import duration

_LISTED_AT_A_TIME = 60  # More are added as the player comes near the end.
# Each column's least width, and the width of the screen from which it is shown.
_COLUMNS = {
    "Date": (17, 0),
    "Game": (10, 62),
    "Word": (8, 0),
    "Result": (9, 0),
    "Skill": (5, 48),
    "Luck": (4, 72),
    "Time": (5, 72),
}
_STRETCHING = ("Game", "Word")


class PastGames(Page):
    AUTO_FOCUS = "DataTable"
    HOW_TO = "Move with Up and Down, and open a game with Enter or a click."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True, tooltip="Show the game"),
    ]
    DEFAULT_CSS = """
    PastGames DataTable { height: 1fr; }
    PastGames.-tall DataTable { margin: 1 0; }
    PastGames #empty { display: none; margin: 2 0; text-align: center; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, "History")
        self._games: list[GameRecord] = []
        self._widths: dict[str, int] = {}
        self._table: DataTable[Text] = DataTable(cursor_type="row")

    def body(self) -> ComposeResult:
        yield Static("Every game that you finish will be here.", id="empty", classes="faint")
        yield self._table

    def on_mount(self) -> None:
        self.watch(self._table, "scroll_y", self._keep_ahead, init=False)

    def on_screen_resume(self) -> None:
        session = self.context.session
        self.read(partial(session.store.finished, session.player), self._take)

    def _take(self, games: list[GameRecord]) -> None:
        self._games = games[::-1]
        self.query_one("#empty").display = not games
        self._widths = {}

    def _cells(self, game: GameRecord) -> list[Text]:
        palette = self.context.palette
        secrets = shown_secrets(game)
        practice = " · practice" if game.practice else ""
        words = " ".join(secrets)
        if len(words) > self._widths["Word"] and len(secrets) > 1:
            words = f"{secrets[0]} +{len(secrets) - 1}"
        cells = {
            "Date": Text(day_text(game.day or game.finished.date()), palette.faint),
            "Game": safe_text(game_name(game) + practice),
            "Word": safe_text(words, "bold"),
            "Result": Text(result_text(game), palette.good if game.is_won else palette.bad),
            "Skill": Text("" if game.skill is None else str(game.skill), justify="right"),
            "Luck": Text("" if game.luck is None else str(game.luck), justify="right"),
            "Time": Text(duration(game.seconds) if game.seconds else "", justify="right"),
        }
        for label, width in self._widths.items():
            cells[label].truncate(width, overflow="ellipsis")
        return [cells[label] for label in self._widths]

    def _list(self, count: int) -> None:
        listed = self._table.row_count
        self._table.add_rows(map(self._cells, self._games[listed : listed + count]))

    def _keep_ahead(self, scrolled: float) -> None:
        if scrolled + self.size.height + _LISTED_AT_A_TIME // 4 > self._table.row_count:
            self._list(_LISTED_AT_A_TIME)

    def draw(self) -> None:
        super().draw()
        room = self.room.width - 1  # The scroll bar takes a cell.
        widths = {label: least for label, (least, since) in _COLUMNS.items() if room >= since}
        spare = room - sum(widths.values()) - 2 * len(widths)
        for label in filter(widths.__contains__, _STRETCHING):
            widths[label] += max(0, spare // len(_STRETCHING))
        if widths == self._widths or not self._games:
            return
        self._widths = widths
        row = self._table.cursor_row
        self._table.clear(columns=True)
        for label, width in widths.items():
            self._table.add_column(label, width=width)
        self._list(row + _LISTED_AT_A_TIME)
        self._table.move_cursor(row=row)

    def action_open(self) -> None:
        if self._table.row_count:
            game = self._games[self._table.cursor_row]
            self.open(lambda: GameScreen(self.context, self.context.session.resume(game)))

    def on_data_table_row_selected(self) -> None:
        self.action_open()
