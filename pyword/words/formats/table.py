"""CSV, TSV, Markdown tables, and word-and-count lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pyword.words.formats import Batch, Reading, Wishes
from pyword.words.formats.columns import (
    ABOUT_NAMES,
    NUMBER,
    RIVAL_NAMES,
    WORD_NAMES,
    choose,
    is_label_column,
    is_named,
    is_wordlike,
    is_wordy,
    share,
)
from pyword.words.formats.lines import ITEM, is_comment
from pyword.words.source import Source

_KINDS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "a table", " ": "a word-and-count list"}
_HEADINGS = WORD_NAMES | RIVAL_NAMES | ABOUT_NAMES
_SAMPLE_ROWS, _MAX_TITLES, _MAX_LINE = 1000, 8, 20_000

Row = tuple[int, list[str]]


class _Shape(NamedTuple):
    separator: str
    titles: list[str]
    header: list[str] | None
    first_line: int
    columns: list[list[str]]


def _rows(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    """The rows that have content, each with the number of its last line."""
    number = 0

    def texts() -> Iterator[str]:
        nonlocal number
        for number, line in lines:  # noqa: B007 - the loop below reads it
            if not (is_comment(line) and not line.startswith("#" + separator.strip(" ") + "w")):
                yield line + "\n"

    rows: Iterable[list[str]]
    if separator == " ":
        rows = (text.split() for text in texts())
    else:
        rows = csv.reader(texts(), delimiter=separator, skipinitialspace=True)
    for row in rows:
        if any(cell.strip(" -:=\n") for cell in row):
            yield number, [cell.strip() for cell in row]


def _is_numeric(cells: list[str]) -> bool:
    return share([NUMBER.fullmatch(cell) is not None for cell in cells if cell]) >= 0.8


def _is_header(row: list[str], columns: list[list[str]]) -> bool:
    """Whether the row names the columns below it, rather than being the first of their rows."""
    cells = [cell for cell in row if cell]
    if any(NUMBER.fullmatch(cell) for cell in cells):
        return False
    if any(c and _is_numeric(below) for c, below in zip(row, columns, strict=False)):
        return any(c.lower() not in ("na", "n/a", "null", "-") for c in cells[1:])
    if any(len(cell.split()) > 3 for cell in cells):
        return False
    known = [is_named(cell, _HEADINGS) for cell in cells]
    body = [cell for below in columns for cell in below if cell]
    if all(known) and len(cells) > 1:
        return True
    lengths = {len(cell) for cell in body}
    if len(lengths) == 1 and len(body) > 3:  # a grid of five-letter words
        return share([len(cell) not in lengths for cell in cells]) >= 0.5
    if len(cells) > 1 and all(cell[:1].isupper() for cell in cells) and "".join(body).islower():
        return True
    return share(known) >= 0.5 and any(is_named(cell, WORD_NAMES) for cell in cells)


def _shape(source: Source, separator: str, chosen: bool) -> _Shape | None:
    """The sample as a table with this separator, if it is one."""
    sample = list(enumerate(source.sample, source.first_line))
    try:
        rows = list(islice(_rows(sample, separator), _SAMPLE_ROWS))
    except csv.Error:
        return None
    widths = Counter(len(cells) for _, cells in rows[len(rows) > 1 :])
    width = max(widths, key=lambda w: (widths[w], w), default=0)
    if width < 2:
        return None
    top = 0
    while top < len(rows) - 1 and top < _MAX_TITLES and _is_title(rows[top:], width, separator):
        top += 1
    body = [cells for _, cells in rows[top:]]
    if share([len(cells) >= width for cells in body]) < 0.7:
        return None
    columns = [[cells[i] if i < len(cells) else "" for cells in body] for i in range(width)]
    for i in range(min(3, len(body))):  # a title can have as many cells as the header below it
        if (
            all(is_named(cell, _HEADINGS) for cell in body[i] if cell)
            and sum(map(bool, body[i])) > 1
        ):
            if i and not all(map(is_wordlike, body[0])):
                top, body, columns = top + i, body[i:], [cells[i:] for cells in columns]
            break
    below = [cells[1:] for cells in columns]
    headed = len(body) > 1 and _is_header(body[0], below)
    if headed:
        columns = below
    filled = [cells for cells in columns if any(cells)]
    wordy = sum(is_wordy(cells) and not is_label_column(cells) for cells in filled)
    numeric = any(map(_is_numeric, filled))
    if separator == " ":
        is_table = numeric and wordy == 1 and (headed or widths[width] >= 0.8 * widths.total())
        is_table = is_table or (headed and all(is_named(cell, _HEADINGS) for cell in body[0]))
    else:  # with words in every cell and no header, commas only split a list
        is_table = headed or (
            0 < wordy < len(filled) and (wordy == 1 or (numeric and body[2:] != []))
        )
    if not (is_table or chosen):
        return None
    titles = [separator.join(cells).strip(separator) for _, cells in rows[:top]]
    first_line = rows[top][0] + 1 if headed else rows[top - 1][0] + 1 if top else 0
    return _Shape(separator, titles, body[0] if headed else None, first_line, columns)


def _is_title(rows: list[Row], width: int, separator: str) -> bool:
    """Whether the first row stands above the table."""
    cells, following = rows[0][1], rows[1][1]
    filled = [cell for cell in cells if cell]
    if separator == " ":
        return len(cells) != width and not any(map(NUMBER.fullmatch, cells[:1]))
    if len(filled) > 1:
        return len(cells) < width and not all(map(is_wordlike, filled))
    heads = [is_named(cell, _HEADINGS) for cell in following if cell]
    return not is_wordlike(filled[0]) or (len(heads) > 1 and all(heads))


def _batches(source: Source, shape: _Shape, index: int, located: bool) -> Iterator[Batch]:
    lines = (line for line in source.lines() if line[0] >= shape.first_line)
    rows = _rows(lines, shape.separator)
    number = shape.first_line
    try:
        while group := list(islice(rows, 1 if located else 5000)):
            number = group[-1][0]
            cells = [row[index] for _, row in group if len(row) > index and row != shape.header]
            if any("\n" in cell for cell in cells):
                raise csv.Error
            yield Batch(f"line {number}", cells)
    except csv.Error:
        raise source.error("a quotation mark is opened and not closed in the table") from None


def read(source: Source, wishes: Wishes) -> Reading | None:
    lines = [line for line in source.sample if line.strip()]
    if not lines or max(map(len, lines)) > _MAX_LINE:
        return None
    chosen = wishes.column is not None
    if not chosen and share([ITEM.match(line) is not None for line in lines]) > 0.5:
        return None
    shapes = (_shape(source, s, chosen) for s in _KINDS if s in source.head)
    shape = next(filter(None, shapes), None)
    if shape is None:
        if not chosen:
            return None
        first = next(_rows(enumerate(source.sample, source.first_line), "\t"), (0, [""]))
        headed = not re.fullmatch("[0-9]+", wishes.column or "")  # one column, named by the user
        shape = _Shape("\t", [], first[1] if headed else None, first[0] + headed, [[]])
    names = [*(shape.header or []), *[""] * len(shape.columns)][: len(shape.columns)]
    if chosen and not shape.header and not re.fullmatch("[0-9]+", wishes.column or ""):
        names = [cells[0] for cells in shape.columns]  # a name says that there is a header
        shape = shape._replace(header=names)
    index = choose(names, shape.columns, wishes.column)
    which = f"'{names[index]}'" if names[index] else index + 1
    batches = _batches(source, shape, index, wishes.located)
    return Reading(f"{_KINDS[shape.separator]}, column {which}", batches, tuple(shape.titles), True)
