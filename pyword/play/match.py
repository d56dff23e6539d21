"""One game of one player. It is recorded by its last guess, before anything is drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from pyword.engine import Clue, Game, Round, Rules, Word
from pyword.engine.fame import Entry
from pyword.errors import Level, Notice
from pyword.play.challenge import Challenge
from pyword.play.deal import Deal
from pyword.play.keeper import Keeper, Overtaken
from pyword.records.dailies import Progress
from pyword.records.hall import Table
from pyword.records.history import History, record_of
from pyword.records.unrecorded import Unrecorded
from pyword.solver.position import Position

if TYPE_CHECKING:
    from pyword.play.session import Session


class Match:
    def __init__(self, session: "Session", name: str, deal: Deal) -> None:
        settings = self.settings = session.settings
        self.session, self.name, self.deal = session, name, deal
        day = self.day = deal.day
        self.practice = deal.is_practice
        self.alphabet = deal.alphabet or session.alphabet
        self.rank: int | None = None
        self.table: Table = []
        self._daily = None
        self._replay(settings.rules, [])
        if day and settings.places.folder:
            self._daily = Keeper(settings, settings.places.folder, name, day, session.tell)
            if kept := self._daily.resume():
                self._replay(kept.rules if kept.guesses else settings.rules, kept.guesses)
                self.practice = kept.practice or (self.practice and not self.game.over)

    def _replay(self, rules: Rules, guesses: list[Word]) -> None:
        dictionary = self.session.real_words if self.settings.real_words else None
        self.game = Game(self.deal.secrets, rules, dictionary)
        for guess in guesses:
            if not self.game.over:
                self.game.current.replay(guess)
        self.already_played = self.game.over

    @property
    def challenge(self) -> Challenge:
        """The game for a friend, who has the bundled dictionary but perhaps no other."""
        real_words = self.settings.real_words and self.settings.dictionary is None
        return Challenge(self.game.secrets, self.game.rules, real_words, self.alphabet)

    @property
    def competes(self) -> bool:
        """Whether the finished game may enter the Hall of Fame."""
        return not self.settings.single and (
            self.settings.places.hall_takes_practice or not self.practice
        )

    @property
    def rules_are_open(self) -> bool:
        return not (self.game.guesses or self.deal.has_fixed_rules)

    def set_hard(self, hard: bool) -> None:
        """For this game and those after it, while the rules are open."""
        rules = replace(self.game.rules, hard=hard)
        self.session.settings = replace(self.session.settings, rules=rules)
        self._replay(rules, [])

    @property
    def _progress(self) -> Progress:
        return Progress(self.game.rules, self.practice, self.game.over, self.game.guesses)

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """A move in a daily goes on from the kept game, and is kept before another can be made."""
        if not self._daily:
            yield
            return
        with self._daily.held(self._progress) as kept:
            self.practice = kept.practice
            if kept.guesses != self.game.guesses:
                self._replay(kept.rules, kept.guesses)
                done = "was finished" if self.game.over else "has gone on"
                text = f"This daily {done} in another terminal; here is where it stands."
                self.session.tell(Notice(Level.INFO, text))
                raise Overtaken
            yield
            if not self.game.over:
                self._daily.keep(self._progress)

    def guess(self, text: str) -> Clue:
        """Play a guess in the current round. Raises what `Round.guess` raises, or `Overtaken`."""
        with self._moving():
            clue = self.game.current.guess(text)
            if finished := self._unrecorded():
                self.session.recorder.accept(finished)
        if finished:
            self.rank, self.table = self.session.recorder.record(finished)
        return clue

    def take_hint(self) -> None:
        """Make the game practice. Raises `Overtaken`."""
        with self._moving():
            self.practice = True

    def _unrecorded(self) -> Unrecorded | None:
        """The game, once it is over, if any record is to have it."""
        if not self.game.over:
            return None
        folder, hall = (
            self.settings.places.folder,
            self.settings.places.hall if self.competes else None,
        )
        game = Unrecorded(folder, Entry(self.game.score, self.name), hall)
        if folder and not self.practice:
            game.history = record_of(self.name, self.game, self.day)
            game.history_size = History(folder).size()
        if self._daily:
            game.name, game.daily = (
                self._daily.kept.name,
                self._daily.kept.record_of(self._progress),
            )
        return game if game.hall or game.history or game.daily else None

    def position(self, played: Round) -> Position:
        """The round as the solver sees it.

        A secret from outside the list joins it for hints, which must lead to it. A review takes
        it for a dictionary word, since the player could know no more.
        """
        lists = self.session.lists.with_words([played.secret], as_answers=not played.over)
        return Position(lists, played.rules, clues=tuple(played.clues))
