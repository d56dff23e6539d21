"""Read the files that earlier releases left in the data folder. Only `GameStore` calls this."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pyword.engine import GIVE_UP, Game, Rules, Word, fold
from pyword.engine.daily import daily_words
from pyword.engine.fame import Entry
from pyword.engine.rules import BOARD_COUNTS
from pyword.errors import PywordError, ignore, unreadable
from pyword.files import safe
from pyword.files.decoding import decode
from pyword.files.paths import HISTORY
from pyword.records.fame.hall import Hall
from pyword.records.game_record import GameRecord, Practice, rounds_of
from pyword.records.limits import parse_name, parse_score, player_key
from pyword.records.migrations import Data, rules_in
from pyword.records.storage import waiting

REMOVED_DAILIES = Path("dailies", "removed.jsonl")  # A history of the dailies that were removed.


class WordList(NamedTuple):
    """The list of a daily. Releases up to 1.4 stored no secrets, and named a file after these."""

    words: list[Word]
    spellings: Callable[[], Mapping[str, Word]]  # Reads the file again: each entry, with its word.


def _lists_as_read_before(listed: WordList, letters: str) -> Iterator[list[Word]]:
    """Yield the list, and then each that a release up to 1.3 may have read from its file.

    Those kept two spellings that differ only in a final form. Unless `--letters` had a range, they
    left out a word with `ё` for a named `е`.
    """
    yield listed.words
    if letters:
        found = listed.spellings()
        yield list(found.values())
        yield [
            word
            for spelling, word in found.items()
            if all(letter in letters or fold(letter).isascii() for letter in spelling)
        ]


def _daily_of(path: Path, fresh: GameRecord, secrets: list[Word]) -> GameRecord:
    old = json.loads(decode(path.read_bytes()).text)
    alphabet = {"length": fresh.rules.length, "letters": fresh.rules.letters}
    rules = Rules.from_data(alphabet | rules_in(old))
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


def _digest_of(player: str, kind: int, words: list[Word]) -> str:
    """Return the end of an old daily's file name. `kind` is its boards, or whether it is single."""
    text = json.dumps([player_key(player), kind, sorted(set(words))])
    return sha256(text.encode()).hexdigest()[:16]


def daily(folder: Path, fresh: GameRecord, word_list: WordList) -> GameRecord | None:
    """Return where a daily of version 1 or 2 stands, if this one was begun in such a format."""
    day = fresh.day
    if not day or not any((folder / "dailies").glob(f"{day}-*.json")):
        return None
    boards = fresh.rules.boards
    kind = boards if boards > 1 else fresh.is_single
    for listed in _lists_as_read_before(word_list, fresh.rules.letters):
        path = folder / "dailies" / f"{day}-{_digest_of(fresh.player, kind, listed)}.json"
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


def rename_dailies(folder: Path, old: str, new: str, word_lists: Iterable[list[Word]]) -> int:
    """Give a player's dailies of version 1 or 2 on these lists to another name. Return how many."""
    moved = 0
    for words, kind in product(word_lists, (False, True, *BOARD_COUNTS[1:])):
        before, after = (_digest_of(player, kind, words) for player in (old, new))
        for path in sorted((folder / "dailies").glob(f"*-{before}.json")):
            target = path.with_name(path.name.replace(before, after))
            if not target.exists():
                with safe.explained(target):
                    path.rename(target)
                moved += 1
    return moved


def _keep_progress(folder: Path, file: Path) -> None:
    """Copy a waiting daily to where `daily` looks for it. It has the same name and keys there."""
    with suppress(OSError, PywordError):
        (folder / "dailies").mkdir(exist_ok=True)
        safe.replace(folder / "dailies" / file.name, file.read_bytes(), limit=file)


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
        return Hall(Path(hall), ignore).table().count(entry)
    except PywordError:  # The delivery will report it.
        return 0


def _all_of_version_1(folder: Path) -> list[tuple[Path, Data, int | None]]:
    found = []
    for path in waiting.files_in(folder):
        with suppress(OSError, ValueError, RecursionError):
            found.append((path, *_waiting_of_version_1(folder, path)))
    return found


def rewrite_waiting_games(folder: Path, wait: float) -> None:
    """Rewrite the waiting games of version 1 in the present format."""
    if _all_of_version_1(folder):
        with waiting.locked_in(folder, wait):
            _rewrite(_all_of_version_1(folder))


def _rewrite(found: list[tuple[Path, Data, int | None]]) -> None:
    """Write each file anew, without a score that has reached its table.

    Such a file notes how many equal entries the table had before its own write. If the table has
    more now, the write was made. Several files may note the same count, and share no surplus entry.
    """
    claimed: Counter[tuple[str, Entry]] = Counter()
    for path, new, copies in sorted(found, key=lambda each: each[1]["finished"]):
        hall = new["hall"]
        entry = Entry(new["score"], new["player"])
        if hall and copies is not None and _copies_in(hall, entry) - claimed[hall, entry] > copies:
            claimed[hall, entry] += 1
            new["hall"] = None
        safe.replace(path, json.dumps(new).encode() + b"\n")
