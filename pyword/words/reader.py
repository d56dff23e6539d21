"""Read a word file. `words-clean` and every option that names a list use this one reader.

bytes -> text -> a format -> named groups of entries -> the chooser -> entries -> the ledger
"""

import os
import sys
from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack, suppress
from io import BufferedReader, BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pyword.engine import Word
from pyword.errors import Level, Notice, PywordError, unreadable
from pyword.files.reading import display_name
from pyword.terminal import is_terminal, quoted, read_pasted
from pyword.words import recognition
from pyword.words.chooser import Ambiguous, Chooser
from pyword.words.formats import plain, table
from pyword.words.groups import EVERY, Document, Group, Lines, groups_in
from pyword.words.ledger import Ledger
from pyword.words.looks import ENTRIES_SAMPLED, TOO_DEEP, is_prose
from pyword.words.naming import Names, Offer, advice_on
from pyword.words.source import Block, Options, Source

_GROUPS_SHOWN = 3


def _is_sample(source: Source, document: Document) -> bool:
    """Whether the document's groups have only the first entries of the file."""
    is_whole = source.head_is_all and len(source.sample) <= ENTRIES_SAMPLED
    return bool(document.stream) and not is_whole


def _chooser(source: Source, document: Document, ledger: Ledger) -> Chooser:
    return Chooser(None if _is_sample(source, document) else ledger.playable)


def _offers(
    source: Source, document: Document, ledger: Ledger, taken: Sequence[Group] = ()
) -> list[Offer]:
    """Return `all` and every group that gives playable words, less those that were taken."""
    others = [branch for branch in document.root.walk() if branch not in taken]
    names = Names(document, _chooser(source, document, ledger))
    return names.offers([*others, Group(EVERY, [], label="every word")], ledger.playable)


def _advice_on(
    offers: list[Offer], source: Source, document: Document, kept: Container[Word] = ()
) -> str:
    file = None if source.options.is_input else source.name
    return advice_on(offers, kept, is_sample=_is_sample(source, document), file=file)


def _advice(source: Source, document: Document, ledger: Ledger) -> str:
    return _advice_on(_offers(source, document, ledger), source, document)


class Reading(NamedTuple):
    """A reading says what a file turned out to be, and which groups were taken from it."""

    source: Source
    document: Document
    groups: list[Group]
    doubts: list[Notice]  # Warnings that the file may have been misread.

    def __str__(self) -> str:
        labels = (g.label or quoted(g.name) for g in self.groups if g.label or g.name)
        distinct = list(dict.fromkeys(labels))
        shown = [*distinct[:_GROUPS_SHOWN], "..."] if len(distinct) > _GROUPS_SHOWN else distinct
        return ", ".join([self.document.format, *shown])

    @property
    def is_prose(self) -> bool:
        """Whether sentences were split into words, though the user did not ask for every word."""
        root = self.document.root
        if not isinstance(root, Lines) or root.listed not in self.groups:
            return False
        return not root.is_one_to_a_line and is_prose(root.heads)

    def advice(self, ledger: Ledger) -> str:
        """Return a line about the other groups that have playable words which were not kept."""
        kept = set(ledger.words)
        offers = _offers(self.source, self.document, ledger, self.groups)
        offers = [offer for offer in offers if not kept.issuperset(offer.words)]
        if kept and not offers:
            return "No other column or list of it has such a word."
        return _advice_on(offers, self.source, self.document, kept)


def _opened(path: Path | None, stack: ExitStack) -> tuple[Any, int | None]:
    """Open a file or stdin, and return its stream with its size, if that is known."""
    if path:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise unreadable(path, error) from error
        return file, os.fstat(file.fileno()).st_size or None
    if sys.stdin is None:
        raise PywordError("there is no standard input; name a file")
    if is_terminal(sys.stdin):
        return BufferedReader(BytesIO(read_pasted("Paste the words"))), None
    stream = BufferedReader(sys.stdin.buffer)  # type: ignore[type-var]
    stack.callback(stream.detach)
    return stream, None


def _documents(source: Source, document: Document) -> Iterator[Document]:
    """Yield the file's document, and then the other readings in which a user may name a group."""
    yield document
    if document.stream:
        yield plain.parse(source)
        yield from table.forced(source)


def _chosen(source: Source, document: Document, ledger: Ledger) -> tuple[Document, list[Group]]:
    """Return the groups that `--column` names, or else those that the chooser picks."""
    wanted = source.options.columns
    chooser = _chooser(source, document, ledger)
    cause = "ambiguous: the words may be in more than one place"
    with suppress(Ambiguous):
        if not wanted:
            groups = chooser.meant_by(document.root)
            if groups or not any(ledger.playable(g.entries) for g in groups_in(document.root)):
                return document, groups
            cause = "ambiguous: no part of it is plainly the list of words"
        else:
            for each in _documents(source, document):
                names = Names(each, chooser)
                if all(map(names.has, wanted)):
                    return names.document, names.groups(wanted)
            names = Names(document, chooser)
            lacking = next((name for name in wanted if not names.has(name)), wanted[0])
            cause = f"nothing in it is named {quoted(lacking)}; it has {names}"
    raise PywordError(cause, _advice(source, document, ledger))


def read_into(ledger: Ledger, path: Path | None, options: Options) -> Reading:
    """Enter the words of a file, or of stdin, in the ledger."""
    name = display_name(path)
    options = options._replace(length=ledger.criteria.length)

    def see(block: Block) -> None:
        texts = block.text.split("\n") if options.located else [block.text]
        for number, text in enumerate(texts, block.line):
            ledger.see(text, f"{name}, line {number}")

    with ExitStack() as stack:
        source = Source(name, *_opened(path, stack), options, see)
        try:
            document, groups = _chosen(source, recognition.parse(source), ledger)
        except PywordError as error:
            raise error if error.about else error.of(name) from None
        except RecursionError:
            raise source.error(TOO_DEEP) from None
        doubts: list[Notice] = []
        for batch in document.batches(groups):
            if source.is_in_doubt and not doubts:
                doubtful = filter(source.encoding.is_in_doubt, batch.entries)
                doubts = [source.encoding.doubt(name, entry) for entry in islice(doubtful, 1)]
            ledger.add(batch.entries, f"{name}, {batch.place}")
    reading = Reading(source, document, groups, doubts)
    if reading.is_prose:
        summary = f"{name}: this is mostly sentences, and every word of them was taken."
        advice = _advice(source, document, ledger)
        doubts.append(Notice(Level.WARNING, summary, f"{summary}\n{advice}"))
    return reading
