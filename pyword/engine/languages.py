"""Declare the languages that have bundled lists. Each has a folder in data/, named by its code."""

from typing import NamedTuple

ENGLISH = "en"
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


class Language(NamedTuple):
    name: str
    letters: str = ""  # The letters that do not fold to a-z.
    keyboard: tuple[str, ...] = _QWERTY
    lengths: range = range(5, 6)  # The lengths of word that have lists.


# A code also names the edition of Wiktionary. A challenge code holds a language's place in this
# table, so a new one goes at the end.
LANGUAGES = {
    ENGLISH: Language("English", lengths=range(4, 9)),
    "de": Language("German", "äöü", ("qwertzuiopü", "asdfghjklöä", "yxcvbnm")),
    "es": Language("Spanish", "ñ", ("qwertyuiop", "asdfghjklñ", "zxcvbnm")),
    "fr": Language("French", keyboard=("azertyuiop", "qsdfghjklm", "wxcvbn")),
    "it": Language("Italian"),
    "pt": Language("Portuguese"),
}
