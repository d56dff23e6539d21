"""Define what is fixed for a game, and so what counts as a word in it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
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
from pyword.engine.scoring import USUAL_TURNS

LENGTHS = range(4, 9)


class MalformedGuess(ValueError):
    """The text is not a word of the game, whatever the round."""


class WrongLength(MalformedGuess):
    """The text has too few or too many characters."""


class OtherLetters(MalformedGuess):
    """The text is a word, of a script that this game does not have."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """All that is fixed for a game. Every stored form holds it as `to_data` gives it."""

    length: int = 5
    letters: str = ""  # These letters do not fold to a-z.
    marking: Marking = Marking.PYWORD
    hard: bool = False
    turns: int = USUAL_TURNS

    def __post_init__(self) -> None:
        """Check the values and put them in their standard form, or raise `ValueError`."""
        if type(self.length) is not int or self.length not in LENGTHS:
            raise ValueError(
                f"length is {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length!r}"
            )
        if not isinstance(self.letters, str):
            raise ValueError(f"the letters are a text, not {self.letters!r}")
        object.__setattr__(self, "letters", parse_letters(self.letters))
        object.__setattr__(self, "marking", Marking(self.marking))
        object.__setattr__(self, "hard", bool(self.hard))

    def to_data(self) -> dict[str, Any]:
        """Return each rule under its name, as JSON can hold it."""
        return dict(vars(self))

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Rules":
        """Return the rules that the data names, or raise `ValueError`.

        A rule that is missing or None takes its default, and any other key is ignored.
        """
        given = {name: data[name] for name in RULE_NAMES if data.get(name) is not None}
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
        raise OtherLetters(f"a word has only the letters {named}, unless --letters names others")


RULE_NAMES = tuple(field.name for field in fields(Rules))


def is_quit(text: str) -> bool:
    """Whether the text, typed in place of a guess, ends the game."""
    return text.strip() in ("q", "Q")
