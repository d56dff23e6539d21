"""Play one game of one player. Each move is saved or reported before anything is drawn."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime

from pyword.engine import A_TO_Z, Clue, Game, Word, fitting, one_form
from pyword.engine.fame import Placing
from pyword.engine.lists import fingerprint
from pyword.files.paths import recorded
from pyword.play.deal import Deal
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord, Practice, new_id, rounds_of
from pyword.records.storage.store import GameStore


class Overtaken(Exception):
    """Another terminal has played on. The move was not made, and the match is now up to date."""


def fresh_game(setup: Setup, deal: Deal, player: str) -> GameRecord:
    """Return the record of a game that has been dealt, and has no move yet."""
    now = datetime.now().astimezone()
    alphabet = "".join(sorted(set(one_form(deal.alphabet or setup.alphabet))))
    is_evasive = setup.rules.evasive
    needs_its_list = is_evasive or (deal.day and setup.words_file)
    return GameRecord(
        id=new_id(now),
        finished=now,
        player=player,
        rules=setup.rules,
        rounds=rounds_of(Game(deal.secrets, setup.rules)),
        day=deal.day,
        practice=deal.practice,
        label=deal.label,
        real_words=setup.real_words,
        alphabet="" if alphabet == A_TO_Z else alphabet,
        words_file=recorded(setup.words_file),
        dictionary_file=recorded(setup.dictionary_file),
        pool=fingerprint(setup.words) if needs_its_list else 0,
        words_left=deal.secrets if is_evasive else (),
    )


class Match:
    """A game in play, which the store records at its end.

    One that `is_saved` is also stored after each move, and is one game in every terminal. One
    whose list is gone has no setup: it takes any letters as a guess, and nothing can deal from it.
    """

    def __init__(
        self, setup: Setup | None, record: GameRecord, store: GameStore, *, is_saved: bool
    ) -> None:
        self.setup = setup
        self.placing = Placing(None, [])
        self._store = store
        self._is_saved = is_saved
        self._clock: Callable[[], float] | None = None  # None unless the game is on the screen.
        self._counted_until = 0.0
        self._is_on_a_board = False
        self._take_up(record)

    def _take_up(self, record: GameRecord) -> None:
        self.record = record
        secrets = record.words_left or record.secrets
        if self.setup:
            self.game = self.setup.game(secrets, record.rules)
        else:
            self.game = Game(secrets, record.rules, refuses_repeats=True)
        self.game.replay(record.moves)
        self.already_played = self.game.over
        self.hint_steps = 0  # Taken on this turn, in this run.

    @property
    def competes(self) -> bool:
        """Whether the game may enter the Hall of Fame."""
        record = self.record
        return self._store.competes(
            record.rules, is_single=record.is_single, is_practice=self.is_practice
        )

    @property
    def player(self) -> str:
        return self.record.player

    @property
    def alphabet(self) -> str:
        return self.record.alphabet or A_TO_Z

    @property
    def is_practice(self) -> bool:
        return self.record.practice is not None

    @property
    def is_todays_daily(self) -> bool:
        return self.record.day is not None and self.record.practice is not Practice.EARLIER_DAY

    def start_clock(self, clock: Callable[[], float]) -> None:
        """Count the time from now on, while the game is on the screen."""
        self._is_on_a_board = True
        if not self._clock:
            self._clock = clock
            self._counted_until = clock()

    def stop_clock(self) -> None:
        """Stop counting the time, and save it."""
        if self._clock and not self.game.over:
            with suppress(Overtaken), self._moving():
                pass
        self._clock = None

    @property
    def seconds(self) -> float | None:
        """Return how long the game has been on the board, or None if a move was made elsewhere."""
        record = self.record
        if not self._is_on_a_board or record.is_over or record.is_untimed:
            return record.seconds
        running = self._clock() - self._counted_until if self._clock else 0
        return (record.seconds or 0) + running

    def _words_left(self) -> tuple[Word, ...]:
        if self.game.over or not self.record.words_left:
            return ()
        clues = self.game.current.clues
        return tuple(fitting(self.record.words_left, clues, self.game.rules.marking))

    @contextmanager
    def _caught_up(self) -> Iterator[None]:
        """Lock the game, and take what other terminals did. Raises `Overtaken` if they moved."""
        if not self._is_saved:
            yield
            return
        with self._store.held(self.record) as latest:
            if latest.rounds != self.record.rounds:
                self._take_up(latest)
                raise Overtaken
            self.record = latest
            self.game.set_rules(latest.rules)
            yield

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """Let the game make one move, and then save it or report its end. Raises `Overtaken`."""
        with self._caught_up():
            yield
            seconds = self.seconds
            if not self._is_on_a_board and self.game.moves != self.record.moves:
                seconds = None
            self._counted_until = self._clock() if self._clock else 0
            self.record = self.record._replace(
                seconds=seconds and round(seconds, 1),
                finished=datetime.now().astimezone(),
                rules=self.game.rules,
                rounds=rounds_of(self.game),
                words_left=self._words_left(),
            )
            if self.game.over:
                self.placing = self._store.finish(self.record, is_in_play=self._is_saved)
            elif self._is_saved and self.record.is_begun:
                self._store.save(self.record)

    def guess(self, text: str) -> Clue:
        """Play a guess in the current stage. Raises what `Stage.guess` raises, or `Overtaken`."""
        with self._moving():
            clue = self.game.current.guess(text)
        self.hint_steps = 0
        return clue

    def give_up(self) -> None:
        """End the current stage as lost. Raises `Overtaken`."""
        with self._moving():
            self.game.current.give_up()
        self.hint_steps = 0

    def take_hint(self) -> None:
        """Count a step of a hint, which makes the game practice. Raises `Overtaken`."""
        with self._moving():
            practice = self.record.practice or Practice.HINTS
            self.record = self.record._replace(practice=practice, hints=self.record.hints + 1)
        self.hint_steps += 1

    def may_set_hard(self, hard: bool) -> bool:
        return self.game.may_set_hard(hard) and self.record.practice is not Practice.CHALLENGE

    def set_hard(self, hard: bool, *, ultra_hard: bool = False) -> None:
        """Switch hard mode. Check `may_set_hard` first. Raises `Overtaken`."""
        with self._moving():
            self.game.set_rules(replace(self.game.rules, hard=hard, ultra_hard=ultra_hard))
