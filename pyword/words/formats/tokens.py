"""The strings, names and signs of source code in any language, by Pygments."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

# A stretch of plain data: simple strings, names and brackets. No comment can start in it, so it
# is set aside while Pygments, which is some twenty times slower, reads what is around it.
_DATUM = r"""(?:"[^"\\\n]++"(?!")|'[^'\\\n]++'(?!')|\w++(?=[ \t]*+[,:\]})])|[,:\[\]{}() \t]"""
_DATA = re.compile(rf"(?m)^{_DATUM}|\n){{12,}}+|(?<=[\[{{(]){_DATUM}){{12,}}+")
_ASIDE = "\ue000"
_PIECE = re.compile(r""""[^"]*"|'[^']*'|\w+|=>|\S|\n""")
_QUOTED = re.compile(r"""(?s)[\w@$]*?("{3}|'{3}|["'`])(.*?)\1|(?:%[wW]|qw)\W(.*)\W""")
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_COMMENTS = {"typescript": r"//|/\*", "python": r"#\s|#!", "sql": r"--\s|(?i:insert\s+into)"}


def lexer_named(name: str) -> Any:
    """The lexer for a file's name, unless that is a name for text or data."""
    if not re.search(
        r"(?i)^[^.]*$|\.(txt|te?xt|md|rst|csv|tsv|jsonl?|ya?ml|dic|lst|list|\d+)$", name
    ):
        from pygments.lexers import get_lexer_for_filename

        with suppress(ValueError):
            return get_lexer_for_filename(name)
    return None


def lexer_for(text: str) -> Any:
    """Without a name, the comments tell the family of the language, which is all that matters."""
    from pygments.lexers import get_lexer_by_name

    counts = {
        name: len(re.findall(rf"(?<!\S)(?:{sign})", text)) for name, sign in _COMMENTS.items()
    }
    return get_lexer_by_name(max(counts, key=counts.__getitem__))


def _unescaped(found: re.Match[str]) -> str:
    if code := found[1] or found[2] or found[3]:
        return chr(int(code, 16))
    return {"n": "\n", "r": "\n", "t": "\t", "\n": ""}.get(found[4], found[4])


def _strings(source: str) -> Iterator[str]:
    for _, quoted, listed in _QUOTED.findall(source):
        if listed:  # Ruby's and Perl's lists of words
            yield from [
                "[",
                *(piece for word in listed.split() for piece in (f'"{word}"', ",")),
                "]",
            ]
        else:
            yield f'"{_ESCAPE.sub(_unescaped, quoted)}"'
    yield from "\n" * source.count("\n")


def tokens(text: str, lexer: Any) -> Iterator[str]:
    """Each string, within quotes and without its escapes; each name, sign and line break."""
    text = text.replace(_ASIDE, " ") + "\n" + "*/\n" * (text.rfind("/*") > text.rfind("*/"))
    stretches, string = iter(_DATA.findall(text)), ""
    for _, kind, piece in lexer.get_tokens_unprocessed(_DATA.sub(_ASIDE, text)):
        if _ASIDE in piece:
            piece = re.sub(_ASIDE, lambda _: next(stretches), piece)
        if kind[:2] == ("Literal", "String") and kind[2:] != ("Regex",):
            string += piece
            continue
        if string:
            yield from _strings(string)
            string = ""
        is_silent = kind[:1] == ("Comment",) or kind[2:] == ("Regex",)
        yield from "\n" * piece.count("\n") if is_silent else _PIECE.findall(piece)
    yield from _strings(string)
