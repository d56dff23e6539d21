"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pyword.words.formats import Reading, code
from pyword.words.formats.tree import words_in
from pyword.words.source import MB, Source

MAX_BYTES = 200 * MB
MAX_DEPTH = 100
_START = re.compile(
    r"""(?:\s*+(?://.*\n|/\*(?s:.{0,2000}?)\*/)){0,50}+ \s*+
           (?: [\[{][\s\[{]*+ (?: ["'\]}] | \Z | // | -?\d[\d.]*\s*, | (?:null|true|false)\s*, )
             | [\[{][\s\[{]*+ \w+ \s*: \s* ["'\[{\d]
             | (?:"[^"\n]*"\s*\n)* "[^"\n]*\\u[0-9a-fA-F]{4} )""",
    re.VERBOSE,
)


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        inner = (v.values() if isinstance(v, dict) else v for v in level if type(v) in (list, dict))
        level = [v for values in inner for v in values if type(v) in (list, dict)]
    if level:
        raise RecursionError


def _documents(text: str) -> Iterator[object]:
    decoder, space = json.JSONDecoder(strict=False), re.compile(r"\s*")
    end = 0
    while (start := space.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        value, end = decoder.raw_decode(text, start)
        yield value


def read(source: Source) -> Reading | None:
    if not _START.match(source.head):
        return None
    text = source.text(MAX_BYTES, "JSON")
    try:
        documents = list(_documents(text))
        value = documents[0] if len(documents) == 1 else documents
        _check_depth(value)
    except RecursionError:
        raise source.error(f"the JSON is nested deeper than the limit of {MAX_DEPTH}") from None
    except json.JSONDecodeError as error:
        # Single quotes, comments and a last comma are not JSON, but they are JavaScript.
        if (loose := code.literal(text)) is None:
            line = error.lineno + source.first_line - 1
            reason = f"the JSON is broken or cut short ({error.msg.removesuffix(' at')})"
            raise source.error(reason, line) from None
        documents, value = [loose], loose
    except ValueError:
        raise source.error("the JSON has a number too long to read") from None
    batches = words_in([value] if type(value) is str else value, "$", source.options.column)
    return Reading("JSON Lines" if documents[1:] else "JSON", batches, structured=True)
