"""Fill a listing with what a hint has found: its best guesses, or the words that fit."""

from rich.segment import Segment

from pyword.app.widgets.figures import meter
from pyword.app.widgets.listing import Listing
from pyword.app.widgets.palette import TYPED, UNUSED
from pyword.app.widgets.tiles import Line, Skin
from pyword.engine import PLACED
from pyword.wording.hint import HintTold, WordsTold, chance_text

GUESSES_LISTED = 5
WORKING = "Working it out…"
_CHANCE_WIDTH = len(" <0.1% ")
_METER_WIDTH = 3
_GAP = 2


def _say(listing: Listing, skin: Skin, text: str) -> None:
    listing.show(1, lambda _place, _width: [Segment(text, skin.faint)], None, skin.faint)


def show_guesses(listing: Listing, skin: Skin, hint: HintTold | None) -> None:
    """Show each suggested guess with what it is expected to bring. None is a hint to come."""
    if not (hint and hint.counsel):
        _say(listing, skin, "There is no guess to suggest." if hint else WORKING)
        return
    suggested = hint.counsel.suggested

    def entry(place: int, width: int) -> Line:
        each = suggested[place]
        figures = f"  {each.guesses:.2f} guesses to go"
        if each.points is not None and hint.counsel and hint.counsel.is_for_points:
            figures = f"  {each.points:.2f} points"
        remark = " · could be the word" if each.could_win else ""
        if len(each.guess + figures + remark) > width:
            remark = " · fits" if each.could_win else ""
        style = skin.text(TYPED if place else PLACED, bold=not place)
        return [Segment(each.guess, style), Segment(figures + remark, skin.faint)]

    listing.show(len(suggested), entry, None, skin.faint)


def show_words(listing: Listing, skin: Skin, board: WordsTold | None, secret: str = "") -> None:
    """Show every word of a board, each with its chance if they differ. The secret stands out."""
    if not (board and board.words):
        _say(listing, skin, "No word is left to list." if board else WORKING)
        return
    words = board.words
    chances = board.chances

    def entry(place: int, _width: int) -> Line:
        is_secret = words[place] == secret
        line = [Segment(words[place], skin.text(PLACED if is_secret else TYPED, bold=is_secret))]
        if chances:
            bar = meter(skin, chances[place] / chances[0], _METER_WIDTH, UNUSED)
            line += [Segment(" "), *bar, Segment(f" {chance_text(chances[place])}", skin.faint)]
        return line

    width = len(words[0]) + _GAP + (_METER_WIDTH + _CHANCE_WIDTH if chances else 0)
    listing.show(len(words), entry, width, skin.faint)
