"""Store each game in play, and each daily that is over, as one small file in the data folder."""

import json
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from pathlib import Path

from pyword.errors import Notify, PywordError, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.records.codec import data_of, game_of
from pyword.records.game_record import GameRecord, Practice
from pyword.records.identity import is_play_of
from pyword.records.limits import player_key

PLAYING = "playing"
DAILIES = "dailies"
_KNOWN_WORDS = (Practice.SEED, Practice.SECRET, Practice.CHALLENGE)


class Damaged(PywordError):
    """The file holds no game that this release can read."""


def _name_of(game: GameRecord) -> str:
    """Return a file name for the player, the mode and the list, and for a daily also the date.

    A game whose words were set has a file of its own, so that it displaces no other.
    """
    rules = game.rules
    parts: list[object] = [player_key(game.player), game.words_file or "", rules.length]
    parts += [len(game.rounds), rules.boards]
    if not game.day:  # A day has one daily, whatever its other rules.
        parts.append(sorted(rules.of_mode.unusual.items()))
    if game.practice in _KNOWN_WORDS:
        parts.append(game.pool or game.secrets)
    digest = sha256(json.dumps(parts).encode()).hexdigest()[:16]
    return f"{game.day}-{digest}.json" if game.day else f"{digest}.json"


def _read(path: Path) -> GameRecord | None:
    try:
        return game_of(json.loads(path.read_bytes()), may_be_in_play=True)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise unreadable(path, error) from error
    except (ValueError, RecursionError):
        raise Damaged("a saved game is damaged, or needs a newer PyWord", about=path) from None


class Slots:
    """The files of a data folder. None is left more open than the player's history."""

    def __init__(self, folder: Path, history: Path | None) -> None:
        self.folder = folder
        self._history = history

    def _write(self, part: str, game: GameRecord, *, backup: bool = False) -> None:
        path = self.folder / part / _name_of(game)
        with safe.explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        line = json.dumps(data_of(game)).encode() + b"\n"
        safe.replace(path, line, backup=backup, limit=self._history)

    def locked(self, wait: float) -> AbstractContextManager[None]:
        return locked(self.folder / PLAYING / PLAYING, wait)

    def load(self, like: GameRecord) -> GameRecord | None:
        """Return the game in play that is where this one would be saved. Raises `Damaged`."""
        stored = _read(self.folder / PLAYING / _name_of(like))
        if stored or not like.day:
            return stored
        # A daily may have been begun on the same list at another path.
        others = self._dated(PLAYING, str(like.day))
        return next((other for other in others if is_play_of(other, like)), None)

    def save(self, game: GameRecord, *, backup: bool = False) -> None:
        """Write a game in play. The caller holds the lock."""
        self._write(PLAYING, game, backup=backup)

    def discard(self, game: GameRecord) -> None:
        """Remove a game from those in play, unless another has taken its place."""
        with suppress(PywordError):
            stored = self.load(game)
            if stored and (game.day or stored.id == game.id):
                safe.remove(self.folder / PLAYING / _name_of(stored))

    def finish(self, game: GameRecord) -> None:
        """Take a finished game out of play. A daily is kept, so that it stays played."""
        if game.day:
            self._write(DAILIES, game)
        self.discard(game)

    def in_play(self, notify: Notify) -> list[GameRecord]:
        """Return every game in play, the latest first, and warn of those that cannot be read."""
        games = []
        for path in sorted((self.folder / PLAYING).glob("*.json")):
            try:
                games.append(_read(path))
            except PywordError as error:
                notify(error.warning("It cannot be continued."))
        unfinished = [game for game in games if game and not game.is_over]
        return sorted(unfinished, key=lambda game: game.finished, reverse=True)

    def _dated(self, part: str, dates: str) -> list[GameRecord]:
        games = []
        with suppress(OSError):
            for path in sorted((self.folder / part).glob(f"{dates}*.json")):
                with suppress(PywordError):
                    games.append(_read(path))
        return list(filter(None, games))

    def finished_dailies(self, dates: str) -> list[GameRecord]:
        """Return the finished dailies whose date starts with this text, such as `2026-12`."""
        return [game for game in self._dated(DAILIES, dates) if game.is_over]
