"""Accept or refuse a guess, and pass it to the rounds that are played at once."""

from collections.abc import Container, Sequence

from pyword.engine.hard import Demands, ForbiddenGuess
from pyword.engine.letters import Word, one_form
from pyword.engine.marks import Clue
from pyword.engine.round import Outcome, Round
from pyword.engine.rules import Rules


def checked_clues(clues: Sequence[Clue], rules: Rules) -> tuple[Clue, ...]:
    """Return the clues of a stage, or raise `ValueError` if they are too many or follow a win."""
    if len(clues) > rules.turns:
        raise ValueError(f"a round has {rules.turns} turns, and these are {len(clues)} guesses")
    if won := next((clue for clue in clues[:-1] if clue.wins), None):
        raise ValueError(f"{won.guess} won the round, so no guess can follow it")
    return tuple(clues)


class Stage:
    """The rounds that get the same guesses. With a dictionary, a guess must be in it.

    The dictionary has its words in `one_form`.
    """

    def __init__(self, rounds: list[Round], dictionary: Container[Word] | None = None) -> None:
        self.rounds = rounds
        self.clues: list[Clue] = []
        self._dictionary = dictionary

    @property
    def rules(self) -> Rules:
        return self.rounds[0].rules

    @property
    def guesses(self) -> list[Word]:
        return [clue.guess for clue in self.clues]

    @property
    def turn(self) -> int:
        """Return the turn of the next guess, counted from 1."""
        return len(self.clues) + 1

    @property
    def over(self) -> bool:
        return all(played.over for played in self.rounds)

    @property
    def outcomes(self) -> list[Outcome]:
        """Return how each finished round ended."""
        return [played.outcome for played in self.rounds if played.outcome]

    @property
    def won(self) -> bool:
        return all(played.won for played in self.rounds)

    @property
    def points(self) -> int:
        return sum(played.points for played in self.rounds)

    def guess(self, text: str) -> Clue:
        """Play a guess. `MalformedGuess` and `ForbiddenGuess` cost no turn."""
        word = self.rules.word(text)
        secrets = {one_form(played.secret): played.secret for played in self.rounds}
        if one_form(word) in secrets:
            word = secrets[one_form(word)]
        elif self._dictionary is not None and one_form(word) not in self._dictionary:
            raise ForbiddenGuess(f"'{word}' is not in the dictionary.")
        if breach := Demands.of(self.clues, self.rules).breach(word):
            raise ForbiddenGuess(f"Hard mode: {breach}.")
        return self.replay(word)

    def replay(self, word: Word) -> Clue:
        """Play a guess that was already accepted, as when a kept game is resumed."""
        if self.over:
            raise ForbiddenGuess("The round is over.")
        [played] = self.rounds
        self.clues.append(played.play(word))
        return self.clues[-1]
