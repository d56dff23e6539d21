"""Draw a round's guesses as tiles, each beside the figures of its review."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from pyword.app.widgets.figures import meter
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
    clickable,
    in_the_middle,
    on,
    padded,
    side_by_side,
)
from pyword.engine import MISPLACED, PLACED, Clue
from pyword.solver.coaching.reasons import Verdict
from pyword.solver.coaching.steps import TOP_SCORE

VERDICT_STATES = {Verdict.BEST: PLACED, Verdict.GOOD: MISPLACED, Verdict.SLIP: WRONG}
_POINTER = "▌ "
_LEFT_WIDTH = len("11,533 → 1,234")
_SCORE_WIDTH = len("  skill")
_WIDEST_METER = 16
_LARGE_TILES_FROM = 19  # Lines of room.


class Rating(NamedTuple):
    """What a row shows of a guess's review."""

    words_left: str
    verdict: Verdict
    skill: int
    luck: int | None
    best: str


class Focus(NamedTuple):
    turn: int  # Counted from 1.
    board: int  # Counted from 0.


def _score(skin: Skin, score: int | None, meter_width: int, state: str) -> Line:
    if score is None:
        return [Segment(" " * (_SCORE_WIDTH + meter_width))]
    bar = meter(skin, score / TOP_SCORE, meter_width + 2 if meter_width else 0, state)
    number = Segment(f"  {score:>2} ", skin.text(TYPED if meter_width else state))
    return padded([[number, *bar]], _SCORE_WIDTH + meter_width, 1)[0]


def _figures(skin: Skin, rating: Rating | None, meter_width: int) -> Line:
    if not rating:
        return [Segment("…".rjust(_LEFT_WIDTH), skin.faint)]
    return [
        Segment(rating.words_left.rjust(_LEFT_WIDTH)),
        *_score(skin, rating.skill, meter_width, VERDICT_STATES[rating.verdict]),
        *_score(skin, rating.luck, meter_width, MISPLACED),
        Segment(f"  {rating.best}"),
    ]


def _tile_for(length: int, rows: int, width: int, height: int) -> Tile:
    for tile in (LARGE_TILE, SMALL_TILE, FLAT_TILE, TIGHT_TILE):
        if tile.across(length) <= width and (rows * tile.height <= height or tile.height == 1):
            return tile
    return NARROW_TILE


def review_lines(
    skin: Skin, clues: Sequence[Clue], ratings: Mapping[int, Rating], focus: Focus, size: Size
) -> Block:
    """Return the rows that fit, the chosen one among them. A click on a row reports its turn."""
    length = len(clues[0].guess)
    least_figures = _LEFT_WIDTH + 2 * _SCORE_WIDTH + 2 + length
    room = size.width - len(_POINTER) - least_figures
    tile = _tile_for(length, len(clues), room, size.height - 1)
    figures_width = size.width - len(_POINTER) - tile.across(length)
    meter_width = max(0, min(_WIDEST_METER, (figures_width - least_figures - len("guess")) // 2))
    titles = f"{'words left':>{_LEFT_WIDTH}}"
    titles += "".join(f"  {name}".ljust(_SCORE_WIDTH + meter_width) for name in ("skill", "luck"))
    titles += "  best guess" if meter_width else "  best"
    lines = [[Segment(titles.rjust(len(titles) + size.width - figures_width), skin.faint)]]
    shown = max(1, (size.height - 1) // tile.height)
    first = max(0, focus.turn - shown)
    for turn, clue in enumerate(clues[first : first + shown], first + 1):
        pointer = Segment(_POINTER if turn == focus.turn else "", skin.text(PLACED))
        if turn == first + 1 > 1 and turn != focus.turn:
            pointer = Segment("↑")
        elif turn == first + shown < len(clues):
            pointer = Segment(pointer.text[:1] + "↓", pointer.style)
        marks = clue.boards[focus.board] or [EMPTY] * length  # That board was won before.
        figures = in_the_middle(_figures(skin, ratings.get(turn), meter_width), figures_width, tile)
        if turn == focus.turn:
            middle = min(1, tile.height - 1)
            figures[middle] = on([figures[middle]], Style(bgcolor=skin.palette.panel, bold=True))[0]
        parts = [
            in_the_middle([pointer], len(_POINTER), tile),
            skin.word(clue.guess, marks, tile, is_shaded=turn % 2 == 0),
            figures,
        ]
        lines += clickable(side_by_side(parts, gap=0), turn)
    return padded(lines, size.width, size.height)


def height_of_rows(guesses: int, room: int) -> int:
    """Return how many lines the heading and the rows take, with the largest tiles that fit."""
    tiles = [LARGE_TILE] if room >= _LARGE_TILES_FROM else []
    tiles += [SMALL_TILE, FLAT_TILE]
    heights = (1 + guesses * tile.height for tile in tiles)
    return next((min(room, height + 1) for height in heights if height <= room), room)
