"""Which letters a text has: Latin ones fold to a-z, unless they are to stay themselves."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
ALL = "all"  # as `letters`: every letter of any script stays itself
MAX_ALPHABET = 48  # as many as a line or a keyboard can show

Word = str


def parse_letters(text: str) -> str:
    """`all`, or the text's letters outside a to z, each once and in order."""
    text = unicodedata.normalize("NFC", text.strip().lower())
    letters = "".join(sorted(set(text) - set(A_TO_Z + ", \u0307")))  # İ is i and a dot
    if letters and not letters.isalpha():
        raise ValueError(f"the letters are '{ALL}', or letters such as ñ or åäö")
    return ALL if text == ALL else letters


def _stays(character: str, letters: str) -> bool:
    return character.isalpha() and (character.isascii() or letters == ALL or character in letters)


@lru_cache(maxsize=4096)
def _folded(character: str, letters: str) -> str:
    if "\u0300" <= character <= "\u036f":  # an accent that is no part of a letter
        return ""
    if _stays(character, letters) or unicodedata.category(character) not in ("Ll", "Lu"):
        return character
    base = unicodedata.normalize("NFKD", character)[0]
    if "LATIN" not in unicodedata.name(base, ""):
        return character
    spelled_out = "".join(filter(str.isalpha, anyascii(character).lower()))
    return spelled_out or character


def fold(text: str, letters: str = "") -> str:
    """The text in lower case, with its Latin letters as a-z, but for those in `letters`."""
    text = text.lower()
    if text.isascii():
        return text
    return "".join([_folded(c, letters) for c in unicodedata.normalize("NFC", text)])


def is_spelled(folded: str, letters: str = "") -> bool:
    """Whether a folded text has letters of the game, and nothing else."""
    return folded.isalpha() and (folded.isascii() or all(_stays(c, letters) for c in folded))


def alphabet_of(words: Iterable[Word]) -> str:
    """The commonest letters of these words, in order; all of a to z if they are mostly Latin."""
    counts = Counter("".join(words))
    if 2 * sum(counts[letter] for letter in A_TO_Z) > counts.total():
        counts.update(dict.fromkeys(A_TO_Z, counts.total()))
    return "".join(sorted(letter for letter, _ in counts.most_common(MAX_ALPHABET)))
