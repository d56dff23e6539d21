"""A game record holds one game, finished or in play, with its secrets and moves but no marks."""

import os
from datetime import date, datetime
from enum import StrEnum
from itertools import chain
from typing import Any, NamedTuple

from pyword.engine import GIVE_UP, Game, Outcome, Rules, Word
from pyword.engine.round import outcome_of


class Practice(StrEnum):
    """The reasons for which a game stays out of the statistics and the Hall of Fame."""

    SEED = "seed"
    SECRET = "chosen secret"
    CHALLENGE = "challenge"
    EARLIER_DAY = "earlier day"
    HINTS = "hints"


class RoundRecord(NamedTuple):
    secret: Word
    guesses: list[Word]
    gave_up: bool = False


class WebResult(NamedTuple):
    """What only a round of the web game has."""

    past_file: str | None  # Empty if only saved answers were past, and None if none were.
    review: Any = None  # The review's figures as plain data, once it is done.
    saved: datetime | None = None  # When the round was saved, which may be a later day.


class GameRecord(NamedTuple):
    id: str | None  # Release 1.0 gave games no id.
    finished: datetime  # With its UTC offset. For a game in play, the time of its last move.
    player: str
    rules: Rules
    rounds: list[RoundRecord]
    day: date | None = None  # Only a daily has one.
    practice: Practice | None = None
    label: str = ""  # Tells another player how to get the same words, such as `seed 7`.
    real_words: bool = False
    alphabet: str = ""  # Empty for a to z.
    words_file: str | None = None  # Empty for the bundled answers, and None if unknown.
    dictionary_file: str = ""
    hints: int = 0  # The steps of hints that were taken.
    web: WebResult | None = None  # Set for a round of the web game.
    pool: int = 0  # The fingerprint of the list of an evasive game, or of a daily's own list.
    seconds: float | None = None  # How long it was open on the board.
    words_left: tuple[Word, ...] = ()  # What an evasive secret that is in play may still become.
    skill: int | None = None  # Both scores are those of its review, once that is done.
    luck: int | None = None

    @property
    def outcomes(self) -> list[Outcome]:
        """Return how each finished round ended."""
        outcomes = (outcome_of(self.rules, *played) for played in self.rounds)
        return [outcome for outcome in outcomes if outcome]

    @property
    def rules_of_mode(self) -> Rules:
        """Return the rules that make its mode. A daily's own list stays one in any language."""
        rules = self.rules.of_mode
        if self.day and self.words_file and "language" in rules.unusual:
            return Rules.from_data({**rules.unusual, "language": None})
        return rules

    @property
    def is_over(self) -> bool:
        return len(self.outcomes) == len(self.rounds)

    @property
    def is_won(self) -> bool:
        return self.is_over and all(outcome.won for outcome in self.outcomes)

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.hints)

    @property
    def is_untimed(self) -> bool:
        """Whether a move was made line by line, after which a game has no time."""
        return self.seconds is None and bool(self.moves)

    @property
    def score(self) -> int:
        return sum(outcome.points for outcome in self.outcomes)

    @property
    def unreviewed(self) -> "GameRecord":
        """Return the record without what its review has added."""
        web = self.web and self.web._replace(review=None)
        return self._replace(skill=None, luck=None, web=web)

    def replayed(self) -> Game:
        """Return the game with its marks, as the engine plays it."""
        game = Game(self.secrets, self.rules)
        game.replay(self.moves)
        return game

    @property
    def secrets(self) -> tuple[Word, ...]:
        return tuple(played.secret for played in self.rounds)

    @property
    def is_single(self) -> bool:
        """Whether the game has one stage, and not three rounds."""
        return len(self.rounds) == self.rules.boards

    @property
    def moves(self) -> list[str]:
        """Return every guess in order, with `GIVE_UP` wherever the player gave up."""
        each = [[*r.guesses, GIVE_UP] if r.gave_up else r.guesses for r in self.rounds]
        return max(each, key=len) if self.is_single else list(chain(*each))

    @property
    def guesses(self) -> list[Word]:
        return [move for move in self.moves if move != GIVE_UP]

    @property
    def shown_label(self) -> str:
        """Return the label that is shown beside the game: a daily's date, or such as `seed 7`."""
        return self.day.isoformat() if self.day else self.label


def new_id(now: datetime) -> str:
    """Return a random id for a game. Ids sort by the time at which they were made."""
    return f"{int(now.timestamp() * 1e6):014x}{os.urandom(4).hex()}"


def rounds_of(game: Game) -> list[RoundRecord]:
    return [RoundRecord(played.secret, played.guesses, played.gave_up) for played in game.rounds]
