"""`solve-hint --interactive`: a hint, a line from the player, and again."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pyword.engine import Clue, Word, is_quit
from pyword.errors import PywordError
from pyword.solver.diagnosis import diagnose
from pyword.solver.hints import Hint
from pyword.solver.position import Position
from pyword.terminal import EndOfInput, ask, enable_line_editing, is_terminal, note
from pyword.wording.advice import diagnosis_text, hint_text
from pyword.wording.clues import as_round, from_arguments, parse_marks

HELP = "Type the marks (g green, y yellow, x absent) or GUESS MARKS; u undoes, q quits."
_SHORT_HELP = "Type the marks (g green, y yellow, x absent), or ? for the reasons and the keys."


def _clues(line: str, hint: Hint, secret: Word | None) -> list[Clue]:
    rules = hint.position.rules
    if (marks := parse_marks(line, rules)) and hint.advice:
        return from_arguments([hint.advice.plans[0].guess, marks], rules, secret)
    if marks or not line.strip():
        raise PywordError(HELP if hint.advice else "Type the guess and its marks.")
    if hint.advice and not secret and len(line.replace("=", " ").split()) == 1:
        raise PywordError(f"That is not {rules.length} marks", HELP)
    return from_arguments([line], rules, secret)


def _after(position: Position, clues: list[Clue]) -> Position:
    """The next position, under the other marking if only that one fits."""
    position = position.at(as_round([*position.clues, *clues]))
    if position.candidates or (position.won and position.fitting([clues[-1].guess])):
        return position
    diagnosis = diagnose(position)
    if not diagnosis.conflict:
        return position
    if not (other := diagnosis.other_marking):
        raise PywordError(diagnosis_text(diagnosis))
    note(f"These marks fit only --marking {other}, so the hints go on with that.")
    return replace(position, rules=replace(position.rules, marking=other))


def run(
    start: Position, show: Callable[[Position], Hint], secret: Word | None, prompts: bool
) -> None:
    """`show` prints a position's hint. This ends with the round, or when the player quits."""
    enable_line_editing()
    positions = [start.at(start.clues[:turn]) for turn in range(len(start.clues))] + [start]
    hint = show(start)
    if is_terminal(sys.stdin):
        note(_SHORT_HELP)
    with suppress(EndOfInput):
        while not hint.position.over:
            guess = hint.advice.plans[0].guess if hint.advice else ""
            line = ask(f"{guess}> " if prompts else "", echo=prompts)
            if is_quit(line):
                return
            if line.strip() == "?":
                if prompts:
                    print(hint_text(hint))
                note(HELP)
                continue
            try:
                if line.strip().lower() != "u":
                    positions.append(_after(hint.position, _clues(line, hint, secret)))
                elif len(positions) > 1:
                    positions.pop()
                else:
                    raise PywordError("There is nothing to undo.")
            except PywordError as error:
                note(error)
            else:
                hint = show(positions[-1])
