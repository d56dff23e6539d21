"""Which column of a table, or field of a record, holds the words."""

import re
from collections.abc import Sequence

from pyword.terminal import quoted
from pyword.words.formats import Unsettled, share


def _names(text: str) -> frozenset[str]:
    return frozenset(name + end for name in text.split() for end in ("", "s"))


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
_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f'’.-])*+")
NUMBER = re.compile(r"[-+(]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+)?[%).]?")


def is_wordlike(text: str) -> bool:
    return _WORD.fullmatch(text.strip()) is not None


def is_wordy(cells: Sequence[str]) -> bool:
    """Whether the cells are single words, for the most part."""
    return share(is_wordlike(cell) for cell in cells if cell.strip()) > 0.5


def is_named(name: str, names: frozenset[str]) -> bool:
    """Whether a heading ends in one of the names: `Word`, `word_count`, `validWords`."""
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name[:100].partition(" (")[0])
    return bool(parts) and parts[-1].lower() in names


def is_label_column(cells: Sequence[str]) -> bool:
    """Whether the cells are parts of speech, truth values or the like."""
    return share([cell.strip(" .").lower() in _LABELS for cell in cells if cell]) >= 0.9


def holds_entries(cells: Sequence[str]) -> bool:
    return is_wordy(cells) and not is_label_column(cells)


def _variety(cells: Sequence[str]) -> float:
    filled = [cell for cell in cells if cell] or [""]
    return len(set(filled)) / len(filled)


def choose(names: Sequence[str], columns: Sequence[Sequence[str]], column: str | None) -> int:
    """The index of the column of words. A column without a heading has the name ''."""
    shown = [quoted(name) if name else str(i) for i, name in enumerate(names, 1)]
    if column is not None:
        plain = [name.strip().casefold() for name in names]
        if column.strip().casefold() in plain:
            return plain.index(column.strip().casefold())
        if re.fullmatch("[0-9]{1,6}", column) and 1 <= int(column) <= len(names):
            return int(column) - 1
        raise Unsettled(f"no column {quoted(column)}; --column takes {', '.join(shown[:12])}")
    found = [i for i, cells in enumerate(columns) if is_wordy(cells)]
    found = found or [i for i, name in enumerate(names) if is_named(name, WORD_NAMES)]
    found = [i for i in found if not is_named(names[i], ABOUT_NAMES)] or found
    found = [i for i in found if not is_label_column(columns[i])] or found
    if any(_variety(columns[i]) > 0.9 for i in found):  # then one that repeats is a category
        named = WORD_NAMES | RIVAL_NAMES
        found = [i for i in found if is_named(names[i], named) or _variety(columns[i]) > 0.4]
    if not found:
        raise Unsettled("no column holds single words. Choose one with --column NAME|N.")
    if len(found) > 1:
        raise Unsettled(
            f"ambiguous: columns {' and '.join(shown[i] for i in found[:6])} all hold words.\n"
            "Choose one with 'pyword words-clean --column NAME|N'."
        )
    return found[0]
