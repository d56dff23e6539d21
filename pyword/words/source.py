"""A word file as a stream of text: unpacked, decoded, and within the limits."""

import codecs
import gzip
import zlib
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from io import BufferedReader, BytesIO
from itertools import chain
from typing import NamedTuple

from pyword.errors import PywordError, unreadable
from pyword.files.decoding import (
    UNICODE,
    Encoding,
    detect,
    unix_newlines,
    without_fences,
)
from pyword.terminal import OnProgress, quoted, without_escapes

MB = 1024 * 1024
MAX_BYTES = 1024 * MB
DETECTED = 16 * MB  # the encoding is told from so much
CHUNK = 128 * 1024  # the format is told from the first chunk; one chunk's words fit the CPU cache
_ONE_BYTE = ("cp1250", "cp1251", "cp1252", "cp1253", "iso8859-2", "iso8859-7", "koi8-r")
ENCODINGS = (*UNICODE, *_ONE_BYTE, "gb18030")


class Options(NamedTuple):
    """What the user settles, and what the caller wants to learn."""

    columns: Sequence[str] = ()
    skip_lines: int = 0
    encoding: str | None = None
    located: bool = False  # every entry gets its own place, at a cost in speed
    digested: bool = False  # the source keeps a hash of its text, whatever its line ends
    on_progress: OnProgress | None = None


class Block(NamedTuple):
    """Whole lines, or a piece of a giant line that ends between two entries."""

    line: int
    text: str
    continued: bool  # it starts in the middle of a line


def _place_to_cut(text: str) -> int:
    """After the last line or, in a giant line, the last entry. 0 waits for more text."""
    after_line = text.rfind("\n") + 1
    if after_line or len(text) <= CHUNK:
        return after_line
    after_entry = max(map(text.rfind, " \t,;\xa0")) + 1
    return after_entry if after_entry or len(text) <= MB else len(text)


class Source:
    """The text of one file. `head` is its start, and `text` all of it.

    `blocks` or `lines` may be read, once. Whatever is not taken whole as entries goes to `see`.
    """

    def __init__(
        self,
        name: str,
        stream: BufferedReader,
        size: int | None,
        options: Options,
        see: Callable[[Block], None],
    ) -> None:
        self.name = name
        self.options = options
        self.see = see
        self.first_line = options.skip_lines + 1
        self.digest = sha256()
        self._check_size(size or 0, MAX_BYTES, "a word file")
        self.gzipped = stream.peek(2).startswith(b"\x1f\x8b")
        self._stream = gzip.GzipFile(fileobj=stream) if self.gzipped else stream
        self._size = None if self.gzipped else size
        self._bytes_read = 0
        start = BytesIO()
        while start.tell() < DETECTED and start.write(self._read()):
            pass
        self.start = start.getvalue()
        self.encoding = self._named(options.encoding) if options.encoding else self._detected()
        self.is_in_doubt = False  # Some of the text so far may have been decoded wrongly.
        self._blocks = self._after_skipped_lines(self._in_blocks())
        self._held: list[Block] = []
        self.head = ""
        while len(self.head) < CHUNK and (block := next(self._blocks, None)):
            self._held.append(block)
            self.head += block.text
        self.head_is_all = len(self.head) < CHUNK
        self.sample = self.head.split("\n")

    @property
    def opening(self) -> str:
        """As much of the text as is held in memory, with its line ends as they are."""
        return self.start.decode(self.encoding.name, "replace")

    def error(self, reason: str, line: int | None = None) -> PywordError:
        return PywordError(reason, about=f"{self.name}, line {line}" if line else self.name)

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
        if self.options.on_progress:
            self.options.on_progress(self._bytes_read, self._size)
        return data

    def _named(self, name: str) -> Encoding:
        try:
            b"\0\0\0\0".decode(name, "ignore")  # This also refuses codecs such as base64.
        except (LookupError, ValueError):
            advice = "Name a known one, as in --encoding utf-8 or --encoding cp1252"
            raise PywordError(f"unknown encoding {quoted(name)}", advice, about=self.name) from None
        return Encoding(codecs.lookup(name).name)

    def _detected(self) -> Encoding:
        encoding = detect(self.start, ENCODINGS)
        if encoding.binary_type:
            cause = f"it is a binary file ({encoding.binary_type}), not a word list"
            advice = "Save a spreadsheet as CSV, unpack an archive, or copy the words as text."
            raise PywordError(cause, advice, about=self.name)
        return encoding

    def _texts(self) -> Iterator[str]:
        """Yield the decoded text. A byte that does not fit a named encoding is an error."""
        is_guessed = not self.options.encoding
        new_decoder = codecs.getincrementaldecoder(self.encoding.name)
        decoder = new_decoder("replace" if is_guessed else "strict")
        held = ""
        start = (self.start[at : at + CHUNK] for at in range(0, len(self.start), CHUNK))
        for data in chain(start, iter(self._read, b""), [b""]):
            try:
                text = held + decoder.decode(data, final=not data)
            except UnicodeError:
                problem = f"not all of it is {self.encoding.name}. Mend it, or name its --encoding."
                raise self.error(problem) from None
            self.is_in_doubt |= is_guessed and self.encoding.is_in_doubt(text)
            if "\0" in text:
                raise self.error("this has binary data in it, so it is not a word list.")
            held = "\r" if data and text.endswith("\r") else ""  # half of a CRLF, perhaps
            text = unix_newlines(text.removesuffix(held))
            if self.options.digested:
                self.digest.update(text.encode(errors="surrogatepass"))
            text = text.replace("\ufeff", "").replace("\x85", "\n").replace("\u2028", "\n")
            yield without_fences(without_escapes(text) if "\x1b" in text else text)

    def _in_blocks(self) -> Iterator[Block]:
        line = 1
        rest = ""
        is_continued = False
        for chunk in self._texts():
            text = rest + chunk
            cut = _place_to_cut(text)
            rest = text[cut:]
            if cut:
                yield Block(line, text[:cut], is_continued)
                line += text.count("\n")
                is_continued = text[cut - 1] != "\n"
        if rest:
            yield Block(line, rest, is_continued)

    def _after_skipped_lines(self, blocks: Iterator[Block]) -> Iterator[Block]:
        for block in blocks:
            if block.line >= self.first_line:
                yield block
                continue
            to_skip = min(self.first_line - block.line, len(block.text))
            *skipped, kept = block.text.split("\n", to_skip)
            if block.line + len(skipped) < self.first_line:
                kept = ""
            self.see(block._replace(text=block.text.removesuffix(kept)))
            if kept:
                yield Block(self.first_line, kept, continued=False)

    def blocks(self) -> Iterator[Block]:
        return chain(self._held, self._blocks)

    def text(self, limit: int, what: str) -> str:
        """All of the text, for a format that cannot be streamed."""
        self._check_size(self._size or 0, limit, what)
        for block in self._blocks:
            self._check_size(self._bytes_read, limit, what)
            self._held.append(block)
        for block in self._held:
            self.see(block)
        return "".join(block.text for block in self._held)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, for a format with one entry to a line."""
        for block in self.blocks():
            if block.continued:
                raise self.error("the line is too long for a table or a dictionary", block.line)
            self.see(block)
            yield from enumerate(block.text.removesuffix("\n").split("\n"), block.line)
