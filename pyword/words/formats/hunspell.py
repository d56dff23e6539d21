"""Hunspell's `.dic`: a count, perhaps notices, then `stem/FLAGS field:value` lines.

Only stems come out. Expanding them would need the `.aff` file.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from pyword.words.groups import Batch, Document, Group
from pyword.words.looks import FEW, LINE_START, MOST, share
from pyword.words.source import Source

_AFTER_STEM = re.compile(r"(?<!\\)/|\t| (?:\w\w:|#|\[)")
_FLAGGED = re.compile(r"[^\s/:]+/[^\s/]+(?:\t.*| +\w\w:.*| +#.*| *)|\S+\s+(?:po|st|is|ph|al):\S.*")
_COUNT = re.compile(r"[0-9]+\s*(?:#.*|\t.*)?")
_CAVEAT = "these are its stems, which may include non-words; no affix is applied"


def _entry_lines(numbered: Iterable[tuple[int, str]], margin: int) -> Iterator[tuple[int, str]]:
    """The lines that are no notice."""
    for number, line in numbered:
        if line[margin : margin + 1] not in ("", " ", "\t", "#", "/"):
            yield number, line.strip()


def _batches(source: Source, margin: int) -> Iterator[Batch]:
    lines = _entry_lines(source.lines(), margin)
    for number, line in dropwhile(lambda pair: _COUNT.fullmatch(pair[1]), lines):
        yield Batch(f"line {number}", _AFTER_STEM.split(line, maxsplit=1)[:1])


def parse(source: Source) -> Document | None:
    margin = min((len(s) - len(s.lstrip()) for s in source.sample if s.strip()), default=0)
    lines = [line for _, line in _entry_lines(enumerate(source.sample), margin)]
    unflagged = share(not _FLAGGED.fullmatch(line[:LINE_START]) for line in lines)
    is_counted = any(map(_COUNT.fullmatch, lines[:FEW]))
    has_notice = any(line[margin:].startswith(("\t", "/")) for line in source.sample[1:FEW])
    if not lines or not (unflagged < MOST or (is_counted and (unflagged < 1 or has_notice))):
        return None
    stems = Group("stems", [])
    return Document(
        "a Hunspell dictionary",
        stems,
        lambda _: _batches(source, margin),
        caveat=_CAVEAT,
        may_be_rewritten=True,
        lost_in_rewriting="flags",
    )
