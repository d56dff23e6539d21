"""The words in nested lists and mappings, as JSON and source code hold them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pyword.words.formats import Batch
from pyword.words.formats.columns import (
    ABOUT_NAMES,
    DESCRIPTION_NAMES,
    FIELD_NAMES,
    WORD_NAMES,
    choose,
    is_label_column,
    is_named,
    is_wordlike,
    is_wordy,
    share,
    usual_length,
)

_SAMPLE = 1000
_MIN_JOINED = 8


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _from_records(records: list[dict[str, Any]], path: str, wish: str | None) -> Iterator[Batch]:
    sample = records[:_SAMPLE]
    names = list(dict.fromkeys(name for record in sample for name in record))
    if wish is None and len(sample) > 1 and len(names) > 0.9 * sum(map(len, sample)):
        # Not fields, since they differ from record to record: [{"apple": 3}, {"berry": 1}]
        yield Batch(path, [name for record in records for name in record])
        return
    columns = [[_text(record.get(name)) for record in sample] for name in names]
    has_word = any(
        is_named(name, WORD_NAMES) and any(cells)
        for name, cells in zip(names, columns, strict=True)
    )
    groups = [
        name
        for name in names
        if any(_is_nested(record.get(name)) for record in sample)
        and (name == wish or is_named(name, WORD_NAMES))
    ]
    if groups and (wish in groups or not (has_word or wish in names)):
        # Each record is a group of words: [{"category": "fruit", "words": [...]}]
        for index, record in enumerate(records):
            for name in [wish] if wish in groups else groups:
                inner = None if name == wish else wish
                yield from words_in(record.get(name), f"{path}[{index}].{name}", inner)
    elif wish is not None or has_word or any(map(is_wordy, columns)):
        name = names[choose(names, columns, wish)]
        yield Batch(f"{path}[].{name}", [_text(record.get(name)) for record in records])


def _from_list(items: list[Any], path: str, wish: str | None) -> Iterator[Batch]:
    if strings := [item for item in items if isinstance(item, str)]:
        yield Batch(path, strings)
    if records := [item for item in items if isinstance(item, dict) and item]:
        yield from _from_records(records, path, wish)
    rows = [item for item in items if isinstance(item, list) and item]
    sample = rows[:_SAMPLE]
    if len({len(row) for row in sample}) == 1 and len(sample[0]) > 1:
        columns = [[_text(cell) or "0" for cell in cells] for cells in zip(*sample, strict=True)]
        wordy = [is_wordy(cells) and not is_label_column(cells) for cells in columns]
        is_group = any(isinstance(cell, list) for cell in sample[0])
        if wish is not None or (any(wordy) and not all(wordy) and not is_group):
            headed = len(rows) > 1 and all(is_named(c[0], FIELD_NAMES) for c in columns)
            names = [cells[0] if headed else "" for cells in columns]
            index = choose(names, columns, wish)  # rows of a table: [["apple", 3], ...]
            yield Batch(path, [_text(row[index]) for row in rows[headed:] if len(row) > index])
            return
    for index, row in enumerate(rows):
        yield from _from_list(row, f"{path}[{index}]", wish)


def _names_a_list(value: object) -> bool:
    """Whether a key such as `words` holds a list, at any depth."""
    return isinstance(value, dict) and any(
        _is_nested(inner) and (is_named(name, WORD_NAMES) or _names_a_list(inner))
        for name, inner in islice(value.items(), _SAMPLE)
    )


def _holds_words(value: object) -> bool:
    """Whether the value of a key is a list of words, rather than facts about the key."""
    if isinstance(value, dict):
        fields = list(islice(value, _SAMPLE))
        if _names_a_list(value):
            return True
        return bool(fields) and share([is_named(name, FIELD_NAMES) for name in fields]) < 0.5
    if not isinstance(value, list):
        return False
    sample = value[:_SAMPLE]
    if strings := [item for item in sample if isinstance(item, str)]:
        return is_wordy(strings) and not is_label_column(strings)
    return any(_holds_words(item) or _word_field(item) for item in sample)


def _word_field(value: object) -> bool:
    """Whether the value is a record that names its word."""
    return isinstance(value, dict) and any(
        is_named(name, WORD_NAMES | {"name", "text"}) and is_wordlike(_text(cell))
        for name, cell in islice(value.items(), 50)
    )


def _from_mapping(mapping: dict[str, Any], path: str, wish: str | None) -> Iterator[Batch]:
    if wish in mapping and _is_nested(mapping[wish]):
        yield from words_in(mapping[wish], f"{path}.{wish}", None)
        return
    sample = dict(islice(mapping.items(), _SAMPLE))
    values = list(sample.values())
    named = [k for k in sample if is_named(k, WORD_NAMES) and _is_nested(sample[k])]
    if _word_field(sample) and all(is_named(k, FIELD_NAMES) for k in sample) and not named:
        yield from _from_records([mapping], path, wish)
        return
    if share([_word_field(value) for value in values]) > 0.5 and not any(map(_holds_words, values)):
        yield from _from_list([v for v in mapping.values() if _is_nested(v)], path, wish)
        return
    shapes = {tuple(value) for value in values if isinstance(value, dict)}
    same_fields = len(values) > 2 and len(shapes) == 1 and all(type(v) is dict for v in values)
    if same_fields and not _names_a_list(values[0]):
        yield Batch(path, list(mapping))  # {"apple": {"n": 3}, "berry": {"n": 1}, ...}
        return
    lists = (
        [k for k, v in mapping.items() if _holds_words(v)] if any(map(_is_nested, values)) else []
    )
    lists = [k for k in lists if len(lists) > 12 or not is_named(k, DESCRIPTION_NAMES)] or lists
    if not lists and len(named) == len([k for k in sample if not _is_about(k)]):
        lists = named  # {"words": []}
    if lists:
        for key in lists:
            yield from words_in(mapping[key], f"{path}.{key}", wish)
    elif text := next((v for k, v in sample.items() if _is_joined_list(k, v, sample)), None):
        yield Batch(path, split_joined(text))
    elif not is_wordy(list(sample)) and is_wordy([_text(value) for value in values]):
        yield Batch(path, [_text(v) for k, v in mapping.items() if not _is_about(k)])
    else:
        yield Batch(path, _keys(mapping))


def _is_about(key: str) -> bool:
    return is_named(key, ABOUT_NAMES)


def _is_joined_list(key: str, value: object, mapping: dict[str, Any]) -> bool:
    """Whether this is `"words": "apple berry"`, with nothing but a description beside it."""
    others_describe = all(name == key or _is_about(name) or name == "name" for name in mapping)
    return isinstance(value, str) and is_named(key, WORD_NAMES) and others_describe


def _keys(mapping: dict[str, Any]) -> list[str]:
    """The keys of an object keyed by word, less those of a description among them."""
    described = [k for k, v in mapping.items() if isinstance(v, str | dict) and _is_about(k)]
    usual = {type(v) for k, v in mapping.items() if not isinstance(v, str | dict)}
    texts = sum(isinstance(value, str | dict) for value in mapping.values())
    skipped = set(described) if usual and texts <= len(described) + 1 else set()
    return [key for key in mapping if key not in skipped]


def split_joined(text: str) -> list[str]:
    return re.split(r"[\s,;|]+", text)


def as_list(text: str) -> list[str] | None:
    """The words of a string in source code that can only be a list, to be split elsewhere."""
    words = split_joined(text.strip())
    if len(words) < _MIN_JOINED or not is_wordy(words):
        return None
    return words if usual_length(words) or len(text.split("\n")) >= len(words) else None


def words_in(value: object, path: str, wish: str | None) -> Iterator[Batch]:
    """The entries of a parsed value. `wish` names a field, a key or a column."""
    if isinstance(value, list):
        yield from _from_list(value, path, wish)
    elif isinstance(value, dict) and value:
        yield from _from_mapping(value, path, wish)
