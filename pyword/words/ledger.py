"""The account of every playable word in the input: kept, dropped for a reason, or passed over.

The ledger sees the text itself, beside the entries that a format finds in it. So a word that a
format misses is counted as passed over, whatever the format.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable
from itertools import filterfalse
from typing import NamedTuple

from pyword.engine import Rules, Word, fold, is_spelled

MAX_LETTERS = 64
FOREIGN = "letters outside a to z"
# Letters, with what joins them into one entry: `abbey's` and `ab1cd` hold no word of their own.
TOKEN = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\xad]|['’-](?=[^\W_]))*+")
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a"))
_WRAPPERS = {'""', "''", "``", "**", "__", "()", "[]", "“”", "‘’", "«»"}


class Criteria(NamedTuple):
    length: int | None = Rules().length
    letters: str = ""
    excluded: Container[Word] = frozenset()
    drop_capitalized: bool = False
    keep_order: bool = False


def _bare(entry: str) -> str:
    """The entry without invisible characters, and without quotes or emphasis around it."""
    entry = (entry if entry.isprintable() else entry.translate(_INVISIBLE)).strip()
    while 2 < len(entry) < 2 * MAX_LETTERS and entry[0] + entry[-1] in _WRAPPERS:
        entry = entry[1:-1].strip()
    return entry


class Ledger:
    """Judges each distinct entry once, so that time and memory follow the distinct entries."""

    def __init__(self, criteria: Criteria) -> None:
        self.criteria = criteria
        self.on_drop: Callable[[str, str, str], None] | None = None  # an entry, its place, and why
        self.dropped: Counter[str] = Counter()
        self.folded: dict[str, Word] = {}  # the kept spellings that folding changed
        self._lengths = {criteria.length} if criteria.length else set(range(1, MAX_LETTERS + 1))
        self._longest = max(self._lengths)
        self._kept: dict[Word, bool] = {}  # with whether it was also seen as it is kept
        self._entries: set[str] = {""}
        self._sighted: dict[Word, str] = {}  # in the text, with the place where it first stands

    @property
    def words(self) -> list[Word]:
        return list(self._kept) if self.criteria.keep_order else sorted(self._kept)

    @property
    def merged(self) -> int:
        """How many words were lost to others by folding."""
        return len(self.folded) - sum(not self._kept[word] for word in set(self.folded.values()))

    @property
    def passed_over(self) -> dict[Word, str]:
        """The playable words of the text that are in no entry, each with its first place."""
        passed = {word: place for word, place in self._sighted.items() if word not in self._kept}
        for word in self._playable(" ".join(self._entries)) if passed else ():
            passed.pop(word, None)
        return passed

    def _playable(self, text: str) -> Iterable[Word]:
        letters, shortest = self.criteria.letters, min(self._lengths)
        text = re.sub(r"\\[nrt]", " ", " ".join(dict.fromkeys(text.split())))
        tokens = (
            t for t in dict.fromkeys(TOKEN.findall(text)) if len(t) >= shortest or not t.isascii()
        )
        words = (fold(token.replace("\xad", ""), letters) for token in tokens)
        return [w for w in words if len(w) in self._lengths and is_spelled(w, letters)]

    def see(self, text: str, place: str) -> None:
        for word in self._playable(text):
            self._sighted.setdefault(word, place)

    def judge(self, entry: str) -> tuple[Word, str]:
        """The entry's word, and the reason to drop it if there is one."""
        word = fold(entry := _bare(entry), self.criteria.letters)
        if not is_spelled(word, self.criteria.letters):
            if not word.isalpha():
                return word, "more than one word" if word.split()[1:] else "not only letters"
            return word, FOREIGN if len(word) in self._lengths else "wrong length"
        if len(word) not in self._lengths:
            return word, "wrong length"
        if self.criteria.drop_capitalized and entry != entry.lower():
            return word, "capitalized"
        return word, "excluded" if word in self.criteria.excluded else ""

    def _take(self, entry: str) -> str:
        if len(entry) not in self._lengths and (entry.isascii() or len(entry) > self._longest):
            # Most of a dictionary, so it is settled first. Folding never shortens letters.
            if entry.isalpha():
                return "wrong length"
            if entry.endswith("'s") and entry[:-2].isalpha():
                return "not only letters"
        word, reason = self.judge(entry)
        if not reason:
            spelling = (
                word if entry.isascii() else unicodedata.normalize("NFC", _bare(entry).lower())
            )
            self._kept[word] = self._kept.get(word, False) or spelling == word
            if spelling != word:
                self.folded[spelling] = word
        return reason

    def add(self, entries: list[str], place: str) -> None:
        if self._entries.issuperset(entries):
            return
        new = dict.fromkeys(filterfalse(self._entries.__contains__, entries))
        self._entries.update(new)
        reasons = list(map(self._take, new))
        self.dropped.update(filter(None, reasons))
        for entry, reason in zip(new, reasons, strict=True) if self.on_drop else ():
            if reason and self.on_drop:
                self.on_drop(entry, place, reason)
