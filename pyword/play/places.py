"""Say where a run of the program keeps each of its records."""

from dataclasses import dataclass
from pathlib import Path

from pyword.files import paths
from pyword.records.history import History


@dataclass(frozen=True, kw_only=True)
class Places:
    """The paths of a run's records. A record whose path is None is not kept."""

    hall: Path | None = None
    hall_takes_practice: bool = False
    history: Path | None = None
    history_takes_practice: bool = False
    folder: Path | None = None  # It is the data folder, for dailies and for games that wait.
    cache: Path | None = None
    preferences: Path | None = None

    def checked_history(self) -> History | None:
        """Return the history. Raises `PywordError` if a file that the user named is no history."""
        if self.history is None:
            return None
        history = History(self.history)
        if not self.folder or self.history != self.folder / paths.HISTORY:
            history.check_kind()
        return history


def users_places(
    hof: Path | None = None, history: Path | None = None, *, with_preferences: bool = False
) -> Places:
    """Return the user's usual files, or those that options name, which take practice games too."""
    return Places(
        hall=paths.hall_path(hof).path,
        hall_takes_practice=hof is not None,
        history=paths.history_path(history).path,
        history_takes_practice=history is not None,
        folder=paths.data_folder(),
        cache=paths.cache_folder(),
        preferences=paths.config_path() if with_preferences else None,
    )
