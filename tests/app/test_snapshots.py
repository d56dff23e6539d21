"""Each screen looks as it did when somebody last looked at it.

After a change that is meant, run pytest with --update-snapshots and read the difference.
"""

import pytest

from tests.app.piloting import choose, play, screen_lines, sees, state
from tests.app.test_screens import WORD, at_home
from tests.support import FIXTURES, write

pytestmark = pytest.mark.slow

# A scene is a line of the home screen, some guesses, some keys, and a text that is then shown.
SCENES = {
    "home": ("", "", "", "streak 1"),
    "game": ("A word a day", "crane moist", "g r", "G R _"),
    "result": ("A word a day", f"crane {WORD}", "", "Streak 2"),
    "review": ("A word a day", f"trace {WORD}", "ctrl+r", "The bot would"),
    "two-boards": ("Two words, like", "crane moist", "", "guesses left"),
    "four-boards": ("Four words, like", "crane moist", "", "guesses left"),
    "eight-boards": ("Eight words, like", "crane moist", "", "guesses left"),
    "evasive": ("Evasive", "crane moist", "", "21 words left"),
    "question": ("A word a day", "", "ctrl+g", "Give up?"),
    "help": ("A word a day", "", "?", "How to play"),
    "helper": ("Helper", "", "c r a n e x g", "Best guess"),
    "calendar": ("Calendar", "", "", "29 March"),
    "statistics": ("Statistics", "", "", "longest"),
    "history": ("History", "", "", "One word"),
    "settings": ("Settings", "", "", "Each name"),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("scene", SCENES)
@at_home()
async def test_a_screen(pilot, request, size, scene):
    entry, guesses, keys, shown = SCENES[scene]
    pilot.app.animation_level = "none"
    if entry:
        await choose(pilot, entry)
    await play(pilot, *guesses.split())
    while guesses and state(pilot).unflipped:
        await pilot.pause(0.02)
    await pilot.press(*keys.split())
    await sees(pilot, shown)
    await sees(pilot, "quit")
    await pilot.pause()
    drawn = "".join(f"{line.rstrip()}\n" for line in screen_lines(pilot))
    snapshot = FIXTURES / "screens" / f"{scene}-{size[0]}x{size[1]}.txt"
    if request.config.getoption("update_snapshots"):
        write(snapshot, drawn)
    assert drawn == snapshot.read_text("utf-8")
