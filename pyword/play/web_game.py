"""Follow a round that is played on a web page: its past answers, its moves and its saving."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from enum import Enum, auto
from hashlib import sha256

from pyword.engine import Clue, Word, checked_clues
from pyword.engine.messages import Letters, Message
from pyword.errors import Notify, PywordError
from pyword.files.paths import recorded
from pyword.play.coach import Coach
from pyword.play.past_answers import PastList, saved_answers
from pyword.play.past_reviews import keep_reviews
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord, RoundRecord, WebResult, new_id
from pyword.records.limits import player_key
from pyword.records.storage.open_rounds import OpenRound
from pyword.records.storage.store import GameStore
from pyword.solver.coaching.diagnosis import Diagnosis, impossibility_of
from pyword.solver.coaching.review_data import Review
from pyword.solver.position import Position


class NoWordFits(Exception):
    """No word at all would get these marks."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis = diagnosis


class Saving(Enum):
    DONE = auto()
    DONE_BEFORE = auto()
    WAITS = auto()  # The history has refused it, and the store has said so.


def _checked(position: Position) -> Position:
    """Return the position, or raise `PywordError` or `NoWordFits` if no game can come to it."""
    try:
        checked_clues(position.clues, position.rules)
    except ValueError as error:
        raise PywordError(error.args[0]) from None
    if forbidden := position.first_breach():
        _, guess, breach = forbidden
        raise PywordError(Message("Hard mode forbids ", Letters(guess), ": ", breach))
    if diagnosis := impossibility_of(position):
        raise NoWordFits(diagnosis._replace(other_marking=None))
    return position


class WebGame:
    """One player's round of one day.

    Without a `past` list, no earlier answer is made unlikely, not even a saved one.
    """

    def __init__(
        self,
        setup: Setup,
        store: GameStore,
        player: str,
        day: date,
        past: PastList | None,
        notify: Notify,
    ) -> None:
        self.setup = setup
        self.player = player
        self.day = day
        self.pasted_marks: tuple[str, ...] = ()
        self._store = store
        self._past = past
        self._id = new_id(datetime.now())
        self.is_open = False  # The round waits in the store, to be continued.
        self._saved: GameRecord | None = None
        answers = []
        if past:
            answers = saved_answers(store.history, setup, day, notify)
            answers += past.words(setup, notify, has_others=bool(answers))
        self.past_answers = answers or None
        self.coach = Coach(setup, self.past_answers)
        self.position = self.coach.opening()

    def take_up(self, played: OpenRound) -> None:
        """Go on with a round that was left open."""
        self._id = played.id
        self.is_open = True
        self.position = self.position.under(played.rules).at(played.clues)
        self.pasted_marks = played.pasted_marks

    def _keep_open(self) -> None:
        position = self.position
        is_done = position.over and position.rules.boards > 1  # Such a round cannot be saved.
        if is_done or not (position.clues or self.pasted_marks):
            self.discard()
            return
        self.is_open = True
        self._store.save_round(
            OpenRound(
                id=self._id,
                player=self.player,
                day=self.day,
                moved=datetime.now().astimezone(),
                rules=position.rules,
                clues=position.clues,
                pasted_marks=self.pasted_marks,
                words_file=recorded(self.setup.words_file),
                dictionary_file=recorded(self.setup.dictionary_file),
            )
        )

    def play(self, clues: Sequence[Clue], pasted_marks: Sequence[str] | None = None) -> None:
        """Make these the round's clues, and store it. Raises `PywordError` or `NoWordFits`."""
        self.position = _checked(replace(self.position.at(clues), secrets=()))
        if pasted_marks is not None:
            self.pasted_marks = tuple(pasted_marks)
        self._keep_open()

    def set_hard(self, hard: bool) -> None:
        """Switch hard mode. Raises `PywordError` if that forbids a guess that was played."""
        self.position = _checked(self.position.under(self.position.rules.with_hard(hard)))
        self._keep_open()

    def discard(self) -> None:
        """Take the round out of those that can be continued."""
        self.is_open = False
        self._store.discard_round(self._id)

    def name_secret(self, word: Word) -> None:
        """Say what the word was. Raises `PywordError` if that would have got other marks."""
        if not self.position.fitting([word]):
            raise PywordError(Message(Letters(word), " would not get these marks"))
        self.position = replace(self.position, secrets=(word,))

    def _record(self) -> GameRecord:
        """Return the round as a game of the history. The same guesses on a day get the same id."""
        [secret] = self.position.known_secrets
        now = datetime.now().astimezone()
        guesses = [clue.guess for clue in self.position.clues]
        identity = json.dumps([player_key(self.player), self.day.isoformat(), secret, guesses])
        return GameRecord(
            id=sha256(identity.encode()).hexdigest()[:16],
            finished=datetime.combine(self.day, now.time()).astimezone(),
            player=self.player,
            rules=self.position.rules,
            rounds=[RoundRecord(secret, guesses)],
            words_file=recorded(self.setup.words_file),
            dictionary_file=recorded(self.setup.dictionary_file),
            web=WebResult(recorded(self._past.path) if self._past else None, saved=now),
        )

    def save(self) -> Saving:
        """Enter a finished round whose secret is known in the history, without a review."""
        game = self._saved = self._record()
        outcome = Saving.DONE_BEFORE
        if not self._store.recorded(game):
            self._store.finish(game)
            outcome = Saving.DONE if self._store.recorded(game) else Saving.WAITS
        if outcome is not Saving.WAITS:
            self.discard()
        return outcome

    def add_review(self, review: Review) -> None:
        """Add its review to the round that was saved."""
        game = self._saved and self._store.recorded(self._saved)
        if game and game.guesses == [line.clue.guess for line in review.lines]:
            keep_reviews(self._store, game, [review])
