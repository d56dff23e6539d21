"""XML. An element is named by its `name` attribute, and by its tag."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, ParseError, fromstring

from pyword.words.formats.jsons import MAX_BYTES
from pyword.words.formats.tree import Record, columns_of, node_of
from pyword.words.groups import Branch, Document, Sections
from pyword.words.source import Source

_PAGE = re.compile(r"(?i)<(?:html|script)\b")
_MARKUP = re.compile(
    r"(?is)\s*+(?:<(?:\?xml|!doctype|!--|html|[a-z][^<>]*+>.*?(?:</[\w:-]++>|/>))|\{\\rtf)"
)
_REFUSAL = "this is HTML, RTF or broken XML. Copy its words into a text file."


def _local(name: str) -> str:
    """The name without its namespace."""
    return name.rpartition("}")[2]


def _text(element: Element) -> str:
    return (element.text or "").strip()


def _is_record(element: Element) -> bool:
    """Whether it is one entry with its facts, rather than a list."""
    tags = [child.tag for child in element]
    return len(tags) == len(set(tags)) and not any(len(child) for child in element)


def _record(element: Element) -> Record:
    fields = {_local(name): value for name, value in element.attrib.items()}
    texts = {_local(inner.tag): _text(inner) for inner in element.iter() if _text(inner)}
    return texts | fields


def _node(element: Element, place: str) -> Branch:
    by_tag = defaultdict(list)
    for child in element:
        by_tag[_local(child.tag)].append(child)
    parts: list[Branch] = []
    for tag, children in by_tag.items():
        inner = f"{place}/{tag}"
        is_repeated = len(children) > 1
        if all(_text(child) and (child.get("name") or not is_repeated) for child in children):
            parts += [node_of(_text(child), child.get("name", tag), inner) for child in children]
        elif is_repeated and all(map(_is_record, children)):
            parts.append(columns_of(list(map(_record, children)), "", inner))
        else:
            parts += [_node(child, inner) for child in children]
    tag = _local(element.tag)
    return Sections(element.get("name", tag), parts, alias=tag)


def parse(source: Source) -> Document | None:
    if _PAGE.search(source.head) or not _MARKUP.match(source.head):
        return None
    try:
        root = fromstring(source.text(MAX_BYTES, "XML").lstrip())
    except ParseError as error:
        if source.head.lstrip().startswith("<?xml"):
            raise source.error(f"the XML is broken or cut short ({error})") from None
        return None
    return Document("XML", _node(root, _local(root.tag)))


def parse_page(source: Source) -> Document | None:
    """Markup that is neither XML nor a program with lists of its own."""
    return (
        Document("HTML", Sections("", []), refusal=_REFUSAL) if _MARKUP.match(source.head) else None
    )
