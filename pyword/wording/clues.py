"""Guesses and marks as people write them."""

import re
from collections.abc import Iterable
from contextlib import suppress

from pyword.engine import (
    ABSENT,
    MISPLACED,
    PLACED,
    Clue,
    MalformedGuess,
    Marks,
    Rules,
    Word,
    marks_for,
    one_round,
)
from pyword.errors import PywordError
from pyword.terminal import quoted

_SPELLINGS = {PLACED: "!g2🟩🟧", MISPLACED: "?y1🟨🟦", ABSENT: "xb.-0⬛⬜◻◼"}
_MARKS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
_SQUARE = f"[{''.join(sign for sign in _MARKS if not sign.isascii())}]"
EXAMPLE = "as in salet=xygxx (g right place, y wrong place, x absent)"


def parse_marks(text: str, rules: Rules) -> Marks | None:
    signs = re.sub(r"[\s\ufe0e\ufe0f]", "", text.lower())
    if len(signs) == rules.length and all(sign in _MARKS for sign in signs):
        return "".join(_MARKS[sign] for sign in signs)
    return None


def parse_clue(guess: str, marks: str, rules: Rules) -> Clue:
    try:
        word = rules.word(guess)
    except MalformedGuess as error:
        raise PywordError(f"{quoted(guess)} is no guess: {error}, {EXAMPLE}") from None
    if (parsed := parse_marks(marks, rules)) is None:
        problem = (
            f"{quoted(marks)} is not {rules.length} marks" if marks else "its marks are missing"
        )
        raise PywordError(problem, f"Give a mark for each letter, {EXAMPLE}.", about=word)
    return Clue(word, parsed)


def as_round(clues: list[Clue]) -> tuple[Clue, ...]:
    try:
        return one_round(clues)
    except ValueError as error:
        raise PywordError(str(error)) from None


def _pieces(texts: Iterable[str], rules: Rules) -> list[str]:
    """Words and marks. Squares may have spaces between them, and a word may be between bars."""
    text = re.sub("[\ufe0e\ufe0f]", "", re.sub(r"[=|`]", " ", " ".join(texts)))
    row = rf"{_SQUARE}(?:\s*{_SQUARE}){{{rules.length - 1}}}(?!{_SQUARE})"
    return re.sub(row, lambda squares: f" {''.join(squares[0].split())} ", text).split()


def from_arguments(texts: Iterable[str], rules: Rules, secret: Word | None = None) -> list[Clue]:
    """From `GUESS=MARKS`, `GUESS MARKS` and `SQUARES GUESS`. With the secret, `GUESS` will do."""
    clues = []
    pieces = _pieces(texts, rules)[::-1]
    while pieces:
        guess = pieces.pop()
        marks = ""
        if pieces and re.match(_SQUARE, guess):
            marks = guess
            guess = pieces.pop()
        elif pieces and not (secret and parse_marks(pieces[-1], rules) is None):
            marks = pieces.pop()
        true_marks = ""
        with suppress(MalformedGuess):
            true_marks = marks_for(rules.word(guess), secret, rules.marking) if secret else ""
        clues.append(clue := parse_clue(guess, marks or true_marks, rules))
        if true_marks not in ("", clue.marks):
            problem = f"against {secret} it gets {true_marks}, not {clue.marks}"
            raise PywordError(problem, "Check the marks and --marking.", about=clue.guess)
    return clues
