"""Write a finished game to each of its records exactly once. Nothing else writes them.

A game is first put in a file of its own. Delivery then takes it out of play, adds it to the
history, enters its score, and removes that file. Any run may deliver any game, and no step is made
twice: the history is searched for the game's key, and the score goes in by a draft.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path

from pyword.engine.fame import Placing
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.files import safe
from pyword.records.fame.hall import Hall
from pyword.records.game_record import GameRecord
from pyword.records.history import History
from pyword.records.identity import is_play_of
from pyword.records.storage import waiting
from pyword.records.storage.slots import Slots
from pyword.records.storage.waiting import Waiting


class _NotStored(PywordError):
    """The game's own file cannot be written, which holds up no other game."""


class Recorder:
    """Holds finished games until they are delivered, in the data folder or else in memory."""

    def __init__(self, folder: Path | None, notify: Notify, wait: float) -> None:
        self._folder = folder
        self._notify = notify
        self._notify_once = cache(notify)
        self._wait = wait
        self._own: dict[str, Waiting] = {}  # This run's undelivered games, by id.
        self._unstored: set[str] = set()  # The ids of those that have no file.
        # Each record that refused the latest delivery has its error here.
        self._refusals: dict[Path, PywordError] = {}
        # The scores that this run has entered, by id.
        self.placings: dict[str, Placing] = {}
        # There is one `Hall` for each path, so that each warns only once.
        self.hall = cache(partial(Hall, notify=notify, wait=wait))

    def put(self, game: Waiting) -> None:
        """Take a finished game and store it, so that it counts whatever stops this run."""
        self._unstored.add(game.id)
        self._own[game.id] = game
        self._store_unstored()

    def _store_unstored(self) -> None:
        if not self._folder:
            return
        for game in self._own.values():
            if game.id in self._unstored:
                with suppress(PywordError):
                    waiting.store(self._folder, game)
                    self._unstored.remove(game.id)

    def file_of(self, game: Waiting) -> Path | None:
        if not self._folder or game.id in self._unstored:
            return None
        return self._folder / waiting.FOLDER / game.name

    def undelivered(self) -> list[Waiting]:
        """Return this run's games that some record still lacks, oldest first."""
        return list(self._own.values())

    def loss(self) -> PywordError | None:
        """Return the error for a game that its history lacks, if it waits only in memory."""
        for game in self.undelivered():
            if game.history and not self.file_of(game):
                fate = "The game is not saved in the history, and cannot wait for a later run."
                return PywordError(self._refusals[_key(game.history)].problem, fate)
        return None

    def unsaved(self) -> list[Waiting]:
        """Return this run's games whose scores wait, oldest first."""
        return [game for game in self._own.values() if game.hall]

    def refusal(self, game: Waiting) -> PywordError | None:
        """Return the error that kept this score out of the Hall of Fame at the latest delivery."""
        return self._refusals.get(_key(game.hall)) if game.hall else None

    def waiting_play_of(self, game: GameRecord) -> GameRecord | None:
        """Return the finished record of a game in play, if that waits to be delivered."""
        games: list[Waiting | None] = list(self._own.values())
        if folder := self._folder:
            with suppress(PywordError):  # A delivery reports it.
                for path in waiting.files_in(folder):
                    with suppress(PywordError):
                        games.append(waiting.load(folder, path.name))
        records = (each.game for each in games if each and each.game)
        return next((record for record in records if is_play_of(record, game)), None)

    def _stored(self, lock: ExitStack) -> list[Waiting]:
        """Lock and return the games that have a file. No other run can deliver them meanwhile."""
        folder = self._folder
        if not folder or not waiting.files_in(folder):
            return []
        lock.enter_context(waiting.locked_in(folder, self._wait))
        games = []
        for path in waiting.files_in(folder):
            try:
                if game := waiting.load(folder, path.name):
                    games.append(game)
            except PywordError as error:
                self._notify_once(error.warning("The file is kept, and its game is not recorded."))
        return games

    def deliver(self) -> None:
        """Take every waiting game as far as it will go, the oldest first."""
        self._refusals = {}
        self._store_unstored()
        with ExitStack() as lock:
            try:
                games = self._stored(lock)
            except PywordError as error:
                self._notify_once(error.warning("The finished games there wait for a later run."))
                games = []
            # A signal may have come just after a write.
            self._unstored -= {game.id for game in games}
            games += [game for game in self._own.values() if game.id in self._unstored]
            for game in sorted(games, key=lambda game: game.finished):
                self._deliver(game)
        for game in list(self._own.values()):
            file = self.file_of(game)
            if game.is_delivered or (file and _is_gone(file)):
                del self._own[game.id]

    def _deliver(self, game: Waiting) -> None:
        is_own = game.id in self._own
        if is_own:
            self._own[game.id] = game
        had_score = game.hall is not None
        if game.is_in_play:
            self._take_out_of_play(game)
        if game.history:
            self._in_turn(game.history, partial(self._add_to_history, game, game.history))
        if game.history and (error := self._refusals.get(_key(game.history))):
            fate = "The game is not saved. This run will try once more."
            if file := self.file_of(game):
                fate = f"The game is not in the statistics yet. It waits in {file}."
            self._notify_once(error.warning(fate))
        if game.hall:
            self._in_turn(game.hall, partial(self._enter_score, game, game.hall))
        if had_score and not is_own:
            self._tell_of_earlier_score(game)
        file = self.file_of(game)
        if file and game.is_delivered:
            safe.remove(file)
        elif file:
            with suppress(_NotStored):  # A later delivery finds out which steps were made.
                self._store(game)

    def _in_turn(self, record: Path, step: Callable[[], None]) -> None:
        """Run a step, unless its record has refused an earlier game. That keeps games in order."""
        if _key(record) in self._refusals:
            return
        try:
            step()
        except _NotStored as error:
            self._notify_once(error.warning("Its score waits until that file can be written."))
        except PywordError as error:
            self._refusals[_key(record)] = error

    def _store(self, game: Waiting) -> None:
        try:
            if self._folder and self.file_of(game):
                waiting.store(self._folder, game)
        except PywordError as error:
            raise _NotStored(error.problem) from error

    def _take_out_of_play(self, game: Waiting) -> None:
        try:
            if self._folder and game.game:
                Slots(self._folder, game.history).finish(game.game)
            game.is_in_play = False
        except PywordError as error:
            self._notify_once(error.warning("The daily cannot be marked as finished."))

    def _add_to_history(self, game: Waiting, history: Path) -> None:
        if game.game and not History(history).add(game.game, self._wait, self._notify):
            game.hall = None  # Its daily has counted already.
        game.history = None

    def _enter_score(self, game: Waiting, hall: Path) -> None:
        def note_draft(has_draft: bool) -> None:
            game.has_draft = has_draft
            self._store(game)

        draft = safe.Draft(safe.draft_path(hall, game.id), partial(note_draft, True))

        def withdraw_draft() -> None:
            if game.has_draft:
                # This comes first, as a draft that is noted and gone counts as renamed.
                note_draft(False)
            safe.remove(draft.path)

        with safe.explained(hall):
            is_entered = game.has_draft and safe.status_of(draft.path) is None
        if not is_entered:
            withdraw_draft()
            try:
                self.placings[game.id] = self.hall(hall).add(game.entry, draft)
            except PywordError:
                withdraw_draft()
                raise
        game.hall = None

    def _tell_of_earlier_score(self, game: Waiting) -> None:
        score = f"{game.entry.name}'s earlier score of {game.entry.score}"
        if not game.hall:
            self._notify(Notice(Level.NOTE, f"{score} is now recorded."))
        elif error := self.refusal(game):
            self._notify_once(error.warning(f"{score} waits in {self.file_of(game)}."))


def _is_gone(file: Path) -> bool:
    with suppress(OSError):
        return safe.status_of(file) is None
    return False


def _key(record: Path) -> Path:
    """Return one path for a record, by whichever path a game names it."""
    return safe.target_of(record)
