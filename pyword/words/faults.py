"""Why a file is not already a clean list."""

from collections.abc import Iterator

from pyword.words.ledger import Ledger
from pyword.words.source import DETECTED, Source


def faults(source: Source, ledger: Ledger) -> Iterator[str]:
    """Those in the start of the file, in order, each with its line."""
    if source.encoding.lower() not in ("utf-8", "utf8"):
        yield f"line 1: the encoding is {source.encoding}, not plain UTF-8"
    *lines, rest = source.start.decode(source.encoding, "replace").split("\n")
    rest, seen, last = rest * (len(source.start) < DETECTED), set(), ""
    for number, line in enumerate(lines + [rest] * bool(rest), 1):
        word, reason = ledger.judge(line)
        checks = {
            "a carriage return": "\r" in line,
            "empty line": not line.strip(),
            reason: bool(reason),
            "duplicate": word in seen,
            "spaces around the word": line != line.strip(),
            "not lower case": line != line.lower(),
            f"should be {word}": line != word,
            "out of order": word < last and not ledger.criteria.keep_order,
            "no line break at the end": number > len(lines),
        }
        if fault := next(filter(checks.get, checks), None):
            yield f"line {number}: {fault}"
        if not reason:
            seen.add(last := word)
    if not source.start:
        yield "line 1: no words"
