"""What counts as a word: folding Latin letters to a-z, then length, then letters."""

import unicodedata
from functools import lru_cache

WORD_LENGTH = 5
ALPHABET = "abcdefghijklmnopqrstuvwxyz"

Word = str

# Latin letters that Unicode neither decomposes nor names as "X WITH something".
_SPELLED_OUT = {"æ": "ae", "œ": "oe", "ß": "ss", "ð": "d", "þ": "th", "ı": "i", "ŋ": "ng"}
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"


class MalformedGuess(ValueError):
    """The text is not a word of the game, whatever the round."""


class WrongLength(MalformedGuess):
    """The text has too few or too many characters."""


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if _FIRST_ACCENT <= character <= _LAST_ACCENT:
        return ""
    if character.isascii() or unicodedata.category(character) not in ("Ll", "Lu", "Lt"):
        return character
    parts = unicodedata.normalize("NFKD", character).lower()
    plain = "".join(_SPELLED_OUT.get(c, c) for c in parts if c.isalpha())
    if plain.isascii():
        return plain
    base, _, _ = unicodedata.name(plain[0], "").partition(" WITH ")
    letter = base.removeprefix("LATIN SMALL LETTER ")
    return letter.lower() if len(letter) == 1 else character


def fold(text: str) -> str:
    """The text in lower case, with its Latin letters as a-z; other characters stay."""
    text = text.lower()
    if text.isascii():
        return text
    return "".join(map(_fold_character, unicodedata.normalize("NFC", text)))


def parse_word(text: str) -> Word:
    """The word that a player means by the text, or `MalformedGuess`."""
    word = fold(text.strip())
    if len(word) != WORD_LENGTH:
        raise WrongLength(f"a word has {WORD_LENGTH} letters")
    if not (word.isascii() and word.isalpha()):
        raise MalformedGuess("a word has only the letters a to z")
    return word


def is_quit(text: str) -> bool:
    """Whether the text, typed in place of a guess, ends the game."""
    return text.strip() in ("q", "Q")
