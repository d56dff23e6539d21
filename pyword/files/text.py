"""Bytes as people save them into text, and text into what is safe to show."""

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = (
    (b"PK\x03\x04", "a zip archive"),
    (b"PK\x05\x06", "a zip archive"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or other Office document"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich-text (RTF) document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh91AY", "a bzip2 archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"\x89PNG", "a binary file (a PNG image)"),
    (b"\xff\xd8\xff", "a binary file (a JPEG image)"),
    (b"\x7fELF", "a binary file (a program)"),
    (b"SQLite format 3", "a binary file (a database)"),
)
# Control characters, undecodable bytes, line separators and text-direction overrides.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPE_SEQUENCE = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("pyword-1252", _as_windows_1252)


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """A decoder for the file that starts with these bytes. It never fails.

    What is not UTF-8 is read as Windows-1252, byte by byte, so a file that two editors have
    added to is read right as well.
    """
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if head.startswith(mark)), None)
    even, odd = head[0:4096:2], head[1:4096:2]
    for high, low, name in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if not encoding and high.count(0) * 2 > len(high) and 0 not in low:
            encoding = name
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    return codecs.getincrementaldecoder("utf-8-sig")("pyword-1252")


def unix_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode(data: bytes) -> str:
    """The text of a whole file, with `\\n` line endings."""
    return unix_newlines(decoder_for(data).decode(data, final=True))


def binary_kind(head: bytes) -> str | None:
    """What a file is, if its first bytes show that it is not text."""
    kind = next((kind for signature, kind in _SIGNATURES if head.startswith(signature)), None)
    if kind == "a zip archive" and (b"xl/" in head or b"opendocument.spreadsheet" in head):
        return "a spreadsheet"
    return "a tar archive" if head[257:263] in (b"ustar\0", b"ustar ") else kind


def without_escapes(text: str) -> str:
    """The text without its terminal escape sequences."""
    return re.sub(_ESCAPE_SEQUENCE, "", text)


def without_fences(text: str) -> str:
    """The text with Markdown's code fences, as copied from a page or a chat, made blank lines."""
    return re.sub(r"(?m)^```\w*$", "", text) if "`" in text else text


def printable(text: str) -> str:
    """The text with all that a terminal would obey spelled out, as `\\x1b`."""
    return UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str, limit: int = 60) -> str:
    """A short, safe quotation of a user's text for a message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"
