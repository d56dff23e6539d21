"""Store each round of a web game that the helper has open, as one small file."""

import json
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pyword.engine import Clue, Rules, checked_clues
from pyword.errors import Notify, PywordError
from pyword.files import safe
from pyword.records.limits import parse_name

VERSION = 1
FOLDER = Path("playing", "web")


class OpenRound(NamedTuple):
    """A round of a web game that is not yet in the history. It has marks, and no secret."""

    id: str  # The name of its file.
    player: str
    day: date
    moved: datetime  # The time of its last move.
    rules: Rules
    clues: tuple[Clue, ...]
    pasted_marks: tuple[str, ...]  # Each turn's marks, from a share text that had no words.
    words_file: str  # Empty for the bundled list, as is the dictionary's.
    dictionary_file: str


def _path_of(folder: Path, round_id: str) -> Path:
    return folder / FOLDER / f"{round_id}.json"


def store(folder: Path, played: OpenRound, history: Path | None) -> None:
    data = {
        "version": VERSION,
        "player": played.player,
        "day": played.day.isoformat(),
        "moved": played.moved.isoformat(),
        "rules": dict(played.rules.unusual),
        "clues": played.clues,
        "pasted_marks": played.pasted_marks,
        "words": played.words_file,
        "dictionary": played.dictionary_file,
    }
    path = _path_of(folder, played.id)
    with safe.explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    safe.replace(path, json.dumps(data).encode() + b"\n", limit=history)


def discard(folder: Path, round_id: str) -> None:
    safe.remove(_path_of(folder, round_id))


def _clue(stored: list[str], rules: Rules) -> Clue:
    guess, *boards = stored
    are_marks = all(len(marks) in (0, rules.length) and not marks.strip("!?X") for marks in boards)
    if len(boards) != rules.boards or not are_marks:
        raise ValueError("not the marks of a guess")
    return Clue(rules.word(guess), *boards)


def _round_of(round_id: str, data: Any) -> OpenRound:
    if data["version"] != VERSION:
        raise ValueError("not of this version")
    rules = Rules.from_data(data["rules"])
    return OpenRound(
        id=round_id,
        player=parse_name(data["player"]),
        day=date.fromisoformat(data["day"]),
        moved=datetime.fromisoformat(data["moved"]).astimezone(),
        rules=rules,
        clues=checked_clues([_clue(clue, rules) for clue in data["clues"]], rules),
        pasted_marks=tuple(map(str, data["pasted_marks"])),
        words_file=str(data["words"]),
        dictionary_file=str(data["dictionary"]),
    )


def load_all(folder: Path, notify: Notify) -> list[OpenRound]:
    """Return every open round, the latest first, and warn of those that cannot be read."""
    rounds = []
    with suppress(OSError):
        for path in sorted((folder / FOLDER).glob("*.json")):
            try:
                rounds.append(_round_of(path.stem, json.loads(path.read_bytes())))
            except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                cause = "a saved round is damaged, or needs a newer PyWord"
                notify(PywordError(cause, about=path).warning("It cannot be continued."))
    return sorted(rounds, key=lambda played: played.moved, reverse=True)
