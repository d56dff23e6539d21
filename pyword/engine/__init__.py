"""This room has the rules of the game, and does no I/O."""

from pyword.engine.game import ROUNDS, Game, Round, Standing, draw, one_round, pick_game_words
from pyword.engine.hard import Demands, ForbiddenGuess
from pyword.engine.letters import A_TO_Z, Word, fold, is_spelled, one_form
from pyword.engine.lists import Lists
from pyword.engine.marks import (
    ABSENT,
    MISPLACED,
    PLACED,
    Clue,
    Marking,
    Marks,
    fitting,
    marked_alphabet,
    marks_for,
)
from pyword.engine.rules import (
    LENGTHS,
    MalformedGuess,
    OtherLetters,
    Rules,
    WrongLength,
    is_quit,
)
from pyword.engine.scoring import TURNS, accolade, points, total_points

__all__ = [
    "ABSENT",
    "A_TO_Z",
    "LENGTHS",
    "MISPLACED",
    "PLACED",
    "ROUNDS",
    "TURNS",
    "Clue",
    "Demands",
    "ForbiddenGuess",
    "Game",
    "Lists",
    "MalformedGuess",
    "Marking",
    "Marks",
    "OtherLetters",
    "Round",
    "Rules",
    "Standing",
    "Word",
    "WrongLength",
    "accolade",
    "draw",
    "fitting",
    "fold",
    "is_quit",
    "is_spelled",
    "marked_alphabet",
    "marks_for",
    "one_form",
    "one_round",
    "pick_game_words",
    "points",
    "total_points",
]
