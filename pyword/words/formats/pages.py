"""Parse a web page, or Markdown by way of HTML, into its tables, lists, paragraphs and code."""

import re
from contextlib import suppress
from html.parser import HTMLParser

from pyword.errors import PywordError
from pyword.words.formats import code, grid, lines, plain
from pyword.words.formats.tokens import lexer_for
from pyword.words.groups import Branch, Document, Group, Page, Sections, groups_in
from pyword.words.looks import MAX_DEPTH, TOO_DEEP, is_prose, most
from pyword.words.source import Source

_START = re.compile(
    r"(?is)(?:\s*+(?:<\?xml.*?\?>|<!--.*?-->))*+\s*+"
    r"<(?:!doctype html|html|head|body|meta|div|p|h[1-6]|table|[uod]l|script|template)[\s>]"
)
_DEEP_BRACKETS = re.compile(rf"\[(?:[^\[\]]*+\[){{{MAX_DEPTH}}}")
_SURROUNDINGS = {"nav", "header", "footer", "aside", "select", "button", "style", "svg", "sup"}
# These need an end tag, so they show how deep a page is nested.
_CONTAINERS = {"div", "section", "blockquote", "table", "ul", "ol", "dl", *_SURROUNDINGS}
_HOLDERS = {"td", "th", "li", "dt", "dd", "p", "pre", "script", *(f"h{n}" for n in range(1, 7))}
_ENTRY_HOLDERS = ("td", "th", "li", "dt", "dd")  # A paragraph inside one is part of its text.


class _Table:
    def __init__(self) -> None:
        self.rows: list[list[str]] = [[]]
        self.has_heading_cells = False


class _Content(HTMLParser):
    """Gathers the text of each kind of element. Menus, headers and footers are left out."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.texts: dict[str, list[str]] = {tag: [] for tag in (*_HOLDERS, "link")}
        self._containers: list[str] = []
        self._open_tables: list[_Table] = []
        self._holder = ""  # It is the tag of the element whose text is being gathered.
        self._pieces: list[str] = []
        self._is_link = False

    def _end_holder(self) -> None:
        text = "".join(self._pieces).strip()
        if self._holder in ("td", "th") and self._open_tables:
            self._open_tables[-1].rows[-1].append(" ".join(text.split()))
        elif self._holder and text:
            self.texts["link" if self._is_link and self._holder == "li" else self._holder].append(
                text
            )
        self._holder = ""
        self._pieces = []
        self._is_link = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CONTAINERS:
            self._containers.append(tag)
            if len(self._containers) > MAX_DEPTH:
                raise PywordError(TOO_DEEP)
        if _SURROUNDINGS.intersection(self._containers):
            return
        if tag == "br" or (tag == "p" and self._holder in _ENTRY_HOLDERS):
            self._pieces.append("\n")
        elif tag == "a" and not "".join(self._pieces).strip():
            self._is_link = True
        elif tag in _HOLDERS or tag in ("tr", "table", "ul", "ol"):
            self._end_holder()
            self._holder = tag if tag in _HOLDERS else ""
        if tag == "table":
            self._open_tables.append(_Table())
            self.tables.append(self._open_tables[-1])
        elif tag == "tr" and self._open_tables:
            self._open_tables[-1].rows.append([])
        elif tag == "th" and self._open_tables and not any(self._open_tables[-1].rows):
            self._open_tables[-1].has_heading_cells = True

    def handle_endtag(self, tag: str) -> None:
        if not _SURROUNDINGS.intersection(self._containers):
            if tag in (self._holder, "tr", "table", "ul", "ol", "dl"):
                self._end_holder()
            if tag == "table" and self._open_tables:
                self._open_tables.pop()
        while tag in self._containers and self._containers.pop() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if self._holder and not _SURROUNDINGS.intersection(self._containers):
            self._pieces.append(data)

    def close(self) -> None:
        super().close()
        self._end_holder()


def _content(html: str) -> _Content:
    content = _Content()
    content.feed(html)
    content.close()
    return content


def _listed(content: _Content) -> list[Branch]:
    """Return the tables, the items of the lists, and the items that are links."""
    parts: list[Branch] = []
    for number, table in enumerate(content.tables, 1):
        if rows := [row for row in table.rows if any(row)]:
            parts.append(grid.table_of(rows, f"table {number}", table.has_heading_cells))
    if items := content.texts["li"] + content.texts["dt"]:
        first_lines = [item.partition("\n")[0] for item in items]
        parts.append(plain.lines_of([f"- {line}" for line in first_lines], "lists"))
    if links := content.texts["link"]:
        heads = [lines.parse(link).head for link in links]
        parts.append(Group("links", heads, "links", is_incidental=True))
    return parts


def _unlisted(content: _Content) -> list[Branch]:
    """Return the lists in the page's code, and its lines of text that are no sentences."""
    parts: list[Branch] = []
    texts = list(content.texts["p"])
    for text in content.texts["script"] + content.texts["pre"]:
        if code.has_lists(text) or text.startswith(("[", "{")):
            with suppress(PywordError):  # Broken code costs the page only its own lists.
                parts += code.lists_in(text, lexer_for(text))
        elif text not in content.texts["script"]:
            texts.append(text)
    rows = (lines.uncommented(row).strip() for text in texts for row in text.split("\n"))
    if kept := [row for row in rows if row and not is_prose([lines.parse(row).head])]:
        paragraphs = plain.lines_of(kept, "text")
        for group in groups_in(paragraphs):
            group.is_incidental = True
        parts.append(paragraphs)
    return parts


def _page(content: _Content) -> Page:
    return Page("", Sections("", _listed(content)), Sections("", _unlisted(content)))


def looks_like_html(source: Source) -> bool:
    return bool(_START.match(source.head))


def parse_html(source: Source) -> Document:
    return Document("HTML", _page(_content(source.text(code.MAX_BYTES, "a web page"))))


def _is_glossary(content: _Content) -> bool:
    """Whether a page has nothing but headings and lists of short entries, perhaps with notes."""
    others = content.tables or any(content.texts[tag] for tag in ("p", "pre", "script", "link"))
    items = content.texts["li"] + content.texts["dt"]
    return not others and most(len(lines.parse(item).head.split()) == 1 for item in items)


def parse_markdown(source: Source) -> Document:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.deflist import deflist_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    text = source.text(code.MAX_BYTES, "Markdown")
    if _DEEP_BRACKETS.search(text):
        raise PywordError(TOO_DEEP)
    # The parser drops what is nested past its own limit, at two levels for each list.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_DEPTH + 4}).enable("table")
    parser.use(deflist_plugin).use(front_matter_plugin)
    tokens = parser.parse(text)
    content = _content(parser.renderer.render(tokens, parser.options, {}))
    kinds = {inner.type for token in tokens for inner in [token, *(token.children or [])]}
    has_unread_text = bool(kinds & {"html_inline", "html_block", "front_matter"})
    has_notes = content.texts["dd"] or any(lines.parse(item).tail for item in content.texts["li"])
    return Document(
        "Markdown",
        _page(content),
        may_be_rewritten=_is_glossary(content) and not has_unread_text,
        lost_in_rewriting="definitions" if has_notes else "",
    )
