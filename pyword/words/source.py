"""A word file as a stream of text: unpacked, decoded, and within the limits."""

import codecs
import gzip
import os
import re
import stat
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from hashlib import sha256
from io import BufferedIOBase, BufferedReader, RawIOBase
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from pyword.errors import PywordError, cause
from pyword.files.text import (
    binary_kind,
    decoder_for,
    unix_newlines,
    without_escapes,
    without_fences,
)

MB = 1024 * 1024
MAX_BYTES = 1024 * MB
CHUNK = 128 * 1024  # the format is told from the first chunk; one chunk's words fit the CPU cache
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")

OnProgress = Callable[[int, int | None], None]  # bytes read so far, and of how many


class Block(NamedTuple):
    """Whole lines, or a piece of a giant line that ends between two entries."""

    line: int
    text: str
    continued: bool  # it starts in the middle of a line


class _Rewound(RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: BufferedIOBase) -> None:
        self._head, self._rest = head, rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head[: len(buffer)] or self._rest.read(len(buffer))
        self._head = self._head[len(data) :]
        buffer[: len(data)] = data
        return len(data)


class Source:
    """The text of one file. `head` is its start; one of the other views may be read, once."""

    def __init__(
        self,
        name: str,
        stream: BufferedIOBase,
        size: int | None,
        encoding: str | None,
        skip_lines: int,
        on_progress: OnProgress | None,
        fingerprint: bool,
    ) -> None:
        self.name, self.size, self._on_progress = name, size, on_progress
        self.first_line = skip_lines + 1
        self.digest = sha256() if fingerprint else None
        self._stream, self._bytes_read = stream, 0
        self._check_size(size or 0, MAX_BYTES, "a word file")
        first = self._read()
        self.gzipped = first.startswith(b"\x1f\x8b")
        if self.gzipped:
            self._stream = gzip.GzipFile(fileobj=BufferedReader(_Rewound(first, stream)))
            self.digest, self.size, self._bytes_read = self.digest and sha256(), None, 0
            first = self._read()
        self._chunks = _skipping(self._decoded(first, encoding), skip_lines)
        self.head, self.complete = "", True
        for chunk in self._chunks:
            self.head += chunk
            if len(self.head) >= CHUNK:
                self.complete = False
                break

    def error(self, reason: str, line: int | None = None) -> PywordError:
        return PywordError(f"{self.name}{f', line {line}' if line else ''}: {reason}")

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
            raise PywordError(f"cannot read {self.name}: {cause(error)}") from error
        self._bytes_read += len(data)
        self._check_size(self._bytes_read, MAX_BYTES, "a word file")
        if self.digest:
            self.digest.update(data)
        if self._on_progress:
            self._on_progress(self._bytes_read, self.size)
        return data

    def _decoder(self, first: bytes, encoding: str | None) -> codecs.IncrementalDecoder:
        if kind := binary_kind(first):
            advice = "Save it as CSV" if "spreadsheet" in kind else "Take the text out of it"
            raise self.error(f"this is {kind}, not a word list. {advice} first.")
        if encoding:
            try:
                b"\0\0\0\0".decode(encoding, "ignore")  # also refuses codecs such as base64
            except (LookupError, ValueError):
                raise PywordError(f"unknown encoding '{encoding}'; try utf-8 or cp1252") from None
            return codecs.getincrementaldecoder(encoding)()
        text = decoder_for(first).decode(first)
        if "\0" in text or len(_CONTROLS.findall(text)) > 2 + len(text) // 50:
            raise self.error("this is a binary file, not a word list. If it is, use --encoding.")
        # Cyrillic or Greek in an 8-bit code page would fold to plausible a-z nonsense.
        if not first.isascii() and "\ufffd" in first[:-4].decode("utf-8", "replace"):
            accented, plain = len(re.findall("[À-ÿ]", text)), len(re.findall("[A-Za-z]", text))
            if accented > 10 + plain:
                raise self.error("neither UTF-8 nor Windows-1252. Name its --encoding.")
        return decoder_for(first)

    def _decoded(self, data: bytes, encoding: str | None) -> Iterator[str]:
        decoder, held = self._decoder(data, encoding), ""
        while True:
            try:
                text = held + decoder.decode(data, final=not data)
            except UnicodeError:
                raise self.error(f"not valid {encoding}. Name another --encoding.") from None
            if "\0" in text:
                raise self.error("this has binary data in it, so it is not a word list.")
            held = "\r" if data and text.endswith("\r") else ""  # half of a CRLF, perhaps
            yield _tidied(text.removesuffix(held))
            if not data:
                return
            data = self._read()

    @cached_property
    def sample(self) -> list[str]:
        """The lines of `head`, less a last one that may be cut short."""
        lines = self.head.split("\n")
        return lines if self.complete or len(lines) < 100 else lines[:-1]

    def text(self, limit: int, what: str) -> str:
        """All of the text, for a format that cannot be streamed."""
        self._check_size(self.size or 0, limit, what)
        parts = [self.head]
        for chunk in self._chunks:
            self._check_size(self._bytes_read, limit, what)
            parts.append(chunk)
        return "".join(parts)

    def blocks(self) -> Iterator[Block]:
        """The text in pieces of a bounded size."""
        line, rest, continued = self.first_line, "", False
        for chunk in chain([self.head], self._chunks):
            text = rest + chunk
            cut = text.rfind("\n") + 1
            if not cut and len(text) > CHUNK:
                cut = max(map(text.rfind, " \t,;\xa0")) + 1
                if not cut:  # one giant entry: its start is enough to drop it
                    text = text[: CHUNK // 2]
            piece, rest = text[:cut], text[cut:]
            if piece:
                yield Block(line, piece, continued)
                continued = not piece.endswith("\n")
                line += 0 if continued else piece.count("\n")
        if rest:
            yield Block(line, rest, continued)

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, for a format with one entry to a line."""
        for block in self.blocks():
            if block.continued:
                raise self.error("the line is too long for a table or a dictionary", block.line)
            yield from enumerate(block.text.removesuffix("\n").split("\n"), block.line)


def _tidied(text: str) -> str:
    """The text with one kind of line ending, less what copying adds: colours and code fences."""
    text = unix_newlines(text).replace("\ufeff", "").replace("\x85", "\n").replace("\u2028", "\n")
    if "\x1b" in text:
        text = without_escapes(text)
    return without_fences(text)


def _skipping(chunks: Iterator[str], lines: int) -> Iterator[str]:
    for chunk in chunks:
        if lines:
            parts = chunk.split("\n", min(lines, len(chunk)))
            lines -= len(parts) - 1
            chunk = "" if lines else parts[-1]
        yield chunk


@contextmanager
def opened(path: Path | None) -> Iterator[tuple[BufferedIOBase, int | None]]:
    """The bytes of a file, or of stdin, with their number if it is known."""
    with ExitStack() as stack:
        stream: Any
        if path is None:
            if sys.stdin is None:
                raise PywordError("there is no standard input; name a file")
            yield sys.stdin.buffer, None  # type: ignore[misc]
            return
        try:
            stream = stack.enter_context(path.open("rb"))
            status = os.fstat(stream.fileno())
        except OSError as error:
            raise PywordError(f"cannot read {path}: {cause(error)}") from error
        yield stream, status.st_size if stat.S_ISREG(status.st_mode) else None
