"""Play a round or a game, and choose its words."""

import random
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from pyword.engine.hard import Demands, ForbiddenGuess
from pyword.engine.letters import Word, fold, one_form
from pyword.engine.marks import Clue, marks_for
from pyword.engine.rules import Rules
from pyword.engine.scoring import TURNS, points

ROUNDS = 3


def draw(words: Iterable[Word], chance: random.Random | None = None) -> list[Word]:
    """Return three distinct words at random, whatever the list's order.

    Changing this changes the words of every seed.
    """
    distinct = sorted(set(words))
    if len(distinct) < ROUNDS:
        raise ValueError(f"a game needs {ROUNDS} distinct words, and there are {len(distinct)}")
    return (chance or random).sample(distinct, ROUNDS)


def seeded(seed: int) -> random.Random:
    """Return a random generator for a seed. `random.Random` alone would take -7 for 7."""
    return random.Random(seed if seed >= 0 else str(seed))


def pick_game_words(words: Iterable[str]) -> list[str]:
    """Return three distinct lower-case words, drawn with the `random` module, in playing order.

    Raises `ValueError` if there are fewer than three distinct words.
    """
    return draw({fold(word.strip()) for word in words} - {""})


def winning_turn(guesses: Sequence[Word], secret: Word) -> int | None:
    """Return the turn of the first guess that is the secret, in any form of its letters."""
    if not secret.isascii():
        guesses = list(map(one_form, guesses))
        secret = one_form(secret)
    return guesses.index(secret) + 1 if secret in guesses else None


class Standing:
    """Works out a round's turn, result and points from its clues, for a round or a position."""

    clues: Sequence[Clue]

    @property
    def turn(self) -> int:
        """Return the turn of the next guess, counted from 1."""
        return len(self.clues) + 1

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].wins

    @property
    def over(self) -> bool:
        return self.won or self.turn > TURNS

    @property
    def points(self) -> int:
        return points(len(self.clues)) if self.won else 0


def one_round(clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """Return the clues, or raise `ValueError` if they are too many or go on after a win."""
    if len(clues) > TURNS:
        raise ValueError(f"a round has {TURNS} turns, and these are {len(clues)} guesses")
    if won := next((clue for clue in clues[:-1] if clue.wins), None):
        raise ValueError(f"{won.guess} won the round, so no guess can follow it")
    return tuple(clues)


class Round(Standing):
    """One secret word and the guesses at it. With a dictionary, a guess must be in it.

    The dictionary has its words in `one_form`.
    """

    def __init__(self, secret: Word, rules: Rules, dictionary: Container[Word] | None = None):
        self.secret = secret
        self.rules = rules
        self.dictionary = dictionary
        self.clues: list[Clue] = []

    def guess(self, text: str) -> Clue:
        """Play a guess. `MalformedGuess` and `ForbiddenGuess` cost no turn."""
        word = self.rules.word(text)
        if winning_turn([word], self.secret):
            word = self.secret
        elif self.dictionary is not None and one_form(word) not in self.dictionary:
            raise ForbiddenGuess(f"'{word}' is not in the dictionary.")
        if breach := Demands.of(self.clues, self.rules).breach(word):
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

    def __init__(
        self, secrets: Iterable[str], rules: Rules, dictionary: Container[Word] | None = None
    ) -> None:
        self.rules = rules
        self.rounds = [Round(rules.word(secret), rules, dictionary) for secret in secrets]

    def may_set_hard(self, hard: bool) -> bool:
        """Whether hard mode can be switched: on before the first guess, and off until the end."""
        return not self.guesses if hard else not self.over

    def set_hard(self, hard: bool) -> None:
        """Switch hard mode for the whole game. One that leaves it counts as a normal game."""
        self.rules = replace(self.rules, hard=hard)
        for played in self.rounds:
            played.rules = self.rules

    @property
    def current(self) -> Round:
        """Return the round in play, or the last one when the game is over."""
        return next((r for r in self.rounds if not r.over), self.rounds[-1])

    @property
    def over(self) -> bool:
        return self.rounds[-1].over

    @property
    def score(self) -> int:
        return sum(r.points for r in self.rounds)

    @property
    def secrets(self) -> list[Word]:
        return [r.secret for r in self.rounds]

    @property
    def guesses(self) -> list[Word]:
        """Return every guess so far, in order."""
        return [clue.guess for r in self.rounds for clue in r.clues]
