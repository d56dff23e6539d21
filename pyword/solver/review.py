"""Each guess of a round beside the best one, with skill told apart from luck."""

from dataclasses import replace
from typing import NamedTuple

from pyword.engine import Clue, Word
from pyword.solver import adviser
from pyword.solver.effort import Effort
from pyword.solver.hints import solvable
from pyword.solver.plan import Plan
from pyword.solver.position import Position


class Step(NamedTuple):
    turn: int
    clue: Clue
    before: int  # words left
    after: list[Word]
    played: Plan
    best: Plan
    reached: Plan  # the outlook once the marks were seen
    proven: bool

    @property
    def points_given_up(self) -> float:
        return self.best.expected_points - self.played.expected_points

    @property
    def guesses_given_up(self) -> float:
        return self.played.expected_guesses() - self.best.expected_guesses()

    @property
    def points_by_luck(self) -> float:
        return self.reached.expected_points - self.played.expected_points

    @property
    def guesses_by_luck(self) -> float:
        """The guesses that the marks saved."""
        return self.played.expected_guesses() - self.reached.expected_guesses()


def _outlook(position: Position, effort: Effort) -> tuple[list[Word], Plan, bool]:
    """The words left as a hint would have seen them, its plan, and whether that is proven."""
    if position.won:
        word = position.clues[-1].guess
        return [word], Plan.of(position, word, {word: ()}), True
    solved = solvable(position)
    if position.over:
        word = solved.candidates[0]
        return solved.candidates, Plan.of(position, word, {word: (word,)}), True
    advice = adviser.advice(solved, 1, effort)
    return solved.candidates, advice.plans[0], advice.proven and solved is position


def review(position: Position, effort: Effort) -> list[Step]:
    """A step for each clue of a position that some word fits. The effort is for each search.

    A guess is judged by what was known when it was made, never by how the round ended.
    """
    clues = position.clues
    report = effort.on_progress
    effort = replace(effort, on_progress=None)
    if position.won:  # so the word is one, whatever the dictionary says
        lists = position.lists.with_words([clues[-1].guess], as_answers=False)
        position = replace(position, lists=lists, known=None)
    steps: list[Step] = []
    after, reached, is_known = _outlook(position, effort)
    for turn, clue in reversed(list(enumerate(clues, 1))):
        if report:
            report(len(steps), len(clues))
        earlier = position.at(clues[: turn - 1])
        before, best, proven = _outlook(earlier, effort)
        played = best
        exact = True
        if clue.guess != best.guess:
            played, exact = adviser.rating(solvable(earlier), clue.guess, effort)
            best = max(
                played, best, key=lambda plan: plan.value(position.as_searched(effort).objective)
            )
        all_proven = proven and exact and is_known
        steps.append(Step(turn, clue, len(before), after, played, best, reached, all_proven))
        after = before
        reached = best
        is_known = proven
    return steps[::-1]
