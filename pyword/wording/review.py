"""Word a round's review as a table."""

import textwrap
from collections.abc import Collection

from pyword.engine import Word
from pyword.errors import plural
from pyword.solver.objective import LOSS_IN_GUESSES, Goal
from pyword.solver.position import LIKELY_SHARE, Position
from pyword.solver.review import TOP_SCORE, Step, WordsLeft, mean_scores
from pyword.wording.clues import as_letters
from pyword.wording.numbers import fine_percent

_MOST_WORDS_NAMED = 6  # If no more words are left, the review names them.
_RISK_WORTH_TELLING = 0.02  # A guess that adds this chance of a loss gets a line of its own.
_LEGEND_WIDTH = 74
_HEADING_WIDTH = len("Guess")


def _is_unnamed(word: Word, position: Position) -> bool:
    return word in position.lists.withheld and word not in position.lists.last_resort


def shown_best(step: Step, position: Position, spoilers: Collection[Word]) -> Word | None:
    guess = step.best.guess
    return None if guess in spoilers or _is_unnamed(guess, position) else guess


def shown_words(step: Step, position: Position, spoilers: Collection[Word]) -> list[Word]:
    if spoilers or step.clue.wins or len(step.after.words) > _MOST_WORDS_NAMED:
        return []
    return [word for word in step.after.words if not _is_unnamed(word, position)]


def _count(left: WordsLeft, position: Position) -> int:
    """Return the number of words left or, under `web`, the number of likely ones."""
    return left.likely if position.web else len(left.words)


def _row(step: Step, position: Position, spoilers: Collection[Word], width: int) -> str:
    marks = as_letters(step.clue.marks) if position.web else step.clue.marks
    best = shown_best(step, position, spoilers) or "*" * position.rules.length
    row = (
        f"{step.turn:4}  {step.clue.guess:{width}}  {marks:{width}}  "
        f"{_count(step.before, position):>5} > {_count(step.after, position):<4} {best:{width}}  "
        f"{step.given_up:z8.2f}  {step.gained:+z6.2f}  {step.skill_score:5}  {step.luck_score:4}"
    )
    return row if step.proven else f"{row} ~"


def _legend(position: Position) -> list[str]:
    unit = "expected points"
    if position.objective.goal is Goal.GUESSES:
        unit = f"expected guesses, with a loss as {LOSS_IN_GUESSES}"
    sentences = [
        f"Given up is what your guess cost beside the best one, and Gained is what its marks "
        f"brought, both in {unit}. Skill and Luck score those two."
    ]
    if position.web:
        sentences.append(
            f"Likely counts the words that hold {float(LIKELY_SHARE):.0%} of the chance."
        )
    return textwrap.wrap(" ".join(sentences), _LEGEND_WIDTH)


def _summary(steps: list[Step], goal: Goal) -> list[str]:
    skill, luck = mean_scores(steps)
    given_up = sum(step.given_up for step in steps)
    gained = sum(step.gained for step in steps)
    sums = f"Your choices gave up {given_up:z.2f} expected points; luck brought {gained:+z.2f}."
    if goal is Goal.GUESSES:
        by_luck = f"{'cost' if gained < 0 else 'saved'} {abs(gained):.2f}"
        sums = f"Your choices cost {given_up:z.2f} expected guesses; luck {by_luck}."
    return [f"Skill {skill} and luck {luck}, each out of {TOP_SCORE}.", sums]


def review_text(steps: list[Step], position: Position, spoilers: Collection[Word] = ()) -> str:
    """Return a row for each guess, what the columns mean, and the sums."""
    width = max(_HEADING_WIDTH, position.rules.length)
    counted = "   Likely" if position.web else "Words left"
    lines = [
        f"Turn  {'Guess':{width}}  {'Marks':{width}}  {counted:12} {'Best':{width}}  "
        "Given up  Gained  Skill  Luck"
    ]
    for step in steps:
        lines.append(_row(step, position, spoilers, width))
        if step.best.win_rate - step.played.win_rate >= _RISK_WORTH_TELLING:
            played, best = (fine_percent(plan.win_rate) for plan in (step.played, step.best))
            lines.append(f"        risk: it wins {played} of games, the best guess {best}")
        if words := shown_words(step, position, spoilers):
            lines.append(f"        left: {' '.join(words)}")
    lines += _summary(steps, position.objective.goal)
    lines += _legend(position)
    if not all(step.proven for step in steps):
        lines.append(
            "~ marks a line that is set against the best strategy found, not a proven one."
        )
    return "\n".join(lines)


def spoken_review(steps: list[Step], position: Position) -> str:
    """Return the review as sentences, for a screen reader."""
    lines = []
    for step in steps:
        scores = f"skill {step.skill_score} and luck {step.luck_score}"
        said = f"Guess {step.turn}, {step.clue.guess}, has {scores}."
        if not step.clue.wins:
            said += (
                f" It left {plural(len(step.after.words), 'word')} of {len(step.before.words):,}."
            )
        if step.given_up and (best := shown_best(step, position, ())):
            said += f" The best guess {'was' if step.proven else 'found was'} {best}."
        lines.append(said)
    return "\n".join([*lines, *_summary(steps, position.objective.goal)])
