"""A round, a game, and the choice of its words."""

import random
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from pyword.engine.hard import Demands, ForbiddenGuess
from pyword.engine.letters import Word, fold, parse_word
from pyword.engine.marks import WINNING, Clue, Marking, marks_for
from pyword.engine.scoring import TURNS, points

ROUNDS = 3


def pick_game_words(words: Iterable[str]) -> list[str]:
    """Three distinct lower-case words, drawn with the `random` module, in playing order.

    Raises `ValueError` if there are fewer than three distinct words.
    """
    distinct = sorted({fold(word.strip()) for word in words} - {""})
    if len(distinct) < ROUNDS:
        raise ValueError(f"a game needs {ROUNDS} distinct words, and there are {len(distinct)}")
    return random.sample(distinct, ROUNDS)


class Rules(NamedTuple):
    """What is fixed for a game. With a dictionary, a guess must be in it."""

    marking: Marking = Marking.PYWORD
    hard: bool = False
    dictionary: Container[Word] | None = None


class Standing:
    """Where a round stands. Its clues alone tell, so the solver shares this with the game."""

    clues: Sequence[Clue]

    @property
    def turn(self) -> int:
        """The turn of the next guess, counted from 1."""
        return len(self.clues) + 1

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].marks == WINNING

    @property
    def over(self) -> bool:
        return self.won or self.turn > TURNS

    @property
    def points(self) -> int:
        return points(len(self.clues)) if self.won else 0


class Round(Standing):
    """One secret word and the guesses at it."""

    def __init__(self, secret: str, rules: Rules) -> None:
        self.secret = parse_word(secret)
        self.rules = rules
        self.clues: list[Clue] = []

    def guess(self, text: str) -> Clue:
        """Play a guess. `MalformedGuess` and `ForbiddenGuess` cost no turn."""
        word = parse_word(text)
        marking, hard, dictionary = self.rules
        if dictionary is not None and word != self.secret and word not in dictionary:
            raise ForbiddenGuess(f"'{word}' is not in the dictionary.")
        if hard and (breach := Demands.of(self.clues, marking).breach(word)):
            raise ForbiddenGuess(f"Hard mode: {breach}.")
        return self.replay(word)

    def replay(self, word: Word) -> Clue:
        """Play a guess that was already accepted, as when a kept game is resumed."""
        if self.over:
            raise ForbiddenGuess("The round is over.")
        self.clues.append(Clue(word, marks_for(word, self.secret, self.rules.marking)))
        return self.clues[-1]


class Game:
    """A round for each secret word, played in order."""

    def __init__(self, secrets: Iterable[str], rules: Rules) -> None:
        self.rules = rules
        self.rounds = [Round(secret, rules) for secret in secrets]

    @property
    def current(self) -> Round:
        """The round in play, or the last one when the game is over."""
        return next((r for r in self.rounds if not r.over), self.rounds[-1])

    @property
    def over(self) -> bool:
        return self.rounds[-1].over

    @property
    def score(self) -> int:
        return sum(r.points for r in self.rounds)

    @property
    def guesses(self) -> list[Word]:
        """Every guess so far, in order."""
        return [clue.guess for r in self.rounds for clue in r.clues]
