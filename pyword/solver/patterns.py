"""The marks of every guess against every candidate, as one array of bytes."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from pyword.engine import (
    ABSENT,
    ALPHABET,
    MISPLACED,
    PLACED,
    WINNING,
    WORD_LENGTH,
    Demands,
    Marking,
    Word,
    marks_for,
)
from pyword.errors import PywordError

Bytes = NDArray[np.uint8]
Indices = NDArray[np.intp]

# A pattern is marks read as a number in base three.
MARKS = ["".join(marks) for marks in product((ABSENT, MISPLACED, PLACED), repeat=WORD_LENGTH)]
PATTERNS = {marks: pattern for pattern, marks in enumerate(MARKS)}
WIN = PATTERNS[WINNING]
MAX_PAIRS = 500_000_000
_PAIRWISE_UP_TO = 80  # rows; beyond it, scattering beats comparing every pair


def _letters(words: Sequence[Word]) -> Bytes:
    """One row for each place, one column for each word, with a as 0."""
    flat = np.frombuffer("".join(words).encode(), np.uint8) - np.uint8(ord("a"))
    return np.ascontiguousarray(flat.reshape(-1, WORD_LENGTH).T)


def _places(letters: Bytes) -> Bytes:
    """For each letter of the alphabet and each word, the places that hold it, as bits."""
    places = np.zeros((len(ALPHABET), letters.shape[1]), np.uint8)
    for place, row in enumerate(letters):
        places[row, np.arange(len(row))] |= 1 << place
    return places


def _one_letter_patterns(marking: Marking) -> Bytes:
    """The engine's marks for one letter, by its places in the secret and in the guess.

    The marks of a letter depend on nothing else, so a pattern is the sum over the letters.
    """

    def spelled(filler: str) -> list[Word]:
        masks = range(1 << WORD_LENGTH)
        return ["".join("a" if m >> i & 1 else filler for i in range(WORD_LENGTH)) for m in masks]

    guesses = spelled("b")
    rows = [[PATTERNS[marks_for(g, secret, marking)] for g in guesses] for secret in spelled("c")]
    return np.array(rows, np.uint8)


class PatternTable:
    """`rows[candidate, guess]` is a pattern. Both are numbered by their place in their list."""

    def __init__(self, candidates: Sequence[Word], guesses: Sequence[Word], marking: Marking):
        if len(candidates) * len(guesses) > MAX_PAIRS:
            raise PywordError(
                f"{len(candidates):,} possible words times {len(guesses):,} guesses is over the "
                f"solver's limit of {MAX_PAIRS:,}.\nGive it a guess first, or use shorter lists."
            )
        self.candidates, self.guesses, self.marking = candidates, guesses, marking
        self.index = {word: number for number, word in enumerate(guesses)}
        self.as_guess = np.array([self.index[word] for word in candidates], np.intp)
        self._letters = _letters(guesses)
        self._places = _places(self._letters)
        self._counts = np.bitwise_count(self._places)
        self.rows = np.zeros((len(candidates), len(guesses)), np.uint8)
        one_letter = _one_letter_patterns(marking)
        for in_guesses in self._places:
            in_candidates = in_guesses[self.as_guess]
            for mask in set(in_candidates.tolist()) - {0}:
                self.rows[in_candidates == mask] += one_letter[mask].take(in_guesses)
        self._columns: dict[Word, bytes] = {}

    def column(self, guess: Word) -> bytes:
        """The pattern that each candidate gives this guess, which may be any word at all."""
        column = self._columns.get(guess)
        if column is None:
            if guess in self.index:
                column = self.rows[:, self.index[guess]].tobytes()
            else:
                column = bytes(PATTERNS[marks_for(guess, c, self.marking)] for c in self.candidates)
            self._columns[guess] = column
        return column

    def allowed(self, demands: Demands) -> Indices:
        """The guesses that meet hard mode's demands."""
        meets = np.ones(len(self.guesses), bool)
        for place, letter in demands.placed:
            meets &= self._letters[place] == ALPHABET.index(letter)
        for letter, needed in demands.counts:
            meets &= self._counts[ALPHABET.index(letter)] >= needed
        return np.flatnonzero(meets)


def distinct_per_column(rows: Bytes) -> Bytes:
    """How many different patterns each column has: into how many groups its guess splits."""
    height, width = rows.shape
    if height > _PAIRWISE_UP_TO:
        seen = np.zeros((width, len(MARKS)), np.uint8)
        cells, starts = seen.reshape(-1), np.arange(width) * len(MARKS)
        for left in range(0, width, 512):  # a strip of `seen` at a time stays in the CPU cache
            cells[rows[:, left : left + 512] + starts[left : left + 512]] = 1
        return np.asarray(seen.sum(axis=1, dtype=np.uint8))
    is_new = np.ones((height, width), bool)
    for shift in range(1, height):
        is_new[shift:] &= rows[shift:] != rows[:-shift]
    return np.asarray(is_new.view(np.uint8).sum(axis=0, dtype=np.uint8))


def splits(rows: Bytes) -> tuple[Indices, Indices]:
    """For each column and row, the size of the row's group, and one member of it as its name.

    Two columns with equal names split the rows in the same way.
    """
    height, width = rows.shape
    cells = rows.T + np.arange(width)[:, None] * len(MARKS)
    member = np.empty(width * len(MARKS), np.intp)
    member[cells] = np.arange(height)
    names = member[cells]
    flat = names + np.arange(width)[:, None] * height
    return np.bincount(flat.ravel())[flat], names
