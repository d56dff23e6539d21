"""Choose the groups that hold the words, by a list of rules that are tried in order.

A rule returns its groups, or None if it does not apply. Where two readings are plausible it raises
`Ambiguous`, and neither is taken. Each rule's docstring says what it picks, and
tests/words/test_rules.py has a file that needs it.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from pyword.words import looks
from pyword.words.formats.lines import cells, split, words_of
from pyword.words.formats.tree import MAX_FIELDS
from pyword.words.groups import Branch, Columns, Group, Lines, Page, Pairs, Sections, entries_in
from pyword.words.looks import (
    ABOUT_NAMES,
    DESCRIPTION_NAMES,
    ENTRIES_SAMPLED,
    FIELD_NAMES,
    RIVAL_NAMES,
    WORD_NAMES,
    holds_words,
    is_named,
    is_wordlike,
    is_wordy,
    most,
    nearly_all,
    over_half,
    usual_length,
    variety,
)

Picked = list[Group] | None

_NAMES_OF_A_RECORDS_WORD = WORD_NAMES | {"name", "text"}
_VARIETY_OF_A_LIST = 0.9  # A column of words has a greater share of distinct entries.
_VARIETY_OF_A_CATEGORY = 0.5  # A column of categories has no greater share.
_WORDS_OF_A_SHORT_DEFINITION = 3  # With fewer for each key, single words only define their keys.
_FEWEST_SYNONYM_LISTS = 4  # Fewer keys may share a length by chance.
_FEWEST_SORTED_HEADS = 5  # Fewer lines may be in order by chance.
_CODE_OUTWEIGHS_TABLES = 10  # A page's code or text is taken if it has so many times more words.
_FIRST_NOT_LATIN = "\u0250"


class Ambiguous(Exception):
    """The words may be in any of several branches."""

    def __init__(self, rivals: Sequence[Branch]) -> None:
        super().__init__()
        self.rivals = rivals


def words_in(branch: Branch) -> list[Group]:
    """Return the groups that the first rule to apply picks, or none."""
    for kind, rule in RULES:
        if isinstance(branch, kind) and (picked := rule(branch)) is not None:
            return picked
    return []


def _named(branches: Iterable[Branch], names: frozenset[str]) -> list[Branch]:
    return [branch for branch in branches if is_named(branch.name, names)]


def _size(groups: list[Group]) -> int:
    return sum(len(group.entries) for group in groups)


def list_of_words(group: Group) -> Picked:
    """Pick a group that is mostly single words, or whose name says that it holds words."""
    is_named_so = is_named(group.name, WORD_NAMES) and any(group.entries)
    return [group] if is_named_so or is_wordy(group.entries) else None


def every_list(sections: Sections) -> list[Group]:
    """Pick the words of every part. Keys, links and single strings must outnumber the lists."""
    found = [group for part in sections.parts for group in words_in(part)]
    listed = _size([group for group in found if not group.is_incidental])
    to_outnumber = min(listed, MAX_FIELDS)
    return [g for g in found if not g.is_incidental or len(g.entries) > to_outnumber]


def _lists_among(parts: list[Branch]) -> list[Group]:
    return every_list(Sections("", parts))


def tables_and_lists(page: Page) -> Picked:
    """Pick a page's tables and lists, unless its code and its text have far more words."""
    listed = words_in(page.lists)
    rest = []
    with suppress(Ambiguous):
        rest = words_in(page.rest)
    return listed if listed and _size(rest) <= _CODE_OUTWEIGHS_TABLES * _size(listed) else None


def code_and_text(page: Page) -> Picked:
    """Pick the lists in a page's code and paragraphs."""
    return words_in(page.rest)


def _flat(columns: Columns) -> list[Group]:
    return [part for part in columns.parts if isinstance(part, Group)]


def _word_columns(columns: Columns) -> list[Group]:
    """Return the columns of single words or, if there are none, those that are named so."""
    found = [group for group in _flat(columns) if list_of_words(group)]
    return [group for group in found if is_wordy(group.entries)] or found


def grid_of_words(columns: Columns) -> Picked:
    """Pick every cell of rows that have no header, if all columns look alike."""
    filled = [group for group in _flat(columns) if any(group.entries)]
    if columns.whole and len({holds_words(group.entries) for group in filled}) == 1:
        return words_in(columns.whole)
    return None


def lists_in_records(columns: Columns) -> Picked:
    """Pick the lists inside records whose other fields only describe those lists."""
    found = _word_columns(columns)
    if _named(found, WORD_NAMES):
        return None
    nested = [part for part in columns.parts if not isinstance(part, Group)]
    if lists := _lists_among(_named(nested, WORD_NAMES)):
        return lists
    return (_lists_among(nested) or None) if found == _named(found, ABOUT_NAMES) else None


def column_of_words(columns: Columns) -> Picked:
    """Pick the one column of words that is no hint, part of speech or category."""
    found = _word_columns(columns)
    found = [group for group in found if not is_named(group.name, ABOUT_NAMES)] or found
    found = [group for group in found if not looks.are_labels(group.entries)] or found
    if any(variety(group.entries) > _VARIETY_OF_A_LIST for group in found):
        named = _named(found, WORD_NAMES | RIVAL_NAMES)
        found = [g for g in found if g in named or variety(g.entries) > _VARIETY_OF_A_CATEGORY]
    if len(found) > 1:
        raise Ambiguous(found)
    return found


def _keys(pairs: Pairs) -> list[str]:
    return pairs.keys.entries[:ENTRIES_SAMPLED]


def _is_keyed_by_words(pairs: Pairs) -> bool:
    return is_wordy([key for key in _keys(pairs) if len(key) > 1])


def _are_field_names(keys: list[str]) -> bool:
    return not over_half(not is_named(key, FIELD_NAMES) for key in keys)


def _values(pairs: Pairs) -> list[Branch]:
    """Return a mapping's values. Of a small one, leave out a title, tags and the like."""
    values = pairs.values.parts
    if len(_keys(pairs)) > MAX_FIELDS:
        return values
    return [value for value in values if not is_named(value.name, DESCRIPTION_NAMES)] or values


def _holds_a_list(value: Branch) -> bool:
    """Whether the value of a key holds words, rather than facts about the key."""
    if isinstance(value, Group):
        return not value.is_incidental and holds_words(value.entries)
    if isinstance(value, Pairs):
        inner = (branch for branch in value.values.walk() if isinstance(branch, Group | Pairs))
        return not _are_field_names(_keys(value)) or any(map(words_in, _named(inner, WORD_NAMES)))
    parts = value.children()
    if isinstance(value, Columns):
        parts = [part for part in _flat(value) if not is_named(part.name, ABOUT_NAMES)]
        parts += _named(value.parts, WORD_NAMES)
    return any(map(_holds_a_list, parts))


def _lists(pairs: Pairs) -> list[Branch]:
    return list(filter(_holds_a_list, _values(pairs)[:ENTRIES_SAMPLED]))


def _head_words(pairs: Pairs, lists: list[Branch]) -> list[str]:
    """Return the keys that are words, and that name neither a field nor one of the lists."""
    others = set(_keys(pairs)).difference(value.name for value in lists)
    return [key for key in others if is_wordlike(key) and not is_named(key, FIELD_NAMES)]


def field_of_records(pairs: Pairs) -> Picked:
    """Pick a field of a mapping's records, if one is named as the word or the keys are no words."""
    records = pairs.records
    if records and (
        _named(records.parts, _NAMES_OF_A_RECORDS_WORD) or not _is_keyed_by_words(pairs)
    ):
        return words_in(records) or words_in(pairs.keys)
    return None


def keys_of_records(pairs: Pairs) -> Picked:
    """Pick the keys of a mapping from words to records."""
    return [pairs.keys] if pairs.records else None


def values_by_number(pairs: Pairs) -> Picked:
    """Pick the values of a mapping whose keys are dates, numbers or letters."""
    return None if _is_keyed_by_words(pairs) else _lists_among(_values(pairs))


def field_of_one_record(pairs: Pairs) -> Picked:
    """Pick the field that is named as the words, if the mapping is one record with no list."""
    if _lists(pairs) or 2 * len(_head_words(pairs, [])) > len(_keys(pairs)):
        return None
    values = _values(pairs)
    return (
        _lists_among(_named(values, WORD_NAMES) or _named(values, _NAMES_OF_A_RECORDS_WORD)) or None
    )


def keys_without_lists(pairs: Pairs) -> Picked:
    """Pick the keys of a mapping that has no list. A lone `title` with its text is no word."""
    if _lists(pairs):
        return None
    with_text = pairs.values.parts
    about = {part.name for part in _named(with_text, ABOUT_NAMES)}
    if len(about) < len(with_text) or len(about) == len(pairs.keys.entries):
        return [pairs.keys]
    return [replace(pairs.keys, entries=[key for key in pairs.keys.entries if key not in about])]


def keys_with_definitions(pairs: Pairs) -> Picked:
    """Pick the keys of a dictionary in which a few of the definitions are single words."""
    lists = _lists(pairs)
    heads = len(_head_words(pairs, lists))
    are_short = len(entries_in(lists)) < _WORDS_OF_A_SHORT_DEFINITION * heads
    return [pairs.keys] if heads > max(1, len(lists) - 1) and are_short else None


def thesaurus(pairs: Pairs) -> Picked:
    """Refuse a mapping from words to lists of words, whose keys may well be the list."""
    lists = _lists(pairs)
    keys_are_even = bool(usual_length([value.name for value in lists]))
    values_are_even = usual_length(entries_in(lists))
    if len(_keys(pairs)) > MAX_FIELDS:
        is_open = keys_are_even or not values_are_even
    else:
        is_open = len(lists) >= _FEWEST_SYNONYM_LISTS and keys_are_even and not values_are_even
    if is_open:
        raise Ambiguous([pairs.keys, pairs.values])
    return None


def named_lists(pairs: Pairs) -> Picked:
    """Pick the lists that a mapping's keys name."""
    return _lists_among(_values(pairs) if len(_keys(pairs)) > MAX_FIELDS else _lists(pairs))


def _is_divided(text: str) -> bool:
    """Whether commas or the like stand between all words of the text."""
    return cells(text) == split(text)


def _words_after_colons(lines: Lines) -> list[list[str]]:
    """Return the words after each colon if they are lists, and nothing if they are notes."""
    tails = [tail.rstrip(".") for _, tail in lines.colons]
    rows = list(map(split, tails))
    is_even = usual_length([word for row in rows for word in row])
    return rows if is_even or most(map(_is_divided, tails)) else []


def lists_after_headings(lines: Lines) -> Picked:
    """Pick the words after labels that are no words themselves: `A: apple`, `Words: apple`."""
    labels = (looks.bare(label) for label, _ in lines.colons)
    are_headings = most(
        len(s) == 1 or not is_wordlike(s) or is_named(s, WORD_NAMES) for s in labels
    )
    return [lines.labelled] if are_headings and _words_after_colons(lines) else None


def lists_after_topics(lines: Lines) -> Picked:
    """Pick the lists after one-word labels, as in `Fruit: apple, berry`, or refuse a thesaurus."""
    rows = _words_after_colons(lines)
    if not most(len(row) > 1 for row in rows) or 2 * len(rows) < len(lines.heads):
        return None
    labels = [looks.bare(label) for label, _ in lines.colons]
    words = [word for row in rows for word in row]
    if len(labels) > 1 and bool(usual_length(labels)) != bool(usual_length(words)):
        return [lines.labelled] if usual_length(words) else None  # The even side is the list.
    if all(label[:1].isupper() for label in labels) and most(map(str.islower, words)):
        return [lines.labelled]
    raise Ambiguous([lines.first, lines.every])


def _rows_with_own_heads(lines: Lines) -> list[list[str]]:
    """Return the rows of several words, if they are common and start with different words."""
    every_row = list(map(words_of, lines.heads))
    rows = [row for row in every_row if len(row) > 1]
    first_words = {row[0] for row in rows if is_wordlike(row[0])}
    are_rare = most(len(row) == 1 for row in every_row)
    return [] if are_rare or len(first_words) <= max(1, len(rows) / 2) else rows


def _kind(token: str) -> tuple[bool, bool, bool]:
    """Return whether a token is a whole word, whether in capitals, and whether in Latin letters."""
    token = looks.bare(token)
    return is_wordlike(token) and not token.endswith("."), token.isupper(), token < _FIRST_NOT_LATIN


def words_before_unmarked_notes(lines: Lines) -> Picked:
    """Pick each line's first word where something of another kind follows it: `abbey n. 修道院`."""

    def has_note(row: list[str]) -> bool:
        return _kind(row[0]) != _kind(row[1]) or any(map(str.isdigit, "".join(row)))

    return [lines.first] if most(map(has_note, _rows_with_own_heads(lines))) else None


def sorted_first_words(lines: Lines) -> Picked:
    """Refuse uneven rows that are sorted by their first word alone, which may be a glossary."""
    rows = _rows_with_own_heads(lines)
    words = [word.lower() for row in rows for word in row]
    is_grid = usual_length(words) or len(set(map(len, rows))) == 1
    if len(rows) < _FEWEST_SORTED_HEADS or is_grid or lines.is_marked:
        return None
    if most(map(_is_divided, lines.heads)) or most(a[0] <= b[0] for a, b in pairwise(words)):
        return None
    if nearly_all(a[0].lower() <= b[0].lower() for a, b in pairwise(rows)):
        raise Ambiguous([lines.first, lines.every])
    return None


def listed_words(lines: Lines) -> Picked:
    """Pick the words that stand before any marked note."""
    return [lines.listed]


RULES: list[tuple[type[Branch], Callable[[Any], Picked]]] = [
    (Group, list_of_words),
    (Sections, every_list),
    (Page, tables_and_lists),
    (Page, code_and_text),
    (Columns, grid_of_words),
    (Columns, lists_in_records),
    (Columns, column_of_words),
    (Pairs, field_of_records),
    (Pairs, keys_of_records),
    (Pairs, values_by_number),
    (Pairs, field_of_one_record),
    (Pairs, keys_without_lists),
    (Pairs, keys_with_definitions),
    (Pairs, thesaurus),
    (Pairs, named_lists),
    (Lines, lists_after_headings),
    (Lines, lists_after_topics),
    (Lines, words_before_unmarked_notes),
    (Lines, sorted_first_words),
    (Lines, listed_words),
]
