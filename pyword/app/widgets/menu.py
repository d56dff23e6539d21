"""A menu is a short list without a frame."""

from rich.text import Text
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class Menu(OptionList):
    """Its page keys go to its ends. Those of Textual's list crash while it has no room."""

    def __init__(self, *options: Option | Text | str) -> None:
        super().__init__(*options, compact=True, markup=False)

    def action_page_up(self) -> None:
        self.action_first()

    def action_page_down(self) -> None:
        self.action_last()
