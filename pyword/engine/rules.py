"""Define what is fixed for a game, and so what counts as a word in it."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Annotated, Any, NamedTuple, get_args

from pyword.engine.languages import ENGLISH, LANGUAGES
from pyword.engine.letters import (
    ALL,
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


class MalformedGuess(ValueError):
    """The text is not a word of the game, whatever the round."""


class WrongLength(MalformedGuess):
    """The text has too few or too many characters."""


class OtherLetters(MalformedGuess):
    """The text is a word, of a script that this game does not have."""


class UnknownRule(ValueError):
    """A stored game names a rule that only a newer PyWord has."""


class Rule(NamedTuple):
    """Declares a field of `Rules` to preferences, labels, statistics and stored forms."""

    # A challenge code names the rule by this number, which is never used for another. The rules
    # that have a fixed place in every code have none.
    code: int = 0
    allowed: range | None = None  # Set if the value is a number.
    choices: Sequence[str] = ()  # Set if the value is one of these. A code holds its place.
    label: Callable[["Rules"], str] | None = None  # Names a value that is not the usual one.
    makes_mode: bool = False  # Games under another value are counted apart.
    is_preference: bool = True


def _check_number(name: str, number: object, allowed: range) -> None:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"{name} is {allowed[0]} to {allowed[-1]}, not {number!r}")


def _usual_turns(boards: int, evasive: bool) -> int:
    return TURN_COUNTS[-1] if evasive else USUAL_TURNS + boards - 1


@dataclass(frozen=True, kw_only=True)
class Rules:
    """All that is fixed for a game. Stored games leave defaults out, so those must never change."""

    length: Annotated[int, Rule(allowed=LENGTHS)] = 5
    letters: Annotated[str, Rule()] = ""  # The letters that do not fold to a-z.
    marking: Annotated[Marking, Rule()] = Marking.PYWORD
    # Chooses the bundled lists, and brings its letters.
    language: Annotated[
        str,
        Rule(
            code=5,
            choices=tuple(LANGUAGES),
            label=lambda rules: LANGUAGES[rules.language].name,
            makes_mode=True,
        ),
    ] = ENGLISH
    # The number of rounds that are played at once.
    boards: Annotated[
        int,
        Rule(
            code=1,
            allowed=BOARD_COUNTS,
            label=lambda rules: f"{rules.boards} boards",
            makes_mode=True,
            is_preference=False,
        ),
    ] = 1
    # The secret is whichever word keeps the most others possible.
    evasive: Annotated[
        bool, Rule(code=2, label=lambda _: "evasive", makes_mode=True, is_preference=False)
    ] = False
    turns: Annotated[
        int,
        Rule(
            code=3,
            allowed=TURN_COUNTS,
            label=lambda rules: "1 turn" if rules.turns == 1 else f"{rules.turns} turns",
            makes_mode=True,
        ),
    ] = USUAL_TURNS
    # A guess must be possible as the secret.
    ultra_hard: Annotated[bool, Rule(code=4, label=lambda _: "ultra-hard")] = False
    hard: Annotated[bool, Rule(label=lambda rules: "" if rules.ultra_hard else "hard")] = False

    def __post_init__(self) -> None:
        """Check the values and put them in their standard form, or raise `ValueError`."""
        for name, rule in RULES.items():
            if rule.allowed:
                _check_number(name, getattr(self, name), rule.allowed)
            elif rule.choices and (value := getattr(self, name)) not in rule.choices:
                raise ValueError(f"the {name} is {' or '.join(rule.choices)}, not {value!r}")
            elif isinstance(getattr(Rules, name), bool):
                object.__setattr__(self, name, bool(getattr(self, name)))
        if not isinstance(self.letters, str):
            raise ValueError(f"the letters are a text, not {self.letters!r}")
        language = LANGUAGES[self.language]
        letters = parse_letters(self.letters)
        if letters != ALL:
            letters = parse_letters(letters + language.letters)
        object.__setattr__(self, "letters", letters)
        if self.length not in language.lengths:
            raise ValueError(f"the {language.name} lists have no words of {self.length} letters")
        object.__setattr__(self, "marking", Marking(self.marking))
        object.__setattr__(self, "hard", self.hard or self.ultra_hard)
        if self.boards > 1 and self.hard:
            raise ValueError("several boards cannot be combined with hard or ultra-hard mode")
        if self.boards > 1 and self.evasive:
            raise ValueError("several boards cannot be combined with an evasive secret")
        if self.turns < self.boards:
            raise ValueError(f"{self.boards} boards need at least {self.boards} turns")

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Rules":
        """Return the rules that the data names. One that is missing or None is as usual.

        Raises `UnknownRule` for a name that is no rule, and `ValueError` for a bad value.
        """
        if unknown := data.keys() - RULES.keys():
            raise UnknownRule(f"unknown rule {min(unknown)!r}")
        given = {name: value for name, value in data.items() if value is not None}
        boards = given.get("boards", 1)
        _check_number("boards", boards, BOARD_COUNTS)
        given.setdefault("turns", _usual_turns(boards, given.get("evasive", False)))
        return cls(**given)

    def to_data(self) -> dict[str, Any]:
        """Return each rule under its name, as JSON can hold it."""
        return {name: getattr(self, name) for name in RULES}

    @property
    def usual_turns(self) -> int:
        """Return the turns that such a game has, unless the player says otherwise."""
        return _usual_turns(self.boards, self.evasive)

    def usual_marking(self, *, is_like_wordle: bool) -> Marking:
        """Return the marking of such a game, unless the player says otherwise.

        Players know several boards and an evasive secret from the web, so those follow Wordle too.
        """
        return Marking.WORDLE if is_like_wordle or self.has_one_stage else Marking.PYWORD

    @cached_property
    def unusual(self) -> Mapping[str, Any]:
        """Return the rules that differ from the defaults. `from_data` needs no others."""
        usual = {name: getattr(Rules, name) for name in RULES}
        usual |= {"turns": self.usual_turns, "letters": LANGUAGES[self.language].letters}
        return {name: value for name, value in self.to_data().items() if value != usual[name]}

    @cached_property
    def of_mode(self) -> "Rules":
        """Return the rules with only those left that make a mode of their own."""
        kept = {name: value for name, value in self.unusual.items() if RULES[name].makes_mode}
        return Rules.from_data(kept)

    @property
    def of_words(self) -> tuple[int, str, str]:
        """Return the rules that say what a word is."""
        return self.length, self.letters, self.language

    def labels(self, without: Container[str] = ()) -> list[str]:
        """Return a short name for each unusual rule that has one, except for those `without`."""
        namers = (RULES[name].label for name in self.unusual if name not in without)
        return [label for namer in namers if namer and (label := namer(self))]

    @property
    def is_ordinary(self) -> bool:
        """Whether results under these rules may enter the Hall of Fame, which any language may."""
        return self.of_mode.unusual.keys() <= {"language"}

    @property
    def has_one_stage(self) -> bool:
        """Whether such a game is always a single one, with no further round to follow."""
        return self.boards > 1 or self.evasive

    def with_hard(self, hard: bool) -> "Rules":
        """Return the rules with hard mode switched. Leaving it leaves ultra-hard mode too."""
        return replace(self, hard=hard, ultra_hard=hard and self.ultra_hard)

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


RULES: dict[str, Rule] = {field.name: get_args(field.type)[1] for field in fields(Rules)}


def rules_among(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return those of the values that are named as rules and are not None."""
    return {name: values[name] for name in RULES if values.get(name) is not None}


def is_quit(text: str) -> bool:
    """Whether the text, typed in place of a guess, ends the game."""
    return text.strip() in ("q", "Q")


def asks_for_a_hint(text: str, rules: Rules) -> bool:
    """Whether the text, in place of a guess, asks for a hint. At four letters it needs a `?`."""
    command = "".join(text.lower().split())
    return command == "?hint" or (command == "hint" and rules.length != len(command))


def is_giving_up(text: str) -> bool:
    """Whether the text, typed in place of a guess, gives up the round."""
    return " ".join(text.lower().split()) == GIVE_UP
