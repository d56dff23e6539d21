"""Where a daily stands: one small file for each player, date, list and kind of game."""

import json
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from pyword.engine import Marking, Word, parse_word
from pyword.errors import PywordError, cause
from pyword.files import safe
from pyword.files.paths import data_folder
from pyword.files.text import decode
from pyword.records.limits import player_key

VERSION = 1


class Progress(NamedTuple):
    marking: Marking
    hard: bool
    practice: bool
    finished: bool
    guesses: list[Word]


class _Damaged(Exception):
    """The file holds no progress that this release can read."""


class KeptDaily:
    def __init__(self, player: str, day: date, words: Iterable[Word], *, single: bool) -> None:
        identity = json.dumps([player_key(player), single, sorted(set(words))])
        self._folder = data_folder() / "dailies"
        self.path = self._folder / f"{day}-{sha256(identity.encode()).hexdigest()[:16]}.json"

    def _read(self) -> Progress | None:
        try:
            match json.loads(decode(self.path.read_bytes())):
                case {
                    "version": 1,
                    "marking": str(marking),
                    "hard": bool(hard),
                    "practice": bool(practice),
                    "finished": bool(finished),
                    "guesses": list(guesses),
                }:
                    words = [parse_word(str(guess)) for guess in guesses]
                    return Progress(Marking(marking), hard, practice, finished, words)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise PywordError(f"cannot read {self.path}: {cause(error)}") from error
        except (ValueError, RecursionError):
            pass
        raise _Damaged

    def load(self) -> Progress | None:
        """The progress so far, or None before the daily is started."""
        try:
            return self._read()
        except _Damaged:
            raise PywordError(f"{self.path} is damaged, or from a newer PyWord") from None

    def save(self, progress: Progress) -> Progress | None:
        """Keep the progress and return it as kept, or None if the daily was already finished.

        With two terminals on one daily, the longer game stays, and so does practice.
        """
        with safe.locked(self._folder / "dailies"):
            try:
                kept, damaged = self._read(), False
            except _Damaged:
                kept, damaged = None, True
            if kept and kept.finished:
                return None
            if kept:
                ahead = len(kept.guesses) > len(progress.guesses) and not progress.finished
                practice = kept.practice or progress.practice
                progress = (kept if ahead else progress)._replace(practice=practice)
            record = {"version": VERSION, **progress._asdict()}
            safe.replace(self.path, json.dumps(record).encode() + b"\n", backup=damaged)
        return progress
