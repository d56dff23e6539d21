"""Word a round's review as a table, or as sentences for a screen reader."""

import textwrap

from pyword.errors import plural
from pyword.solver.objective import LOSS_IN_GUESSES, Goal
from pyword.solver.position import LIKELY_SHARE
from pyword.solver.review import TOP_SCORE
from pyword.wording.clues import as_letters
from pyword.wording.numbers import fine_percent
from pyword.wording.review_data import Review, ReviewLine

_RISK_WORTH_TELLING = 0.02  # A guess that adds this chance of a loss gets a line of its own.
_LEGEND_WIDTH = 74
_HEADING_WIDTH = len("Guess")


def _row(line: ReviewLine, review: Review, width: int) -> str:
    marks = as_letters(line.marks) if review.web else line.marks
    before = line.likely_before if review.web else line.before
    after = line.likely_after if review.web else line.after
    best = line.best or "*" * len(line.guess)
    row = (
        f"{line.turn:4}  {line.guess:{width}}  {marks:{width}}  "
        f"{before:>5} > {after:<4} {best:{width}}  "
        f"{line.given_up:z8.2f}  {line.gained:+z6.2f}  {line.skill_score:5}  {line.luck_score:4}"
    )
    return row if line.proven else f"{row} ~"


def _legend(review: Review) -> list[str]:
    unit = "expected points"
    if review.goal == Goal.GUESSES:
        unit = f"expected guesses, with a loss as {LOSS_IN_GUESSES}"
    sentences = [
        f"Given up is what your guess cost beside the best one, and Gained is what its marks "
        f"brought, both in {unit}. Skill and Luck score those two."
    ]
    if review.web:
        sentences.append(
            f"Likely counts the words that hold {float(LIKELY_SHARE):.0%} of the chance."
        )
    return textwrap.wrap(" ".join(sentences), _LEGEND_WIDTH)


def _summary(review: Review) -> list[str]:
    given_up = sum(line.given_up for line in review.lines)
    gained = sum(line.gained for line in review.lines)
    sums = f"Your choices gave up {given_up:z.2f} expected points; luck brought {gained:+z.2f}."
    if review.goal == Goal.GUESSES:
        by_luck = f"{'cost' if gained < 0 else 'saved'} {abs(gained):.2f}"
        sums = f"Your choices cost {given_up:z.2f} expected guesses; luck {by_luck}."
    scores = f"Skill {review.skill_score} and luck {review.luck_score}, each out of {TOP_SCORE}."
    return [scores, sums]


def review_text(review: Review) -> str:
    """Return a row for each guess, what the columns mean, and the sums."""
    width = max(_HEADING_WIDTH, len(review.lines[0].guess))
    counted = "   Likely" if review.web else "Words left"
    rows = [
        f"Turn  {'Guess':{width}}  {'Marks':{width}}  {counted:12} {'Best':{width}}  "
        "Given up  Gained  Skill  Luck"
    ]
    for line in review.lines:
        rows.append(_row(line, review, width))
        if line.best_win_rate - line.win_rate >= _RISK_WORTH_TELLING:
            played, best = map(fine_percent, (line.win_rate, line.best_win_rate))
            rows.append(f"        risk: it wins {played} of games, the best guess {best}")
        if line.words_left:
            rows.append(f"        left: {' '.join(line.words_left)}")
    rows += _summary(review)
    rows += _legend(review)
    if not all(line.proven for line in review.lines):
        rows.append("~ marks a line that is set against the best strategy found, not a proven one.")
    return "\n".join(rows)


def spoken_review(review: Review) -> str:
    """Return the review as sentences, for a screen reader."""
    rows = []
    for line in review.lines:
        scores = f"skill {line.skill_score} and luck {line.luck_score}"
        said = f"Guess {line.turn}, {line.guess}, has {scores}."
        if line.marks.strip("!"):
            said += f" It left {plural(line.after, 'word')} of {line.before:,}."
        if line.given_up and line.best:
            said += f" The best guess {'was' if line.proven else 'found was'} {line.best}."
        rows.append(said)
    return "\n".join([*rows, *_summary(review)])
