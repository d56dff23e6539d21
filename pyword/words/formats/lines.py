"""The parts of one line of plain text: comments, list markers, definitions, entries."""

import re

from pyword.words.formats.columns import WORD_NAMES, is_named, is_wordlike

ITEM = re.compile(
    r"\s*(?:(?:\(?[0-9]{1,7}[.):]|[a-z][.)](?=\s)|[-*+](?=\s)|[•◦▪·‣●○■□☐✓–—]|[0-9]+\s+[-–—]\s)\s*"
    r"(?:\[[ xX]\]\s+)?)(?=[^\s0-9])"
)
_COMMENT = re.compile(r"^\s*(?:#|//|;;; )|\s(?:#(?![0-9])|//\s)")
_DEFINITION = re.compile(r"\s(?:-{1,2}|=|=>|->)\s|\s?[–—]\s?|(?<=\w)- |(:)(?:\*\*)?\s|\s\((?=.*\))")
_RULE = re.compile(r"\s*(?:[-=*_~]\s*){3,}")
_URL = re.compile(r"://|\bwww\.|\w\.(?:com|org|net|edu|io)\b")
_MAX_DEFINED = 2000  # a longer line is a list, whatever stands in it


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", ";;; "))


def is_rule(line: str) -> bool:
    """Whether the line only underlines or divides: `=====`."""
    return _RULE.fullmatch(line[:200]) is not None


def has_url(line: str) -> bool:
    return _URL.search(line) is not None


def uncommented(line: str) -> str:
    found = _COMMENT.search(line) if "#" in line or "//" in line or ";;;" in line else None
    return line[: found.start()] if found else line


def unmarked(line: str) -> str:
    """The line without its number or bullet."""
    item = ITEM.match(line)
    return line[item.end() :] if item else line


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


def _labels_a_list(head: str, tail: str) -> bool:
    """Whether `head: tail` is `Five-letter words: apple, ...` rather than a definition."""
    name, words = head.strip("*_`"), split(tail)
    if len(name) == 1 or len(tail) > _MAX_DEFINED:
        return True
    if not is_wordlike(name) and len(cells(tail)) > 2:
        return True
    lengths = {len(word.rstrip(".")) for word in words}
    could_be_entry = lengths == {len(name)} and len(words) < 6 and not is_named(name, WORD_NAMES)
    return len(words) >= 3 and len(lengths) == 1 and not could_be_entry


def defined(line: str) -> tuple[str, bool]:
    """The part of a line that holds its entries, and whether a definition follows it."""
    found = _DEFINITION.search(line[:200])
    head, tail = (line[: found.start()].strip(), line[found.end() :]) if found else ("", "")
    if not (found and head):
        return line, False
    if found[1] and _labels_a_list(head, tail):
        return tail, False
    parts = line.split(found[0])
    if len(parts) > 2 and all(is_wordlike(part) for part in parts) and not found[1]:
        return " ".join(parts), False  # dashes between words
    if len(line) > _MAX_DEFINED or len(head.split()) > 4:
        return line, False
    return head, True
