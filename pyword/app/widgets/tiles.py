"""Draw a tile or a key, in colour or in outline, and put such blocks of lines together."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.color import Color

from pyword.app.widgets.palette import EMPTY, UNFIT, WRONG, Palette
from pyword.engine import ABSENT, MISPLACED, PLACED
from pyword.terminal import printable
from pyword.wording.spelling import Spelling

Line = list[Segment]
Block = list[Line]
SIGNS = {PLACED: "!", MISPLACED: "?", ABSENT: "×"}  # An X would read as a letter.
_OUTLINES = {PLACED: "╔═╗║╚╝", MISPLACED: "┏╍┓╏┗┛", ABSENT: "      "}
_PLAIN_OUTLINE = "┌─┐│└┘"
_SHADE = 0.1  # How much darker every other row of flat tiles is.


class Tile(NamedTuple):
    """The size of a tile. Its height includes the gap to the next row, if there is room for one."""

    width: int
    height: int
    gap: int

    def across(self, letters: int) -> int:
        """Return the width of a row with a tile for each letter."""
        return letters * (self.width + self.gap) - self.gap


HUGE_TILE = Tile(7, 4, 2)
LARGE_TILE = Tile(5, 3, 1)
SMALL_TILE = Tile(3, 2, 1)
FLAT_TILE = Tile(3, 1, 1)
TIGHT_TILE = Tile(3, 1, 0)  # Half of its first and last cell is the gap.
NARROW_TILE = Tile(2, 1, 0)  # Its second cell is the gap, or the sign.
BARE_TILE = Tile(1, 1, 0)  # It is only a coloured letter.


class Skin(NamedTuple):
    """How tiles look on this terminal, under the player's preferences."""

    palette: Palette
    colorless: bool = False
    has_signs: bool = False  # A mark has its sign beside its colour.
    has_few_colors: bool = False  # An empty tile then has the colour of the background.
    alphabet: str = ""

    @property
    def spelling(self) -> Spelling:
        return Spelling(in_capitals=True, alphabet=self.alphabet)

    def text(self, state: str, *, bold: bool = False) -> Style:
        """Return the style of a text in a state's colour."""
        return _text_style(self.palette.text(state), bold)

    @property
    def faint(self) -> Style:
        return self.text(ABSENT)

    def face(self, state: str) -> Style:
        return _face(self, state, False)

    def label(self, letter: str, state: str, width: int) -> str:
        """Return a letter's capital in `width` cells, with its mark's sign if that is wanted."""
        sign = SIGNS.get(state, "") if self.has_signs else ""
        if state == ABSENT and width < TIGHT_TILE.width:  # So many signs would hide the letters.
            sign = ""
        return with_sign(self.spelling.word(letter), sign, width)

    def tile(self, label: str, state: str, tile: Tile, *, is_shaded: bool = False) -> Block:
        """Return a tile with a label of its width.

        Flat tiles have no gap between their rows, so those of every other row are shaded.
        """
        if tile.height == 1:
            return [_flat(self, label, state, tile, is_shaded)]
        face = [Segment(label, self.face(state))]
        blank = [Segment(" " * tile.width)]
        if self.colorless and tile.height == 2:
            return [blank, face]
        if self.colorless:
            outlined = _outlined(label, self.face(state), _OUTLINES.get(state, _PLAIN_OUTLINE))
            return [*outlined, blank][: tile.height]
        fill = Style(color=self.palette.face(state).fill)
        if tile.height == 2:
            return [[Segment("▂" * tile.width, fill)], face]
        if tile.height == 3:  # Three quarters of a line above and below leave an even gap.
            below = Segment("▂" * tile.width, fill + Style(reverse=True))
            return [[Segment("▆" * tile.width, fill)], face, [below]]
        filled = [Segment(" " * tile.width, self.face(state))]
        return [filled, face, filled, blank]

    def word(
        self, word: str, states: Iterable[str], tile: Tile, *, is_shaded: bool = False
    ) -> Block:
        """Return a row of tiles, with a state for each letter."""
        tiles = (
            self.tile(self.label(letter, state, tile.width), state, tile, is_shaded=is_shaded)
            for letter, state in zip(word, states, strict=True)
        )
        return side_by_side(tiles, tile.gap)


@lru_cache
def _text_style(color: str, bold: bool) -> Style:
    return Style(color=color, bold=bold)


@lru_cache(maxsize=256)
def _face(skin: Skin, state: str, is_shaded: bool) -> Style:
    if skin.colorless:
        return Style(
            bold=state not in (ABSENT, UNFIT, EMPTY),
            dim=state in (ABSENT, UNFIT),
            reverse=state == PLACED,
            underline=state == WRONG,
        )
    fill, ink = skin.palette.face(state)
    if is_shaded and not skin.has_few_colors:
        fill = Color.parse(fill).darken(_SHADE).hex
    return Style(color=ink, bgcolor=fill, bold=True)


def _flat(skin: Skin, label: str, state: str, tile: Tile, is_shaded: bool) -> Line:
    """Return a tile of one line. Absent letters have no fill there, so that the marks stand out."""
    if state in (ABSENT, EMPTY) and not skin.colorless:
        return [Segment(label, skin.faint)]
    if tile.width == 1 and not skin.colorless:
        return [Segment(label, skin.text(state, bold=True))]
    face = _face(skin, state, is_shaded)
    if tile.gap or skin.colorless:
        return [Segment(label, face)]
    written = label.strip()
    if len(written) == 1 and tile.width == 3:
        edge = Style(color=face.bgcolor)
        return [Segment("▐", edge), Segment(written, face), Segment("▌", edge)]
    return [Segment(written, face), Segment(" " * (tile.width - cell_len(written)))]


def _outlined(label: str, style: Style, outline: str) -> Block:
    left, across, right, side, low_left, low_right = list(outline)
    rule = across * (cell_len(label) - 2)
    face = [Segment(label, style)]
    if label[0] == label[-1] == " ":
        face = [Segment(side), Segment(label[1:-1], style), Segment(side)]
    return [[Segment(left + rule + right)], face, [Segment(low_left + rule + low_right)]]


def centred(text: str, width: int) -> str:
    left = (width - cell_len(text)) // 2
    return " " * left + text + " " * (width - left - cell_len(text))


def with_sign(letter: str, sign: str, width: int) -> str:
    """Return a letter centred in `width` cells, with a sign after it if that fits."""
    label = centred(letter, width)
    written = label.rstrip()
    return written + label[len(written) :].replace(" ", sign or " ", 1)


def width_of(block: Block) -> int:
    return max(map(Segment.get_line_length, block), default=0)


def side_by_side(blocks: Iterable[Block], gap: int = 1) -> Block:
    """Return blocks of one height as one, with this many cells between them."""
    space = [Segment(" " * gap)] if gap else []
    return [
        [segment for line in lines for segment in (*space, *line)][len(space) :]
        for lines in zip(*blocks, strict=True)
    ]


def padded(block: Block, width: int, height: int) -> Block:
    """Return the lines, cut or filled up on the right and below to this size."""
    lines = [*block, *([] for _ in range(height - len(block)))][:height]
    return [Segment.adjust_line_length(line, width) for line in lines]


def in_the_middle(line: Line, width: int, tile: Tile) -> Block:
    """Return a block as high as a tile, with this line level with the tile's letter."""
    return padded([[]] * min(1, tile.height - 1) + [line], width, tile.height)


def on(block: Block, style: Style) -> Block:
    """Return the block with this style beneath its own."""
    return [list(Segment.apply_style(line, style)) for line in block]


def clickable(block: Block, target: str | int) -> Block:
    """Return the block so that a click on it reports the target."""
    return on(block, _meta(target))


@lru_cache(maxsize=2048)
def _meta(target: str | int) -> Style:
    return Style(meta={"target": target})


def safe_text(text: str, style: str | Style = "") -> Text:
    """Return a text in which nothing is markup, and nothing is obeyed by the terminal."""
    return Text("\n".join(map(printable, text.split("\n"))), style)


def wrapped(text: str, width: int, style: Style | None = None) -> Block:
    """Return a text as lines of at most this width."""
    return [[Segment(line, style)] for line in textwrap.wrap(printable(text), max(1, width))]


def in_the_centre(block: Block, width: int, height: int) -> Block:
    """Return a block of this size, with each line centred, and with room above and below."""
    above: Block = [[] for _ in range((height - len(block)) // 2)]
    lines = [[Segment(" " * ((width - width_of([line])) // 2)), *line] for line in block]
    return padded(above + lines, width, height)
