"""Read a word file as a stream of text: unpacked, decoded, and within the limits."""

import codecs
import gzip
import re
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
from pyword.words.declarations import MARKDOWN_SUFFIXES, declared_encoding, suffix_of

MB = 1024 * 1024
MAX_BYTES = 1024 * MB
BYTES_DETECTED = 16 * MB  # The start of a file, from which its encoding is told.
CHUNK = 128 * 1024  # The format is told from the first chunk. One chunk's words fit the CPU cache.
_BYTES_SCANNED_FOR_META = 4096  # chardet looks no further for a declaration.
_WINDOWS = (*(f"cp{page}" for page in range(1250, 1259)), "cp932")
ENCODINGS = (*UNICODE, *_WINDOWS, "iso8859-2", "iso8859-7", "koi8-r", "gb18030")
_CONFLICT_MARKER = re.compile(r"(?m)^(?:<{7}|>{7}) ++[^\s<>][^<>\n]*+$")
_FOR_BINARY_FILES = "Save a spreadsheet as CSV, unpack an archive, or copy the words as text."


class Options(NamedTuple):
    """The user's options for reading a file, and what the caller wants to know of it."""

    columns: Sequence[str] = ()
    skip_lines: int = 0
    encoding: str | None = None
    located: bool = False  # Every entry gets its own line number, at a cost in speed.
    digested: bool = False  # The source keeps a hash of its text, whatever its line ends.
    is_input: bool = False  # The file is one that words-clean cleans, and so takes --column.
    on_progress: OnProgress | None = None
    length: int | None = None  # Words that are written without gaps are cut at this length.


class Block(NamedTuple):
    """A block is whole lines, or a piece of a giant line that ends between two entries."""

    line: int
    text: str
    continued: bool  # True if it starts in the middle of a line.


def _place_to_cut(text: str) -> int:
    """Return where the last line or a giant line's last entry ends, or 0 to wait for more text."""
    after_line = text.rfind("\n") + 1
    if after_line or len(text) <= CHUNK:
        return after_line
    after_entry = max(map(text.rfind, " \t,;\xa0")) + 1
    return after_entry if after_entry or len(text) <= MB else len(text)


class Source:
    """A source is the decoded text of one file. `head` is its start, and `text` all of it.

    Only one of `blocks`, `lines` and `text` may be read, and only once. Text that is not taken
    whole as entries is passed to `see`, so that the ledger can count what was passed over.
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
        while start.tell() < BYTES_DETECTED and start.write(self._read()):
            pass
        self.start = start.getvalue()
        self.suffix = suffix_of(name)
        self._named_encoding = options.encoding or declared_encoding(name, self.start)
        self.encoding = (
            self._named(self._named_encoding) if self._named_encoding else self._detected()
        )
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
        """Return as much of the text as is held in memory, with its line ends as they are."""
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
        # Among all encodings, a short text that declares none is often misread.
        top = self.start[:_BYTES_SCANNED_FOR_META].lower()
        may_declare = top.lstrip().startswith(b"<") and b"charset" in top
        encoding = detect(self.start, None if may_declare else ENCODINGS)
        if encoding.binary_type:
            cause = f"it is a binary file ({encoding.binary_type}), not a word list"
            raise PywordError(cause, _FOR_BINARY_FILES, about=self.name)
        return encoding

    def _texts(self) -> Iterator[str]:
        """Yield the decoded text. A byte that does not fit a named encoding is an error."""
        is_guessed = not self._named_encoding
        new_decoder = codecs.getincrementaldecoder(self.encoding.name)
        decoder = new_decoder("replace" if is_guessed else "strict")
        held = ""
        line = 1
        start = (self.start[at : at + CHUNK] for at in range(0, len(self.start), CHUNK))
        for data in chain(start, iter(self._read, b""), [b""]):
            try:
                text = held + decoder.decode(data, final=not data)
            except UnicodeError as error:
                advice = "Mend it, or give words-clean its --encoding."
                problem = f"this is not {self.encoding.name}. {advice}"
                line += data.count(b"\n", 0, getattr(error, "start", 0))
                raise self.error(problem, line) from None
            line += text.count("\n")
            self.is_in_doubt |= is_guessed and self.encoding.is_in_doubt(text)
            if "\0" in text:
                cause = "it has binary data in it, so it is not a word list"
                raise PywordError(cause, _FOR_BINARY_FILES, about=self.name)
            held = "\r" if data and text.endswith("\r") else ""  # It may be half of a CRLF.
            text = unix_newlines(text.removesuffix(held))
            if self.options.digested:
                self.digest.update(text.encode(errors="surrogatepass"))
            text = text.replace("\ufeff", "").replace("\x85", "\n").replace("\u2028", "\n")
            text = without_escapes(text) if "\x1b" in text else text
            yield text if self.suffix in MARKDOWN_SUFFIXES else without_fences(text)

    def _checked(self, block: Block) -> Block:
        """Return the block, or raise `PywordError` if it has the marker of a merge conflict."""
        may_have_one = "<" in block.text or ">" in block.text  # That is far quicker to look for.
        if may_have_one and (found := _CONFLICT_MARKER.search(block.text)):
            line = block.line + block.text.count("\n", 0, found.start())
            raise self.error("this is the marker of a merge conflict. Resolve that first.", line)
        return block

    def _in_blocks(self) -> Iterator[Block]:
        line = 1
        rest = ""
        is_continued = False
        for chunk in self._texts():
            text = rest + chunk
            cut = _place_to_cut(text)
            rest = text[cut:]
            if cut:
                yield self._checked(Block(line, text[:cut], is_continued))
                line += text.count("\n")
                is_continued = text[cut - 1] != "\n"
        if rest:
            yield self._checked(Block(line, rest, is_continued))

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
        """Return all of the text, for a format that cannot be streamed.

        Skipped lines stay as empty ones, so that a parser counts lines as the file does.
        """
        self._check_size(self._size or 0, limit, what)
        for block in self._blocks:
            self._check_size(self._bytes_read, limit, what)
            self._held.append(block)
        for block in self._held:
            self.see(block)
        skipped = "\n" * (self.first_line - 1) if self._held else ""
        return skipped + "".join(block.text for block in self._held)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield each line with its number, for a format with one entry to a line."""
        for block in self.blocks():
            if block.continued:
                raise self.error("the line is too long for a table or a dictionary", block.line)
            self.see(block)
            yield from enumerate(block.text.removesuffix("\n").split("\n"), block.line)
