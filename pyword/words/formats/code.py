"""Find the lists and tables of strings in source code, by variable. No code is run."""

import re
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from pyword.errors import PywordError
from pyword.words.formats import long_strings
from pyword.words.formats.lines import split
from pyword.words.formats.tokens import lexer_for, lexer_named, tokens
from pyword.words.formats.tree import branch_of
from pyword.words.groups import Branch, Document, Sections, groups_in
from pyword.words.looks import (
    CHARACTERS_SAMPLED,
    ENTRIES_SAMPLED,
    MAX_DEPTH,
    TOO_DEEP,
    usual_length,
)
from pyword.words.source import MB, Source

MAX_BYTES = 20 * MB
_ARGUMENTS_OF_A_LIST = 3  # The fewest strings with which a call such as `listOf` is a list.
_TOKENS_BEFORE_BRACKETS = 4  # Enough to tell what the brackets are for.
_TOKENS_OF_A_DECLARATION = 30  # How far before its value a variable's name is sought.
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_DEPTH_CHANGES = dict.fromkeys(_CLOSERS, 1) | dict.fromkeys(_CLOSERS.values(), -1)
_ASSIGNS = ("=", ":=", "<-")
_ENDS_ASSIGNMENT = (";", "return", "default", "def", "func", "function")
_SPLITS = ("split", "splitlines", "trim", "strip")
_LOOKS_LIKE_CODE = re.compile(
    r"""(?mx) ^[ \t]*+ (?: (?:export[ ]|pub[ ])?(?:const|let|var|val)[ ]+[\w$]+[ ]*(?::[^=\n]++)?=
              | export[ ]+default[ ]*[\[{] | (?:export[ ]+)?(?:def|func|function)[ ]+\w+\(
              | (?i:insert[ ]+into[ ]+\S+[ ]*(?:\(|values)) | (?:declare[ ]-a[ ])?\w++=\( )
      | ^[^\#\n]*? (?: (?:=|<-|\breturn\b) \s*+
                       (?:new[ ][^\n(){]++(?:\(\))?\s*+|[^\s\[{(]*+(?:\[\w*\]\w+)?)
                       [\[{(] [\s\[{(]*+ (?:u?["'`\#\]]|//|/\*|[\w.]++(?::|\(\s*["'\[]))
                     | =[ ]*(?:"{3}|'{3}) | =[ ]*\w+\.split\( | \([ ]*\[\s*["'`] )"""
)
# These end or start the lines of programs in most languages, and hardly ever those of a word list.
_STATEMENT = re.compile(
    r"""(?ix) \w\((?:["'*)]|\w+[,.(\[]\w) | \)[ ]*[;{]$ | ^\}[;)]*$ | \w[ ]?(?::=|==|\+=)[ ]?[\w"'(]
            | ^(?:\d+[ ]+)?(?:(?:gosub|goto)[ ]*\d|(?:print|echo|display|puts)[ ]*["'$])
            | ^(?:if|for|while)\b.*[=<>$].*\b(?:then|do|to)\b | ^\#(?:!/|include[ ]*[<"])"""
)
_FEWEST_STATEMENTS = 2
_SHARE_OF_STATEMENTS = 0.15  # A file with this share of such lines is a program.
_WORD_LIST = re.compile(r"""= *+(?:qw|[%~][wW]) *[(\[{</]|["'`]\.split\(""")
# Brackets hold no list after `__all__ =`, after a format's `%`, or after the `in` of a test.
_NO_LIST = re.compile(r"(?:__\w+__ =|%|^(?!.*\bfor\b).*\bin)$")
_BEFORE_A_VALUE = re.compile(r"(?i)(?:[^\w\])]|^|\b(?:return|default|of|in|yield|values))$")
# A string may have a sign and a prefix before it, and a call after it: `*b"..."`, `"...".into()`.
_ONE_STRING = re.compile(r"(?:[*&@] )?(?:\w\w? )?''(?: \. \w+ \(\))?")
# A variable is the name after `var`, or the name before a type, or else the last name.
_VARIABLE = re.compile(r".*\bvar (\w+)[^,]*$|.*?(\w+) : (?!:)|.*\b([^\W\d]\w*)")


class _Brackets(NamedTuple):
    opener: str
    name: str
    line: int
    items: list[Any]  # Tokens and brackets.


class _Found(NamedTuple):
    name: str
    line: int
    value: object


def _is_string(item: object) -> bool:
    return isinstance(item, str) and len(item) > 1 and item[0] in "\"'"


def _shape(item: object) -> str:
    """Return a token as it is, and a string or a pair of brackets as an empty one."""
    if _is_string(item):
        return "''"
    return item if isinstance(item, str) else "()"


def _unquoted(token: str) -> str:
    return token[1:-1] if _is_string(token) else token


def _variable(statement: list[str]) -> str:
    found = _VARIABLE.match(" ".join(statement[-_TOKENS_OF_A_DECLARATION:]))
    return found[found.lastindex or 0] if found else ""


def _is_joined(string: str, before: str, after: list[str]) -> bool:
    """Whether a string is split into a list, or can only be one that is split elsewhere."""
    if len(after) > 1 and after[0] == "." and after[1] in _SPLITS:
        return True
    words = split(string[1:-1]) if before in _ASSIGNS else []
    is_one_to_a_line = len(words) <= string.count("\n") + 1
    return len(words) >= long_strings.FEWEST_WORDS and bool(usual_length(words) or is_one_to_a_line)


def _numbered(pieces: Iterable[str]) -> tuple[list[str], list[int]]:
    """Return the tokens without the line breaks, and the line of each. Refuse deep nesting."""
    listed = []
    lines = []
    line = 1
    depth = 0
    for piece in pieces:
        if piece == "\n":
            line += 1
            continue
        listed.append(piece)
        lines.append(line)
        depth += _DEPTH_CHANGES.get(piece, 0)
        if depth > MAX_DEPTH:
            raise PywordError(f"{TOO_DEEP}, on line {line}")
    return listed, lines


def _nested(pieces: Iterable[str]) -> list[Any]:
    """Return the tokens, with each pair of brackets as one item that knows its variable."""
    listed, lines = _numbered(pieces)
    line = 1
    stack = [_Brackets("", "", 1, [])]
    statements: list[list[str]] = [[]]  # Each depth has its tokens since an assignment.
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
            name = closed.name if name else ""  # An assignment inside them has ended.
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
    if len(stack) > 1 and (previous == "," or previous in _CLOSERS or _is_string(previous)):
        # The file is cut short. Brackets that are open for another reason end with it.
        raise PywordError(f"the '{stack[-1].opener}' on line {stack[-1].line} is never closed")
    return stack[0].items


def _before(items: list[Any], at: int) -> str:
    near = items[max(0, at - _TOKENS_BEFORE_BRACKETS) : at]
    return " ".join(item if isinstance(item, str) else ")" for item in near)


def _key_and_rest(part: list[Any]) -> tuple[str | None, list[Any]]:
    """Split off the `key:`, `key =>` or `Kind.KEY:` at the start of an item, if it has one."""
    match part:
        case [str(key), ":" | "=>", *rest] | [_, ".", str(key), ":" | "=>", *rest]:
            return _unquoted(key), rest
    return None, part


class _Literals:
    """Turns brackets into lists and mappings. `found` has those that are in no other."""

    def __init__(self, items: list[Any]) -> None:
        self.found: list[_Found] = []
        rows = []  # Those of SQL's inserts.
        for at, item in enumerate(items):
            if isinstance(item, _Brackets):
                value = self._value(items, at, "")
                if item.opener == "(" and _before(items, at).lower().endswith((",", "values")):
                    rows.append(value)
                else:
                    self._keep(item, value)
        self._keep(_Brackets("(", "values", 1, []), rows)

    def _keep(self, brackets: _Brackets, value: object) -> None:
        if value and isinstance(value, list | dict):
            self.found.append(_Found(brackets.name, brackets.line, value))

    def _value(self, items: list[Any], at: int, outside: str) -> object:
        brackets = items[at]
        before = _before(items, at) or outside
        is_option = before == "choices =" and outside.endswith("(")
        if is_option or _NO_LIST.search(before) or items[at + 1 : at + 3] == [".", "includes"]:
            return None
        if len(brackets.items) > 2 and all(map(_is_string, brackets.items[1:])):  # This is Lisp.
            return [_unquoted(item) for item in brackets.items if _is_string(item)]
        runs = groupby(brackets.items, lambda item: item in (",", ";"))
        parts = [_key_and_rest(list(run)) for is_comma, run in runs if not is_comma]
        inside = f"{before[-CHARACTERS_SAMPLED:]} {brackets.opener}"
        pairs = [(key, self._part(rest, inside)) for key, rest in parts]
        mapping = {key: value for key, value in pairs if key is not None}
        if mapping and (brackets.opener != "(" or "array" in before):
            return mapping
        values = [value for _, value in pairs]
        is_call = brackets.opener != "{" and not _BEFORE_A_VALUE.search(before)
        are_words = len(values) >= _ARGUMENTS_OF_A_LIST and all(
            isinstance(value, str) for value in values
        )
        if are_words or not is_call:
            return values
        for value in values[1:]:
            self._keep(brackets, value)
        return values[0] if values and not isinstance(values[0], str) else None

    def _part(self, part: list[Any], outside: str) -> object:
        """Return the value between two commas. A statement has none, but its lists are kept."""
        if _ONE_STRING.fullmatch(" ".join(map(_shape, part))):
            return _unquoted(next(filter(_is_string, part)))
        places = [at for at, item in enumerate(part) if isinstance(item, _Brackets)]
        values = [(part[at], value) for at in places if (value := self._value(part, at, outside))]
        is_statement = any(token in part for token in (*_ASSIGNS, "return"))
        if len(values) == 1 and not is_statement:
            return values[0][1]
        for brackets, value in values:
            self._keep(brackets, value)
        return None


def literal(text: str) -> object:
    """Return the value of a text that is one array or object in JavaScript's syntax, or None."""
    if len(text) > MAX_BYTES:
        return None
    pieces, _ = _numbered(piece for piece in tokens(text, lexer_for("")) if piece != ";")
    if sum(_DEPTH_CHANGES.get(piece, 0) for piece in pieces):
        return None
    items = _nested(pieces)
    for piece, following in pairwise(pieces):
        if piece.isalpha() and following != ":" and piece not in ("true", "false", "null"):
            return None  # A word without quotes would be lost in silence.
    found = _Literals(items).found
    return found[0].value if len(items) == len(found) == 1 else None


def has_lists(text: str) -> bool:
    """Whether the text looks like a program that has lists of strings."""
    starts = "\n".join(line[:CHARACTERS_SAMPLED] for line in text.split("\n"))
    return bool(_LOOKS_LIKE_CODE.search(starts) or _WORD_LIST.search(text))


def looks_like(source: Source) -> bool:
    """Whether the file is a program, in any language, even if it has no list of strings."""
    if has_lists(source.head):
        return True
    starts = (line[:CHARACTERS_SAMPLED].strip() for line in source.sample[:ENTRIES_SAMPLED])
    are_statements = [bool(_STATEMENT.search(line)) for line in starts if line]
    return sum(are_statements) >= max(
        _FEWEST_STATEMENTS, len(are_statements) * _SHARE_OF_STATEMENTS
    )


class Program(NamedTuple):
    lists: list[Branch]  # Its lists and tables, in the order of their lines.
    strings: list[str]


def parsed(text: str, lexer: Any, length: int | None) -> Program:
    """Return a program's lists and strings. `length` is that of the words which are wanted."""
    pieces = list(tokens(text, lexer))
    found = _Literals(_nested(pieces)).found
    found.sort(key=lambda literal: literal.line)
    lists = [branch_of(value, name, f"the list at line {line}") for name, line, value in found]
    strings = [_unquoted(piece) for piece in pieces if _is_string(piece)]
    listed = {entry for branch in lists for group in groups_in(branch) for entry in group.entries}
    return Program([*lists, *long_strings.groups_of(strings, listed, length)], strings)


def parse(source: Source) -> Document:
    lexer = lexer_named(source.suffix)
    text = source.text(MAX_BYTES, "source code")
    program = parsed(text, lexer or lexer_for(source.head), source.options.length)
    kind = f"{lexer.name} source code" if lexer else "source code"
    return Document(kind, Sections("", program.lists), other_entries=lambda: program.strings)
