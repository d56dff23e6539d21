"""The parts of one line of plain text: a list marker, a head, a mark and what follows it."""

import re
from typing import NamedTuple

ITEM = re.compile(
    r"\s*+(?:\(?[0-9]{1,7}[.):]|[a-z][.)](?=\s)|[-*+](?=\s)|[•◦▪·‣●○■□☐✓–—]|[0-9]++\s++[-–—]\s)"
    r"\s*+(?:\[[ xX]\]\s+)?(?=[^\s0-9])"
)
COMMENT = re.compile(r"^\s*+(?:#|//|;+\s)|\s(?:#(?![0-9])|//\s)")
RULE = re.compile(r"\s*+(?:[-=*_~]\s*+){3,}+")
URL = re.compile(r"://|\bwww\.|\w\.(?:com|org|net|edu|io)\b")
_NEXT_ITEM = re.compile(r"\s[0-9]{1,7}[.)]\s|•")
_ASIDE = re.compile(r"(?<=\w)\s?(?:\([^()]{0,80}\)|\[[^\[\]]{0,80}\])(?=\s?(?:[,;]|\w+\s?\(|$))")
_MARK = re.compile(
    r"\s(?:--?|=>?|->)\s|[–—]|(?<=\w)- |(:)(?:\*\*)?(?:\s|$)|\s[(\[]|(?<=[^\W\d])/[0-9]"
)


class Line(NamedTuple):
    head: str
    tail: str = ""  # after the mark: a note or, after a colon, perhaps a list
    mark: str = ""
    is_item: bool = False


def uncommented(line: str) -> str:
    found = None if line.isalpha() else COMMENT.search(line)
    return line[: found.start()] if found else line


def spaced(text: str, separators: str) -> str:
    """The text with a space for each of the separators."""
    for separator in separators:
        if separator in text:
            text = text.replace(separator, " ")
    return text


def split(text: str) -> list[str]:
    """The entries between spaces of any kind, commas and semicolons."""
    return spaced(text, ",;|").split()


def cells(text: str) -> list[str]:
    """The entries between commas, semicolons and tabs; they may have spaces in them."""
    return [cell for part in re.split("[,;|\t]", text) if (cell := part.strip())]


def parse(line: str) -> Line:
    """The parts of a line that has no comment."""
    item = ITEM.match(line)
    text = _ASIDE.sub(",", line[item.end() if item else 0 :].strip())
    text = _NEXT_ITEM.sub(",", text) if item or "•" in text else text
    found = _MARK.search(text, 1, 200)
    if found and not found[1]:
        parts = text.split(found[0])
        is_divider = len(parts) > 2 and all(part.strip().isalpha() for part in parts)
        if is_divider or len(split(text[: found.start()])) > 4:  # no head is so long
            found, text = None, ",".join(parts) if is_divider else text
    if not found:
        return Line(text, is_item=bool(item))
    return Line(text[: found.start()], text[found.end() :], found[1] or found[0], bool(item))
