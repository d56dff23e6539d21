"""What words, and the names above them, look like. The reader's thresholds are here."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

HALF = 0.5
MOST = 0.75
NEARLY_ALL = 0.9
FEW = 3  # so many of a thing may be chance
MANY = 30  # more keys than this name no fields, and more words on a line are no sentence
SAMPLE = 1000  # the rows or entries by which a file or a group is judged
LINE_START = 300  # the characters by which a line is judged
MAX_LETTERS = 64

_SIGNS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff"  # accents and vowel signs
# Letters, with what joins them into one entry: `abbey's` and `ab1cd` hold no word of their own.
TOKEN = re.compile(rf"[^\W_](?:[^\W_]|[{_SIGNS}\xad]|['’-](?=[^\W_]))*+")
NUMBER = re.compile(r"[-+(]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[%).]?")
_WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{_SIGNS}'’.-])*+")
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a"))
_WRAPPERS = {'""', "''", "``", "__", "()", "[]", "“”", "‘’", "«»"}


def _names(text: str) -> frozenset[str]:
    return frozenset(name + ending for name in text.split() for ending in ("", "s"))


WORD_NAMES = _names(
    "word term lemma headword entry entries answer solution guess guesses token vocabulary "
    "spelling wordlist secret target mot wort palabra parola woord"
)
# Columns that hold words too, so that they make a second column of words ambiguous.
RIVAL_NAMES = _names(
    "name text string value item synonym antonym translation plural singular past present form "
    "stem root rhyme anagram first second left right front back english french german spanish "
    "italian dutch portuguese latin en fr de es it"
)
# What stands beside a list to describe it.
DESCRIPTION_NAMES = _names(
    "title description desc about note comment source author license licence copyright credit "
    "version url link meta metadata info keyword tag language lang locale created updated schema "
    "hint clue definition meaning gloss example sentence remark"
)
# What a column or field says about its word.
ABOUT_NAMES = DESCRIPTION_NAMES | _names(
    "count frequency freq occurrence rank id index no number score weight probability length "
    "date day year pos part speech class type kind category categories level difficulty "
    "phonetic pronunciation topic theme group status used valid common total syllable"
)
FIELD_NAMES = WORD_NAMES | RIVAL_NAMES | ABOUT_NAMES
_LABELS = _names(
    "noun verb adjective adverb pronoun preposition conjunction interjection determiner article "
    "n v a adj adv prep pron conj det true false yes no easy medium hard"
)


def share(flags: Iterable[object]) -> float:
    counts = Counter(map(bool, flags))
    return counts[True] / (counts.total() or 1)


def most(flags: Iterable[object]) -> bool:
    return share(flags) >= MOST


def usual_length(words: Collection[str]) -> int | None:
    """The length that nearly all of the words share, if there is one."""
    for length, count in Counter(map(len, words)).most_common(1):
        if count >= NEARLY_ALL * len(words):
            return length
    return None


def bare(entry: str) -> str:
    """The entry without invisible characters, and without quotes, emphasis or a star."""
    if not entry.isprintable():
        entry = entry.translate(_INVISIBLE)
    entry = entry.strip().strip("*")
    while 2 < len(entry) < LINE_START and entry[0] + entry[-1] in _WRAPPERS:
        entry = entry[1:-1].strip().strip("*")
    return entry


def is_wordlike(text: str) -> bool:
    return _WORD.fullmatch(bare(text)) is not None


def is_wordy(entries: Sequence[str]) -> bool:
    """Whether the entries are single words, for the most part."""
    return share(is_wordlike(entry) for entry in entries[:SAMPLE] if entry.strip()) > HALF


def are_labels(entries: Sequence[str]) -> bool:
    """Whether the entries are parts of speech, truth values or the like."""
    filled = (entry.strip(" .").lower() for entry in entries[:SAMPLE] if entry)
    return share(entry in _LABELS for entry in filled) >= NEARLY_ALL


def holds_words(entries: Sequence[str]) -> bool:
    return is_wordy(entries) and not are_labels(entries)


def variety(entries: Sequence[str]) -> float:
    """The share of the entries that are distinct."""
    filled = [entry for entry in entries[:SAMPLE] if entry]
    return len(set(filled)) / (len(filled) or 1)


def is_named(name: str, names: frozenset[str]) -> bool:
    """Whether a heading ends in one of the names: `Word`, `word_count`, `validWords`."""
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name[:LINE_START].partition(" (")[0])
    return bool(parts) and parts[-1].lower() in names
