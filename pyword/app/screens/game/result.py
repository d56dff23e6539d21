"""The card that a finished game ends on has its result, the player's figures, and buttons."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import Button

from pyword.app.screens.game.table import missed_word_lines
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.figures import LOSSES, Figures, bars
from pyword.app.widgets.palette import TYPED
from pyword.app.widgets.tiles import Block, Skin, wrapped
from pyword.engine import PLACED
from pyword.play.dailies import next_daily
from pyword.play.match import Match
from pyword.play.session import Session
from pyword.records.game_record import GameRecord
from pyword.records.stats import Stats, counts, of_mode
from pyword.wording import texts
from pyword.wording.games import headline, shown_secrets
from pyword.wording.numbers import duration

_LEAST_WIDTH = 39  # The four buttons just fit.
_FULL_WIDTH = 50
_FULL_WIDTH_FROM = 100  # Columns of the terminal.
_TALLEST = 28  # With its margins.
_LEAST_BESIDE_IT = 20  # With fewer columns left, the card stands alone.
_WIDEST_BESIDE_IT = 56
_LARGE_DIGITS_FROM = 24  # Lines of the terminal.


class Standing(NamedTuple):
    """What the records say once a game is over."""

    stats: Stats
    has_next_daily: bool

    @classmethod
    def after(cls, game: GameRecord, session: Session) -> "Standing":
        stats = of_mode(game, session.store.finished(game.player), session.today())
        return cls(stats, next_daily(session) is not None)


def _facts(match: Match, game: GameRecord) -> str:
    facts = [] if match.seconds is None else [duration(match.seconds)]
    if match.placing.rank:
        facts.insert(0, f"rank {match.placing.rank} in the Hall of Fame")
    scores = {"skill": game.skill, "luck": game.luck}
    facts += [f"{name} {score}" for name, score in scores.items() if score is not None]
    return " · ".join(facts)


class ResultCard(Vertical):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    ResultCard { height: 1fr; max-height: 26; }
    .-tall ResultCard { margin: 1 0; }
    ResultCard Figures { margin-bottom: 1; }
    ResultCard Canvas#bars { height: 1fr; margin: 0 1; }
    """

    def __init__(self) -> None:
        super().__init__(classes="card")

    def compose(self) -> ComposeResult:
        yield Canvas("headline")
        yield Figures()
        yield Canvas("bars")
        yield Canvas("next-word")
        with Horizontal(classes="buttons"):
            yield Button("Share", id="share", action="screen.share")
            yield Button("Review", id="review", action="screen.review")
            yield Button("Again", id="again", action="screen.next")
            yield Button("Next daily", id="next-daily", action="screen.next_daily")

    def take_room(self, room: Size) -> Size:
        """Take a part of this room, and return what is left beside the card."""
        width = _FULL_WIDTH if room.width >= _FULL_WIDTH_FROM else _LEAST_WIDTH
        self.styles.width = width
        self.display = True
        left = room.width - width
        margin = 3 if left > 2 * _LEAST_BESIDE_IT else 0
        beside = min(left - margin, _WIDEST_BESIDE_IT) if left >= _LEAST_BESIDE_IT else 0
        return Size(beside, min(room.height, _TALLEST))

    def show(self, skin: Skin, match: Match, game: GameRecord, standing: Standing | None) -> None:
        """Show a match's result. `game` is its record, with the scores of its review if any."""
        if not self.is_mounted:
            return
        width = _LEAST_WIDTH - 2
        style = skin.text(PLACED if game.is_won else TYPED, bold=True)
        lines = wrapped(headline(game), width, style)
        if len(game.rounds) == 1 and not game.is_won:
            lines += missed_word_lines(skin, shown_secrets(game)[0], width)
        lines += wrapped(_facts(match, game), width, skin.faint) or [[]]
        self.query_one("#headline", Canvas).draw([[], *lines] if self._is_roomy(game) else lines)
        next_word: Block = []
        if game.day and match.is_todays_daily:
            now = datetime.now().astimezone()
            next_word = wrapped(texts.next_word(game.day, now), width, skin.faint)
        self.query_one("#next-word", Canvas).draw(next_word)
        has_next_daily = standing is None or standing.has_next_daily
        self.query_one("#next-daily").display = has_next_daily
        self.query_one("#again").display = not (game.day and has_next_daily)
        self.query_one("#review").display = bool(game.guesses)
        if not (self.screen.focused and self.screen.focused.display):
            self.screen.set_focus(self.query_one("#share"))
        if standing:
            self._show_figures(skin, game, standing.stats)

    def _is_roomy(self, game: GameRecord) -> bool:
        return self.app.size.height >= _LARGE_DIGITS_FROM + (0 if game.is_won else 3)

    def _show_figures(self, skin: Skin, game: GameRecord, stats: Stats) -> None:
        streak = stats.daily_streak if game.day or game.web else stats.game_streak
        is_tall = self.app.size.height >= _LARGE_DIGITS_FROM
        self.query_one(Figures).show(stats.games, stats.share_won, streak, may_be_large=is_tall)
        marked = str(len(game.guesses)) if game.is_won else LOSSES
        is_counted = game.is_single and counts(game) and not (game.hints and game.is_won)
        chart = partial(bars, skin, stats.distribution, stats.losses, marked if is_counted else "")
        self.query_one("#bars", Canvas).paint(chart)
