"""Add up the statistics that a run shows its player. Trouble with the history only empties them."""

from pyword.errors import Notify, PywordError
from pyword.play.settings import Settings
from pyword.records.finished import FinishedGame
from pyword.records.history import History
from pyword.records.selection import Selection
from pyword.records.stats import Stats, summarise


class Statistics:
    def __init__(self, history: History | None, settings: Settings, notify: Notify) -> None:
        self._history = history
        self._settings = settings
        self._notify = notify

    def _games(self, player: str) -> list[FinishedGame]:
        try:
            games = self._history.games(self._notify) if self._history else []
        except PywordError as error:
            self._notify(error.warning("The statistics are empty."))
            return []
        return Selection(player=player).counted(games).games

    def overall(self, player: str) -> Stats:
        return summarise(self._games(player), self._settings.today())

    def of_this_daily(self, player: str) -> Stats:
        """Return the figures of the dailies on this run's list, with its number of rounds."""
        series = self._settings.series_of(player)
        games = self._games(player)
        own = (
            game for game in games if game.daily_id and series.has(game.daily_id, game.words_file)
        )
        return summarise(own, self._settings.today())
