"""No key, click, paste or size crashes the app or costs a game."""

import random

import pyperclip
import pytest
from textual import events

from pyword.engine import Rules
from pyword.play.deal import Chosen
from tests.app.piloting import NOW, on_the_board, play, press, screen, screen_lines, sees, state
from tests.app.test_screens import at_home

pytestmark = pytest.mark.slow

# The keys that lead to each screen from the home screen.
WAYS_IN = {
    "home": "",
    "game": "enter",
    "boards": "left enter",
    "classic": "k",
    "result": "enter c r a n e enter ctrl+g y",
    "review": "right enter c r a n e enter ctrl+g y ctrl+r",
    "share": "enter ctrl+g y ctrl+y",
    "helper": "w",
    "helper-of-boards": "w ctrl+l ctrl+l",
    "calendar": "c",
    "statistics": "s",
    "history": "h",
    "fame": "m",
    "settings": "o",
    "name": "o enter",
    "challenge": "f",
    "new-game": "n",
    "help": "?",
    "how-to-play": "? enter",
}
KEYS = [
    *"craneyxgwoshf? ñ\u0303ж1",
    *["enter"] * 8,
    *["escape", "tab", "backspace", "up", "down", "left", "right", "pageup", "pagedown", "end"],
    *(f"ctrl+{letter}" for letter in "tryngbsfoul"),
]
PASTES = [
    "",
    "crane",
    "\x1b[31m[b]",
    "⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩",
    "🟨⬛⬛⬛⬛ ⬛⬛🟩⬛⬛ SLATE",
    "x" * 2000,
]
SIZES = [(1, 1), (26, 24), (80, 5), (40, 16), (60, 20), (61, 23), (80, 24), (200, 55)]
STEPS = 25


async def do_something(pilot, chance):
    app = pilot.app
    kind = chance.choice(["key", "burst", "burst", "clicks", "paste", "resize"])
    if kind == "resize":
        await pilot.resize_terminal(*chance.choices(SIZES, [1, 1, 1, 3, 3, 3, 5, 1])[0])
    elif kind == "paste":
        app.post_message(events.Paste(chance.choice(PASTES)))
    elif kind == "clicks":
        x, y = (chance.randrange(extent) for extent in app.size)
        style = app.screen.get_style_at(x, y)
        for event in [events.MouseDown, events.MouseUp] * 2:
            app.post_message(event(None, x, y, 0, 0, 1, False, False, False, x, y, style))
    else:
        keys = chance.choices(KEYS, k=1 if kind == "key" else 4)
        await press(pilot, *keys, keys[-1])
    await pilot.pause(0)


@pytest.mark.parametrize("start", WAYS_IN)
@at_home()
async def test_random_input_on_every_screen(pilot, monkeypatch, request, start):
    monkeypatch.setattr(pilot.app, "exit", lambda *_, **__: None)
    monkeypatch.setattr("webbrowser.open", lambda _url: True)
    chance = random.Random(f"{start} {request.config.getoption('monkey_seed')}")
    await pilot.press(*WAYS_IN[start].split())
    for _ in range(STEPS):
        await do_something(pilot, chance)
    await pilot.resize_terminal(80, 24)
    for _ in pilot.app.screen_stack:
        await pilot.press("escape")
    assert "fault in PyWord" not in " ".join(each.message for each in pilot.app._notifications)
    pilot.app.clear_notifications()
    await sees(pilot, "Daily of 8")


@pytest.mark.parametrize("start", ["help", "new-game", "history", "how-to-play", "share"])
@at_home()
async def test_a_list_that_has_no_room_takes_its_keys(pilot, start):
    await pilot.press(*WAYS_IN[start].split())
    opened = pilot.app.screen
    await pilot.resize_terminal(1, 1)
    await press(pilot, "pagedown", "pageup", "down", "end", "home")
    assert pilot.app.screen is opened


@pytest.mark.parametrize("key", "ochswm")
@at_home()
async def test_keys_that_arrive_before_their_screen_do_no_harm(pilot, key):
    await sees(pilot, "Daily of 8")
    await pilot.app.run_action(
        pilot.app.screen.active_bindings[key].binding.action, pilot.app.screen
    )
    await press(pilot, "right", "tab", "down", "left")
    await pilot.pause(0.1)
    assert len(pilot.app.screen_stack) == 2


@pytest.mark.parametrize("start", ["name", "challenge", "help", "new-game", "share"])
@at_home()
async def test_a_dialog_takes_one_of_many_enters(pilot, start):
    await pilot.press(*WAYS_IN[start].split())
    dialog = pilot.app.screen
    below = pilot.app.screen_stack[-2]
    if start == "challenge":
        await pilot.press(*"Q8SQGFMTT8T")
    await press(pilot, "enter", "enter", "enter")
    await pilot.pause(0.1)
    assert (dialog in pilot.app.screen_stack, below in pilot.app.screen_stack) == (False, True)


@pytest.mark.parametrize(
    ("keys", "is_over"),
    [("enter", False), ("N", False), ("ctrl+g escape", False), ("Y", True), ("left enter", True)],
)
@on_the_board()
async def test_only_a_yes_gives_a_round_up(pilot, keys, is_over):
    await pilot.press("ctrl+g", *keys.split())
    assert (state(pilot).stage.over, len(pilot.app.screen_stack)) == (is_over, 1)


@pytest.mark.parametrize("start", ["home", "game", "statistics", "helper"])
@at_home()
async def test_a_terminal_that_is_too_small_gets_one_line(pilot, start):
    await pilot.press(*WAYS_IN[start].split())
    await pilot.resize_terminal(26, 24)
    await sees(pilot, "Too small")
    assert len([line for line in screen_lines(pilot) if line.strip()]) == 1


@on_the_board(size=(26, 24))
async def test_no_guess_is_played_unseen(pilot):
    await play(pilot, "world")
    assert (state(pilot).row.text, state(pilot).stage.turn) == ("", 1)


@on_the_board(rules=Rules(letters="ñ"), source=Chosen(["cañón"] * 3))
async def test_a_combining_accent_joins_the_letter_before_it(pilot):
    await press(pilot, *"can\u0303on\u0303")
    assert state(pilot).row.text == "cañoñ"


@on_the_board()
async def test_the_clock_stands_while_the_terminal_is_in_the_background(pilot):
    for event in (events.AppBlur(), events.AppFocus()):
        NOW[0] += 10
        pilot.app.post_message(event)
        await pilot.pause()
    NOW[0] += 5
    assert state(pilot).match.seconds == 15


def no_clipboard(_text):
    raise pyperclip.PyperclipException


@pytest.mark.parametrize("copy", [no_clipboard, lambda _text: None], ids=["none", "deaf"])
@on_the_board()
async def test_a_text_that_was_not_copied_can_be_selected(pilot, monkeypatch, copy):
    monkeypatch.setattr("pyperclip.copy", copy)
    await play(pilot, "growl")
    await pilot.press("ctrl+y")
    await sees(pilot, "Select the text")
    assert "Copied" not in screen(pilot)
    assert "🟩🟩🟩🟩🟩" in map(str.rstrip, screen_lines(pilot))


@on_the_board(single=True)
async def test_a_game_that_another_terminal_finished_gets_its_card(pilot):
    await play(pilot, "world")
    await sees(pilot, "L O R W")
    pilot.app.context.session.resume(state(pilot).match.record).guess("growl")
    pilot.app.post_message(events.AppBlur())
    await sees(pilot, "Share Review")
