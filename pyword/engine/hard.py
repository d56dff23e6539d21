"""Work out what the clues so far demand of the next guess in hard mode."""

from collections.abc import Iterable
from typing import NamedTuple

from pyword.engine.letters import Word, one_form
from pyword.engine.marks import ABSENT, PLACED, Clue, Marking
from pyword.engine.rules import Rules


class ForbiddenGuess(ValueError):
    """A well-formed word that the rules of this round do not allow."""


class Demands(NamedTuple):
    """The letters that a guess must have in given places, and those it must have so many times.

    A word that fits the clues always meets their demands, so the secret is always allowed.
    """

    placed: tuple[tuple[int, str], ...] = ()
    counts: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, clues: Iterable[Clue], rules: Rules) -> "Demands":
        """Return the demands of a whole round, which are none outside hard mode."""
        demands = cls()
        if rules.hard:
            for clue in clues:
                demands = demands.after(clue, rules.marking)
        return demands

    def after(self, clue: Clue, marking: Marking) -> "Demands":
        """Return these demands and those of one more clue."""
        placed = set(self.placed)
        counts = dict(self.counts)
        found = [letter for letter, mark in clue.letters if mark != ABSENT]
        for letter in found:
            needed = found.count(letter) if marking is Marking.WORDLE else 1
            counts[letter] = max(needed, counts.get(letter, 0))
        placed.update(
            (i, letter) for i, (letter, mark) in enumerate(clue.letters) if mark == PLACED
        )
        return Demands(tuple(sorted(placed)), tuple(sorted(counts.items())))

    def met_by(self, words: list[Word]) -> list[Word]:
        """Return those of the words that meet every demand."""
        for place, letter in self.placed:
            words = [word for word in words if one_form(word)[place] == letter]
        for letter, needed in self.counts:
            words = [word for word in words if one_form(word).count(letter) >= needed]
        return words

    def breach(self, guess: Word) -> str | None:
        """Describe the first demand that the guess fails, or return None if it meets them all."""
        for place, letter in self.placed:
            if not Demands(placed=((place, letter),)).met_by([guess]):
                return f"letter {place + 1} must be '{letter}'"
        for letter, needed in self.counts:
            if not Demands(counts=((letter, needed),)).met_by([guess]):
                often = {1: "", 2: " twice"}.get(needed, f" {needed} times")
                return f"the guess must contain '{letter}'{often}"
        return None
