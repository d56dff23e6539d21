"""A word file as a stream of text: unpacked, decoded, and within the limits."""

import codecs
import gzip
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import sha256
from io import BufferedReader, BytesIO
from itertools import chain
from typing import NamedTuple

from pyword.errors import PywordError, unreadable
from pyword.files.decoding import WESTERN, NotText, encoding_of, unix_newlines, without_fences
from pyword.terminal import OnProgress, without_escapes

MB = 1024 * 1024
MAX_BYTES = 1024 * MB
DETECTED = 16 * MB  # the encoding is told from so much
CHUNK = 128 * 1024  # the format is told from the first chunk; one chunk's words fit the CPU cache
ENCODINGS = (*WESTERN, "utf-32", "iso8859-2", "cp1250", "cp1251", "koi8-r")


class Options(NamedTuple):
    """What the user settles, and what the caller wants to learn."""

    column: str | None = None
    skip_lines: int = 0
    encoding: str | None = None
    located: bool = False  # every entry gets its own place, at a cost in speed
    fingerprint: bool = False
    on_progress: OnProgress | None = None


class Block(NamedTuple):
    """Whole lines, or a piece of a giant line that ends between two entries."""

    line: int
    text: str
    continued: bool  # it starts in the middle of a line


class Source:
    """The text of one file. `head` is its start; one of the other views may be read, once.

    All of the text goes to `on_text`, but for blocks that the format takes whole as entries.
    """

    def __init__(
        self,
        name: str,
        stream: BufferedReader,
        size: int | None,
        options: Options,
        on_text: Callable[[Block], None],
    ) -> None:
        self.name, self.size, self.options, self._on_text = name, size, options, on_text
        self.first_line, self.digest = options.skip_lines + 1, sha256()
        self._check_size(size or 0, MAX_BYTES, "a word file")
        self.gzipped = stream.peek(2).startswith(b"\x1f\x8b")
        self._stream = gzip.GzipFile(fileobj=stream) if self.gzipped else stream
        self.size, self._bytes_read = None if self.gzipped else size, 0
        start = BytesIO()
        while start.tell() < DETECTED and start.write(self._read()):
            pass
        self.start = start.getvalue()
        self.encoding = options.encoding or self._detected()
        self._blocks, self._held = self._in_blocks(), []
        for block in self._blocks:
            self._held.append(block)
            if sum(len(held.text) for held in self._held) >= CHUNK:
                break
        self.head = "".join(block.text for block in self._held)

    def error(self, reason: str, line: int | None = None) -> PywordError:
        return PywordError(reason, about=f"{self.name}{f', line {line}' if line else ''}")

    def _check_size(self, size: int, limit: int, what: str) -> None:
        if size > limit:
            stated = "1 GB" if limit == 1024 * MB else f"{limit // MB} MB"
            raise self.error(f"too large: the limit for {what} is {stated}. Split the file.")

    def _read(self) -> bytes:
        try:
            data = self._stream.read(CHUNK)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise self.error("the gzip data is damaged or cut short; fetch it again") from None
        except OSError as error:
            raise unreadable(self.name, error) from error
        self._bytes_read += len(data)
        self._check_size(self._bytes_read, MAX_BYTES, "a word file")
        if self.options.fingerprint:
            self.digest.update(data)
        if self.options.on_progress:
            self.options.on_progress(self._bytes_read, self.size)
        return data

    def _detected(self) -> str:
        try:
            return encoding_of(self.start, ENCODINGS)
        except NotText as error:
            advice = "Save a spreadsheet as CSV, unpack an archive, or name a text's --encoding."
            raise PywordError(f"{error}, not a word list", advice, about=self.name) from None

    def _texts(self) -> Iterator[str]:
        try:
            b"\0\0\0\0".decode(self.encoding, "ignore")  # also refuses codecs such as base64
        except (LookupError, ValueError):
            raise PywordError(f"unknown encoding '{self.encoding}'; try utf-8 or cp1252") from None
        decoder, held = codecs.getincrementaldecoder(self.encoding)(), ""
        start = (self.start[at : at + CHUNK] for at in range(0, len(self.start), CHUNK))
        for data in chain(start, iter(self._read, b""), [b""]):
            try:
                text = held + decoder.decode(data, final=not data)
            except UnicodeError:
                raise self.error(
                    f"not all of it is {self.encoding}. Name its --encoding."
                ) from None
            if "\0" in text:
                raise self.error("this has binary data in it, so it is not a word list.")
            held = "\r" if data and text.endswith("\r") else ""  # half of a CRLF, perhaps
            text = unix_newlines(text.removesuffix(held)).replace("\ufeff", "")
            text = text.replace("\x85", "\n").replace("\u2028", "\n")
            yield without_fences(without_escapes(text) if "\x1b" in text else text)

    def _in_blocks(self) -> Iterator[Block]:
        line, rest, continued = 1, "", False
        for chunk in chain(self._texts(), [None]):
            text = rest + (chunk or "")
            cut = len(text) if chunk is None else text.rfind("\n") + 1
            if not cut and len(text) > CHUNK:
                cut = max(map(text.rfind, " \t,;\xa0")) + 1 or len(text) * (len(text) > MB)
            piece, rest = text[:cut], text[cut:]
            if line < self.first_line:
                *skipped, kept = piece.split("\n", min(self.first_line - line, len(piece)))
                kept = kept if line + len(skipped) == self.first_line else ""
                self._on_text(Block(line, piece[: len(piece) - len(kept)], continued))
                line, piece = line + len(skipped), kept
            if piece:
                yield Block(line, piece, continued)
                line, continued = line + piece.count("\n"), not piece.endswith("\n")

    @cached_property
    def sample(self) -> list[str]:
        return self.head.split("\n")

    def blocks(
        self, is_bare: Callable[[Block], bool] = lambda _: False
    ) -> Iterator[tuple[Block, bool]]:
        """The text in pieces of a bounded size, each with whether it is nothing but entries."""
        for block in chain(self._held, self._blocks):
            if not (bare := is_bare(block)):
                self._on_text(block)
            yield block, bare

    def text(self, limit: int, what: str) -> str:
        """All of the text, for a format that cannot be streamed."""
        self._check_size(self.size or 0, limit, what)
        parts = []
        for block, _ in self.blocks():
            self._check_size(self._bytes_read, limit, what)
            parts.append(block.text)
        return "".join(parts)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, for a format with one entry to a line."""
        for block, _ in self.blocks():
            if block.continued:
                raise self.error("the line is too long for a table or a dictionary", block.line)
            yield from enumerate(block.text.removesuffix("\n").split("\n"), block.line)
