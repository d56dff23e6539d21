"""From entries to words: which are kept, and why the others are not."""

from collections import Counter
from collections.abc import Callable, Container
from itertools import filterfalse
from typing import NamedTuple

from pyword.engine import WORD_LENGTH, Word, fold
from pyword.words.formats import Batch

MAX_LETTERS = 64
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a"))
_WRAPPERS = ('""', "''", "``", "**", "__", "()", "[]", "“”", "‘’", "«»")

OnDrop = Callable[[str, str, str], None]  # the entry, its place, and the reason


class Criteria(NamedTuple):
    length: int | None = WORD_LENGTH
    excluded: Container[Word] = frozenset()
    drop_capitalized: bool = False
    keep_order: bool = False


def _bare(entry: str) -> str:
    """The entry without invisible characters, and without quotes or emphasis around it."""
    entry = entry.translate(_INVISIBLE).strip()
    while len(entry) > 2 and entry[0] + entry[-1] in _WRAPPERS:
        entry = entry[1:-1].strip()
    return entry


class Sieve:
    """Judges each distinct entry once, so that time and memory follow the distinct entries."""

    def __init__(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self.on_drop: OnDrop | None = None
        self.dropped: Counter[str] = Counter()
        self._kept: dict[Word, None] = {}
        self._seen: set[str] = {""}

    @property
    def words(self) -> list[Word]:
        return list(self._kept) if self.criteria.keep_order else sorted(self._kept)

    def _objection(self, entry: str, word: str) -> str:
        length, excluded, drop_capitalized, _ = self.criteria
        if not (word.isascii() and word.isalpha()):
            return "more than one word" if " " in word else "not only letters"
        if len(word) != length and (length or len(word) > MAX_LETTERS):
            return "wrong length"
        if drop_capitalized and not entry.islower():
            return "capitalized"
        return "excluded" if word in excluded else ""

    def add(self, batch: Batch) -> None:
        seen = self._seen
        if batch.reason:  # not remembered: the same text may be an entry further down
            entries = batch.entries
        elif seen.issuperset(batch.entries):
            return
        else:
            entries = list(dict.fromkeys(filterfalse(seen.__contains__, batch.entries)))
            seen.update(entries)
        for entry in entries:
            bare = entry if entry.isalpha() else _bare(entry)
            word = fold(bare)
            if reason := batch.reason or self._objection(bare, word):
                self.dropped[reason] += 1
                if self.on_drop:
                    self.on_drop(entry, batch.place, reason)
            else:
                self._kept[word] = None
