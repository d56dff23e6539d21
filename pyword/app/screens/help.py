"""The help lists a page's commands, runs the one that is chosen, and has the rules."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.keys import format_key
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from pyword.app.context import Context
from pyword.app.screens.page import Page, safe_text
from pyword.app.widgets.tiles import FAINT
from pyword.wording import texts

_KEYS_WIDTH = 15
_RULES = "rules"
_SUSPEND = Binding("ctrl+z", "app.suspend_process", tooltip="Suspend, until fg brings PyWord back")


class TextScreen(Page):
    """Shows a text that may be longer than the screen."""

    def __init__(self, context: Context, heading: str, text: str) -> None:
        super().__init__(context, heading)
        self._text = text

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="reading"):
            yield Static(safe_text(self._text))


def _key_name(key: str) -> str:
    return "-".join(format_key(part).capitalize() for part in key.split("+"))


def _commands(page: Page) -> list[Option]:
    """Return an option for each command of the page that can be used now, with all of its keys."""
    keys: dict[tuple[str, str], list[str]] = {}
    bindings = [active.binding for active in page.active_bindings.values() if active.enabled]
    for binding in [*bindings, _SUSPEND]:
        if binding.tooltip:
            keys.setdefault((binding.action, binding.tooltip), []).append(_key_name(binding.key))
    return [
        Option(Text.assemble((f"{' '.join(names):{_KEYS_WIDTH}}", FAINT), tooltip), action)
        for (action, tooltip), names in keys.items()
    ]


class Help(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "app.back", show=False)]

    def __init__(self, context: Context, page: Page) -> None:
        super().__init__(context, "Help")
        self._page = page
        self._options = [Option(" " * _KEYS_WIDTH + "How to play", _RULES), *_commands(page)]

    def body(self) -> ComposeResult:
        how_to = f"{self._page.HOW_TO} Choose a command here, or press its key there.".strip()
        yield Static(how_to, classes="lead", markup=False)
        yield OptionList(*self._options, compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_id == _RULES:
            rules = f"{self._page.rules_text() or texts.RULES}\n\n{texts.full_rules()}"
            self.app.push_screen(TextScreen(self.context, "How to play", rules))
        elif event.option_id:
            self.dismiss()
            self.app.call_later(self.app.run_action, event.option_id, self._page)
