"""From entries to words: which are kept, and why the others are not."""

from collections import Counter
from collections.abc import Callable, Collection, Container
from itertools import filterfalse
from typing import NamedTuple

from pyword.engine import WORD_LENGTH, Word, fold
from pyword.words.formats import Batch

MAX_LETTERS = 64
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a"))
_WRAPPERS = {'""', "''", "``", "**", "__", "()", "[]", "“”", "‘’", "«»"}

OnDrop = Callable[[str, str, str], None]  # the entry, its place, and the reason


class Criteria(NamedTuple):
    length: int | None = WORD_LENGTH
    excluded: Container[Word] = frozenset()
    drop_capitalized: bool = False
    keep_order: bool = False


def _bare(entry: str) -> str:
    """The entry without invisible characters, and without quotes or emphasis around it."""
    entry = (entry if entry.isprintable() else entry.translate(_INVISIBLE)).strip()
    while len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS:
        entry = entry[1:-1].strip()
    return entry


class Sieve:
    """Judges each distinct entry once, so that time and memory follow the distinct entries."""

    def __init__(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self.on_drop: OnDrop | None = None
        self.dropped: Counter[str] = Counter()
        self._lengths = {criteria.length} if criteria.length else set(range(1, MAX_LETTERS + 1))
        self._kept: dict[Word, None] = {}
        self._seen: set[str] = {""}

    @property
    def words(self) -> list[Word]:
        return list(self._kept) if self.criteria.keep_order else sorted(self._kept)

    def _judged(self, entry: str) -> str:
        """Keep the entry's word, or return the reason not to."""
        if entry.isascii() and entry.isalpha():
            if len(entry) not in self._lengths:  # most of a dictionary, so it is settled first
                return "wrong length"
            word = entry.lower()
        else:
            word = fold(entry := _bare(entry))
            if not (word.isalpha() and word.isascii()):
                return "more than one word" if " " in word else "not only letters"
            if len(word) not in self._lengths:
                return "wrong length"
        if self.criteria.drop_capitalized and not entry.islower():
            return "capitalized"
        if word in self.criteria.excluded:
            return "excluded"
        self._kept[word] = None
        return ""

    def add(self, batch: Batch) -> None:
        entries: Collection[str] = batch.entries
        if batch.reason:  # not remembered: the same text may be an entry further down
            reasons = [batch.reason] * len(entries)
        elif self._seen.issuperset(entries):
            return
        else:
            entries = dict.fromkeys(filterfalse(self._seen.__contains__, entries))
            self._seen.update(entries)
            reasons = list(map(self._judged, entries))
        self.dropped.update(filter(None, reasons))
        if self.on_drop:
            for entry, reason in zip(entries, reasons, strict=True):
                if reason:
                    self.on_drop(entry, batch.place, reason)
