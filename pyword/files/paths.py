"""Work out which file is meant. Nothing here creates a file or a folder."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

LOCAL_HALL = Path("hall_of_fame.txt")
LOCAL_WORDS = Path("words.txt")
HISTORY = "history.jsonl"


class ChosenPath(NamedTuple):
    path: Path
    reason: str
    is_named: bool = False  # An option or a variable names the file itself.


def expanded(path: str | os.PathLike[str]) -> Path:
    """Return the path with `~` expanded, which shells leave alone in `--hof=~/x`."""
    return Path(os.path.expanduser(path))


def recorded(path: Path | None) -> str:
    """Return a path as a game's record keeps it: absolute, or empty for a bundled list."""
    return os.path.abspath(path) if path else ""


def _from_environment(name: str) -> Path | None:
    value = os.environ.get(name)
    return expanded(value) if value else None


def data_folder() -> Path:
    """Return the folder of the Hall of Fame, the history and the dailies."""
    if folder := _from_environment("PYWORD_DATA_DIR"):
        return folder
    return Path(platformdirs.user_data_dir("pyword", appauthor=False))


def cache_folder() -> Path:
    """Return the folder where the solver keeps proofs. It is safe to delete."""
    return Path(platformdirs.user_cache_dir("pyword", appauthor=False))


def config_path() -> Path:
    return Path(platformdirs.user_config_dir("pyword", appauthor=False)) / "config.toml"


def _in_data_folder(name: Path | str) -> ChosenPath:
    source = "named by PYWORD_DATA_DIR" if _from_environment("PYWORD_DATA_DIR") else "the default"
    return ChosenPath(data_folder() / name, f"in the data folder ({source})")


def hall_path(option: Path | None) -> ChosenPath:
    """Return the Hall of Fame in use, and why."""
    if option:
        return ChosenPath(option, "named by --hof", is_named=True)
    if path := _from_environment("PYWORD_HOF"):
        return ChosenPath(path, "named by PYWORD_HOF", is_named=True)
    if os.path.exists(LOCAL_HALL):
        return ChosenPath(LOCAL_HALL, f"{LOCAL_HALL} exists in the current folder")
    return _in_data_folder(LOCAL_HALL)


def history_path(option: Path | None) -> ChosenPath:
    """Return the history in use, and why."""
    if option:
        return ChosenPath(option, "named by --history", is_named=True)
    if path := _from_environment("PYWORD_HISTORY"):
        return ChosenPath(path, "named by PYWORD_HISTORY", is_named=True)
    return _in_data_folder(HISTORY)


def local_words() -> Path | None:
    """Return `./words.txt` if it exists, and otherwise None."""
    return LOCAL_WORDS if os.path.exists(LOCAL_WORDS) else None


def words_path(option: Path | None, *, local: bool = True) -> Path | None:
    """Return the file of secret words, or None for the bundled answers."""
    if option:
        return option
    return _from_environment("PYWORD_WORDS") or (local_words() if local else None)


def bundled(name: str) -> Path:
    """Return a file of data/, which is inside the installed package and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "data" / name
    return installed if installed.exists() else package.parent / "data" / name
