"""Bytes as people save them, into text."""

import re
from collections.abc import Iterable

from pyword.errors import PywordError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = (*UNICODE, "cp1252")
# The detector's models are of prose, with spaces between words: by lines, French reads as
# Hungarian. And in a small file, one escape or DOS end mark would pass for binary data.
_AS_SPACES = bytes.maketrans(b"\n\r\t\a\b\x1a\x1b", b" " * 7)


class NotText(PywordError):
    """The bytes are a picture, an archive or the like."""


def encoding_of(data: bytes, encodings: Iterable[str] = WESTERN) -> str:
    """Which of the encodings the bytes are in."""
    import chardet

    data = data.rstrip(b"\0") if data.endswith(bytes(8)) else data  # as a crash pads a file
    found = chardet.detect(
        data.translate(_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=encodings,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if found["encoding"] is None:
        raise NotText(f"it is a binary file ({found['mime_type']})")
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]


def utf8_share(data: bytes) -> float:
    """How much of what is not ASCII in the bytes is whole UTF-8 characters."""
    ascii_bytes = len(data.decode("ascii", "ignore"))
    utf8_bytes = len(data.decode("utf-8", "ignore").encode())
    return (utf8_bytes - ascii_bytes) / (len(data) - ascii_bytes or 1)


def unix_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode(data: bytes) -> str:
    """The text of a small file, with `\\n` line endings and U+FFFD for a stray byte.

    Windows-1252 fits nearly any bytes, so it is no candidate where it would garble a UTF-8 letter.
    """
    if not data:
        return ""
    encoding = encoding_of(data, UNICODE if utf8_share(data) else WESTERN)
    return unix_newlines(data.decode(encoding, "replace"))


def without_fences(text: str) -> str:
    """The text with Markdown's code fences, as copied from a page or a chat, made blank lines."""
    return re.sub(r"(?m)^```\w*$", "", text) if "`" in text else text
