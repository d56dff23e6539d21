"""The strings, names and signs of source code in any language, by Pygments."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pyword.words.looks import SAMPLE

# A stretch of plain data: simple strings, names and brackets. No comment can start in it, so it
# is set aside while Pygments, which is some twenty times slower, reads what is around it.
_DATUM = r"""(?:"[^"\\\n]++"(?!")|'[^'\\\n]++'(?!')|\w++(?=[ \t]*+[,:\]})])|[,:\[\]{}() \t]"""
_DATA = re.compile(rf"(?m)^{_DATUM}|\n){{12,}}+|(?<=[\[{{(]){_DATUM}){{12,}}+")
_ASIDE = "\ue000"
_PIECE = re.compile(r""""[^"]*"|'[^']*'|\w+|=>|:=|<-|\S|\n""")
_QUOTED = re.compile(r"""(?s)[\w@$]*?("{3}|'{3}|["'`])(.*?)\1""")
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
# The lists of bare words in Perl, Ruby and Elixir, and in the shell.
_QUOTED_WORDS = re.compile(r"(?:\bqw\s*+|[%~][wW])(?:[(\[{<]([^()\[\]{}<>]*+)[)\]}>]|/([^/]*+)/)")
_SHELL_ARRAY = re.compile(r"(?<=\w=)\(([^(),$]*+)\)")
_SIGNS = {
    "typescript": r"//|/\*",
    "python": r"#\s|#!",
    "sql": r"--\s|(?i:insert\s+into)",
}
_TEXT_NAME = re.compile(r"(?i)^[^.]*$|\.(te?xt|md|rst|csv|tsv|jsonl?|ya?ml|dic|lst|list|\d+)$")


def lexer_named(name: str, start: str) -> Any:
    """The lexer for a file's name, unless that is a name for text or data."""
    if not _TEXT_NAME.search(name):
        from pygments.lexers import get_lexer_for_filename

        with suppress(ValueError):
            return get_lexer_for_filename(name, start[:SAMPLE])  # `.pl` is Perl, or Prolog
    return None


def lexer_for(text: str) -> Any:
    """Without a name, the comments tell the family of the language, which is all that matters."""
    from pygments.lexers import get_lexer_by_name

    if re.search(r"(?m)^#!.*sh$|^\s*(?:declare -a )?\w+=\(\s*\w+\s", text):
        return get_lexer_by_name("bash")
    counts = {name: len(re.findall(rf"(?<!\S)(?:{sign})", text)) for name, sign in _SIGNS.items()}
    return get_lexer_by_name(max(counts, key=counts.__getitem__))


def _as_strings(found: re.Match[str]) -> str:
    """A list of bare words as most languages write a list, on as many lines."""
    body = re.sub(r"(?<!\S)#.*", "", found[found.lastindex or 0])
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


def tokens(text: str, lexer: Any) -> Iterator[str]:
    """Each string, within quotes and without its escapes; each name, sign and line break."""
    text = _QUOTED_WORDS.sub(_as_strings, text.replace(_ASIDE, " ")) + "\n"
    if lexer.name == "Bash":
        text = _SHELL_ARRAY.sub(_as_strings, text)
    if text.rfind("/*") > text.rfind("*/"):  # a lexer would search for its end again and again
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
        yield from "\n" * piece.count("\n") if is_silent else _PIECE.findall(piece)
    yield from _strings(string)
