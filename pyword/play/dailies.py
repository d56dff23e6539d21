"""Say how a player's dailies stand, day by day."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from pyword.errors import PywordError, ignore
from pyword.play import offers
from pyword.play.deal import Daily
from pyword.play.match import fresh_game
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.modes import Modes
from pyword.records.stats import Streak, daily_streak

DAILY_BOARDS = (1, 2, 4, 8)  # The app offers a daily with each of these.


class DailySeries:
    """The player's dailies with this many boards, on the preferred list.

    Making one raises `PywordError` if that list cannot be read, or is too short for the boards.
    """

    def __init__(self, session: Session, boards: int) -> None:
        self._session = session
        # Looking a daily up needs no dictionary, and no notes on the list.
        self._setup = offers.daily(session.preferences.without("dictionary"), ignore, boards)

    def _fresh(self, day: date) -> GameRecord:
        setup = self._setup
        deal = Daily(day).deal(setup.words, setup.rules, setup.single, self._session.today())
        return fresh_game(setup, deal, self._session.player)

    def on(self, day: date) -> GameRecord | None:
        """Return a day's game, finished or in play, or None if it was not begun."""
        return self._session.store.latest(self._fresh(day), self._setup.word_list)

    def on_each(self, days: Iterable[date]) -> dict[date, GameRecord]:
        """Return the games of those days that have one."""
        return {
            day: game for day in days if day <= self._session.today() and (game := self.on(day))
        }

    def streak(self) -> Streak:
        today = self._session.today()
        dailies = [game for game in self._session.store.finished(self._session.player) if game.day]
        return daily_streak(Modes(dailies).series_of(self._fresh(today), dailies), today)


def next_daily(session: Session) -> Setup | None:
    """Return the first of today's dailies that the player has not finished, if there is one."""
    for boards in DAILY_BOARDS:
        with suppress(PywordError):  # The list is too short for so many boards, or is gone.
            game = DailySeries(session, boards).on(session.today())
            if not (game and game.is_over):
                return offers.daily(session.preferences, ignore, boards)
    return None
