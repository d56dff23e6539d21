"""Write the Hall of Fame file, and read it or its exports with the damage that they may have."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pyword.engine.fame import Entry
from pyword.errors import Notice, PywordError
from pyword.records.fame import rows as hall_rows
from pyword.records.fame.rows import SEPARATORS, NotAHall, unquoted
from pyword.records.limits import parse_name, parse_score
from pyword.terminal import UNSAFE, without_escapes

_ABOUT_SCORES = re.compile(r"hall.of.fame|score|leaderboard|pyword|top (ten|10)", re.IGNORECASE)
_TOLERATED_BAD_LINES = 10


@dataclass
class HallContent:
    entries: list[Entry] = field(default_factory=list)  # All of them, in the file's order.
    problems: list[tuple[str, str]] = field(default_factory=list)  # Each is a place and its fault.
    doubts: list[Notice] = field(default_factory=list)  # About the encoding.
    extras: bool = False  # The file has a title, a comment or an encoding that a save would lose.

    def take(self, score: str, name: str, place: str) -> None:
        """Add an entry. Control characters are taken out of its name, with a warning."""
        safe = UNSAFE.sub("", re.sub("[\t\n]", " ", without_escapes(name)))
        self.entries.append(Entry(parse_score(score), parse_name(safe)))
        if safe.strip() != name.strip():
            self.problems.append((place, "control characters were left out of the name"))


def render(entries: Iterable[Entry]) -> bytes:
    """Return the bytes of a table's file. A name is quoted only if it would be misread."""
    lines = []
    for score, name in entries:
        cell = name if unquoted(name) == name else '"' + name.replace('"', '""') + '"'
        lines.append(f"{score}, {cell}\n")
    return "".join(lines).encode()


def _rows(text: str) -> Iterator[tuple[int, str]]:
    """Yield each row that is not empty, with the number of its first line."""
    number = 1
    for row in hall_rows.ROW.findall(text.replace("\ufeff", "").rstrip("\x1a")):
        if row.strip().strip(SEPARATORS + '" '):
            yield number, row.removesuffix("\n")
        number += row.count("\n")


def _is_title(row: str) -> bool:
    """Whether a row above the first entry is a heading rather than a damaged entry."""
    text = unquoted(row)
    if not text or UNSAFE.search(text):
        return False
    return bool(_ABOUT_SCORES.search(text)) or not (text[0].isdigit() or re.search("[,;]", text))


def parse(text: str) -> HallContent:
    """Return every entry of a Hall of Fame or of its CSV export, or raise `NotAHall`."""
    rows = list(_rows(text))
    parsed = HallContent()
    bad = 0
    columns = None
    usual_columns = hall_rows.ranked_columns([row for _, row in rows])
    for index, (number, row) in enumerate(rows):
        try:
            parsed.take(*hall_rows.score_and_name(row, columns or usual_columns), f"line {number}")
        except PywordError as error:
            at_top = not parsed.entries and index < _TOLERATED_BAD_LINES
            if header := hall_rows.header(row):
                columns = header
            elif not (row.startswith("#") or (at_top and not columns and _is_title(row))):
                parsed.problems.append((f"line {number}", f"{error}; skipped"))
                bad += 1
                if bad > 1000 + 3 * len(parsed.entries):
                    raise NotAHall from None
                continue
            parsed.extras = True
    if parsed.entries:
        is_hall = bad <= max(_TOLERATED_BAD_LINES, 3 * len(parsed.entries))
    else:
        titled = len(rows) <= 3 and any(_ABOUT_SCORES.search(row) for _, row in rows)
        is_hall = not rows or (not bad and (titled or columns is not None))
    if not is_hall:
        raise NotAHall
    return parsed


def is_json(text: str) -> bool:
    return re.match(r'(\s*+//.*\n)*+\s*(\[\s*[\]{]|\{\s*")', text) is not None


def parse_json(text: str) -> HallContent:
    """Return every entry of a JSON export, or raise `NotAHall`."""
    try:
        records = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotAHall(f"its JSON breaks at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise NotAHall from None
    parsed = HallContent()
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            if not (isinstance(record, dict) and {"score", "name"} <= record.keys()):
                raise PywordError("expected a score and a name")
            if isinstance(name := record["name"], list | dict):
                raise PywordError("the name is not text")
            parsed.take(str(record["score"]), "" if name is None else str(name), f"entry {number}")
        except PywordError as error:
            parsed.problems.append((f"entry {number}", f"{error}; skipped"))
    if records and not parsed.entries:
        raise NotAHall
    return parsed
