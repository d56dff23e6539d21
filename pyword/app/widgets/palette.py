"""Name the app's colours, for each theme and for high contrast."""

from typing import NamedTuple

from textual.theme import Theme

from pyword.engine import ABSENT, MISPLACED, PLACED
from pyword.terminal import Appearance

# A tile or a key has a mark, or one of these states.
EMPTY = "empty"
TYPED = "typed"
UNFIT = "unfit"  # The typed word cannot be this board's secret.
WRONG = "wrong"  # The typed word is no word, or the secret was missed.
UNUSED = "unused"
LATE = "late"  # A daily was won, but not for the streak.
_BLACK = "#121213"
_WHITE = "#ffffff"


class Face(NamedTuple):
    fill: str
    ink: str


class Palette(NamedTuple):
    """Colours that belong together.

    A terminal of 16 colours shows the nearest that it has. For each mark that is of its hue, and an
    unused key differs from an absent one.
    """

    name: str
    is_dark: bool
    paper: str
    panel: str
    raised: str  # Of a button, or of the chosen line.
    ink: str
    faint: str
    # Text in the colour of a placed letter, of a misplaced one, and of a loss.
    good: str
    notable: str
    bad: str
    placed: Face
    misplaced: Face
    absent: Face
    empty: Face
    typed: Face
    unfit: Face
    wrong: Face
    unused: Face
    late: Face

    @property
    def on_a_card(self) -> "Palette":
        return self._replace(paper=self.panel)

    def face(self, state: str) -> Face:
        marks = {PLACED: self.placed, MISPLACED: self.misplaced, ABSENT: self.absent}
        face: Face = marks.get(state) or getattr(self, state)
        return face

    def text(self, state: str) -> str:
        """Return the colour of a text that stands for this state without a tile."""
        colours = {PLACED: self.good, MISPLACED: self.notable, WRONG: self.bad, TYPED: self.ink}
        return colours.get(state, self.faint)

    def theme(self) -> Theme:
        return Theme(
            name=self.name,
            dark=self.is_dark,
            primary=self.placed.fill,
            accent=self.notable,
            success=self.good,
            warning=self.notable,
            error=self.bad,
            foreground=self.ink,
            background=self.paper,
            surface=self.raised,
            panel=self.panel,
            variables={
                "faint": self.faint,
                "good": self.good,
                "on-primary": self.placed.ink,
                "footer-background": self.panel,
                "footer-key-foreground": self.notable,
                "footer-description-foreground": self.faint,
                "block-cursor-background": self.raised,
                "block-cursor-foreground": self.ink,
                "block-cursor-blurred-background": self.raised,
                "block-hover-background": self.raised,
                "scrollbar": self.faint,
                "scrollbar-background": self.panel,
                "button-focus-text-style": "bold",
            },
        )


_DARK = Palette(
    name="pyword-dark",
    is_dark=True,
    paper=_BLACK,
    panel="#1f1f22",
    raised="#3a3a3e",
    ink="#f8f8f8",
    faint="#a8aaae",
    good="#6cc468",
    notable="#dcbc3c",
    bad="#ff8a80",
    placed=Face("#268528", _WHITE),
    misplaced=Face("#c9a92e", _BLACK),
    absent=Face("#3f3f43", "#e4e6e8"),
    empty=Face("#28282c", "#96989c"),
    typed=Face("#d7dadc", _BLACK),
    unfit=Face("#a08fc0", _BLACK),
    wrong=Face("#b8382f", _WHITE),
    unused=Face("#8a8c90", _BLACK),
    late=Face("#27502a", _WHITE),
)
_LIGHT = Palette(
    name="pyword-light",
    is_dark=False,
    paper=_WHITE,
    panel="#f1f2f4",
    raised="#dadde1",
    ink="#1a1a1b",
    faint="#55595e",
    good="#1f6424",
    notable="#725800",
    bad="#ab211a",
    placed=Face("#268528", _WHITE),
    misplaced=Face("#e0bc38", _BLACK),
    absent=Face("#6b6f73", _WHITE),
    empty=Face("#e4e6e9", "#5f6368"),
    typed=Face("#1c1e21", _WHITE),
    unfit=Face("#7456ab", _WHITE),
    wrong=Face("#b8382f", _WHITE),
    unused=Face("#c3c7cc", _BLACK),
    late=Face("#b5dcb4", _BLACK),
)
_ORANGE = Face("#f5793a", _BLACK)
_BLUE = Face("#5aa9ff", _BLACK)
# The palette of each appearance, without and with high contrast.
PALETTES = {
    (Appearance.DARK, False): _DARK,
    (Appearance.LIGHT, False): _LIGHT,
    (Appearance.DARK, True): _DARK._replace(
        name="pyword-dark-contrast",
        good="#ff9a62",
        notable="#7cbcff",
        bad="#ff9ad5",
        placed=_ORANGE,
        misplaced=_BLUE,
        wrong=Face("#8f2a6e", _WHITE),
        late=Face("#6e3a1c", _WHITE),
    ),
    (Appearance.LIGHT, True): _LIGHT._replace(
        name="pyword-light-contrast",
        good="#973a00",
        notable="#0b56a8",
        bad="#8f2a6e",
        placed=_ORANGE,
        misplaced=_BLUE,
        wrong=Face("#8f2a6e", _WHITE),
        late=Face("#fbd0b8", _BLACK),
    ),
}
