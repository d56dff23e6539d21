"""Define what is fixed for a game, and so what counts as a word in it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from pyword.engine.letters import (
    JOINED_SIGNS,
    Word,
    fold,
    has_joined_signs,
    is_spelled,
    parse_letters,
)
from pyword.engine.marks import Marking
from pyword.engine.messages import Message, Option
from pyword.engine.scoring import USUAL_TURNS

LENGTHS = range(4, 9)
TURN_COUNTS = range(1, 21)
BOARD_COUNTS = range(1, 9)
GIVE_UP = "give up"  # As a move, this ends a round as lost. It is no word, since it has a space.
# Every release knows these rules. A stored form that has others needs its format version 2.
_FIRST_RULES = ("length", "letters", "marking", "hard")


class MalformedGuess(ValueError):
    """The text is not a word of the game, whatever the round."""


class WrongLength(MalformedGuess):
    """The text has too few or too many characters."""


class OtherLetters(MalformedGuess):
    """The text is a word, of a script that this game does not have."""


def _check_number(name: str, number: object, allowed: range, unit: str = "") -> None:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"{name} is {allowed[0]} to {allowed[-1]}{unit}, not {number!r}")


def usual_turns(boards: int = 1, evasive: bool = False) -> int:
    """Return the turns that such a game has, unless the player says otherwise."""
    return TURN_COUNTS[-1] if evasive else USUAL_TURNS + boards - 1


@dataclass(frozen=True, kw_only=True)
class Rules:
    """All that is fixed for a game. Every stored form holds it as `to_data` gives it."""

    length: int = 5
    letters: str = ""  # These letters do not fold to a-z.
    marking: Marking = Marking.PYWORD
    hard: bool = False
    turns: int = USUAL_TURNS
    ultra_hard: bool = False  # A guess must be possible as the secret.
    boards: int = 1  # So many rounds are played at once.
    evasive: bool = False  # The secret is whichever word keeps the most others possible.

    def __post_init__(self) -> None:
        """Check the values and put them in their standard form, or raise `ValueError`."""
        _check_number("length", self.length, LENGTHS, " letters")
        _check_number("boards", self.boards, BOARD_COUNTS)
        _check_number("turns", self.turns, TURN_COUNTS)
        if not isinstance(self.letters, str):
            raise ValueError(f"the letters are a text, not {self.letters!r}")
        object.__setattr__(self, "letters", parse_letters(self.letters))
        object.__setattr__(self, "marking", Marking(self.marking))
        object.__setattr__(self, "hard", bool(self.hard or self.ultra_hard))
        object.__setattr__(self, "ultra_hard", bool(self.ultra_hard))
        object.__setattr__(self, "evasive", bool(self.evasive))
        if self.boards > 1 and self.hard:
            raise ValueError("several boards cannot be combined with hard or ultra-hard mode")
        if self.boards > 1 and self.evasive:
            raise ValueError("several boards cannot be combined with an evasive secret")
        if self.turns < self.boards:
            raise ValueError(f"{self.boards} boards need at least {self.boards} turns")

    @property
    def is_ordinary(self) -> bool:
        """Whether results under these rules count in the usual statistics and Hall of Fame."""
        return self.turns == USUAL_TURNS and not self.has_one_stage

    @property
    def has_one_stage(self) -> bool:
        """Whether such a game is always a single one, with no further round to follow."""
        return self.boards > 1 or self.evasive

    @property
    def has_usual_turns(self) -> bool:
        return self.turns == usual_turns(self.boards, self.evasive)

    @property
    def has_later_rules(self) -> bool:
        """Whether releases up to 1.3, which knew no variant, would misread these rules."""
        return any(getattr(self, name) != getattr(_DEFAULT, name) for name in LATER_RULES)

    def with_hard(self, hard: bool) -> "Rules":
        """Return the rules with hard mode switched. Leaving it leaves ultra-hard mode too."""
        return replace(self, hard=hard, ultra_hard=hard and self.ultra_hard)

    def to_data(self) -> dict[str, Any]:
        """Return each rule under its name, as JSON can hold it."""
        return dict(vars(self))

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Rules":
        """Return the rules that the data names, or raise `ValueError`.

        A rule that is missing or None takes its default, and any other key is ignored.
        """
        given = {name: data[name] for name in RULE_NAMES if data.get(name) is not None}
        boards = given.get("boards", 1)
        _check_number("boards", boards, BOARD_COUNTS)
        given.setdefault("turns", usual_turns(boards, given.get("evasive", False)))
        return cls(**given)

    def word(self, text: str) -> Word:
        """Return the text as a word, or raise `MalformedGuess`.

        Length is checked before letters.
        """
        word = fold(text.strip(), self.letters)
        if len(word) != self.length:
            raise WrongLength(f"a word has {self.length} letters")
        self.check_letters(word)
        return word

    def check_letters(self, folded: str) -> None:
        """Raise `MalformedGuess` unless the text has only letters of the game."""
        if is_spelled(folded, self.letters):
            return
        if has_joined_signs(folded):
            raise OtherLetters(f"this script has {JOINED_SIGNS}")
        if not folded.isalpha():
            raise MalformedGuess("a word has only letters")
        named = f"a to z and {self.letters}" if self.letters else "a to z"
        start = f"a word has only the letters {named}, unless "
        raise OtherLetters(Message(start, Option("letters"), " names others"))


RULE_NAMES = tuple(field.name for field in fields(Rules))
LATER_RULES = tuple(name for name in RULE_NAMES if name not in _FIRST_RULES)
_DEFAULT = Rules()


def is_quit(text: str) -> bool:
    """Whether the text, typed in place of a guess, ends the game."""
    return text.strip() in ("q", "Q")


def is_giving_up(text: str) -> bool:
    """Whether the text, typed in place of a guess, gives up the round."""
    return " ".join(text.lower().split()) == GIVE_UP
