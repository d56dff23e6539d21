"""Each guess of a round beside the best one, with skill told apart from luck."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pyword.engine import Clue, Demands, Word, marks_for
from pyword.errors import PywordError
from pyword.solver import adviser
from pyword.solver.effort import Effort
from pyword.solver.hints import solvable
from pyword.solver.plan import Plan
from pyword.solver.position import Position

TOP_SCORE = 99


class Step(NamedTuple):
    turn: int
    clue: Clue
    before: int  # words left
    after: list[Word]
    played: Plan
    best: Plan
    reached: Plan  # the outlook once the marks were seen
    proven: bool
    skill_score: int
    luck_score: int

    # The best guess is best by the goal, so by another measure a guess may beat it.
    @property
    def points_given_up(self) -> float:
        return max(0.0, self.best.expected_points - self.played.expected_points)

    @property
    def guesses_given_up(self) -> float:
        return max(0.0, self.played.expected_guesses() - self.best.expected_guesses())

    @property
    def points_by_luck(self) -> float:
        return self.reached.expected_points - self.played.expected_points

    @property
    def guesses_by_luck(self) -> float:
        """The guesses that the marks saved."""
        return self.played.expected_guesses() - self.reached.expected_guesses()


def mean_scores(steps: list[Step]) -> tuple[int, int]:
    """The round's skill and its luck."""
    skill = sum(step.skill_score for step in steps) / len(steps)
    luck = sum(step.luck_score for step in steps) / len(steps)
    return round(skill), round(luck)


def _worth(position: Position, plan: Plan) -> Fraction:
    """What a plan is worth for each secret, on a scale where a loss has a price."""
    return Fraction(plan.value(position.objective.with_bearable_losses()), plan.weight)


def _skill(position: Position, played: Plan, best: Plan, is_proven: bool) -> int:
    """Where a guess stands between a wasted turn and the best guess."""
    if played.value(position.objective) >= best.value(position.objective):
        return TOP_SCORE
    replies = position.replies(played.guess)
    if len(replies) == 1 and not replies[0].won:
        return 0
    *earlier, last = best.wins
    a_turn_later = Plan(best.guess, (0, *earlier), best.losses + last)
    wasted = _worth(position, a_turn_later)
    share = (_worth(position, played) - wasted) / (_worth(position, best) - wasted)
    highest = TOP_SCORE - 1 if is_proven else TOP_SCORE
    return max(0, min(highest, round(TOP_SCORE * share)))


def _luck(position: Position, played: Plan, clue: Clue, reached: Plan) -> int:
    """The chance of marks that leave the player worse off, and half that of marks as good."""
    tree = played.tree or adviser.rating(position, clue.guess, Effort(0), with_tree=True).plan.tree
    branches: dict[str, dict[Word, tuple[Word, ...]]] = defaultdict(dict)
    for word, guesses in tree.items():
        branches[marks_for(clue.guess, word, position.rules.marking)][word] = guesses
    plans = {marks: Plan.of(position, clue.guess, branch) for marks, branch in branches.items()}
    got = _worth(position, plans.get(clue.marks, reached))
    worse = sum(plan.weight for plan in plans.values() if _worth(position, plan) < got)
    as_good = sum(plan.weight for plan in plans.values() if _worth(position, plan) == got)
    return round(TOP_SCORE * Fraction(2 * worse + as_good, 2 * played.weight))


class _Outlook(NamedTuple):
    position: Position  # with the words left as a hint would have seen them
    plan: Plan
    is_proven: bool


def _outlook(position: Position, guesses: list[Word], effort: Effort) -> _Outlook:
    """Where no word that a hint names is left, the secret is a withheld one, or a later guess."""
    if position.won:
        word = position.clues[-1].guess
        return _Outlook(position.among([word]), Plan.of(position, word, {word: ()}), True)
    solved = solvable(position)
    if not solved.candidates:
        solved = position.among(position.fitting({*position.lists.dictionary, *guesses}))
    if position.over:
        word = solved.candidates[0]
        return _Outlook(solved, Plan.of(position, word, {word: (word,)}), True)
    advice = adviser.found_in_time(solved, 1, effort)
    [plan] = advice.plans
    is_proven = advice.proven and solved is position and adviser.holds_for(position, effort, plan)
    return _Outlook(solved, plan, is_proven)


def _step(before: _Outlook, clue: Clue, after: _Outlook, effort: Effort) -> Step:
    position = before.position.as_searched(effort)
    played, is_exact = adviser.Rating(before.plan, is_proven=True)
    if clue.guess != before.plan.guess:
        played, is_exact = adviser.rating(before.position, clue.guess, effort)
    best = before.plan
    is_as_good = played.value(position.objective) >= best.value(position.objective)
    if is_as_good and position.is_familiar_enough(clue.guess):
        best = played
    is_proven = before.is_proven and is_exact
    return Step(
        turn=position.turn,
        clue=clue,
        before=len(position.candidates),
        after=after.position.candidates,
        played=played,
        best=best,
        reached=after.plan,
        proven=is_proven and after.is_proven,
        skill_score=_skill(position, played, best, is_proven),
        luck_score=_luck(position, played, clue, after.plan),
    )


def check_allowed(position: Position) -> None:
    """Raise `PywordError` if hard mode forbids one of the guesses, which then has no rating."""
    for played, clue in enumerate(position.clues):
        if breach := Demands.of(position.clues[:played], position.rules).breach(clue.guess):
            raise PywordError(
                f"hard mode forbids {clue.guess} on turn {played + 1}: {breach}",
                "If the round was not played in hard mode, use --no-hard.",
            )


def review(position: Position, effort: Effort) -> list[Step]:
    """A step for each clue of a position that some word fits. The effort is for each search.

    A guess is judged by what was known when it was made, never by how the round ended.
    """
    check_allowed(position)
    clues = position.clues
    guesses = [clue.guess for clue in clues]
    report = effort.on_progress
    effort = replace(effort, on_progress=None)
    steps: list[Step] = []
    after = _outlook(position, guesses, effort)
    for played in reversed(range(len(clues))):
        if report:
            report(len(steps), len(clues))
        before = _outlook(position.at(clues[:played]), guesses, effort)
        steps.append(_step(before, clues[played], after, effort))
        after = before._replace(plan=steps[-1].best)
    return steps[::-1]
