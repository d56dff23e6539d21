"""Draw the on-screen keyboard. A click on a key reports its letter, `enter` or `backspace`."""

from functools import lru_cache
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style

from pyword.app.widgets.palette import EMPTY, UNUSED
from pyword.app.widgets.tiles import (
    SIGNS,
    Block,
    Line,
    Skin,
    Tile,
    centred,
    clickable,
    side_by_side,
)
from pyword.engine import A_TO_Z, ABSENT, MISPLACED, PLACED, Clue, marked_alphabet
from pyword.engine.languages import LANGUAGES

KeyRows = tuple[tuple[str, ...], ...]
_ROW = 10  # The keys in a row.
_LAST_ROW = 7  # The keys that fit between Enter and Delete.
_WIDE_KEYS = {"enter": "ENTER", "backspace": "DEL"}


def _in_rows(letters: str) -> list[str]:
    return [letters[start : start + _ROW] for start in range(0, len(letters), _ROW)]


@lru_cache
def key_rows(alphabet: str, language: str) -> KeyRows:
    """Return the rows of keys: those of the language's keyboard, and other letters in order."""
    usual = LANGUAGES[language].keyboard
    if set(A_TO_Z) <= set(alphabet):
        others = "".join(letter for letter in alphabet if letter not in "".join(usual))
        *rows, last = [*_in_rows(others), *usual]
    else:
        cut = len(alphabet) - min(_LAST_ROW, len(alphabet) % _ROW)
        rows = _in_rows(alphabet[:cut])
        last = alphabet[cut:]
    return (*map(tuple, rows), ("enter", *last, "backspace"))


def keys_in_a_row(rows: KeyRows) -> int:
    """Return how many keys the widest row is as wide as."""
    return max(_ROW, *map(len, rows))


def _signs(skin: Skin, marks: list[str], columns: int, width: int) -> Line:
    """Return a line with the sign of each board's mark."""
    found = [SIGNS[mark] if mark in (PLACED, MISPLACED) else "·" for mark in marks]
    if len(found) > width:  # Each column then shows the better mark of its two boards.
        found = [min(found[column::columns], key="!?·".index) for column in range(columns)]
    return [Segment(centred("".join(found), width), skin.face(ABSENT))]


def _marked_key(skin: Skin, label: str, marks: list[str], columns: int) -> Block:
    """Return a key that has each board's mark where that board stands among the others."""
    if skin.has_signs:
        return [[Segment(label, skin.face(ABSENT))], _signs(skin, marks, columns, len(label))]
    cell = len(label) // columns
    bands = [marks[start : start + columns] for start in range(0, len(marks), columns)]
    upper = bands[0] if len(bands) > 1 else [ABSENT] * columns
    lower = [mark for mark, _ in zip_longest(bands[-1], upper, fillvalue=ABSENT)]
    return [
        [
            Segment(label[n * cell : (n + 1) * cell], skin.face(mark))
            for n, mark in enumerate(upper)
        ],
        [Segment("▀" * cell, Style(color=skin.palette.face(mark).fill)) for mark in lower],
    ]


def _key_of_boards(skin: Skin, label: str, states: list[str], columns: int) -> Block:
    """Return a key that is solid until it is used, and dim if no open board has its letter."""
    if PLACED in states or MISPLACED in states:
        marks = [ABSENT if state == UNUSED else state for state in states]
        return _marked_key(skin, label, marks, columns)
    state = UNUSED if UNUSED in states else EMPTY
    below = Segment("▀" * len(label), Style(color=skin.palette.face(state).fill))
    if skin.colorless:
        below = Segment(centred("" if state == UNUSED else SIGNS[ABSENT], len(label)))
    return [[Segment(label, skin.face(state))], [below]]


@lru_cache(maxsize=8)
def keyboard_lines(
    skin: Skin, rows: KeyRows, boards: tuple[tuple[Clue, ...] | None, ...], key: Tile, columns: int
) -> Block:
    """Return the keys with each letter's mark on each board.

    `boards` has the clues of each, or None for one that is over. With several boards, `columns`
    says how many stand side by side, and otherwise it is 0.
    """
    marks = [None if clues is None else marked_alphabet(clues) for clues in boards]
    wide = key._replace(width=max(len("ENTER"), key.width + key.width // 2), gap=1)

    def drawn(name: str) -> Block:
        states = [ABSENT if own is None else own.get(name, UNUSED) for own in marks]
        if name in _WIDE_KEYS:
            label = centred(_WIDE_KEYS[name], wide.width)
            return (
                _key_of_boards(skin, label, [UNUSED], 1)
                if columns
                else skin.tile(label, UNUSED, wide)
            )
        if columns:
            return _key_of_boards(skin, skin.label(name, UNUSED, key.width), states, columns)
        return skin.tile(skin.label(name, states[0], key.width), states[0], key)

    keys = ([clickable(drawn(name), name) for name in row] for row in rows)
    return [line for row in keys for line in side_by_side(row, key.gap)]
