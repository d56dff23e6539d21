"""Word a round's review: a table, a sentence on each guess, and the bot's game."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from pyword.engine import Clue
from pyword.errors import plural
from pyword.solver.coaching.reasons import RISK_WORTH_TELLING
from pyword.solver.coaching.review_data import Review, ReviewLine
from pyword.solver.coaching.steps import TOP_SCORE
from pyword.solver.objective import LOSS_IN_GUESSES, Goal
from pyword.solver.position import LIKELY_SHARE
from pyword.terminal import printable
from pyword.wording.display import Display
from pyword.wording.feedback import Paint, painted
from pyword.wording.marks import as_letters
from pyword.wording.spoken import in_a_row
from pyword.wording.verdicts import sentence_on

_WIDTH = 74
_HEADING_WIDTH = len("Guess")
# An amount below each of these has that name. A larger one is rounded to a whole number.
_SMALL_AMOUNTS = ((0.05, "next to nothing"), (0.35, "a little"), (0.75, "about half a {unit}"))


def _has_marks(review: Review) -> bool:
    """Whether the tables show marks. Those of several boards are too wide for a cell."""
    return len(review.lines[0].clue.boards) == 1


def _headings(player: str, review: Review, width: int) -> str:
    return f"{player:{width}}  " + (f"{'Marks':{width}}  " if _has_marks(review) else "")


def _played(clue: Clue | None, review: Review, width: int, paint: Paint) -> str:
    """Return the cells of a guess and its marks, which are blank without a clue."""
    if not clue:
        return " " * len(_headings("", review, width))
    gap = " " * (width - len(clue.guess) + 2)
    if not _has_marks(review):
        return printable(clue.guess) + gap
    signs = as_letters(clue.marks) if review.web else clue.marks
    return "".join(painted(text, clue.marks, paint) + gap for text in (clue.guess, signs))


def words_counted(line: ReviewLine, review: Review) -> tuple[int, int]:
    """Return how many words were left before and after a guess. Rare ones count in no web game."""
    return (line.likely_before, line.likely_after) if review.web else (line.before, line.after)


def _row(line: ReviewLine, review: Review, width: int, paint: Paint) -> str:
    before, after = words_counted(line, review)
    best = printable(line.best or "*" * len(line.clue.guess))
    row = f"{line.turn:4}  {_played(line.clue, review, width, paint)}"
    row += f"{before:>5} > {after:<4} {best:{width}}  {line.given_up:z8.2f}"
    if line.luck_score is None:
        row += f"  {line.skill_score:5}"
    else:
        row += f"  {line.gained:+z6.2f}  {line.skill_score:5}  {line.luck_score:4}"
    return row if line.proven else f"{row} ~"


def _table(review: Review, width: int, paint: Paint) -> list[str]:
    counted = "   Likely" if review.web else "Words left"
    scores = "Skill" if review.luck_score is None else "Gained  Skill  Luck"
    start = f"Turn  {_headings('Guess', review, width)}"
    rows = [f"{start}{counted:12} {'Best':{width}}  Given up  {scores}"]
    for line in review.lines:
        rows.append(_row(line, review, width, paint))
        if line.words_left:
            rows.append(f"        left: {printable(' '.join(line.words_left))}")
    return rows


def _legend(review: Review) -> list[str]:
    unit = "points on average"
    if review.goal == Goal.GUESSES:
        unit = f"guesses on average, with a loss as {LOSS_IN_GUESSES}"
    sentences = [f"Given up is what your guess cost beside the best one, in {unit}."]
    if review.luck_score is not None:
        sentences.append("Gained is what its marks brought. Skill and Luck score those two.")
    if review.web:
        share = float(LIKELY_SHARE)
        sentences.append(f"Likely counts the words that hold {share:.0%} of the chance.")
    if not all(line.proven for line in review.lines):
        sentences.append("A line with ~ is set against the best strategy found, not a proven one.")
    return textwrap.wrap(" ".join(sentences), _WIDTH)


def _amount(amount: float, unit: str, units: str) -> str:
    for limit, name in _SMALL_AMOUNTS:
        if abs(amount) < limit:
            return name.format(unit=unit)
    return f"about {plural(round(abs(amount)), unit, units)}"


def scores_text(review: Review) -> str:
    if review.luck_score is None:
        return f"Skill {review.skill_score} out of {TOP_SCORE}."
    return f"Skill {review.skill_score} and luck {review.luck_score}, each out of {TOP_SCORE}."


def summary_text(review: Review, *, gave_up: bool = False) -> str:
    """Say in plain words what the player's choices and luck did."""
    if gave_up:
        return "You gave up, so this rates only the guesses that you made."
    lines = review.lines
    units = ("guess", "guesses")
    given_up = sum(line.guesses_given_up for line in lines)
    gained = sum(line.luck_guesses for line in lines)
    if review.goal == Goal.POINTS:
        units = ("point", "points")
        given_up = sum(line.points_given_up for line in lines)
        gained = sum(line.luck for line in lines)
    choices = f"Your choices cost you {_amount(given_up, *units)}"
    if any(line.best_win_rate - line.win_rate >= RISK_WORTH_TELLING for line in lines):
        choices += ", and put the win at risk"
    if review.skill_score == TOP_SCORE:
        choices = "You chose as well as the bot"
    if review.luck_score is None:
        return f"{choices}."
    luck = "cost" if gained < 0 else "gave" if review.goal == Goal.POINTS else "saved"
    return f"{choices}. Luck {luck} you {_amount(gained, *units)}."


def bots_result(review: Review) -> str:
    guesses = plural(len(review.solver_game), "guess", "guesses")
    has_won = review.solver_game[-1].wins
    return f"The bot would {'have won' if has_won else 'not have found it'} in {guesses}"


def outcome_text(clues: Sequence[Clue], secrets: Sequence[str], review: Review) -> str:
    """Say how a round ended for the player and, once that is known, for the bot."""
    words = secrets[0] if len(secrets) == 1 else f"all {len(secrets)} words"
    said = f"You found {words} in {len(clues)}."
    if not (clues and clues[-1].wins):
        named = in_a_row(secrets)
        said = f"The {'word was' if len(secrets) == 1 else 'words were'} {named}."
    if game := review.solver_game:
        said += f" The bot takes {len(game)}." if game[-1].wins else " The bot would have lost."
    return said


def best_text(line: ReviewLine) -> str:
    """Name the best guess, unless the player's own was as good."""
    if not (line.given_up and line.best):
        return ""
    return f"The best guess {'was' if line.proven else 'found was'} {line.best}."


def _both_games(review: Review, width: int, paint: Paint) -> list[str]:
    """Return the player's game beside the bot's, if the secret is known."""
    if not review.solver_game:
        return []
    headings = "  ".join(_headings(player, review, width) for player in ("You", "Bot"))
    rows = ["", f"{bots_result(review)}:", f"Turn  {headings}".rstrip()]
    own = [line.clue for line in review.lines]
    for turn, pair in enumerate(zip_longest(own, review.solver_game), 1):
        sides = (_played(clue, review, width, paint) for clue in pair)
        rows.append(f"{turn:>4}  {'  '.join(sides)}".rstrip())
    return rows


def _review_text(review: Review, summary: str, paint: Paint) -> str:
    width = max(_HEADING_WIDTH, len(review.lines[0].clue.guess))
    rows = [*_table(review, width, paint), ""]
    for line in review.lines:
        sentence = printable(sentence_on(line))
        rows += textwrap.wrap(f"{line.turn:2}. {sentence}", _WIDTH, subsequent_indent="    ")
    rows += [*_both_games(review, width, paint), ""]
    for sentence in (scores_text(review), summary):
        rows += textwrap.wrap(sentence, _WIDTH)
    return "\n".join([*rows, *_legend(review)])


def _spoken_review(review: Review, summary: str) -> str:
    """Return the review as sentences alone, for a screen reader."""
    rows = []
    for line in review.lines:
        luck = "" if line.luck_score is None else f" and luck {line.luck_score}"
        said = f"Guess {line.turn}, {line.clue.guess}, has skill {line.skill_score}{luck}."
        if not line.clue.wins:
            said += f" It left {plural(line.after, 'word')} of {line.before:,}."
        if best := best_text(line):
            said += f" {best}"
        rows.append(f"{said} {sentence_on(line, is_spoken=True)}")
    if review.solver_game:
        rows.append(
            f"{bots_result(review)}: {', '.join(clue.guess for clue in review.solver_game)}."
        )
    return "\n".join(map(printable, [*rows, scores_text(review), summary]))


def review_for(display: Display, review: Review, *, gave_up: bool = False) -> str:
    """Return the review as sentences for a screen reader, and otherwise as a painted table."""
    summary = summary_text(review, gave_up=gave_up)
    if display.is_spoken:
        return _spoken_review(review, summary)
    return _review_text(review, summary, display.paint)
