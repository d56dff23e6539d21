"""Where a run of the program keeps what."""

from dataclasses import dataclass
from pathlib import Path

from pyword.files import paths
from pyword.records.history import History


@dataclass(frozen=True, kw_only=True)
class Places:
    """A record whose place is None is not kept."""

    hall: Path | None = None
    hall_takes_practice: bool = False
    history: Path | None = None
    history_takes_practice: bool = False
    folder: Path | None = None  # the data folder, for dailies and for games that wait
    cache: Path | None = None
    preferences: Path | None = None

    def checked_history(self) -> History | None:
        """Raises `PywordError` if a file that the user has named is of another kind."""
        if self.history is None:
            return None
        history = History(self.history)
        if not self.folder or self.history != self.folder / paths.HISTORY:
            history.check_kind()
        return history


def users_places(
    hof: Path | None = None, history: Path | None = None, *, with_preferences: bool = False
) -> Places:
    """The user's own files, but for any that an option names. Such a file takes practice too."""
    return Places(
        hall=paths.hall_path(hof).path,
        hall_takes_practice=hof is not None,
        history=paths.history_path(history).path,
        history_takes_practice=history is not None,
        folder=paths.data_folder(),
        cache=paths.cache_folder(),
        preferences=paths.config_path() if with_preferences else None,
    )
