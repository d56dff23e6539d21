"""The lists and tables of strings in source code, which is never run."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pyword.words.formats import Batch, Reading, Unsettled, usual_length
from pyword.words.formats.columns import is_wordy
from pyword.words.formats.tokens import lexer_for, lexer_named, tokens
from pyword.words.formats.tree import split_joined, words_in
from pyword.words.source import MB, Source

MAX_BYTES = 20 * MB
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_LOOKS_LIKE_CODE = re.compile(
    r"""(?mx) ^[ \t]*+ (?: (?:export[ ]+)?(?:const|let|var|val)[ ]+[\w$]+[ ]*(?::[^=\n]{1,80})?=
              | export[ ]+default[ ]*[\[{] | (?:export[ ]+)?(?:def|func|function)[ ]+\w+\(
              | (?i:insert[ ]+into[ ]+\S+[ ]*(?:\(|values)) )
      | ^[^\#\n]*? (?: (?:=|<-|\breturn\b) \s*+
                       (?:new[ ][^\n(){]{1,60}|[^\s\[{(]{0,60}(?:\[\w*\]\w+)?)
                       [\[{(] [\s\[{(]*+ (?:["'`\#\]]|//|/\*|[\w.]++(?::|\(\s*["'\[]))
                     | =[ ]*(?:"{3}|'{3}) | (?:["'`]|=[ ]*\w+)\.split\( | \([ ]*\[\s*["'`] )"""
)
# What stands before brackets that hold no list: an index, a test, a format, a program's names.
_NO_LIST = re.compile(r"(?:__\w+__ =|choices =|%|with \(|^(?!.*\bfor\b).*\bin)$")
_BEFORE_A_VALUE = re.compile(r"(?i)(?:[^\w\])]|^|\b(?:return|default|of|in|yield|values))$")


class _Group(NamedTuple):
    opener: str
    line: int
    items: list[Any]  # tokens and groups


def _grouped(pieces: Iterable[str]) -> list[Any]:
    stack, line = [_Group("", 1, [])], 1
    for token in pieces:
        if token == "\n":
            line += 1
        elif token in _CLOSERS:
            stack[-1].items.append(group := _Group(token, line, []))
            stack.append(group)
        elif token == _CLOSERS.get(stack[-1].opener):
            stack.pop()
        else:
            stack[-1].items.append(token)
    if stack[1:]:
        raise Unsettled(f"the '{stack[-1].opener}' on line {stack[-1].line} is never closed")
    return stack[0].items


def _is_string(item: object) -> bool:
    return isinstance(item, str) and len(item) > 1 and item[0] in "\"'"


def _unquoted(token: str) -> str:
    return token[1:-1] if _is_string(token) else token


def _before(items: list[Any], at: int) -> str:
    return " ".join(item if isinstance(item, str) else ")" for item in items[max(0, at - 4) : at])


def _joined(text: str, is_split: bool) -> list[str] | None:
    """The words of a string that is split, or that can only be a list to be split elsewhere."""
    words = split_joined(text)
    is_list = len(words) >= 8 and (usual_length(words) or text.count("\n") + 1 >= len(words))
    return words if is_split or is_list else None


class _Literals:
    """Brackets into values. A list that is no part of another is `found`, with its line."""

    def __init__(self, items: list[Any]) -> None:
        self.found: list[tuple[int, object]] = []
        rows = []
        for at, item in enumerate(items):
            value = self._value(items, at, "")
            is_tuple = isinstance(item, _Group) and item.opener == "("
            if is_tuple and _before(items, at).lower().endswith((",", "values")):
                rows.append(value)  # as SQL has them
            elif isinstance(value, list | dict):
                self.found.append((getattr(item, "line", 0), value))
        self.found += [(0, rows)] * bool(rows)

    def _value(self, items: list[Any], at: int, outside: str) -> object:
        item, after = items[at], items[at + 1 : at + 3]
        if not isinstance(item, _Group):
            is_split = after in ([".", "split"], [".", "splitlines"], [".", "trim"], [".", "strip"])
            is_joined = _is_string(item) and (is_split or items[at - 1] == "=")
            return _joined(item[1:-1], is_split) if is_joined else None
        before = _before(items, at) or outside
        if _NO_LIST.search(before) or after == [".", "includes"]:
            return None
        runs = groupby(item.items, (",", ";").__contains__)
        parts = [list(run) for is_comma, run in runs if not is_comma]
        pairs = [self._part(part, f"{before[-20:]} {item.opener}", item.line) for part in parts]
        if any(key is not None for key, _ in pairs) and (item.opener != "(" or "array" in before):
            return {key: value for key, value in pairs if key is not None}
        values = [value for _, value in pairs]
        if len(parts) == 1 and len(parts[0]) > 2 and all(map(_is_string, parts[0][1:])):
            return list(map(_unquoted, filter(_is_string, parts[0])))  # no commas, as in Lisp
        is_call = item.opener != "{" and not _BEFORE_A_VALUE.search(before)
        if is_call and not (len(values) > 2 and all(isinstance(v, str) for v in values)):
            self.found += [(item.line, v) for v in values[1:] if isinstance(v, list | dict)]
            return values[0] if values and not isinstance(values[0], str) else None
        return values

    def _part(self, part: list[Any], outside: str, line: int) -> tuple[str | None, object]:
        """The key, if there is one, and the value of what stands between two commas."""
        key, at = None, next((i for i in (1, 3) if part[i : i + 1] in ([":"], ["=>"])), 0)
        if at and isinstance(part[at - 1], str) and (at == 1 or part[1] == "."):
            key, part = _unquoted(part[at - 1]), part[at + 1 :]
        if len(part) == 1 and isinstance(part[0], str):
            return key, part[0][1:-1] if _is_string(part[0]) else None
        values = [v for at in range(len(part)) if (v := self._value(part, at, outside))]
        if len(values) == 1 and "=" not in part and "return" not in part:
            return key, values[0]
        self.found += [(line, value) for value in values]
        return key, None


def literal(text: str) -> object:
    """The value of a text that is one array or object in JavaScript's syntax, or None."""
    try:
        items = _grouped(tokens(text, lexer_for(""))) if len(text) <= MAX_BYTES else []
        found = _Literals(items).found if len([i for i in items if i != ";"]) == 1 else []
    except (Unsettled, RecursionError):
        return None
    return found[0][1] if len(found) == 1 else None


def _batches(
    found: list[tuple[int, object]], first_line: int, column: str | None
) -> Iterator[Batch]:
    """The lists that are mostly words, and a table's keys where they are more than those."""
    batches = [
        batch._replace(place=f"the list at line {line + first_line - 1}" if line else "a list")
        for line, value in sorted(found, key=lambda pair: pair[0])
        for batch in words_in(value, "", column)
        if is_wordy(batch.entries[:1000])
    ]
    listed = sum(len(batch.entries) for batch in batches if not batch.keyed)
    return (b for b in batches if not b.keyed or len(b.entries) > min(listed, 50))


def read(source: Source) -> Reading | None:
    starts = "\n".join(line[:300] + line[300:][-30:] for line in source.sample)
    has_strings = re.search(r"""["'`]\w+["'`]|%w|qw\W""", starts)
    lexer = lexer_named(source.name) if has_strings else None
    if not (lexer or _LOOKS_LIKE_CODE.search(starts)):
        return None
    text = source.text(MAX_BYTES, "source code")
    try:
        found = _Literals(_grouped(tokens(text, lexer or lexer_for(source.head)))).found
        batches = _batches(found, source.first_line, source.options.column)
    except RecursionError:
        raise source.error("the source code is nested too deeply") from None
    return Reading(f"{lexer.name + ' ' if lexer else ''}source code", batches, structured=True)
