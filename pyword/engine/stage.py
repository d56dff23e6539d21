"""Accept or refuse a guess, and pass it to the rounds that are played at once."""

from collections.abc import Callable, Sequence

from pyword.engine.hard import ForbiddenGuess, breach_of
from pyword.engine.letters import Word, one_form
from pyword.engine.marks import Clue
from pyword.engine.messages import Letters, Message
from pyword.engine.round import Outcome, Round
from pyword.engine.rules import GIVE_UP, Rules


def checked_clues(clues: Sequence[Clue], rules: Rules) -> tuple[Clue, ...]:
    """Return the clues of a stage, or raise `ValueError` if they are too many or follow a win."""
    if len(clues) > rules.turns:
        raise ValueError(f"a round has {rules.turns} turns, and these are {len(clues)} guesses")
    if won := next((clue for clue in clues[:-1] if clue.wins), None):
        raise ValueError(Message(Letters(won.guess), " won the round, so no guess can follow it"))
    won_boards: set[int] = set()
    for guess, *marks in clues:
        for board, own in enumerate(marks, 1):
            if own and board in won_boards:
                raise ValueError(f"board {board} was won before {guess}, so its marks stay empty")
            if not own and board not in won_boards:
                raise ValueError(f"{guess} lacks its marks for board {board}, which is not won")
            if Clue(guess, own).wins:
                won_boards.add(board)
    return tuple(clues)


class Stage:
    """The rounds that get the same guesses: one, or a round for each board.

    `accepts` says of a guess in `one_form` whether it is in the dictionary.
    """

    def __init__(
        self, rounds: list[Round], accepts: Callable[[Word], bool], refuses_repeats: bool
    ) -> None:
        self.rounds = rounds
        self.clues: list[Clue] = []  # Each has the marks of every board.
        self._accepts = accepts
        self._refuses_repeats = refuses_repeats

    @property
    def rules(self) -> Rules:
        return self.rounds[0].rules

    @property
    def guesses(self) -> list[Word]:
        return [clue.guess for clue in self.clues]

    @property
    def is_given_up(self) -> bool:
        return any(played.gave_up for played in self.rounds)

    @property
    def moves(self) -> list[str]:
        """Return the guesses, and then `GIVE_UP` if the player gave up."""
        return [*self.guesses, GIVE_UP] if self.is_given_up else self.guesses

    @property
    def open_rounds(self) -> list[Round]:
        return [played for played in self.rounds if not played.over]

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

    def is_word(self, word: Word) -> bool:
        """Whether a guess counts as a word, as any secret does."""
        form = one_form(word)
        is_secret = any(one_form(played.secret) == form for played in self.rounds)
        return is_secret or self._accepts(form)

    def guess(self, text: str) -> Clue:
        """Play a guess. `MalformedGuess` and `ForbiddenGuess` cost no turn."""
        word = self.rules.word(text)
        if self._refuses_repeats and one_form(word) in map(one_form, self.guesses):
            raise ForbiddenGuess(Message("You have already played ", Letters(word), "."))
        secrets = {one_form(played.secret): played.secret for played in self.rounds}
        word = secrets.get(one_form(word), word)
        if not self.is_word(word):
            raise ForbiddenGuess(Message(Letters(word), " is not in the dictionary."))
        if breach := breach_of(word, self.rounds[0].clues, self.rules):
            mode = "Ultra-hard" if self.rules.ultra_hard else "Hard"
            raise ForbiddenGuess(Message(f"{mode} mode: ", breach, "."))
        return self.replay(word)

    def replay(self, word: Word) -> Clue:
        """Play a guess that was already accepted, as when a kept game is resumed."""
        if self.over:
            raise ForbiddenGuess("The round is over.")
        marks = ["" if played.over else played.play(word).marks for played in self.rounds]
        self.clues.append(Clue(word, *marks))
        return self.clues[-1]

    def give_up(self) -> None:
        """End every open round as lost."""
        for played in self.open_rounds:
            played.gave_up = True
