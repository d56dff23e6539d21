"""Plain text: running words, one entry to a line, or a numbered list or glossary."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import pairwise

from pyword.words.formats import Batch, Reading, Wishes, lines, titles
from pyword.words.formats.columns import share, usual_length
from pyword.words.source import MB, Block, Source

_MAX_ENTRY = 2  # words, as in `ice cream`
_MIN_HEADED = 8  # fewer lines may be in order by chance
_LONG = 6 * MB  # from here on, loading NumPy pays
_MAX_PHRASE = 30  # more words than this on a line are a list, even among single words
_MARKUP = re.compile(r"\s*<(?:!doctype|\?xml|html|[a-z]+[^<>\n]*>.*</[a-z]+>)", re.I | re.S)
_BRACKETS = str.maketrans("[]{}", "    ")


class _Layout(Enum):
    RUNNING = "plain text"
    LINES = "plain text, one entry per line"
    NUMBERED = "a numbered or bulleted list"
    GLOSSARY = "a list with definitions"
    HEADED = "a sorted list with a note after each word"


# A block without these characters has nothing in it but entries, and is split in one call.
_SYNTAX = {
    _Layout.RUNNING: "#/:=()–—[]{}.•",
    _Layout.LINES: "#/:=(–—[]{}.• \t,;|\xa0)",
}


def _ascends(pairs: Iterable[tuple[str, str]]) -> float:
    return share([first < second for first, second in pairs])


def _is_headed(texts: list[str]) -> bool:
    """Whether the first words of the lines are in order, and what follows them is no list."""
    rows = [row for text in texts if (row := lines.split(text[:300].lower()))]
    if len(rows) < _MIN_HEADED or _ascends(pairwise(row[0] for row in rows)) < 0.95:
        return False
    if usual_length([word for row in rows for word in row]):
        return False
    if share([len(lines.cells(text)) == len(lines.split(text)) for text in texts]) > 0.5:
        return False  # every word has its comma
    initials = [word[0] == row[0][0] for row in rows for word in row[1:]]
    return share(initials) < 0.5 and _ascends(p for row in rows for p in pairwise(row)) < 0.9


def _layout(body: list[str]) -> _Layout:
    texts = [lines.unmarked(line) for line in body]
    if share([lines.ITEM.match(line) is not None for line in body]) >= 0.4:
        several = share([len(re.findall(r"\s[0-9]+[.)]\s|\s•", text)) > 0 for text in texts])
        return _Layout.RUNNING if several >= 0.5 else _Layout.NUMBERED
    if share([lines.defined(text)[1] for text in texts]) >= 0.4:
        return _Layout.GLOSSARY
    single = share([len(lines.split(text)) == 1 for text in texts])
    if single >= 0.75:
        return _Layout.LINES
    return _Layout.HEADED if _is_headed(texts) else _Layout.RUNNING


class _Reader:
    def __init__(self, source: Source, layout: _Layout, length: int | None, sections: bool) -> None:
        self.source, self.layout, self.length, self.sections = source, layout, length, sections
        self.in_comment = False

    def _blocks(self, thinned: bool) -> Iterator[tuple[Block, Callable[[], str] | None]]:
        """The blocks; in a long file, each with a way to get its text less the repeats."""
        blocks, read = self.source.blocks(), 0
        for block in blocks:
            yield block, None
            read += len(block.text)
            if thinned and max(read, self.source.size or 0) > _LONG:
                from pyword.words.repeats import with_repeats_dropped

                yield from with_repeats_dropped(blocks)

    def _entries(self, text: str) -> list[str]:
        """The entries of a line's text. Among single words, `ice cream` is one entry."""
        if self.layout is _Layout.RUNNING:
            return lines.split((text.translate(_BRACKETS) + " ").replace(". ", " "))
        if self.layout is _Layout.HEADED:
            return lines.split(text)[:1]
        entries = []
        for cell in lines.cells(text):
            words = cell.split()
            is_list = len(words) > _MAX_PHRASE or all(len(word) == self.length for word in words)
            if not is_list and len(words) > _MAX_ENTRY and self.layout is _Layout.LINES:
                return [text.strip()]  # a sentence, whose commas divide no list
            entries += words if is_list else [cell]
        return entries

    def _line(self, number: int, line: str, continued: bool) -> Batch:
        place = f"line {number}"
        if continued and self.in_comment:
            return Batch(place, [])
        text = lines.uncommented("-" + line)[1:] if continued else lines.uncommented(line)
        self.in_comment = len(text) < len(line)
        if continued:
            return Batch(place, lines.split(text) if self.length else self._entries(text))
        if not text.strip() or lines.is_rule(text):
            return Batch(place, [])
        item = lines.ITEM.match(text)
        head, is_defined = lines.defined(text[item.end() :] if item else text)
        if self.layout is _Layout.NUMBERED and not item:
            is_heading = True
        elif self.layout is _Layout.GLOSSARY and not (is_defined or item):
            is_heading = text[0].isspace() or len(text.split()) > 1
        else:
            is_heading = len(text) < 200 and (lines.has_url(head) or text.rstrip().endswith(":"))
        if is_heading or (self.sections and titles.is_section(text)):
            return Batch(place, [text.strip()], "not a list item")
        if is_defined:
            return Batch(place, lines.cells(head))
        return Batch(place, self._entries(head))

    def batches(self, first_line: int, located: bool) -> Iterator[Batch]:
        syntax = None if located or self.sections else _SYNTAX.get(self.layout)
        for (number, text, continued), thinned in self._blocks(syntax is not None):
            commented = continued and self.in_comment
            if syntax and number >= first_line and not commented and _is_bare(text, syntax):
                self.in_comment = False
                yield Batch(f"line {number}", lines.split(thinned() if thinned else text))
                continue
            run: list[str] = []  # lines that are just a word need no closer look
            for offset, line in enumerate(text.removesuffix("\n").split("\n")):
                if number + offset < first_line:
                    continue
                if syntax and offset and line.isalpha():
                    self.in_comment = False
                    run.append(line)
                    continue
                if run:
                    yield Batch(f"line {number}", run)
                    run = []
                yield self._line(number + offset, line, continued and not offset)
            yield Batch(f"line {number}", run)


def _is_bare(text: str, syntax: str) -> bool:
    return not any(map(text.__contains__, syntax)) and not any(
        mark[0] in text and mark in text for mark in ("- ", ";;; ")
    )


def read(source: Source, wishes: Wishes) -> Reading:
    if _MARKUP.match(source.head):
        raise source.error("this is HTML or XML. Copy the words from the page into a text file.")
    sample = source.sample
    top = titles.count_above(sample)
    texts = (lines.uncommented(line) for line in sample[top:])
    body = [text for text in texts if text.strip() and not lines.is_rule(text)][:2000]
    sections = any(map(titles.is_section, body))
    body = [text for text in body if not titles.is_section(text)]
    layout = _layout(body)
    heads = (lines.defined(lines.unmarked(line))[0] for line in body)
    length = usual_length([word for head in heads for word in lines.split(head[:1000])])
    reader = _Reader(source, layout, length, sections)
    above = (line.strip() for line in sample[:top] if not lines.is_comment(line))
    skipped = tuple(line for line in above if line and not lines.is_rule(line))
    return Reading(layout.value, reader.batches(source.first_line + top, wishes.located), skipped)
