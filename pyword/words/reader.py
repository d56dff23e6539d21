"""The one reader of word files, behind `words-clean`, `--words` and `--dictionary`."""

from pathlib import Path
from typing import NamedTuple

from pyword.engine import Word
from pyword.words.formats import Wishes, code, hunspell, jsons, plain, table
from pyword.words.formats.columns import Unsettled
from pyword.words.sieve import Criteria, Sieve
from pyword.words.source import OnProgress, Source, opened


class Options(NamedTuple):
    """What the user settles, and what the caller wants to learn."""

    column: str | None = None
    skip_lines: int = 0
    encoding: str | None = None
    located: bool = False
    fingerprint: bool = False
    on_progress: OnProgress | None = None


class Seen(NamedTuple):
    """What a file turned out to be."""

    format: str
    titles: tuple[str, ...]
    structured: bool
    gzipped: bool
    digest: bytes | None  # SHA-256 of the unpacked bytes, if a fingerprint was asked for


def display_name(path: Path | None) -> str:
    return "stdin" if path is None else str(path)


def read_into(sieve: Sieve, path: Path | None, options: Options) -> Seen:
    """Pass every entry of a file, or of stdin, through the sieve."""
    column, skip_lines, encoding, located, fingerprint, on_progress = options
    with opened(path) as (stream, size):
        name = display_name(path)
        source = Source(name, stream, size, encoding, skip_lines, on_progress, fingerprint)
        wishes = Wishes(column, located)
        try:
            readings = (kind.read(source, wishes) for kind in (jsons, code, hunspell, table))
            reading = next(filter(None, readings), None) or plain.read(source, wishes)
            for batch in reading.batches:
                sieve.add(batch)
        except Unsettled as error:
            raise source.error(str(error)) from None
    digest = source.digest.digest() if source.digest else None
    return Seen(reading.format, reading.titles, reading.structured, source.gzipped, digest)


def read_words(path: Path, criteria: Criteria | None = None) -> list[Word]:
    """The playable words of a file, in order of first appearance."""
    sieve = Sieve(criteria or Criteria(keep_order=True))
    read_into(sieve, path, Options())
    return sieve.words
