"""Build hints that give away only as much as is asked for."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from pyword.engine import ABSENT, Marking, Word, fitting, marked_alphabet, one_form
from pyword.solver import adviser
from pyword.solver.diagnosis import Diagnosis, diagnose
from pyword.solver.effort import Effort
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position


class Reveal(StrEnum):
    """How much a hint gives away. Each step includes the steps before it."""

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
    words: list[Word]  # They are the candidates or, if the list has none, dictionary words.
    letter: str | None = None
    advice: Advice | None = None
    diagnosis: Diagnosis | None = None
    knows_secret: bool = False  # The letter is then certainly in the word.

    @property
    def others(self) -> list[Word]:
        """Return the dictionary words that fit but that the hint did not count."""
        return sorted(set(self.position.fitting(self.position.lists.dictionary)) - set(self.words))

    @property
    def unnamed(self) -> list[Word]:
        """Return the withheld words that fit."""
        withheld = self.position.fitting(self.position.lists.withheld)
        return [word for word in withheld if word not in self.words]

    def win_rate(self, plan: Plan) -> float:
        """Return a plan's chance of a win. Under `web`, a withheld word counts as lost."""
        if not self.position.web:
            return plan.win_rate
        withheld = sum(map(self.position.objective.weight, self.unnamed))
        return sum(plan.wins) / (plan.weight + withheld)

    @property
    def missed_by_list(self) -> int:
        """Return how many more dictionary words fit, if the marks may be the web game's."""
        position = self.position
        if position.web or position.rules.marking is not Marking.WORDLE or position.won:
            return 0
        return len(set(self.others) - position.lists.withheld)

    @property
    def remaining_under_wordle(self) -> int | None:
        """Return how many words fit under `wordle`, if no marking was named and they differ."""
        position = self.position
        if not position.is_marking_assumed or self.diagnosis or position.won:
            return None
        words = fitting(position.lists.answers, position.clues, Marking.WORDLE)
        return len(words) if words and set(words) != set(self.words) else None

    @property
    def chances(self) -> list[float]:
        weights = list(map(self.position.objective.weight, self.words))
        total = sum(weights)
        return [weight / total for weight in weights]

    @property
    def can_be_reviewed(self) -> bool:
        return self.status is not Status.CONFLICT

    @property
    def spoilers(self) -> list[Word]:
        """Return the words that a review must hide, because this hint does not reveal them."""
        return [] if self.status is Status.WON or self.reveal.covers(Reveal.WORDS) else self.words


def telling_letter(position: Position, words: list[Word], secret: Word | None) -> str | None:
    """Return the unfound letter that most of the words have. A known secret must have it too."""
    found = {letter for letter, mark in marked_alphabet(position.clues).items() if mark != ABSENT}
    counts = Counter(letter for word in words for letter in set(one_form(word)) - found)
    letters = sorted(letter for letter in counts if secret is None or letter in one_form(secret))
    return max(letters, key=counts.__getitem__, default=None)


def solvable(position: Position) -> Position:
    """Return the position or, if no word of the list fits, one on the dictionary words that do."""
    if position.candidates:
        return position
    return position.among(position.nameable())


def hint(
    position: Position,
    effort: Effort,
    reveal: Reveal = Reveal.GUESS,
    count: int = 1,
    secret: Word | None = None,
) -> Hint:
    """Return the hint for a position. Nothing is searched unless a guess is asked for."""
    if position.won and (words := position.fitting([position.clues[-1].guess])):
        return Hint(position, reveal, Status.WON, words)
    solved = solvable(position)
    diagnosis = None
    words = solved.candidates
    status = Status.LOST if position.over else Status.PLAYING
    if not position.candidates:
        is_in_dictionary = bool(position.fitting(position.lists.dictionary))
        if not (position.web and is_in_dictionary):
            diagnosis = diagnose(position)
            status = Status.NOT_IN_LIST if is_in_dictionary else Status.CONFLICT
    letter = telling_letter(position, words, secret) if reveal.covers(Reveal.LETTER) else None
    advice = None
    if reveal is Reveal.GUESS and words and not position.over:
        advice = adviser.advice(solved, count, effort)
        if diagnosis:  # Only these words were tried as guesses, so nothing is proven.
            advice = advice._replace(proof=Proof.NONE)
    return Hint(position, reveal, status, words, letter, advice, diagnosis, secret is not None)
