"""Where a daily stands: one small file for each player, date, list and kind of game."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pyword.engine import Marking, Rules, Word
from pyword.errors import PywordError, unreadable
from pyword.files import safe
from pyword.files.decoding import decode
from pyword.files.locks import locked
from pyword.records.limits import player_key

VERSION = 1
FOLDER = "dailies"
UNRECORDED = "unrecorded"  # a finished daily is there, under its own name, until it is recorded


class Progress(NamedTuple):
    rules: Rules
    practice: bool
    finished: bool
    guesses: list[Word]


class Damaged(PywordError):
    """The file holds no progress that this release can read."""


class KeptDaily:
    def __init__(
        self,
        folder: Path,
        player: str,
        day: date,
        words: Iterable[Word],
        rules: Rules,
        single: bool,
    ) -> None:
        identity = json.dumps([player_key(player), single, sorted(set(words))])
        self.name = f"{day}-{sha256(identity.encode()).hexdigest()[:16]}.json"
        self.folder = folder
        self.player = player
        self.day = day
        self.rules = rules
        self._kind = {"player": player_key(player), "single": single, "length": rules.length}
        self._path = folder / FOLDER / self.name

    def locked(self, wait: float) -> AbstractContextManager[None]:
        return locked(self.folder / FOLDER / FOLDER, wait)

    def _parsed(self, data: bytes) -> Progress:
        match record := json.loads(decode(data)):
            case {
                "version": 1,
                "marking": str(marking),
                "hard": bool(hard),
                "practice": bool(practice),
                "finished": bool(finished),
                "guesses": list(guesses),
            }:
                letters = record.get("letters", self.rules.letters)
                rules = replace(self.rules, letters=letters, marking=Marking(marking), hard=hard)
                return Progress(rules, practice, finished, [rules.word(str(g)) for g in guesses])
        raise ValueError("not a daily")

    def load(self) -> Progress | None:
        """The progress so far, or None before the daily is started."""
        with suppress(OSError, ValueError, RecursionError):
            return self._parsed((self.folder / UNRECORDED / self.name).read_bytes())
        try:
            return self._parsed(self._path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise unreadable(self._path, error) from error
        except (ValueError, RecursionError):
            raise Damaged("damaged, or from a newer PyWord", about=self._path) from None

    def record_of(self, progress: Progress) -> dict[str, object]:
        rules, practice, finished, guesses = progress
        rest = {"letters": rules.letters, "marking": rules.marking, "hard": rules.hard}
        state = {"practice": practice, "finished": finished, "guesses": guesses}
        return {"version": VERSION, **self._kind, **rest, **state}

    def save(self, progress: Progress, *, backup: bool = False) -> None:
        """The caller holds the lock."""
        data = json.dumps(self.record_of(progress)).encode() + b"\n"
        safe.replace(self._path, data, backup=backup)

    def began_on_another_list(self) -> bool:
        for path in (self.folder / FOLDER).glob(f"{self.day}-*.json"):
            with suppress(OSError, ValueError, AttributeError, RecursionError):
                if self._kind.items() <= json.loads(path.read_bytes()).items():
                    return path.name != self.name
        return False
