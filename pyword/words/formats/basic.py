"""Find the entries of a BASIC program's DATA statements."""

import re

from pyword.words.formats.code import MAX_BYTES
from pyword.words.groups import Document, Group, Sections
from pyword.words.looks import TOKEN
from pyword.words.source import Source

_START = r"(?im)(?:^[ \t]*+[0-9]*+|:)[ \t]*+"
_DATA = re.compile(rf"""{_START}data(?=[ \t"])((?:"[^"\n]*+"?|[^":\n])*+)""")
_OTHER_STATEMENT = re.compile(
    rf"""{_START}(?:(?:gosub|goto) *[0-9]|print *"|(?:read|dim|input) *\w+[$(]|for *\w+ *=)"""
)
_NUMBERED_DATA = re.compile(r"(?im)^[0-9]++ *+data [^,\n]++,")
_ITEM = re.compile(r""""([^"]*)"?|([^,"]+)""")


def looks_like(source: Source) -> bool:
    has_data = _DATA.search(source.head) and _OTHER_STATEMENT.search(source.head)
    return bool(has_data or _NUMBERED_DATA.search(source.head))


def parse(source: Source) -> Document:
    text = source.text(MAX_BYTES, "source code")
    items = (
        "".join(item).strip() for found in _DATA.findall(text) for item in _ITEM.findall(found)
    )
    data = Group("data", [item for item in items if item and not item.isdigit()], "a DATA line")
    return Document(
        "BASIC source code", Sections("", [data]), other_entries=lambda: TOKEN.findall(text)
    )
