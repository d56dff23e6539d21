"""The history screen lists a player's past games, the latest first, and opens any of them."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from pyword.app.context import Context
from pyword.app.screens.game import GameScreen
from pyword.app.screens.page import Page, safe_text
from pyword.app.widgets.tiles import FAINT
from pyword.engine import PLACED
from pyword.records.game_record import GameRecord
from pyword.wording.modes import game_name, result_text
from pyword.wording.numbers import duration

_LISTED_AT_A_TIME = 100  # More are added as the player comes near the end.
_RESULT_WIDTH = 9


class PastGames(Page):
    HOW_TO = "Move with Up and Down, and open a game with Enter or a click."

    def __init__(self, context: Context) -> None:
        super().__init__(context, "History")
        self._games = context.session.store.finished(context.session.name or "")[::-1]

    def body(self) -> ComposeResult:
        if self._games:
            yield OptionList(compact=True)
        else:
            yield Static("Every game that you finish will be here.", classes="lead")

    def _line(self, game: GameRecord) -> Text:
        result = Text(result_text(game), f"bold {self.skin().fill(PLACED)}" if game.is_won else "")
        result.truncate(_RESULT_WIDTH, pad=True)
        time = "" if game.seconds is None else duration(game.seconds)
        label = "" if game.day == game.finished.date() else game.shown_label
        remarks = [label, f"practice: {game.practice}" if game.practice else ""]
        return Text.assemble(
            (f" {game.finished:%Y-%m-%d}  ", FAINT),
            result,
            (f"{time:>6}  ", FAINT),
            safe_text(game_name(game)),
            safe_text("".join(f" · {remark}" for remark in remarks if remark), FAINT),
        )

    def _list_more(self) -> None:
        menu = self.query_one(OptionList)
        more = self._games[menu.option_count : menu.option_count + _LISTED_AT_A_TIME]
        menu.add_options([Option(self._line(game)) for game in more])

    def on_mount(self) -> None:
        if self._games:
            self._list_more()
            menu = self.query_one(OptionList)
            menu.highlighted = 0
            self.watch(menu, "scroll_y", self._keep_ahead, init=False)

    def _keep_ahead(self, scrolled: float) -> None:
        listed = self.query_one(OptionList).option_count
        if listed < len(self._games) and scrolled + 2 * self.size.height > listed:
            self._list_more()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        match = self.context.session.resume(self._games[event.option_index])
        self.app.push_screen(GameScreen(self.context, match))
