"""Work out hints and reviews beside the player's typing."""

from collections.abc import Callable
from functools import cached_property

from pyword.app.context import Context
from pyword.app.state import State
from pyword.app.worker import Urgency
from pyword.errors import PywordError
from pyword.play.coach import Coach
from pyword.play.match import Match, Overtaken
from pyword.play.past_reviews import GameReviews
from pyword.solver.coaching.review_data import Review
from pyword.solver.effort import Effort
from pyword.wording.advice import Brief, brief
from pyword.wording.hint import told
from pyword.wording.texts import sentence

_THINKING = "Thinking..."


class Forethought:
    """Reviews a round while it is played, so that little is left to do when it ends."""

    def __init__(self, context: Context, is_open: Callable[[], bool]) -> None:
        self._context = context
        self._is_open = is_open
        self._latest: Callable[[Effort], Review] | None = None

    def prepare(self, review: Callable[[Effort], Review]) -> None:
        """Work this review out, unless a later call comes before that has begun."""
        self._latest = review

        def work(effort: Effort) -> None:
            if self._latest is review:
                review(effort)

        self._context.solve(work, self._is_open, urgency=Urgency.AHEAD)


class Thinker:
    """Gives the game screen the hints and reviews of its match."""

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
            state.say("There is no hint.", sentence(PywordError(error.cause)))
            return
        moment = state.moment
        state.say(_THINKING)

        def show(said: Brief) -> None:
            state.say(*said)
            redraw()

        self._context.solve(
            lambda effort: brief(told(work(effort))),
            lambda: state.moment == moment and self._is_open(),
            show,
            lambda problem: show(Brief(problem)),
        )

    def prepare_review(self, stage: int) -> None:
        self._forethought.prepare(self.review_of(stage))

    def review_of(self, stage: int) -> Callable[[Effort], Review]:
        """Return a function that reviews a stage as it stands now."""
        game = self._match.record

        def work(effort: Effort) -> Review:
            if game.web:
                return GameReviews(game, self._context.session.store).of_stage(stage, effort)
            return self._coach.review(self._coach.position(game, stage), effort)

        return work


def _ignore(_result: object) -> None:
    """Drop what is shown elsewhere: a review when it is opened, or a note when its game began."""
