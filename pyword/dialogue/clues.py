"""Clues as people give them: on a command line, or in a pasted transcript."""

import re
from collections.abc import Iterable
from itertools import product

from pyword.dialogue import texts
from pyword.dialogue.feedback import Feedback, answer
from pyword.engine import (
    ABSENT,
    ALPHABET,
    MISPLACED,
    PLACED,
    TURNS,
    WINNING,
    WORD_LENGTH,
    Clue,
    MalformedGuess,
    Marks,
    parse_word,
)
from pyword.errors import PywordError
from pyword.files.text import quoted, without_escapes

_SPELLINGS = {PLACED: "!g2🟩🟧", MISPLACED: "?y1🟨🟦", ABSENT: "xb.-0⬛⬜◻◼"}
_MARKS = {sign: mark for mark, signs in _SPELLINGS.items() for sign in signs}
_EXAMPLE = "as in salet=xygxx (g right place, y wrong place, x absent)"
_PROMPT = re.compile(rf"(?:\s*(?:([0-9])\? |{texts.ASK_WORD}))+(.*)")
_ROUND = re.compile(r"\s*(Round [0-9]+:|Are you ready, )")


def _marks(text: str) -> Marks | None:
    signs = re.sub(r"[\s\ufe0e\ufe0f]", "", text.lower())
    if len(signs) == WORD_LENGTH and all(sign in _MARKS for sign in signs):
        return "".join(_MARKS[sign] for sign in signs)
    return None


def _clue(guess: str, marks: str) -> Clue:
    try:
        word = parse_word(guess)
    except MalformedGuess as error:
        raise PywordError(f"{quoted(guess)} is no guess: {error}, {_EXAMPLE}") from None
    if (parsed := _marks(marks)) is None:
        problem = (
            f"{quoted(marks)} is not {WORD_LENGTH} marks" if marks else "its marks are missing"
        )
        raise PywordError(f"{word}: {problem}.\nGive a mark for each letter, {_EXAMPLE}.")
    return Clue(word, parsed)


def _one_round(clues: list[Clue]) -> list[Clue]:
    if len(clues) > TURNS:
        raise PywordError(f"a round has {TURNS} turns, and these are {len(clues)} guesses")
    if won := next((clue for clue in clues[:-1] if clue.marks == WINNING), None):
        raise PywordError(f"{won.guess} won the round, so no guess can follow it")
    return clues


def from_arguments(arguments: Iterable[str]) -> list[Clue]:
    """From `GUESS=MARKS` and `GUESS MARKS`, in any mixture."""
    clues = []
    pieces = iter([piece for text in arguments for piece in text.replace("=", " ").split()])
    for guess in pieces:
        marks = next(pieces, "")
        while 0 < len(marks) < WORD_LENGTH and not marks.isascii():  # squares with spaces between
            if not (more := next(pieces, "")):
                break
            marks += more.strip("\ufe0f")
        clues.append(_clue(guess, marks))
    return _one_round(clues)


def _answered(guess: str, reply: list[str]) -> Clue | None:
    """The clue whose `blanks` or `positions` answer starts these lines."""
    try:
        word = parse_word(guess)
    except MalformedGuess:
        return None
    found, longest = None, 0
    for marks in product((MISPLACED, PLACED, ABSENT), repeat=WORD_LENGTH):
        clue = Clue(word, "".join(marks))
        for style in (Feedback.BLANKS, Feedback.POSITIONS):
            lines = answer(style, [clue]).split("\n")
            if len(lines) > longest and reply[: len(lines)] == lines:
                found, longest = clue, len(lines)
    return found


def _listed(line: str) -> list[Clue]:
    """The clues of a line such as `salet xygxx`, if that is all that it holds."""
    try:
        return from_arguments([line])
    except PywordError:
        if re.fullmatch(r"\s*\w{5}\s*=.*", line):
            raise
        return []


def from_transcript(text: str) -> list[Clue]:
    """The last round of a game's output, or of a list of guesses with their marks."""
    lines = [line.strip() for line in without_escapes(text).split("\n")]
    starts = [i for i, line in enumerate(lines) if _ROUND.match(line)]
    clues: list[Clue] = []
    first = starts[-1] if starts else 0
    for i, line in enumerate(lines[first:], first):
        prompt = _PROMPT.match(line.replace("«", "").replace("»", ""))
        if line.endswith(ALPHABET) and i:
            above = _PROMPT.match(lines[i - 1])  # through a pipe, the prompt shares its line
            marks = (above[2] if above else lines[i - 1]).split() or [""]
            clues.append(_clue(line.split()[0], marks[0]))
        elif prompt:
            if prompt[1] == "1":
                clues = []
            clues += filter(None, [_answered(prompt[2], lines[i + 1 : i + 1 + WORD_LENGTH])])
        elif not starts:
            clues += _listed(line)
    has_answers = any(
        re.search(r"_|etter:? .*(right|wrong)|No letter", s) for s in lines[first + 1 :]
    )
    if not clues and (has_answers or not starts):
        raise PywordError(
            "found no guess with its marks in the input.\n"
            f"Paste a round of 'pyword play', or give one guess to a line, {_EXAMPLE}."
        )
    return _one_round(clues)
