"""Decide which format parses a file: the one that it declares, or else the one it looks like."""

import re
from collections.abc import Callable

from pyword.errors import PywordError
from pyword.words.declarations import LEXERS, MARKDOWN_SUFFIXES
from pyword.words.formats import (
    basic,
    code,
    hunspell,
    jsons,
    lines,
    pages,
    plain,
    table,
    xmls,
    yamls,
)
from pyword.words.groups import Document
from pyword.words.source import Source

Parser = Callable[[Source], Document]
Test = Callable[[Source], bool]

_BY_HEADER: list[tuple[Test, Parser]] = [
    (table.is_anki, table.parse_anki),
    (hunspell.is_declared, hunspell.parse),
    (lambda source: xmls.is_declared(source) and pages.looks_like_html(source), pages.parse_html),
    (xmls.is_declared, xmls.parse),
]
_BY_SUFFIX: dict[str, Parser] = {
    **dict.fromkeys(("csv", "tsv"), table.parse),
    **dict.fromkeys(("json", "jsonl", "ndjson", "jsonc", "json5"), jsons.parse),
    **dict.fromkeys(("yaml", "yml"), yamls.parse),
    **dict.fromkeys(("xml", "plist", "resx"), xmls.parse),
    **dict.fromkeys(("html", "htm", "xhtml", "vue", "svelte"), pages.parse_html),
    **dict.fromkeys(MARKDOWN_SUFFIXES, pages.parse_markdown),
    **dict.fromkeys(LEXERS, code.parse),
    "bas": basic.parse,
}
_BY_LOOKS: list[tuple[Test, Parser]] = [
    (jsons.looks_like, jsons.parse),
    (pages.looks_like_html, pages.parse_html),
    (xmls.looks_like, xmls.parse),
    (basic.looks_like, basic.parse),
    (code.looks_like, code.parse),
    (hunspell.looks_like, hunspell.parse),
]
_SYNTAX = re.compile(r"""[=()\[\]{}<>"`:|*]|^\s*(?:[-+]|[0-9]+\.)\s|^---|^'.*'""")


def _is_bare_list(source: Source, parser: Parser) -> bool:
    """Whether the file has words and comments, but none of the syntax that its suffix promises."""
    texts = [text for line in source.sample if (text := lines.uncommented(line).strip())]
    if parser is table.parse and sum(len(lines.cells(text)) > 1 for text in texts) > 1:
        return False
    return not any(map(_SYNTAX.search, texts))


def _declared(source: Source) -> Parser | None:
    for has_header, parser in _BY_HEADER:
        if has_header(source):
            return parser
    named = _BY_SUFFIX.get(source.suffix)
    return named if named and not _is_bare_list(source, named) else None


def parse(source: Source) -> Document:
    """Parse a file. One that fails to parse as its format is refused, and never read as another."""
    if declared := _declared(source):
        return declared(source)
    if source.head.startswith("{\\rtf"):
        raise PywordError("it is rich text (RTF)", "Save it as plain text.")
    for looks_like, parser in _BY_LOOKS:
        if looks_like(source):
            return parser(source)
    return table.by_looks(source) or plain.parse(source)
