"""A coach gives a game its hints and its review, both from one idea of the best guess."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

from pyword.engine import Rules, Word
from pyword.engine.lists import fingerprint
from pyword.errors import PywordError, ignore
from pyword.play.match import Match
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.solver.coaching import hints
from pyword.solver.coaching.hints import Hint, Reveal
from pyword.solver.coaching.review import Rated, Reviewer
from pyword.solver.coaching.review_data import Review, review_of
from pyword.solver.coaching.steps import Step
from pyword.solver.effort import Effort
from pyword.solver.objective import Goal
from pyword.solver.position import Position

OnPart = Callable[[Review], None]


class Coach:
    """Judges the games of one setup.

    A game of three rounds is judged in points, and any other in guesses, among everyday words and
    words that fit. `past` has the earlier answers of a web game.
    """

    def __init__(self, setup: Setup, past: Iterable[Word] | None = None) -> None:
        self._setup = setup
        self._past = past
        self._reviewers: dict[tuple[Rules, tuple[Word, ...]], Reviewer] = {}

    @classmethod
    def of(cls, match: Match) -> "Coach":
        """Return a match's coach. Raises `PywordError` if its list is gone, or is another now."""
        setup = match.setup or setup_of_game(match.record, ignore)
        check_list(setup, match.record)
        return cls(setup)

    def opening(self, goal: Goal | None = None, familiar: bool | None = None) -> Position:
        """Return the first turn. An option of `solve-hint` may overrule how it is judged."""
        usual_goal = Goal.GUESSES if self._setup.single or self._setup.web else Goal.POINTS
        is_familiar = True if familiar is None else familiar
        return first_position(
            self._setup, past=self._past, goal=goal or usual_goal, familiar=is_familiar
        )

    @cached_property
    def _start(self) -> Position:
        return self.opening()

    def position(self, game: GameRecord, stage: int) -> Position:
        """Return a stage of a game, counted from 0, as both its hints and its review take it.

        In PyWord's own games a secret from outside the list joins it, since hints must lead to it.
        """
        played = game.replayed().stages[stage]
        secrets = () if game.rules.evasive else tuple(each.secret for each in played.rounds)
        position = self._start.under(game.rules)
        if not (position.web or position.lists.answer_set.issuperset(secrets)):
            position = replace(position, lists=position.lists.with_words(secrets, as_answers=True))
        return replace(position.at(played.clues), secrets=secrets, is_marking_assumed=False)

    def take_hint(self, match: Match) -> Callable[[Effort], Hint]:
        """Count the next step of this turn's hint, and return a function that works it out.

        Past the last step, that one is given again at no cost. Raises `Overtaken`.
        """
        if match.hint_steps < len(Reveal):
            match.take_hint()
        reveal = list(Reveal)[match.hint_steps - 1]
        game = match.record
        stage = match.game.stages.index(match.game.current)

        def work(effort: Effort) -> Hint:
            return hints.hint(self.position(game, stage), effort, reveal, may_use_secrets=True)

        return work

    def review(self, position: Position, effort: Effort, on_part: OnPart | None = None) -> Review:
        """Return the review of a position's guesses. No guess is searched a second time.

        `on_part` is given a review of the guesses that are rated so far, after each one.
        """

        def on_steps(steps: list[Step]) -> None:
            if on_part:
                on_part(review_of(Rated(position, steps, [])))

        secrets = () if position.web else position.secrets  # Those of a web round come late.
        reviewer = self._reviewers.setdefault((position.rules, secrets), Reviewer(position))
        return review_of(reviewer.rated(position, effort, on_steps))


def check_list(setup: Setup, game: GameRecord) -> None:
    """Raise `PywordError` if an evasive game was played on other words than the setup's."""
    if game.rules.evasive and game.pool and fingerprint(setup.words) != game.pool:
        problem = "this evasive game was played on other words than its list has now"
        raise PywordError(problem, "Name a copy of the list as it was with --words.")


def first_position(
    setup: Setup,
    *,
    past: Iterable[Word] | None = None,
    goal: Goal | None = None,
    familiar: bool | None = None,
) -> Position:
    """Return the first turn as `solve-hint` takes it. Whatever is None takes its default."""
    start = Position.with_defaults(setup.lists, setup.rules, goal, setup.web, familiar)
    start = replace(start, is_marking_assumed=setup.is_marking_assumed)
    return start if past is None else start.with_past(past)
