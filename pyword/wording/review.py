"""A round's review, as a table."""

from collections.abc import Collection

from pyword.engine import Word
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.solver.review import Step

_FEW = 6  # words left, which are then named


def shown_best(step: Step, position: Position, spoilers: Collection[Word]) -> Word | None:
    is_hidden = step.best.guess in spoilers or step.best.guess in position.lists.withheld
    return None if is_hidden else step.best.guess


def shown_words(step: Step, spoilers: Collection[Word]) -> list[Word]:
    return [] if spoilers or step.clue.wins or len(step.after) > _FEW else step.after


def review_text(steps: list[Step], position: Position, spoilers: Collection[Word] = ()) -> str:
    """A row for each guess, and the sums, in the measure of the goal."""
    by_points = position.objective.goal is Goal.POINTS
    width = max(5, position.rules.length)
    skills = [s.points_given_up if by_points else s.guesses_given_up for s in steps]
    lucks = [s.points_by_luck if by_points else s.guesses_by_luck for s in steps]
    played = f"Turn  {'Guess':{width}}  {'Marks':{width}}"
    lines = [f"{played}  Words left    {'Best':{width}}  Given up    Luck"]
    for step, skill, luck in zip(steps, skills, lucks, strict=True):
        best = shown_best(step, position, spoilers) or "*" * position.rules.length
        row = f"{step.turn:4}  {step.clue.guess:{width}}  {step.clue.marks:{width}}  "
        row += (
            f"{step.before:>5} > {len(step.after):<4}  {best:{width}}  {skill:z8.2f}  {luck:+z6.2f}"
        )
        lines.append(row + ("" if step.proven else " ~"))
        if words := shown_words(step, spoilers):
            lines.append(f"        left: {' '.join(words)}")
    given_up = sum(skills)
    luck = sum(lucks)
    if by_points:
        lines.append(
            f"Your choices gave up {given_up:z.2f} expected points; luck brought {luck:+z.2f}."
        )
    else:
        by_luck = f"{'cost' if luck < 0 else 'saved'} {abs(luck):.2f}"
        lines.append(f"Your choices cost {given_up:z.2f} expected guesses; luck {by_luck}.")
    if not all(step.proven for step in steps):
        lines.append("~ against the best strategy found, which is not proven best")
    return "\n".join(lines)
