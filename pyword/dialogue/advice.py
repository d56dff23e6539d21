"""The solver's hints and reviews in plain words."""

import textwrap
from collections import Counter
from collections.abc import Container

from pyword.engine import TURNS, WINNING, WORD_LENGTH, Marking, Word, accolade, marks_for
from pyword.errors import plural
from pyword.solver.diagnosis import Diagnosis
from pyword.solver.hints import Hint, Reveal, Status
from pyword.solver.position import Advice, Goal, Plan
from pyword.solver.review import Step

_WIDTH = 76
_LISTED, _BRIEFLY_LISTED = 60, 21


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def _fit(count: int, noun: str) -> str:
    return f"{plural(count, noun)} {'fits' if count == 1 else 'fit'}"


def diagnosis_text(diagnosis: Diagnosis) -> str:
    words, other, conflict = diagnosis
    if conflict is None:
        said = f"The secret is not in the word list, but {_fit(len(words), 'dictionary word')}."
    else:
        turn, guess, letter, logical = conflict
        where = f"the '{letter}' in guess {turn}, {guess},"
        against = "the other marks" if logical else "every word in the dictionary"
        said = f"No word fits: {where} conflicts with {against}."
    if other:
        source = "the web game marks" if other is Marking.WORDLE else "PyWord marks by default"
        return f"{said} Words do fit if these are marks as {source}: use --marking {other}."
    return f"{said} Check those marks." if conflict else said


def _letter_text(hint: Hint) -> str:
    if hint.letter is None:
        return "You have found every letter; only their places are open."
    having = sum(hint.letter in word for word in hint.words)
    if hint.knows_secret or having == len(hint.words):
        return f"The word has the letter '{hint.letter}'."
    return f"The letter '{hint.letter}' is in {having:,} of them."


def _reason(hint: Hint, plan: Plan) -> str:
    words, marking = hint.words, hint.position.marking
    if len(words) == 1:
        return "It is the only word left."
    groups = Counter(marks_for(plan.guess, word, marking) for word in words)
    can_win = groups.pop(WINNING, 0)
    chance = f"It could be the word itself (1 chance in {len(words):,})"
    if hint.position.turn == TURNS:
        return f"{chance}, and on the last turn nothing else counts."
    start = f"{chance}. If not, its" if can_win else "It cannot be the word, but its"
    if max(groups.values()) == 1:
        return f"{start} marks tell you which word it is."
    others = f"the other {len(words) - 1:,}" if can_win else f"the {len(words):,}"
    return (
        f"{start} marks sort {others} words into {plural(len(groups), 'group')}, "
        f"and at most {max(groups.values()):,} will be left."
    )


def _win_rate(plan: Plan) -> str:
    return f"{min(plan.win_rate, 0.999):.1%}" if plan.losses else "100%"


def _heading(hint: Hint, advice: Advice) -> str:
    guess = advice.plans[0].guess
    if advice.proven:
        return f"Best guess: {guess} (proven)"
    if hint.diagnosis:
        return f"Next guess among them: {guess}"
    return f"Best guess found: {guess} (not proven)"


def brief_advice_text(hint: Hint, advice: Advice) -> str:
    return f"{_heading(hint, advice)}\n{_reason(hint, advice.plans[0])}"


def _advice_text(hint: Hint, advice: Advice) -> list[str]:
    best, turn = advice.plans[0], hint.position.turn
    odds = f"a win {_win_rate(best)} of the time" if best.losses else "a certain win"
    outlook = (
        f"Expect {best.expected_points:.2f} points and {best.expected_guesses(turn):.2f} "
        f"guesses from here, with {odds}."
    )
    lines = ["", _heading(hint, advice), _wrapped(f"{_reason(hint, best)} {outlook}", "  ")]
    if len(advice.plans) > 1:
        lines += ["", "   #  guess  points  guesses    wins"]
        lines += [
            f"{rank:4}  {plan.guess}  {plan.expected_points:6.3f}  "
            f"{plan.expected_guesses(turn):7.3f}  {_win_rate(plan):>6}"
            + ("  could be the word" if plan.guess in hint.words else "")
            for rank, plan in enumerate(advice.plans, 1)
        ]
    return lines


def hint_text(hint: Hint, *, brief: bool = False) -> str:
    """The hint. A brief one is for a small space that wraps its own lines."""
    position, words = hint.position, hint.words
    if hint.status is Status.WON:
        turn = len(position.clues)
        earned = plural(position.points, "point")
        return f"The round is won: {words[0]}, on turn {turn}. {accolade(turn)}! That is {earned}."
    if hint.diagnosis:
        over = f"The round is over: all {TURNS} turns are used. " * (position.turn > TURNS)
        lines = [_wrapped(over + diagnosis_text(hint.diagnosis))]
    elif hint.status is Status.LOST:
        lines = [f"The round is over: all {TURNS} turns are used. {_fit(len(words), 'word')}."]
    else:
        lines = [f"Turn {position.turn}: {_fit(len(words), 'word')}."]
    if words and hint.reveal is Reveal.LETTER:
        lines.append(_letter_text(hint))
    if words and hint.reveal.covers(Reveal.WORDS):
        shown = words[: _BRIEFLY_LISTED if brief else _LISTED if hint.advice else None]
        more = f" ... and {len(words) - len(shown):,} more" if len(shown) < len(words) else ""
        if brief:
            lines.append(" ".join(shown) + more)
        elif position.clues or not more:
            lines.append(_wrapped(" ".join(shown) + more, "  "))
    if hint.advice:
        lines += _advice_text(hint, hint.advice)
    return "\n".join(lines)


def review_text(steps: list[Step], goal: Goal = Goal.POINTS, spoilers: Container[Word] = ()) -> str:
    """A row for each guess, and the sums."""
    by_guesses = goal is Goal.GUESSES
    lines = ["Turn  Guess  Marks  Words left    Best   Given up    Luck"]
    lines[0] += "  Extra guesses" * by_guesses
    for step in steps:
        left = f"{step.before:>5} > {step.after:<4}"
        best = "*" * WORD_LENGTH if step.best.guess in spoilers else step.best.guess
        row = f"{step.turn:4}  {step.clue.guess}  {step.clue.marks}  {left}  {best}"
        row += f"  {step.points_given_up:z8.2f}  {step.luck:+z6.2f}"
        row += f"  {step.guesses_given_up:z13.2f}" * by_guesses
        lines.append(row + ("" if step.proven else " ~"))
    given_up, luck = sum(s.points_given_up for s in steps), sum(s.luck for s in steps)
    lines.append(
        f"Your choices gave up {given_up:z.2f} expected points; luck brought {luck:+z.2f}."
    )
    if not all(step.proven for step in steps):
        lines.append("~ against the best strategy found, which is not proven best")
    return "\n".join(lines)
