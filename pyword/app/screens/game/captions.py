"""Word the lines of text around the grid."""

from typing import NamedTuple

from pyword.app.screens.game.state import State
from pyword.engine import Marking, marks_for
from pyword.errors import plural
from pyword.wording import texts
from pyword.wording.games import round_ending, status_text
from pyword.wording.numbers import duration

_NO_WORD = "That is not in the dictionary."


class Caption(NamedTuple):
    heading: str
    detail: str
    prompts: list[str]  # These are left out where there is no room.


def status_line(state: State, *, has_clock: bool) -> str:
    """Return the round and the score as far as they are revealed, the time, and the player."""
    match = state.match
    stages = match.game.stages
    parts = []
    if len(stages) > 1:
        revealed = stages[: state.shown] if state.unflipped else stages[: state.shown + 1]
        parts.append(f"Round {state.shown + 1}/{len(stages)}")
        parts.append(f"Score {sum(stage.points for stage in revealed)}")
    elif state.rules.has_one_stage and not match.game.over:
        parts.append(status_text(match.record))
    if has_clock and match.seconds is not None:
        parts.append(duration(match.seconds))
    return " · ".join([*parts, match.player])


def _first_differs_from_wordle(state: State) -> bool:
    """Whether the latest guess is the game's first whose marks Wordle would give otherwise."""
    if state.match.record.is_single or not state.stage.clues:
        return False
    differs = [
        clue.marks != marks_for(clue.guess, played.secret, Marking.WORDLE)
        for played in state.match.game.rounds[: state.shown + 1]
        for clue in played.clues
    ]
    return differs[-1] and not any(differs[:-1])


def _prompts(state: State) -> list[str]:
    """Return what helps with the next guess."""
    stage = state.stage
    lines = []
    if _first_differs_from_wordle(state):
        lines.append("Unlike in Wordle, every copy of a letter is marked here, even a spare one.")
    if not (stage.clues or state.message):
        lines.append("Type a word and press Enter.")
    if left := len(state.match.record.words_left):
        lines.append(
            f"It can still dodge among {plural(left, 'word')}." if left > 1 else "Cornered!"
        )
    if len(stage.rounds) > 1 and not stage.over:
        fill_in = " Tab fills in a word." if state.known_word else ""
        lines.append(texts.open_boards_text(stage) + fill_in)
    return lines


def caption(state: State) -> Caption:
    if state.has_ended and not state.match.record.is_single:
        heading, detail = round_ending(state.stage.outcomes[0])
        return Caption(heading, detail, ["Enter goes on to the next round."])
    if state.is_no_word:
        return Caption(_NO_WORD, "", [])
    return Caption(state.message, state.detail, _prompts(state))
