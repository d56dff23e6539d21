"""Work out how a game's tiles and keys fit a terminal of a given size."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

SIDE_WIDTH = 40  # Of the message and the keyboard, beside one board.
_FRAME_HEIGHT = 2  # The title and the footer.
_LEAST_MESSAGE_HEIGHT = 2
_ROOMY_MESSAGE_HEIGHT = 6  # The lines for a hint or a result below one board.
_KEYS_IN_A_ROW = 10
_MOST_IN_A_BAND = 4  # More boards than this stand in two bands.
_FEWEST_ROWS_SHOWN = 4  # If a board would get fewer, the keyboard gives way.
_WIDEST_KEY = 8


class Tile(NamedTuple):
    width: int
    height: int
    gap: int

    def across(self, letters: int) -> int:
        """Return the width of a row with a tile for each letter."""
        return letters * (self.width + self.gap) - self.gap


LARGE_TILE = Tile(5, 3, 1)
SMALL_TILE = Tile(3, 2, 1)
FLAT_TILE = Tile(3, 1, 0)
NARROW_TILE = Tile(2, 1, 0)
_NARROWEST_TILE = Tile(1, 1, 0)  # Too narrow for a sign.
_TILES = (LARGE_TILE, SMALL_TILE, Tile(5, 1, 0), FLAT_TILE, NARROW_TILE, _NARROWEST_TILE)


class Need(NamedTuple):
    """What is to be fitted in."""

    boards: int
    length: int
    rows: int
    key_rows: int
    has_signs: bool  # Marks need a cell of their own, beside their colour.


class Layout(NamedTuple):
    tile: Tile
    rows: int  # ShareDialog of each board.
    key_height: int  # 0 if there is no room for a keyboard.
    is_beside: bool = False  # The keyboard stands beside the grid, and not below it.
    has_row_marks: bool = False  # The marks are spelled out beside each row of one board.
    columns: int = 1  # Boards side by side.
    board_gap: int = 0
    has_headings: bool = False
    key_cell: int = 0  # With several boards, the width of each one's part of a key.


def _key_height(need: Need, room: int) -> int:
    return max(1, min(3, room // need.key_rows))


def _one_board(need: Need, width: int, height: int) -> Layout:
    """Return the largest tiles with which the keyboard fits below or beside all rows."""
    room = height - _FRAME_HEIGHT
    marks_width = need.length + 1
    for tile in (LARGE_TILE, SMALL_TILE, FLAT_TILE):
        across = tile.across(need.length)
        below = room - need.rows * tile.height - _ROOMY_MESSAGE_HEIGHT
        if below >= need.key_rows * tile.height and across <= width:
            has_marks = across + 2 * marks_width <= width
            return Layout(tile, need.rows, _key_height(need, below), has_row_marks=has_marks)
        rows = need.rows if tile.height > 1 else min(need.rows, room)
        if rows * tile.height <= room and across + SIDE_WIDTH <= width:
            has_marks = across + marks_width + SIDE_WIDTH <= width
            keys = min(max(2, tile.height), _key_height(need, room - _ROOMY_MESSAGE_HEIGHT))
            return Layout(tile, rows, keys, is_beside=True, has_row_marks=has_marks)
    fits = (tile for tile in (FLAT_TILE, NARROW_TILE) if tile.across(need.length) <= width)
    tile = next(fits, _NARROWEST_TILE)
    rows = max(2, min(need.rows, room - need.key_rows - 2 * _LEAST_MESSAGE_HEIGHT))
    return Layout(tile, rows, 1, has_row_marks=tile.across(need.length) + 2 * marks_width <= width)


def _arrangements(need: Need, width: int) -> Iterator[tuple[Tile, int, int]]:
    """Yield each tile, the largest first, with the columns and the gap that fit the width."""
    halved = ceil(need.boards / 2)
    choices = [halved] if need.boards > _MOST_IN_A_BAND else [need.boards, halved]
    tiles = _TILES[:-1] if need.has_signs else _TILES  # The narrowest has no room for a sign.
    for tile in tiles:
        for columns in choices:
            spare = width - columns * tile.across(need.length)
            gap = min(tile.width + 2, spare // max(1, columns - 1))
            if gap > tile.gap or (columns == 1 and spare >= 0):
                yield tile, columns, gap


def _several_boards(need: Need, width: int, height: int) -> Layout:
    """Return the largest tiles with which every row shows, or else flat ones that scroll."""
    narrowest = (NARROW_TILE, max(1, width // (2 * need.length + 1)), 1)
    arrangements = list(_arrangements(need, width)) or [narrowest]
    flat_ones = [each for each in arrangements if each[0].height == 1]
    roomy = [each for each in flat_ones if each[0] != _NARROWEST_TILE]
    flat = max(roomy or flat_ones, key=lambda each: each[1])  # Of the most columns, the widest.

    def key_lines(columns: int) -> int:
        return 1 + (ceil(need.boards / columns) if need.has_signs else 1)

    def room_with(columns: int) -> int:
        return height - _FRAME_HEIGHT - _LEAST_MESSAGE_HEIGHT - need.key_rows * key_lines(columns)

    def fits_whole(tile: Tile, columns: int) -> bool:
        bands = ceil(need.boards / columns)
        lines = need.rows * tile.height + (bands > 1)  # A heading parts two bands.
        return room_with(columns) // bands >= lines and tile.width >= min(
            FLAT_TILE.width, flat[0].width
        )

    tile, columns, gap = next((each for each in arrangements if fits_whole(*each[:2])), flat)
    bands = ceil(need.boards / columns)
    key_height = key_lines(columns)
    room = room_with(columns)
    if room // bands <= _FEWEST_ROWS_SHOWN:
        room += need.key_rows * key_height
        key_height = 0
    lines = max(2, room // bands)
    has_headings = lines != need.rows * tile.height
    rows = min(need.rows, (lines - has_headings) // tile.height)
    key_width = min(_WIDEST_KEY, (width + 1) // _KEYS_IN_A_ROW - 1)
    key_cell = max(1, min(key_width // columns, tile.width))
    return Layout(tile, rows, key_height, False, False, columns, gap, has_headings, key_cell)


def layout_of(need: Need, width: int, height: int, *, has_several: bool) -> Layout:
    return (_several_boards if has_several else _one_board)(need, width, height)
