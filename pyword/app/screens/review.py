"""The review of a finished round opens on skill and luck, and steps through the guesses."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from pyword.app.context import Context
from pyword.app.screens.page import Page, safe_text
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.comparison import VERDICT_FILLS, Focus, comparison_lines, meter
from pyword.app.widgets.tiles import FAINT
from pyword.engine import MISPLACED, PLACED
from pyword.solver.coaching.review_data import Review, ReviewLine
from pyword.solver.effort import Effort
from pyword.wording.review import best_text, bots_result, left_text, summary_text
from pyword.wording.verdicts import sentence_on

_LINES_AROUND_THE_TILES = 11  # The title, two meters, five lines of text, the footer and two gaps.


class ReviewScreen(Page):
    HOW_TO = (
        "Skill scores each guess against the best one, and luck scores its marks, both out of 99. "
        "Choose a guess with Up and Down, or with a click."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,enter,space", "step(1)", "next guess", tooltip="Go to the next guess"),
        Binding("up", "step(-1)", "earlier", tooltip="Go to the guess before"),
        Binding("right", "board(1)", "next board", tooltip="Show the marks of the next board"),
        Binding("left", "board(-1)", show=False),
    ]

    def __init__(
        self, context: Context, words: str, work: Callable[[Effort], Review], alphabet: str
    ) -> None:
        super().__init__(context)
        self._words = words
        self._work = work
        self._alphabet = alphabet
        self._review = Review()
        self._said = "Working it out..."  # ShareDialog while there is no guess to show.
        self._focus = Focus(0, 0)

    def body(self) -> ComposeResult:
        with Vertical(id="table"):
            yield Canvas("meters")
            yield Canvas("games")
            yield Static(id="verdict")

    def on_mount(self) -> None:
        self.context.solve(self._work, lambda: self.is_attached, self._take, self._say)

    def _say(self, text: str) -> None:
        self._said = text
        self.refresh_bindings()
        self.draw()

    def _take(self, review: Review) -> None:
        self._review = review
        self._say("It has no guess to rate.")

    @property
    def _boards(self) -> int:
        return len(self._review.lines[0].clue.boards) if self._review.lines else 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"step": self._boards > 0, "board": self._boards > 1}.get(action, True)

    def _overview(self) -> list[Text]:
        review = self._review
        lines = [safe_text(summary_text(review), "bold")]
        if review.solver_game:
            lines.append(safe_text(f"{bots_result(review)}."))
        return [*lines, Text("Down steps through your guesses.", FAINT)]

    def _on_one_guess(self, line: ReviewLine) -> list[Text]:
        color = self.skin().fill(VERDICT_FILLS[line.verdict])
        facts = filter(None, [left_text(line, self._review), best_text(line)])
        return [safe_text(sentence_on(line), f"bold {color}"), *map(safe_text, facts)]

    def draw(self) -> None:
        review = self._review
        turn, board = self._focus
        which = f"Board {board + 1} of {self._boards}" if self._boards > 1 else ""
        self.show_title(f"Review · {self._words}", which)
        if not review.lines:
            self.show("#verdict", safe_text(self._said))
            return
        skin = self.skin(self._alphabet)
        meters = [meter(skin, "Skill", review.skill_score, PLACED)]
        if review.luck_score is not None:
            meters.append(meter(skin, "Luck", review.luck_score, MISPLACED))
        width, height = self.app.size
        games = comparison_lines(skin, review, self._focus, width, height - _LINES_AROUND_THE_TILES)
        self.query_one("#meters", Canvas).draw([*meters, []])
        self.query_one("#games", Canvas).draw([*games, []])
        texts = self._on_one_guess(review.lines[turn - 1]) if turn else self._overview()
        self.show("#verdict", Text("\n").join(texts))

    def action_step(self, guesses: int) -> None:
        turn = (self._focus.turn + guesses) % (len(self._review.lines) + 1)
        self._focus = self._focus._replace(turn=turn)
        self.draw()

    def action_board(self, boards: int) -> None:
        self._focus = self._focus._replace(board=(self._focus.board + boards) % self._boards)
        self.draw()

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        self.action_step(min(int(event.target), len(self._review.lines)) - self._focus.turn)
