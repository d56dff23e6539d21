"""Hunspell's `.dic`: a count, perhaps notices, then `stem/FLAGS field:value` lines.

Only stems come out. Expanding them would need the `.aff` file.
"""

import re
from collections.abc import Iterator

from pyword.words.formats import Batch, Reading, share
from pyword.words.source import Source

_AFTER_STEM = re.compile(r"(?<!\\)/|\t| (?:\w\w:|#|\[)")
_FLAGGED = re.compile(r"[^\s/:]+/[^\s/]+(?:\t.*| +\w\w:.*| +#.*| *)|\S+\s+(?:po|st|is|ph|al):\S.*")
_COUNT = re.compile(r"[0-9]+\s*(?:#.*|\t.*)?")


def _is_notice(line: str) -> bool:
    return line[:1] in ("", " ", "\t", "#", "/")


def _batches(source: Source, margin: int) -> Iterator[Batch]:
    counted = False
    for number, line in source.lines():
        if _is_notice(line[margin:]):
            continue
        if counted or not _COUNT.fullmatch(line.strip()):
            yield Batch(f"line {number}", [_AFTER_STEM.split(line.strip(), maxsplit=1)[0]])
        counted = True


def read(source: Source) -> Reading | None:
    margin = min((len(s) - len(s.lstrip()) for s in source.sample if s.strip()), default=0)
    lines = [line.strip() for line in source.sample if not _is_notice(line[margin:])]
    flagged = share([len(s) < 500 and _FLAGGED.fullmatch(s) is not None for s in lines])
    counted = any(_COUNT.fullmatch(line) for line in lines[:5])
    has_notice = any(line[margin:][:1] in ("\t", "/") for line in source.sample[1:3])
    if flagged > 0.3 or (counted and (flagged or has_notice)):
        caveat = "these are its stems, which may include non-words; no affix is applied"
        return Reading("a Hunspell dictionary", _batches(source, margin), caveat=caveat)
    return None
