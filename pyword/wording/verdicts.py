"""Say in one plain sentence whether a guess was the best, good or a slip, and why."""

from collections import Counter
from enum import StrEnum

from pyword.engine import Demands, Word, marks_for, one_form
from pyword.errors import plural
from pyword.solver.hints import words_left
from pyword.solver.position import Position
from pyword.solver.steps import TOP_SCORE, Step
from pyword.wording.numbers import percent

RISK_WORTH_TELLING = 0.02  # A guess that adds this chance of a loss is a slip.
_LEAST_GOOD_SKILL = 60


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"


def _is_risky(step: Step) -> bool:
    return step.best.win_rate - step.played.win_rate >= RISK_WORTH_TELLING


def verdict_on(step: Step) -> Verdict:
    if step.skill_score == TOP_SCORE:
        return Verdict.BEST
    is_good = step.skill_score >= _LEAST_GOOD_SKILL and not _is_risky(step)
    return Verdict.GOOD if is_good else Verdict.SLIP


def _usually_left(guess: Word, before: Position, step: Step) -> float:
    """Return how many of the counted words a guess leaves on average, for each open board."""
    counted = set(step.before.words[: step.before.likely if before.web else None])
    total = 0.0
    boards = words_left(before) if before.rules.boards > 1 else [list(counted)]
    for words in boards:
        own = [word for word in words if word in counted]
        sizes = Counter(marks_for(guess, word, before.rules.marking) for word in own).values()
        if before.rules.evasive:
            total += max(sizes)
        elif own:
            total += sum(size * size for size in sizes) / len(own)
    return total / len(boards)


def _the_words(position: Position) -> str:
    return "a board's words" if position.rules.boards > 1 else "the words"


def _about(count: float) -> str:
    return f"{count:.1f}".removesuffix(".0") if count < 10 else f"{count:,.0f}"


def _wasted_letters(guess: Word, before: Position) -> list[str]:
    """Say of each letter of a guess that could tell nothing on any open board why that is."""
    open_boards = [board for board in before.boards if not board.won]
    known = [Demands.of_secret(board.clues, before.rules.marking) for board in open_boards]
    absent = []
    barred = []
    for place, letter in enumerate(one_form(guess)):
        if all((letter, 0) in demands.caps for demands in known):
            absent.append(f"it reused '{letter}', which was known to be absent")
        elif all((place, letter) in demands.barred for demands in known):
            barred.append(f"it put '{letter}' where it was known not to be")
    return absent + barred


def _merit(step: Step, before: Position) -> str:
    words = step.before.words
    guess = step.clue.guess
    if words == [guess]:
        return "it was the only word left"
    if [guess] in words_left(before):
        return "it was the only word left on its board"
    if before.rules.evasive and step.played.win_rate:
        more = round(step.played.expected_guesses(step.turn + 1))
        return f"it forces a win in {plural(more, 'more guess', 'more guesses')}"
    if guess in words and (len(words) == 2 or before.is_last_turn):
        return "no word was likelier"
    left = _about(_usually_left(guess, before, step))
    could_win = "could be the word, and " if guess in words else ""
    return f"it {could_win}leaves {left} of {_the_words(before)} on average"


def _fault(step: Step, before: Position, best_name: str) -> str:
    """Return the plainest way in which a guess fell short of the best one."""
    words = step.before.words
    guess = step.clue.guess
    if any(clue.guess == guess for clue in before.clues):
        return "it had been played already"
    if guess not in words and len(words) <= 2:
        left = "one was" if len(words) == 1 else "two were"
        return f"it could not be the word, when only {left} left"
    if guess not in words and before.is_last_turn:
        return "it could not be the word, on the last turn"
    if before.rules.boards > 1 and [step.best.guess] in words_left(before):
        return f"{best_name} was known, and would have won a board"
    wasted = _wasted_letters(guess, before)
    if len(wasted) > len(_wasted_letters(step.best.guess, before)):
        return wasted[0]
    if before.rules.evasive:
        sooner = "sooner" if step.played.win_rate else "in time"
        return f"{best_name} forces the win {sooner}"
    if _is_risky(step):
        own, best = (percent(plan.win_rate) for plan in (step.played, step.best))
        return f"it risked the round, winning {own} of games where {best_name} wins {best}"
    own_left, best_left = (_usually_left(word, before, step) for word in (guess, step.best.guess))
    if own_left > best_left and _about(own_left) != _about(best_left):
        return (
            f"it leaves {_about(own_left)} of {_the_words(before)} on average, "
            f"where {best_name} leaves {_about(best_left)}"
        )
    weight = before.objective.weight
    if step.best.guess in words and (guess not in words or weight(guess) < weight(step.best.guess)):
        return f"{best_name} had a better chance of being the word"
    return f"{best_name} leaves words that are easier to tell apart"


def sentence_on(step: Step, position: Position, best_name: Word | None) -> str:
    """Return the verdict on a guess with its reason. Without a name, the best guess is hidden."""
    before = position.at(position.clues[: step.turn - 1])
    guess = step.clue.guess
    verdict = verdict_on(step)
    if verdict is Verdict.BEST:
        best = "the best guess" if step.proven else "as good as any guess found"
        return f"{guess} was {best}: {_merit(step, before)}."
    fault = _fault(step, before, best_name or "the best guess")
    if verdict is Verdict.GOOD:
        return f"{guess} was good, though {fault}."
    return f"{guess} was a slip: {fault}."
