"""A page is a screen of the app, with its title, its footer and the keys that all pages have."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer, Static

from pyword.app.context import Context
from pyword.app.widgets.tiles import FAINT, Skin
from pyword.engine import A_TO_Z
from pyword.errors import Level, Notice, PywordError
from pyword.terminal import printable

QUIT = Binding("ctrl+q,ctrl+d", "app.quit", "quit", key_display="^Q", tooltip="Leave PyWord")
# The keys of a page on which a row of tiles is typed.
ROW_KEYS = [
    Binding("enter,ctrl+j,ctrl+m", "enter", show=False),
    Binding("backspace,delete", "rub_out", show=False),
    Binding("left", "move(-1)", show=False),
    Binding("right", "move(1)", show=False),
]


def safe_text(text: str, style: str = "") -> Text:
    """Return a text in which nothing is markup, and nothing is obeyed by the terminal."""
    return Text("\n".join(map(printable, text.split("\n"))), style)


def command(keys: str, action: str, label: str, tooltip: str, *, show: bool = True) -> Binding:
    """Return the binding of a command whose first key is a letter with Ctrl."""
    sign = "^" + keys.removeprefix("ctrl+")[0].upper()
    return Binding(keys, action, label, show, key_display=sign, tooltip=tooltip)


class Page(Screen[None]):
    """A binding that has a tooltip is a command, which the help lists and can run."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.back", "back", tooltip="Go back"),
        Binding("question_mark,f1", "app.help", "help", key_display="?"),
        QUIT,
    ]
    HOW_TO: ClassVar[str] = ""  # The help says this above the commands.

    def __init__(self, context: Context, heading: str = "") -> None:
        super().__init__()
        self.context = context
        self._heading = heading

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield Static(id="top")
        yield from self.body()
        yield from self.footer()

    def footer(self) -> ComposeResult:
        yield Footer(compact=True, show_command_palette=False)

    def skin(self, alphabet: str = A_TO_Z) -> Skin:
        has_few_colors = self.app.console.color_system not in ("256", "truecolor")
        contrast = self.context.display.high_contrast
        return Skin(contrast, self.app.no_color, has_few_colors, alphabet)

    def show(self, selector: str, text: Text) -> None:
        if (widget := self.query_one(selector, Static)).content != text:
            widget.update(text)

    def show_title(self, details: str, status: str = "") -> None:
        """Show in the top line what the page is, and on its right where things stand."""
        width = max(0, self.app.size.width - 2)
        title = Text.assemble(("PyWord", "bold"), safe_text(details and f" · {details}", FAINT))
        right = safe_text(status)
        right.truncate(max(width // 2, width - title.cell_len - 2), overflow="ellipsis")
        title.truncate(max(0, width - right.cell_len - 2), overflow="ellipsis", pad=True)
        self.show("#top", Text.assemble(title, "  ", right))

    def draw(self) -> None:
        """Bring the page up to date with its values and the terminal's size."""
        self.show_title(self._heading, self.context.session.name or "")

    def on_mount(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def take_character(self, key: str, character: str) -> None:
        """Take a printable key. Most pages have no use for one that is not bound."""

    def report(self, error: PywordError) -> None:
        self.context.notify(Notice(Level.ERROR, str(error)))

    def rules_text(self) -> str:
        """Return the rules that the help shows, or nothing for those of the classic game."""
        return ""
