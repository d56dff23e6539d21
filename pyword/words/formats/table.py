"""CSV, TSV, Markdown tables, and word-and-count lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pyword.words.formats import Batch, Reading, Wishes, lines
from pyword.words.formats.columns import (
    FIELD_NAMES,
    NUMBER,
    WORD_NAMES,
    choose,
    is_label_column,
    is_named,
    is_wordlike,
    is_wordy,
    share,
    usual_length,
)
from pyword.words.source import Source

_COUNTS = "a word-and-count list"
_KINDS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "a table", " ": _COUNTS, ":": _COUNTS}
_SAMPLE_ROWS, _MAX_TITLES, _MAX_LINE = 1000, 8, 20_000

Cells = list[str]
Row = tuple[int, Cells]  # with the number of its last line


class _Dialect(NamedTuple):
    separator: str
    quoted: bool


class _Shape(NamedTuple):
    dialect: _Dialect
    titles: list[str]
    header: Cells | None
    first_line: int
    columns: list[Cells]


def _rows(numbered: Iterable[tuple[int, str]], dialect: _Dialect) -> Iterator[Row]:
    """The rows that have content."""
    separator, number = dialect.separator, 0

    def texts() -> Iterator[str]:
        nonlocal number
        for number, line in numbered:  # noqa: B007 - the loop below reads it
            if not lines.is_comment(line) or (separator != " " and line[1:2] == separator):
                yield line + "\n"

    rows: Iterable[Cells]
    if dialect.quoted:
        rows = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
    else:
        rows = (text.split(separator.strip(" ") or None) for text in texts())
    for row in rows:
        if any(cell.strip(" -:=\n") for cell in row):
            yield number, [cell.strip() for cell in row]


def _sampled(source: Source, separator: str) -> tuple[_Dialect, list[Row]]:
    """The first rows. Quotation marks are plain text where they do not pair up."""
    sample = list(enumerate(source.sample, source.first_line))
    if separator in ",;" or (separator == "\t" and '"' in source.head):
        with suppress(csv.Error):
            rows = list(islice(_rows(sample, _Dialect(separator, True)), _SAMPLE_ROWS))
            if not any("\t" in cell and "\n" in cell for _, cells in rows for cell in cells):
                return _Dialect(separator, True), rows
    dialect = _Dialect(separator, False)
    return dialect, list(islice(_rows(sample, dialect), _SAMPLE_ROWS))


def _is_numeric(cells: Cells) -> bool:
    return share([NUMBER.fullmatch(cell) is not None for cell in cells if cell]) >= 0.8


def _is_all_headings(row: Cells) -> bool:
    cells = [cell for cell in row if cell.strip("#")]
    return len(cells) > 1 and all(is_named(cell, FIELD_NAMES) for cell in cells)


def _is_header(row: Cells, columns: list[Cells]) -> bool:
    """Whether the row names the columns below it, rather than being the first of their rows."""
    cells = [cell for cell in row if cell]
    if any(NUMBER.fullmatch(cell) for cell in cells):
        return False
    above_numbers = [c for c, below in zip(row, columns, strict=False) if _is_numeric(below)]
    if any(cell.lower() not in ("", "na", "n/a", "null", "-") for cell in above_numbers):
        return True
    if above_numbers:  # a first row without its count, or a heading beside a blank one
        return not row[0] and is_named(cells[0], FIELD_NAMES)
    if any(len(cell.split()) > 3 for cell in cells):
        return False
    if _is_all_headings(row):
        return True
    body = [cell for below in columns for cell in below if cell]
    if len(cells) > 1 and all(cell.istitle() for cell in cells) and "".join(body).islower():
        return True
    known = share([is_named(cell, FIELD_NAMES) for cell in cells])
    if len(body) > 3 and (length := usual_length(body)):  # a grid of five-letter words
        unlike = share([len(cell) != length for cell in cells])
        return unlike == 1 or (unlike >= 0.5 and known > 0)
    return known >= 0.5 and any(is_named(cell, WORD_NAMES) for cell in cells)


def _is_title(cells: Cells, following: Cells, width: int, separator: str) -> bool:
    """Whether a row stands above the table."""
    filled = [cell for cell in cells if cell]
    if separator == " " and len(cells) != width:
        return not NUMBER.fullmatch(cells[0])
    if len(filled) == 1:
        return not is_wordlike(filled[0]) or _is_all_headings(following)
    if _is_all_headings(following) and not all(map(is_wordlike, filled)):
        return True
    return len(cells) < width and not all(map(is_wordlike, filled))


def _is_table(shape: _Shape, body: list[Cells]) -> bool:
    """Whether the columns differ in kind. If all hold words, the separator only splits a list."""
    filled = [cells for cells in shape.columns if any(cells)]
    wordy = [is_wordy(cells) and not is_label_column(cells) for cells in filled]
    numeric = any(map(_is_numeric, filled))
    if _KINDS[shape.dialect.separator] == _COUNTS:
        is_even = share([len(cells) == len(shape.columns) for cells in body]) >= 0.8
        is_counted = numeric and sum(wordy) == 1 and (is_even or bool(shape.header))
        return is_counted or (_is_all_headings(shape.header or []) and is_even)
    if shape.header:
        return True
    if numeric:
        return sum(wordy) == 1 or (sum(wordy) > 1 and len(body) > 2)
    entries = [entry for cells in body for cell in cells for entry in lines.split(cell)]
    is_glossary = len(body) > 1 and wordy[0] and not usual_length(entries)
    return is_glossary and sum(wordy) == 1 < len(filled)


def _shape(source: Source, separator: str, chosen: bool) -> _Shape | None:
    """The sample as a table with this separator, if it is one."""
    dialect, rows = _sampled(source, separator)
    body = [cells for _, cells in rows]
    widths = Counter(map(len, body[len(body) > 1 :]))
    width = max(widths, key=lambda w: (widths[w], w), default=0)
    if width < 2:
        return None
    top = 0
    while top < min(len(body) - 1, _MAX_TITLES) and _is_title(
        body[top], body[top + 1], width, separator
    ):
        top += 1
    titles, body = [separator.join(cells).strip(separator) for cells in body[:top]], body[top:]
    if share([len(cells) >= width for cells in body]) < 0.7:
        return None
    columns = [[cells[i] if i < len(cells) else "" for cells in body] for i in range(width)]
    below = [cells[1:] for cells in columns]
    if len(body) > 1 and _is_header(body[0], below):
        shape = _Shape(dialect, titles, body[0], rows[top][0] + 1, below)
    else:
        shape = _Shape(dialect, titles, None, rows[top - 1][0] + 1 if top else 0, columns)
    return shape if chosen or _is_table(shape, body) else None


def _is_total(row: Cells, index: int, shape: _Shape) -> bool:
    """Whether the last row is a spreadsheet's sum, and not the word `total` with its count."""
    if len(row) <= index or row[index].lower() != "total":
        return False
    if not row[index].islower() and share([c.islower() for c in shape.columns[index]]) >= 0.75:
        return True
    counts = ([int(c) for c in cells if re.fullmatch("[0-9]{1,18}", c)] for cells in shape.columns)
    return any(len(n) > 3 and 0 < sum(n[:-1]) == n[-1] for n in counts)


def _batches(source: Source, shape: _Shape, index: int, located: bool) -> Iterator[Batch]:
    rows = _rows((line for line in source.lines() if line[0] >= shape.first_line), shape.dialect)
    try:
        group = list(islice(rows, 1))
        while group:
            following = list(islice(rows, 1 if located else 5000))
            place = f"line {group[-1][0]}"
            if not following and _is_total(group[-1][1], index, shape):
                yield Batch(place, [group.pop()[1][index]], "the row of totals")
            cells = [row[index] for _, row in group if len(row) > index and row != shape.header]
            if any("\n" in cell for cell in cells):
                raise csv.Error
            yield Batch(place, cells)
            group = following
    except csv.Error:
        reason = "a quotation mark is not closed on its line, so the rows cannot be told apart"
        raise source.error(reason) from None


def _one_column(source: Source) -> _Shape:
    dialect, rows = _sampled(source, "\t")
    return _Shape(dialect, [], None, 0, [[cells[0] for _, cells in rows] or [""]])


def read(source: Source, wishes: Wishes) -> Reading | None:
    sample = [line for line in source.sample if line.strip()]
    if not sample or max(map(len, sample)) > _MAX_LINE:
        return None
    wish = wishes.column
    if wish is None and share([lines.ITEM.match(line) is not None for line in sample]) > 0.5:
        return None
    shapes = (_shape(source, s, wish is not None) for s in _KINDS if s in source.head)
    shape = next(filter(None, shapes), None)
    if wish is not None:
        shape = shape or _one_column(source)
        if not (shape.header or re.fullmatch("[0-9]+", wish)):  # a name says there is a header
            shape = shape._replace(header=[cells[0] for cells in shape.columns])
    if shape is None:
        return None
    names = [*(shape.header or []), *[""] * len(shape.columns)][: len(shape.columns)]
    index = choose(names, shape.columns, wish)
    which = f"'{names[index]}'" if names[index] else index + 1
    kind = f"{_KINDS[shape.dialect.separator]}, column {which}"
    batches = _batches(source, shape, index, wishes.located)
    return Reading(kind, batches, tuple(shape.titles), structured=True)
