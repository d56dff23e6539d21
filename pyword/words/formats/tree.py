"""The words in nested lists and mappings, as JSON and source code hold them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pyword.words.formats import EVERY, Batch, Unsettled, share, usual_length
from pyword.words.formats.columns import (
    ABOUT_NAMES,
    DESCRIPTION_NAMES,
    FIELD_NAMES,
    WORD_NAMES,
    choose,
    holds_entries,
    is_named,
    is_wordlike,
    is_wordy,
)

_SAMPLE = 1000
_MANY = 30  # keys; so many name no lists, but are one


def split_joined(text: str) -> list[str]:
    return re.split(r"[\s,;|]+", text.strip())


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _strings(value: object) -> list[str]:
    """Every string in a value, keys included."""
    inner = [*value, *value.values()] if isinstance(value, dict) else value
    return (
        [s for item in inner for s in _strings(item)] if isinstance(inner, list) else [_text(value)]
    )


def _is_record(value: object) -> bool:
    """Whether the value is a mapping that names its word."""
    return isinstance(value, dict) and any(
        is_named(name, WORD_NAMES | {"name", "text"}) and is_wordlike(_text(cell))
        for name, cell in islice(value.items(), _MANY)
    )


def _names_a_list(value: object) -> bool:
    """Whether a key such as `words` holds a list, at any depth."""
    return isinstance(value, dict) and any(
        _is_nested(inner) and (is_named(name, WORD_NAMES) or _names_a_list(inner))
        for name, inner in islice(value.items(), _MANY)
    )


def _holds_words(value: object) -> bool:
    """Whether the value of a key is a list of words, rather than facts about the key."""
    if isinstance(value, dict):
        fields = dict(islice(value.items(), _SAMPLE))
        return _names_a_list(fields) or 0 < len(fields) > 2 * sum(
            is_named(k, FIELD_NAMES) for k in fields
        )
    sample = value[:_SAMPLE] if isinstance(value, list) else []
    if strings := [item for item in sample if isinstance(item, str)]:
        return holds_entries(strings)
    return any(_holds_words(item) or _is_record(item) for item in sample)


def _from_records(records: list[dict[str, Any]], path: str, column: str | None) -> Iterator[Batch]:
    sample = records[:_SAMPLE]
    names = list(dict.fromkeys(name for record in sample for name in record))
    if column is None and len(sample) > 1 and len(names) > 0.9 * sum(map(len, sample)):
        yield Batch(path, [name for record in records for name in record])  # [{"apple": 3}, ...]
        return
    columns = [[_text(record.get(name)) for record in sample] for name in names]
    has_word = any(is_named(n, WORD_NAMES) and any(c) for n, c in zip(names, columns, strict=True))
    nested = [name for name in names if any(_is_nested(record.get(name)) for record in sample)]
    groups = [column] if column in nested else [n for n in nested if is_named(n, WORD_NAMES)]
    if groups and (column in groups or not (has_word or column in names)):  # [{"words": [...]}]
        for index, record in enumerate(records):
            for name in groups:
                inner = None if name == column else column
                yield from words_in(record.get(name), f"{path}[{index}].{name}", inner)
    elif column is not None or has_word or any(map(is_wordy, columns)):
        name = names[choose(names, columns, column)]
        yield Batch(f"{path}[].{name}", [_text(record.get(name)) for record in records])


def _from_list(items: list[Any], path: str, column: str | None) -> Iterator[Batch]:
    yield Batch(path, [item for item in items if isinstance(item, str)])
    if records := [item for item in items if isinstance(item, dict) and item]:
        yield from _from_records(records, path, column)
    rows = [item for item in items if isinstance(item, list) and item]
    sample = rows[:_SAMPLE]
    if len(set(map(len, sample))) == 1 and sample[0][1:] and list not in map(type, sample[0]):
        columns = [[_text(cell) or "0" for cell in cells] for cells in zip(*sample, strict=True)]
        if column is not None or len(set(map(holds_entries, columns))) == 2:  # [["apple", 3], ...]
            headed = len(rows) > 1 and all(is_named(cells[0], FIELD_NAMES) for cells in columns)
            index = choose([cells[0] * headed for cells in columns], columns, column)
            yield Batch(path, [_text(row[index]) for row in rows[headed:] if len(row) > index])
            return
    for index, row in enumerate(rows):
        yield from _from_list(row, f"{path}[{index}]", column)


def _list_keys(mapping: dict[str, Any], column: str | None) -> list[str]:
    """The keys that name lists; none if the mapping is keyed by word."""
    sample = dict(islice(mapping.items(), _SAMPLE))
    is_small = len(sample) < _MANY
    own = [k for k in sample if not (is_small and is_named(k, DESCRIPTION_NAMES))] or list(sample)
    holders = [key for key in own if _holds_words(sample[key])]
    rivals = [k for k in set(own) - set(holders) if is_wordlike(k) and not is_named(k, FIELD_NAMES)]
    held = [word for key in holders for word in _strings(sample[key])]
    fields = {tuple(value) if isinstance(value, dict) else key for key, value in sample.items()}
    if not (holders or rivals):
        return [key for key in own if _is_nested(sample[key]) and is_named(key, WORD_NAMES)]
    if len(sample) > 2 and len(fields) == 1 and not _names_a_list(sample[own[0]]):
        return []  # every key has the same facts
    if not holders or (len(rivals) >= max(2, len(holders)) and len(held) < 5 * len(rivals)):
        return []  # a few definitions are single words
    # The side whose words share a length is the list. Failing that, a few keys are names.
    keyed, listed = (usual_length(holders) or 0) > 1, usual_length(held)
    is_open = keyed and not listed and len(holders) > 3 if is_small else keyed or not listed
    if is_open and column is None and is_wordy([key for key in holders if key[1:]]):
        raise Unsettled(
            "ambiguous: the keys are words, and so are their values.\n"
            "Choose with 'pyword words-clean --column keys', '--column values' or '--column all'."
        )
    return holders if is_small else list(mapping)


def _from_mapping(mapping: dict[str, Any], path: str, column: str | None) -> Iterator[Batch]:
    sample = dict(islice(mapping.items(), _SAMPLE))
    values, about = list(sample.values()), {key for key in sample if is_named(key, ABOUT_NAMES)}
    is_flat = not any(map(_holds_words, values))
    if column in mapping and _is_nested(mapping[column]):
        yield from words_in(mapping[column], f"{path}.{column}", None)
    elif column in ("keys", "values"):
        yield Batch(path, list(mapping) if column == "keys" else _strings(list(mapping.values())))
    elif _is_record(sample) and all(is_named(key, FIELD_NAMES) for key in sample) and is_flat:
        yield from _from_records([mapping], path, column)
    elif share(map(_is_record, values)) > 0.5 and is_flat:
        yield from _from_list([v for v in mapping.values() if _is_nested(v)], path, column)
    elif keys := _list_keys(mapping, column):
        for key in keys:
            yield from words_in(mapping[key], f"{path}.{key}", column)
    elif (
        len(rest := sample.keys() - about - {"name"}) == 1
        and is_named(key := min(rest), WORD_NAMES)
        and _text(sample[key])
    ):
        yield Batch(path, split_joined(sample[key]))  # {"words": "apple berry"}
    elif not is_wordy(list(sample)) and is_wordy(list(map(_text, values))):  # {"1": "apple"}
        yield Batch(path, [_text(v) for k, v in mapping.items() if k not in about], keyed=True)
    else:  # less a description, whose value is of another type than the words have
        usual = {type(value) for key, value in sample.items() if key not in about} or {str, dict}
        about = {k for k in about if type(sample[k]) in {str, dict} - usual}
        yield Batch(path, [key for key in mapping if key not in about], keyed=True)


def words_in(value: object, path: str, column: str | None) -> Iterator[Batch]:
    """The entries of a parsed value. `column` names a field, a key or a column."""
    if column == EVERY and not (isinstance(value, dict) and _is_nested(value.get(EVERY))):
        yield Batch(path, _strings(value))
    elif isinstance(value, list):
        yield from _from_list(value, path, column)
    elif isinstance(value, dict) and value:
        yield from _from_mapping(value, path, column)
