"""Plain text. A line is a list of words, perhaps after a label; or a head word, and then a note."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pyword.words.formats import (
    EVERY,
    Batch,
    Reading,
    Unsettled,
    lines,
    most,
    share,
    titles,
    usual_length,
)
from pyword.words.formats.columns import WORD_NAMES, is_named, is_wordlike
from pyword.words.formats.lines import Line, cells, split
from pyword.words.ledger import TOKEN
from pyword.words.source import Block, Source

_MARKUP = re.compile(
    r"\s*+(?:<(?:!doctype|\?xml|html|[a-z]++[^<>\n]*+>.*</[a-z]+>)|\{\\rtf)", re.I | re.S
)
_SYNTAX = "#/:=()–—[]{}.•"  # a block without these has nothing in it but entries
_SEPARATORS = ",;| \t\v\f\xa0\u202f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_AMBIGUOUS = (
    "ambiguous: each line may be a list of words, or a word and a note on it.\n"
    "Choose with 'pyword words-clean --column all' or '--column 1'."
)


def _has_labels(body: list[Line]) -> bool:
    """Whether what stands before a colon labels a list, and is no head word."""
    rows = [line for line in body if line.mark == ":" and line.tail]
    heads, tails = [row.head.strip("*_` ") for row in rows], [row.tail.rstrip(".") for row in rows]
    words = [word for tail in tails for word in split(tail)]
    if not (usual_length(words) or most(cells(tail) == split(tail) for tail in tails)):
        return False
    if most(len(h) == 1 or not is_wordlike(h) or is_named(h, WORD_NAMES) for h in heads):
        return True
    if not most(len(split(tail)) > 1 for tail in tails) or len(rows) < len(body) / 2:
        return False
    if len(rows) > 1 and bool(usual_length(heads)) != bool(usual_length(words)):
        return not usual_length(heads)  # the side whose words share a length is the list
    if all(head[:1].isupper() for head in heads) and most(map(str.islower, words)):
        return True
    raise Unsettled(_AMBIGUOUS)


def _kind(token: str) -> tuple[bool, bool, bool]:
    return is_wordlike(token) and token[-1] != ".", token.isupper(), token[0] < "\u0250"


def _has_bare_notes(body: list[Line]) -> bool:
    """Whether a note follows each head word with no mark, as it does if it is of another kind."""
    rows = [row for line in body if len(row := split(line.head[:300])) > 1]
    if len({row[0] for row in rows if is_wordlike(row[0])}) <= max(1, len(rows) / 2):
        return False  # these are no head words
    if most(_kind(row[0]) != _kind(row[1]) or re.search(r"\d", "".join(row)) for row in rows):
        return True
    words = [word.lower() for row in rows for word in row]
    is_list = usual_length(words) or len(set(map(len, rows))) == 1
    is_list = is_list or most(cells(line.head) == split(line.head) for line in body)
    heads_ascend = share(a[0].lower() <= b[0].lower() for a, b in pairwise(rows)) >= 0.95
    if (
        len(rows) > 4
        and heads_ascend
        and not is_list
        and not most(a[0] <= b[0] for a, b in pairwise(words))
    ):
        raise Unsettled(_AMBIGUOUS)
    return False


class _Layout:
    """How the lines of a sample are laid out, and so what the entries of any line are."""

    def __init__(self, texts: list[str], column: str | None) -> None:
        self.column, body = column, list(map(lines.parse, texts))
        self.labelled = not column and _has_labels(body)
        heads = [split(self._listed(line)[:1000]) for line in body]
        self.length = usual_length([word for head in heads for word in head])
        self.numbered = share(line.is_item for line in body) >= 0.4
        self.noted = share(line.mark for line in body) >= 0.4 and not self.labelled
        self.single = self.numbered or self.noted or most(len(head) == 1 for head in heads)
        self.headed = column == "1" or not (column or self.single or not _has_bare_notes(body))

    def __str__(self) -> str:
        if self.column == EVERY:
            return "plain text, every word"
        if self.noted or self.headed:
            return "a list with a note after each word"
        if self.numbered:
            return "a numbered or bulleted list"
        return "plain text" + ", one entry per line" * self.single + ", with labels" * self.labelled

    def _listed(self, line: Line) -> str:
        return line.tail if line.mark == ":" and (self.labelled or not line.tail) else line.head

    def entries(self, text: str) -> list[str]:
        """Among single words, `ice cream` is one entry, and so is a sentence."""
        line = lines.parse(text)
        if self.column == "1":
            return TOKEN.findall(line.head)[:1]
        listed = self._listed(line)
        is_unmarked = (self.numbered and not line.is_item) or (
            self.noted
            and not (line.mark or line.is_item)
            and (text[0].isspace() or split(line.head)[1:])
        )
        if is_unmarked or titles.is_heading(text, line):
            return []
        words = split((lines.spaced(listed, "[]{}") + " ").replace(". ", " "))
        if self.headed or not self.single or len(words) > titles.MAX_WORDS:
            return words[:1] if self.headed else words
        if words[1:] and all(len(word) == self.length for word in words):
            return words
        return cells(listed) if all(len(c.split()) <= 2 for c in cells(listed)) else [listed]


def _batches(source: Source, layout: _Layout, first_line: int, quick: bool) -> Iterator[Batch]:
    syntax = [*_SYNTAX, *(_SEPARATORS if layout.single else ["- ", "; "])]
    quick = quick and not (source.options.located or layout.headed or layout.numbered)
    in_comment = in_doubt = False  # a giant line's comment goes on in the next block, or may

    def is_bare(block: Block) -> bool:
        nonlocal in_doubt
        is_plain = quick and block.line >= first_line and not (in_doubt and block.continued)
        in_doubt = (in_doubt and block.continued) or "#" in block.text or "/" in block.text
        return is_plain and not any(s[0] in block.text and s in block.text for s in syntax)

    for block, bare in source.blocks(is_bare):
        entries, in_comment = split(block.text) if bare else [], in_comment and not bare
        for number, line in enumerate(() if bare else block.text.split("\n"), block.line):
            continued = block.continued and number == block.line
            text = "" if continued and in_comment else lines.uncommented(line)
            in_comment = text != line
            if layout.column == EVERY:
                entries += TOKEN.findall(line)
            elif continued:
                entries += [] if layout.headed else split(text)
            elif number >= first_line and text.strip():
                entries += [text] if quick and text.isalpha() else layout.entries(text)
            if source.options.located:
                yield Batch(f"line {number}", entries)
                entries = []
        yield Batch(f"line {block.line}", entries)


def read(source: Source) -> Reading:
    column = source.options.column
    if _MARKUP.match(source.head) and column != EVERY:
        raise source.error("this is HTML, XML or RTF. Copy its words into a text file.")
    texts = [lines.uncommented(line) for line in source.sample[:3000]]
    top = 0 if column == EVERY else titles.count_above(texts)
    filled = [text for text in texts[top:] if text.strip()]
    body = [text for text in filled if not titles.is_heading(text, lines.parse(text))]
    layout = _Layout(body, column)
    has_sections = any(map(titles.SECTION.match, filled))
    batches = _batches(source, layout, source.first_line + top, not (column or has_sections))
    above = (text.strip() for text in texts[:top] if not lines.RULE.fullmatch(text))
    return Reading(str(layout), batches, tuple(filter(None, above)))
