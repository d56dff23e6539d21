"""A finished game on its way into the records, which it reaches exactly once.

The game is first written to a file of its own. Each step after that can be repeated without harm,
by this run or by a later one, and the last step removes the file.
"""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pyword.engine.fame import Entry
from pyword.errors import PywordError
from pyword.files import safe
from pyword.records import dailies
from pyword.records.hall import Table
from pyword.records.history import History
from pyword.records.limits import parse_name, parse_score

VERSION = 1


@dataclass
class Unrecorded:
    folder: Path | None  # the data folder; without one the game is in memory only
    entry: Entry
    hall: Path | None = None  # that the score has yet to enter
    copies: int | None = None  # of an equal entry in that table, just before this one went in
    history: str | None = None  # the record
    history_size: int = 0  # when the game ended
    daily: dict[str, object] = field(default_factory=dict)  # its finished file
    name: str = field(default_factory=lambda: f"{os.urandom(8).hex()}.json")
    is_stored: bool = False

    @classmethod
    def read(cls, folder: Path, path: Path) -> "Unrecorded":
        match record := json.loads(path.read_bytes()):
            case {
                "version": 1,
                "entry": [score, str(name)],
                "to": [
                    str() | None as hall,
                    int() | None as copies,
                    str() | None as line,
                    int(size),
                ],
            }:
                entry = Entry(parse_score(str(score)), parse_name(name))
                daily = {k: v for k, v in record.items() if k not in ("entry", "to")}
                rest = (line, size, daily if "guesses" in daily else {}, path.name)
                return cls(folder, entry, Path(hall) if hall else None, copies, *rest, True)
        raise ValueError("not a finished game")

    @property
    def path(self) -> Path:
        return Path(self.folder or "", dailies.UNRECORDED, self.name)

    def store(self) -> None:
        """Write the game's own file. If that fails, this run can still record the game."""
        to = [
            self.hall and os.path.abspath(self.hall),
            self.copies,
            self.history,
            self.history_size,
        ]
        record = {**self.daily, "version": VERSION, "entry": self.entry, "to": to}
        with suppress(OSError, PywordError):
            if self.folder:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                safe.replace(self.path, json.dumps(record).encode() + b"\n")
                self.is_stored = True

    def is_due(self, table: Table) -> bool:
        """Whether the table lacks this game's score. The caller holds the table's lock."""
        if self.folder and self.is_stored:
            try:
                stored = self.read(self.folder, self.path)
                if not stored.hall:
                    return False
                self.copies = stored.copies if self.copies is None else self.copies
            except FileNotFoundError:  # another run has recorded the game
                return False
            except (OSError, ValueError):
                pass
        if self.copies is None:
            self.copies = table.count(self.entry)
            self.store()
        return table.count(self.entry) <= self.copies

    def add_to_history(self, wait: float) -> None:
        if self.folder and self.history:
            History(self.folder).add(self.history, self.history_size, wait)

    def finish(self, wait: float) -> None:
        """The last step, once the score and the record are in."""
        if self.folder and self.daily:
            data = json.dumps(self.daily).encode() + b"\n"
            safe.replace(self.folder / dailies.FOLDER / self.name, data)
        if self.folder:
            safe.remove(self.path)


def waiting(folder: Path) -> list[Unrecorded]:
    """The games that are not yet recorded, in the order finished. A damaged file is left alone."""
    found = []
    with suppress(OSError):
        for path in (folder / dailies.UNRECORDED).glob("*.json"):
            with suppress(OSError, ValueError, RecursionError):
                found.append((path.stat().st_mtime_ns, Unrecorded.read(folder, path)))
    return [game for _, game in sorted(found, key=lambda pair: pair[0])]
