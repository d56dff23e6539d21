"""Draw the rows of one board or of several."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from pyword.app.row import OPEN
from pyword.app.widgets.layout import MARGIN, Layout, Need, layout_of
from pyword.app.widgets.palette import EMPTY, TYPED, WRONG
from pyword.app.widgets.tiles import (
    FLAT_TILE,
    LARGE_TILE,
    NARROW_TILE,
    SMALL_TILE,
    TIGHT_TILE,
    Block,
    Line,
    Skin,
    Tile,
    centred,
    clickable,
    in_the_centre,
    in_the_middle,
    on,
    padded,
    side_by_side,
    width_of,
    with_sign,
)
from pyword.engine import MISPLACED, PLACED, Clue, Demands, Rules

TILES_IN_A_TURN = 64  # A click reports a tile as its turn times this, plus its place on the boards.
_OUTCOME_WIDTH = len(" in 13")


class RowView(NamedTuple):
    """What one row of a board shows."""

    letters: str  # With `OPEN` for a place that has none.
    states: tuple[str, ...]
    cursor: int = -1
    turning: int = -1  # The place whose tile is seen edge-on.


class BoardView(NamedTuple):
    """What one board shows. The row that is typed, if there is one, stays in view."""

    number: int
    rows: tuple[RowView, ...]
    clues: tuple[Clue, ...]  # Those that are fully revealed.
    typed_row: int | None = None  # Its place among the rows.
    secret: str = ""  # As it is to be shown, once the board is over.

    @property
    def missed_word(self) -> str:
        return "" if self.is_won else self.secret

    @property
    def is_won(self) -> bool:
        return bool(self.clues) and self.clues[-1].wins

    @property
    def is_open(self) -> bool:
        return not (self.is_won or self.missed_word)


def row_of(clue: Clue) -> RowView:
    return RowView(clue.guess, tuple(clue.marks))


def finished_board(number: int, clues: Sequence[Clue], secret: str) -> BoardView:
    return BoardView(number, tuple(map(row_of, clues)), tuple(clues), secret=secret)


@lru_cache
def known_letters(clues: tuple[Clue, ...], rules: Rules) -> tuple[str, str]:
    """Return the word as far as it is placed, and the letters that are somewhere else in it."""
    known = Demands.of_secret(clues, rules.marking)
    placed = dict(known.placed)
    word = "".join(placed.get(place, OPEN) for place in range(rules.length))
    return word, "".join(letter * count for letter, count in known.unplaced.items())


def known_line(skin: Skin, rules: Rules, clues: tuple[Clue, ...], width: int) -> Line:
    """Return what is known of a word in its marks' colours, spaced out if there is room."""
    word, elsewhere = map(skin.spelling.word, known_letters(clues, rules))
    gap = ""
    if elsewhere:
        gap = " ?" if skin.has_signs else " "
    if len(" ".join(word + gap + elsewhere)) <= width:
        word = " ".join(word)
        elsewhere = " ".join(elsewhere)
        gap = gap and f" {gap} "
    elif len(word + gap + elsewhere) > width:
        gap = gap[-1:]
        if len(word + gap + elsewhere) > width:
            elsewhere = elsewhere[: max(0, width - len(word + gap) - 1)] + "…"
    return [
        Segment(word.replace(OPEN, "·"), skin.text(PLACED, bold=True)),
        Segment(gap + elsewhere, skin.text(MISPLACED, bold=True)),
    ]


def _tile(skin: Skin, row: RowView, place: int, tile: Tile, is_shaded: bool) -> Block:
    letter = row.letters[place]
    state = row.states[place]
    label = skin.label(letter, state, tile.width)
    if letter == OPEN:
        has_no_outline = (
            skin.has_few_colors or tile.height == 1 or (skin.colorless and tile.height < 3)
        )
        mark = "·" if has_no_outline and state == EMPTY else " "
        label = (
            centred("_", tile.width) if place == row.cursor else skin.label(mark, state, tile.width)
        )
    elif place == row.cursor and tile.width >= 3 and tile.gap:
        closing = label.strip()[1:] or "]"
        label = centred(f"[{skin.spelling.word(letter)}{closing}", tile.width)
    elif place == row.cursor:
        label = with_sign(skin.spelling.word(letter), "<", tile.width)
    if place == row.turning and tile.height > 1:
        return in_the_middle([Segment(label, skin.face(state))], tile.width, tile)
    return skin.tile(label, state, tile, is_shaded=is_shaded)


@lru_cache(maxsize=512)
def _row(
    skin: Skin, row: RowView, turn: int, first_tile: int, tile: Tile, sign: str, paper: str
) -> Block:
    """Return a row between its margins, with a sign in the left one."""
    target = turn * TILES_IN_A_TURN + first_tile
    tiles = (
        clickable(_tile(skin, row, place, tile, turn % 2 == 1), target + place)
        for place in range(len(row.letters))
    )
    left = in_the_middle([Segment(sign, skin.text(TYPED, bold=True))], MARGIN, tile)
    right = padded([], MARGIN, tile.height)
    return on(side_by_side([left, side_by_side(tiles, tile.gap), right], 0), Style(bgcolor=paper))


@lru_cache(maxsize=64)
def _heading(
    skin: Skin, rules: Rules, clues: tuple[Clue, ...], missed_word: str, width: int
) -> Line:
    """Return the line above one of several boards: what is known of its word, or how it ended."""
    line = known_line(skin, rules, clues, width)
    if missed_word:
        tiles = skin.word(missed_word, [WRONG] * len(missed_word), TIGHT_TILE)
        plain = [Segment(skin.spelling.word(missed_word), skin.face(WRONG))]
        line = tiles[0] if width_of(tiles) <= width else plain
    elif clues and clues[-1].wins:
        said = f"✓ won in {len(clues)}"
        line = [
            Segment(said if len(said) <= width else f"✓ {len(clues)}", skin.text(PLACED, bold=True))
        ]
    return on(in_the_centre([line], width, 1), Style(bgcolor=skin.palette.panel))[0]


def _turns_shown(board: BoardView, room: int, scrolled: int) -> list[int]:
    """Return the rows that fit. The typed one stays in view, and the others scroll."""
    others = [turn for turn in range(len(board.rows)) if turn != board.typed_row]
    pinned = [] if board.typed_row is None else [board.typed_row]
    room -= len(pinned)
    end = max(min(room, len(others)), len(others) - scrolled)
    return sorted(others[max(0, end - room) : end] + pinned)


def _board(skin: Skin, rules: Rules, board: BoardView, layout: Layout, scrolled: int) -> Block:
    tile = layout.tile
    paper = skin.palette.panel if layout.has_headings else skin.palette.paper
    width = tile.across(rules.length) + 2 * MARGIN
    lines = []
    if layout.has_headings:
        lines.append(_heading(skin, rules, board.clues, board.missed_word, width))
    turns = _turns_shown(board, layout.rows, scrolled)
    first_tile = (board.number - 1) * rules.length
    for turn in turns:
        sign = ""
        if turn > 0 and turn == turns[0]:
            sign = "↑"
        elif turn + 1 < len(board.rows) and turn + 1 not in turns:
            sign = "↓"
        lines += _row(skin, board.rows[turn], turn, first_tile, tile, sign, paper)
    empty = RowView(OPEN * rules.length, (EMPTY,) * rules.length)
    for turn in range(len(board.rows), len(board.rows) + layout.rows - len(turns)):
        if board.is_open or not layout.has_headings:
            lines += _row(skin, empty, turn, first_tile, tile, "", paper)
        else:
            lines += [[Segment(" " * width, Style(bgcolor=paper))]] * tile.height
    return lines


def grid_lines(
    skin: Skin, rules: Rules, boards: Sequence[BoardView], layout: Layout, scrolled: int = 0
) -> Block:
    """Return the boards in their bands, with the latest `scrolled` guesses out of view."""
    drawn = [_board(skin, rules, board, layout, scrolled) for board in boards]
    bands = (
        drawn[start : start + layout.columns] for start in range(0, len(drawn), layout.columns)
    )
    return [line for band in bands for line in side_by_side(band, layout.board_gap)]


def fitted(
    need: Need, boards: list[BoardView], width: int, height: int
) -> tuple[list[BoardView], Layout]:
    """Return the boards to show, and their layout. Won boards give way to rows that are hidden."""
    layout = layout_of(need, width, height)
    still_open = [board for board in boards if board.is_open]
    if layout.rows < need.rows and still_open:
        roomier = layout_of(need._replace(boards=len(still_open)), width, height)
        if roomier.rows > layout.rows:
            return still_open, roomier
    return boards, layout


def words_lines(skin: Skin, boards: Sequence[BoardView], width: int, height: int) -> Block:
    """Return each finished board's word in tiles and, if there is room, the turn of its win."""
    words = [board.secret for board in boards]
    length = max(map(len, words))  # A true spelling may be shorter, as CŒUR is.
    tiles = (
        tile
        for tile in (LARGE_TILE, SMALL_TILE, FLAT_TILE, TIGHT_TILE)
        if tile.across(length) + (_OUTCOME_WIDTH if tile == LARGE_TILE else 0) <= width
        and len(words) * tile.height <= height
    )
    tile = next(tiles, NARROW_TILE)
    room = _OUTCOME_WIDTH if tile.across(length) + _OUTCOME_WIDTH <= width else 0
    lines = []
    for number, (board, word) in enumerate(zip(boards, words, strict=True)):
        state = PLACED if board.is_won else WRONG
        outcome = Segment(f" in {len(board.clues)}" if board.is_won else " lost", skin.text(state))
        row = skin.word(word, [state] * len(word), tile, is_shaded=number % 2 == 1)
        row = padded(row, tile.across(length), tile.height)
        lines += side_by_side([row, in_the_middle([outcome], room, tile)], 0)
    return lines
