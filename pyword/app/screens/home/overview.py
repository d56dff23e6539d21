"""Read what the home screen shows: each daily's week, and whatever can be continued."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from pyword.app.days import state_of
from pyword.app.widgets.daily_card import DAYS_SHOWN, DailyView
from pyword.app.widgets.palette import EMPTY, LATE, TYPED
from pyword.engine import PLACED
from pyword.errors import PywordError
from pyword.play.dailies import DAILY_BOARDS, DailySeries
from pyword.play.session import Session
from pyword.records.game_record import GameRecord
from pyword.records.storage.open_rounds import OpenRound
from pyword.wording.games import WEB_GAMES, day_text, game_title, guesses_text, status_text


class Overview(NamedTuple):
    day: date
    dailies: dict[int, DailyView]  # By their boards.
    unfinished: list[GameRecord | OpenRound]  # Today's dailies are not among them.


def overview_of(session: Session) -> Overview:
    today = session.today()
    days = [today - timedelta(back) for back in reversed(range(DAYS_SHOWN))]
    dailies = {}
    on_a_card = set()
    for boards in DAILY_BOARDS:
        dailies[boards] = DailyView("Unavailable", EMPTY)
        with suppress(PywordError):  # Opening that daily will say why.
            series = DailySeries(session, boards)
            games = series.on_each(days)
            week = tuple(state_of(games.get(day)) for day in days)
            view = DailyView("Play", TYPED, week, series.streak().current)
            if game := games.get(today):
                on_a_card.add(game.id)
                state = PLACED if week[-1] == LATE else week[-1]
                view = view._replace(status=status_text(game), state=state)
            dailies[boards] = view
    in_play = [game for game in session.store.in_play(session.player) if game.id not in on_a_card]
    return Overview(today, dailies, [*in_play, *session.store.open_rounds(session.player)])


def unfinished_text(each: GameRecord | OpenRound) -> str:
    if isinstance(each, GameRecord):
        return f"{game_title(each)}, {status_text(each).lower()}"
    name = WEB_GAMES.get(each.rules.boards, "the web game")
    return f"Helper for {name} · {day_text(each.day)}, after {guesses_text(len(each.clues))}"
