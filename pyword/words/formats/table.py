"""CSV, TSV, Markdown tables, and word-and-count lists."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pyword.terminal import quoted
from pyword.words.formats import lines
from pyword.words.groups import Batch, Branch, Columns, Document, Group
from pyword.words.looks import (
    FEW,
    FIELD_NAMES,
    HALF,
    MANY,
    NUMBER,
    SAMPLE,
    WORD_NAMES,
    holds_words,
    is_named,
    is_wordlike,
    most,
    share,
    usual_length,
)
from pyword.words.source import Source

_COUNTS = "a word-and-count list"
_KINDS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "a table", " ": _COUNTS, ":": _COUNTS}
_FULL_ROWS = 0.7  # the share of a table's rows that have all of its columns
_MAX_COLUMNS = SAMPLE
_NO_VALUE = {"", "na", "n/a", "null", "-"}

Cells = list[str]
Row = tuple[int, Cells]  # with the number of its last line


class _Table(NamedTuple):
    """As the sample shows it."""

    separator: str
    has_quotes: bool
    titles: list[str]
    rows: list[Row]
    width: int
    header: Cells | None = None

    @property
    def columns(self) -> list[Cells]:
        return [[row[i] if i < len(row) else "" for _, row in self.rows] for i in range(self.width)]

    def headed(self) -> "_Table":
        return self._replace(header=self.rows[0][1], rows=self.rows[1:])


def _rows(texts: Iterable[str], first_line: int, separator: str, has_quotes: bool) -> Iterator[Row]:
    """The rows that have content."""
    rows: Iterable[Row]
    if has_quotes:
        ended = (text + "\n" for text in texts)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        rows = ((first_line + reader.line_num - 1, row) for row in reader)
    else:
        rows = enumerate((text.split(separator.strip(" ") or None) for text in texts), first_line)
    for number, row in rows:
        cells = [cell.strip() for cell in row]
        if "".join(cells).strip("-:="):
            is_number_sign = cells[0] == "#" and separator != " "
            if is_number_sign or not cells[0].startswith(("#", "//", ";;;")):
                yield number, cells


def _sampled(source: Source, separator: str) -> tuple[bool, list[Row]]:
    """Whether cells are quoted, and the first rows. Quotes that do not pair up are plain text."""
    sample = partial(_rows, source.sample, source.first_line, separator)
    rows: list[Row] = []
    if separator in ",;" or (separator == "\t" and '"' in source.head):
        try:
            rows.extend(islice(sample(True), SAMPLE))
            if not any("\t" in cell and "\n" in cell for _, row in rows for cell in row):
                return True, rows
        except csv.Error as error:
            if "end of data" in str(error) and not source.head_is_all and len(rows) > 1:
                return True, rows  # it is the sample that ends inside a cell
    return False, list(islice(sample(False), SAMPLE))


def _is_numeric(cells: Cells) -> bool:
    return most(NUMBER.fullmatch(cell) for cell in cells if cell)


def _is_all_headings(row: Cells) -> bool:
    cells = [cell for cell in row if cell.strip("#")]
    return len(cells) > 1 and all(is_named(cell, FIELD_NAMES) for cell in cells)


def _is_title(row: Cells, following: Cells, width: int, separator: str) -> bool:
    """Whether a row stands above the table."""
    filled = list(filter(None, row))
    if separator == " " and len(row) != width:
        return not NUMBER.fullmatch(row[0])
    is_short = len(filled) == 1 or len(row) < width
    is_prose = not all(map(is_wordlike, filled))
    return sum([is_short, is_prose, _is_all_headings(following)]) > 1


def _table(source: Source, separator: str) -> _Table | None:
    """The sample as rows of several cells with this separator, if it has them."""
    has_quotes, rows = _sampled(source, separator)
    widths = Counter(len(row) for _, row in rows[1:] or rows)
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    if not 1 < width <= _MAX_COLUMNS:
        return None
    titles: list[str] = []
    while (
        len(rows) > 1 and len(titles) < MANY and _is_title(rows[0][1], rows[1][1], width, separator)
    ):
        titles.append(separator.join(rows.pop(0)[1]).strip(separator))
    if share(len(row) >= width for _, row in rows) < _FULL_ROWS:
        return None
    return _Table(separator, has_quotes, titles, rows, width)


def _has_header(table: _Table, text: str) -> bool:
    """Whether the first row names the columns below it, rather than being one of their rows."""
    row = table.rows[0][1]
    cells = list(filter(None, row))
    columns = table.headed().columns
    body = [cell for column in columns for cell in column if cell]
    known = share(is_named(cell, FIELD_NAMES) for cell in cells)
    names_words = any(is_named(cell, WORD_NAMES) for cell in cells)
    if any(map(NUMBER.fullmatch, cells)):
        return False
    if not body:  # words of one length on one line are a list, unless they are all known names
        if usual_length(cells) or table.separator == " ":
            return _is_all_headings(row) and " " not in text
        return (
            names_words and sum(is_named(cell, FIELD_NAMES) for cell in cells) > 1 and known >= HALF
        )
    if over_numbers := [c for c, column in zip(row, columns, strict=False) if _is_numeric(column)]:
        is_unnamed_index = not row[0] and is_named(cells[0], FIELD_NAMES)
        return is_unnamed_index or any(cell.lower() not in _NO_VALUE for cell in over_numbers)
    if any(len(cell.split()) > FEW for cell in cells):
        return False
    is_titled = len(cells) > 1 and all(map(str.istitle, cells)) and "".join(body).islower()
    if is_titled or _is_all_headings(row):
        return True
    if len(body) > FEW and (length := usual_length(body)):  # a grid of five-letter words
        return share(len(cell) != length for cell in cells) >= (HALF if known else 1)
    return names_words and known >= HALF


def _has_distinct_columns(table: _Table) -> bool:
    """If nothing tells the columns apart, the separator only splits a list."""
    columns = list(filter(any, table.columns))
    wordy = sum(map(holds_words, columns))
    has_numbers = any(map(_is_numeric, columns))
    if _KINDS[table.separator] == _COUNTS:
        is_even = most(len(row) == table.width for _, row in table.rows)
        is_counted = has_numbers and wordy == 1 and (is_even or bool(table.header))
        return is_counted or (is_even and _is_all_headings(table.header or []))
    if table.header:
        return True
    if has_numbers:
        return wordy == 1 or (wordy > 1 and len(table.rows) >= FEW)
    entries = [entry for column in columns for cell in column for entry in lines.split(cell)]
    has_notes = wordy == 1 < len(columns) and holds_words(columns[0])
    return has_notes and len(table.rows) > 1 and not usual_length(entries)


def _is_total(cell: str, column: Cells, table: _Table) -> bool:
    """Whether the last row is a spreadsheet's sum, and not the word `total` with its count."""
    if cell.lower() != "total":
        return False
    if cell != "total" and most(map(str.islower, column)):
        return True
    for cells in table.columns:
        counts = [int(text) for text in cells if re.fullmatch("[0-9]{1,18}", text)]
        if len(counts) > FEW and 0 < sum(counts[:-1]) == counts[-1]:
            return True
    return False


def _batches(source: Source, table: _Table, groups: list[Group]) -> Iterator[Batch]:
    first_line = table.rows[0][0] if table.rows else math.inf
    texts = (text for _, text in source.lines())
    rows = _rows(texts, source.first_line, table.separator, table.has_quotes)
    body = (row for row in rows if row[0] >= first_line and row[1] != table.header)
    indices = [int(group.alias) - 1 for group in groups]
    try:
        piece = list(islice(body, 1))
        while piece:
            following = list(islice(body, 1 if source.options.located else SAMPLE))
            entries = [row[i] for _, row in piece for i in indices if i < len(row)]
            if entries and not following and _is_total(entries[-1], groups[-1].entries, table):
                entries.pop()
            yield Batch(f"line {piece[-1][0]}", entries)
            piece = following
    except csv.Error:
        raise source.error(
            "a quotation mark is not closed, so no row can be told from the next"
        ) from None


def _parsed(source: Source, table: _Table) -> Document:
    names = (table.header or []) + [""] * table.width
    parts: list[Branch] = []
    for number, (name, cells) in enumerate(zip(names, table.columns, strict=False), 1):
        label = f"column {quoted(name) if name else number}"
        parts.append(Group(name, cells, label=label, alias=str(number)))
    stream = partial(_batches, source, table)
    kind = _KINDS[table.separator]
    return Document(kind, Columns("", parts), stream, tuple(table.titles))


def _tables(source: Source) -> Iterator[_Table]:
    for separator in _KINDS:
        if separator in source.head and (table := _table(source, separator)):
            yield table.headed() if _has_header(table, source.head) else table


def parse(source: Source) -> Document | None:
    if share(lines.ITEM.match(line) for line in source.sample if line.strip()) > HALF:
        return None
    table = next(filter(_has_distinct_columns, _tables(source)), None)
    return _parsed(source, table) if table else None


def forced(source: Source) -> Iterator[Document]:
    """Any text as a table, since a name for one of its columns says that it is one."""
    one_column = _Table("\t", False, [], _sampled(source, "\t")[1], 1)
    for table in [*_tables(source), one_column]:
        yield _parsed(source, table)
        if table.rows and not table.header:
            yield _parsed(source, table.headed())
