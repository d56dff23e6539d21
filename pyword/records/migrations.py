"""Read the formats of earlier releases, and give what they hold in the present ones.

tests/fixtures/stored/ has a sample of each.
"""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from pyword.engine import GIVE_UP, Game, Rules, Word, fold
from pyword.engine.daily import daily_words
from pyword.engine.fame import Entry
from pyword.engine.letters import ALL
from pyword.errors import PywordError, unreadable
from pyword.files import safe
from pyword.files.decoding import Decoded, decode
from pyword.files.paths import HISTORY
from pyword.records.fame.hall import Hall
from pyword.records.game_record import GameRecord, Practice, rounds_of
from pyword.records.limits import parse_name, parse_score, player_key

Data = dict[str, Any]

REMOVED_DAILIES = Path("dailies", "removed.jsonl")  # A history of the dailies that were removed.
_RULES_OF_CODE_2 = ("turns", "ultra_hard", "boards", "evasive")
_RULES_OF_VERSION_2 = ("length", "letters", "marking", "hard", *_RULES_OF_CODE_2)


def rules_of_code(version: int, take_number: Callable[[], int]) -> dict[str, int]:
    """Return the variant of a challenge code of version 2: a count, and then each rule's value."""
    if version != 2 or take_number() != len(_RULES_OF_CODE_2):
        raise ValueError("not a code of version 2")
    return {name: take_number() for name in _RULES_OF_CODE_2}


def _rules_in(old: Data) -> Data:
    return {name: old[name] for name in _RULES_OF_VERSION_2 if name in old}


def _practice_reason(old: Data) -> Practice:
    """Return why a game was practice, as far as its record tells."""
    is_on_its_day = not old["daily"] or old["finished"].startswith(old["daily"])
    if old.get("label") and not old["daily"]:
        return Practice.SEED
    if old.get("hints") and is_on_its_day:
        return Practice.HINTS
    return Practice.EARLIER_DAY if old["daily"] else Practice.SECRET


def _review(old: Any) -> Data | None:
    """Return a saved review of version 2, whose lines each had their names and a sentence."""
    with suppress(TypeError, LookupError, AttributeError, ValueError):
        new = dict(old)
        lines = list(map(dict, old["lines"]))
        for line in lines:
            line["clue"] = [line.pop("guess"), line.pop("marks")]
            line["reason"] = ["said", 0, 0, line.pop("sentence")]
        new["lines"] = {name: [line[name] for line in lines] for name in lines[0]}
        new["solver_game"] = list(
            map(list, zip(old["solver_game"], new.pop("solver_marks"), strict=True))
        )
        return new
    return None


def game(old: Data) -> Data:
    """Return a finished game of version 1 or 2, which has each rule as a key of its own."""
    rules = _rules_in(old)
    rules.setdefault("length", len(old["rounds"][0]["secret"]))
    if "letters" not in rules and not str(old["rounds"]).isascii():
        rules["letters"] = ALL
    new = old | {"rules": rules}
    if old.get("review"):
        new["review"] = _review(old["review"])
    if old.get("practice"):
        new["practice_reason"] = _practice_reason(old)
    return new


def with_appended_records(data: bytes, content: Decoded) -> Decoded:
    """Recover the ASCII records that releases up to 1.2 appended to a history saved as UTF-16."""
    start = data.find(b'{"version": ') if content.encoding.name.startswith("utf-16") else -1
    if start < 0:
        return content
    saved = decode(data[: start - start % 2])
    return content._replace(text=f"{saved.text}\n{decode(data[start:]).text}")


def _lists_as_read_before(
    words: list[Word], letters: str, spellings: Callable[[], Mapping[str, Word]]
) -> Iterator[list[Word]]:
    """Yield the list, and then each that a release up to 1.3 may have read from its file.

    Those kept two spellings that differ only in a final form. Unless `--letters` had a range, they
    left out a word with `ё` for a named `е`.
    """
    yield words
    if letters:
        found = spellings()
        yield list(found.values())
        yield [
            word
            for spelling, word in found.items()
            if all(letter in letters or fold(letter).isascii() for letter in spelling)
        ]


def _daily_of(path: Path, fresh: GameRecord, secrets: list[Word]) -> GameRecord:
    old = json.loads(decode(path.read_bytes()).text)
    alphabet = {"length": fresh.rules.length, "letters": fresh.rules.letters}
    rules = Rules.from_data(alphabet | _rules_in(old))
    played = Game(secrets, rules)
    played.replay(move if move == GIVE_UP else rules.word(move) for move in old["guesses"])
    hints = int(old.get("hints", 0))
    practice = None
    if old["practice"]:
        practice = Practice.HINTS if hints else Practice.EARLIER_DAY
    return fresh._replace(
        finished=datetime.fromtimestamp(path.stat().st_mtime).astimezone(),
        rules=rules,
        rounds=rounds_of(played),
        practice=practice,
        hints=hints,
    )


def daily(
    folder: Path,
    fresh: GameRecord,
    day: date,
    words: list[Word],
    spellings: Callable[[], Mapping[str, Word]],
) -> GameRecord | None:
    """Return where a daily of version 1 or 2 stands, if this one was begun so.

    Such a file holds no secrets, and is named after its player and the words of its list.
    `spellings` reads the list's file again, and maps each entry to its word.
    """
    if not any((folder / "dailies").glob(f"{day}-*.json")):
        return None
    boards = fresh.rules.boards
    kind = boards if boards > 1 else fresh.is_single
    for listed in _lists_as_read_before(words, fresh.rules.letters, spellings):
        text = json.dumps([player_key(fresh.player), kind, sorted(set(listed))])
        path = folder / "dailies" / f"{day}-{sha256(text.encode()).hexdigest()[:16]}.json"
        if not os.path.exists(path):
            continue
        try:
            secrets = daily_words(listed, day, single=fresh.is_single, boards=boards)
            return _daily_of(path, fresh, secrets)
        except OSError as error:
            raise unreadable(path, error) from error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise PywordError("a saved daily is damaged", about=path) from None
    return None


def waiting_game(old: Data) -> Data:
    """Return a waiting game of version 2, which holds a daily a second time as its progress."""
    return old | {"version": 3, "is_in_play": bool(old["daily"] and old["game"])}


def _keep_progress(folder: Path, waiting: Path) -> None:
    """Copy a waiting daily to where `daily` looks for it. It has the same name and keys there."""
    with suppress(OSError, PywordError):
        (folder / "dailies").mkdir(exist_ok=True)
        safe.replace(folder / "dailies" / waiting.name, waiting.read_bytes(), limit=waiting)


def _waiting_of_version_1(folder: Path, path: Path) -> tuple[Data, int | None]:
    """Return a file's game, and the equal entries that it noted. Raises `ValueError`."""
    old = json.loads(path.read_bytes())
    match old:
        case {
            "version": 1,
            "entry": [score, str(name)],
            "to": [str() | None as hall, int() | None as copies, str() | None as line, _],
        }:
            if "guesses" in old and not line:  # Nothing else tells that this daily was played.
                _keep_progress(folder, path)
            game_id = os.urandom(8).hex()
            new = {
                "version": 3,
                "id": game_id,
                "finished": datetime.fromtimestamp(path.stat().st_mtime).astimezone().isoformat(),
                "player": parse_name(name),
                "score": parse_score(str(score)),
                "game": json.loads(line) if line else None,
                "is_in_play": bool(line and "guesses" in old),
                "history": HISTORY if line else None,
                "hall": hall,
                "has_draft": False,
            }
            return new, copies
    raise ValueError("not of version 1")


def _copies_in(hall: str, entry: Entry) -> int:
    try:
        return Hall(Path(hall), lambda _notice: None).table().count(entry)
    except PywordError:  # The delivery will report it.
        return 0


def rewrite_waiting_games(folder: Path, files: list[Path]) -> None:
    """Rewrite the waiting games of version 1. The caller holds their lock.

    Such a file notes how many equal entries the table had before its own write. If the table has
    more now, the write was made. Several files may note the same count, and share no surplus entry.
    """
    found = []
    for path in files:
        with suppress(OSError, ValueError, RecursionError):
            found.append((path, *_waiting_of_version_1(folder, path)))
    claimed: Counter[tuple[str, Entry]] = Counter()
    for path, new, copies in sorted(found, key=lambda each: each[1]["finished"]):
        hall = new["hall"]
        entry = Entry(new["score"], new["player"])
        if hall and copies is not None and _copies_in(hall, entry) - claimed[hall, entry] > copies:
            claimed[hall, entry] += 1
            new["hall"] = None
        safe.replace(path, json.dumps(new).encode() + b"\n")
