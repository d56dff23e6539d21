"""Where a daily stands: one small file for each player, date, list and kind of game."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pyword.engine import Marking, Rules, Word
from pyword.errors import PywordError, unreadable
from pyword.files import safe
from pyword.files.decoding import decode
from pyword.files.locks import locked
from pyword.records.finished import FinishedGame
from pyword.records.limits import player_key

VERSION = 1
FOLDER = "dailies"

Record = dict[str, Any]


class Progress(NamedTuple):
    rules: Rules
    practice: bool
    finished: bool
    guesses: list[Word]

    @classmethod
    def of(cls, game: FinishedGame) -> "Progress":
        return cls(game.rules, game.is_practice, True, game.guesses)


class Damaged(PywordError):
    """The file holds no progress that this release can read."""


def save(folder: Path, name: str, record: Record, *, backup: bool = False) -> None:
    path = folder / FOLDER / name
    with safe.explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    safe.replace(path, json.dumps(record).encode() + b"\n", backup=backup)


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
        self.player = player
        self.day = day
        self.rules = rules
        self._folder = folder
        self._kind = {"player": player_key(player), "single": single, "length": rules.length}
        self._path = folder / FOLDER / self.name

    def locked(self, wait: float) -> AbstractContextManager[None]:
        return locked(self._folder / FOLDER / FOLDER, wait)

    def progress_of(self, record: object) -> Progress:
        """Raises `ValueError` if the record is damaged."""
        match record:
            case {
                "version": 1,
                "marking": str(marking),
                "hard": bool(hard),
                "practice": bool(practice),
                "finished": bool(finished),
                "guesses": list(guesses),
                **others,
            }:
                letters = str(others.get("letters", self.rules.letters))
                rules = replace(self.rules, letters=letters, marking=Marking(marking), hard=hard)
                return Progress(rules, practice, finished, [rules.word(str(g)) for g in guesses])
        raise ValueError("not a daily")

    def record_of(self, progress: Progress) -> Record:
        return {
            "version": VERSION,
            **self._kind,
            "letters": progress.rules.letters,
            "marking": progress.rules.marking,
            "hard": progress.rules.hard,
            "practice": progress.practice,
            "finished": progress.finished,
            "guesses": progress.guesses,
        }

    def load(self) -> Progress | None:
        """The progress so far, or None before the daily is started."""
        try:
            return self.progress_of(json.loads(decode(self._path.read_bytes()).text))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise unreadable(self._path, error) from error
        except (ValueError, RecursionError):
            raise Damaged("damaged, or from a newer PyWord", about=self._path) from None

    def save(self, progress: Progress, *, backup: bool = False) -> None:
        """The caller holds the lock."""
        save(self._folder, self.name, self.record_of(progress), backup=backup)

    def began_on_another_list(self) -> bool:
        for path in self._path.parent.glob(f"{self.day}-*.json"):
            with suppress(OSError, ValueError, AttributeError, RecursionError):
                if self._kind.items() <= json.loads(decode(path.read_bytes()).text).items():
                    return path.name != self.name
        return False
