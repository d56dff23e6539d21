"""Read one row of a Hall of Fame, with the quoting and the columns that spreadsheets leave."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from pyword.errors import PywordError
from pyword.records.csv_guard import restored

SEPARATORS = ",;\t"
MAX_ROW = 2000  # In characters.
_COLUMNS = {
    **dict.fromkeys(("score", "scores", "points", "pts", "high score", "total"), "score"),
    **dict.fromkeys(("name", "names", "player", "player name", "user", "username"), "name"),
    **dict.fromkeys(("rank", "#", "##", "place", "position"), "rank"),
}
_ENTRY = re.compile(r'(?:"([^"]*)" *|([^,;\t]*))([,;\t])(.*)', re.DOTALL)
_DECIMAL_COMMA = re.compile(r"^([0-9]+),0{1,2}(?=[;\t])")
# A row of an export starts with a rank and a score, and may have lost its header. A Hall of Fame's
# own line never matches, as it has a space after the comma.
_EXPORTED_ROW = re.compile(r'"?(?:[1-9]|10)"?([,;\t])"?[0-9.]+"?\1[^,;\t]')
_RANK_AND_SCORE = re.compile(r"\s*+([0-9]{1,4})[.)]?( *+[,;\t] *+)[0-9.]++\2[^,;\t]")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# A row is a line as PyWord writes it, or a line whose quoted cells may hold line breaks.
ROW = re.compile(r'[0-9]+, .*\n?|(?:(?<![^\n,;\t])"(?:[^"]|""){0,400}+"(?![^\n,;\t])|.)*+\n?')


class NotAHall(PywordError):
    def __init__(self, cause: str = "it does not consist of 'score, name' lines") -> None:
        super().__init__(cause)


class Columns(NamedTuple):
    names: list[str]
    separator: str


def unquoted(text: str) -> str:
    """Return part of a row without the quotes and the empty last cells that a spreadsheet adds."""
    text = text.strip().rstrip(SEPARATORS + " ")
    found = _QUOTED.fullmatch(text)
    return found[1].replace('""', '"') if found else text


def _name(rest: str, separator: str) -> str:
    """Return the name in the rest of a row, which a spreadsheet may have split at its commas."""
    if rest.startswith('"'):
        with suppress(csv.Error):
            [cells] = csv.reader([rest.rstrip(SEPARATORS + " ")], delimiter=separator, strict=True)
            return ",".join(cells).rstrip(",") if len(cells) > 1 else cells[0]
    return unquoted(rest)


def _cells(row: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def header(row: str) -> Columns | None:
    if len(row) > MAX_ROW:
        return None
    text = unquoted(row) if _QUOTED.fullmatch(row) else row.rstrip(SEPARATORS)
    for separator in SEPARATORS + ":":
        names = [_COLUMNS.get(" ".join(c.lower().split()), "") for c in _cells(text, separator)]
        if {"rank", "score"} <= set(names) and "name" not in names:
            if "" not in names:
                raise NotAHall("its header has no column of names")
            names[names.index("")] = "name"
        if "score" in names and "name" in names:
            return Columns(names, separator)
    return None


def ranked_columns(rows: list[str]) -> Columns | None:
    """Return the columns of rows that have no header, if each starts with a rank and a score.

    A Hall of Fame's own first numbers fall, so only rising ones are taken for ranks.
    """
    numbered = [row for row in rows if row.lstrip()[:1].isdecimal()]
    found = list(filter(None, map(_RANK_AND_SCORE.match, numbered)))
    ranks = [int(each[1]) for each in found]
    if len(found) == len(numbered) and len(set(ranks)) > 1 and ranks == sorted(ranks):
        return Columns(["rank", "score", "name"], found[0][2].strip(" "))
    return None


def score_and_name(row: str, columns: Columns | None) -> tuple[str, str]:
    if len(row) > MAX_ROW:
        raise PywordError("the line is too long")
    if _QUOTED.fullmatch(row.strip()):
        row = unquoted(row)
    if not columns and (start := _EXPORTED_ROW.match(row)):
        columns = Columns(["rank", "score", "name"], start[1])
    if columns and columns.names != ["score", "name"]:
        names, separator = columns
        shown = separator == ":"  # This is the table as it is printed, which quotes nothing.
        cells = row.split(":", len(names) - 1) if shown else _cells(row, separator)
        if len(cells) > max(names.index("score"), names.index("name")):
            name = cells[names.index("name")]
            if names[-1] == "name" and any(cells[len(names) :]):
                name = _name(row.split(separator, len(names) - 1)[-1], separator)
            exported = "rank" in names and not shown
            return cells[names.index("score")], restored(name) if exported else name
    found = _ENTRY.fullmatch(_DECIMAL_COMMA.sub(r"\1", row.lstrip(SEPARATORS + " ")))
    if not found:
        raise PywordError("expected 'score, name'")
    return found[1] or found[2] or "", _name(found[4], found[3])
