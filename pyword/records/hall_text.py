"""The Hall of Fame file: written one way, and read as people and spreadsheets leave it."""

import csv
import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from pyword.engine.fame import Entry
from pyword.errors import PywordError
from pyword.files.text import UNSAFE, without_escapes
from pyword.records.limits import parse_name, parse_score

# A spreadsheet takes a cell that starts with one of these for a formula, or hides the quote.
_FORMULA_STARTS = ("=", "+", "-", "@", "'")
_COLUMNS = {
    **dict.fromkeys(("score", "scores", "points", "pts", "high score", "total"), "score"),
    **dict.fromkeys(("name", "names", "player", "player name", "user", "username"), "name"),
    **dict.fromkeys(("rank", "#", "##", "place", "position"), "rank"),
}
_SEPARATORS = ",;\t"
_ENTRY = re.compile(r'(?:"([^"]*)" *|([^,;\t]*))[,;\t](.*)', re.DOTALL)
_DECIMAL_COMMA = re.compile(r"^([0-9]+),0{1,2}(?=[;\t])")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_ABOUT_SCORES = re.compile(r"hall.of.fame|score|leaderboard|pyword|top (ten|10)", re.IGNORECASE)
_MAX_LINE = 2000
_TOLERATED_BAD_LINES = 10


class NotAHall(Exception):
    """The text is plainly something else."""


class Parsed(NamedTuple):
    entries: list[Entry]  # in file order, however many
    problems: list[str]  # each starts with its place: "line 3: ..."
    extras: bool  # a title, header or comment, which a save would not write back


class _Columns(NamedTuple):
    names: list[str]
    separator: str


def defused(name: str) -> str:
    """The name as a CSV cell that no spreadsheet runs."""
    return "'" + name if name.startswith(_FORMULA_STARTS) else name


def _restored(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_FORMULA_STARTS) else cell


def _unquoted(text: str) -> str:
    """The rest of a line, less a spreadsheet's quotes and empty cells."""
    text = text.strip().rstrip(_SEPARATORS + " ")
    found = _QUOTED.fullmatch(text)
    return found[1].replace('""', '"') if found else text


def render(entries: Iterable[Entry]) -> bytes:
    """The file for a table. A name is quoted only if it would otherwise read back changed."""
    lines = []
    for score, name in entries:
        cell = name if _unquoted(name) == name else '"' + name.replace('"', '""') + '"'
        lines.append(f"{score}, {cell}\n")
    return "".join(lines).encode()


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _header(line: str) -> _Columns | None:
    text = _unquoted(line) if _QUOTED.fullmatch(line) else line.rstrip(_SEPARATORS)
    for separator in _SEPARATORS + ":":
        cells = [" ".join(c.lower().split()) for c in _cells(text, separator)]
        names = [_COLUMNS.get(cell, "") for cell in cells]
        if {"rank", "score"} <= set(names) and "name" not in names:
            if "" not in names:
                raise NotAHall("its header has no column of names")
            names[names.index("")] = "name"
        if "score" in names and "name" in names:
            return _Columns(names, separator)
    return None


def _implied_header(lines: list[str]) -> _Columns | None:
    """The columns of an export that has lost its header: its lines start with 1, 2, 3...

    A Hall of Fame's own lines never match, as they have a space after the comma.
    """
    starts = [re.match(r'"?([0-9]{1,2})"?([,;\t])"?[0-9.]+"?\2', line) for line in lines[:3]]
    ranks = [start[1] for start in starts if start]
    if starts[1:] and starts[0] and ranks == ["1", "2", "3"][: len(starts)]:
        return _Columns(["rank", "score", "name"], starts[0][2])
    return None


def _split(line: str, columns: _Columns | None) -> tuple[str, str]:
    """The texts of a line's score and name."""
    if len(line) > _MAX_LINE:
        raise PywordError("the line is too long")
    if _QUOTED.fullmatch(line.strip()):
        line = _unquoted(line)
    if columns and columns.names != ["score", "name"]:
        names, separator = columns
        shown = separator == ":"  # the table as it is printed, which quotes nothing
        cells = line.split(":", len(names) - 1) if shown else _cells(line, separator)
        if len(cells) > max(names.index("score"), names.index("name")):
            name = cells[names.index("name")]
            if names[-1] == "name" and any(cells[len(names) :]):  # unquoted, with separators
                name = _unquoted(line.split(separator, len(names) - 1)[-1])
            exported = "rank" in names and not shown
            return cells[names.index("score")], _restored(name) if exported else name
    found = _ENTRY.fullmatch(_DECIMAL_COMMA.sub(r"\1", line.lstrip(_SEPARATORS + " ")))
    if not found:
        raise PywordError("expected 'score, name'")
    return found[1] or found[2] or "", _unquoted(found[3])


def _entry(score: str, name: str, place: str, problems: list[str]) -> Entry:
    """The entry. Control characters cost the name those characters, never the score."""
    safe = UNSAFE.sub("", re.sub("[\t\n]", " ", without_escapes(name)))
    entry = Entry(parse_score(score), parse_name(safe))
    if safe.strip() != name.strip():
        problems.append(f"{place}: control characters were left out of the name")
    return entry


def _is_title(line: str) -> bool:
    """Whether a line above the first entry is a heading rather than a damaged entry."""
    text = _unquoted(line)
    if not text or UNSAFE.search(text):
        return False
    return bool(_ABOUT_SCORES.search(text)) or not (text[0].isdigit() or re.search("[,;]", text))


def parse(text: str) -> Parsed:
    """Every entry of a Hall of Fame or of its CSV export, or `NotAHall`."""
    numbered = enumerate(text.replace("\ufeff", "").rstrip("\x1a").split("\n"), 1)
    lines = [(n, line) for n, line in numbered if line.strip().strip(_SEPARATORS + '" ')]
    entries: list[Entry] = []
    problems: list[str] = []
    columns = _implied_header([line for _, line in lines[:3]])
    headings = bad = 0
    for index, (number, line) in enumerate(lines):
        try:
            entries.append(_entry(*_split(line, columns), f"line {number}", problems))
        except PywordError as error:
            at_top = not entries and index < _TOLERATED_BAD_LINES
            if len(line) <= _MAX_LINE and (header := _header(line)):
                columns = header
            elif not (line.startswith("#") or (at_top and not columns and _is_title(line))):
                problems.append(f"line {number}: {error}; skipped")
                bad += 1
                if bad > 1000 + 3 * len(entries):
                    raise NotAHall from None
                continue
            headings += 1
    if entries:
        is_hall = bad <= max(_TOLERATED_BAD_LINES, 3 * len(entries))
    else:
        titled = len(lines) <= 3 and any(_ABOUT_SCORES.search(line) for _, line in lines)
        is_hall = not lines or (not bad and (titled or columns is not None))
    if not is_hall:
        raise NotAHall
    return Parsed(entries, problems, headings > 0)


def is_json(text: str) -> bool:
    return re.match(r'(\s*+//.*\n)*+\s*(\[\s*[\]{]|\{\s*")', text) is not None


def parse_json(text: str) -> Parsed:
    """Every entry of a JSON export, or `NotAHall`."""
    try:
        records = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotAHall(f"its JSON breaks at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise NotAHall from None
    entries: list[Entry] = []
    problems: list[str] = []
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            if not (isinstance(record, dict) and {"score", "name"} <= record.keys()):
                raise PywordError("expected a score and a name")
            name = record["name"]
            if isinstance(name, list | dict):
                raise PywordError("the name is not text")
            name = "" if name is None else str(name)
            entries.append(_entry(str(record["score"]), name, f"entry {number}", problems))
        except PywordError as error:
            problems.append(f"entry {number}: {error}; skipped")
    if records and not entries:
        raise NotAHall
    return Parsed(entries, problems, extras=False)
