"""The one reader of word files, behind `words-clean`, `--words` and `--dictionary`.

bytes -> text -> a format -> named groups of entries -> the chooser -> entries -> the ledger
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from io import BufferedReader, BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pyword.errors import Notice, PywordError, unreadable
from pyword.terminal import is_terminal, quoted, read_pasted
from pyword.words.chooser import choose, option_for
from pyword.words.formats import code, hunspell, jsons, markup, plain, table, yamls
from pyword.words.groups import Document, Group, groups_in
from pyword.words.ledger import Ledger
from pyword.words.looks import FEW, SAMPLE
from pyword.words.source import Block, Options, Source

# The first that knows a file parses it.
_FORMATS = (
    jsons.parse,
    markup.parse,
    yamls.parse,
    code.parse,
    markup.parse_page,
    hunspell.parse,
    table.parse,
)


class Reading(NamedTuple):
    """What a file turned out to be."""

    source: Source
    document: Document
    groups: list[Group]  # that were taken
    doubts: list[Notice]  # They are about the encoding.

    def __str__(self) -> str:
        labels = (g.label or quoted(g.name) for g in self.groups if g.label or g.name)
        distinct = list(dict.fromkeys(labels))
        shown = [*distinct[:FEW], "..."] if len(distinct) > FEW else distinct
        return ", ".join([self.document.format, *shown])

    def other_options(self, ledger: Ledger) -> list[str]:
        """Options that would take words which the ledger has passed over."""
        passed = ledger.passed_over
        options = (
            option_for(group)
            for group in groups_in(self.document.root)
            if (group.name or group.alias)
            and any(ledger.judge(entry).word in passed for entry in group.entries[:SAMPLE])
        )
        return list(dict.fromkeys(options))


def display_name(path: Path | None) -> str:
    return "stdin" if path is None else str(path)


def _opened(path: Path | None, stack: ExitStack) -> tuple[Any, int | None]:
    """The bytes of a file, or of stdin, with their number if it is known."""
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


def _parsings(source: Source) -> Iterator[Document]:
    """The likeliest parsing, and then the others in which a user may name a group."""
    likeliest = next(filter(None, (parse(source) for parse in _FORMATS)), None)
    if likeliest:
        yield likeliest
    if not likeliest or likeliest.stream or likeliest.refusal:
        yield plain.parse(source)
        yield from table.forced(source)


def read_into(ledger: Ledger, path: Path | None, options: Options) -> Reading:
    """Account for the words of a file, or of stdin."""
    name = display_name(path)

    def see(block: Block) -> None:
        texts = block.text.split("\n") if options.located else [block.text]
        for number, text in enumerate(texts, block.line):
            ledger.see(text, f"{name}, line {number}")

    with ExitStack() as stack:
        source = Source(name, *_opened(path, stack), options, see)
        try:
            document, groups = choose(_parsings(source), options.columns)
        except PywordError as error:
            raise error if error.about else error.of(name) from None
        except RecursionError:
            raise source.error("it is nested too deeply") from None
        doubts: list[Notice] = []
        for batch in document.batches(groups):
            if source.is_in_doubt and not doubts:
                doubtful = filter(source.encoding.is_in_doubt, batch.entries)
                doubts = [source.encoding.doubt(name, entry) for entry in islice(doubtful, 1)]
            ledger.add(batch.entries, f"{name}, {batch.place}")
    return Reading(source, document, groups, doubts)
