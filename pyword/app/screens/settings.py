"""The settings screen changes the preferences of `pyword config`."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.widgets import OptionList, Static

from pyword.app.context import Context
from pyword.app.screens import naming
from pyword.app.screens.page import Page
from pyword.app.screens.questions import Confirm, if_confirmed
from pyword.app.widgets.canvas import Canvas
from pyword.app.widgets.menu import Menu
from pyword.app.widgets.tiles import SMALL_TILE, safe_text
from pyword.engine import LENGTHS, Rules
from pyword.engine.languages import LANGUAGES
from pyword.engine.rules import TURN_COUNTS
from pyword.play.match import Match, Overtaken
from pyword.records.game_record import Practice
from pyword.records.preferences import OWN_LIST_KEYS
from pyword.terminal import Appearance

_LEVELS = ("normal", "hard", "ultra-hard")
_SWITCH = ("off", "on")
_VALUE_WIDTH = 18
_SAMPLE = ("crane", "X!?X!")


class _Setting(NamedTuple):
    label: str
    choices: Sequence[str | int]
    about: str


_SETTINGS = {
    "name": _Setting("Name", (), naming.ABOUT_NAMES),
    "language": _Setting(
        "Language", list(LANGUAGES), "Each language has its own words, dailies and statistics."
    ),
    "difficulty": _Setting(
        "Difficulty",
        _LEVELS,
        "In hard mode, a guess must use the clues so far. In ultra-hard mode, it must be possible "
        "as the secret. Several boards have neither.",
    ),
    "turns": _Setting(
        "Turns",
        TURN_COUNTS,
        "You have so many guesses for one word. A streak needs a win within six.",
    ),
    "length": _Setting(
        "Length", LENGTHS, "Only English has other lengths than five, each with its own daily."
    ),
    "theme": _Setting("Theme", list(Appearance), "The app has a dark and a light look."),
    "high-contrast": _Setting(
        "High contrast", _SWITCH, "Orange and blue stand for green and yellow."
    ),
    "signs": _Setting("Signs", _SWITCH, "Each tile has the sign of its mark beside its colour."),
    "clock": _Setting(
        "Running clock", _SWITCH, "Show the time while you play. It is always shown at the end."
    ),
}


class Settings(Page):
    """Opened from a game, it also switches that game's difficulty as far as the rules allow."""

    AUTO_FOCUS = "OptionList"
    LARGEST_BODY = Size(52, 42)
    DEFAULT_CSS = """
    Settings #body { align: center middle; }
    Settings #sample { display: none; margin-bottom: 1; }
    Settings.-tall #sample { display: block; }
    Settings #about { height: 6; padding: 1 1 0 1; }
    """
    HOW_TO = "Choose a setting with Up and Down, and change it with Left, Right, Enter or a click."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False, priority=True, tooltip="Take the choice before"),
        Binding(
            "right",
            "step(1)",
            "Change",
            key_display="←→",
            priority=True,
            tooltip="Take the next choice",
        ),
        Binding("h", "hard", show=False, tooltip="Switch hard mode"),
        Binding("c", "contrast", show=False, tooltip="Switch high contrast"),
    ]

    def __init__(self, context: Context, match: Match | None = None) -> None:
        super().__init__(context, "Settings")
        self._match = match if match and not match.game.over else None
        self._outcome = ""

    def body(self) -> ComposeResult:
        yield Canvas("sample")
        yield Menu(*_SETTINGS)
        yield Static(id="about")

    def _value(self, key: str) -> str | int:
        saved = self.context.session.preferences
        if key == "name":
            return self.context.session.name or ""
        if key == "difficulty":
            return _LEVELS[2 if saved.rules.get("ultra_hard") else bool(saved.rules.get("hard"))]
        if key == "high-contrast":
            return _SWITCH[self.context.display.high_contrast]
        if key in ("clock", "signs"):
            return _SWITCH[getattr(saved, key)]
        if key in ("theme", "language"):
            return str(getattr(saved, key))
        return int(saved.rules.get(key, getattr(Rules, key)))

    def _shown_value(self, key: str) -> str:
        saved = self.context.session.preferences
        if key == "language":
            return saved.words.name if saved.words else LANGUAGES[saved.language].name
        return str(self._value(key))

    @property
    def _chosen(self) -> str:
        return list(_SETTINGS)[self.query_one(OptionList).highlighted or 0]

    def draw(self) -> None:
        super().draw()
        skin = self.skin()
        self.query_one(Canvas).draw(skin.word(*_SAMPLE, SMALL_TILE))
        menu = self.query_one(OptionList)
        for index, (key, setting) in enumerate(_SETTINGS.items()):
            value = safe_text(self._shown_value(key), "bold")
            value.truncate(_VALUE_WIDTH, overflow="ellipsis")
            left, right = ("‹ ", " ›") if setting.choices else ("  ", "")
            line = Text.assemble(
                f" {setting.label:16}", (left, skin.faint), value, (right, skin.faint)
            )
            menu.replace_option_prompt_at_index(index, line)
        about = Text(_SETTINGS[self._chosen].about, skin.faint)
        self.show("#about", Text.assemble(about, "\n", safe_text(self._outcome, "bold")))

    def _apply_to_the_game(self, level: str) -> str:
        """Switch the open game's difficulty if that is allowed, and say what became of it."""
        match = self._match
        if not match:
            return ""
        is_hard = level != "normal"
        if match.record.practice is Practice.CHALLENGE:
            return "A challenge keeps its own rules."
        if match.game.rules.boards > 1:
            return "Several boards have no hard mode."
        if not match.may_set_hard(is_hard):
            return "This game keeps its rules: hard mode starts only before the first guess."
        was_hard = match.game.rules.hard
        try:
            match.set_hard(is_hard, ultra_hard=level == "ultra-hard")
        except Overtaken:
            return "This game has gone on in another terminal, and keeps its rules."
        return "This game now counts as a normal one." if was_hard and match.game.moves else ""

    def _set(self, key: str, value: str | int) -> None:
        context = self.context
        remark = ""
        if key == "difficulty":
            is_saved = context.session.prefer("hard", value != "normal")
            is_saved &= context.session.prefer(
                "ultra-hard", True if value == "ultra-hard" else None
            )
            remark = self._apply_to_the_game(str(value))
        elif _SETTINGS[key].choices is _SWITCH:
            is_saved = context.session.prefer(key, value == "on")
        else:
            is_saved = context.session.prefer(key, value if isinstance(value, int) else str(value))
            remark = (
                "It applies to the games that you start from the home screen."
                if self._match and key != "theme"
                else ""
            )
        if key == "high-contrast":
            context.display = context.display._replace(high_contrast=value == "on")
        self.app.theme = context.palette.name
        self._outcome = f"{'Saved.' if is_saved else 'Changed, but not saved.'} {remark}"
        self.redraw()

    def _leave_the_own_list(self) -> None:
        for key in OWN_LIST_KEYS:
            self.context.session.prefer(key, None)
        self._set("language", self._value("language"))

    def _ask_to_leave_the_own_list(self) -> None:
        kept = "Your own list's games and streak are kept, for whenever you name it again."
        question = partial(Confirm, "Play the bundled lists in place of your own?", kept)
        self.open(question, if_confirmed(self._leave_the_own_list))

    def _step(self, key: str, steps: int) -> None:
        saved = self.context.session.preferences
        if key == "language" and (saved.words or saved.dictionary):
            self._ask_to_leave_the_own_list()
        elif choices := _SETTINGS[key].choices:
            self._set(key, choices[(choices.index(self._value(key)) + steps) % len(choices)])

    def action_step(self, steps: int) -> None:
        self._step(self._chosen, steps)

    def action_hard(self) -> None:
        is_hard = (
            self._match.game.rules.hard if self._match else self._value("difficulty") != "normal"
        )
        self._set("difficulty", "normal" if is_hard else "hard")

    def action_contrast(self) -> None:
        self._step("high-contrast", 1)

    def _named(self, name: str | None) -> None:
        if name is not None:
            naming.change_name(self.app, self.context.session, name, self._tell)

    def _tell(self, outcome: str) -> None:
        self._outcome = outcome
        self.redraw()

    def on_option_list_option_selected(self) -> None:
        if self._chosen == "name":
            self.open(partial(naming.name_question, self.context.session.player), self._named)
        else:
            self.action_step(1)

    def on_option_list_option_highlighted(self) -> None:
        self._outcome = ""
        self.redraw()
