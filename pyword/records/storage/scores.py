"""Give the Hall of Fame as a run shows it: the file, with the run's own scores that still wait."""

import os
import shlex
from pathlib import Path

from pyword.engine.fame import Placing, rank_for, ranked
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.records.fame.hall import Table
from pyword.records.storage.recorder import Recorder
from pyword.records.storage.waiting import Waiting

_NOT_KEPT = "the file that keeps the score cannot be used"


class Scores:
    def __init__(self, path: Path, recorder: Recorder, notify: Notify) -> None:
        self._path = path
        self._recorder = recorder
        self._notify = notify
        self._last_read: Table = []

    def check_kind(self) -> None:
        self._recorder.hall(self._path).table()

    def table(self) -> Table:
        try:
            self._last_read = self._recorder.hall(self._path).table()
        except PywordError as error:
            self._notify(error.warning("The table is shown as it was last read."))
        return ranked(self._last_read + [game.entry for game in self._recorder.unsaved()])

    def _refusal(self, game: Waiting) -> PywordError:
        return self._recorder.refusal(game) or PywordError(_NOT_KEPT, about=game.name)

    def placing(self, game: Waiting) -> Placing:
        """Return the rank and table of this run's latest game, even if its score still waits."""
        if game.id in self._recorder.placings:
            return self._recorder.placings[game.id]
        table = self.table()
        unsaved = self._recorder.unsaved()
        if game.id not in [other.id for other in unsaved]:  # Another run has entered it.
            ranks = [rank for rank, entry in enumerate(table, 1) if entry == game.entry]
            return Placing(max(ranks, default=None), table)
        self._notify(
            self._refusal(game).warning("The score is not saved yet; Quit will try again.")
        )
        before = ranked(self._last_read + [other.entry for other in unsaved[:-1]])
        return Placing(rank_for(game.entry.score, before), table)

    def _command_for(self, game: Waiting) -> str:
        add = ["pyword", "hof", "add", "--hof", os.path.abspath(self._path)]
        return shlex.join([*add, "--", str(game.entry.score), game.entry.name])

    def outcome(self) -> PywordError | None:
        """After a run's last delivery, say that the waiting scores are saved, or return the error.

        The error offers a command only for a score that nothing else will enter.
        """
        unsaved = self._recorder.unsaved()
        if not unsaved:
            self._notify(Notice(Level.INFO, f"The score is now saved in {self._path}."))
            return None
        problem = self._refusal(unsaved[0]).problem
        unkept = [game for game in unsaved if not self._recorder.file_of(game)]
        if unkept:
            commands = "; ".join(map(self._command_for, unkept))
            return PywordError(problem, f"Not saved. To enter it later: {commands}")
        advice = "Not saved yet, but kept. Once that is mended, 'pyword hof' or any game enters it."
        return PywordError(problem, advice)
