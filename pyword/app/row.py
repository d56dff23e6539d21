"""Hold the row that is being typed, whose places may be filled in any order."""

import unicodedata

from pyword.engine import Rules, fold, is_spelled

OPEN = "_"  # Stands for a place that has no letter yet.
_MAX_PASTE = 1000  # The rest of a longer paste is ignored.


def typed_letters(text: str, rules: Rules) -> str:
    """Return the game's letters in a text. A space or `_` leaves a place open.

    Raises `OtherLetters` for a letter of another script. A digit or a sign is ignored.
    """
    folded = OPEN if text == " " else fold(text[:_MAX_PASTE], rules.letters)
    letters = "".join(c for c in folded if c == OPEN or is_spelled(c, rules.letters))
    if not letters and folded.isalpha():
        rules.check_letters(folded)
    return letters


class Row:
    def __init__(self, length: int) -> None:
        self.places = [OPEN] * length
        self._last_typed = ""  # An accent that is typed next joins this letter.
        self.cursor = 0  # The place that the next letter fills, or the length after the last.

    @classmethod
    def of(cls, word: str) -> "Row":
        row = cls(len(word))
        row.type(word)
        return row

    @property
    def text(self) -> str:
        """Return the row up to its last letter."""
        return "".join(self.places).rstrip(OPEN)

    @property
    def is_full(self) -> bool:
        return OPEN not in self.places

    def type(self, letters: str) -> None:
        """Fill places from the cursor on. What does not fit is ignored."""
        for letter in letters[: len(self.places) - self.cursor]:
            self.places[self.cursor] = letter
            self.cursor += 1

    def takes_accent(self, text: str) -> bool:
        """Whether the text is a combining accent that follows a letter of this row."""
        return bool(self._last_typed) and len(text) == 1 and unicodedata.combining(text) > 0

    def type_key(self, text: str, rules: Rules) -> None:
        """Take a key or a paste. Raises `OtherLetters` for a letter of another script."""
        if self.takes_accent(text):
            text = self._last_typed + text
            self.move_to(self.cursor - 1)
        letters = typed_letters(text, rules)
        fits = len(letters) == 1 and self.cursor < len(self.places)
        self.type(letters)
        self._last_typed = text if fits else ""

    def move_to(self, place: int) -> None:
        self._last_typed = ""
        self.cursor = max(0, min(place, len(self.places)))

    def rub_out(self) -> None:
        """Open the cursor's place or, if that has no letter, the place before it."""
        self._last_typed = ""
        if self.cursor == len(self.places) or self.places[self.cursor] == OPEN:
            self.move_to(self.cursor - 1)
        self.places[self.cursor] = OPEN
