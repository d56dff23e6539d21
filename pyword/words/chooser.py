"""Choose the groups that hold the words, by a list of rules that are tried in order.

A rule returns its groups, or None if it does not apply. Where two readings are plausible it raises
`Ambiguous`, and neither is taken unless both give the same words.
tests/words/test_rules.py has a file that needs each rule.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from pyword.engine import Word
from pyword.words import looks
from pyword.words.formats.lines import cells, split, words_of
from pyword.words.groups import Branch, Columns, Group, Lines, Pairs, Sections
from pyword.words.looks import (
    ABOUT_NAMES,
    DESCRIPTION_NAMES,
    ENTRIES_SAMPLED,
    FIELD_NAMES,
    MAX_FIELDS,
    RIVAL_NAMES,
    WORD_NAMES,
    holds_words,
    is_named,
    is_wordlike,
    is_wordy,
    most,
    over_half,
    usual_length,
)

Picked = list[Group] | None

_ASIDE_RIVALS = 2  # An aside that is larger than the lists by this factor rivals them.
_ASIDE_OUTWEIGHS = 10  # One that is larger by this factor is taken in their place.
_VARIETY_OF_A_CATEGORY = 0.5  # A column of categories has no greater share of distinct entries.
_WORDS_OF_A_SHORT_DEFINITION = 3  # With fewer for each key, single words only define their keys.
_FEWEST_SYNONYM_LISTS = 4  # Fewer keys may share a length by chance.
_FEWEST_SORTED_HEADS = 5  # Fewer lines may be in order by chance.
_FIRST_NOT_LATIN = "\u0250"


class Ambiguous(Exception):
    """More than one reading is plausible. Each reading is a list of groups."""

    def __init__(self, *readings: list[Group]) -> None:
        super().__init__()
        self.readings = readings


def _size(groups: list[Group]) -> int:
    return sum(len(group.entries) for group in groups)


class Chooser:
    """Applies the rules. `playable` gives the words of entries, if the groups have them all."""

    def __init__(self, playable: Callable[[Iterable[str]], list[Word]] | None) -> None:
        self._playable = playable

    def _are_alike(self, readings: Iterable[list[Group]]) -> bool:
        if not self._playable:
            return False
        entries = ([entry for group in groups for entry in group.entries] for groups in readings)
        return len({frozenset(self._playable(each)) for each in entries}) == 1

    def words_in(self, branch: Branch) -> list[Group]:
        """Return the groups that the first rule to apply picks, or none."""
        try:
            for kind, rule in RULES:
                if isinstance(branch, kind) and (picked := rule(branch, self)) is not None:
                    return picked
        except Ambiguous as doubt:
            if not self._are_alike(doubt.readings):
                raise
            return doubt.readings[0]
        return []

    def meant_by(self, branch: Branch) -> list[Group]:
        """Return a branch's words. A group that stands alone is taken whatever it looks like."""
        return [branch] if isinstance(branch, Group) else self.words_in(branch)


def list_of_words(group: Group, _chooser: Chooser) -> Picked:
    """Pick a group that is mostly single words, or whose name says that it holds words."""
    is_named_so = is_named(group.name, WORD_NAMES) and any(map(is_wordlike, group.entries))
    return [group] if is_named_so or is_wordy(group.entries) else None


def every_list(sections: Sections, chooser: Chooser) -> Picked:
    """Pick the words of every part but the asides, which count only if one is far larger."""
    lists: list[Group] = []
    asides: list[Group] = []
    unnamed: list[Group] = []
    for part in sections.parts:
        try:
            for group in chooser.words_in(part):
                if group.needs_naming:
                    unnamed.append(group)
                elif part.is_aside or group.is_aside:
                    asides.append(group)
                else:
                    lists.append(group)
        except Ambiguous:
            if not (part.is_aside and _size(lists)):
                raise
    listed = _size(lists)
    if _size(unnamed) > listed:
        raise Ambiguous(lists, unnamed)
    largest = max((len(group.entries) for group in asides), default=0)
    if largest > _ASIDE_OUTWEIGHS * listed:
        return asides
    if largest > _ASIDE_RIVALS * listed:
        raise Ambiguous(lists, asides)
    return lists


def grid_of_words(columns: Columns, chooser: Chooser) -> Picked:
    """Pick every cell of rows that have no header, if all columns look alike."""
    filled = [part for part in columns.parts if isinstance(part, Group) and any(part.entries)]
    if columns.whole and len({holds_words(group.entries) for group in filled}) == 1:
        return chooser.words_in(columns.whole)
    return None


def _says_something_of_the_word(column: Branch) -> bool:
    if is_named(column.name, WORD_NAMES | RIVAL_NAMES) or not isinstance(column, Group):
        return False
    is_category = looks.variety(column.entries) <= _VARIETY_OF_A_CATEGORY
    return is_category or looks.are_labels(column.entries)


def column_of_words(columns: Columns, chooser: Chooser) -> Picked:
    """Pick the one column of words, or of lists of words, that is no hint or category."""
    parts = [part for part in columns.parts if not is_named(part.name, ABOUT_NAMES)]
    named = [part for part in parts if is_named(part.name, WORD_NAMES)]
    if named:  # Only a column of the same shape can rival one that is named as the words.
        parts = [part for part in parts if type(part) is type(named[0])]
    found = [chooser.words_in(part) for part in parts if not _says_something_of_the_word(part)]
    found = [groups for groups in found if groups]
    # Lists under numbers, such as weeks, continue each other.
    are_numbered = all(isinstance(part, Sections) and part.name.isdigit() for part in parts)
    if len(found) > 1 and not are_numbered:
        raise Ambiguous(*found)
    return [group for groups in found for group in groups]


def _is_keyed_by_words(pairs: Pairs) -> bool:
    return is_wordy([key for key in pairs.keys.entries[:ENTRIES_SAMPLED] if len(key) > 1])


def field_or_keys_of_records(pairs: Pairs, chooser: Chooser) -> Picked:
    """Pick the keys of a mapping of records, unless they are no words or a field holds the word."""
    if not pairs.records:
        return None
    has_field = any(is_named(p.name, WORD_NAMES | {"name", "text"}) for p in pairs.records.parts)
    if has_field or not _is_keyed_by_words(pairs):
        return chooser.words_in(pairs.records) or chooser.words_in(pairs.keys)
    return [pairs.keys]


def _is_list(group: Group) -> bool:
    """Whether a group inside a key's value holds words, rather than facts about the key."""
    if group.is_aside:
        are_fields = over_half(is_named(entry, FIELD_NAMES) for entry in group.entries)
        return len(group.entries) > 1 and not are_fields
    return is_named(group.name, WORD_NAMES) or not looks.are_labels(group.entries)


def keys_or_values(pairs: Pairs, chooser: Chooser) -> Picked:
    """Pick the keys of a mapping from words to facts, or the lists that its keys name.

    Refuse a thesaurus, which maps words to lists of words.
    """
    keys = pairs.keys.entries
    values = pairs.values.parts
    is_small = len(keys) <= MAX_FIELDS
    about = {v.name for v in values if is_small and is_named(v.name, DESCRIPTION_NAMES)}
    values = [value for value in values if value.name not in about] or values
    if not _is_keyed_by_words(pairs):
        return every_list(Sections("", values), chooser)
    picked = {value.name: list(filter(_is_list, chooser.words_in(value))) for value in values}
    names = [name for name, groups in picked.items() if groups]
    lists = [group for groups in picked.values() for group in groups]
    if not lists:  # Where only a title and the like have a text, those are no entries.
        is_titled = len(about) == len(pairs.values.parts) < len(keys)
        return [replace(pairs.keys, entries=[k for k in keys if not (is_titled and k in about)])]
    heads = sum(not (picked.get(key) or is_named(key, FIELD_NAMES)) for key in keys)
    listed = [entry for group in lists for entry in group.entries]
    if heads >= max(2, len(keys) / 2) and len(listed) < _WORDS_OF_A_SHORT_DEFINITION * heads:
        return [pairs.keys]
    are_alike = len(names) >= _FEWEST_SYNONYM_LISTS and usual_length(names)
    if (are_alike or not is_small) and not usual_length(listed):
        raise Ambiguous([pairs.keys], lists)
    return every_list(Sections("", list(lists)), chooser)


def _is_divided(text: str) -> bool:
    """Whether commas or the like stand between all words of the text."""
    return cells(text) == split(text)


def lists_after_labels(lines: Lines, _chooser: Chooser) -> Picked:
    """Pick the lists after labels, as in `A: apple` or `Fruit: apple, berry`, or refuse."""
    labels = [looks.bare(label) for label, _ in lines.colons]
    tails = [tail.rstrip(".") for _, tail in lines.colons]
    words = split(" ".join(tails))
    if not (is_wordy(words) and (usual_length(words) or most(map(_is_divided, tails)))):
        return None  # What follows the colons is notes.
    are_common = 2 * len(labels) >= len(lines.heads)
    if most(len(s) == 1 or not is_wordlike(s) or is_named(s, WORD_NAMES) for s in labels):
        if not are_common:
            raise Ambiguous([lines.listed], [lines.labelled])
        return [lines.labelled]
    if not are_common or not most(len(split(tail)) > 1 for tail in tails):
        return None
    if len(labels) > 1 and bool(usual_length(labels)) != bool(usual_length(words)):
        return [lines.labelled] if usual_length(words) else None  # The even side is the list.
    if all(label[:1].isupper() for label in labels) and most(map(str.islower, words)):
        return [lines.labelled]
    raise Ambiguous([lines.listed], [lines.labelled])


def _kind(token: str) -> tuple[bool, bool, bool]:
    """Return whether a token is a whole word, whether in capitals, and whether in Latin letters."""
    token = looks.bare(token)
    return is_wordlike(token) and not token.endswith("."), token.isupper(), token < _FIRST_NOT_LATIN


def words_before_unmarked_notes(lines: Lines, _chooser: Chooser) -> Picked:
    """Pick each line's first word where something of another kind follows it: `abbey n. 修道院`.

    Refuse uneven rows of words that are sorted by their first word alone, as a glossary is.
    """
    every_row = list(map(words_of, lines.heads))
    rows = [row for row in every_row if len(row) > 1]
    first_words = {row[0] for row in rows if is_wordlike(row[0])}
    if most(len(row) == 1 for row in every_row) or len(first_words) <= max(1, len(rows) / 2):
        return None
    if most(_kind(r[0]) != _kind(r[1]) or any(map(str.isdigit, "".join(r))) for r in rows):
        return [lines.first]
    words = [word.lower() for row in rows for word in row]
    is_grid = usual_length(words) or len(set(map(len, rows))) == 1
    is_list = is_grid or lines.is_one_to_a_line or most(map(_is_divided, lines.heads))
    if (
        len(rows) < _FEWEST_SORTED_HEADS
        or is_list
        or most(a[0] <= b[0] for a, b in pairwise(words))
    ):
        return None
    if looks.nearly_all(a[0].lower() <= b[0].lower() for a, b in pairwise(rows)):
        raise Ambiguous([lines.first], [lines.listed])
    return None


def listed_words(lines: Lines, _chooser: Chooser) -> Picked:
    """Pick the words that stand before any marked note. Refuse lines that may be phrases."""
    if lines.whole.entries:
        raise Ambiguous([lines.listed], [lines.whole])
    return [lines.listed]


RULES: list[tuple[type[Branch], Callable[[Any, Chooser], Picked]]] = [
    (Group, list_of_words),
    (Sections, every_list),
    (Columns, grid_of_words),
    (Columns, column_of_words),
    (Pairs, field_or_keys_of_records),
    (Pairs, keys_or_values),
    (Lines, lists_after_labels),
    (Lines, words_before_unmarked_notes),
    (Lines, listed_words),
]
