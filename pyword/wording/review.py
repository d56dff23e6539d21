"""A round's review, as a table."""

from collections.abc import Collection

from pyword.engine import Word
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.solver.review import TOP_SCORE, Step, mean_scores
from pyword.wording.clues import as_letters

_FEW = 6  # words left, which are then named
_RISK_WORTH_TELLING = 0.02  # of a loss, which the count of guesses hardly shows
_HEADING_WIDTH = len("Guess")


def _is_unnamed(word: Word, position: Position) -> bool:
    return word in position.lists.withheld and word not in position.lists.last_resort


def shown_best(step: Step, position: Position, spoilers: Collection[Word]) -> Word | None:
    guess = step.best.guess
    return None if guess in spoilers or _is_unnamed(guess, position) else guess


def shown_words(step: Step, position: Position, spoilers: Collection[Word]) -> list[Word]:
    if spoilers or step.clue.wins or len(step.after) > _FEW:
        return []
    return [word for word in step.after if not _is_unnamed(word, position)]


def _measures(step: Step, goal: Goal) -> tuple[float, float]:
    """What the guess gave up, and what the marks gained."""
    if goal is Goal.POINTS:
        return step.points_given_up, step.points_by_luck
    return step.guesses_given_up, step.guesses_by_luck


def _row(step: Step, position: Position, spoilers: Collection[Word], width: int) -> str:
    marks = as_letters(step.clue.marks) if position.web else step.clue.marks
    best = shown_best(step, position, spoilers) or "*" * position.rules.length
    given_up, gained = _measures(step, position.objective.goal)
    row = (
        f"{step.turn:4}  {step.clue.guess:{width}}  {marks:{width}}  "
        f"{step.before:>5} > {len(step.after):<4} {best:{width}}  "
        f"{given_up:z8.2f}  {gained:+z6.2f}  {step.skill_score:5}  {step.luck_score:4}"
    )
    return row if step.proven else f"{row} ~"


def _sums(steps: list[Step], goal: Goal) -> str:
    given_up, gained = map(sum, zip(*(_measures(step, goal) for step in steps), strict=True))
    if goal is Goal.POINTS:
        return f"Your choices gave up {given_up:z.2f} expected points; luck brought {gained:+z.2f}."
    by_luck = f"{'cost' if gained < 0 else 'saved'} {abs(gained):.2f}"
    return f"Your choices cost {given_up:z.2f} expected guesses; luck {by_luck}."


def review_text(steps: list[Step], position: Position, spoilers: Collection[Word] = ()) -> str:
    """A row for each guess, and the sums, in the measure of the goal."""
    width = max(_HEADING_WIDTH, position.rules.length)
    lines = [
        f"Turn  {'Guess':{width}}  {'Marks':{width}}  Words left   {'Best':{width}}  "
        "Given up  Gained  Skill  Luck"
    ]
    for step in steps:
        lines.append(_row(step, position, spoilers, width))
        if step.best.win_rate - step.played.win_rate >= _RISK_WORTH_TELLING:
            rates = f"{step.played.win_rate:.1%} of games, the best guess {step.best.win_rate:.1%}"
            lines.append(f"        risk: it wins {rates}")
        if words := shown_words(step, position, spoilers):
            lines.append(f"        left: {' '.join(words)}")
    skill, luck = mean_scores(steps)
    lines.append(f"Skill {skill} and luck {luck}, each out of {TOP_SCORE}.")
    lines.append(_sums(steps, position.objective.goal))
    if not all(step.proven for step in steps):
        lines.append("~ against the best strategy found, which is not proven best")
    return "\n".join(lines)
