"""`GameStore` knows where each game is, and which of its copies stands."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from pyword.engine import Rules, Word
from pyword.engine.fame import Placing
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.records.fame.hall import Table
from pyword.records.game_record import GameRecord, Practice
from pyword.records.history import History
from pyword.records.history_merge import Merge, renamed
from pyword.records.identity import is_play_of
from pyword.records.limits import player_key
from pyword.records.storage import old_files, open_rounds
from pyword.records.storage.old_files import WordList
from pyword.records.storage.open_rounds import OpenRound
from pyword.records.storage.places import Places, users_places
from pyword.records.storage.recorder import Recorder
from pyword.records.storage.scores import Scores
from pyword.records.storage.slots import Damaged, Slots
from pyword.records.storage.waiting import Waiting

WAIT_SECONDS = 5.0  # A game's wait for a lock. The game is safe meanwhile, so it can be short.
_GLANCE_SECONDS = 0.5  # The wait of a command that only looks at the records.


def _joined(ours: GameRecord, kept: GameRecord) -> GameRecord:
    """Return our game with what another terminal has done to it, apart from moves."""
    has_left_hard_mode = bool(kept.moves) and not kept.rules.hard
    is_late = ours.practice is Practice.EARLIER_DAY
    seconds = [each for each in (kept.seconds, ours.seconds) if each is not None]
    return ours._replace(
        id=kept.id,
        player=kept.player,
        rules=ours.rules.with_hard(False) if has_left_hard_mode else ours.rules,
        practice=ours.practice if is_late else kept.practice or ours.practice,
        hints=max(kept.hints, ours.hints),
        seconds=None if kept.is_untimed else max(seconds, default=None),
    )


def _played_by(player: str, games: list[GameRecord]) -> list[GameRecord]:
    key = player_key(player)
    return [game for game in games if player_key(game.player) == key]


class GameStore:
    """Loads and saves games in play, and records finished ones.

    A finished record overrules a game's own file, wherever that record has got to. Trouble with a
    file gives a warning, and never stops a game.
    """

    def __init__(self, places: Places, notify: Notify, wait: float = WAIT_SECONDS) -> None:
        self.places = places
        self.history = places.checked_history()
        self._notify = notify
        self._notify_once = cache(notify)
        self._wait = wait
        self._recorder = Recorder(places.folder, notify, wait)
        self._scores = Scores(places.hall, self._recorder, notify) if places.hall else None
        self._slots = Slots(places.folder, places.history) if places.folder else None
        self._has_failed = False

    # Finding games

    def _finished_play_of(self, game: GameRecord) -> GameRecord | None:
        """Return the finished record of a game, if any file has it."""
        if waiting := self._recorder.waiting_play_of(game):
            return waiting
        histories = [self.history]
        if game.day and self._slots:
            histories.append(History(self._slots.folder / old_files.REMOVED_DAILIES))
        for history in filter(None, histories):
            with suppress(PywordError):  # Recording the game will report it.
                if recorded := history.play_of(game):
                    return recorded
        dailies = self._slots.finished_dailies(game.day) if game.day and self._slots else []
        return next((daily for daily in dailies if is_play_of(daily, game)), None)

    def latest(self, fresh: GameRecord, word_list: WordList) -> GameRecord | None:
        """Return the game to take up in place of a fresh one: one in play, or a finished daily."""
        if not self._slots:
            return None
        kept = None
        try:
            kept = self._slots.load(fresh)
        except PywordError as error:
            self._notify_once(error.warning("The game starts from the beginning."))
        if (kept or fresh.day) and (finished := self._finished_play_of(kept or fresh)):
            self._slots.discard(kept or fresh)
            kept = finished if fresh.day else None
        try:
            return kept or old_files.daily(self._slots.folder, fresh, word_list)
        except PywordError as error:
            self._notify_once(error.warning("The daily starts from the beginning."))
            return None

    def in_play(self, player: str | None = None) -> list[GameRecord]:
        """Return a player's games in play, or everybody's, the latest first."""
        if not self._slots:
            return []
        games = self._slots.in_play(self._notify_once)
        if player is not None:
            games = _played_by(player, games)
        return [game for game in games if not self._finished_play_of(game)]

    def finished(self, player: str) -> list[GameRecord]:
        """Return a player's finished games, oldest first, or none if the history is unreadable."""
        try:
            games = self.history.games(self._notify_once) if self.history else []
        except PywordError as error:
            self._notify_once(error.warning("The statistics are empty."))
            return []
        return _played_by(player, games)

    def players(self) -> list[str]:
        """Return the names that the history knows, the latest last."""
        with suppress(PywordError):  # Recording a game will report it.
            return self.history.players() if self.history else []
        return []

    # Games in play

    @contextmanager
    def _tolerated(self) -> Iterator[None]:
        try:
            yield
        except PywordError as error:
            if not self._has_failed:
                self._notify(error.warning("This game cannot be continued later."))
            self._has_failed = True

    def _stored_state(self, slots: Slots, ours: GameRecord) -> GameRecord:
        """Return the stored state of our game, or ours if none can be read."""
        stored = None
        with self._tolerated():
            try:
                stored = slots.load(ours)
            except Damaged:
                slots.save(ours, backup=True)
        return self._finished_play_of(ours) or stored or ours

    @contextmanager
    def held(self, ours: GameRecord) -> Iterator[GameRecord]:
        """Lock the games in play, and yield the latest state of this one."""
        if not self._slots:
            yield ours
            return
        with ExitStack() as stack:
            with self._tolerated():
                stack.enter_context(self._slots.locked(self._wait))
            kept = self._stored_state(self._slots, ours)
            is_behind = is_play_of(kept, ours) and kept.moves == ours.moves[: len(kept.moves)]
            if is_behind and not kept.is_over:
                yield _joined(ours, kept)
                return
            done = "was finished" if kept.is_over else "has gone on"
            said = f"This game {done} in another terminal; here is where it stands."
            self._notify(Notice(Level.INFO, said))
            yield kept

    def save(self, game: GameRecord) -> None:
        """Save a game in play. Call this while it is `held`."""
        if self._slots:
            with self._tolerated():
                self._slots.save(game)

    def discard(self, game: GameRecord) -> None:
        """Throw a game in play away, unless it is a daily."""
        if self._slots and not game.day:
            self._slots.discard(game)

    # Rounds of a web game

    def open_rounds(self, player: str) -> list[OpenRound]:
        """Return the player's rounds that the helper has open, the latest first."""
        folder = self.places.folder
        rounds = open_rounds.load_all(folder, self._notify_once) if folder else []
        return [played for played in rounds if player_key(played.player) == player_key(player)]

    def save_round(self, played: OpenRound) -> None:
        if self.places.folder:
            with self._tolerated():
                open_rounds.store(self.places.folder, played, self.places.history)

    def discard_round(self, round_id: str) -> None:
        if self.places.folder:
            open_rounds.discard(self.places.folder, round_id)

    # Finished games

    def competes(self, rules: Rules, *, is_single: bool, is_practice: bool = False) -> bool:
        """Whether such a game may enter the Hall of Fame."""
        if is_single and not rules.has_one_stage:
            return False
        return self.places.is_hall_named or (rules.is_ordinary and not is_practice)

    def finish(self, game: GameRecord, *, is_in_play: bool = False) -> Placing:
        """Record a finished game exactly once, and return its place in the Hall of Fame."""
        is_practice = game.practice is not None
        competes = self.competes(game.rules, is_single=game.is_single, is_practice=is_practice)
        hall = self.places.hall if competes else None
        has_a_file = is_in_play and self._slots is not None
        waiting = Waiting.of(game, self.places.history, hall, is_in_play=has_a_file)
        if not waiting.is_delivered:
            self._recorder.put(waiting)
            self.deliver()
        return self._scores.placing(waiting) if self._scores and competes else Placing(None, [])

    def recorded(self, game: GameRecord) -> GameRecord | None:
        """Return the history's record of a game, if it has one."""
        with suppress(PywordError):  # Recording the game will report it.
            return self.history.play_of(game) if self.history else None
        return None

    def add_review(self, reviewed: GameRecord) -> None:
        """Add a review's findings to its game. If that fails, a later run reviews it again."""
        if self.history and self.recorded(reviewed):
            with suppress(PywordError):
                self.history.add_review(reviewed, self._wait)

    def deliver(self) -> None:
        """Record the finished games that wait, from this run or from earlier ones."""
        if self.places.folder:
            with suppress(PywordError):  # The delivery reports a file that it cannot read.
                old_files.rewrite_waiting_games(self.places.folder, self._wait)
        self._recorder.deliver()

    def remove(self, game: GameRecord) -> Path | None:
        """Take a game out of the history, and return the backup. A daily stays played."""
        if game.day and self._slots:
            self._slots.finish(game)
        return self.history.remove(game, self._notify) if self.history else None

    def rename(self, old: str, new: str, word_lists: Iterable[list[Word]]) -> Merge | None:
        """Give a player's games to another name. Return the history's part, or None if none moved.

        `word_lists` are those on which dailies of earlier releases may have been played. Raises
        `PywordError`, after which the same call completes the change.
        """
        self.deliver()
        moved = 0
        outcome = Merge()
        if self.history and os.path.exists(self.history.path):
            outcome = renamed(self.history, old, new, self._notify)
        if self._slots:
            folder = self._slots.folder
            with self._slots.locked(self._wait):
                moved += self._slots.rename(old, new)
                moved += old_files.rename_dailies(folder, old, new, word_lists)
            if (folder / old_files.REMOVED_DAILIES).exists():
                renamed(History(folder / old_files.REMOVED_DAILIES), old, new, self._notify)
            for played in self.open_rounds(old):
                open_rounds.store(folder, played._replace(player=new), self.places.history)
                moved += 1
        return outcome if moved or outcome.backup else None

    def check_hall(self, rules: Rules, *, is_single: bool) -> None:
        """Raise `PywordError` if such a game's Hall of Fame is a file of another kind."""
        if self._scores and (not is_single or self.competes(rules, is_single=is_single)):
            self._scores.check_kind()

    def table(self) -> Table:
        """Return the Hall of Fame, with this run's scores that still wait."""
        return self._scores.table() if self._scores else []

    def close(self) -> None:
        """Try once more to record this run's games. Raises `PywordError` if one is not saved."""
        had_unsaved = bool(self._recorder.unsaved())
        self.deliver()
        errors = [self._recorder.loss()]
        if self._scores and had_unsaved:
            errors.append(self._scores.outcome())
        if messages := [str(error) for error in errors if error]:
            raise PywordError("\n".join(messages))


def deliver_waiting_games(folder: Path | None, notify: Notify) -> None:
    """Record the games that wait in a data folder, for a command that only looks at the records."""
    GameStore(Places(folder=folder), notify, _GLANCE_SECONDS).deliver()


def users_store(
    option: Path | None, notify: Notify, *, may_be_new: bool = False
) -> tuple[GameStore, History]:
    """Deliver any game that was left waiting, and return the user's store with its history.

    Raises `PywordError` if the option names a history that is not there, unless it `may_be_new`.
    """
    places = users_places(history=option)
    deliver_waiting_games(places.folder, notify)
    store = GameStore(places, notify)
    assert store.history, "a user always has one"
    if option and not (may_be_new or os.path.exists(option)):
        raise PywordError("no such file", about=f"cannot read {option}")
    return store, store.history
