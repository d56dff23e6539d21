"""The home screen has a card for each of today's dailies, and menus for everything else."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from pyword.app.context import Context
from pyword.app.screens.game.screen import GameScreen
from pyword.app.screens.home.overview import Overview, overview_of, unfinished_text
from pyword.app.screens.page import Page
from pyword.app.screens.questions import Ask, Choose
from pyword.app.screens.sharing import ShareDialog
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.daily_card import DailyCard, DailyView
from pyword.app.widgets.menu import Menu
from pyword.app.widgets.tiles import HUGE_TILE, LARGE_TILE, safe_text
from pyword.app.worker import Urgency
from pyword.play import offers
from pyword.play.dailies import DAILY_BOARDS
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.storage.open_rounds import OpenRound
from pyword.solver.effort import Effort
from pyword.wording import share, texts
from pyword.wording.games import WEB_GAMES, daily_name, day_text, in_language

_LOGO = ("pyword", "!?!!!!")
_HUGE_LOGO_FROM = 34  # Lines of the terminal.
_CLOCK_SECONDS = 30
_QUIET_SECONDS = 2  # Earlier games are reviewed once the screen has been open for so long.


class _Entry(NamedTuple):
    key: str
    action: str
    label: str
    about: str


_MENUS = {
    "Play": [
        _Entry("g", "continue", "Continue", "Go on with an unfinished game"),
        _Entry("n", "new", "New game", "Play 1, 2, 4 or 8 boards, as often as you like"),
        _Entry("e", "evasive", "Evasive", "Corner a secret that dodges you, as in Absurdle"),
        _Entry("k", "classic", "Classic", "Play three rounds for points"),
        _Entry("f", "challenge", "A friend's challenge", "Paste a code, and play its words"),
        _Entry("a", "own_challenge", "Make a challenge", "Choose a word for a friend to find"),
        _Entry("w", "helper", "Helper for web games", "Get hints beside Wordle or Quordle"),
    ],
    "Yours": [
        _Entry("c", "app.calendar", "Calendar", "Play or look at an earlier daily"),
        _Entry("s", "app.statistics", "Statistics", "See your wins, your streaks and your skill"),
        _Entry("h", "app.history", "History", "Look at your past games, and review them"),
        _Entry("m", "app.fame", "Hall of Fame", "See the ten best classic games"),
        _Entry("o", "app.settings", "Settings", "Change your name, the rules and the colours"),
    ],
}
_ENTRIES = {entry.action: entry for entries in _MENUS.values() for entry in entries}


class Home(Page):
    AUTO_FOCUS = "DailyCard"
    HOW_TO = "Move with the arrow keys, and open a card or a line with Enter or a click."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "stay", show=False),
        Binding("q", "app.quit", "Quit", tooltip="Leave PyWord"),
        *(
            Binding(each.key, each.action, show=False, tooltip=each.about)
            for each in _ENTRIES.values()
        ),
        Binding("ctrl+s,f4", "app.statistics", show=False),
        Binding("ctrl+f,f5", "app.fame", show=False),
        Binding("ctrl+o,f8", "app.settings", show=False),
        Binding("left", "sideways(-1)", show=False, priority=True),
        Binding("right", "sideways(1)", show=False, priority=True),
        Binding("up", "up", show=False, priority=True),
        Binding("down", "down", show=False, priority=True),
    ]
    LEAST_SIZE = Size(52, 16)
    LARGEST_BODY = Size(100, 42)
    DEFAULT_CSS = """
    Home #body { align: center middle; }
    Home #logo { display: none; margin: 1 0; }
    Home.-tall #logo { display: block; }
    Home #cards { height: auto; margin-bottom: 1; }
    Home #menus { height: 8; }
    Home .heading { padding-left: 1; color: $good; text-style: bold; }
    Home #about { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
    Home.-tall #about { margin-top: 1; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._overview = Overview(context.session.today(), {}, [])  # Until the records are read.

    def body(self) -> ComposeResult:
        yield Canvas("logo")
        with Horizontal(id="cards"):
            yield from map(DailyCard, DAILY_BOARDS)
        with Horizontal(id="menus"):
            for heading, entries in _MENUS.items():
                with Vertical():
                    yield Static(heading, classes="heading")
                    options = (Option(self._line(each), each.action) for each in entries)
                    yield Menu(*options)
        yield Static(id="about", classes="faint")

    # The records

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_SECONDS, self._follow_the_clock)

    def on_screen_resume(self) -> None:
        self.read(partial(overview_of, self.context.session), self._take)
        self.set_timer(_QUIET_SECONDS, self._catch_up)

    def _take(self, overview: Overview) -> None:
        self._overview = overview
        self.refresh_bindings()

    def _follow_the_clock(self) -> None:
        if self.is_active and self.context.session.today() != self._overview.day:
            self.on_screen_resume()
        self.redraw()

    def _catch_up(self) -> None:
        def is_wanted() -> bool:
            return not isinstance(self.app.screen, GameScreen)

        self.context.solve(self._review_earlier_games, is_wanted, urgency=Urgency.BACKGROUND)

    def _review_earlier_games(self, effort: Effort) -> None:
        from pyword.play.past_reviews import catch_up, lacking_a_review  # This loads the solver.

        session = self.context.session
        for game in lacking_a_review(session.store, session.player):
            catch_up(session.store, game, effort)

    # Drawing

    def _line(self, entry: _Entry) -> Text:
        palette = self.context.palette
        if not self.offers(entry.action):
            return Text(f" {entry.key}  {entry.label}", palette.faint)
        line = Text.assemble(" ", (entry.key, f"bold {palette.notable}"), "  ", entry.label)
        if entry.action == "continue":
            first, *others = self._overview.unfinished
            said = f"{len(others) + 1} games" if others else unfinished_text(first)
            line.append(safe_text(f"  {said}", palette.faint))
        return line

    def _about(self) -> str:
        """Say what the chosen line does or, on a card, when the next daily comes."""
        if isinstance(self.focused, OptionList) and (option := self.focused.highlighted_option):
            return f"{_ENTRIES[str(option.id)].about}."
        next_word = texts.next_word(self._overview.day, datetime.now().astimezone())
        return f"{'Everybody has the same words. ' if self.has_class('-wide') else ''}{next_word}"

    def draw(self) -> None:
        session = self.context.session
        heading = in_language("PyWord", session.preferences.language)
        self.show_title(f"{heading} · {day_text(session.today())}", session.name or "")
        skin = self.skin()
        tile = HUGE_TILE if self.app.size.height >= _HUGE_LOGO_FROM else LARGE_TILE
        self.query_one("#logo", Canvas).draw(skin._replace(has_signs=False).word(*_LOGO, tile))
        for card in self.query(DailyCard):
            view = self._overview.dailies.get(card.boards, DailyView())
            card.show(skin, daily_name(card.boards), view)
        for menu, entries in zip(self.query(OptionList), _MENUS.values(), strict=True):
            for entry in entries:
                if menu.get_option(entry.action).prompt != (line := self._line(entry)):
                    menu.replace_option_prompt(entry.action, line)
        self.show("#about", Text(self._about()))

    # Moving

    def offers(self, action: str) -> bool:
        return action != "continue" or bool(self._overview.unfinished)

    def action_stay(self) -> None:
        """Do nothing, as there is no screen before this one."""

    def on_descendant_focus(self) -> None:
        self.show("#about", Text(self._about()))

    def on_option_list_option_highlighted(self) -> None:
        self.show("#about", Text(self._about()))

    def action_sideways(self, step: int) -> None:
        kind = OptionList if isinstance(self.focused, OptionList) else DailyCard
        (self.focus_next if step > 0 else self.focus_previous)(kind)

    def action_up(self) -> None:
        menu = self.focused
        if isinstance(menu, OptionList) and menu.highlighted:
            menu.action_cursor_up()
        elif isinstance(menu, OptionList):
            self.set_focus(self.query(DailyCard)[2 * list(self.query(OptionList)).index(menu)])

    def action_down(self) -> None:
        if isinstance(self.focused, OptionList):
            self.focused.action_cursor_down()
        elif isinstance(self.focused, DailyCard):
            menu = self.query(OptionList)[DAILY_BOARDS.index(self.focused.boards) // 2]
            menu.highlighted = 0
            self.set_focus(menu)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.run_action(str(event.option_id))

    # Games

    def _play(self, setup_of: Callable[[], Setup]) -> None:
        self.open(lambda: GameScreen(self.context, self.context.session.start(setup_of())))

    def _offer(self, offer: Callable[..., Setup], **rules: object) -> None:
        self._play(partial(offer, self.context.session.preferences, self.context.notify, **rules))

    def on_daily_card_opened(self, event: DailyCard.Opened) -> None:
        self._offer(offers.daily, boards=event.boards)

    def action_new(self) -> None:
        def chosen(place: int | None) -> None:
            if place is not None:
                self._offer(offers.new_game, boards=DAILY_BOARDS[place])

        answers = [f"{boards}  like {WEB_GAMES[boards]}" for boards in DAILY_BOARDS]
        self.open(partial(Choose, "How many boards?", answers), chosen)

    def action_evasive(self) -> None:
        self._offer(offers.new_game, evasive=True)

    def action_classic(self) -> None:
        self._offer(offers.classic)

    def action_continue(self) -> None:
        unfinished = self._overview.unfinished

        def chosen(place: int | None) -> None:
            if place is None:
                return
            if isinstance(each := unfinished[place], GameRecord):
                self.open(lambda: GameScreen(self.context, self.context.session.resume(each)))
            else:
                self.open(partial(_helper, self.context, each))

        if len(unfinished) == 1:
            chosen(0)
        else:
            self.open(
                partial(Choose, "Which game?", list(map(unfinished_text, unfinished))), chosen
            )

    def action_challenge(self) -> None:
        def answered(setup: Setup | None) -> None:
            if setup:
                self._play(lambda: setup)

        context = self.context
        parse = partial(offers.challenge, saved=context.session.preferences, notify=context.notify)
        detail = "Paste the code, or the whole text that it came in."
        self.open(partial(Ask, "What is your friend's challenge code?", detail, parse), answered)

    def action_own_challenge(self) -> None:
        def answered(code: str | None) -> None:
            if code:
                text = self.context.shared[code] = share.invitation(code)
                self.open(partial(ShareDialog, text))

        context = self.context
        parse = partial(offers.code_for, saved=context.session.preferences, notify=context.notify)
        detail = "You get a code to send, which does not show the word."
        self.open(partial(Ask, "Which word is your friend to find?", detail, parse), answered)

    def action_helper(self) -> None:
        self.open(partial(_helper, self.context))


def _helper(context: Context, played: OpenRound | None = None) -> Page:
    from pyword.app.screens.helper.screen import HelperScreen  # This loads the solver.
    from pyword.play import helping

    session = context.session
    if played:
        return HelperScreen(context, helping.continued_round(session, context.notify, played))
    return HelperScreen(context, helping.todays_round(session, context.notify))
