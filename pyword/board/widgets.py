"""The grid, the on-screen keyboard, and what can be clicked."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Static

from pyword.board.tiles import EMPTY, FAINT, SIGNS, TYPED, UNUSED, Skin, capital, side_by_side
from pyword.engine import A_TO_Z, TURNS, Clue, marked_alphabet

_QWERTY, _ROW = ("qwertyuiop", "asdfghjkl", "zxcvbnm"), 10
_WIDE_KEYS = {"enter": "ENTER", "backspace": " DEL "}


def key_rows(alphabet: str) -> list[list[str]]:
    """A to z as on a keyboard, and other letters in their order."""
    has_latin = set(A_TO_Z) <= set(alphabet)
    others = [letter for letter in alphabet if not (has_latin and letter in A_TO_Z)]
    last = list(_QWERTY[-1]) if has_latin else others[len(others) - min(7, len(others) % _ROW) :]
    others = [letter for letter in others if letter not in last]
    rows = [others[start : start + _ROW] for start in range(0, len(others), _ROW)]
    return [*rows, *map(list, _QWERTY[:2] * has_latin), ["enter", *last, "backspace"]]


class Button(Static):
    """A click on it does what its key does."""

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def __init__(self, key: str, label: Text | str = "", id: str | None = None) -> None:
        super().__init__(label, id=id, markup=False)
        self.key = key

    def on_click(self, _event: events.Click) -> None:
        self.post_message(self.Pressed(self.key))


class Grid(Static):
    def draw(
        self, skin: Skin, length: int, clues: Sequence[Clue], typed: str, unflipped: int
    ) -> None:
        """Draw a round whose last clue has so many steps of its reveal to come."""
        lines: list[Text] = []
        for row in range(TURNS):
            word, marks = clues[row] if row < len(clues) else (typed * (row == len(clues)), "")
            steps = 2 * length - unflipped * (row == len(clues) - 1)
            marks = marks[: steps // 2]
            tiles = []
            for place, letter in enumerate(word.ljust(length)):
                state = marks[place : place + 1] or (TYPED if letter.strip() else EMPTY)
                letter = "·" if state == EMPTY and skin.compact else letter
                label = capital(letter, skin.tile_width)
                tiles.append(skin.tile(label, state, edge_on=steps == 2 * place + 1))
            strip = side_by_side(tiles)
            strip[skin.height // 2].append(f" {marks:{length}}", FAINT)
            lines += strip
        self.update(Text("\n", no_wrap=True).join(lines))


class Keyboard(VerticalGroup):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[str]] = []
        self._keys: dict[str, Button] = {}
        self._drawn: dict[str, tuple[Skin, str]] = {}

    def _lay_out(self, rows: list[list[str]]) -> None:
        self._rows, self._drawn = rows, {}
        self._keys = {
            k: Button(k, id=f"key-{k}" if k.isascii() else None) for row in rows for k in row
        }
        self.remove_children()
        self.mount_all(HorizontalGroup(*(self._keys[key] for key in row)) for row in rows)

    def draw(self, skin: Skin, alphabet: str, clues: Sequence[Clue]) -> None:
        if (rows := key_rows(alphabet)) != self._rows:
            self._lay_out(rows)
        marks = marked_alphabet(clues)
        skin = skin._replace(compact=skin.compact or len(rows) > 4)  # more would not fit
        for key, button in self._keys.items():
            state = marks.get(key, UNUSED)
            if self._drawn.get(key) != (skin, state):
                self._drawn[key] = (skin, state)
                label = _WIDE_KEYS.get(key) or capital(key, 3)[:-1] + SIGNS.get(state, " ")
                lines = skin.tile(label, state, edge_on=skin.colorless)
                button.update(Text("\n", no_wrap=True).join(lines))
