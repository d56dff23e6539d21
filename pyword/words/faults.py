"""Tell how a file differs from the clean list of its words. Line ends do not count."""

import re
from collections.abc import Iterator
from hashlib import sha256

from pyword.engine import one_form
from pyword.files.decoding import unix_newlines
from pyword.terminal import quoted
from pyword.words.formats.lines import COMMENT
from pyword.words.ledger import PAST_THE_TOP, Ledger
from pyword.words.source import BYTES_DETECTED, Source

_OPENING_COMMENTS = re.compile(r"#.*+\n(?:#.*+\n|\n)*+")


def _is_utf8(source: Source) -> bool:
    return source.encoding.name == "utf-8"


def opening_comments(source: Source) -> str:
    """Return the `#` lines that open the file, such as its licence, with the blank lines there."""
    found = _OPENING_COMMENTS.match(unix_newlines(source.opening))
    return found[0] if found else ""


def cleaned_text(source: Source, ledger: Ledger) -> str:
    """Return the file's opening comments and then its words, with `\\n` after each line."""
    return opening_comments(source) + ledger.text()


def is_clean(source: Source, ledger: Ledger) -> bool:
    """Whether the file equals its cleaned form. It must have been read with `digested`."""
    is_same = source.digest.digest() == sha256(cleaned_text(source, ledger).encode()).digest()
    return is_same and _is_utf8(source) and bool(ledger.spellings)


def line_end(source: Source) -> str:
    found = re.search("\r\n?|\n", source.opening)
    return found[0] if found else "\n"


def count_comments(source: Source) -> int:
    """Return how many comments the file has below its opening ones."""
    below = unix_newlines(source.opening).removeprefix(opening_comments(source))
    return sum(1 for line in below.splitlines() if COMMENT.search(line))


def faults(source: Source, ledger: Ledger) -> Iterator[str]:
    """Yield the faults in the start of the file, in order, each with its line."""
    if not _is_utf8(source):
        yield f"line 1: the encoding is {source.encoding.name}, not plain UTF-8"
    *ended, unended = unix_newlines(source.opening).split("\n")
    is_whole = len(source.start) < BYTES_DETECTED
    lines = [*ended, unended] if unended and is_whole else ended
    seen: set[str] = set()
    last = ""
    kept = opening_comments(source).count("\n")
    for number, line in enumerate(lines[kept:], kept + 1):
        word, reason = ledger.judge(line)
        checks = {
            "empty line": not line.strip(),
            "a comment": bool(COMMENT.search(line)),
            reason: bool(reason),
            "duplicate": one_form(word) in seen,
            PAST_THE_TOP: one_form(word) not in ledger.forms and len(seen) == ledger.criteria.top,
            "spaces around the word": line != line.strip(),
            "not lower case": line != line.lower(),
            f"should be {word}": line != word,
            "out of order": word < last and not ledger.criteria.keep_order,
            "no line break at the end": number > len(ended),
        }
        if fault := next(filter(checks.get, checks), None):
            yield f"line {number}: {fault}" + (f" ({quoted(line)})" if line.strip() else "")
        if not reason:
            seen.add(one_form(word))
            last = word
    if not source.start:
        yield "line 1: no words"
