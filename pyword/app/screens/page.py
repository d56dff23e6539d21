"""A page is a screen of the app, with its title, its footer and the keys that all pages have."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Footer, Static

from pyword.app.context import Context
from pyword.app.widgets.tiles import Skin, safe_text
from pyword.app.worker import Job
from pyword.engine import A_TO_Z, Marking, Rules
from pyword.errors import Level, Notice, PywordError

_Found = TypeVar("_Found")
_WIDE_FROM = 76
_TALL_FROM = 23
QUIT = Binding("ctrl+q,ctrl+d", "app.quit", show=False, tooltip="Leave PyWord")
# The keys of a page on which a row of tiles is typed.
ROW_KEYS = [
    Binding("enter,ctrl+j,ctrl+m", "enter", show=False),
    Binding("backspace,delete", "rub_out", show=False),
    Binding("left", "move(-1)", show=False),
    Binding("right", "move(1)", show=False),
]


def command(keys: str, action: str, label: str, tooltip: str, *, show: bool = True) -> Binding:
    """Return the binding of a command whose first key is a letter with Ctrl."""
    sign = "^" + keys.removeprefix("ctrl+")[0].upper()
    return Binding(keys, action, label, show, key_display=sign, tooltip=tooltip)


def class_by_size(screen: Screen[Any]) -> None:
    """Give a screen the classes -wide and -tall if the terminal is so.

    Textual's breakpoints would come after the widgets, and have them all styled a second time.
    """
    width, height = screen.app.size
    screen.set_class(width >= _WIDE_FROM, "-wide")
    screen.set_class(height >= _TALL_FROM, "-tall")


class Page(Screen[None]):
    """A binding that has a tooltip is a command, which the help lists and can run."""

    AUTO_FOCUS: ClassVar[str | None] = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.back", "Back", tooltip="Go back"),
        Binding("question_mark,f1", "app.help", "Help", key_display="?"),
        QUIT,
    ]
    DEFAULT_CSS = """
    Page #body { width: 100%; height: 100%; padding: 0 1; }
    Page.-wide #body { padding: 0 2; }
    Page .card { padding: 0 1; }
    """
    HOW_TO: ClassVar[str] = ""  # The help says this above the commands.
    LEAST_SIZE: ClassVar[Size] = Size(40, 16)
    LARGEST_BODY = Size(132, 42)  # A larger terminal has it in its middle.

    def __init__(self, context: Context, heading: str = "") -> None:
        super().__init__()
        self.context = context
        self.heading = heading
        self._has_widgets = False

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        class_by_size(self)
        yield Static(id="top")
        with Vertical(id="body") as body:
            body.styles.max_width, body.styles.max_height = self.LARGEST_BODY
            yield from self.body()
        yield Static("Too small: it needs {}×{}".format(*self.LEAST_SIZE), id="too-small")
        yield Footer(compact=True, show_command_palette=False)

    # Drawing

    def skin(self, alphabet: str = A_TO_Z) -> Skin:
        return Skin(
            self.context.palette,
            colorless=self.app.no_color,
            has_signs=self.app.no_color or self.context.session.preferences.signs,
            has_few_colors=self.app.console.color_system not in ("256", "truecolor"),
            alphabet=alphabet,
        )

    def show(self, selector: str, text: Text) -> None:
        if (widget := self.query_one(selector, Static)).content != text:
            widget.update(text)

    def show_title(self, heading: str, status: str) -> None:
        """Show in the top line what the page is, and on its right where things stand."""
        width = self.app.size.width - 2
        title = safe_text(heading, "bold")
        right = safe_text(status, self.skin().faint)
        right.truncate(max(width // 2, width - title.cell_len - 2), overflow="ellipsis")
        title.truncate(width - right.cell_len - 2, overflow="ellipsis", pad=True)
        self.show("#top", Text.assemble(title, "  ", right))

    def draw(self) -> None:
        """Bring the page up to date with its values and the terminal's size."""
        self.show_title(self.heading, self.context.session.name or "")

    @property
    def room(self) -> Size:
        """Return the size of what the body holds."""
        width, height = self.app.size
        widest, tallest = self.LARGEST_BODY
        margins = 4 if width >= _WIDE_FROM else 2
        return Size(min(width, widest) - margins, min(height - 2, tallest))

    @property
    def is_too_small(self) -> bool:
        width, height = self.app.size
        return width < self.LEAST_SIZE.width or height < self.LEAST_SIZE.height

    def redraw(self) -> None:
        """Draw the page, unless it is still opening, is closing, or has no room."""
        if self._has_widgets and self in self.app.screen_stack:
            class_by_size(self)
            if self.is_too_small != self.has_class("-too-small"):
                self.toggle_class("-too-small")
                self.refresh_bindings()
            if not self.is_too_small:
                self.draw()

    def on_mount(self) -> None:
        self._has_widgets = True
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    # Acting

    def offers(self, action: str) -> bool:
        """Whether an action can be used as things stand."""
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._has_widgets and not self.is_too_small and self.offers(action)

    def take_character(self, character: str) -> None:
        """Take a printable key. Most pages have no use for one that is not bound."""

    def report(self, error: PywordError) -> None:
        self.context.notify(Notice(Level.ERROR, str(error)))

    def open(
        self, make: Callable[[], Screen[Any]], answered: Callable[[Any], None] | None = None
    ) -> None:
        """Open a screen over this one, or report why not. A second press opens no second one."""
        if self.is_active:
            try:
                self.app.push_screen(make(), answered)
            except PywordError as error:
                self.report(error)

    def read(self, work: Callable[[], _Found], take: Callable[[_Found], object]) -> None:
        """Read the records beside the app, and then draw the page with what was found."""

        def show(found: _Found) -> None:
            take(found)
            self.redraw()

        def fail(problem: str) -> None:
            self.report(PywordError(problem))

        job = Job(lambda _clock: work(), lambda: self.is_attached, show, fail)
        self.call_after_refresh(self.context.reader.start, job)

    def rules_in_play(self) -> tuple[Rules, bool]:
        """Return the rules that the help explains, and whether a game has only one stage."""
        return Rules(marking=Marking.WORDLE), True
