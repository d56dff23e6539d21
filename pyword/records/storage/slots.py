"""Store each game in play, and each daily that is over, as one small file in the data folder."""

import json
from contextlib import AbstractContextManager, suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from pyword.errors import Notify, PywordError, unreadable
from pyword.files import safe
from pyword.files.locks import locked
from pyword.records.codec import data_of, game_of
from pyword.records.game_record import GameRecord, new_id
from pyword.records.identity import is_play_of, progress_of, slot_of
from pyword.records.limits import player_key

PLAYING = "playing"
DAILIES = "dailies"


class Damaged(PywordError):
    """The file holds no game that this release can read."""


def _stem_of(game: GameRecord) -> str:
    """Return the usual name of a game's file, without its suffix."""
    digest = sha256(json.dumps(slot_of(game)).encode()).hexdigest()[:16]
    return f"{game.day}-{digest}" if game.day else digest


def _read(path: Path) -> GameRecord | None:
    try:
        return game_of(json.loads(path.read_bytes()), may_be_in_play=True)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise unreadable(path, error) from error
    except (ValueError, RecursionError):
        raise Damaged("a saved game is damaged, or needs a newer PyWord", about=path) from None


def _games_in(folder: Path, start: str, notify: Notify | None = None) -> dict[Path, GameRecord]:
    """Return the game of each file whose name has this start. Warn of those that are unreadable."""
    games = {}
    with suppress(OSError):
        for path in sorted(folder.glob(f"{start}*.json")):
            try:
                if game := _read(path):
                    games[path] = game
            except PywordError as error:
                if notify:
                    notify(error.warning("It cannot be continued."))
    return games


class Slots:
    """The files of a data folder. None is left more open than the player's history.

    A game is known by what its file holds, and not by the file's name, since a sync tool leaves
    copies under other names. Of several copies, the one that has got furthest stands.
    """

    def __init__(self, folder: Path, history: Path | None) -> None:
        self.folder = folder
        self._history = history

    def _write(self, path: Path, game: GameRecord, *, backup: bool = False) -> None:
        with safe.explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        line = json.dumps(data_of(game)).encode() + b"\n"
        safe.replace(path, line, backup=backup, limit=self._history)

    def locked(self, wait: float) -> AbstractContextManager[None]:
        return locked(self.folder / PLAYING / PLAYING, wait)

    def _usual_path(self, part: str, game: GameRecord) -> Path:
        return self.folder / part / f"{_stem_of(game)}.json"

    def _copies_of(self, game: GameRecord) -> dict[Path, GameRecord]:
        stored = _games_in(self.folder / PLAYING, "")
        return {path: other for path, other in stored.items() if is_play_of(other, game)}

    def load(self, like: GameRecord) -> GameRecord | None:
        """Return this game as it is stored, or else the one in its slot. Raises `Damaged`."""
        stored = _games_in(self.folder / PLAYING, "").values()
        copies = [game for game in stored if is_play_of(game, like)]
        in_the_slot = [g for g in stored if g.day == like.day and slot_of(g) == slot_of(like)]
        if found := copies or in_the_slot:
            return max(found, key=progress_of)
        _read(self._usual_path(PLAYING, like))
        return None

    def _path_for(self, game: GameRecord) -> Path:
        if copies := self._copies_of(game):
            return max(copies, key=lambda path: progress_of(copies[path]))
        usual = self._usual_path(PLAYING, game)
        with suppress(Damaged):
            if _read(usual):  # It is another game's.
                return usual.with_stem(f"{usual.stem}-{new_id(game.finished)}")
        return usual

    def save(self, game: GameRecord, *, backup: bool = False) -> None:
        """Write a game in play. The caller holds the lock."""
        self._write(self._path_for(game), game, backup=backup)

    def discard(self, game: GameRecord) -> None:
        """Remove every copy of a game from those in play."""
        for path in self._copies_of(game):
            safe.remove(path)

    def finish(self, game: GameRecord) -> None:
        """Take a finished game out of play. A daily is kept, so that it stays played."""
        if game.day:
            path = self._usual_path(DAILIES, game)
            with suppress(PywordError):
                if (there := _read(path)) and not is_play_of(there, game):  # It was renamed.
                    path = path.with_stem(f"{path.stem}-{game.id}")
            self._write(path, game)
        self.discard(game)

    def in_play(self, notify: Notify) -> list[GameRecord]:
        """Return each game in play once, the latest first, and warn of unreadable files."""
        stored = _games_in(self.folder / PLAYING, "", notify).values()
        games: list[GameRecord] = []
        for game in sorted(stored, key=progress_of, reverse=True):
            if not (game.is_over or any(is_play_of(game, other) for other in games)):
                games.append(game)
        return sorted(games, key=lambda game: game.finished, reverse=True)

    def finished_dailies(self, day: date) -> list[GameRecord]:
        return [
            game for game in _games_in(self.folder / DAILIES, str(day)).values() if game.is_over
        ]

    def rename(self, old: str, new: str) -> int:
        """Give a player's files to another name, and return how many. The caller holds the lock."""
        moved = 0
        for part in (PLAYING, DAILIES):
            for path, game in _games_in(self.folder / part, "").items():
                if player_key(game.player) == player_key(old):
                    self._write(path, game._replace(player=new))
                    moved += 1
        return moved
