"""Set up the games that the app offers, under the player's preferences, and say how they stand."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pyword.errors import Notify
from pyword.play.request import Request, setup_of, wordle_request
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.identity import precedence_of
from pyword.records.limits import player_key
from pyword.records.modes import Modes
from pyword.records.preferences import Preferences
from pyword.records.stats import daily_streak


def _setup(request: Request, saved: Preferences, notify: Notify) -> Setup:
    if request.rules.get("boards", 1) > 1:  # The settings say that these do not apply.
        saved = saved.without("hard", "ultra-hard")
    return setup_of(request, notify, saved)


def daily(saved: Preferences, notify: Notify, boards: int, day: date | None = None) -> Setup:
    return _setup(wordle_request({"boards": boards}, daily=True, day=day), saved, notify)


def new_game(saved: Preferences, notify: Notify, **rules: object) -> Setup:
    return _setup(wordle_request(rules), saved, notify)


def classic(saved: Preferences, notify: Notify) -> Setup:
    return _setup(Request(), saved, notify)


def challenge(text: str, saved: Preferences, notify: Notify) -> Setup:
    """Return the game of a code, which may stand at the end of the line that it was sent in."""
    return _setup(Request(challenge=text.rpartition("--challenge")[2].strip()), saved, notify)


def _quiet_daily(saved: Preferences, boards: int) -> Setup:
    """Return a setup to look a daily up by, which needs no dictionary and no notes."""
    without_dictionary = saved.without("dictionary")
    return daily(without_dictionary, lambda _notice: None, boards)


class DailyStatus(NamedTuple):
    game: GameRecord | None  # None before it is begun.
    streak: int


def todays_dailies(
    session: Session, saved: Preferences, counts: Iterable[int]
) -> dict[int, DailyStatus]:
    """Return how today's daily of each number of boards stands."""
    found = {}
    games = session.store.finished(session.player)
    for boards in counts:
        setup = _quiet_daily(saved, boards)
        fresh = session.dealt(setup, session.player, session.today())
        streak = daily_streak(Modes(games).series_of(fresh, games), session.today())
        found[boards] = DailyStatus(session.store.latest(fresh, setup.word_list), streak.current)
    return found


def in_play(session: Session) -> list[GameRecord]:
    key = player_key(session.player)
    return [game for game in session.store.in_play() if player_key(game.player) == key]


def month_of(
    session: Session, saved: Preferences, boards: int, day: date
) -> dict[date, GameRecord]:
    """Return the player's dailies with these boards by their dates, for this day's month."""
    setup = _quiet_daily(saved, boards)
    like = session.dealt(setup, session.player, session.today())
    finished = session.store.finished(session.player) + session.store.finished_dailies(
        session.player, f"{day:%Y-%m}"
    )
    finished.sort(key=precedence_of, reverse=True)  # The play that counts comes last.
    games = in_play(session) + finished
    return {game.day: game for game in Modes(games).series_of(like, games) if game.day}
