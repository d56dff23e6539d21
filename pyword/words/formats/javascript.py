"""The array and object literals of JavaScript or TypeScript, from Pygments' tokens."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pygments.lexer import inherit
from pygments.lexers.javascript import TypeScriptLexer
from pygments.token import String

from pyword.words.formats.columns import Unsettled
from pyword.words.formats.tree import as_list, split_joined

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_BEFORE_A_VALUE = ("return", "default", "of", "in", "yield")


class _Token(NamedTuple):
    kind: str  # "string", "name", or the punctuation itself
    text: str
    line: int


class _Lexer(TypeScriptLexer):
    """Takes a run of quoted words as one token, which makes a long list several times quicker."""

    tokens = {  # noqa: RUF012 - as Pygments has it
        "root": [(r"""(?:(["'])\w+\1,\s*){2,1000}""", String.Words, "slashstartsregex"), inherit]
    }


def _unescaped(found: re.Match[str]) -> str:
    if code := found[1] or found[2] or found[3]:
        return chr(int(code, 16))
    return {"n": "\n", "r": "\n", "t": "\t", "\n": ""}.get(found[4], found[4])


def _tokens(text: str) -> Iterator[_Token]:
    line, template = 1, None
    for _, token_type, piece in _Lexer().get_tokens_unprocessed(text + "\n"):
        kind = ".".join(token_type)
        if kind == "Literal.String.Backtick" and piece == "`":
            if template is not None:
                yield _Token("string", _ESCAPE.sub(_unescaped, template), line)
            template = "" if template is None else None
        elif template is not None:
            template += piece
        elif kind == "Literal.String.Words":
            comma = _Token(",", ",", line)
            for word in re.findall(r"\w+", piece):
                yield from (_Token("string", word, line), comma)
        elif kind in ("Literal.String.Single", "Literal.String.Double"):
            yield _Token("string", _ESCAPE.sub(_unescaped, piece[1:-1]), line)
        elif kind.startswith(("Name", "Keyword", "Literal")):
            yield _Token("name", piece, line)
        elif not kind.startswith("Comment"):
            yield from (_Token(mark, mark, line) for mark in piece if not mark.isspace())
        line += piece.count("\n")


class _Parser:
    """Brackets into values. What is not a plain literal is None, but is searched for others."""

    def __init__(self, text: str) -> None:
        self.tokens = list(_tokens(text))
        self.at = 0
        self.found: list[tuple[int, object]] = []

    def _ahead(self, count: int) -> list[str]:
        return [token.text for token in self.tokens[self.at : self.at + count]]

    def _is_index(self) -> bool:
        """Whether the bracket just read follows a value, as in `stats["count"]`."""
        before = self.tokens[self.at - 2] if self.at > 1 else _Token("=", "=", 0)
        return before.kind in ("name", "string", ")", "]") and before.text not in _BEFORE_A_VALUE

    def _assigned_list(self, string: _Token) -> list[str] | None:
        return as_list(string.text) if self.tokens[self.at - 2].kind == "=" else None

    def parts(self, opener: _Token | None) -> list[list[tuple[_Token, object]]]:
        """The comma-separated parts up to the matching bracket."""
        parts: list[list[tuple[_Token, object]]] = [[]]
        while self.at < len(self.tokens):
            token = self.tokens[self.at]
            self.at += 1
            if opener and token.kind == _CLOSERS[opener.kind]:
                return parts
            if token.kind == ",":
                parts.append([])
            elif token.kind in _CLOSERS:
                parts[-1].append((token, self._bracketed(token)))
            elif token.kind == "string" and self._ahead(2) in ([".", "split"], [".", "trim"]):
                parts[-1].append((token, split_joined(token.text)))
            elif token.kind == "string" and (words := self._assigned_list(token)):
                parts[-1].append((token, words))
            else:
                parts[-1].append((token, token.text if token.kind == "string" else None))
        if opener:
            raise Unsettled(f"the '{opener.text}' on line {opener.line} is never closed")
        return parts

    def keep(self, parts: list[list[tuple[_Token, object]]]) -> None:
        """Record the literals among parts that are not themselves a literal."""
        for part in parts:
            self.found += [(t.line, v) for t, v in part if isinstance(v, list | dict) and v]

    def _bracketed(self, opener: _Token) -> object:
        is_array = opener.kind == "[" and not self._is_index()
        parts = [part for part in self.parts(opener) if part]
        if is_array and self._ahead(2) != [".", "includes"]:
            self.keep([part for part in parts if len(part) > 1])
            return [part[0][1] for part in parts if len(part) == 1]
        pairs = [part for part in parts if len(part) > 2 and part[1][0].kind == ":"]
        if opener.kind == "{" and pairs and len(pairs) == len(parts):
            self.keep([part[3:] for part in pairs])
            return {part[0][0].text: part[2][1] for part in pairs}
        if not is_array:
            self.keep(parts)
        return None


def literals(text: str, *, strict: bool = False) -> list[tuple[int, object]]:
    """The outermost literals with their lines. `strict` wants one literal and nothing else."""
    parser = _Parser(text)
    parts = parser.parts(None)
    if strict:
        kinds = [token.kind for token in parser.tokens]
        stray = sum(token.kind != ";" for part in parts for token, _ in part) != 1
        if stray or ("string", "string") in pairwise(kinds):
            return []
    parser.keep(parts)
    return sorted(parser.found, key=lambda found: found[0])
