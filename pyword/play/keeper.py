"""Keeping a daily, so that it is one game however many runs and terminals play it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.recorder import WAIT_SECONDS
from pyword.play.settings import Settings
from pyword.records.dailies import Damaged, KeptDaily, Progress, dailies_locked


class Overtaken(Exception):
    """Another terminal has played on. The guess was not made, and the match is now up to date."""


class Keeper:
    def __init__(
        self, settings: Settings, folder: Path, name: str, day: date, notify: Notify
    ) -> None:
        self.kept = KeptDaily(folder, name, day, settings.words, settings.rules, settings.single)
        self._settings, self._name, self._day, self._notify = settings, name, day, notify
        self._has_failed = False

    def _tell(self, text: str) -> None:
        self._notify(Notice(Level.INFO, text))

    def resume(self) -> Progress | None:
        """The progress so far, of which the player is told."""
        try:
            progress = self.kept.load()
        except PywordError as error:
            self._notify(error.warning("The daily starts from the beginning."))
            return None
        if not progress:
            if self.kept.began_on_another_list():
                self._tell(f"The word list has changed, so the daily of {self._day} starts again.")
        elif progress.finished:
            self._tell(f"{self._name} has finished the daily of {self._day}; it counts once.")
        elif progress.guesses:
            self._tell(f"Resuming the daily of {self._day}.")
        if progress and progress.guesses and progress.rules != self._settings.rules:
            mode = "hard mode" if progress.rules.hard else "no hard mode"
            self._tell(f"It keeps the rules it began with: {progress.rules.marking} marks, {mode}.")
        return progress

    @contextmanager
    def _tolerated(self) -> Iterator[None]:
        try:
            yield
        except PywordError as error:
            if not self._has_failed:
                self._notify(error.warning("This daily cannot be resumed."))
            self._has_failed = True

    @contextmanager
    def held(self, ours: Progress) -> Iterator[Progress]:
        """The further of the kept progress and ours, while no other terminal can change it."""
        kept = None
        with ExitStack() as stack:
            with self._tolerated():
                stack.enter_context(dailies_locked(self.kept.folder, WAIT_SECONDS))
                try:
                    kept = self.kept.load()
                except Damaged:
                    self.kept.save(ours, backup=True)
            kept = kept or ours
            is_ours = kept.guesses == ours.guesses[: len(kept.guesses)]
            yield (ours if is_ours else kept)._replace(practice=kept.practice or ours.practice)

    def keep(self, progress: Progress) -> None:
        with self._tolerated():
            self.kept.save(progress)
