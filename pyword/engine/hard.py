"""Work out what the clues so far show of the secret, and what hard mode demands of a guess."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyword.engine.letters import Word, one_form
from pyword.engine.marks import ABSENT, PLACED, Clue, Marking, fitting
from pyword.engine.messages import Letters, Message
from pyword.engine.rules import Rules


class ForbiddenGuess(ValueError):
    """A well-formed word that the rules of this round do not allow."""


class Demands(NamedTuple):
    """What a word must be like. One that fits the clues meets all of their demands."""

    placed: tuple[tuple[int, str], ...] = ()  # Each place, with the letter that it must have.
    counts: tuple[tuple[str, int], ...] = ()  # Each letter, with its fewest copies.
    barred: tuple[tuple[int, str], ...] = ()  # Each place, with a letter that it lacks.
    caps: tuple[tuple[str, int], ...] = ()  # Each letter, with its most copies.

    @classmethod
    def of_secret(cls, clues: Iterable[Clue], marking: Marking) -> "Demands":
        """Return all that the clues show of the secret."""
        demands = cls()
        for clue in clues:
            demands = demands.after(clue, marking)
        return demands

    @classmethod
    def of(cls, clues: Iterable[Clue], rules: Rules) -> "Demands":
        """Return what the rules demand of the next guess, which is nothing outside hard mode."""
        return cls.of_secret(clues, rules.marking).under(rules) if rules.hard else cls()

    def under(self, rules: Rules) -> "Demands":
        """Return those of these demands that a hard game with these rules makes."""
        return self if rules.ultra_hard else Demands(self.placed, self.counts)

    def after(self, clue: Clue, marking: Marking) -> "Demands":
        """Return these demands and all that one more clue shows."""
        placed = set(self.placed)
        counts = dict(self.counts)
        barred = set(self.barred)
        caps = dict(self.caps)
        found = [letter for letter, mark in clue.letters if mark != ABSENT]
        for place, (letter, mark) in enumerate(clue.letters):
            if mark == PLACED:
                placed.add((place, letter))
            elif letter in found:
                barred.add((place, letter))
            if mark == ABSENT:
                caps[letter] = found.count(letter)
            else:
                needed = found.count(letter) if marking is Marking.WORDLE else 1
                counts[letter] = max(needed, counts.get(letter, 0))
        return Demands(
            tuple(sorted(placed)),
            tuple(sorted(counts.items())),
            tuple(sorted(barred)),
            tuple(sorted(caps.items())),
        )

    @property
    def unplaced(self) -> dict[str, int]:
        """Return each letter that is in the word somewhere else, with how often it at least is."""
        placed = Counter(letter for _, letter in self.placed)
        return dict(Counter(dict(self.counts)) - placed)

    def met_by(self, words: list[Word]) -> list[Word]:
        """Return those of the words that meet every demand."""
        for place, letter in self.placed:
            words = [word for word in words if one_form(word)[place] == letter]
        for letter, needed in self.counts:
            words = [word for word in words if one_form(word).count(letter) >= needed]
        for place, letter in self.barred:
            words = [word for word in words if one_form(word)[place] != letter]
        for letter, most in self.caps:
            words = [word for word in words if one_form(word).count(letter) <= most]
        return words

    def breach(self, guess: Word) -> str | None:
        """Describe the first demand that the guess fails, or return None if it meets them all."""
        for place, letter in self.placed:
            if not Demands(placed=((place, letter),)).met_by([guess]):
                return Message(f"letter {place + 1} must be ", Letters(letter))
        for letter, needed in self.counts:
            if not Demands(counts=((letter, needed),)).met_by([guess]):
                often = {1: "", 2: " twice"}.get(needed, f" {needed} times")
                return Message("the guess must contain ", Letters(letter), often)
        for letter, most in self.caps:
            if not Demands(caps=((letter, most),)).met_by([guess]):
                how_many = {0: "no", 1: "only one"}.get(most, f"only {most} of")
                return Message(f"the word has {how_many} ", Letters(letter))
        for place, letter in self.barred:
            if not Demands(barred=((place, letter),)).met_by([guess]):
                return Message(f"letter {place + 1} is known not to be ", Letters(letter))
        return None


def breach_of(guess: Word, clues: Sequence[Clue], rules: Rules) -> str | None:
    """Describe why hard or ultra-hard mode forbids a guess, or return None if it is allowed."""
    reason = Demands.of(clues, rules).breach(guess)
    if not rules.ultra_hard:
        return reason
    if fitting([guess], clues, rules.marking):
        return None
    return reason or "it could not be the word"
