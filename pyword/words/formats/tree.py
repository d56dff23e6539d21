"""Turn the nested lists and mappings of JSON, YAML and source code into groups."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pyword.words.formats import grid
from pyword.words.formats.lines import split
from pyword.words.groups import Branch, Columns, Document, Group, Pairs, Sections
from pyword.words.looks import (
    ENTRIES_SAMPLED,
    MAX_FIELDS,
    WORD_NAMES,
    is_named,
    variety,
)

_FEWEST_RECORDS = 3  # Fewer values may have the same fields by chance.
_ALIKE_RECORDS = 0.75  # A mapping's values are records if this share has the same fields.
_DISTINCT_KEYS = 0.9  # With a greater share, `[{"apple": 3}, ...]` is one mapping in pieces.

Record = dict[str, Any]


def _text(value: object) -> str:
    return str(value) if type(value) in (str, int, float) else ""


def columns_of(records: list[Record], name: str, place: str) -> Columns:
    fields = dict.fromkeys(field for record in records[:ENTRIES_SAMPLED] for field in record)
    parts: list[Branch] = []
    for number, field in enumerate(fields, 1):
        values = [record[field] for record in records if field in record]
        inner = f"{place}[].{field}"
        if any(isinstance(value, list | dict) for value in values[:ENTRIES_SAMPLED]):
            merged = [
                i for value in values for i in (value if isinstance(value, list) else [value])
            ]
            parts.append(Sections(field, [branch_of(merged, "", inner)]))
        else:
            parts.append(Group(field, list(map(_text, values)), inner, alias=str(number)))
    return Columns(name, parts)


def _of_records(records: list[Record], place: str) -> Branch:
    fields = [field for record in records[:ENTRIES_SAMPLED] for field in record]
    if len(records) > 1 and variety(fields) > _DISTINCT_KEYS:
        return _of_mapping({k: v for record in records for k, v in record.items()}, "", place)
    return columns_of(records, "", place)


def _of_rows(rows: list[list[Any]], place: str) -> Branch:
    cells = [cell for row in rows for cell in row]
    width = len(rows[0])
    is_even = width > 1 and all(len(row) == width for row in rows[:ENTRIES_SAMPLED])
    if not is_even or any(isinstance(cell, list | dict) for cell in rows[0]):
        return branch_of(cells, "", f"{place}[]")
    return grid.table_of([list(map(_text, row)) for row in rows], place, has_heading_cells=False)


def _of_list(items: list[Any], name: str, place: str) -> Branch:
    strings = [item for item in items if isinstance(item, str)]
    records = [item for item in items if isinstance(item, dict) and item]
    rows = [item for item in items if isinstance(item, list) and item]
    if not records and not rows:
        return Group(name, strings, place)
    parts: list[Branch] = [Group("", strings, place)]
    if records:
        parts.append(_of_records(records, place))
    if rows:
        parts.append(_of_rows(rows, place))
    return Sections(name, parts)


def _of_mapping(mapping: Record, name: str, place: str) -> Branch:
    keys = Group("keys", list(mapping), place, is_aside=len(mapping) <= MAX_FIELDS)
    records = [value for value in mapping.values() if isinstance(value, dict) and value]
    shapes = Counter(map(tuple, records[:ENTRIES_SAMPLED]))
    alike = max(shapes.values(), default=0)
    are_records = alike >= max(_FEWEST_RECORDS, _ALIKE_RECORDS * min(len(mapping), ENTRIES_SAMPLED))
    values = []
    if not are_records or len(mapping) <= MAX_FIELDS:
        texts = ((k, v) for k, v in mapping.items() if v and isinstance(v, str | list | dict))
        values = [branch_of(value, key, f"{place}.{key}") for key, value in texts]
    columns = columns_of(records, "", place) if are_records else None
    return Pairs(name, keys, Sections("values", values), columns)


def branch_of(value: object, name: str, place: str) -> Branch:
    if isinstance(value, list):
        return _of_list(value, name, place)
    if isinstance(value, dict):
        return _of_mapping(value, name, place)
    if is_named(name, WORD_NAMES):
        return Group(name, split(_text(value)), place)
    return Group(name, [_text(value)], place, is_aside=True)


def strings_in(value: object) -> Iterator[str]:
    """Yield every string of a value, at any depth, with the keys of its mappings."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings_in([*value, *value.values()])
    elif isinstance(value, list):
        for inner in value:
            yield from strings_in(inner)


def document_of(kind: str, value: object) -> Document:
    """Return the document of a file that holds this one value."""
    return Document(kind, branch_of(value, "", "$"), other_entries=lambda: strings_in(value))
