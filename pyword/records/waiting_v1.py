"""Rewrite waiting games of format version 1 in the present format.

Such a file notes how many equal entries the table had before its own write. If the table has
more now, the write was made. Several files may note the same count, and share no surplus entry.
"""

import json
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pyword.engine.fame import Entry
from pyword.errors import PywordError
from pyword.files.paths import HISTORY
from pyword.records import waiting
from pyword.records.game_record import game_of, new_id
from pyword.records.hall import Hall
from pyword.records.limits import parse_name, parse_score
from pyword.records.waiting import Waiting


def _read(folder: Path, path: Path) -> tuple[Waiting, int | None]:
    """Return a version 1 file's game and the count that it noted, or raise `ValueError`."""
    record = json.loads(path.read_bytes())
    match record:
        case {
            "version": 1,
            "entry": [score, str(name)],
            "to": [str() | None as hall, int() | None as copies, str() | None as line, _],
        }:
            daily = {key: record[key] for key in record if key not in ("entry", "to")}
            finished = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            game = Waiting(
                name=path.name,
                id=new_id(finished),
                finished=finished,
                entry=Entry(parse_score(str(score)), parse_name(name)),
                game=game_of(json.loads(line)) if line else None,
                daily=daily if "guesses" in daily else None,
                history=folder / HISTORY if line else None,
                hall=Path(hall) if hall else None,
            )
            return game, copies
    raise ValueError("not of version 1")


def _copies_in(hall: Path, entry: Entry) -> int:
    try:
        return Hall(hall, lambda _notice: None).table().count(entry)
    except PywordError:  # The delivery will report it.
        return 0


def upgrade(folder: Path) -> None:
    """Rewrite each version 1 file. The caller holds the lock of the waiting games."""
    found = []
    for path in waiting.files_in(folder):
        with suppress(OSError, ValueError, RecursionError):
            found.append(_read(folder, path))
    claimed: Counter[tuple[Path, Entry]] = Counter()
    for game, copies in sorted(found, key=lambda pair: pair[0].finished):
        if game.hall and copies is not None:
            unclaimed = _copies_in(game.hall, game.entry) - claimed[game.hall, game.entry]
            if unclaimed > copies:
                claimed[game.hall, game.entry] += 1
                game.hall = None
        waiting.store(folder, game)
