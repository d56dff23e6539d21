"""Turn the bytes of any file into text. `detect` holds the one call to chardet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pyword.errors import Level, Notice, PywordError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# One name is too little text to tell one-byte encodings apart, so records get a single candidate.
WESTERN = (*UNICODE, "cp1252")
UNREADABLE = "\ufffd"  # Stands in the text for each byte that does not fit the encoding.
_SAMPLE_WIDTH = 60
_UNKNOWN_TYPE = "application/octet-stream"  # A text gets this type for a few control characters.


class Encoding(NamedTuple):
    name: str
    binary_type: str | None = None  # The MIME type, where the bytes are of a known binary format.
    is_declared: bool = False  # A web page names it, and it fits.

    @property
    def is_utf8(self) -> bool:
        return self.name in ("utf-8", "utf-8-sig")

    def is_in_doubt(self, text: str) -> bool:
        """Whether this text, as it was decoded, may differ from what its author wrote."""
        return UNREADABLE in text or not (
            self.is_declared or self.name in UNICODE or text.isascii()
        )

    def doubt(self, file: object, sample: str) -> Notice:
        """Return the note that names the encoding, and shows a name or word as it was read."""
        said = f"read as {self.name}, which is a guess and gives '{sample[:_SAMPLE_WIDTH]}'"
        advice = "If that is wrong, mend it and save the file as UTF-8."
        return Notice(Level.NOTE, f"a file was {said}", f"{file}: {said}. {advice}")

    def refuse_binary(self) -> None:
        if self.binary_type:
            raise PywordError(f"it is a binary file ({self.binary_type})")


def detect(data: bytes, candidates: Iterable[str] | None = WESTERN) -> Encoding:
    """Return the candidate that fits the bytes best, or UTF-8 if none does.

    Without candidates, it follows a page's `meta` element as a browser would, unless that is stale.
    """
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        no_match_encoding="utf-8",
        compat_names=False,
        prefer_superset=candidates is None,
    )
    if found["encoding"] is None and found["mime_type"] != _UNKNOWN_TYPE:
        return Encoding("utf-8", found["mime_type"])
    if found["encoding"] is None or (data.isascii() and found["encoding"] in ("ascii", "cp1252")):
        return Encoding("utf-8")
    is_declared = candidates is None and found["mime_type"] == "text/html"
    return Encoding(found["encoding"], is_declared=is_declared)


class Decoded(NamedTuple):
    text: str  # Its lines end in `\n`.
    encoding: Encoding

    @property
    def is_changed_by_saving(self) -> bool:
        """Whether writing the text back as UTF-8 would change a letter's bytes."""
        return not self.encoding.is_utf8 or UNREADABLE in self.text

    def doubts(self, file: object) -> list[Notice]:
        """Return a note about the first word that may have been misread, if there is one."""
        if not self.encoding.is_in_doubt(self.text):
            return []
        words = (word[0] for word in re.finditer(r"[\w\x80-\U0010ffff]+", self.text))
        return [self.encoding.doubt(file, next(filter(self.encoding.is_in_doubt, words)))]


NO_FILE = Decoded("", Encoding("utf-8"))  # The content of a file that does not exist yet.


def unix_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode(data: bytes) -> Decoded:
    """Return the text of a file that is held in memory."""
    encoding = detect(data)
    return Decoded(unix_newlines(data.decode(encoding.name, "replace")), encoding)


def without_fences(text: str) -> str:
    """Blank out Markdown's code fences, which come with text copied from a page or a chat."""
    return re.sub(r"(?m)^```\w*$", "", text) if "`" in text else text
