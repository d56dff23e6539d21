"""Open the round that the app's helper is to follow."""

from datetime import date

from pyword.errors import Notify, PywordError
from pyword.files.paths import recorded
from pyword.play import offers
from pyword.play.past_answers import PastList
from pyword.play.request import setup_of_round
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.play.web_game import WebGame
from pyword.records.storage.open_rounds import OpenRound


def _web_game(session: Session, setup: Setup, day: date, notify: Notify) -> WebGame:
    past = PastList(session.preferences.past) if setup.rules.boards == 1 else None
    return WebGame(setup, session.store, session.player, day, past, notify)


def new_round(session: Session, notify: Notify, boards: int) -> WebGame:
    """Return a round of today under the preferences. Raises `PywordError` for a list."""
    setup = offers.web_game(session.preferences, notify, boards)
    return _web_game(session, setup, session.today(), notify)


def continued_round(session: Session, notify: Notify, played: OpenRound) -> WebGame:
    """Take up an open round on its own lists or, if those are gone, on the bundled ones."""
    try:
        setup = setup_of_round(played, notify)
    except PywordError as error:
        notify(error.warning("The round goes on with the bundled lists."))
        setup = setup_of_round(played._replace(words_file="", dictionary_file=""), notify)
    game = _web_game(session, setup, played.day, notify)
    game.take_up(played)
    return game


def todays_round(session: Session, notify: Notify, boards: int | None = None) -> WebGame:
    """Return today's open round on the preferred list, with these boards or any, or a new one."""
    game = new_round(session, notify, boards or 1)
    wanted = (game.day, recorded(game.setup.words_file), game.setup.rules.of_words)
    for played in session.store.open_rounds(session.player):
        own = (played.day, played.words_file, played.rules.of_words)
        if own == wanted and boards in (None, played.rules.boards):
            return continued_round(session, notify, played)
    return game
