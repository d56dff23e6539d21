"""These widgets are the grid, the on-screen keyboard, and the buttons."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Static

from pyword.board.tiles import EMPTY, FAINT, SIGNS, TYPED, UNUSED, Skin, capital, side_by_side
from pyword.engine import A_TO_Z, Clue, Rules, marked_alphabet

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ROW = 10  # A row has so many keys.
_LAST_ROW = 7  # So many keys fit between Enter and Delete.
_MAX_TALL_ROWS = 4  # With more rows, each key is one line high.
_WIDE_KEYS = {"enter": "ENTER", "backspace": " DEL "}


def _in_rows(letters: list[str]) -> list[list[str]]:
    return [letters[start : start + _ROW] for start in range(0, len(letters), _ROW)]


def key_rows(alphabet: str) -> list[list[str]]:
    """Return the rows of keys: a to z as on a keyboard, and other letters in their order."""
    if set(A_TO_Z) <= set(alphabet):
        others = [letter for letter in alphabet if letter not in A_TO_Z]
        *rows, last = [*_in_rows(others), *map(list, _QWERTY)]
    else:
        cut = len(alphabet) - min(_LAST_ROW, len(alphabet) % _ROW)
        rows = _in_rows(list(alphabet[:cut]))
        last = list(alphabet[cut:])
    return [*rows, ["enter", *last, "backspace"]]


class Button(Static):
    """A widget that acts as its key when it is clicked."""

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, key: str, label: Text | str = "", id: str | None = None) -> None:
        super().__init__(label, id=id, markup=False)
        self.key = key

    def on_click(self, _event: events.Click) -> None:
        self.post_message(self.Pressed(self.key))


def _row(skin: Skin, word: str, marks: str, steps: int) -> list[Text]:
    """Return the lines of a row after `steps` steps of its reveal.

    A tile takes two: edge-on, and face up.
    """
    shown = marks[: steps // 2]
    tiles = []
    for place, letter in enumerate(word):
        unmarked = EMPTY if letter == " " else TYPED
        state = shown[place] if place < len(shown) else unmarked
        # On 16 colours an empty tile has the background's colour, so a dot shows where it is.
        label = capital("·" if state == EMPTY else letter, skin.tile_width, skin.alphabet)
        tiles.append(skin.tile(label, state, edge_on=steps == 2 * place + 1))
    lines = side_by_side(tiles)
    lines[skin.height // 2].append(f" {shown:{len(word)}}", FAINT)
    return lines


class Grid(Static):
    def draw(
        self, skin: Skin, rules: Rules, clues: Sequence[Clue], typed: str, unflipped: int
    ) -> None:
        """Draw a round whose last clue has so many steps of its reveal to come."""
        lines: list[Text] = []
        length = rules.length
        for row in range(rules.turns):
            steps = 2 * length
            if row == len(clues) - 1:
                steps -= unflipped
            if row < len(clues):
                lines += _row(skin, clues[row].guess, clues[row].marks, steps)
            else:
                word = typed if row == len(clues) else ""
                lines += _row(skin, word.ljust(length), "", steps)
        self.update(Text("\n", no_wrap=True).join(lines))


class Keyboard(VerticalGroup):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[str]] = []
        self._keys: dict[str, Button] = {}
        self._drawn: dict[str, tuple[Skin, str]] = {}

    def _lay_out(self, rows: list[list[str]]) -> None:
        self._rows = rows
        self._drawn = {}
        self._keys = {
            k: Button(k, id=f"key-{k}" if k.isascii() else None) for row in rows for k in row
        }
        self.remove_children()
        self.mount_all(HorizontalGroup(*(self._keys[key] for key in row)) for row in rows)

    def draw(self, skin: Skin, clues: Sequence[Clue]) -> None:
        if (rows := key_rows(skin.alphabet)) != self._rows:
            self._lay_out(rows)
        marks = marked_alphabet(clues)
        skin = skin._replace(compact=skin.compact or len(rows) > _MAX_TALL_ROWS)
        for key, button in self._keys.items():
            state = marks.get(key, UNUSED)
            if self._drawn.get(key) != (skin, state):
                self._drawn[key] = (skin, state)
                label = _WIDE_KEYS.get(key) or capital(key, 3, skin.alphabet)[:-1] + SIGNS.get(
                    state, " "
                )
                lines = skin.tile(label, state, edge_on=skin.colorless)
                button.update(Text("\n", no_wrap=True).join(lines))
