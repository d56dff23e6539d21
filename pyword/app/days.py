"""Say which colour a day's daily has, on its card and in the calendar."""

from pyword.app.widgets.palette import EMPTY, LATE, WRONG
from pyword.engine import MISPLACED, PLACED
from pyword.records.game_record import GameRecord
from pyword.records.stats import keeps_streak


def state_of(game: GameRecord | None) -> str:
    if not game:
        return EMPTY
    if not game.is_over:
        return MISPLACED
    if not game.is_won:
        return WRONG
    return PLACED if keeps_streak(game) else LATE
