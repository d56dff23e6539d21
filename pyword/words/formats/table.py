"""CSV, TSV, Markdown tables, and word-and-count lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pyword.words.formats import EVERY, Batch, Reading, lines, most, share, usual_length
from pyword.words.formats.columns import (
    FIELD_NAMES,
    NUMBER,
    WORD_NAMES,
    choose,
    holds_entries,
    is_named,
    is_wordlike,
)
from pyword.words.source import CHUNK, Source

_COUNTS = "a word-and-count list"
_KINDS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "a table", " ": _COUNTS, ":": _COUNTS}
_SAMPLE_ROWS, _MAX_TITLES, _MAX_LINE = 1000, 8, 20_000

Cells = list[str]
Row = tuple[int, Cells]  # with the number of its last line


class _Table(NamedTuple):
    separator: str
    quoted: bool
    titles: list[str]
    header: Cells | None
    first_line: int
    columns: list[Cells]  # of the sample


def _rows(numbered: Iterable[tuple[int, str]], separator: str, quoted: bool) -> Iterator[Row]:
    """The rows that have content."""
    number = 0

    def texts() -> Iterator[str]:
        nonlocal number
        for number, line in numbered:  # noqa: B007 - the loop below reads it
            yield line + "\n"

    rows: Iterable[Cells] = (text.split(separator.strip(" ") or None) for text in texts())
    if quoted:
        rows = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
    for row in rows:
        cells = [cell.strip() for cell in row]
        is_comment = (
            cells
            and cells[0].startswith(("#", "//", ";;;"))
            and (cells[0] != "#" or separator == " ")
        )
        if not is_comment and "".join(cells).strip("-:="):
            yield number, cells


def _sampled(source: Source, separator: str) -> tuple[bool, list[Row]]:
    """Whether cells are quoted, and the first rows. Quotes that do not pair up are plain text."""
    sample, rows = list(enumerate(source.sample, source.first_line)), list[Row]()
    quoted = (separator in ",;\t" and '"' in source.head) or separator in ",;"
    try:
        rows.extend(islice(_rows(sample, separator, quoted), _SAMPLE_ROWS))
        if not any(separator == "\t" and "\t" in c and "\n" in c for _, row in rows for c in row):
            return quoted, rows
    except csv.Error as error:
        if "end of data" in str(error) and len(source.head) >= CHUNK and rows[1:]:
            return quoted, rows  # it is the sample that ends inside a cell
    return False, list(islice(_rows(sample, separator, False), _SAMPLE_ROWS))


def _is_numeric(cells: Cells) -> bool:
    return most(NUMBER.fullmatch(cell) for cell in cells if cell)


def _is_all_headings(row: Cells) -> bool:
    cells = [cell for cell in row if cell.strip("#")]
    return len(cells) > 1 and all(is_named(cell, FIELD_NAMES) for cell in cells)


def _is_header(row: Cells, columns: list[Cells]) -> bool:
    """Whether the row names the columns below it, rather than being the first of their rows."""
    cells, body = list(filter(None, row)), [cell for below in columns for cell in below if cell]
    if any(map(NUMBER.fullmatch, cells)):
        return False
    if above_numbers := [c for c, below in zip(row, columns, strict=False) if _is_numeric(below)]:
        is_filled = {cell.lower() for cell in above_numbers} - {"", "na", "n/a", "null", "-"}
        return bool(is_filled) or (not row[0] and is_named(cells[0], FIELD_NAMES))
    if any(len(cell.split()) > 3 for cell in cells):
        return False
    if _is_all_headings(row) or (
        cells[1:] and all(map(str.istitle, cells)) and "".join(body).islower()
    ):
        return True
    known = share(is_named(cell, FIELD_NAMES) for cell in cells)
    if len(body) > 3 and (length := usual_length(body)):  # a grid of five-letter words
        return share(len(cell) != length for cell in cells) >= (0.5 if known else 1)
    return known >= 0.5 and any(is_named(cell, WORD_NAMES) for cell in cells)


def _is_title(cells: Cells, following: Cells, width: int, separator: str) -> bool:
    """Whether a row stands above the table."""
    filled = list(filter(None, cells))
    if separator == " " and len(cells) != width:
        return not NUMBER.fullmatch(cells[0])
    signs = (len(filled) == 1 or len(cells) < width, _is_all_headings(following))
    return sum(signs) + (not all(map(is_wordlike, filled))) >= 2


def _differs_by_column(table: _Table, body: list[Cells]) -> bool:
    """If all columns hold words, the separator only splits a list."""
    filled = list(filter(any, table.columns))
    wordy, numeric = list(map(holds_entries, filled)), any(map(_is_numeric, filled))
    if _KINDS[table.separator] == _COUNTS:
        is_even = most(len(cells) == len(table.columns) for cells in body)
        is_counted = numeric and sum(wordy) == 1 and (is_even or bool(table.header))
        return is_counted or (_is_all_headings(table.header or []) and is_even)
    if table.header or numeric:
        return bool(table.header) or sum(wordy) == 1 or (sum(wordy) > 1 and len(body) > 2)
    entries = [entry for cells in body for cell in cells for entry in lines.split(cell)]
    return (
        len(body) > 1 and wordy[0] and not usual_length(entries) and sum(wordy) == 1 < len(filled)
    )


def _table(source: Source, separator: str, is_wanted: bool) -> _Table | None:
    """The sample as a table with this separator, if it is one."""
    quoted, rows = _sampled(source, separator)
    body, top = [cells for _, cells in rows], 0
    widths = Counter(map(len, body[len(body) > 1 :]))
    if (width := max(widths, key=lambda w: (widths[w], w), default=0)) < 2:
        return None
    while top < min(len(body) - 1, _MAX_TITLES) and _is_title(
        body[top], body[top + 1], width, separator
    ):
        top += 1
    titles, body = [separator.join(cells).strip(separator) for cells in body[:top]], body[top:]
    if share(len(cells) >= width for cells in body) < 0.7:
        return None
    columns = [[cells[i] if i < len(cells) else "" for cells in body] for i in range(width)]
    below = [cells[1:] for cells in columns]
    is_bare_header = _is_all_headings(body[0]) and " " not in source.head
    if _is_header(body[0], below) if body[1:] else is_bare_header:
        table = _Table(separator, quoted, titles, body[0], rows[top][0] + 1, below)
    else:
        table = _Table(separator, quoted, titles, None, rows[top - 1][0] + 1 if top else 0, columns)
    return table if is_wanted or _differs_by_column(table, body) else None


def _is_total(cell: str, table: _Table, index: int) -> bool:
    """Whether the last row is a spreadsheet's sum, and not the word `total` with its count."""
    counts = ([int(c) for c in cells if re.fullmatch("[0-9]{1,18}", c)] for cells in table.columns)
    stands_out = cell != "total" and most(map(str.islower, table.columns[index]))
    return cell.lower() == "total" and (
        stands_out or any(n[3:] and 0 < sum(n[:-1]) == n[-1] for n in counts)
    )


def _batches(source: Source, table: _Table, index: int) -> Iterator[Batch]:
    numbered = (line for line in source.lines() if line[0] >= table.first_line)
    rows = _rows(numbered, table.separator, table.quoted)
    try:
        group = list(islice(rows, 1))
        while group:
            following = list(islice(rows, 1 if source.options.located else 5000))
            cells = [row[index] for _, row in group if len(row) > index and row != table.header]
            has_total = cells and not following and _is_total(cells[-1], table, index)
            yield Batch(f"line {group[-1][0]}", cells[:-1] if has_total else cells)
            group = following
    except csv.Error:
        reason = "a quotation mark is not closed, so the rows cannot be told apart"
        raise source.error(reason) from None


def read(source: Source) -> Reading | None:
    sample, column = [line for line in source.sample if line.strip()], source.options.column
    is_wanted = column not in (None, "1", EVERY)  # those two settle plain text as well
    if not is_wanted and (
        max(map(len, sample), default=0) > _MAX_LINE or share(map(lines.ITEM.match, sample)) > 0.5
    ):
        return None
    tables = (_table(source, s, is_wanted) for s in _KINDS if s in source.head)
    table = next(filter(None, tables), None)
    if is_wanted:
        table = table or _Table(
            "\t", False, [], None, 0, [[line.strip() for line in sample] or [""]]
        )
        if not (table.header or str(column).isdecimal()):  # a name says that there is a header
            table = table._replace(header=[cells[0] for cells in table.columns])
    if table is None or (column == EVERY and EVERY not in (table.header or ())):
        return None
    names = [*(table.header or []), *[""] * len(table.columns)][: len(table.columns)]
    index = choose(names, table.columns, column)
    kind = f"{_KINDS[table.separator]}, column {repr(names[index]) if names[index] else index + 1}"
    return Reading(kind, _batches(source, table, index), tuple(table.titles), structured=True)
