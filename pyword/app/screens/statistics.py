"""The statistics screen shows the figures of each mode, and how the player improves."""

from functools import partial
from statistics import fmean
from typing import ClassVar

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import Sparkline, Static, Tab

from pyword.app.context import Context
from pyword.app.screens.page import Page
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.figures import Figures, bars
from pyword.app.widgets.tab_row import TabRow
from pyword.app.widgets.tiles import safe_text
from pyword.errors import plural
from pyword.records.game_record import GameRecord
from pyword.records.modes import Modes
from pyword.records.progress import ModeFigures, Progress, figures_of_modes
from pyword.wording.games import mode_title
from pyword.wording.numbers import duration

_OPENERS_LISTED = 3
_LINES_BESIDE_THE_BARS = 11


def _skill_text(progress: Progress) -> str:
    if not progress.skills:
        return "comes with your first review"
    now = round(fmean(progress.skills))
    if progress.earlier_skill is None:
        return f"{now} on average"
    before = round(progress.earlier_skill)
    if now == before:
        return f"{now}, as before"
    return f"{now}, {'up' if now > before else 'down'} from {before}"


class Statistics(Page):
    HOW_TO = "Choose a mode with Left and Right, or with a click. Practice is left out."
    LEAST_SIZE = Size(60, 20)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "mode(1)", "Mode", key_display="←→", tooltip="Show the next mode"),
        Binding("left,shift+tab", "mode(-1)", show=False),
    ]
    LARGEST_BODY = Size(110, 26)
    DEFAULT_CSS = """
    Statistics.-tall Tabs { margin-top: 1; }
    Statistics.-tall Figures { margin-bottom: 1; }
    Statistics #figures { display: none; }
    Statistics #empty { margin: 2 0; text-align: center; }
    Statistics #left { margin-right: 3; }
    Statistics #figures Static { text-wrap: nowrap; text-overflow: ellipsis; }
    Statistics Sparkline { height: 2; }
    Statistics.-tall Sparkline { margin-bottom: 1; }
    Statistics Sparkline > .sparkline--max-color { color: $good; }
    Statistics Sparkline > .sparkline--min-color { color: $primary; }
    Statistics #facts { margin-top: 1; }
    """

    def __init__(self, context: Context, like: GameRecord | None = None) -> None:
        """Open on the mode of this game, or else on the first mode."""
        super().__init__(context, "Statistics")
        self._like = like
        self._modes: list[ModeFigures] = []
        self._tabs = TabRow()

    def body(self) -> ComposeResult:
        yield self._tabs
        yield Static("Counting…", id="empty", classes="faint")
        with Vertical(id="figures"):
            yield Figures()
            with Horizontal():
                with Vertical(id="left"):
                    yield Static(id="guesses")
                    yield Canvas("bars")
                    yield Static(id="facts")
                with Vertical():
                    yield Static(id="recent")
                    yield Sparkline(id="recent-guesses")
                    yield Static(id="skill")
                    yield Sparkline(id="recent-skills")
                    yield Static(id="openers")

    def on_mount(self) -> None:
        self.read(self._count, lambda found: self.call_next(self._take, *found))

    def _count(self) -> tuple[list[ModeFigures], int]:
        """Return the figures of each mode, and the place of the one to open on."""
        session = self.context.session
        games = session.store.finished(self._like.player if self._like else session.player)
        modes = Modes(games)
        figures = figures_of_modes(games, modes, session.today())
        figures.sort(
            key=lambda own: (not own.mode.daily, own.mode.rules.boards, mode_title(own.mode))
        )
        wanted = modes.of(self._like) if self._like else None
        return figures, next((n for n, own in enumerate(figures) if own.mode == wanted), 0)

    async def _take(self, modes: list[ModeFigures], first: int) -> None:
        self._modes = modes
        self.query_one("#empty", Static).update("Your figures come with your first game.")
        self.query_one("#empty").display = not modes
        self.query_one("#figures").display = bool(modes)
        self.redraw()
        for place, own in enumerate(modes):
            await self._tabs.add_tab(Tab(safe_text(mode_title(own.mode)), id=f"mode-{place}"))
        if modes:
            self._tabs.active = f"mode-{first}"

    def _line(self, name: str, figure: str) -> Text:
        return Text.assemble((name, "bold"), "  ", safe_text(figure, self.context.palette.faint))

    def _show_guesses(self, own: ModeFigures) -> None:
        stats = own.stats
        mean = f"{stats.mean_guesses:.2f} on average" if stats.wins else ""
        self.show("#guesses", self._line("Guesses", mean))
        canvas = self.query_one("#bars", Canvas)
        canvas.styles.height = min(
            len(stats.distribution) + 1, self.room.height - _LINES_BESIDE_THE_BARS
        )
        canvas.paint(partial(bars, self.skin(), stats.distribution, stats.losses, None))
        facts = []
        if stats.mean_luck is not None:
            facts.append(self._line("Luck", f"{stats.mean_luck:.0f} on average"))
        if stats.best_seconds is not None and stats.mean_seconds is not None:
            times = f"best {duration(stats.best_seconds)}, mean {duration(stats.mean_seconds)}"
            facts.append(self._line("Time", times))
        self.show("#facts", Text("\n").join(facts))

    def _show_progress(self, progress: Progress) -> None:
        mean = f"{fmean(progress.guesses):.2f} guesses" if progress.guesses else ""
        self.show("#recent", self._line(f"Last {plural(len(progress.guesses), 'game')}", mean))
        self.show("#skill", self._line("Skill", _skill_text(progress)))
        self.query_one("#recent-guesses", Sparkline).data = progress.guesses
        self.query_one("#recent-skills", Sparkline).data = progress.skills
        openers = progress.openers[:_OPENERS_LISTED]
        width = max((len(opener.word) for opener in openers), default=0)
        lines = [self._line("Openers".ljust(width + 1), "games  guesses")] if openers else []
        for word, games, guesses in openers:
            name = set_cell_size(self.skin().spelling.word(word), max(len("Openers"), width + 1))
            lines.append(safe_text(f"{name}  {games:5,}  {guesses:7.2f}"))
        self.show("#openers", Text("\n").join(lines))

    def draw(self) -> None:
        super().draw()
        if not self._modes:
            return
        own = self._modes[int(self._tabs.active.removeprefix("mode-") or 0)]
        stats = own.stats
        streak = stats.daily_streak if own.mode.daily or own.mode.is_web else stats.game_streak
        self.query_one(Figures).show(stats.games, stats.share_won, streak, may_be_large=True)
        self._show_guesses(own)
        self._show_progress(own.progress)

    def action_mode(self, step: int) -> None:
        (self._tabs.action_next_tab if step > 0 else self._tabs.action_previous_tab)()

    def on_tabs_tab_activated(self) -> None:
        self.redraw()
