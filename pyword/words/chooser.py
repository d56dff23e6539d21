"""Which groups hold the words: those that look like it, or those that `--column` names.

Where two readings are plausible neither is taken, and the refusal lists them.
"""

import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from pyword.errors import PywordError, plural
from pyword.terminal import quoted
from pyword.words import looks
from pyword.words.formats.lines import cells, split, words_of
from pyword.words.groups import EVERY, Branch, Columns, Document, Group, Lines, Pairs, groups_in
from pyword.words.looks import (
    ABOUT_NAMES,
    DESCRIPTION_NAMES,
    FEW,
    FIELD_NAMES,
    HALF,
    MANY,
    NEARLY_ALL,
    RIVAL_NAMES,
    SAMPLE,
    WORD_NAMES,
    is_named,
    is_wordlike,
    is_wordy,
    most,
    share,
    usual_length,
)

Item = TypeVar("Item")
_RECORD_NAMES = WORD_NAMES | {"name", "text"}
_NOT_LATIN = "\u0250"  # and every character after it


def option_for(node: Branch) -> str:
    """The option that names a node, as it is typed."""
    name = node.name if node.name.isidentifier() else node.alias or node.name
    return f"--column {shlex.quote(name)}"


def _entries(nodes: Iterable[Branch]) -> list[str]:
    return [
        entry for node in nodes for group in groups_in(node) for entry in group.entries if entry
    ]


def _ambiguous(nodes: Sequence[Branch]) -> PywordError:
    described = []
    for node in nodes:
        entries = _entries([node])
        size = plural(len(entries), "entry", "entries")
        sample = ", ".join(map(quoted, entries[:FEW]))
        label = node.label if isinstance(node, Group) else ""
        described.append(f"{label or quoted(node.name)} ({size} seen: {sample})")
    return PywordError(
        f"ambiguous: the words may be {' or '.join(described)}",
        f"Choose with pyword words-clean {' or '.join(map(option_for, nodes))}",
    )


def _preferring(items: list[Item], is_better: Callable[[Item], object]) -> list[Item]:
    return [item for item in items if is_better(item)] or items


def _named(nodes: Iterable[Branch], names: frozenset[str]) -> list[Branch]:
    return [node for node in nodes if is_named(node.name, names)]


def _of_lists(parts: Iterable[Branch]) -> list[Group]:
    """Every list of words. Keys and single strings count where they outnumber those."""
    found = [group for part in parts for group in _words_in(part)]
    listed = sum(len(group.entries) for group in found if not group.is_incidental)
    return [g for g in found if not g.is_incidental or len(g.entries) > min(listed, MANY)]


def _of_columns(columns: Columns) -> list[Group]:
    """The one column of words, or the lists that each record holds."""
    flat = [part for part in columns.parts if isinstance(part, Group)]
    nested = [part for part in columns.parts if not isinstance(part, Group)]
    if columns.whole and len({looks.holds_words(group.entries) for group in flat}) == 1:
        return _words_in(columns.whole)
    found = [group for group in flat if _words_in(group)]
    found = _preferring(found, lambda group: is_wordy(group.entries))
    if not _named(found, WORD_NAMES):
        if lists := _of_lists(_named(nested, WORD_NAMES)):
            return lists
        if found == _named(found, ABOUT_NAMES) and (lists := _of_lists(nested)):
            return lists
    found = _preferring(found, lambda group: not is_named(group.name, ABOUT_NAMES))
    found = _preferring(found, lambda group: not looks.are_labels(group.entries))
    if any(looks.variety(group.entries) > NEARLY_ALL for group in found):
        named = _named(found, WORD_NAMES | RIVAL_NAMES)
        found = [g for g in found if g in named or looks.variety(g.entries) > HALF]  # no category
    if len(found) > 1:
        raise _ambiguous(found[:MANY])
    return found


def _is_list_of_words(value: Branch) -> bool:
    """Whether the value of a key holds words, rather than facts about the key."""
    if isinstance(value, Group):
        return not value.is_incidental and looks.holds_words(value.entries)
    if isinstance(value, Pairs):
        are_fields = (
            share(is_named(key, FIELD_NAMES) for key in value.keys.entries[:SAMPLE]) >= HALF
        )
        inner = (node for node in value.values.walk() if isinstance(node, Group | Pairs))
        return not are_fields or any(_words_in(node) for node in _named(inner, WORD_NAMES))
    parts = value.children()
    if isinstance(value, Columns):
        flat = [part for part in parts if isinstance(part, Group)]
        parts = [part for part in flat if not is_named(part.name, ABOUT_NAMES)]
        parts += _named(value.parts, WORD_NAMES)
    return any(map(_is_list_of_words, parts))


def _own_keys(pairs: Pairs) -> Group:
    """The keys, less a description: a key such as `title`, where no word has text beside it."""
    with_text = pairs.values.parts
    about = {part.name for part in with_text if is_named(part.name, ABOUT_NAMES)}
    if len(about) < len(with_text) or len(about) == len(pairs.keys.entries):
        return pairs.keys
    return replace(pairs.keys, entries=[key for key in pairs.keys.entries if key not in about])


def _of_pairs(pairs: Pairs) -> list[Group]:
    """The keys of a mapping that is keyed by word, and otherwise what its keys name."""
    keys = pairs.keys.entries[:SAMPLE]
    values = pairs.values.parts
    if len(keys) <= MANY:
        values = _preferring(values, lambda value: not is_named(value.name, DESCRIPTION_NAMES))
    are_words = is_wordy([key for key in keys if len(key) > 1])
    if pairs.records:
        if _named(pairs.records.parts, _RECORD_NAMES) or not are_words:
            return _of_columns(pairs.records) or _words_in(pairs.keys)
        return [pairs.keys]
    if not are_words:
        return _of_lists(values)
    lists = [value for value in values[:SAMPLE] if _is_list_of_words(value)]
    names = [value.name for value in lists]
    unexplained = [
        k for k in set(keys) - set(names) if is_wordlike(k) and not is_named(k, FIELD_NAMES)
    ]
    if not lists:
        is_record = len(unexplained) < HALF * len(keys)
        fields = _named(values, WORD_NAMES) or _named(values, _RECORD_NAMES)
        return (is_record and _of_lists(fields)) or [_own_keys(pairs)]
    held = _entries(lists)
    if len(unexplained) > max(1, len(lists) - 1) and len(held) < FEW * len(unexplained):
        return [pairs.keys]  # a few definitions are single words
    if len(keys) > MANY:
        is_open = bool(usual_length(names)) or not usual_length(held)
    else:  # a few keys are names, unless they look more like a list than their values do
        is_open = len(lists) > FEW and bool(usual_length(names)) and not usual_length(held)
    if is_open:
        raise _ambiguous([pairs.keys, pairs.values])
    return _of_lists(values if len(keys) > MANY else lists)


def _has_labels(lines: Lines) -> bool:
    """Whether what stands before a colon labels a list, and is no head word."""
    heads = [looks.bare(head) for head, _ in lines.colons]
    tails = [tail.rstrip(".") for _, tail in lines.colons]
    words = [word for tail in tails for word in split(tail)]
    if not (usual_length(words) or most(cells(tail) == split(tail) for tail in tails)):
        return False
    if most(len(h) == 1 or not is_wordlike(h) or is_named(h, WORD_NAMES) for h in heads):
        return True
    if not most(len(split(tail)) > 1 for tail in tails) or len(heads) < HALF * len(lines.rows):
        return False
    if len(heads) > 1 and bool(usual_length(heads)) != bool(usual_length(words)):
        return not usual_length(heads)  # the side whose words share a length is the list
    if all(head[:1].isupper() for head in heads) and most(map(str.islower, words)):
        return True
    raise _ambiguous([lines.first, lines.every])


def _kind(token: str) -> tuple[bool, bool, bool]:
    token = looks.bare(token)
    return is_wordlike(token) and not token.endswith("."), token.isupper(), token < _NOT_LATIN


def _has_bare_notes(lines: Lines) -> bool:
    """Whether a note follows each head word with no mark, as it does if it is of another kind."""
    split_rows = list(map(words_of, lines.rows))
    rows = [row for row in split_rows if len(row) > 1]
    heads = {row[0] for row in rows if is_wordlike(row[0])}
    if most(len(row) == 1 for row in split_rows) or len(heads) <= max(1, HALF * len(rows)):
        return False
    if most(_kind(row[0]) != _kind(row[1]) or any(map(str.isdigit, "".join(row))) for row in rows):
        return True
    words = [word.lower() for row in rows for word in row]
    is_grid = usual_length(words) or len(set(map(len, rows))) == 1
    is_list = is_grid or lines.is_marked or most(cells(row) == split(row) for row in lines.rows)
    heads_ascend = share(a[0].lower() <= b[0].lower() for a, b in pairwise(rows)) > NEARLY_ALL
    words_ascend = most(a[0] <= b[0] for a, b in pairwise(words))
    if len(rows) > FEW + 1 and heads_ascend and not (is_list or words_ascend):
        raise _ambiguous([lines.first, lines.every])
    return False


def _words_in(node: Branch) -> list[Group]:
    if isinstance(node, Group):
        is_meant = is_wordy(node.entries) or (is_named(node.name, WORD_NAMES) and any(node.entries))
        return [node] if is_meant else []
    if isinstance(node, Columns):
        return _of_columns(node)
    if isinstance(node, Pairs):
        return _of_pairs(node)
    if isinstance(node, Lines):
        if _has_labels(node):
            return [node.labelled]
        return [node.first if _has_bare_notes(node) else node.listed]
    return _of_lists(node.children())


def _meant_by(node: Branch) -> list[Group]:
    """A group that stands alone, or that the user names, is taken whatever it looks like."""
    return [node] if isinstance(node, Group) else _words_in(node)


def _called(name: str, document: Document) -> list[Branch]:
    wanted = name.strip().casefold()
    nodes = list(document.root.walk()) if wanted else []
    found = [node for node in nodes if node.name.strip().casefold() == wanted]
    found = found or [node for node in nodes if node.alias.casefold() == wanted]
    if wanted == EVERY and not document.stream:
        return found or [*groups_in(document.root)]
    return found


def choose(parsings: Iterable[Document], names: Sequence[str]) -> tuple[Document, list[Group]]:
    """The likeliest parsing of a file and its words, or the first parsing that has these names."""
    likeliest = None
    for document in parsings:
        if not names:
            if document.refusal:
                raise PywordError(document.refusal)
            return document, _meant_by(document.root)
        likeliest = likeliest or document
        called = [_called(name, document) for name in names]
        if all(called):
            groups = (group for nodes in called for node in nodes for group in _meant_by(node))
            return document, list(dict.fromkeys(groups))
    assert likeliest, "any text is plain text"
    lacking = next((name for name in names if not _called(name, likeliest)), names[0])
    nodes = [node for node in likeliest.root.walk() if node.name or node.alias]
    known = list(dict.fromkeys(quoted(node.name or node.alias) for node in nodes))
    listed = ", ".join(known[:MANY]) + (", ..." if len(known) > MANY else "")
    has = f"It has {listed}." if known else "Its words have no name: leave the option out."
    raise PywordError(f"nothing in it is named {quoted(lacking)}, as --column says", has)
