"""Parse JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pyword.words.formats import code
from pyword.words.formats.tree import document_of
from pyword.words.groups import Document
from pyword.words.looks import MAX_DEPTH, TOO_DEEP
from pyword.words.source import MB, Source

MAX_BYTES = 200 * MB
_NOT_SPACE = re.compile(r"\S")
_START = re.compile(
    r"""(?:\s*+(?://.*\n|/\*(?s:.*?)\*/))*+ \s*+
           (?: [\[{][\s\[{]*+ (?: ["'\]}] | \Z | // | -?\d[\d.]*\s*, | (?:null|true|false)\s*, )
             | [\[{][\s\[{]*+ \w+ \s*: \s* ["'\[{\d]
             | (?:"[^"\n]*"\s*\n)* "[^"\n]*\\u[0-9a-fA-F]{4} )""",
    re.VERBOSE,
)


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        inner = (v.values() if isinstance(v, dict) else v for v in level if type(v) in (list, dict))
        level = [v for values in inner for v in values if type(v) in (list, dict)]
    return bool(level)


def _documents(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while found := _NOT_SPACE.search(text, end):
        value, end = decoder.raw_decode(text, found.start())
        yield value


def _loaded(source: Source) -> list[object]:
    text = source.text(MAX_BYTES, "JSON")
    try:
        return list(_documents(text))
    except json.JSONDecodeError as error:
        # Single quotes, comments and a last comma are not JSON, but they are JavaScript.
        if (loose := code.literal(text)) is not None:
            return [loose]
        reason = f"the JSON is broken or cut short ({error.msg.removesuffix(' at')})"
        raise source.error(reason, error.lineno) from None
    except ValueError:
        raise source.error("the JSON has a number too long to read") from None
    except RecursionError:
        raise source.error(TOO_DEEP) from None


def looks_like(source: Source) -> bool:
    return bool(_START.match(source.head))


def parse(source: Source) -> Document:
    documents = _loaded(source)
    value = documents[0] if len(documents) == 1 else documents
    if _is_too_deep(value):
        raise source.error(TOO_DEEP)
    kind = "JSON" if len(documents) == 1 else "JSON Lines"
    return document_of(kind, value)
