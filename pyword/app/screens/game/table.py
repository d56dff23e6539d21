"""Lay out a game's grid, its caption and its keyboard for the room that there is."""

from textual.geometry import Size

from pyword.app.screens.game.captions import caption
from pyword.app.screens.game.state import State
from pyword.app.widgets.grid import BoardView, fitted, grid_lines, known_line, words_lines
from pyword.app.widgets.keyboard import KeyRows, key_rows, keyboard_lines, keys_in_a_row
from pyword.app.widgets.layout import Layout, Need, layout_of
from pyword.app.widgets.palette import TYPED, WRONG
from pyword.app.widgets.tiles import (
    SMALL_TILE,
    TIGHT_TILE,
    Block,
    Skin,
    in_the_centre,
    side_by_side,
    width_of,
    wrapped,
)
from pyword.engine import Rules

_WIDEST_CAPTION = 76
_ROOMIEST_CAPTION = 6  # In lines.
_WIDEST_GAP = 6  # Between a grid and the keyboard beside it.


def _need(rules: Rules, boards: list[BoardView]) -> Need:
    rows = rules.turns
    if rules.evasive:  # Its rows come as they are needed.
        rows = min(rows, max(Rules().turns, len(boards[0].rows)))
    return Need(rules.boards, rules.length, rows, has_headings=rules.boards > 1)


def missed_word_lines(skin: Skin, word: str, width: int) -> Block:
    tile = SMALL_TILE if SMALL_TILE.across(len(word)) <= width else TIGHT_TILE
    return skin.word(word, [WRONG] * len(word), tile)


def _caption_lines(
    skin: Skin, state: State, boards: list[BoardView], width: int
) -> tuple[Block, Block]:
    """Return the lines that must be shown, and those that may be."""
    heading, detail, prompts = caption(state)
    said = wrapped(heading, width, skin.text(TYPED, bold=True)) + wrapped(detail, width)
    optional = [line for prompt in prompts for line in wrapped(prompt, width, skin.faint)]
    [board, *others] = boards
    if not others and board.missed_word:
        said += missed_word_lines(skin, board.missed_word, width)
    elif not others and board.clues and board.is_open:
        optional.append(known_line(skin, state.rules, board.clues, width))
    return said, optional


def _keys(skin: Skin, rows: KeyRows, boards: list[BoardView], layout: Layout) -> Block:
    if not layout.key:
        return []
    clues = tuple(
        each.clues if each.is_open or not layout.has_headings else None for each in boards
    )
    columns = layout.columns if layout.has_headings else 0
    return keyboard_lines(skin, rows, clues, layout.key, columns)


def _caption_block(said: Block, optional: Block, width: int, height: int) -> Block:
    return in_the_centre([*said, *optional][:height], width, height)


def table_lines(skin: Skin, state: State, size: Size) -> Block:
    """Return a game in play. A long caption takes the room that it needs from the grid."""
    rows = key_rows(skin.alphabet, state.rules.language)
    boards = state.boards
    need = _need(state.rules, boards)._replace(
        key_rows=len(rows), keys_in_a_row=keys_in_a_row(rows)
    )
    width = min(size.width - 2, _WIDEST_CAPTION)
    said, optional = _caption_lines(skin, state, boards, width)
    for height in range(size.height, size.height // 2, -1):
        shown, layout = fitted(need, boards, size.width, height)
        grid = grid_lines(skin, state.rules, shown, layout, state.scrolled)
        keys = _keys(skin, rows, shown, layout)
        room = size.height - len(grid) - len(keys)
        if layout.is_beside or len(said) <= room:
            break
    if not layout.is_beside:
        roomiest = max(len(said), _ROOMIEST_CAPTION // (2 if layout.has_headings else 1))
        return [*grid, *_caption_block(said, optional, width, min(room, roomiest)), *keys]
    width = width_of(keys)
    height = max(len(grid), len(keys) + _ROOMIEST_CAPTION)
    side = _caption_block(
        *_caption_lines(skin, state, boards, width), width, height - len(keys) - 1
    )
    parts = [in_the_centre(grid, width_of(grid), height), in_the_centre(side + keys, width, height)]
    return side_by_side(parts, min(_WIDEST_GAP, (size.width - width_of(grid) - width) // 3))


def finished_lines(skin: Skin, state: State, size: Size, *, as_words: bool) -> Block:
    """Return a finished game: its grid or, `as_words`, only the word of each board or round."""
    if as_words:
        return words_lines(skin, state.finished_boards, size.width - 2, size.height)
    boards = state.boards
    layout = layout_of(_need(state.rules, boards), *size)
    return grid_lines(skin, state.rules, boards, layout, state.scrolled)
