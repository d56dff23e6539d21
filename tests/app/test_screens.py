"""The home screen, and the screens that it leads to."""

import os
from datetime import date

import pytest
from textual import events

from pyword import answers
from pyword.engine.daily import daily_words
from pyword.records import preferences
from tests.app.piloting import (
    PLACES,
    choose,
    click,
    in_the_app,
    on_the_board,
    play,
    press,
    screen,
    sees,
    state,
)
from tests.support import FIXTURES, history, record, write

pytestmark = pytest.mark.slow

TODAY = date(2026, 3, 29)
[WORD] = daily_words(answers(), TODAY, single=True)


def some_games():
    """Dailies that were won, won late and lost, and an older game with a time."""
    history(
        PLACES.history,
        record("2026-03-01T09:00:00", guesses=["stink", "growl"], seconds=75, words="", id="a"),
        record(
            "2026-03-28T09:00:00", guesses=["stink", "growl"], daily="2026-03-28", words="", id="b"
        ),
        record("2026-03-28T10:00:00", daily="2026-03-26", practice=True, words="", id="c"),
        record("2026-03-25T09:00:00", guesses=["stink"] * 6, daily="2026-03-25", words="", id="d"),
    )


def at_home(**more):
    return in_the_app(**{"today": lambda: TODAY, "before": some_games} | more)


@at_home()
async def test_enter_alone_starts_todays_word_and_home_shows_how_it_stands(pilot):
    await sees(pilot, "like Wordle new streak 1")
    await pilot.press("enter")
    await play(pilot, "stink")
    await pilot.press("escape")
    await sees(pilot, "like Wordle in play streak 1")
    await pilot.press("enter")
    await play(pilot, WORD)
    await pilot.press("escape")
    await sees(pilot, "like Wordle done 2/6 streak 2")


@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        ("As many", {"marking": "wordle", "hard": True, "turns": 3}),
        ("Four words at once", {"marking": "wordle", "boards": 4}),
        ("Evasive", {"marking": "wordle", "hard": True, "evasive": True}),
        ("Classic", {"hard": True, "turns": 3}),
    ],
)
@at_home(saved={"hard": True, "turns": 3})
async def test_a_new_game_has_its_rules_and_can_be_continued(pilot, entry, rules):
    await choose(pilot, entry)
    await play(pilot, "fuzzy")
    begun = state(pilot).match
    assert (begun.game.rules.unusual, begun.setup.real_words) == (rules, entry != "Classic")
    await pilot.press("escape")
    await choose(pilot, "after 1 guess")
    await sees(pilot, "where you left off")
    assert state(pilot).match is not begun
    assert state(pilot).match.record.rounds == begun.record.rounds


@at_home()
async def test_a_game_goes_on_when_its_list_has_gone(pilot):
    pilot.app.context.session.prefer("words", str(write("mine.txt", "growl perky trace").resolve()))
    pilot.app.screen.draw()
    await choose(pilot, "As many")
    await play(pilot, "stink")
    [secret] = state(pilot).match.game.secrets
    os.remove("mine.txt")
    await pilot.press("escape")
    await choose(pilot, "after 1 guess")
    await play(pilot, secret)
    await sees(pilot, "You found it in 2 guesses.")


@on_the_board()
async def test_escape_leads_home_from_a_game_that_was_opened_directly(pilot):
    await play(pilot, "stink")
    await pilot.press("escape")
    await sees(pilot, "Three rounds, after 1 guess")


@at_home()
async def test_a_challenge_is_pasted_with_its_share_text(pilot):
    await click(pilot, "Paste a friend's")
    await pilot.press(*"NOPE", "enter")
    await sees(pilot, "is mistyped")
    pilot.app.post_message(events.Paste("PyWord 1/6\n\npyword play --challenge Q8SQGFMTT8T\n"))
    await pilot.pause()
    await pilot.press("enter")
    await sees(pilot, "hard · practice: challenge")
    assert state(pilot).match.game.secrets == ["taupe"]


@at_home()
async def test_the_calendar_shows_each_day_and_opens_it(pilot):
    await choose(pilot, "Calendar")
    await sees(pilot, "25 X 26 ~1 27 28 (2)")
    await pilot.press("right", "left", "enter")
    await sees(pilot, "G R O W L !!!!!")
    await pilot.press("escape")
    await click(pilot, " 27 ")
    await play(pilot, "stink")
    await sees(pilot, "2026-03-27 · practice: earlier day")
    await pilot.press("escape")
    await sees(pilot, "27 March: in play")
    await pilot.press("tab", "pageup", "enter")
    await sees(pilot, "2026-02-27 · 2 boards")


@at_home()
async def test_each_mode_has_its_figures(pilot):
    await choose(pilot, "Statistics")
    await sees(pilot, "2 50% 1 1")
    await click(pilot, "One word")
    await sees(pilot, "2.00 1:15 1:15")


@at_home()
async def test_a_past_game_opens_with_its_review_and_share_text(pilot):
    await choose(pilot, "History")
    await choose(pilot, "One word")
    await sees(pilot, "Time 1:15")
    await pilot.press("ctrl+y")
    await sees(pilot, "PyWord 2/6")
    await pilot.press("escape", "ctrl+r")
    await sees(pilot, "Your choices")


def many_games():
    history(PLACES.history, *(record("2026-03-01T09:00:00", id=f"{n}") for n in range(3000)))


@at_home(before=many_games)
async def test_a_long_history_is_listed_as_far_as_it_is_looked_at(pilot):
    await choose(pilot, "History")
    menu = pilot.app.screen.query_one("OptionList")
    listed = menu.option_count
    await pilot.press("end")
    await pilot.pause(0.05)
    assert listed < menu.option_count < 3000


@at_home()
async def test_the_settings_are_the_preferences(pilot):
    await choose(pilot, "Settings")
    await pilot.press("enter", *"[b]Bo", "enter", "enter")
    await sees(pilot, "Name [b]Bo")
    await pilot.press("down", "left", "down", "right", "down", "enter", "down", "right")
    await click(pilot, "Running clock")
    assert preferences.values_in(PLACES.preferences, print) == {
        "name": "[b]Bo",
        "hard": True,
        "ultra-hard": True,
        "turns": 7,
        "length": 6,
        "high-contrast": True,
        "clock": True,
    }
    await pilot.press("escape", "home", "enter")
    await sees(pilot, "6 letters · 7 turns · ultra-hard 0:00 · [b]Bo")


def damage():
    write(PLACES.history, (FIXTURES / "dialogue" / "hall_of_fame.txt").read_text()).chmod(0o444)
    write("data/playing/0123.json", "{")
    write("hall_of_fame.txt", bytes(range(256)))


@at_home(before=damage)
async def test_damaged_and_unwritable_records_give_notices_and_the_app_goes_on(pilot):
    await sees(pilot, "saved game is damaged")
    for entry in ("Calendar", "Statistics", "History", "Hall of Fame"):
        pilot.app.clear_notifications()
        await choose(pilot, entry)
        await sees(pilot, "back")
        await pilot.press("escape")
    await pilot.press("home", "enter")
    await play(pilot, WORD)
    await sees(pilot, "Permission denied")
    await press(pilot, "escape")
    await sees(pilot, "done 1/6")


@at_home(saved={"words": "/no/such/list"})
async def test_a_list_that_cannot_be_read_gives_a_notice(pilot):
    await pilot.press("enter")
    await sees(pilot, "Cannot read /no/such/list")
    assert "New game" in screen(pilot)


@pytest.fixture
def no_color(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")


@pytest.mark.usefixtures("no_color")
@at_home()
async def test_without_colour_the_chosen_line_is_underlined(pilot):
    await sees(pilot, "streak 1")
    await pilot.press("down")
    strips = pilot.app.screen._compositor.render_strips()
    marked = [
        line.text for line in strips if any(part.style and part.style.underline for part in line)
    ]
    assert ["Two words, like" in line for line in marked] == [True]


@at_home(saved={"words": "seven.txt"}, before=lambda: write("seven.txt", " ".join(answers()[:7])))
async def test_a_list_too_short_for_eight_boards_leaves_the_other_dailies(pilot):
    await sees(pilot, "like Quordle new streak 0")
