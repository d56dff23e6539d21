"""One module for each kind of word file. docs/word-lists.md states each reading in a sentence.

Each has `read(source)`, which looks at the start of the source and returns a `Reading`, or None,
having consumed nothing, if the file is of another kind.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

EVERY = "all"  # as `--column`


class Batch(NamedTuple):
    place: str
    entries: list[str]  # as the file has them
    keyed: bool = False  # they are a mapping's, which in source code may be mere settings


class Reading(NamedTuple):
    format: str
    batches: Iterable[Batch]
    titles: tuple[str, ...] = ()
    structured: bool = False  # it holds more than a list, so it is not cleaned in place
    caveat: str = ""


class Unsettled(Exception):
    """The file does not say where its words are. The message says how the user can."""


def share(flags: Iterable[object]) -> float:
    counts = Counter(map(bool, flags))
    return counts[True] / (counts.total() or 1)


def most(flags: Iterable[object]) -> bool:
    return share(flags) >= 0.75


def usual_length(words: Collection[str]) -> int | None:
    """The length that nearly all of the words share, if there is one."""
    lengths = Counter(map(len, words)).most_common(1)
    return lengths[0][0] if lengths and lengths[0][1] >= 0.9 * len(words) else None
