"""Which letters a text has. Latin ones fold to a-z, unless they are named to stay themselves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
ALL = "all"  # as `letters`: every letter of any script stays itself
MAX_ALPHABET = 48  # as many as a line or a keyboard can show
DOTLESS_I = "ı"
JOINED_SIGNS = "vowel signs that join a letter, so its words are not rows of single letters"
_MAX_RANGE = 200  # a challenge code must hold them all
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")

Word = str  # as a list spells it


def _range(found: re.Match[str]) -> str:
    first, last = map(ord, found.groups())
    if not 0 <= last - first < _MAX_RANGE:
        raise ValueError(
            f"a range runs forwards, over at most {_MAX_RANGE} letters; or use '{ALL}'"
        )
    return "".join(filter(str.isalpha, map(chr, range(first, last + 1)))).lower()


def parse_letters(text: str) -> str:
    """`all`, or the letters outside a to z that the text names, each once and in order."""
    text = unicodedata.normalize("NFC", text.strip().lower())
    if text == ALL:
        return ALL
    spelled_out = re.sub(r"([^\W\d_])[-–]([^\W\d_])", _range, text)
    letters = "".join(sorted(set(spelled_out) - set(A_TO_Z + ", \u0307")))  # İ is i and a dot
    if has_joined_signs(letters):
        raise ValueError(f"this script has {JOINED_SIGNS}")
    if letters and not letters.isalpha():
        raise ValueError(f"the letters are '{ALL}', letters such as ñ or åäö, or a range: а-я")
    return letters


def one_form(text: str) -> str:
    """The text with no final forms. Letters are compared so: Greek's two sigmas are one letter."""
    return text if text.isascii() else text.translate(_FINAL_FORMS)


def has_joined_signs(text: str) -> bool:
    """Whether the text is letters with signs that combine with them, as Devanagari's words are."""
    kinds = {unicodedata.category(character)[0] for character in text}
    return "M" in kinds and kinds <= {"L", "M"}


def _stays(character: str, letters: str) -> bool:
    is_named = letters == ALL or one_form(character) in one_form(letters)
    return character.isalpha() and (character.isascii() or is_named)


@lru_cache(maxsize=4096)
def _folded(character: str, letters: str) -> str:
    if "\u0300" <= character <= "\u036f":  # an accent that is no part of a letter
        return ""
    if _stays(character, letters) or unicodedata.category(character) not in ("Ll", "Lu"):
        return character
    base = unicodedata.normalize("NFKD", character)[0]
    if "LATIN" in unicodedata.name(base, ""):
        spelled_out = "".join(filter(str.isalpha, anyascii(character).lower()))
        return spelled_out or character
    return base if _stays(base, letters) else character


def lower(text: str, letters: str = "") -> str:
    """Where the dotless i is named, I is its capital, and İ is that of i."""
    if DOTLESS_I in letters:
        text = unicodedata.normalize("NFC", text).replace("I", DOTLESS_I).replace("İ", "i")
    return text.lower()


def upper(letter: str, alphabet: str) -> str:
    """The letter's capital, if it has one: ß has none."""
    if letter == "i" and DOTLESS_I in alphabet:
        return "İ"
    return letter.upper() if len(letter.upper()) == 1 else letter


def fold(text: str, letters: str = "") -> str:
    """The text in lower case. A letter not in `letters` folds to a-z, or to its base if that is."""
    text = lower(text, letters)
    if text.isascii():
        return text
    return "".join([_folded(c, letters) for c in unicodedata.normalize("NFC", text)])


def is_spelled(folded: str, letters: str = "") -> bool:
    """Whether a folded text has letters of the game, and nothing else."""
    return folded.isalpha() and (folded.isascii() or all(_stays(c, letters) for c in folded))


def alphabet_of(words: Iterable[Word]) -> str:
    """The commonest letters of these words, in order; all of a to z if they are mostly Latin."""
    counts = Counter(one_form("".join(words)))
    if 2 * sum(counts[letter] for letter in A_TO_Z) > counts.total():
        counts.update(dict.fromkeys(A_TO_Z, counts.total()))
    return "".join(sorted(letter for letter, _ in counts.most_common(MAX_ALPHABET)))
