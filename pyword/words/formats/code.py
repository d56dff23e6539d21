"""The lists and tables of strings in source code, each named by its variable. No code is run."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from pyword.errors import PywordError
from pyword.words.formats.lines import split
from pyword.words.formats.tokens import lexer_for, lexer_named, tokens
from pyword.words.formats.tree import node_of
from pyword.words.groups import Document, Sections
from pyword.words.looks import FEW, LINE_START, MANY, usual_length
from pyword.words.source import MB, Source

MAX_BYTES = 20 * MB
_JOINED_WORDS = 8  # in a string that is taken for a list, though nothing here splits it
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_ASSIGNS = ("=", ":=", "<-")
_ENDS_ASSIGNMENT = (";", "return", "default", "def", "func", "function")
_SPLITS = ("split", "splitlines", "trim", "strip")
_LOOKS_LIKE_CODE = re.compile(
    r"""(?mx) ^[ \t]*+ (?: (?:export[ ]+)?(?:const|let|var|val)[ ]+[\w$]+[ ]*(?::[^=\n]++)?=
              | export[ ]+default[ ]*[\[{] | (?:export[ ]+)?(?:def|func|function)[ ]+\w+\(
              | (?i:insert[ ]+into[ ]+\S+[ ]*(?:\(|values)) | (?:declare[ ]-a[ ])?\w++=\( )
      | ^[^\#\n]*? (?: (?:=|<-|\breturn\b) \s*+
                       (?:new[ ][^\n(){]++(?:\(\))?\s*+|[^\s\[{(]*+(?:\[\w*\]\w+)?)
                       [\[{(] [\s\[{(]*+ (?:u?["'`\#\]]|//|/\*|[\w.]++(?::|\(\s*["'\[]))
                     | =[ ]*(?:"{3}|'{3}) | (?:["'`]|=[ ]*\w+)\.split\( | \([ ]*\[\s*["'`] )"""
)
_STARTS_WORD_LIST = re.compile(r"= *(?:qw|[%~][wW]) *[(\[{</]")
# What stands before brackets that hold no list: a program's names, a format, a test.
_NO_LIST = re.compile(r"(?:__\w+__ =|%|with \(|^(?!.*\bfor\b).*\bin)$")
_BEFORE_A_VALUE = re.compile(r"(?i)(?:[^\w\])]|^|\b(?:return|default|of|in|yield|values))$")
# In the tokens before an assignment: the name after `var`, the name before a type, the last name.
_VARIABLE = re.compile(r".*\bvar (\w+)[^,]*$|.*?(\w+) : (?!:)|.*\b([^\W\d]\w*)")


class _Brackets(NamedTuple):
    opener: str
    name: str
    line: int
    items: list[Any]  # tokens and brackets


class _Found(NamedTuple):
    name: str
    line: int
    value: object


def _is_string(item: object) -> bool:
    return isinstance(item, str) and len(item) > 1 and item[0] in "\"'"


def _unquoted(token: str) -> str:
    return token[1:-1] if _is_string(token) else token


def _variable(statement: list[str]) -> str:
    found = _VARIABLE.match(" ".join(statement[-MANY:]))
    return found[found.lastindex or 0] if found else ""


def _is_joined(string: str, before: str, after: list[str]) -> bool:
    """Whether a string is split into a list, or can only be one that is split elsewhere."""
    if len(after) > 1 and after[0] == "." and after[1] in _SPLITS:
        return True
    if before not in _ASSIGNS:
        return False
    words = split(string[1:-1])
    is_one_to_a_line = len(words) <= string.count("\n") + 1
    return len(words) >= _JOINED_WORDS and bool(usual_length(words) or is_one_to_a_line)


def _nested(pieces: Iterable[str]) -> list[Any]:
    """The tokens, with what is between brackets as one item that knows its variable."""
    listed = []
    lines = []
    line = 1
    for piece in pieces:
        if piece == "\n":
            line += 1
        else:
            listed.append(piece)
            lines.append(line)
    stack = [_Brackets("", "", 1, [])]
    statements: list[list[str]] = [[]]  # at each depth, the tokens of the line since an assignment
    name = previous = ""
    for at, token in enumerate(listed):
        items = stack[-1].items
        if lines[at] != line:
            line = lines[at]
            statements[-1] = []
        if token in _CLOSERS:
            stack.append(_Brackets(token, name or _variable(statements[-1]), line, []))
            statements.append([])
            items.append(stack[-1])
        elif token == _CLOSERS.get(stack[-1].opener):
            closed = stack.pop()
            name = closed.name if name else ""  # an assignment inside them has ended
            statements.pop()
        elif _is_string(token) and _is_joined(token, previous, listed[at + 1 : at + 3]):
            words = [item for word in split(token[1:-1]) for item in (f'"{word}"', ",")]
            items.append(_Brackets("[", name, line, words))
        else:
            items.append(token)
            if token in _ASSIGNS or token in _ENDS_ASSIGNMENT:
                name = _variable(statements[-1]) if token in _ASSIGNS else ""
                statements[-1] = []
            elif not _is_string(token):
                statements[-1].append(token)
        previous = token
    if len(stack) > 1:
        raise PywordError(f"the '{stack[-1].opener}' on line {stack[-1].line} is never closed")
    return stack[0].items


def _before(items: list[Any], at: int) -> str:
    near = items[max(0, at - FEW - 1) : at]
    return " ".join(item if isinstance(item, str) else ")" for item in near)


def _key_and_rest(part: list[Any]) -> tuple[str | None, list[Any]]:
    """What stands between two commas may start with `key:`, `key =>` or `Kind.KEY:`."""
    match part:
        case [str(key), ":" | "=>", *rest] | [_, ".", str(key), ":" | "=>", *rest]:
            return _unquoted(key), rest
    return None, part


class _Literals:
    """Brackets into values. A list or a mapping that is no part of another is `found`."""

    def __init__(self, items: list[Any]) -> None:
        self.found: list[_Found] = []
        rows = []
        for at, item in enumerate(items):
            if isinstance(item, _Brackets):
                value = self._value(items, at, "")
                if item.opener == "(" and _before(items, at).lower().endswith((",", "values")):
                    rows.append(value)  # as SQL has them
                else:
                    self._keep(item, value)
        if rows:
            self.found.append(_Found("values", 1, rows))

    def _keep(self, brackets: _Brackets, value: object) -> None:
        if value and isinstance(value, list | dict):
            self.found.append(_Found(brackets.name, brackets.line, value))

    def _value(self, items: list[Any], at: int, outside: str) -> object:
        brackets = items[at]
        before = _before(items, at) or outside
        is_option = before == "choices =" and outside.endswith("(")
        if is_option or _NO_LIST.search(before) or items[at + 1 : at + 3] == [".", "includes"]:
            return None
        runs = groupby(brackets.items, lambda item: item in (",", ";"))
        parts = [_key_and_rest(list(run)) for is_comma, run in runs if not is_comma]
        inside = f"{before[-LINE_START:]} {brackets.opener}"
        pairs = [(key, self._part(rest, inside)) for key, rest in parts]
        mapping = {key: value for key, value in pairs if key is not None}
        if mapping and (brackets.opener != "(" or "array" in before):
            return mapping
        match parts:
            case [(_, [_, _, _, *_] as run)] if all(map(_is_string, run[1:])):  # as in Lisp
                return [_unquoted(token) for token in run if _is_string(token)]
        values = [value for _, value in pairs]
        is_call = brackets.opener != "{" and not _BEFORE_A_VALUE.search(before)
        are_words = len(values) >= FEW and all(isinstance(value, str) for value in values)
        if are_words or not is_call:
            return values
        for value in values[1:]:
            self._keep(brackets, value)
        return values[0] if values and not isinstance(values[0], str) else None

    def _part(self, part: list[Any], outside: str) -> object:
        """The value of what stands between two commas. A statement has none, but may hold lists."""
        match part:
            case [text] | ["u" | "U" | "L" | "N", text] | [text, ".", "to_string" | "into", _] if (
                _is_string(text)
            ):
                return _unquoted(text)
        places = [at for at, item in enumerate(part) if isinstance(item, _Brackets)]
        values = [(part[at], value) for at in places if (value := self._value(part, at, outside))]
        is_statement = any(token in part for token in (*_ASSIGNS, "return"))
        if len(values) == 1 and not is_statement:
            return values[0][1]
        for brackets, value in values:
            self._keep(brackets, value)
        return None


def literal(text: str) -> object:
    """The value of a text that is one array or object in JavaScript's syntax, or None."""
    if len(text) > MAX_BYTES:
        return None
    try:
        items = [item for item in _nested(tokens(text, lexer_for(""))) if item != ";"]
        found = _Literals(items).found
    except (PywordError, RecursionError):
        return None
    return found[0].value if len(items) == len(found) == 1 else None


def parse(source: Source) -> Document | None:
    ends = "\n".join(line[:LINE_START] + line[LINE_START:][-MANY:] for line in source.sample)
    has_list = re.search(r"""["'`]\w+["'`]|=\(|\bqw\W|[%~][wW]""", ends)
    lexer = lexer_named(source.name, source.head) if has_list else None
    if not (lexer or _LOOKS_LIKE_CODE.search(ends) or _STARTS_WORD_LIST.search(ends)):
        return None
    text = "\n" * (source.first_line - 1) + source.text(MAX_BYTES, "source code")
    found = _Literals(_nested(tokens(text, lexer or lexer_for(source.head)))).found
    found.sort(key=lambda literal: literal.line)
    lists = [node_of(value, name, f"the list at line {line}") for name, line, value in found]
    kind = f"{lexer.name} source code" if lexer else "source code"
    return Document(kind, Sections("", lists))
