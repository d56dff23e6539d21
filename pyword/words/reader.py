"""The one reader of word files, behind `words-clean`, `--words` and `--dictionary`."""

import os
import sys
from contextlib import ExitStack
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import Any

from pyword.errors import PywordError, unreadable
from pyword.terminal import is_terminal, read_pasted
from pyword.words.formats import Reading, Unsettled, code, hunspell, jsons, plain, table
from pyword.words.ledger import Ledger
from pyword.words.source import Block, Options, Source


def display_name(path: Path | None) -> str:
    return "stdin" if path is None else str(path)


def _opened(path: Path | None, stack: ExitStack) -> tuple[Any, int | None]:
    """The bytes of a file, or of stdin, with their number if it is known."""
    if path is None and sys.stdin is None:
        raise PywordError("there is no standard input; name a file")
    if path is None and is_terminal(sys.stdin):
        return BufferedReader(BytesIO(read_pasted("Paste the words"))), None
    try:
        if path is None:
            stack.callback((stream := BufferedReader(sys.stdin.buffer)).detach)  # type: ignore[type-var]
            return stream, None
        file = stack.enter_context(path.open("rb"))
        return file, os.fstat(file.fileno()).st_size or None
    except OSError as error:
        raise unreadable(path, error) from error


def read_into(ledger: Ledger, path: Path | None, options: Options) -> tuple[Source, Reading]:
    """Account for the words of a file, or of stdin, and return what it turned out to be."""
    name = display_name(path)

    def see(block: Block) -> None:
        for number, text in enumerate(block.text.split("\n") if options.located else [block.text]):
            ledger.see(text, f"{name}, line {block.line + number}")

    with ExitStack() as stack:
        source = Source(name, *_opened(path, stack), options, see)
        try:
            readings = (kind.read(source) for kind in (jsons, code, hunspell, table))
            reading = next(filter(None, readings), None) or plain.read(source)
            for batch in reading.batches:
                ledger.add(batch.entries, f"{name}, {batch.place}")
        except Unsettled as error:
            raise source.error(str(error)) from None
    return source, reading
