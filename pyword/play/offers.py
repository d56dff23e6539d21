"""Set up the games that the app offers, under the player's preferences."""

from datetime import date

from pyword.engine import one_form
from pyword.engine.messages import Letters, Message
from pyword.errors import Notify, PywordError
from pyword.play.challenge import challenge_of, code_of
from pyword.play.deal import Deal
from pyword.play.match import fresh_game
from pyword.play.request import Request, setup_of, wordle_request
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.limits import ANONYMOUS
from pyword.records.preferences import Preferences
from pyword.words.lists import parse_word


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


def code_for(text: str, saved: Preferences, notify: Notify) -> str:
    """Return the challenge code of a game of this word. Raises `PywordError` if it is none."""
    setup = new_game(saved, notify)
    word = parse_word(text, setup.rules)
    if not setup.accepts(one_form(word)):
        raise PywordError(Message(Letters(word), " is not in the dictionary"))
    return code_of(challenge_of(fresh_game(setup, Deal((word,)), ANONYMOUS)))


def another(game: GameRecord, saved: Preferences, notify: Notify) -> Setup:
    """Return a new game of the same kind as this one."""
    if not game.is_single:
        return classic(saved, notify)
    return new_game(saved, notify, boards=game.rules.boards, evasive=game.rules.evasive)


def web_game(saved: Preferences, notify: Notify, boards: int) -> Setup:
    """Return a web game on the preferred lists. Its turns are not the player's to choose."""
    request = wordle_request({"boards": boards}, web=True, deals=False, picks_up_words=False)
    return _setup(request, saved.without("turns"), notify)
