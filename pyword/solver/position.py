"""What is solved, and how hard it may be tried."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from time import monotonic

from pyword.engine import (
    TURNS,
    Clue,
    Lists,
    Marking,
    Rules,
    Standing,
    Word,
    fitting,
    marks_for,
    points,
)
from pyword.errors import PywordError

# More than any total weight times any count of turns, so that two measures fit one number.
_MAJOR = 1 << 30
DEFAULT_SECONDS = 1.0
WEB_LOSS_COST = 25  # guesses


class Goal(StrEnum):
    POINTS = "points"  # most points, then most wins
    GUESSES = "guesses"  # most wins, then fewest guesses


def seconds_of(limit: object) -> float:
    if not (isinstance(limit, int | float) and limit >= 0):
        raise PywordError(f"a time limit is a number of seconds from 0, not {limit!r}")
    return limit


@dataclass(frozen=True)
class Effort:
    """What a search may use. `math.inf` seconds is a proof; a clock that raises stops it."""

    seconds: float = DEFAULT_SECONDS
    cores: int = 1
    cache: Path | None = None
    on_progress: Callable[[int, int], None] | None = None  # steps done, and of how many
    clock: Callable[[], float] = monotonic


@dataclass(frozen=True)
class Position(Standing):
    """A round as the player knows it."""

    lists: Lists
    rules: Rules = field(default_factory=Rules)
    goal: Goal = Goal.POINTS
    web: bool = False  # any dictionary word may be the secret, a common one more likely
    familiar: bool = False  # a guess is an everyday word, or one that fits
    clues: tuple[Clue, ...] = ()
    loss_cost: int = _MAJOR  # in guesses, under that goal

    @classmethod
    def asked(
        cls,
        lists: Lists,
        rules: Rules,
        marking: Marking | None,
        goal: Goal | None,
        web: bool,
        familiar: bool | None,
    ) -> "Position":
        """The first turn. What was not asked for takes its default, which `web` changes."""
        rules = replace(rules, marking=marking or (Marking.WORDLE if web else Marking.PYWORD))
        goal = goal or (Goal.GUESSES if web else Goal.POINTS)
        return cls(lists, rules, goal, web, web if familiar is None else familiar)

    def reward(self, turn: int) -> int:
        """What one win on this turn adds to a strategy's value. It falls with every turn."""
        if turn > TURNS:
            return 0
        return points(turn) * _MAJOR + 1 if self.goal is Goal.POINTS else self.loss_cost - turn

    def weight(self, word: Word) -> int:
        return self.lists.weights.get(word, 1) if self.web else 1

    def fitting(self, words: Iterable[Word]) -> list[Word]:
        """Those of the words that fit the clues, the likeliest first."""
        return sorted(fitting(words, self.clues, self.rules.marking), key=self.weight, reverse=True)

    @cached_property
    def candidates(self) -> list[Word]:
        return self.fitting(self.lists.offered if self.web else self.lists.answers)

    @property
    def mode(self) -> str:
        kinds = ["hard" if self.rules.hard else "normal", *["web"] * self.web]
        return " ".join([self.rules.marking, self.goal, *kinds, *["familiar"] * self.familiar])

    @property
    def fingerprint(self) -> str:
        """A hash of as much of the lists as this mode depends on."""
        lists, parts = self.lists, [self.lists.answers, self.lists.offered]
        if self.web or self.familiar:
            parts += [tuple(map(str, lists.weights.items())), tuple(sorted(lists.everyday))]
        return sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()

    def at(self, clues: Iterable[Clue]) -> "Position":
        """The same lists and rules, with other clues."""
        return replace(self, clues=tuple(clues))

    def tempered(self, effort: Effort) -> "Position":
        """The position as a timed hint takes it: under `web`, enough guesses outweigh a loss.

        Most wins at any price would spend everyday games on saving the rarest plurals.
        """
        if not (self.web and self.goal is Goal.GUESSES and effort.seconds < math.inf):
            return self
        tempered = replace(self, loss_cost=WEB_LOSS_COST)
        vars(tempered)["candidates"] = self.candidates
        return tempered

    def among(self, words: Iterable[Word]) -> "Position":
        """The position with these words as its only secrets and guesses."""
        only = tuple(sorted(words))
        return replace(self, lists=replace(self.lists, answers=only, dictionary=only))

    def replies(self, guess: Word) -> list["Position"]:
        """The position after each reply that the guess may get, the fewest words first."""
        groups: dict[Clue, list[Word]] = {}
        for word in self.candidates:
            clue = Clue(guess, marks_for(guess, word, self.rules.marking))
            groups.setdefault(clue, []).append(word)
        replies = [self.at([*self.clues, clue]) for clue in groups]
        for reply, group in zip(replies, groups.values(), strict=True):
            vars(reply)["candidates"] = group  # spares each a pass over the whole list
        return sorted(replies, key=lambda reply: len(reply.candidates))
