"""One module for each kind of word file.

Each has `read(source, wishes)`, which looks at the start of the source and returns a `Reading`,
or None, having consumed nothing, if the file is of another kind.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Batch(NamedTuple):
    """Entries as the file has them. The reader gives a reason if it knows they are no words."""

    place: str
    entries: list[str]
    reason: str = ""


class Wishes(NamedTuple):
    column: str | None = None
    located: bool = False  # every batch must have its entries' own place, at a cost in speed


class Reading(NamedTuple):
    format: str
    batches: Iterable[Batch]
    titles: tuple[str, ...] = ()
    structured: bool = False  # it holds more than a list, so it is not cleaned in place
