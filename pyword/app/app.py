"""The Textual application holds the screens, and deals with signals and the terminal."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic, sleep
from typing import ClassVar, NoReturn

from textual import events
from textual.app import App, SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.css.query import NoMatches

from pyword.app.context import Context
from pyword.app.screens.game.screen import GameScreen
from pyword.app.screens.page import Page
from pyword.app.widgets.palette import PALETTES
from pyword.app.worker import Clock, Worker
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.match import Match
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.terminal import printable
from pyword.wording.display import Display

_SIGNAL_CHECK_SECONDS = 0.1
_NOTICE_SECONDS = {Level.INFO: 3, Level.NOTE: 6, Level.WARNING: 10, Level.ERROR: 10}


def _show_result(show: Callable[[], None]) -> None:
    """Show what the worker has found. A page that is just closing has lost some of its widgets."""
    with suppress(NoMatches):
        show()


def _is_in_the_background() -> bool:
    with suppress(OSError):
        return os.tcgetpgrp(0) != os.getpgrp()
    return False


class PyWord(App[None], inherit_bindings=False):
    """Opens on the game of a setup or, without one, on the home screen."""

    TITLE = "PyWord"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(
        self,
        session: Session,
        notify: Notify,
        display: Display,
        setup: Setup | None = None,
        *,
        has_terminal: Callable[[], bool] = lambda: True,
        clock: Clock = monotonic,
    ) -> None:
        super().__init__(ansi_color=bool(os.environ.get("NO_COLOR")))
        solver, reader = (Worker(partial(self.call_later, _show_result)) for _ in range(2))
        self.context = Context(session, notify, display, solver, reader, clock)
        self.stopped_by = 0  # The number of the signal that asked the app to stop.
        self._setup = setup
        self._first_game: GameScreen | None = None
        self._has_terminal = has_terminal
        for palette in PALETTES.values():
            self.register_theme(palette.theme())
        # Setting the theme in the usual way would have every style parsed a second time.
        self.set_reactive(App.theme, self.context.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Page:
        """Return the first screen or, while the player is not known, an empty one."""
        is_named = self.context.session.settle_name()
        return self._first_screen() if is_named else Page(self.context)

    def _first_screen(self) -> Page:
        if not self._setup:
            return self._home()
        self._first_game = GameScreen(self.context, self.context.session.start(self._setup))
        return self._first_game

    def _named(self, name: str | None) -> None:
        if name is None:
            self.exit()
        else:
            self.context.session.change_player(name)
            self.push_screen(self._first_screen())

    # Each screen is imported when it is first opened. Textual's widgets are slow to load, and
    # the first frame would wait for them all.

    def _home(self) -> Page:
        from pyword.app.screens.home.screen import Home

        return Home(self.context)

    def _open(self, make: Callable[[Context], Page]) -> None:
        if isinstance(self.screen, Page):
            self.screen.open(partial(make, self.context))

    @property
    def _match(self) -> Match | None:
        return self.screen.state.match if isinstance(self.screen, GameScreen) else None

    def action_back(self) -> None:  # type: ignore[override]
        """Return to the screen before, or go home from the game that the app was opened on."""
        if self.screen is self._first_game:
            self.push_screen(self._home())
        elif isinstance(self.screen, Page) and len(self.screen_stack) > 1:
            self.pop_screen()

    def action_help(self) -> None:
        from pyword.app.screens.help import show_help

        if isinstance(self.screen, Page):
            show_help(self.screen)

    def action_calendar(self) -> None:
        from pyword.app.screens.calendar import Calendar

        self._open(Calendar)

    def action_statistics(self) -> None:
        from pyword.app.screens.statistics import Statistics

        self._open(partial(Statistics, like=self._match.record if self._match else None))

    def action_history(self) -> None:
        from pyword.app.screens.history import PastGames

        self._open(PastGames)

    def action_fame(self) -> None:
        from pyword.app.screens.hall_of_fame import HallOfFame

        self._open(HallOfFame)

    def action_settings(self) -> None:
        from pyword.app.screens.settings import Settings

        self._open(partial(Settings, match=self._match))

    def on_mount(self) -> None:
        self.set_interval(_SIGNAL_CHECK_SECONDS, self._check_signals)
        if self.context.session.name is None:
            from pyword.app.screens.naming import ask_who_plays

            ask_who_plays(self, self.context.session, self._named)

    def on_unmount(self) -> None:
        self.context.solver.close()
        self.context.reader.close()

    def on_key(self, event: events.Key) -> None:
        """Pass typing on from here, where bindings are run too, so that keys keep their order."""
        page = self.screen
        if isinstance(page, Page) and event.is_printable and not page.is_too_small:
            page.take_character(event.character or "")

    def show_notice(self, notice: Notice) -> None:
        is_grave = notice.level in (Level.WARNING, Level.ERROR)
        more = " (more on exit)" if notice.detail else ""
        summary = notice.summary[:1].upper() + notice.summary[1:]
        self.notify(
            "\n".join(map(printable, f"{summary}{more}".split("\n"))),
            severity="warning" if is_grave else "information",
            timeout=_NOTICE_SECONDS[notice.level],
            markup=False,
        )

    def stop(self, signal_number: int) -> None:
        """Leave soon. A signal handler may call this at any moment."""
        self.stopped_by = self.stopped_by or signal_number

    def _check_signals(self) -> None:
        if not self._has_terminal():
            self.stop(getattr(signal, "SIGHUP", signal.SIGTERM))
        if self.stopped_by:
            self.exit()

    def action_interrupt(self) -> None:
        self.exit(return_code=130)

    def action_suspend_process(self) -> None:
        """Stop the whole job, as Ctrl-Z does elsewhere. Textual would stop only this process."""
        if not hasattr(signal, "SIGTSTP"):
            return
        with suppress(SuspendNotSupported), self.suspend():
            # The system ignores the signal by default where no shell could resume the job.
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            while _is_in_the_background():
                sleep(_SIGNAL_CHECK_SECONDS)  # Another thread may be taking the signal of a kill.
                if self.stopped_by:
                    self._leave_while_suspended()
                os.killpg(os.getpgrp(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    def _leave_while_suspended(self) -> NoReturn:
        """End the process. Textual would first take the terminal, which stops the job again."""
        with suppress(PywordError, OSError):
            self.context.session.close()
        os._exit(128 + self.stopped_by)
