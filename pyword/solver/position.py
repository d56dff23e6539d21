"""What is solved, and what a solution is worth."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from pyword.engine import (
    TURNS,
    Clue,
    Demands,
    Marking,
    Standing,
    Word,
    fitting,
    points,
    total_points,
)

# More than any count of words times any count of turns, so that two measures fit one number.
_MAJOR = 1 << 32

OnProgress = Callable[[int, int], None]  # steps done, and of how many


class Goal(StrEnum):
    POINTS = "points"  # most points, then most wins
    GUESSES = "guesses"  # most wins, then fewest guesses

    def reward(self, turn: int) -> int:
        """What one win on this turn adds to a strategy's value. It falls with every turn."""
        if turn > TURNS:
            return 0
        return points(turn) * _MAJOR + 1 if self is Goal.POINTS else _MAJOR - turn


@dataclass(frozen=True)
class Position(Standing):
    """A round as the player knows it. The lists are sorted; the dictionary has the secrets."""

    secrets: tuple[Word, ...]
    dictionary: tuple[Word, ...]
    marking: Marking = Marking.PYWORD
    hard: bool = False
    goal: Goal = Goal.POINTS
    clues: tuple[Clue, ...] = ()

    @cached_property
    def candidates(self) -> list[Word]:
        """The secret words that fit the clues."""
        return fitting(self.secrets, self.clues, self.marking)

    @property
    def demands(self) -> Demands:
        return Demands.of(self.clues if self.hard else (), self.marking)

    @property
    def lists_hash(self) -> str:
        return sha256(f"{' '.join(self.secrets)}\n{' '.join(self.dictionary)}".encode()).hexdigest()

    @property
    def mode(self) -> str:
        return f"{self.marking} {self.goal} {'hard' if self.hard else 'normal'}"

    def at(self, clues: Iterable[Clue]) -> "Position":
        """The same lists and rules, with other clues."""
        return replace(self, clues=tuple(clues))


class Plan(NamedTuple):
    """A guess, and how every candidate ends under one strategy that starts with it."""

    guess: Word
    wins: tuple[int, ...]  # by turn of the round
    losses: int

    @property
    def words(self) -> int:
        return sum(self.wins) + self.losses

    @property
    def total_points(self) -> int:
        return total_points(self.wins)

    @property
    def expected_points(self) -> float:
        return self.total_points / self.words

    @property
    def win_rate(self) -> float:
        return sum(self.wins) / self.words

    def total_guesses(self, first_turn: int) -> int:
        """The guesses from that turn on, over all candidates; a loss uses every turn."""
        used = sum(wins * turn for turn, wins in enumerate(self.wins, 1)) + self.losses * TURNS
        return used - self.words * (first_turn - 1)

    def expected_guesses(self, first_turn: int) -> float:
        return self.total_guesses(first_turn) / self.words

    def stored(self) -> str:
        """The plan as the book and the cache hold it: the guess, wins by turn, losses."""
        return " ".join(map(str, (self.guess, *self.wins, self.losses)))

    @classmethod
    def from_stored(cls, text: str) -> "Plan":
        guess, *wins, losses = text.split()
        return cls(guess, tuple(map(int, wins)), int(losses))

    def value(self, goal: Goal) -> int:
        return sum(wins * goal.reward(turn) for turn, wins in enumerate(self.wins, 1))


class Advice(NamedTuple):
    plans: list[Plan]  # best first
    proven: bool  # no strategy beats the first
    settled: bool  # the plans after the first are proven too
