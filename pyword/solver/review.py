"""Each guess of a round beside the best one, with skill told apart from luck."""

from typing import NamedTuple

from pyword.engine import Clue
from pyword.solver.adviser import DEFAULT_SECONDS, Adviser
from pyword.solver.position import OnProgress, Plan, Position


class Step(NamedTuple):
    turn: int
    clue: Clue
    before: int  # words left
    after: int
    played: Plan
    best: Plan
    luck: float  # expected points after the marks were seen, less those before
    proven: bool

    @property
    def points_given_up(self) -> float:
        return self.best.expected_points - self.played.expected_points

    @property
    def guesses_given_up(self) -> float:
        return self.played.expected_guesses(self.turn) - self.best.expected_guesses(self.turn)


def review(
    position: Position,
    seconds: float = DEFAULT_SECONDS,
    on_progress: OnProgress | None = None,
) -> list[Step]:
    """A step for each clue of a position that has candidates. `seconds` is for each search."""
    steps: list[Step] = []
    if position.over:
        reached, known = float(position.points), True
    elif position.clues:
        advice = Adviser(position).advice(seconds=seconds)
        reached, known = advice.plans[0].expected_points, advice.proven
    after = len(position.candidates)
    for turn, clue in reversed(list(enumerate(position.clues, 1))):
        if on_progress:
            on_progress(len(steps), len(position.clues))
        earlier = position.at(position.clues[: turn - 1])
        adviser = Adviser(earlier)
        advice = adviser.advice(seconds=seconds)
        best = played = advice.plans[0]
        exact = advice.proven
        if clue.guess != best.guess:
            played, exact = adviser.rating(clue.guess, seconds)
            best = max(played, best, key=lambda plan: plan.value(position.goal))
        before, luck = len(earlier.candidates), reached - played.expected_points
        proven = advice.proven and exact and known
        steps.append(Step(turn, clue, before, after, played, best, luck, proven))
        after, reached, known = before, best.expected_points, advice.proven
    return steps[::-1]
