"""The statistics screen shows the figures of each mode, and the Hall of Fame."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList, Static

from pyword.app.context import Context
from pyword.app.screens.page import Page, safe_text
from pyword.app.widgets.bars import bars
from pyword.app.widgets.tiles import FAINT
from pyword.records.game_record import GameRecord
from pyword.records.modes import Mode, Modes
from pyword.records.stats import Stats, by_mode
from pyword.wording.modes import mode_title
from pyword.wording.numbers import duration, percent

_LIST_WIDTH = 24
_WIDEST_FIGURES = 56
_LINES_ABOVE_THE_BARS = 12


def _headline(pairs: list[tuple[str, str]], width: int) -> Text:
    """Return figures in a row, each above its name."""
    cell = width // len(pairs)
    values = "".join(f"{value:<{cell}}" for value, _ in pairs)
    names = "".join(f"{name:<{cell}}" for _, name in pairs)
    return Text.assemble((values.rstrip(), "bold"), "\n", (names.rstrip(), FAINT), "\n\n")


def _time(seconds: float | None) -> str:
    return "-" if seconds is None else duration(seconds)


class Statistics(Page):
    HOW_TO = "Choose a mode with Up and Down, or with a click. Practice is left out."

    def __init__(
        self, context: Context, like: GameRecord | None = None, *, of_fame: bool = False
    ) -> None:
        """Open on the Hall of Fame, on the mode of this game, or else on the first mode."""
        super().__init__(context, "Statistics")
        session = context.session
        games = session.store.finished(like.player if like else session.name or "")
        modes = Modes(games)
        figures = by_mode(games, modes, session.today())
        played = [mode for mode, stats in figures.items() if stats.games or stats.daily_streak.best]
        played.sort(key=lambda mode: (not mode.daily, mode.rules.boards, mode_title(mode)))
        self._figures = [(mode, figures[mode]) for mode in played]
        self._first = len(played) if of_fame else 0
        if like and modes.of(like) in played:
            self._first = played.index(modes.of(like))

    def body(self) -> ComposeResult:
        names = [safe_text(mode_title(mode)) for mode, _ in self._figures]
        menu = OptionList(*names, "Hall of Fame", compact=True)
        menu.highlighted = self._first
        with Horizontal():
            yield menu
            yield Static(id="figures")

    def _of_mode(self, mode: Mode, stats: Stats) -> Text:
        size = self.app.size
        width = min(_WIDEST_FIGURES, size.width - _LIST_WIDTH - 3)
        streak = stats.daily_streak if mode.daily or mode.is_web else stats.game_streak
        counts = [
            (f"{stats.games:,}", "games"),
            (percent(stats.games_won / stats.games) if stats.games else "-", "won"),
            (f"{streak.current:,}", "streak"),
            (f"{streak.best:,}", "longest"),
        ]
        means = [(f"{stats.mean_guesses:.2f}" if stats.wins else "-", "guesses")]
        if stats.mean_skill is not None and stats.mean_luck is not None:
            means += [(f"{stats.mean_skill:.0f}", "skill"), (f"{stats.mean_luck:.0f}", "luck")]
        else:
            means += [
                (_time(stats.best_seconds), "fastest"),
                (_time(stats.mean_seconds), "mean time"),
            ]
        lines = size.height - _LINES_ABOVE_THE_BARS
        return Text.assemble(
            safe_text(f"{mode_title(mode)}\n\n", "bold"),
            _headline(counts, width),
            _headline(means, width),
            (f"Guesses of a {'game' if mode.is_single else 'round'}\n", FAINT),
            bars(self.skin(), stats.distribution, stats.losses, width, lines),
        )

    def _of_fame(self) -> Text:
        lines = [
            Text.assemble((f"{rank:2}  ", FAINT), (f"{score:5}  ", "bold"), safe_text(name))
            for rank, (score, name) in enumerate(self.context.session.store.table(), 1)
        ]
        empty = Text("Finish a classic game to enter it.", FAINT)
        if not self._figures:
            lines = [*(lines or [empty]), Text("\nYour figures come with your first game.", FAINT)]
        return Text("\n").join([Text("Hall of Fame\n", "bold"), *(lines or [empty])])

    def draw(self) -> None:
        super().draw()
        chosen = self.query_one(OptionList).highlighted or 0
        is_a_mode = chosen < len(self._figures)
        self.show(
            "#figures", self._of_mode(*self._figures[chosen]) if is_a_mode else self._of_fame()
        )

    def on_option_list_option_highlighted(self) -> None:
        self.draw()
