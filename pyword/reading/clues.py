"""Read guesses and marks as people write them."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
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
)
from pyword.engine.messages import Message
from pyword.errors import PywordError
from pyword.solver.position import Position
from pyword.terminal import quoted
from pyword.wording.marks import BETWEEN_BOARDS, as_letters, joined

_SPELLINGS = {PLACED: "!g2🟩🟧", MISPLACED: "?y1🟨🟦", ABSENT: "xb.-0⬛⬜◻◼"}
_MARKS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
SQUARE = f"[{''.join(sign for sign in _MARKS if not sign.isascii())}]"
_SQUARE_NAME = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)(?:_\w+)?_square:")
_SQUARES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
Pair = tuple[str, str]  # A guess and its marks, as they were written.
_EXAMPLES = {
    4: "tale=xygx",
    5: "salet=xygxx",
    6: "castle=xygxxx",
    7: "reliant=xygxxxx",
    8: "relation=xyxxgggg",
}


def example_for(rules: Rules) -> str:
    """Return how a clue of this game's length is written."""
    return f"as in {_EXAMPLES[rules.length]} (g right place, y wrong place, x absent)"


def with_squares(text: str) -> str:
    """Replace Slack's and Discord's names for squares with the squares themselves."""
    return _SQUARE_NAME.sub(lambda name: _SQUARES[name[1]], text)


def _signs(text: str) -> str:
    return re.sub(r"[\s\ufe0e\ufe0f]", "", with_squares(text.lower()))


def spells_marks(text: str) -> bool:
    """Whether the text has only marks, in whatever number, and commas."""
    return bool(text.strip()) and set(_signs(text)) <= {*_MARKS, BETWEEN_BOARDS}


def parse_marks(text: str, rules: Rules, won: Collection[int] = ()) -> tuple[Marks, ...] | None:
    """Return each board's marks as a text spells them, or None.

    Commas or spaces may stand between the boards. One that was `won` before, counted from 0, has
    no marks, and may be left out.
    """
    parts = _signs(text).split(BETWEEN_BOARDS)
    if not spells_marks(text) or any(len(part) % rules.length for part in parts):
        return None
    boards = [
        "".join(_MARKS[sign] for sign in part[start : start + rules.length])
        for part in parts
        for start in range(0, len(part) or 1, rules.length)
    ]
    if all(boards) and len(boards) + len(won) == rules.boards:
        for board in sorted(won):
            boards.insert(board, "")
    return tuple(boards) if len(boards) == rules.boards and any(boards) else None


def _parse_guess(guess: str, rules: Rules) -> Word:
    try:
        return rules.word(guess)
    except MalformedGuess as error:
        cause = Message(f"{quoted(guess)} is no guess: ", *error.args, f", {example_for(rules)}")
        raise PywordError(cause) from None


def parse_clue(guess: str, marks: str, rules: Rules, won: Collection[int] = ()) -> Clue:
    word = _parse_guess(guess, rules)
    if parsed := parse_marks(marks, rules, won):
        return Clue(word, *parsed)
    wanted = f"{rules.length} marks"
    advice = f"Give a mark for each letter, {example_for(rules)}."
    if rules.boards > 1:
        wanted += f" for each of {rules.boards} boards"
        advice = "Put commas or spaces between them, and leave a won board out: crane=xxgyx,xxxxx."
    problem = f"{quoted(marks)} is not {wanted}" if marks else "its marks are missing"
    raise PywordError(problem, advice, about=word)


def as_round(clues: list[Clue], rules: Rules) -> tuple[Clue, ...]:
    try:
        return checked_clues(clues, rules)
    except ValueError as error:
        raise PywordError(str(error)) from None


def is_word(text: str, rules: Rules) -> bool:
    with suppress(MalformedGuess):
        return bool(rules.word(text))
    return False


def _pieces(texts: Iterable[str]) -> list[str]:
    return re.sub(r"[=|`]", " ", " ".join(texts)).split()


def secret_of_bare_round(texts: Sequence[str], rules: Rules) -> Word | None:
    """Return the last guess, if no guess has marks. A slip in any guess is then an error."""
    pieces = _pieces(map(with_squares, texts))
    has_marks = any(set(p.lower()) <= _MARKS.keys() or re.search(SQUARE, p) for p in pieces)
    if not pieces or has_marks or any("=" in text for text in texts) or rules.boards > 1:
        return None
    guesses = [_parse_guess(piece, rules) for piece in pieces]
    if len(guesses) == rules.turns:
        problem = f"{rules.turns} guesses without marks may be a win or a loss"
        raise PywordError(problem, f"Name the word, as in --secret {guesses[-1]} for a win.")
    return guesses[-1]


def written_pairs(texts: Iterable[str], rules: Rules, *, needs_marks: bool) -> Iterator[Pair]:
    """Yield each guess of `GUESS=MARKS` or `GUESS MARKS` with its marks, which may be empty."""
    rest = deque(_pieces(texts))
    while rest:
        guess = rest.popleft()
        marks = []
        if rest and (needs_marks or spells_marks(rest[0]) or BETWEEN_BOARDS in rest[0]):
            marks.append(rest.popleft())
        while rules.boards > 1 and rest and spells_marks(rest[0]):
            marks.append(rest.popleft())
        yield guess, " ".join(marks)


def clues_after(start: Position, pairs: Iterable[Pair]) -> list[Clue]:
    """Return the clues that follow a position's. A known or evasive secret fills in their marks."""
    rules = start.rules
    position = start
    for guess, marks in pairs:
        true_marks = ""
        is_marked_for_us = start.secrets or (rules.evasive and not marks and position.candidates)
        if is_marked_for_us and is_word(guess, rules) and not position.won:
            true_marks = joined(position.clue_for(rules.word(guess), start.secrets))
        elif position.won:
            as_round([*position.clues, Clue(guess, marks)], rules)
        clue = parse_clue(guess, marks or true_marks, rules, position.won_boards)
        if true_marks not in ("", joined(clue)):
            shown = as_letters if rules.marking is Marking.WORDLE else str
            against = ", ".join(start.secrets)
            problem = f"against {against} it gets {shown(true_marks)}, not {shown(joined(clue))}"
            raise PywordError(problem, "Check the marks and --marking.", about=clue.guess)
        position = position.at(as_round([*position.clues, clue], rules))
    return list(position.clues[len(start.clues) :])
