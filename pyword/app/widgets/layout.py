"""Work out how a game's tiles and keys fit a terminal of a given size."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pyword.app.widgets.tiles import (
    BARE_TILE,
    FLAT_TILE,
    HUGE_TILE,
    LARGE_TILE,
    NARROW_TILE,
    SMALL_TILE,
    TIGHT_TILE,
    Tile,
)

MARGIN = 1  # On either side of a board, where a sign shows that rows have scrolled away.
_TILES = (HUGE_TILE, LARGE_TILE, SMALL_TILE, FLAT_TILE, TIGHT_TILE)  # The largest first.
_SQUEEZED_TILES = (TIGHT_TILE, NARROW_TILE, BARE_TILE)
_MESSAGE_HEIGHT = 5  # Of the lines between one board and its keyboard.
_LEAST_MESSAGE_HEIGHT = 3
_MESSAGE_HEIGHT_OF_BOARDS = 1
_KEY_HEIGHT_OF_BOARDS = 2
_MOST_IN_A_BAND = 4  # More boards than this stand in two bands, unless one gives larger tiles.
_FEWEST_ROWS_SHOWN = 3  # If a board would get fewer, the keyboard gives way.
_WIDEST_GAP = 3


class Need(NamedTuple):
    """What is to be fitted in."""

    boards: int
    length: int
    rows: int
    has_headings: bool  # The game has several boards, even if only one is left to show.
    key_rows: int = 0
    keys_in_a_row: int = 0


class Layout(NamedTuple):
    tile: Tile
    rows: int  # Shown of each board.
    key: Tile | None = None  # None if there is no keyboard, or no room for one.
    is_beside: bool = False  # The keyboard stands beside the grid, and not below it.
    columns: int = 1  # Boards side by side.
    board_gap: int = 0
    has_headings: bool = False


def _board_width(need: Need, tile: Tile) -> int:
    return tile.across(need.length) + 2 * MARGIN


def _one_board(need: Need, width: int, height: int) -> Layout:
    """Return the largest tiles with which the keyboard fits below or beside all rows."""
    for tile in _TILES:
        across = _board_width(need, tile)
        below = height - need.rows * tile.height
        if across > width or below < 0:
            continue
        if not need.key_rows:
            return Layout(tile, need.rows)
        key = LARGE_TILE if tile == HUGE_TILE else SMALL_TILE
        keys_width = key.across(need.keys_in_a_row)
        if below >= need.key_rows * key.height + _MESSAGE_HEIGHT and keys_width <= width:
            return Layout(tile, need.rows, key)
        if tile != HUGE_TILE and across + keys_width <= width:
            return Layout(tile, need.rows, key, is_beside=True)
        if tile.height <= 2 and below >= need.key_rows + _LEAST_MESSAGE_HEIGHT:
            return Layout(tile, need.rows, TIGHT_TILE)
    fits = (tile for tile in _SQUEEZED_TILES if _board_width(need, tile) <= width)
    room = height - (need.key_rows and need.key_rows + _LEAST_MESSAGE_HEIGHT)
    return Layout(
        next(fits, BARE_TILE), max(2, min(need.rows, room)), TIGHT_TILE if need.key_rows else None
    )


def _arrangements(need: Need, tiles: tuple[Tile, ...], width: int) -> Iterator[Layout]:
    """Yield each tile with each number of columns that fits the width, as if all rows fitted."""
    for tile in tiles:
        for columns in (need.boards, ceil(need.boards / 2)):
            spare = width - columns * _board_width(need, tile)
            gap = min(_WIDEST_GAP, spare // max(1, columns - 1))
            if gap > 0 or (columns == 1 and spare >= 0):
                yield Layout(tile, need.rows, columns=columns, board_gap=gap, has_headings=True)


def _key_of_boards(need: Need, columns: int, width: int) -> Tile | None:
    """Return the key that has a cell or more for each column of boards, if that fits."""
    if not need.key_rows:
        return None
    room = (width + 1) // need.keys_in_a_row - 1
    widths = [own for own in range(3, 9) if own % columns == 0 and own <= room]
    return (
        Tile(min(widths, key=lambda own: abs(own - 5)), _KEY_HEIGHT_OF_BOARDS, 1)
        if widths
        else None
    )


def _several_boards(need: Need, width: int, height: int) -> Layout:
    """Return the largest tiles with which every row shows, or else flat ones that scroll."""

    def rows_for(layout: Layout) -> int:
        keys = need.key_rows * _KEY_HEIGHT_OF_BOARDS if layout.key else 0
        room = height - keys - (_MESSAGE_HEIGHT_OF_BOARDS if need.key_rows else 0)
        bands = ceil(need.boards / layout.columns)
        return (room // bands - 1) // layout.tile.height

    def with_keys(tiles: tuple[Tile, ...]) -> list[Layout]:
        layouts = _arrangements(need, tiles, width)
        return [each._replace(key=_key_of_boards(need, each.columns, width)) for each in layouts]

    for layout in with_keys(_TILES):
        if rows_for(layout) >= need.rows and (layout.key or not need.key_rows):
            return layout
    columns = need.boards if need.boards <= _MOST_IN_A_BAND else ceil(need.boards / 2)
    squeezed = [each for each in with_keys(_SQUEEZED_TILES) if each.columns == columns]
    fitting_columns = max(1, width // (_board_width(need, BARE_TILE) + 1))
    last_resort = Layout(BARE_TILE, 0, columns=fitting_columns, board_gap=1, has_headings=True)
    layout = squeezed[0] if squeezed else last_resort
    if rows_for(layout) < _FEWEST_ROWS_SHOWN:
        layout = layout._replace(key=None)
    return layout._replace(rows=max(1, min(need.rows, rows_for(layout))))


def layout_of(need: Need, width: int, height: int) -> Layout:
    """Return the layout for a room of this size, between the title and the footer."""
    return (_several_boards if need.has_headings else _one_board)(need, width, height)
