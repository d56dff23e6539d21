"""Store a finished game that has not yet reached every record."""

import json
import os
import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pyword.engine.fame import Entry
from pyword.errors import PywordError, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.files.paths import HISTORY
from pyword.records import migrations
from pyword.records.codec import data_of, game_of
from pyword.records.game_record import GameRecord
from pyword.records.limits import parse_name, parse_score

VERSION = 3
FOLDER = "unrecorded"
_ID = re.compile("[0-9a-f]{16,32}")


@dataclass(kw_only=True)
class Waiting:
    """A finished game, with the records that it has yet to be written to.

    Each of `history` and `hall` becomes None once that record has the game.
    """

    name: str  # The name of its file.
    id: str
    finished: datetime
    entry: Entry
    game: GameRecord | None  # Format version 1 kept none of a practice game.
    is_in_play: bool = False  # Its file among the games in play is still there.
    history: Path | None = None
    hall: Path | None = None
    has_draft: bool = False  # The table with this score has been written, and awaits its rename.

    @classmethod
    def of(
        cls,
        game: GameRecord,
        history: Path | None,
        hall: Path | None = None,
        *,
        is_in_play: bool = False,
    ) -> "Waiting":
        assert game.id  # Every game that is played now has one.
        return cls(
            name=f"{game.id}.json",
            id=game.id,
            finished=game.finished,
            entry=Entry(game.score, game.player),
            game=game,
            is_in_play=is_in_play,
            history=history,
            hall=hall,
        )

    @property
    def is_delivered(self) -> bool:
        return not (self.is_in_play or self.history or self.hall)


def files_in(folder: Path) -> list[Path]:
    try:
        names = os.listdir(folder / FOLDER)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise unreadable(folder / FOLDER, error) from error
    return [folder / FOLDER / name for name in sorted(names) if name.endswith(".json")]


def locked_in(folder: Path, wait: float) -> AbstractContextManager[None]:
    """Keep other runs from delivering or rewriting the waiting games."""
    return locked(folder / FOLDER / FOLDER, wait)


def _place_text(folder: Path, path: Path | None) -> str | None:
    """Return a path as it is stored: relative to the data folder if it is inside, else absolute."""
    if path is None:
        return None
    absolute = Path(os.path.abspath(path))
    if absolute.parent == Path(os.path.abspath(folder)):
        return absolute.name
    return str(absolute)


def store(folder: Path, waiting: Waiting) -> None:
    record = {
        "version": VERSION,
        "id": waiting.id,
        "finished": waiting.finished.isoformat(),
        "player": waiting.entry.name,
        "score": waiting.entry.score,
        "game": data_of(waiting.game) if waiting.game else None,
        "is_in_play": waiting.is_in_play,
        "history": _place_text(folder, waiting.history),
        "hall": _place_text(folder, waiting.hall),
        "has_draft": waiting.has_draft,
    }
    path = folder / FOLDER / waiting.name
    with safe.explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    limit = waiting.history or folder / HISTORY
    safe.replace(path, json.dumps(record).encode() + b"\n", limit=limit)


def _waiting_of(record: Any, folder: Path, name: str) -> Waiting:
    if record["version"] == 2:
        record = migrations.waiting_game(record)
    if record["version"] != VERSION or not _ID.fullmatch(record["id"]):
        raise ValueError("not a waiting game")
    return Waiting(
        name=name,
        id=record["id"],
        finished=datetime.fromisoformat(record["finished"]).astimezone(),
        entry=Entry(parse_score(str(record["score"])), parse_name(record["player"])),
        game=game_of(record["game"]) if record["game"] else None,
        is_in_play=bool(record["is_in_play"]),
        history=folder / record["history"] if record["history"] else None,
        hall=folder / record["hall"] if record["hall"] else None,
        has_draft=bool(record["has_draft"]),
    )


def load(folder: Path, name: str) -> Waiting | None:
    """Return the game that waits under this name, if one does."""
    path = folder / FOLDER / name
    try:
        return _waiting_of(json.loads(path.read_bytes()), folder, name)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise unreadable(path, error) from error
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        cause = "a finished game is damaged, or from a newer PyWord"
        raise PywordError(cause, about=path) from None
