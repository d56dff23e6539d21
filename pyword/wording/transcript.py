"""Read the clues of a pasted game."""

import re
from itertools import product

from pyword.engine import ABSENT, MISPLACED, PLACED, Clue, MalformedGuess, Rules, Word
from pyword.errors import PywordError
from pyword.terminal import Feedback, without_escapes
from pyword.wording import texts
from pyword.wording.clues import EXAMPLE, from_arguments, parse_clue, with_squares
from pyword.wording.feedback import answer

_PROMPT = re.compile(rf"(?:\s*(?:([0-9])\? |{texts.ASK_WORD}))+(.*)")
_ROUND = re.compile(r"\s*(Round [0-9]+:|Are you ready, )")
_ANSWER = re.compile(r"_|etter:? .*(right|wrong)|No letter|Right place:|Elsewhere:|Absent:")


def _answered(guess: str, reply: list[str], rules: Rules) -> list[Clue]:
    """Return, in a list, the clue whose answer in any style but `marks` starts the reply."""
    try:
        word = rules.word(guess)
    except MalformedGuess:
        return []
    found = []
    longest = 0
    for marks in product((MISPLACED, PLACED, ABSENT), repeat=rules.length):
        clue = Clue(word, "".join(marks))
        for style in (Feedback.BLANKS, Feedback.POSITIONS, Feedback.WORDS):
            lines = answer(style, [clue]).split("\n")
            if len(lines) > longest and reply[: len(lines)] == lines:
                found = [clue]
                longest = len(lines)
    return found


def _listed(line: str, rules: Rules, secret: Word | None) -> list[Clue]:
    """Return the clues of a line such as `salet xygxx`, if that is all that it holds."""
    try:
        return from_arguments([line], rules, secret)
    except PywordError:
        if re.fullmatch(rf"\w{{{rules.length}}}\s*=.*|[🟩🟧🟨🟦⬛⬜].*\w.*", line):
            raise
        return []


def _ends_with_alphabet(line: str, rules: Rules) -> bool:
    *before, last = line.split() or [""]
    is_in_order = last.isalpha() and list(last) == sorted(set(last))
    return bool(before) and is_in_order and len(last) > rules.length + 1


def from_transcript(text: str, rules: Rules, secret: Word | None = None) -> list[Clue]:
    """Return the last round of a game's output, or of a list of guesses with their marks."""
    lines = [line.strip() for line in with_squares(without_escapes(text)).split("\n")]
    starts = [i for i, line in enumerate(lines) if _ROUND.match(line)]
    clues: list[Clue] = []
    first = starts[-1] if starts else 0
    for i, line in enumerate(lines[first:], first):
        prompt = _PROMPT.match(line.replace("«", "").replace("»", ""))
        if i and _ends_with_alphabet(line, rules):
            # Through a pipe, the prompt shares the marks' line.
            above = _PROMPT.match(lines[i - 1])
            marks = (above[2] if above else lines[i - 1]).split() or [""]
            clues.append(parse_clue(line.split()[0], marks[0], rules))
        elif prompt:
            clues = [] if prompt[1] == "1" else clues
            clues += _answered(prompt[2], lines[i + 1 : i + 1 + rules.length], rules)
        elif not starts:
            clues += _listed(line, rules, secret)
    if not clues and (not starts or any(map(_ANSWER.search, lines[first + 1 :]))):
        raise PywordError(
            "found no guess with its marks in the input",
            f"Paste a round of 'pyword play', or give one guess to a line, {EXAMPLE}.",
        )
    return clues
