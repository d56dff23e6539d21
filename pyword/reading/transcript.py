"""Read the clues of a pasted game."""

import re
from dataclasses import replace
from itertools import product

from pyword.engine import ABSENT, MISPLACED, PLACED, Clue, MalformedGuess, Rules
from pyword.errors import PywordError
from pyword.reading.clues import (
    Pair,
    example_for,
    is_word,
    parse_clue,
    parse_marks,
    written_pairs,
)
from pyword.reading.posts import has_squares, posted_pairs, with_plain_rows_as_squares
from pyword.terminal import Feedback, without_escapes
from pyword.wording import texts
from pyword.wording.feedback import answer
from pyword.wording.marks import BETWEEN_BOARDS

_PROMPT = re.compile(rf"(?:\s*(?:([0-9]{{1,2}})\? |{texts.ASK_WORD}))+(.*)")
_ROUND = re.compile(r"\s*(Round [0-9]+:|Are you ready, )")
_BOARD = re.compile(rf"^(?:{texts.ASK_WORD})*Board ([1-8]): ?")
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


def _listed(line: str, rules: Rules, needs_marks: bool) -> list[Pair]:
    """Return the pairs of a line such as `salet xygxx`, if that is all that it holds."""
    pairs = list(written_pairs([line], rules, needs_marks=needs_marks))
    is_whole = all(
        is_word(guess, rules) and (parse_marks(marks, rules) or not needs_marks)
        for guess, marks in pairs
    )
    is_meant_as_clues = re.fullmatch(rf"\w{{{rules.length}}}\s*=.*", line)
    return pairs if is_whole or is_meant_as_clues else []


def _ends_with_alphabet(line: str, rules: Rules) -> bool:
    *before, last = line.split() or [""]
    is_in_order = last.isalpha() and list(last) == sorted(set(last))
    return bool(before) and is_in_order and len(last) > rules.length + 1


def _played(lines: list[str], rules: Rules) -> list[Clue]:
    """Return the clues that the output of one round shows."""
    clues: list[Clue] = []
    for i, line in enumerate(lines):
        if i and _ends_with_alphabet(line, rules):
            # Through a pipe, the prompt shares the marks' line.
            above = _PROMPT.match(lines[i - 1])
            marks = (above[2] if above else lines[i - 1]).split() or [""]
            clues.append(parse_clue(line.split()[0], marks[0], rules))
        elif prompt := _PROMPT.match(line.replace("«", "").replace("»", "")):
            clues = [] if prompt[1] == "1" else clues
            clues += _answered(prompt[2], lines[i + 1 : i + 1 + rules.length], rules)
    return clues


def _lines_of_board(lines: list[str], board: int) -> list[str]:
    """Return the prompts, and the answers of this board alone. The boards are counted from 1."""
    own = []
    current = board
    for line in lines:
        if heading := _BOARD.match(line):
            current = int(heading[1])
            line = line[heading.end() :]
        elif _PROMPT.match(line):
            current = board
        if current == board and line:
            own.append(line)
    return own


def _played_on_boards(lines: list[str], rules: Rules) -> list[Pair]:
    shown = max((int(found[1]) for found in map(_BOARD.match, lines) if found), default=0)
    if shown not in (0, rules.boards):
        raise PywordError(f"this is a game of {shown} boards", f"Add --boards {shown}.")
    if not shown:
        return [(guess, marks) for guess, marks in _played(lines, replace(rules, boards=1))]
    one_board = replace(rules, boards=1)
    boards = [_played(_lines_of_board(lines, n + 1), one_board) for n in range(rules.boards)]
    longest = max(boards, key=len)
    return [
        (guess, BETWEEN_BOARDS.join(own[turn].marks if turn < len(own) else "" for own in boards))
        for turn, (guess, _) in enumerate(longest)
    ]


def pairs_of_transcript(text: str, rules: Rules, *, needs_marks: bool) -> list[Pair]:
    """Return the last round of a game's output, or the guesses of a share text or of a list."""
    lines = [line.strip() for line in without_escapes(text).split("\n")]
    starts = [i for i, line in enumerate(lines) if _ROUND.match(line)]
    lines = lines[starts[-1] :] if starts else lines
    pairs = _played_on_boards(lines, rules)
    post = with_plain_rows_as_squares("\n".join(lines), rules)
    if not (pairs or starts) and has_squares(post):
        pairs = posted_pairs(post, rules)
    elif not (pairs or starts):
        pairs = [pair for line in filter(None, lines) for pair in _listed(line, rules, needs_marks)]
    if not pairs and (not starts or any(map(_ANSWER.search, lines[1:]))):
        raise PywordError(
            "found no guess with its marks in the input",
            f"Paste a round of 'pyword play', or give one guess to a line, {example_for(rules)}.",
        )
    return pairs
