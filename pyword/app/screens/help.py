"""The help lists a page's commands, and runs the one that is chosen."""

from functools import partial
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.keys import format_key
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from pyword.app.screens.how_to_play import HowToPlay
from pyword.app.screens.page import Page
from pyword.app.screens.questions import Dialog
from pyword.app.widgets.menu import Menu

_KEYS_WIDTH = 16
_HOW_TO_PLAY = "how to play"
_SUSPEND = Binding("ctrl+z", "app.suspend_process", tooltip="Suspend, until fg brings PyWord back")


def _key_name(key: str) -> str:
    if len(key) == 1:
        return key
    return "-".join(format_key(part).capitalize() for part in key.split("+"))


def _option(keys: list[str], text: str, action: str, style: Style) -> Option:
    return Option(Text.assemble((f" {' '.join(keys):{_KEYS_WIDTH}}", style), text), action)


def _commands(page: Page) -> list[Option]:
    """Return an option for each command of the page that can be used now, with all of its keys."""
    keys: dict[tuple[str, str], list[str]] = {("How to play", _HOW_TO_PLAY): []}
    bindings = [active.binding for active in page.active_bindings.values() if active.enabled]
    for binding in [*bindings, _SUSPEND]:
        if binding.tooltip:
            keys.setdefault((binding.tooltip, binding.action), []).append(_key_name(binding.key))
    style = Style(color=page.context.palette.notable)
    return [_option(names, text, action, style) for (text, action), names in keys.items()]


class Help(Dialog[str]):
    """Returns the action that is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "answer(None)")]
    DEFAULT_CSS = """
    Help > Vertical { width: 76; padding: 0 1; }
    Help .faint { margin-bottom: 1; }
    """

    def __init__(self, page: Page) -> None:
        super().__init__("Help")
        self._how_to = f"{page.HOW_TO} Choose a command here, or press Esc and then its key."
        self._options = _commands(page)

    def body(self) -> ComposeResult:
        yield Static(self._how_to.strip(), classes="faint", markup=False)
        yield Menu(*self._options)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fit_the_list)

    def _fit_the_list(self) -> None:
        """Let the list scroll if the terminal is too low for all of it."""
        for menu in self.query(OptionList):
            taken = menu.virtual_region.y + 2  # The text above it, and the frame.
            menu.styles.max_height = max(1, self.app.size.height - taken)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(event.option_id)


def show_help(page: Page) -> None:
    def chosen(action: str | None) -> None:
        if action == _HOW_TO_PLAY:
            page.open(partial(HowToPlay, page.context, *page.rules_in_play()))
        elif action:
            page.app.call_later(page.app.run_action, action, page)

    page.open(partial(Help, page), chosen)
