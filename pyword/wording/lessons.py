"""Explain a mode's rules in short paragraphs, with example guesses that the engine marks."""

from collections.abc import Iterator
from typing import NamedTuple

from pyword.engine import Clue, Marking, Rules, Word, marks_for, points
from pyword.wording.games import guesses_text


class Lesson(NamedTuple):
    text: str
    example: Clue | None = None  # Shown above the text.


def _example(rules: Rules, guess: Word, *secrets: Word) -> Clue:
    return Clue(guess, *(marks_for(guess, secret, rules.marking) for secret in secrets))


def _goal(rules: Rules, is_single: bool) -> str:
    what = "the secret word" if is_single else "three secret words, one after the other,"
    if rules.boards > 1:
        what = f"{rules.boards} secret words at once"
    each = "" if is_single else " each"
    return f"Find {what} in {guesses_text(rules.turns)}{each}. A word has {rules.length} letters."


def _on_a_repeated_letter(rules: Rules) -> Lesson:
    said = "PERKY has one E, so only one E of GEESE is marked."
    if rules.marking is Marking.PYWORD:
        said = "PERKY has one E, and here every E of GEESE is marked, even a spare one."
    return Lesson(said, _example(rules, "geese", "perky"))


def lessons(rules: Rules, *, is_single: bool) -> Iterator[Lesson]:
    yield Lesson(_goal(rules, is_single))
    yield Lesson("W is in the word, and in the right place.", _example(rules, "windy", "whole"))
    yield Lesson("L is in the word, but somewhere else.", _example(rules, "plant", "whole"))
    yield Lesson("None of these letters is in the word.", _example(rules, "brisk", "whole"))
    yield _on_a_repeated_letter(rules)
    if rules.boards > 1:
        yield Lesson(
            "Each guess is marked on every board that is still open. A board's heading shows what "
            "is known of its word, and a key shows its letter's mark on each board.",
            _example(rules, "crane", "growl", "beach"),
        )
    if rules.evasive:
        yield Lesson(
            "This secret dodges you. Each guess gets the marks that leave the most words, so you "
            "win only when you have cornered it."
        )
    if rules.ultra_hard:
        yield Lesson("In ultra-hard mode, each guess must be possible as the secret.")
    elif rules.hard:
        yield Lesson(
            "In hard mode, a placed letter must stay, and every found letter must be used."
        )
    if not is_single:
        yield Lesson(
            f"A word earns {points(1)} points at the first guess, {points(2)} at the second, and "
            "so on. The ten best games make the Hall of Fame."
        )
