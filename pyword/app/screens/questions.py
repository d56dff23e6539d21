"""Ask a question over a page, and return its answer."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Footer, Input, OptionList, Static

from pyword.app.screens.page import QUIT, safe_text


def _buttons(labels: dict[str, str]) -> Static:
    """Return a line of labels, each of which runs an action of the screen when it is clicked."""
    links = (f"[@click=screen.{action}]{label}[/]" for action, label in labels.items())
    return Static("     ".join(links), classes="buttons")


class Confirm(ModalScreen[bool]):
    """Asks yes or no. Pressing the command's own keys again is a yes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,enter", "dismiss(True)", "yes"),
        Binding("n,escape", "dismiss(False)", "no"),
        Binding("ctrl+t,f2", "again('hint')", show=False),
        Binding("ctrl+g,f10", "again('give_up')", show=False),
        Binding("ctrl+n,f7", "again('next')", show=False),
        QUIT,
    ]

    def __init__(self, command: str, question: str, consequence: str) -> None:
        super().__init__()
        self._command = command
        self._question = question
        self._consequence = consequence

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(safe_text(self._question, "bold"))
            yield Static(safe_text(self._consequence))
            yield _buttons({"dismiss(True)": "Y  Yes", "dismiss(False)": "N  No"})
        yield Footer(compact=True, show_command_palette=False)

    def action_again(self, command: str) -> None:
        self.dismiss(command == self._command)


class _Field(Input):
    def _on_paste(self, event: events.Paste) -> None:
        """Take the last line of a paste, where a share text has its code. Input takes the first."""
        event.text = "".join(event.text.strip().splitlines()[-1:])


class Ask(ModalScreen[str | None]):
    """Asks for a line of text. Its answer is None if the player backs out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)", "cancel"),
        QUIT,
    ]

    def __init__(self, question: str, detail: str = "", text: str = "", limit: int = 0) -> None:
        super().__init__()
        self._question = question
        self._detail = detail
        self._field = _Field(text, max_length=limit, compact=True)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(safe_text(self._question, "bold"))
            yield self._field
            yield Static(safe_text(self._detail), classes="faint")
            yield _buttons({"submit": "Enter  OK", "dismiss(None)": "Esc  Cancel"})

    def action_submit(self) -> None:
        self.dismiss(self._field.value)

    def on_input_submitted(self) -> None:
        self.action_submit()


class Choose(ModalScreen[int | None]):
    """Asks which of some answers is meant, and returns its place. None backs out."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "cancel"), QUIT]

    def __init__(self, question: str, answers: list[str]) -> None:
        super().__init__()
        self._question = question
        self._answers = answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(safe_text(self._question, "bold"))
            yield OptionList(*map(safe_text, self._answers), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class ShareDialog(ModalScreen[None]):
    """Shows a share text, which can be selected where the terminal has no clipboard."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter", "dismiss", "close"), QUIT]

    def __init__(self, text: str, remark: str) -> None:
        super().__init__()
        self._text = text
        self._remark = remark

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog wide"):
            yield Static(self._remark, classes="faint", markup=False)
            yield Static(safe_text(self._text))
        yield Footer(compact=True, show_command_palette=False)
