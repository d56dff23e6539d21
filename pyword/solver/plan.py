"""A strategy, and what it is worth. Each word counts by its weight, which is 1 without `web`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pyword.engine import TURNS, Word, total_points
from pyword.solver.position import Position

Tree = Mapping[Word, tuple[Word, ...]]  # each candidate's guesses from now on, ending with itself


@dataclass(frozen=True)
class Plan:
    """A guess, and how every candidate ends under one strategy that starts with it."""

    guess: Word
    wins: tuple[int, ...]  # by turn of the round
    losses: int
    tree: Tree = field(default_factory=dict, compare=False, repr=False)  # not stored

    @classmethod
    def of(cls, position: Position, guess: Word, tree: Tree) -> "Plan":
        ends = [0] * (TURNS + 1)
        for word, guesses in tree.items():
            ends[min(len(position.clues) + len(guesses) - 1, TURNS)] += position.weight(word)
        return cls(guess, tuple(ends[:TURNS]), ends[TURNS], tree)

    @property
    def weight(self) -> int:
        return sum(self.wins) + self.losses

    @property
    def total_points(self) -> int:
        return total_points(self.wins)

    @property
    def expected_points(self) -> float:
        return self.total_points / self.weight

    @property
    def win_rate(self) -> float:
        return sum(self.wins) / self.weight

    def total_guesses(self, first_turn: int = 1) -> int:
        """The guesses from that turn on, over all candidates; a loss uses every turn."""
        used = sum(wins * turn for turn, wins in enumerate(self.wins, 1)) + self.losses * TURNS
        return used - self.weight * (first_turn - 1)

    def expected_guesses(self, first_turn: int = 1) -> float:
        return self.total_guesses(first_turn) / self.weight

    def value(self, position: Position) -> int:
        return sum(wins * position.reward(turn) for turn, wins in enumerate(self.wins, 1))

    def stored(self) -> str:
        """The plan as the book and the cache hold it: the guess, wins by turn, losses."""
        return " ".join(map(str, (self.guess, *self.wins, self.losses)))

    @classmethod
    def from_stored(cls, text: str) -> "Plan":
        guess, *wins, losses = text.split()
        return cls(guess, tuple(map(int, wins)), int(losses))


class Advice(NamedTuple):
    plans: list[Plan]  # best first
    proven: bool  # no strategy beats the first
    settled: bool  # the plans after the first are proven too, and none is missing
