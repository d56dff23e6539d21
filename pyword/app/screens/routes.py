"""Make each screen, for the others that lead to it.

A screen is imported when it is first opened. So the first frame waits for no other, and screens can
lead to each other.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyword.app.context import Context
from pyword.play.match import Match
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.storage.open_rounds import OpenRound

if TYPE_CHECKING:
    from pyword.app.screens.page import Page
    from pyword.solver.coaching.review_data import Review
    from pyword.solver.effort import Effort


def home(context: Context) -> "Page":
    from pyword.app.screens.home import Home

    return Home(context)


def game(context: Context, of: Setup | Match) -> "Page":
    from pyword.app.screens.game import GameScreen

    return GameScreen(context, of)


def calendar(context: Context) -> "Page":
    from pyword.app.screens.calendar import Calendar

    return Calendar(context)


def statistics(
    context: Context, like: GameRecord | None = None, *, of_fame: bool = False
) -> "Page":
    from pyword.app.screens.statistics import Statistics

    return Statistics(context, like, of_fame)


def history(context: Context) -> "Page":
    from pyword.app.screens.history import PastGames

    return PastGames(context)


def settings(context: Context, match: Match | None = None) -> "Page":
    from pyword.app.screens.settings import Settings

    return Settings(context, match)


def review(
    context: Context, title: str, work: Callable[["Effort"], "Review"], alphabet: str
) -> "Page":
    from pyword.app.screens.review import ReviewScreen

    return ReviewScreen(context, title, work, alphabet)


def helper(context: Context, played: OpenRound | None = None) -> "Page":
    from pyword.app.screens.helper import HelperScreen
    from pyword.play import helping

    if played:
        return HelperScreen(
            context, helping.continued_round(context.session, context.notify, played)
        )
    return HelperScreen(context, helping.todays_round(context.session, context.notify))


def menu(context: Context, page: "Page") -> "Page":
    from pyword.app.screens.help import Help

    return Help(context, page)
