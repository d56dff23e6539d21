"""Ask a question over a page, and return its answer."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList, Static

from pyword.app.screens.page import QUIT, class_by_size
from pyword.app.widgets.menu import Menu
from pyword.app.widgets.tiles import safe_text
from pyword.errors import PywordError
from pyword.wording.spelling import Spelling

_Answer = TypeVar("_Answer")


class Dialog(ModalScreen[_Answer | None]):
    """Returns one answer, however many keys or clicks arrive together. None backs out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "answer(None)"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
        QUIT,
    ]
    DEFAULT_CSS = """
    Dialog { background: $background 60%; }
    Dialog > Vertical {
        width: 54;
        max-width: 100%;
        height: auto;
        max-height: 100%;
        padding: 0 2;
        background: $panel;
        border: round $faint;
    }
    Dialog .question { text-style: bold; margin-bottom: 1; }
    Dialog .buttons { margin-top: 1; }
    Dialog .buttons Button { padding: 0 2; }
    Dialog Input.-textual-compact { margin-bottom: 1; padding: 0 1; background: $surface; }
    """

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        class_by_size(self)
        with Vertical():
            yield Static(safe_text(self._question), classes="question")
            yield from self.body()

    def on_resize(self) -> None:
        class_by_size(self)

    def action_answer(self, answer: _Answer | None) -> None:
        if self.is_active:
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    """Asks before a step that can cost a game, so Enter alone says no."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,Y", "answer(True)"),
        Binding("n,N", "answer(False)"),
    ]

    def __init__(self, question: str, consequence: str) -> None:
        super().__init__(question)
        self._consequence = consequence

    def body(self) -> ComposeResult:
        yield Static(safe_text(self._consequence))
        with Horizontal(classes="buttons"):
            yield Button(Text.assemble(("Y", "underline"), "es"), id="yes")
            yield Button(Text.assemble(("N", "underline"), "o"), id="no")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_answer(event.button.id == "yes")


def if_confirmed(act: Callable[[], None]) -> Callable[[bool | None], None]:
    """Return a function that takes the answer of a `Confirm`, and acts on a yes."""

    def answered(is_confirmed: bool | None) -> None:
        if is_confirmed:
            act()

    return answered


class ConfirmHint(Confirm):
    """Takes the hint's own keys for a yes too."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+t,f2", "answer(True)")]


class _Field(Input):
    def _on_paste(self, event: events.Paste) -> None:
        """Take the last line of a paste, where a share text has its code. Input takes the first."""
        event.text = "".join(event.text.strip().splitlines()[-1:])


class Ask(Dialog[_Answer]):
    """Asks for a line of text until `parse` takes it. That raises `PywordError` to refuse one."""

    def __init__(
        self,
        question: str,
        detail: str,
        parse: Callable[[str], _Answer],
        text: str = "",
        limit: int = 0,
    ) -> None:
        super().__init__(question)
        self._parse = parse
        self._field = _Field(text, max_length=limit, compact=True)
        self._detail = Static(safe_text(detail), classes="faint")

    def body(self) -> ComposeResult:
        yield self._field
        yield self._detail
        with Horizontal(classes="buttons"):
            yield Button("OK", id="ok")
            yield Button("Cancel", action="screen.answer(None)")

    def _submit(self) -> None:
        if not self.is_active:
            return
        try:
            self.action_answer(self._parse(self._field.value))
        except PywordError as error:
            self._detail.update(safe_text(Spelling(in_capitals=True).sentence(error)))
            self._detail.remove_class("faint")
            self._field.select_all()

    def on_input_submitted(self) -> None:
        self._submit()

    def on_button_pressed(self) -> None:
        self._submit()


class Choose(Dialog[int]):
    """Asks which of some answers is meant, and returns its place."""

    def __init__(self, question: str, answers: list[str]) -> None:
        super().__init__(question)
        self._answers = answers

    def body(self) -> ComposeResult:
        menu = Menu(*(safe_text(f" {answer}") for answer in self._answers))
        menu.styles.max_height = "60vh"
        yield menu

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(event.option_index)

    def on_key(self, event: events.Key) -> None:
        """Take a digit for the answer that starts with it."""
        firsts = [answer.partition(" ")[0] for answer in self._answers]
        if event.key.isdigit() and event.key in firsts:
            self.action_answer(firsts.index(event.key))
