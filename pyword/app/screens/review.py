"""The review of a finished round rates each guess, and lets the player browse its words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.widgets import Tab, Tabs

from pyword.app.context import Context
from pyword.app.screens.page import Page
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.hint_lists import GUESSES_LISTED, WORKING, show_guesses, show_words
from pyword.app.widgets.listing import Listing
from pyword.app.widgets.palette import EMPTY, TYPED
from pyword.app.widgets.review_rows import (
    VERDICT_STATES,
    Focus,
    Rating,
    height_of_rows,
    review_lines,
)
from pyword.app.widgets.tab_row import TabRow
from pyword.app.widgets.tiles import TIGHT_TILE, Block, Line, Skin, padded, wrapped
from pyword.app.worker import Job
from pyword.engine import Clue, Rules, Word
from pyword.play.coach import OnPart
from pyword.solver.coaching.hints import Reveal, hint
from pyword.solver.coaching.review_data import Review, ReviewLine
from pyword.solver.effort import Effort
from pyword.solver.position import Position
from pyword.wording.games import shown_secret
from pyword.wording.hint import HintTold, told
from pyword.wording.review import outcome_text, scores_text, summary_text
from pyword.wording.verdicts import sentence_on

_TABS = {"before": "Words before", "after": "Words after", "best": "Best five", "bot": "The bot"}
_LINES_BESIDE_THE_ROWS = 11  # The summary, and the least that the card below them needs.


class Reviewed(NamedTuple):
    """A finished round, with the functions that work out the rest beside the app."""

    title: str
    rules: Rules
    clues: Sequence[Clue]
    secrets: Sequence[Word]
    gave_up: bool
    alphabet: str
    position: Callable[[], Position]
    review: Callable[[Effort, OnPart], Review]


class _Question(NamedTuple):
    """Asks for the hint after some guesses."""

    guesses: int
    reveal: Reveal


def _rating(line: ReviewLine, skin: Skin) -> Rating:
    left = f"{line.before:,} → {'✓' if line.clue.wins else f'{line.after:,}'}"
    best = skin.spelling.word(line.best or "") if line.given_up else "✓"
    return Rating(left, line.verdict, line.skill_score, line.luck_score, best)


class ReviewScreen(Page):
    HOW_TO = (
        "Skill scores each guess against the best one, and luck scores its marks, both out of 99. "
        "Choose a guess with Up and Down, or with a click."
    )
    LEAST_SIZE = Size(60, 20)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "down,enter,space", "step(1)", "Guess", key_display="↑↓", tooltip="Go to the next guess"
        ),
        Binding("up", "step(-1)", show=False, tooltip="Go to the guess before"),
        Binding("right", "board(1)", "Board", key_display="←→", tooltip="Go to the next board"),
        Binding("left", "board(-1)", show=False),
        Binding("tab", "list", "List", tooltip="Show the next list"),
        Binding("pagedown", "page(1)", show=False, tooltip="Show more of the list"),
        Binding("pageup", "page(-1)", show=False),
    ]
    LARGEST_BODY = Size(100, 34)
    DEFAULT_CSS = """
    ReviewScreen.-tall #summary { margin-top: 1; }
    ReviewScreen .card { height: 1fr; }
    ReviewScreen.-tall .card { margin-bottom: 1; }
    ReviewScreen Listing#list { height: 1fr; margin: 0 1; }
    """

    def __init__(self, context: Context, reviewed: Reviewed) -> None:
        super().__init__(context)
        self._reviewed = reviewed
        self._review = Review()  # It fills up as the guesses are rated.
        self._remark = WORKING if reviewed.clues else "There is no guess to rate."
        last_open = [
            n for clue in reviewed.clues[-1:] for n, marks in enumerate(clue.boards) if marks
        ]
        self._focus = Focus(len(reviewed.clues), min(last_open, default=0))
        self._hints: dict[_Question, HintTold] = {}
        self._asked: _Question | None = None
        self._has_card = False

    def body(self) -> ComposeResult:
        yield Canvas("summary")
        if self._reviewed.clues:
            yield Canvas("rows")

    async def _add_the_card(self) -> None:
        """Add the card on the chosen guess. The first rated row is drawn sooner without it."""
        if not self.query(".card"):
            tabs = TabRow(*(Tab(label, id=name) for name, label in _TABS.items()), classes="-low")
            card = Vertical(Canvas("verdict"), tabs, Listing("list"), classes="card")
            await self.query_one("#body").mount(card)
            self._has_card = True
            self.redraw()

    def on_mount(self) -> None:
        if self._reviewed.clues:
            self.context.solve(
                self._work, lambda: self.is_attached, partial(self._take, ""), self._fail
            )

    def _work(self, effort: Effort) -> Review:
        def on_part(part: Review) -> None:
            self.context.solver.hand_over(partial(self._take, WORKING, part))

        return self._reviewed.review(effort, on_part)

    def _take(self, remark: str, review: Review) -> None:
        self._remark = remark
        self._review = review
        self.redraw()
        self.call_after_refresh(self._add_the_card)

    def _fail(self, problem: str) -> None:
        self._take(self.skin().spelling.sentence(problem), self._review)

    def _hint_for(self, question: _Question) -> HintTold | None:
        """Return a hint if it is known, and otherwise have it worked out."""
        if question in self._hints or question == self._asked:
            return self._hints.get(question)
        self._asked = question
        spelling = self.skin(self._reviewed.alphabet).spelling

        def work(effort: Effort) -> HintTold:
            position = self._reviewed.position().at(self._reviewed.clues[: question.guesses])
            return told(hint(position, effort, question.reveal, GUESSES_LISTED), spelling=spelling)

        def show(found: HintTold) -> None:
            self._hints[question] = found
            self.redraw()

        def is_wanted() -> bool:
            return self.is_attached and self._asked == question

        if question.reveal is Reveal.GUESS:
            self.context.solve(work, is_wanted, show)
        else:  # Listing words takes no search, and so need not wait for the review.
            self.context.reader.start(Job(lambda _clock: work(Effort()), is_wanted, show))
        return None

    # Drawing

    def _summary(self, skin: Skin, size: Size) -> Block:
        reviewed = self._reviewed
        secrets = [
            shown_secret(word, reviewed.rules, reviewed.alphabet) for word in reviewed.secrets
        ]
        said = outcome_text(reviewed.clues, secrets, self._review)
        remark = self._remark
        if not remark:
            summary = summary_text(self._review, gave_up=reviewed.gave_up)
            remark = f"{scores_text(self._review)} {summary}"
        lines = wrapped(said, size.width, skin.text(TYPED, bold=True))
        lines += wrapped(remark, size.width, skin.faint)
        return padded(lines, size.width, max(3, len(lines)))

    def _verdict(self, skin: Skin, size: Size) -> Block:
        turn = self._focus.turn
        line = next((line for line in self._review.lines if line.turn == turn), None)
        said = sentence_on(line, spelling=skin.spelling) if line else "…"
        style = skin.text(VERDICT_STATES[line.verdict], bold=True) if line else skin.faint
        lines = wrapped(f"Guess {turn}: {said}", size.width - 2, style)
        return padded(lines, size.width - 2, max(3 if self.has_class("-tall") else 2, len(lines)))

    def _show_list(self, skin: Skin) -> None:
        listing = self.query_one(Listing)
        turn, board = self._focus
        name = self.query_one(Tabs).active or "before"
        if name == "bot":
            game = self._review.solver_game

            def row(place: int, _width: int) -> Line:
                clue = game[place]
                marks = clue.boards[board] or [EMPTY] * len(clue.guess)
                [tiles] = skin.word(clue.guess, marks, TIGHT_TILE, is_shaded=place % 2 == 1)
                return [Segment(f"{place + 1:>2} ", skin.faint), *tiles]

            width = TIGHT_TILE.across(len(self._reviewed.clues[0].guess)) + 6
            listing.show(len(game), row, width, skin.faint)
            return
        reveal = Reveal.GUESS if name == "best" else Reveal.WORDS
        found = self._hint_for(_Question(turn if name == "after" else turn - 1, reveal))
        if name == "best":
            show_guesses(listing, skin, found)
        else:
            secret = skin.spelling.word(self._reviewed.secrets[board])
            show_words(listing, skin, found.boards[board] if found else None, secret)

    def draw(self) -> None:
        reviewed = self._reviewed
        boards = len(reviewed.secrets)
        which = f"Board {self._focus.board + 1} of {boards}" if boards > 1 else ""
        self.show_title(f"Review · {reviewed.title}", which or self.context.session.player)
        skin = self.skin(reviewed.alphabet)
        self.query_one("#summary", Canvas).paint(partial(self._summary, skin))
        if not reviewed.clues:
            return
        ratings = {line.turn: _rating(line, skin) for line in self._review.lines}
        rows = self.query_one("#rows", Canvas)
        room = self.room.height - _LINES_BESIDE_THE_ROWS
        rows.styles.height = height_of_rows(len(reviewed.clues), room)
        rows.paint(partial(review_lines, skin, reviewed.clues, ratings, self._focus))
        if self._has_card:
            self.query_one("#verdict", Canvas).paint(partial(self._verdict, skin))
            self._show_list(skin)

    # Keys

    def offers(self, action: str) -> bool:
        if action == "board" and len(self._reviewed.secrets) == 1:
            return False
        return bool(self._reviewed.clues)

    def _go_to(self, focus: Focus) -> None:
        self._focus = focus
        for listing in self.query(Listing):
            listing.rewind()
        self.redraw()

    def action_step(self, guesses: int) -> None:
        turn = (self._focus.turn - 1 + guesses) % len(self._reviewed.clues) + 1
        self._go_to(self._focus._replace(turn=turn))

    def action_board(self, boards: int) -> None:
        board = (self._focus.board + boards) % len(self._reviewed.secrets)
        self._go_to(self._focus._replace(board=board))

    def action_list(self) -> None:
        for tabs in self.query(Tabs):
            tabs.action_next_tab()

    def action_page(self, pages: int) -> None:
        for listing in self.query(Listing):
            listing.turn(pages)

    def on_tabs_tab_activated(self) -> None:
        self._go_to(self._focus)

    def on_canvas_clicked(self, event: Canvas.Clicked) -> None:
        self._go_to(self._focus._replace(turn=int(event.target)))
