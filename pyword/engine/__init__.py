"""The rules of the game. Pure: no I/O, and the standard library only."""

from pyword.engine.game import ROUNDS, Game, Round, Rules, Standing, pick_game_words
from pyword.engine.hard import Demands, ForbiddenGuess
from pyword.engine.letters import (
    ALPHABET,
    WORD_LENGTH,
    MalformedGuess,
    Word,
    WrongLength,
    fold,
    is_quit,
    parse_word,
)
from pyword.engine.marks import (
    ABSENT,
    MISPLACED,
    PLACED,
    WINNING,
    Clue,
    Marking,
    Marks,
    fitting,
    mark_guess,
    marked_alphabet,
    marks_for,
)
from pyword.engine.scoring import ACCOLADES, TURNS, accolade, points, total_points

__all__ = [
    "ABSENT",
    "ACCOLADES",
    "ALPHABET",
    "MISPLACED",
    "PLACED",
    "ROUNDS",
    "TURNS",
    "WINNING",
    "WORD_LENGTH",
    "Clue",
    "Demands",
    "ForbiddenGuess",
    "Game",
    "MalformedGuess",
    "Marking",
    "Marks",
    "Round",
    "Rules",
    "Standing",
    "Word",
    "WrongLength",
    "accolade",
    "fitting",
    "fold",
    "is_quit",
    "mark_guess",
    "marked_alphabet",
    "marks_for",
    "parse_word",
    "pick_game_words",
    "points",
    "total_points",
]
