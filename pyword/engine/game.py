"""Play a game, and choose its words."""

import random
from collections.abc import Container, Iterable
from dataclasses import replace

from pyword.engine.letters import Word, fold
from pyword.engine.round import Round, fixed
from pyword.engine.rules import Rules
from pyword.engine.stage import Stage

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


class Game:
    """A round for each secret word, played in order."""

    def __init__(
        self, secrets: Iterable[str], rules: Rules, dictionary: Container[Word] | None = None
    ) -> None:
        self.rules = rules
        self.rounds = [Round(rules, fixed(rules.word(secret))) for secret in secrets]
        self.stages = [Stage([played], dictionary) for played in self.rounds]

    def may_set_hard(self, hard: bool) -> bool:
        """Whether hard mode can be switched: on before the first guess, and off until the end."""
        return not self.guesses if hard else not self.over

    def set_hard(self, hard: bool) -> None:
        """Switch hard mode for the whole game. One that leaves it counts as a normal game."""
        self.rules = replace(self.rules, hard=hard)
        for played in self.rounds:
            played.rules = self.rules

    @property
    def current(self) -> Stage:
        """Return the stage in play, or the last one when the game is over."""
        return next((stage for stage in self.stages if not stage.over), self.stages[-1])

    @property
    def over(self) -> bool:
        return self.stages[-1].over

    @property
    def score(self) -> int:
        return sum(r.points for r in self.rounds)

    @property
    def secrets(self) -> list[Word]:
        return [r.secret for r in self.rounds]

    @property
    def guesses(self) -> list[Word]:
        """Return every guess so far, in order."""
        return [guess for stage in self.stages for guess in stage.guesses]

    def replay(self, guesses: Iterable[Word]) -> None:
        """Play guesses that were already accepted. Any after the end of the game are ignored."""
        for guess in guesses:
            if not self.over:
                self.current.replay(guess)
