"""Account for every playable word in the input: it is kept, dropped for a reason, or passed over.

The ledger sees the text itself, beside the entries that a format finds in it. So a word that a
format misses is counted as passed over, whatever the format.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable
from itertools import filterfalse
from typing import NamedTuple

from pyword.engine import Rules, Word, fold, is_spelled, one_form
from pyword.engine.letters import has_joined_signs, lower
from pyword.words.looks import MAX_LETTERS, TOKEN, bare

FOREIGN = "letters outside a to z"
SIGNS = "vowel signs"
PAST_THE_TOP = "past --top"
# Each of these reasons drops a playable word because its option was given.
FILTERS = {"capitalized": "--drop-capitalized", "excluded": "--exclude", "not in --only": "--only"}


class Criteria(NamedTuple):
    """Criteria say which words are kept. `excluded` and `only` have their words in `one_form`."""

    length: int | None = Rules().length
    letters: str = ""
    excluded: Container[Word] = frozenset()
    only: Container[Word] | None = None
    top: int | None = None
    drop_capitalized: bool = False
    keep_order: bool = False


class Judgement(NamedTuple):
    word: Word
    reason: str = ""  # Why the word is dropped, or empty if it is kept.


class Ledger:
    """A ledger keeps or drops entries. It judges each distinct entry once, to save time."""

    def __init__(self, criteria: Criteria) -> None:
        self.criteria = criteria
        # If it is set, this is called with each dropped entry, its place and the reason.
        self.on_drop: Callable[[str, str, str], None] | None = None
        self.dropped: Counter[str] = Counter()
        self.spellings: dict[str, Word] = {}  # Maps each kept entry, in lower case, to its word.
        self.forms: dict[str, Word] = {}  # Maps `one_form` to the first word that had it.
        self._lengths = {criteria.length} if criteria.length else set(range(1, MAX_LETTERS + 1))
        self._entries: set[str] = {""}
        self._sighted: dict[Word, str] = {}  # Each word of the text, with its first place.

    @property
    def words(self) -> list[Word]:
        """Return the kept words. Of those that differ only in a final form, it has the first."""
        words = self.forms.values()
        return list(words) if self.criteria.keep_order else sorted(words)

    def text(self) -> str:
        return "".join(f"{word}\n" for word in self.words)

    @property
    def folded(self) -> dict[str, Word]:
        """Return the spellings that folding changed."""
        return {spelling: word for spelling, word in self.spellings.items() if spelling != word}

    @property
    def passed_over(self) -> dict[Word, str]:
        """Return the playable words of the text that are in no entry, each with its first place."""
        kept = set(self.spellings.values())
        passed = {word: place for word, place in self._sighted.items() if word not in kept}
        if passed:
            for word in self._words_in(" ".join(self._entries)):
                passed.pop(word, None)
        return passed

    def _words_in(self, text: str) -> list[Word]:
        letters = self.criteria.letters
        shortest = min(self._lengths)
        text = re.sub(r"\\[nrt]", " ", " ".join(dict.fromkeys(text.split())))
        tokens = dict.fromkeys(TOKEN.findall(text))
        long_enough = (token for token in tokens if len(token) >= shortest or not token.isascii())
        words = (fold(token.replace("\xad", ""), letters) for token in long_enough)
        return [word for word in words if len(word) in self._lengths and is_spelled(word, letters)]

    def see(self, text: str, place: str) -> None:
        for word in self._words_in(text):
            self._sighted.setdefault(word, place)

    def judge(self, entry: str) -> Judgement:
        entry = bare(entry)
        word = fold(entry, self.criteria.letters)
        if not word.isalpha():
            if not word.isascii() and has_joined_signs(word):
                return Judgement(word, SIGNS)
            is_phrase = len(word.split()) > 1
            return Judgement(word, "more than one word" if is_phrase else "not only letters")
        if len(word) not in self._lengths:
            return Judgement(word, "wrong length")
        if not is_spelled(word, self.criteria.letters):
            return Judgement(word, FOREIGN)
        if self.criteria.drop_capitalized and entry != entry.lower():
            return Judgement(word, "capitalized")
        if one_form(word) in self.criteria.excluded:
            return Judgement(word, "excluded")
        if self.criteria.only is not None and one_form(word) not in self.criteria.only:
            return Judgement(word, "not in --only")
        return Judgement(word)

    def playable(self, entries: Iterable[str]) -> list[Word]:
        """Return the distinct words that these entries would give, without entering them."""
        judgements = map(self.judge, dict.fromkeys(entries))
        return list(dict.fromkeys(word for word, reason in judgements if not reason))

    def add(self, entries: list[str], place: str) -> None:
        for entry in filterfalse(self._entries.__contains__, entries):
            self._entries.add(entry)
            word, reason = self.judge(entry)
            if len(self.forms) == self.criteria.top and one_form(word) not in self.forms:
                reason = reason or PAST_THE_TOP
            if reason:
                self.dropped[reason] += 1
                if self.on_drop:
                    self.on_drop(entry, place, reason)
            else:
                spelling = lower(bare(entry), self.criteria.letters)
                self.spellings[unicodedata.normalize("NFC", spelling)] = word
                self.forms.setdefault(one_form(word), word)
