"""Write the Hall of Fame file, and read it with the titles and damage that it may have gathered."""

import re
from collections.abc import Iterable, Iterator

from pyword.engine.fame import Entry
from pyword.errors import PywordError
from pyword.records import hall_rows
from pyword.records.hall_content import HallContent, NotAHall
from pyword.records.hall_rows import SEPARATORS, unquoted
from pyword.terminal import UNSAFE

_ABOUT_SCORES = re.compile(r"hall.of.fame|score|leaderboard|pyword|top (ten|10)", re.IGNORECASE)
_TOLERATED_BAD_LINES = 10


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
    for index, (number, row) in enumerate(rows):
        try:
            parsed.take(*hall_rows.score_and_name(row, columns), f"line {number}")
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
