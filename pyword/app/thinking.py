"""Work out hints and reviews beside the player's typing."""

from collections.abc import Callable
from functools import partial

from pyword.app.context import Context
from pyword.app.state import State
from pyword.engine import Rules, Stage, Word
from pyword.play.match import Match, Overtaken
from pyword.play.positions import reviews_of
from pyword.solver.coaching.hints import Reveal, hint
from pyword.solver.coaching.review import Reviewer
from pyword.solver.coaching.review_data import Review, review_of
from pyword.solver.effort import Effort
from pyword.solver.position import Position
from pyword.wording.advice import Brief, brief
from pyword.wording.hint import told

_THINKING = "Thinking..."


class Reviews:
    """Reviews a round while it is played, so that little is left to do when it ends."""

    def __init__(self, context: Context, is_open: Callable[[], bool]) -> None:
        self._context = context
        self._is_open = is_open
        self._reviewers: dict[tuple[Rules, tuple[Word, ...]], Reviewer] = {}
        self._latest: Callable[[], Position] | None = None

    def of(self, position: Position, effort: Effort) -> Review:
        """Return a position's review. Call it only in the worker's thread."""
        secrets = () if position.web else position.secrets  # Those of a web round come late.
        reviewer = self._reviewers.setdefault((position.rules, secrets), Reviewer(position))
        return review_of(reviewer.rated(position, effort))

    def prepare(self, position: Callable[[], Position]) -> None:
        """Review the guesses so far, unless a later call comes before that has begun."""
        self._latest = position

        def work(effort: Effort) -> None:
            if self._latest is position:
                self.of(position(), effort)

        self._context.solve(work, self._is_open, _ignore, _ignore)


class Thinker:
    """Gives the game screen its hints and reviews."""

    def __init__(self, context: Context, is_open: Callable[[], bool]) -> None:
        self._context = context
        self._is_open = is_open
        self._reviews = Reviews(context, is_open)

    def take_hint(self, state: State, redraw: Callable[[], None]) -> None:
        """Take the next step of this turn's hint. Past the last, that one is shown again."""
        if state.hint_steps < len(Reveal):
            try:
                state.match.take_hint()
            except Overtaken:
                state.catch_up()
                return
            state.hint_steps += 1
        elif state.message == _THINKING:
            return
        reveal = list(Reveal)[state.hint_steps - 1]
        position = state.match.position(state.stage)
        moment = state.moment
        state.say(_THINKING)

        def show(said: Brief) -> None:
            state.say(*said)
            redraw()

        self._context.solve(
            lambda effort: brief(told(hint(position, effort, reveal, may_use_secrets=True))),
            lambda: state.moment == moment and self._is_open(),
            show,
            lambda problem: show(Brief(problem)),
            is_urgent=True,
        )

    def prepare_review(self, match: Match, stage: Stage) -> None:
        self._reviews.prepare(partial(match.position, stage, to_review=True))

    def review_of(self, match: Match, stage: int) -> Callable[[Effort], Review]:
        """Return a function that reviews a finished stage."""

        def work(effort: Effort) -> Review:
            if not match.already_played:
                return self._reviews.of(match.position(match.game.stages[stage]), effort)
            history = self._context.session.store.history
            return reviews_of(match.record, history, _ignore, as_in_the_app=True)[stage](effort)

        return work


def _ignore(_result: object) -> None:
    """Drop what is shown elsewhere: a review when it is opened, or a note when its game began."""
