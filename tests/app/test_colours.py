"""Every text can be read in every theme, and the marks look different on every terminal."""

import sys
from types import SimpleNamespace

import pytest
from rich.color import Color, ColorSystem

from pyword.app.widgets.palette import EMPTY, PALETTES, TYPED, UNUSED, Face
from pyword.app.widgets.tiles import FLAT_TILE, Skin
from pyword.cli.games import terminal_paint
from pyword.engine import ABSENT, MISPLACED, PLACED
from pyword.wording.display import Display

MARKS = (PLACED, MISPLACED, ABSENT)
GREYS = {0, 7, 8, 15}  # of the 16 colours
LEAST_CONTRAST = 4.5  # WCAG 2 asks this of text, at level AA.
each_palette = pytest.mark.parametrize("palette", PALETTES.values(), ids=lambda each: each.name)


def luminance(color):
    shares = (part / 255 for part in Color.parse(color).get_truecolor())
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@each_palette
def test_every_text_stands_out_from_what_it_is_written_on(palette):
    inks = [palette.ink, palette.faint, palette.good, palette.notable, palette.bad]
    pairs = [
        (paper, ink) for paper in (palette.paper, palette.panel, palette.raised) for ink in inks
    ]
    pairs += [face for face in palette if isinstance(face, Face)]
    for state in (PLACED, MISPLACED, TYPED):
        [[(_, style, _)]] = Skin(palette).tile(" A ", state, FLAT_TILE, is_shaded=True)
        pairs.append((style.bgcolor.name, style.color.name))
    assert [pair for pair in pairs if contrast(*pair) < LEAST_CONTRAST] == []


@each_palette
@pytest.mark.parametrize("system", ColorSystem, ids=lambda system: system.name)
def test_the_boards_marks_stay_distinct_and_legible(system, palette):
    faces = [Skin(palette).face(mark) for mark in MARKS]
    fills = [face.bgcolor.downgrade(system) for face in faces]
    inks = [face.color.downgrade(system) for face in faces]
    assert len({fill.get_truecolor() for fill in fills}) == len(MARKS)
    assert all(a.get_truecolor() != b.get_truecolor() for a, b in zip(inks, fills, strict=True))
    assert not GREYS & {fill.number for fill in fills[:2]}


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("term", ["linux", "xterm-256color"])
def test_a_line_games_marks_use_only_colours_that_there_are(monkeypatch, term, high_contrast):
    monkeypatch.setattr("pyword.cli.games.wants_color", lambda: True)
    monkeypatch.setenv("TERM", term)
    paint = terminal_paint(Display(high_contrast=high_contrast))
    painted = {paint("a", mark) for mark in MARKS}
    assert len(painted) == len(MARKS)
    assert ("48;5;" in "".join(painted)) == (high_contrast and term != "linux")


def test_a_windows_console_is_told_to_obey_escapes(monkeypatch):
    calls = []
    colorama = SimpleNamespace(just_fix_windows_console=lambda: calls.append("fixed"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr("pyword.cli.games.wants_color", lambda: True)
    monkeypatch.setattr("pyword.terminal.sys", SimpleNamespace(platform="win32"))
    terminal_paint(Display())
    assert calls == ["fixed"]


@each_palette
@pytest.mark.parametrize("system", ColorSystem, ids=lambda system: system.name)
def test_unused_keys_differ_from_absent_ones_and_every_tile_can_be_read(system, palette):
    def seen(color):
        return color.downgrade(system).get_truecolor()

    faces = {state: Skin(palette).face(state) for state in (ABSENT, UNUSED, TYPED, EMPTY)}
    assert seen(faces[ABSENT].bgcolor) not in (seen(faces[s].bgcolor) for s in (UNUSED, TYPED))
    assert all(seen(face.color) != seen(face.bgcolor) for face in faces.values())
