"""Parse YAML from the events of PyYAML's parser. Every value stays text."""

from collections.abc import Iterable
from typing import Any

from pyword.errors import PywordError
from pyword.words.formats.code import MAX_BYTES
from pyword.words.formats.lines import split
from pyword.words.formats.tree import document_of
from pyword.words.groups import Document
from pyword.words.looks import MAX_DEPTH, TOO_DEEP
from pyword.words.source import Source

_MERGE_KEY = "<<"


def _line(mark: Any) -> int:
    return int(mark.line) + 1


def _mapping(items: list[object]) -> dict[str, object]:
    """Return the mapping whose keys and values alternate in the items."""
    pairs = zip(items[::2], items[1::2], strict=True)
    return {key: value for key, value in pairs if isinstance(key, str) and key != _MERGE_KEY}


def _documents(source: Source, events: Iterable[Any]) -> list[object]:
    """Return the value of each document.

    An alias is None: its words are read where they are defined, and a few aliases of aliases
    could stand for billions of entries.
    """
    import yaml

    open_collections: list[list[object]] = [[]]
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            open_collections[-1].append(event.value)
        elif isinstance(event, yaml.AliasEvent):
            open_collections[-1].append(None)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(open_collections) > MAX_DEPTH:
                raise source.error(TOO_DEEP, _line(event.start_mark))
            open_collections.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            items = open_collections.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            open_collections[-1].append(_mapping(items) if is_mapping else items)
    return open_collections[0]


def parse(source: Source) -> Document:
    import yaml

    text = source.text(MAX_BYTES, "YAML")
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Some builds lack the faster one.
    try:
        documents = _documents(source, yaml.parse(text, loader))
    except yaml.MarkedYAMLError as error:
        reason = f"the YAML is broken or cut short ({error.problem})"
        if "nesting depth" in str(error.problem):  # The parser looks ahead, to a limit of its own.
            reason = TOO_DEEP
        raise source.error(reason, _line(error.problem_mark)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise source.error(f"the YAML is broken ({error.reason})", line) from None
    except PywordError:
        raise
    except (OverflowError, ValueError):
        raise source.error("the YAML is broken (an escape names no character)") from None
    values = [split(value) if isinstance(value, str) else value for value in documents if value]
    return document_of("YAML", values[0] if len(values) == 1 else values)
