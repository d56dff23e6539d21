"""Keep a daily's progress, so that it is one game however many runs and terminals play it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from pyword.errors import Level, Notice, Notify, PywordError, plural
from pyword.play.recorder import WAIT_SECONDS
from pyword.records.dailies import Damaged, KeptDaily, Progress


class Keeper:
    """Loads and saves one daily's progress, and warns where that fails.

    `find_finished` looks for the game among those that wait and in the history, which overrule the
    daily's own file.
    """

    def __init__(
        self, daily: KeptDaily, find_finished: Callable[[], Progress | None], notify: Notify
    ) -> None:
        self._daily = daily
        self._find_finished = find_finished
        self._notify = notify
        self._has_failed = False

    def _tell(self, text: str) -> None:
        self._notify(Notice(Level.INFO, text))

    def resume(self) -> Progress | None:
        """Return the progress so far, if there is any, and tell the player of it."""
        daily = self._daily
        try:
            progress = self._find_finished() or daily.load()
        except PywordError as error:
            self._notify(error.warning("The daily starts from the beginning."))
            return None
        if not progress:
            if daily.began_before_an_edit():
                self._tell(
                    f"The word list has changed, so the daily of {daily.id.day} starts again."
                )
            return None
        if progress.finished:
            self._tell(f"{daily.player} has finished the daily of {daily.id.day}; it counts once.")
        elif progress.moves:
            self._tell(f"Resuming the daily of {daily.id.day}.")
        if progress.moves and (rules := progress.rules) != daily.rules:
            mode = "hard mode" if rules.hard else "no hard mode"
            if rules.ultra_hard:
                mode = "ultra-hard mode"
            if rules.turns != daily.rules.turns:
                mode += f", {plural(rules.turns, 'turn')}"
            self._tell(f"It keeps the rules it began with: {rules.marking} marks, {mode}.")
        return progress

    @contextmanager
    def _tolerated(self) -> Iterator[None]:
        try:
            yield
        except PywordError as error:
            if not self._has_failed:
                self._notify(error.warning("This daily cannot be resumed."))
            self._has_failed = True

    def _kept(self, ours: Progress) -> Progress:
        """Return the stored progress, or ours if none can be read."""
        with self._tolerated():
            try:
                return self._find_finished() or self._daily.load() or ours
            except Damaged:
                self._daily.save(ours, backup=True)
        return ours

    @contextmanager
    def held(self, ours: Progress) -> Iterator[Progress]:
        """Lock the daily, and yield its latest progress: the stored one or ours."""
        with ExitStack() as stack:
            with self._tolerated():
                stack.enter_context(self._daily.locked(WAIT_SECONDS))
            kept = self._kept(ours)
            further = ours
            if kept.moves != ours.moves[: len(kept.moves)]:
                further = kept
                done = "was finished" if kept.finished else "has gone on"
                self._tell(f"This daily {done} in another terminal; here is where it stands.")
            elif kept.moves and not kept.rules.hard:  # Another terminal may have left hard mode.
                further = ours._replace(rules=ours.rules.with_hard(False))
            is_practice = kept.practice or ours.practice
            yield further._replace(practice=is_practice, hints=max(kept.hints, ours.hints))

    def keep(self, progress: Progress) -> None:
        with self._tolerated():
            self._daily.save(progress)
