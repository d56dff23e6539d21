"""Name the files in which a run keeps its records."""

import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pyword.files import paths, safe
from pyword.records.history import History
from pyword.records.storage import slots, waiting


@dataclass(frozen=True, kw_only=True)
class Places:
    """The paths of a run's records. A record whose path is None is not kept."""

    hall: Path | None = None
    is_hall_named: bool = False  # An option named it, so it takes practice and variants too.
    history: Path | None = None
    folder: Path | None = None  # The data folder, for games in play and games that wait.
    cache: Path | None = None
    preferences: Path | None = None

    def checked_history(self) -> History | None:
        """Return the history. Raises `PywordError` if a file that the user named is no history."""
        if self.history is None:
            return None
        history = History(self.history)
        if not self.folder or self.history != self.folder / paths.HISTORY:
            history.check_kind()
        if self.folder:
            _restrict_games(self.folder, self.history)
        return history


def _restrict_games(folder: Path, history: Path) -> None:
    """Close the files of a player's games to all who may not read the history, as after a chmod."""
    with suppress(OSError):
        if not history.stat().st_mode & stat.S_IROTH:
            for name in (slots.PLAYING, slots.DAILIES, waiting.FOLDER):
                for path in (folder / name).rglob("*.json*"):
                    safe.restrict(path, history)


def users_places(
    hof: Path | None = None, history: Path | None = None, *, with_preferences: bool = False
) -> Places:
    """Return the user's usual files, or those that options name."""
    return Places(
        hall=paths.hall_path(hof).path,
        is_hall_named=hof is not None,
        history=paths.history_path(history).path,
        folder=paths.data_folder(),
        cache=paths.cache_folder(),
        preferences=paths.config_path() if with_preferences else None,
    )
