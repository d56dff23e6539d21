"""Taking finished games into the records: at once, again at the end, or in a later run."""

import shlex
from functools import cache
from pathlib import Path

from pyword.engine.fame import Entry, rank_for, ranked
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.records.hall import Hall, Table
from pyword.records.unrecorded import Unrecorded, waiting

WAIT_SECONDS = 5.0  # for a lock; the game is safe meanwhile, so the player need not wait long
GLANCE_SECONDS = 0.5  # where a command only looks at the records


class Recorder:
    def __init__(self, folder: Path | None, notify: Notify, wait: float = WAIT_SECONDS) -> None:
        self._folder, self._notify, self._wait = folder, notify, wait
        self._notify_once = cache(notify)
        self._hall = cache(lambda path: Hall(path, notify, wait))
        self._own: list[Unrecorded] = []
        self._tables: dict[Path, Table] = {}  # as last read
        self._refusals: dict[Path, PywordError] = {}  # of the latest try

    def _record(self, game: Unrecorded) -> int | None:
        """Take every step that can be taken, and return the score's rank."""
        rank, path, is_in_history = None, game.hall, True
        try:
            game.add_to_history(self._wait)
        except PywordError as error:
            self._notify_once(error.warning("The game is not in the statistics yet."))
            is_in_history = False
        if path and path not in self._refusals:  # which keeps scores in the order achieved
            try:
                rank, self._tables[path] = self._hall(path).add(game.entry, game.is_due)
                game.hall = None
            except PywordError as error:
                self._refusals[path] = error
        try:
            if is_in_history and not game.hall:
                game.finish(self._wait)
                self._own = [other for other in self._own if other is not game]
                return rank
        except PywordError as error:
            self._notify_once(error.warning("The daily cannot be marked as finished."))
        if path != game.hall:
            game.store()
        return rank

    def catch_up(self) -> list[tuple[Path, Entry]]:
        """Record what other runs left unrecorded, and return the scores that were waiting."""
        self._refusals, own, scores = {}, {game.name for game in self._own}, []
        for game in waiting(self._folder) if self._folder else ():
            if game.name not in own:
                path, (score, name) = game.hall, game.entry
                self._record(game)
                if path:
                    scores.append((path, game.entry))
                    what, refusal = f"{name}'s earlier score of {score}", self._refusals.get(path)
                    if refusal:
                        self._notify_once(refusal.warning(f"{what} waits in {game.path}."))
                    else:
                        self._notify(Notice(Level.NOTE, f"{what} is now recorded."))
        return scores

    def accept(self, game: Unrecorded) -> None:
        """From here on the game counts, whatever stops this run."""
        self._own.append(game)
        game.store()

    def _unsaved(self, path: Path) -> Table:
        return [game.entry for game in self._own if game.hall == path]

    def read(self, path: Path) -> None:
        self._tables[path] = self._hall(path).table()

    def table(self, path: Path) -> Table:
        """A Hall of Fame as it is now, with this run's scores that await saving."""
        try:
            self.read(path)
        except PywordError as error:
            self._notify(error.warning("The table is shown as it was last read."))
        return ranked(self._tables.get(path, []) + self._unsaved(path))

    def record(self, game: Unrecorded) -> tuple[int | None, Table]:
        """An accepted game's rank and table, even if the file cannot be written yet."""
        path = game.hall
        self.catch_up()
        ranks = [self._record(own) for own in self._own.copy()]
        if path is None:
            return None, []
        if not game.hall:
            return ranks[-1], self._tables[path]
        self._notify(
            self._refusals[path].warning("The score is not saved yet; Quit will try again.")
        )
        table, earlier = self.table(path), self._unsaved(path)[:-1]
        return rank_for(game.entry.score, ranked(self._tables.get(path, []) + earlier)), table

    def close(self) -> None:
        """Try once more. If a score is still unsaved, the error tells how to enter it."""
        self._refusals, paths = {}, {game.hall for game in self._own if game.hall}
        for game in self._own.copy():
            self._record(game)
        for path, error in self._refusals.items():
            add = ["pyword", "hof", "add", "--hof", str(path), "--"]
            later = "; ".join(shlex.join([*add, str(s), name]) for s, name in self._unsaved(path))
            is_kept = all(game.is_stored for game in self._own)
            start = "Not saved yet. The next game tries again, or" if is_kept else "Not saved. To"
            raise PywordError(error.problem, f"{start} enter it later: {later}") from error
        for path in paths:
            self._notify(Notice(Level.INFO, f"The score is now saved in {path}."))
