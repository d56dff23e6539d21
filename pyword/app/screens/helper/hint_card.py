"""The helper's card shows the best guesses, the words that fit, and what to do next."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Size

from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.hint_lists import show_guesses, show_words
from pyword.app.widgets.listing import Listing
from pyword.app.widgets.palette import TYPED, WRONG
from pyword.app.widgets.tiles import Block, Skin, padded, wrapped
from pyword.engine import ABSENT
from pyword.wording.hint import HintTold


def _paragraph(skin: Skin, text: str, state: str, size: Size) -> Block:
    lines = wrapped(text, size.width, skin.text(state, bold=state != ABSENT))
    return padded(lines, size.width, max(1, len(lines)))


class HintCard(Vertical):
    DEFAULT_CSS = """
    HintCard #lists { height: 1fr; }
    HintCard Listing { border-top: solid $surface; border-title-color: $faint; }
    HintCard Listing#guesses { height: 6; }
    HintCard Listing#words { height: 1fr; }
    HintCard.-below #lists { layout: horizontal; }
    HintCard.-below Listing { border: none; }
    HintCard.-below Listing#guesses { width: 32; height: 100%; margin-right: 1; }
    HintCard.-below Listing#words { width: 1fr; }
    """

    def __init__(self) -> None:
        super().__init__(classes="card")

    def compose(self) -> ComposeResult:
        yield Canvas("count")
        with Container(id="lists"):
            yield Listing("guesses")
            words = Listing("words")
            words.border_title = "It may be"
            yield words
        yield Canvas("prompt")

    def _write(self, selector: str, skin: Skin, text: str, state: str) -> None:
        self.query_one(selector, Canvas).paint(partial(_paragraph, skin, text, state))

    def show_hint(self, skin: Skin, hint: HintTold, board: int) -> None:
        words = hint.boards[board]
        name = f"Board {words.board}: " if words.board else ""
        self._write("#count", skin, f"{name}{words.count_text} {words.unnamed}", TYPED)
        self.query_one("#lists").visible = True
        guesses = self.query_one("#guesses", Listing)
        is_proven = hint.counsel and hint.counsel.is_proven
        guesses.border_title = "Best guesses" if is_proven else "Best guesses found"
        show_guesses(guesses, skin, hint)
        show_words(self.query_one("#words", Listing), skin, words)

    def say(self, skin: Skin, text: str) -> None:
        """Show a sentence in the place of a hint."""
        self._write("#count", skin, text, TYPED)
        self.query_one("#lists").visible = False

    def prompt(self, skin: Skin, text: str, *, is_a_problem: bool) -> None:
        self._write("#prompt", skin, text, WRONG if is_a_problem else ABSENT)
