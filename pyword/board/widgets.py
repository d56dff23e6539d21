"""The grid, the on-screen keyboard, and what can be clicked."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widgets import Static

from pyword.board.state import FLIP_STEPS
from pyword.board.tiles import EMPTY, FAINT, SIGNS, TYPED, UNUSED, Skin, side_by_side
from pyword.engine import TURNS, WORD_LENGTH, Clue, marked_alphabet

_KEY_ROWS = (tuple("qwertyuiop"), tuple("asdfghjkl"), ("enter", *"zxcvbnm", "backspace"))
_WIDE_KEYS = {"enter": "ENTER", "backspace": " DEL "}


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
    def draw(self, skin: Skin, clues: Sequence[Clue], typed: str, flipped: int) -> None:
        """Draw a round whose last clue has gone through `flipped` steps of its reveal."""
        lines: list[Text] = []
        for row in range(TURNS):
            word, marks = clues[row] if row < len(clues) else (typed * (row == len(clues)), "")
            steps = flipped if row == len(clues) - 1 else FLIP_STEPS
            marks = marks[: steps // 2]
            tiles = []
            for place, letter in enumerate(word.upper().ljust(WORD_LENGTH)):
                state = marks[place : place + 1] or (TYPED if letter.strip() else EMPTY)
                letter = "·" if state == EMPTY and skin.compact else letter
                label = letter.center(3 if skin.compact else 5)
                tiles.append(skin.tile(label, state, edge_on=steps == 2 * place + 1))
            strip = side_by_side(tiles)
            strip[skin.height // 2].append(f" {marks:{WORD_LENGTH}}", FAINT)
            lines += strip
        self.update(Text("\n", no_wrap=True).join(lines))


class Keyboard(VerticalGroup):
    def __init__(self) -> None:
        super().__init__()
        self._keys = {key: Button(key, id=f"key-{key}") for row in _KEY_ROWS for key in row}
        self._drawn: dict[str, tuple[Skin, str]] = {}

    def compose(self) -> ComposeResult:
        for row in _KEY_ROWS:
            yield HorizontalGroup(*(self._keys[key] for key in row))

    def draw(self, skin: Skin, clues: Sequence[Clue]) -> None:
        marks = marked_alphabet(clues)
        for key, button in self._keys.items():
            state = marks.get(key, UNUSED)
            if self._drawn.get(key) != (skin, state):
                self._drawn[key] = (skin, state)
                label = _WIDE_KEYS.get(key) or f" {key.upper()}{SIGNS.get(state, ' ')}"
                lines = skin.tile(label, state, edge_on=skin.colorless)
                button.update(Text("\n", no_wrap=True).join(lines))
