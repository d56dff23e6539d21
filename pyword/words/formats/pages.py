"""Parse a web page, or Markdown by way of HTML, into its tables, lists, code and text."""

import html
import re
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from pyword.errors import PywordError
from pyword.words.formats import code, grid, lines, plain
from pyword.words.formats.tokens import lexer_for
from pyword.words.groups import Branch, Document, Group, Sections
from pyword.words.looks import MAX_DEPTH, TOKEN, TOO_DEEP, is_prose, most
from pyword.words.source import Source

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode as Node

_START = re.compile(
    r"(?is)(?:\s*+(?:<\?xml.*?\?>|<!--.*?-->))*+\s*+"
    r"<(?:!doctype html|html|head|body|meta|div|p|h[1-6]|table|[uod]l|script|template)[\s>]"
)
_DEEP_BRACKETS = re.compile(rf"\[(?:[^\[\]]*+\[){{{MAX_DEPTH}}}")
_INLINE = (
    "a, abbr, b, bdi, big, br, cite, code, data, del, dfn, em, font, i, img, ins, kbd, label, "
    "mark, q, s, samp, small, span, strong, sub, time, tt, u, var, wbr"
)
_ABOUT_THE_PAGE = "head, nav, header, footer, aside, select, button, svg, sup, dd"
_BLOCK_EDGE = "\u2029"  # This separator of paragraphs is put where each block starts and ends.
_BREAK = "\u2028"  # This separator of lines stands for `<br>`.


class _Content(NamedTuple):
    """These are the texts of a page, by the kind of element that holds them."""

    tables: list[Branch]
    items: list[str]
    links: list[str]  # They are the items of lists that start with a link.
    scripts: list[str]
    preformatted: list[str]
    paragraphs: list[str]
    whole: str


def _parsed(markup: str) -> "Node":
    """Return the root element of some HTML, with the edges of its blocks marked in the text."""
    from selectolax.lexbor import LexborHTMLParser

    root = LexborHTMLParser(markup).root
    assert root  # The standard gives even an empty page its elements.
    if root.css_first(" > ".join("*" * MAX_DEPTH)):
        raise PywordError(TOO_DEEP)
    for element in root.css("br"):
        element.insert_after(_BREAK)
    for element in root.css(f"body :not({_INLINE})"):
        element.insert_before(_BLOCK_EDGE)
        element.insert_after(_BLOCK_EDGE)
    return root


def _blocks(text: str) -> list[str]:
    return [block for part in text.split(_BLOCK_EDGE) if (block := part.strip())]


def first_line_of(markup: str) -> str:
    """Return the first line of the text that a piece of HTML shows."""
    text = _parsed(markup).text() if "<" in markup or "&" in markup else markup
    return "".join(text.strip().splitlines()[:1]).strip()


def _taken(root: "Node", selector: str) -> list[str]:
    """Remove the matching elements, and return the text of each without the others inside it."""
    texts = []
    for element in reversed(root.css(selector)):
        texts.append(element.text())
        element.decompose()
    return texts[::-1]


def _span(cell: "Node", attribute: str) -> int:
    found = re.match("[0-9]{1,3}", cell.attributes.get(attribute) or "")
    return max(1, int(found[0])) if found else 1


def _table(table: "Node", number: int) -> Branch | None:
    """Return a table's columns. A cell of several blocks or lines gives several rows."""
    rows: list[list[str]] = []
    free_from: dict[int, int] = {}  # A cell that spans rows covers its columns until this row.
    for at, row in enumerate(table.css("tr")):
        cells: list[list[str]] = []
        for cell in row.css("td, th"):
            while free_from.get(len(cells), 0) > at:
                cells.append([])
            covered = range(len(cells), len(cells) + _span(cell, "colspan"))
            free_from |= dict.fromkeys(covered, at + _span(cell, "rowspan"))
            blocks = _blocks(cell.text().replace(_BREAK, _BLOCK_EDGE))
            cells.append([" ".join(block.split()) for block in blocks])
        rows += map(list, zip_longest(*cells, fillvalue=""))
    first = table.css_first("tr")
    has_heading_row = bool(first and first.css("th") and not first.css("td:not(:empty)"))
    table.decompose()
    return grid.table_of(rows, f"table {number}", has_heading_row) if rows else None


def _content(markup: str) -> _Content:
    root = _parsed(markup)
    scripts = _taken(root, "script")
    _taken(root, "style")
    whole = root.text()
    _taken(root, _ABOUT_THE_PAGE)
    preformatted = _taken(root, "pre")
    # An inner table is read first, and so is no part of the cell that holds it.
    numbered = reversed(list(enumerate(root.css("table"), 1)))
    tables = [columns for number, table in numbered if (columns := _table(table, number))]
    are_links = [item.text().split()[:1] == _link_text(item)[:1] for item in root.css("li, dt")]
    items: list[str] = []
    links: list[str] = []
    for text, is_link in zip(_taken(root, "li, dt"), are_links, strict=True):
        (links if is_link else items).extend(_blocks(text))
    _taken(root, "h1, h2, h3, h4, h5, h6")
    return _Content(tables[::-1], items, links, scripts, preformatted, _blocks(root.text()), whole)


def _link_text(item: "Node") -> list[str]:
    link = item.css_first("a")
    return link.text().split() if link else []


def _lists_in_code(text: str) -> list[Branch] | None:
    """Return the lists of a text that is a program, or None if it is none."""
    if not (code.has_lists(text) or text.lstrip().startswith(("[", "{"))):
        return None
    with suppress(PywordError):  # Broken code costs the page only its own lists.
        return code.parsed(text, lexer_for(text)).lists
    return []


def _root(content: _Content) -> Sections:
    """Return the tables and lists. Aside from them is the code, and aside from that the text."""
    in_code = [found for text in content.scripts for found in _lists_in_code(text) or []]
    texts = list(content.paragraphs)
    for text in content.preformatted:
        if (lists := _lists_in_code(text)) is None:
            texts.append(text)
        in_code += lists or []
    rows = (lines.uncommented(row).strip() for text in texts for row in text.splitlines())
    no_prose = [row for row in rows if row and not is_prose([lines.parse(row).head])]
    heads = [lines.parse(link).head for link in content.links]
    links = Group("links", heads, "links", is_aside=True)
    rest = Sections("", [plain.lines_of(no_prose, "text"), links], is_aside=True)
    first_lines = ["- " + item.splitlines()[0] for item in content.items]
    listed = [*content.tables, plain.lines_of(first_lines, "lists")]
    return Sections("", [*listed, Sections("", [*in_code, rest], is_aside=True)])


def _document(kind: str, content: _Content) -> Document:
    texts = [content.whole, *content.scripts]
    return Document(kind, _root(content), other_entries=lambda: TOKEN.findall(" ".join(texts)))


def looks_like_html(source: Source) -> bool:
    return bool(_START.match(source.head))


def parse_html(source: Source) -> Document:
    _parsed(source.head)  # The parser is slow on deep nesting, so its start is checked first.
    return _document("HTML", _content(source.text(code.MAX_BYTES, "a web page")))


def _inline_html(_renderer: Any, tokens: list[Any], at: int, *_: object) -> str:
    """Render a tag in Markdown's running text. One such as `<button>` is meant as text."""
    tag: str = tokens[at].content
    name = re.match(r"</?(\w*)", tag)
    return tag if name and name[1].lower() in ("", *_INLINE.split(", ")) else html.escape(tag)


def parse_markdown(source: Source) -> Document:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    text = source.text(code.MAX_BYTES, "Markdown").replace("\xa0", " ")
    if _DEEP_BRACKETS.search(text):
        raise PywordError(TOO_DEEP)
    # The parser drops what is nested past its own limit, at two levels for each list.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_DEPTH + 4}).enable("table")
    parser.use(deflist_plugin).use(front_matter_plugin)
    parser.add_render_rule("html_inline", _inline_html)
    tokens = parser.parse(text)
    content = _content(parser.renderer.render(tokens, parser.options, {}))
    kinds = {token.type for token in tokens}
    items = list(map(lines.parse, content.items))
    has_more = kinds & {"html_block", "front_matter", "table_open", "fence", "code_block"}
    is_glossary = not (has_more or content.paragraphs or content.links) and most(
        len(item.head.split()) == 1 for item in items
    )
    has_notes = "dd_open" in kinds or any(item.tail for item in items)
    return _document("Markdown", content)._replace(
        other_entries=lambda: TOKEN.findall(f"{content.whole} {text}"),
        may_be_rewritten=is_glossary,
        lost_in_rewriting="definitions" if has_notes else "",
    )
