"""Hints that give away only as much as is asked for."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from pyword.engine import ABSENT, Word, marked_alphabet
from pyword.solver.adviser import DEFAULT_SECONDS, Adviser
from pyword.solver.diagnosis import Diagnosis, among, diagnose
from pyword.solver.position import Advice, OnProgress, Position


class Reveal(StrEnum):
    """Each step gives what the steps before it give."""

    COUNT = "count"
    LETTER = "letter"
    WORDS = "words"
    GUESS = "guess"

    def covers(self, step: "Reveal") -> bool:
        return list(Reveal).index(self) >= list(Reveal).index(step)


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    NOT_IN_LIST = "not_in_list"
    CONFLICT = "conflict"


class Hint(NamedTuple):
    position: Position
    reveal: Reveal
    status: Status
    words: list[Word]  # the candidates or, where the secret is not in the list, dictionary words
    letter: str | None = None
    advice: Advice | None = None
    diagnosis: Diagnosis | None = None
    knows_secret: bool = False  # so the letter is certain

    @property
    def spoilers(self) -> list[Word]:
        """The words that nothing beside this hint may name."""
        return [] if self.status is Status.WON or self.reveal.covers(Reveal.WORDS) else self.words


def telling_letter(position: Position, words: list[Word], secret: Word | None) -> str | None:
    """The letter not yet found that most of the words have; one of the secret's, if known."""
    found = {letter for letter, mark in marked_alphabet(position.clues).items() if mark != ABSENT}
    counts = Counter(letter for word in words for letter in set(word) - found)
    letters = sorted(letter for letter in counts if secret is None or letter in secret)
    return max(letters, key=counts.__getitem__, default=None)


def hint(
    position: Position,
    reveal: Reveal = Reveal.GUESS,
    count: int = 1,
    seconds: float = DEFAULT_SECONDS,
    secret: Word | None = None,
    on_progress: OnProgress | None = None,
) -> Hint:
    """What can be said of a position. Nothing is searched unless a guess is asked for."""
    words, solved, diagnosis = position.candidates, position, None
    status = Status.LOST if position.over else Status.PLAYING
    if position.won:
        words = among(position, [position.clues[-1].guess]).candidates
        if words:
            return Hint(position, reveal, Status.WON, words)
    if not words:
        diagnosis = diagnose(position)
        words, solved = diagnosis.dictionary_words, among(position, diagnosis.dictionary_words)
        status = Status.NOT_IN_LIST if words else Status.CONFLICT
    letter = telling_letter(position, words, secret) if reveal.covers(Reveal.LETTER) else None
    advice = None
    if reveal is Reveal.GUESS and words and not position.over:
        advice = Adviser(solved).advice(count, seconds, on_progress)
        if diagnosis:  # the best of these words, which is no proof about the whole dictionary
            advice = advice._replace(proven=False)
    return Hint(position, reveal, status, words, letter, advice, diagnosis, secret is not None)
