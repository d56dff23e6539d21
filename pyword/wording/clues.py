"""Read guesses and marks as people write them."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from pyword.engine import (
    ABSENT,
    MISPLACED,
    PLACED,
    Clue,
    MalformedGuess,
    Marking,
    Marks,
    Rules,
    Word,
    checked_clues,
    marks_for,
)
from pyword.errors import PywordError
from pyword.terminal import quoted

_SPELLINGS = {PLACED: "!g2🟩🟧", MISPLACED: "?y1🟨🟦", ABSENT: "xb.-0⬛⬜◻◼"}
_MARKS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
_SQUARE = f"[{''.join(sign for sign in _MARKS if not sign.isascii())}]"
_SQUARE_NAME = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)(?:_\w+)?_square:")
_SQUARES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_LETTERS = str.maketrans({PLACED: "g", MISPLACED: "y", ABSENT: "x"})
EXAMPLE = "as in salet=xygxx (g right place, y wrong place, x absent)"


def as_letters(marks: Marks) -> str:
    """Return the marks as `g`, `y` and `x`."""
    return marks.translate(_LETTERS)


def with_squares(text: str) -> str:
    """Replace Slack's and Discord's names for squares with the squares themselves."""
    return _SQUARE_NAME.sub(lambda name: _SQUARES[name[1]], text)


def parse_marks(text: str, rules: Rules) -> Marks | None:
    signs = re.sub(r"[\s\ufe0e\ufe0f]", "", with_squares(text.lower()))
    if len(signs) == rules.length and all(sign in _MARKS for sign in signs):
        return "".join(_MARKS[sign] for sign in signs)
    return None


def _parse_guess(guess: str, rules: Rules) -> Word:
    try:
        return rules.word(guess)
    except MalformedGuess as error:
        raise PywordError(f"{quoted(guess)} is no guess: {error}, {EXAMPLE}") from None


def parse_clue(guess: str, marks: str, rules: Rules) -> Clue:
    word = _parse_guess(guess, rules)
    if (parsed := parse_marks(marks, rules)) is None:
        problem = (
            f"{quoted(marks)} is not {rules.length} marks" if marks else "its marks are missing"
        )
        raise PywordError(problem, f"Give a mark for each letter, {EXAMPLE}.", about=word)
    return Clue(word, parsed)


def as_round(clues: list[Clue], rules: Rules) -> tuple[Clue, ...]:
    try:
        return checked_clues(clues, rules)
    except ValueError as error:
        raise PywordError(str(error)) from None


def _pieces(texts: Iterable[str], rules: Rules) -> list[str]:
    """Split the texts into words and marks. A row of squares is one piece, even with spaces."""
    text = re.sub("[\ufe0e\ufe0f]", "", re.sub(r"[=|`]", " ", with_squares(" ".join(texts))))
    row = rf"{_SQUARE}(?:\s*{_SQUARE}){{{rules.length - 1}}}(?!{_SQUARE})"
    return re.sub(row, lambda squares: f" {''.join(squares[0].split())} ", text).split()


def _is_word(text: str, rules: Rules) -> bool:
    with suppress(MalformedGuess):
        return bool(rules.word(text))
    return False


def secret_of_bare_round(texts: Sequence[str], rules: Rules) -> Word | None:
    """Return the last guess, if no guess has marks. A slip in any guess is then an error."""
    pieces = _pieces(texts, rules)
    has_marks = any(set(piece.lower()) <= _MARKS.keys() for piece in pieces)
    if not pieces or has_marks or any("=" in text for text in texts):
        return None
    guesses = [_parse_guess(piece, rules) for piece in pieces]
    if len(guesses) == rules.turns:
        problem = f"{rules.turns} guesses without marks may be a win or a loss"
        raise PywordError(problem, f"Name the word, as in --secret {guesses[-1]} for a win.")
    return guesses[-1]


def _pairs(pieces: list[str], rules: Rules, has_secret: bool) -> Iterator[tuple[str, str]]:
    """Yield each guess with its marks, if it has any. What follows a row of squares is skipped."""
    rest = deque(pieces)
    while rest:
        first = rest.popleft()
        if not rest or (
            has_secret and not (parse_marks(first, rules) or parse_marks(rest[0], rules))
        ):
            yield first, ""
            continue
        second = rest.popleft()
        squares_lead = bool(re.match(_SQUARE, first))
        yield (second, first) if squares_lead else (first, second)
        if squares_lead or re.match(_SQUARE, second):
            while rest and not _starts_a_clue(rest, rules, has_secret, squares_lead):
                rest.popleft()


def _starts_a_clue(rest: deque[str], rules: Rules, has_secret: bool, squares_lead: bool) -> bool:
    if re.match(_SQUARE, rest[0]):
        return True
    following = rest[1] if len(rest) > 1 else ""
    if squares_lead and re.match(_SQUARE, following):
        return False
    return _is_word(rest[0], rules) and (has_secret or bool(parse_marks(following, rules)))


def from_arguments(texts: Iterable[str], rules: Rules, secret: Word | None = None) -> list[Clue]:
    """Return the clues of `GUESS=MARKS`, `GUESS MARKS` or `SQUARES GUESS`.

    With the secret, a guess needs no marks.
    """
    clues = []
    for guess, marks in _pairs(_pieces(texts, rules), rules, secret is not None):
        true_marks = ""
        if secret and _is_word(guess, rules):
            true_marks = marks_for(rules.word(guess), secret, rules.marking)
        clue = parse_clue(guess, marks or true_marks, rules)
        if true_marks not in ("", clue.marks):
            shown = as_letters if rules.marking is Marking.WORDLE else str
            problem = f"against {secret} it gets {shown(true_marks)}, not {shown(clue.marks)}"
            raise PywordError(problem, "Check the marks and --marking.", about=clue.guess)
        clues.append(clue)
    return clues
