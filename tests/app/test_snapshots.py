"""Each screen looks as it did when somebody last looked at it.

After a change that is meant, run pytest with --update-snapshots and read the difference.
"""

import re

import pytest

from tests.app.piloting import play, screen_lines, sees, state
from tests.app.test_screens import WORD, at_home
from tests.support import FIXTURES, write

pytestmark = pytest.mark.slow

# A scene has keys for the home screen, some guesses, more keys, and a text that then shows.
SCENES = {
    "home": ("", "", "", "1-day streak"),
    "game": ("enter", "crane moist", "g r", "G R _"),
    "result": ("enter", f"crane {WORD}", "", "skill"),
    "lost": ("right right enter", "crane", "ctrl+g y", "skill"),
    "review": ("enter", f"trace {WORD}", "ctrl+r", "The bot takes"),
    "two-boards": ("right enter", "crane moist", "", "guesses left"),
    "four-boards": ("right right enter", "crane moist", "", "guesses left"),
    "eight-boards": ("left enter", "crane moist", "", "guesses left"),
    "evasive": ("e", "crane moist", "", "21 words"),
    "question": ("enter", "", "ctrl+g", "Give up?"),
    "help": ("enter", "", "?", "How to play"),
    "how-to-play": ("right enter", "", "? enter", "W I N D Y"),
    "helper": ("w", "", "ctrl+t c r a n e x g", "hidden"),
    "calendar": ("c", "", "left", "Won in 2"),
    "statistics": ("s", "", "", "Openers"),
    "history": ("h", "", "", "One word"),
    "hall-of-fame": ("m", "", "", "the first here"),
    "settings": ("o", "", "", "Each name"),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("scene", SCENES)
@at_home()
async def test_a_screen(pilot, request, monkeypatch, size, scene):
    entry, guesses, keys, shown = SCENES[scene]
    monkeypatch.setattr("pyword.app.screens.home.screen.Home._catch_up", lambda _: None)
    pilot.app.animation_level = "none"
    await pilot.press(*entry.split())
    await play(pilot, *guesses.split())
    while guesses and state(pilot).unflipped:
        await pilot.pause(0.02)
    await pilot.press(*keys.split())
    await sees(pilot, shown)
    await sees(pilot, "Help")
    await pilot.pause(0.2)
    drawn = "".join(f"{line.rstrip()}\n" for line in screen_lines(pilot))
    drawn = re.sub(r" *\d:\d\d · skill .*", " (scores)", drawn)  # A search has a time limit.
    snapshot = FIXTURES / "screens" / f"{scene}-{size[0]}x{size[1]}.txt"
    if request.config.getoption("update_snapshots"):
        write(snapshot, drawn)
    assert drawn == snapshot.read_text("utf-8")
