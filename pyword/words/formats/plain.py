"""Parse plain text, where a line is a list of words, or a head word with a note."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pyword.words.formats import lines, titles
from pyword.words.formats.lines import LineParts, cells, split
from pyword.words.groups import EVERY, Batch, Document, Group, Lines
from pyword.words.looks import (
    CHARACTERS_SAMPLED,
    ENTRIES_SAMPLED,
    LONGEST_SENTENCE,
    TOKEN,
    most,
    nearly_all,
    over_half,
    share,
    usual_length,
)
from pyword.words.source import Source

_MARKED = 0.4  # Where this share of the lines has a bullet or a note, every entry should have one.
_SINGLES_AMONG_PHRASES = 0.25  # With a smaller share of single words, the lines are rows of words.
_FEWEST_LINES_WITH_PHRASES = 8  # Fewer lines may be in order by chance.
_SYNTAX = (*"#/:=()–—[]{}.•", "- ", "; ")  # A block without these has nothing in it but entries.
_SEPARATORS = (*",;| \t\v\f\xa0\u202f\u3000", *map(chr, range(0x2000, 0x200B)))


def _is_card(line: LineParts) -> bool:
    """Whether a line is a flash card: a term, a tab, and a phrase of uneven words."""
    _, *backs = f"{line.head}{line.mark}{line.tail}"[:CHARACTERS_SAMPLED].split("\t")
    return bool(backs) and len(set(map(len, backs[0].split()))) > 1


def _is_sorted(texts: list[str]) -> bool:
    """Whether the texts are in a dictionary's order, which goes by words or by letters alone."""
    by_words = [text.lower() for text in texts]
    by_letters = ["".join(filter(str.isalpha, text)) for text in by_words]
    return any(nearly_all(a <= b for a, b in pairwise(keys)) for keys in (by_words, by_letters))


def _may_have_phrases(texts: list[str]) -> bool:
    """Whether single words stand among lines of several that do not carry on their order."""
    if len(texts) < _FEWEST_LINES_WITH_PHRASES:
        return False
    are_out_of_order = []
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        if len(cells(text)) == 1 and len(words := text.lower().split()) > 1:
            run = words + following.lower().split()[:1]
            are_out_of_order.append(run != sorted(run))
    singles = share(len(split(text)) == 1 for text in texts)
    return singles >= _SINGLES_AMONG_PHRASES and over_half(are_out_of_order)


class _Layout:
    """A layout is learned from a sample of lines, and then splits any line into its entries."""

    def __init__(
        self, body: list[LineParts], *, has_labels: bool, keeps_phrases: bool = False
    ) -> None:
        self._has_labels = has_labels
        self._are_cards = most(map(_is_card, body))
        body = [self._front(line) for line in body]
        rows = [split(self._listed(line)[:CHARACTERS_SAMPLED]) for line in body]
        self._length = usual_length([word for row in rows for word in row])
        self.is_numbered = share(line.is_item for line in body) >= _MARKED
        self.is_noted = share(line.mark for line in body) >= _MARKED and not has_labels
        is_single = self.is_numbered or self.is_noted or most(len(row) == 1 for row in rows)
        texts = [self._listed(line)[:CHARACTERS_SAMPLED] for line in body]
        may_have_phrases = _may_have_phrases(texts)
        self._keeps_phrases = keeps_phrases or (may_have_phrases and _is_sorted(texts))
        self.is_single = is_single or self._keeps_phrases
        self.is_in_doubt = may_have_phrases and not self.is_single

    def __str__(self) -> str:
        if self.is_noted:
            return "a note after each word"
        if self.is_numbered:
            return "a numbered or bulleted list"
        return "one entry per line" if self.is_single else ""

    def _front(self, line: LineParts) -> LineParts:
        """Return the line with its tab as the mark, if most lines have a phrase after one."""
        front, tab, back = line.head.partition("\t")
        if self._are_cards and tab and not front.isdigit():
            return line._replace(head=front, mark=tab, tail=back)
        return line

    def _listed(self, line: LineParts) -> str:
        return line.tail if self._has_labels and line.mark == ":" else line.head

    def entries(self, text: str) -> list[str]:
        """Return the entries of a line. Among single words, `ice cream` is one entry."""
        if text.isalpha():
            return [] if self.is_numbered else [text]
        line = self._front(lines.parse(text))
        if titles.is_heading(line) or (self.is_numbered and not line.is_item):
            return []
        if self.is_noted and not (line.mark or line.is_item):
            continues_a_note = text[0].isspace() or len(split(line.head)) > 1
            if continues_a_note:
                return []
        listed = self._listed(line)
        words = split((lines.spaced(listed, "[]{}") + " ").replace(". ", " "))
        is_row = len(words) > 1 and all(len(word) == self._length for word in words)
        if (
            (is_row and not self._keeps_phrases)
            or not self.is_single
            or len(words) > LONGEST_SENTENCE
        ):
            return words
        is_sentence = any(len(cell.split()) > 2 for cell in cells(listed))
        return [listed] if is_sentence else cells(listed)


def _body(texts: list[str]) -> list[LineParts]:
    """Return the parts of the lines that are no headings."""
    return [line for line in map(lines.parse, texts) if not titles.is_heading(line)]


def lines_of(texts: list[str], name: str = "") -> Lines:
    """Return each reading of these lines, which are not blank and have no comment."""
    body = _body(texts[:ENTRIES_SAMPLED])
    layout = _Layout(body, has_labels=False)
    colons = [(line.head, line.tail) for line in body if line.mark == ":" and line.tail]

    def read(entries_of: Callable[[str], list[str]]) -> list[str]:
        return [entry for text in texts for entry in entries_of(text)]

    labelled = read(_Layout(body, has_labels=True).entries) if colons else []
    whole_lines = (
        read(_Layout(body, has_labels=False, keeps_phrases=True).entries)
        if layout.is_in_doubt
        else []
    )
    return Lines(
        name,
        listed=Group("", read(layout.entries), name, label=str(layout), alias="listed"),
        first=Group("1", read(_first_word), name, label="the first word of each line"),
        labelled=Group("", labelled, name, label="the words after each label", alias="labelled"),
        whole=Group("", whole_lines, name, label="one entry per line", alias="lines"),
        heads=[line.head for line in body],
        colons=colons,
        is_one_to_a_line=layout.is_single,
    )


def _first_word(text: str) -> list[str]:
    line = lines.parse(text)
    return [] if titles.is_heading(line) else lines.first_word(line.head)


def _has(text: str, signs: tuple[str, ...]) -> bool:
    """Whether the text has any of the signs. A first character is far quicker to look for."""
    return any(sign[0] in text and sign in text for sign in signs)


def _batches(
    source: Source,
    first_line: int,
    entries: Callable[[str], list[str]],
    rest_of_line: Callable[[str], list[str]],
    syntax: tuple[str, ...] | None,
) -> Iterator[Batch]:
    """Yield the entries of each line. A block that has none of the `syntax` is only split."""
    is_in_comment = False
    for block in source.blocks():
        is_in_comment = is_in_comment and block.continued
        if syntax and block.line >= first_line and not (is_in_comment or _has(block.text, syntax)):
            yield Batch(f"line {block.line}", split(block.text))
            continue
        source.see(block)
        for number, line in enumerate(block.text.split("\n"), block.line):
            is_continued = block.continued and number == block.line
            text = "" if is_continued and is_in_comment else lines.uncommented(line)
            is_in_comment = text != line
            if number >= first_line and text.strip():
                yield Batch(f"line {number}", rest_of_line(text) if is_continued else entries(text))


def _every_word(source: Source) -> Iterator[Batch]:
    for block in source.blocks():
        source.see(block)
        texts = block.text.split("\n") if source.options.located else [block.text]
        for number, text in enumerate(texts, block.line):
            yield Batch(f"line {number}", TOKEN.findall(text))


def parse(source: Source) -> Document:
    texts = [lines.uncommented(line) for line in source.sample[:ENTRIES_SAMPLED]]
    top = titles.count_above(texts)
    filled = [text for text in texts[top:] if text.strip()]
    body = _body(filled)
    root = lines_of(filled)

    def stream(groups: list[Group]) -> Iterator[Batch]:
        batches = partial(_batches, source, source.first_line + top)
        if any(group.name == EVERY for group in groups):
            return _every_word(source)
        if root.first in groups:
            return batches(_first_word, lambda _rest: [], None)
        chosen = _Layout(
            body, has_labels=root.labelled in groups, keeps_phrases=root.whole in groups
        )
        if source.options.located or chosen.is_numbered or titles.SECTION.search(source.head):
            return batches(chosen.entries, split, None)
        return batches(
            chosen.entries, split, _SYNTAX + _SEPARATORS if chosen.is_single else _SYNTAX
        )

    above = [
        text.strip() for text in texts[:top] if text.strip() and not lines.RULE.fullmatch(text)
    ]
    return Document(
        "plain text",
        root,
        stream,
        tuple(above),
        other_entries=lambda: TOKEN.findall(source.head),
        may_be_rewritten=True,
        lost_in_rewriting="definitions" if any(line.tail for line in body) else "",
    )
