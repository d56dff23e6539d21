"""Split source code of any language into strings, names and signs, with Pygments."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pyword.words.declarations import LEXERS

# A stretch of plain data has simple strings, names and brackets. No comment can start in it, so it
# is set aside while Pygments, which is some twenty times slower, reads what is around it. It ends
# with a value, as its stand-in is one to the lexer: after a sign, `/` could start a regex.
# Its strings have no bracket, so that none is lost if the stretch starts inside another string.
_TEXT = r"""[^"'\\\n()\[\]{}]++"""
_VALUE = rf"""(?:"{_TEXT}"(?!")|'{_TEXT}'(?!')|\w++(?=[ \t]*+[,:\]}})]))"""
_SIGN = r"[,:\[\]{}() \t]"
_DATA = re.compile(
    rf"(?m)^(?:(?:{_SIGN}|\n){{0,64}}+{_VALUE}){{4,}}+|(?<=[\[{{(])(?:{_SIGN}{{0,64}}+{_VALUE}){{4,}}+"
)
_ASIDE = "\ue000"
_PIECE = re.compile(r""""[^"]*"|'[^']*'|\w+|=>|:=|<-|\S|\n""")
_QUOTED = re.compile(r"""(?s)[\w@$]*?("{3}|'{3}|["'`])(.*?)\1""")
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
# These match the lists of bare words in Perl, Ruby and Elixir, and in the shell.
_QUOTED_WORDS = re.compile(r"(?:\bqw\s*+|[%~][wW])(?:[(\[{<]([^()\[\]{}<>]*+)[)\]}>]|/([^/]*+)/)")
_SHELL_ARRAY = re.compile(r"(?<=\w=)\(([^(),$]*+)\)")
_CONTINUATION_SIGNS = ("\\", "`")  # Outside a string, these only carry a line on.
_COMMENT_SIGNS = {
    "typescript": r"//|/\*",
    "python": r"#\s|#!",
    "sql": r"--\s|(?i:insert\s+into)",
}


def lexer_for(text: str) -> Any:
    """Return a lexer for the family of languages that the text's comments belong to."""
    from pygments.lexers import get_lexer_by_name

    if re.search(r"(?m)^#!.*sh$|^\s*(?:declare -a )?\w+=\(\s*\w+\s", text):
        return get_lexer_by_name("bash")
    signs = _COMMENT_SIGNS.items()
    counts = {name: len(re.findall(rf"(?<!\S)(?:{sign})", text)) for name, sign in signs}
    return get_lexer_by_name(max(counts, key=counts.__getitem__))


def lexer_named(suffix: str) -> Any:
    """Return the lexer for a file's suffix, or None if the suffix names no language."""
    from pygments.lexers import get_lexer_by_name

    return get_lexer_by_name(LEXERS[suffix]) if suffix in LEXERS else None


def _as_strings(found: re.Match[str]) -> str:
    """Rewrite a list of bare words as a list of quoted strings, on as many lines."""
    body = re.sub(r"(?m)(?<!\S)#.*|\\$", "", found[found.lastindex or 0])
    strings = re.sub(r""""([^"]*)"|'([^']*)'|([^\s"]+)""", r'"\1\2\3",', body)
    return f"[{strings}]"


def _unescaped(found: re.Match[str]) -> str:
    if code := found[1] or found[2] or found[3]:
        return chr(int(code, 16))
    return {"n": "\n", "r": "\n", "t": "\t", "\n": ""}.get(found[4], found[4])


def _strings(source: str) -> Iterator[str]:
    for _, content in _QUOTED.findall(source):
        yield f'"{_ESCAPE.sub(_unescaped, content)}"'
    yield from "\n" * source.count("\n")


@cache
def _with_apostrophes(lexer: type) -> Any:
    """Return a script lexer to which a lone apostrophe, as in JSX's `didn't`, starts no string."""
    from pygments.lexer import inherit
    from pygments.token import Comment

    lone_quote = r"(?<=\w)'(?=[^'\n]*+\n)"
    return type(lexer.__name__, (lexer,), {"tokens": {"root": [(lone_quote, Comment), inherit]}})()


def tokens(text: str, lexer: Any) -> Iterator[str]:
    """Yield each name, sign and line break, and each string in quotes but without its escapes."""
    text = _QUOTED_WORDS.sub(_as_strings, text.replace(_ASIDE, " ")) + "\n"
    if lexer.name == "Bash":
        text = _SHELL_ARRAY.sub(_as_strings, text)
    if lexer.name in ("JavaScript", "TypeScript"):
        lexer = _with_apostrophes(lexer.__class__)
    if text.rfind("/*") > text.rfind("*/"):  # A lexer would search for its end again and again.
        text += "*/\n"
    stretches = iter(_DATA.findall(text))
    string = ""
    for _, kind, piece in lexer.get_tokens_unprocessed(_DATA.sub(_ASIDE, text)):
        if _ASIDE in piece:
            piece = re.sub(_ASIDE, lambda _: next(stretches), piece)
        is_regex = kind[2:] == ("Regex",)
        if kind[:2] == ("Literal", "String") and not is_regex:
            string += piece
            continue
        if string:
            yield from _strings(string)
            string = ""
        is_silent = is_regex or kind[:1] == ("Comment",)
        if is_silent:
            yield from "\n" * piece.count("\n")
        else:
            yield from (each for each in _PIECE.findall(piece) if each not in _CONTINUATION_SIGNS)
    yield from _strings(string)
