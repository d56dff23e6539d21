"""Work out a match's hints and reviews beside the player's typing."""

from collections.abc import Callable
from functools import cached_property, partial

from pyword.app.context import Context
from pyword.app.forethought import Forethought
from pyword.app.screens.game.state import State
from pyword.app.screens.review import Reviewed, ReviewScreen
from pyword.app.worker import Urgency
from pyword.errors import PywordError, ignore
from pyword.play.coach import Coach
from pyword.play.match import Match, Overtaken
from pyword.play.past_reviews import GameReviews
from pyword.records.game_record import GameRecord
from pyword.wording.advice import Brief, brief
from pyword.wording.games import game_title
from pyword.wording.hint import told

_THINKING = "Thinking…"


class Thinker:
    def __init__(self, context: Context, match: Match, is_open: Callable[[], bool]) -> None:
        self._context = context
        self._match = match
        self._is_open = is_open
        self._forethought = Forethought(context, is_open)

    @cached_property
    def _coach(self) -> Coach:
        return Coach.of(self._match)

    def take_hint(self, state: State, redraw: Callable[[], None]) -> None:
        """Take the next step of this turn's hint, and show it unless the game has moved on."""
        try:
            work = self._coach.take_hint(self._match)
        except Overtaken:
            state.catch_up()
            return
        except PywordError as error:
            state.say("There is no hint.", state.spelling.sentence(error.cause))
            return
        moment = state.moment
        state.say(_THINKING)

        def show(said: Brief) -> None:
            state.say(*said)
            redraw()

        self._context.solve(
            lambda effort: brief(told(work(effort), spelling=state.spelling)),
            lambda: state.moment == moment and self._is_open(),
            show,
            lambda problem: show(Brief(state.spelling.sentence(problem))),
        )

    def _reviews(self) -> GameReviews:
        """Return the reviews of the game as it stands now."""
        game = self._match.record
        coach = None if game.web else lambda: self._coach
        return GameReviews(game, self._context.session.store, coach=coach)

    def prepare_review(self, stage: int) -> None:
        self._forethought.prepare(partial(self._reviews().of_stage, stage))

    def score(self, show: Callable[[GameRecord], object]) -> None:
        """Review the finished game, and show its record with the skill and the luck."""
        reviews = self._reviews()
        self._context.solve(
            reviews.of_all, self._is_open, lambda _: show(reviews.game), ignore, Urgency.AHEAD
        )

    def review_screen(self, stage: int) -> ReviewScreen:
        game = self._match.record
        played = self._match.game.stages[stage]
        reviews = self._reviews()
        reviewed = Reviewed(
            title=game_title(game) + ("" if game.is_single else f" · round {stage + 1}"),
            rules=game.rules,
            clues=played.clues,
            secrets=[outcome.secret for outcome in played.outcomes],
            gave_up=played.is_given_up,
            alphabet=self._match.alphabet,
            position=partial(reviews.position, stage),
            review=partial(reviews.of_stage, stage),
        )
        return ReviewScreen(self._context, reviewed)
