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


async def waits_under_continue(pilot):
    while not pilot.app.screen.offers("continue"):
        await pilot.pause(0.01)


def at_home(**more):
    return in_the_app(**{"today": lambda: TODAY, "before": some_games} | more)


@at_home()
async def test_enter_alone_starts_todays_word_and_home_shows_how_it_stands(pilot):
    await sees(pilot, "1-day streak")
    await pilot.press("enter")
    await play(pilot, "stink")
    await pilot.press("escape")
    await sees(pilot, "Guess 2 of 6")
    await pilot.press("enter")
    await play(pilot, WORD)
    await pilot.press("escape")
    await sees(pilot, "Won in 2")
    await sees(pilot, "2-day streak")


@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        ("n enter", {"marking": "wordle", "hard": True, "turns": 3}),
        ("n 4", {"marking": "wordle", "boards": 4}),
        ("e", {"marking": "wordle", "hard": True, "evasive": True}),
        ("k", {"hard": True, "turns": 3}),
    ],
)
@at_home(saved={"hard": True, "turns": 3})
async def test_a_new_game_has_its_rules_and_can_be_continued(pilot, entry, rules):
    await pilot.press(*entry.split())
    await play(pilot, "fuzzy")
    begun = state(pilot).match
    assert (begun.game.rules.unusual, begun.setup.real_words) == (rules, entry != "k")
    await pilot.press("escape")
    await waits_under_continue(pilot)
    await pilot.press("g")
    await sees(pilot, "where you left off")
    assert state(pilot).match is not begun
    assert state(pilot).match.record.rounds == begun.record.rounds


@at_home()
async def test_a_game_goes_on_when_its_list_has_gone(pilot):
    pilot.app.context.session.prefer("words", str(write("mine.txt", "growl perky trace").resolve()))
    pilot.app.screen.draw()
    await pilot.press("n", "enter")
    await play(pilot, "stink")
    [secret] = state(pilot).match.game.secrets
    os.remove("mine.txt")
    await pilot.press("escape")
    await waits_under_continue(pilot)
    await pilot.press("g")
    await play(pilot, secret)
    pilot.app.clear_notifications()
    await sees(pilot, f"{secret.upper()} in 2")


@on_the_board()
async def test_escape_leads_home_from_a_game_that_was_opened_directly(pilot):
    await play(pilot, "stink")
    await pilot.press("escape")
    await sees(pilot, "Continue Classic, round 1")


@at_home()
async def test_a_challenge_is_pasted_with_its_share_text(pilot):
    await click(pilot, "A friend's challenge")
    await pilot.press(*"NOPE", "enter")
    await sees(pilot, "is mistyped")
    pilot.app.post_message(events.Paste("PyWord 1/6\n\npyword play --challenge Q8SQGFMTT8T\n"))
    await pilot.pause()
    await pilot.press("enter")
    await sees(pilot, "challenge · hard")
    assert state(pilot).match.game.secrets == ["taupe"]


@at_home()
async def test_the_calendar_shows_each_day_and_opens_it(pilot):
    await pilot.press("c")
    await sees(pilot, "X/6 1/6 2/6")
    await pilot.press("right", "left")
    await sees(pilot, "28 March 2026 Won in 2")
    await pilot.press("enter")
    await sees(pilot, "GROWL in 2")
    await pilot.press("escape")
    await click(pilot, " 27 ")
    await click(pilot, "Play")
    await play(pilot, "stink")
    await sees(pilot, "27 March 2026 · practice")
    await pilot.press("escape")
    await sees(pilot, "27 March 2026 Guess 2 of 6")
    await pilot.press("tab", "pageup", "enter")
    await sees(pilot, "Daily of 2 · 27 February 2026")


@at_home()
async def test_each_mode_has_its_figures(pilot):
    await pilot.press("s")
    await sees(pilot, "STINK 2 4.50")
    await click(pilot, "One word")
    await sees(pilot, "best 1:15, mean 1:15")


def improving():
    games = (
        record(f"2026-03-{day:02}T09:00:00", id=f"{day}", skill=60 if day <= 10 else 80, luck=50)
        for day in range(1, 21)
    )
    history(PLACES.history, *games)


@at_home(before=improving)
async def test_the_statistics_show_how_the_skill_has_changed(pilot):
    await pilot.press("s")
    await sees(pilot, "Skill 80, up from 60")


@at_home()
async def test_games_without_a_review_get_one_while_the_player_is_at_home(pilot):
    store = pilot.app.context.session.store
    for _ in range(600):
        await pilot.pause(0.05)
        if store.finished("Ada")[-1].skill is not None:
            break
    skill = store.finished("Ada")[-1].skill
    await pilot.press("h")
    await sees(pilot, "Date Game Word Result Skill")
    await sees(pilot, f"/6 {skill} ")


@at_home()
async def test_a_past_game_opens_with_its_review_and_share_text(pilot):
    await pilot.press("h")
    await sees(pilot, "1 March 2026 One word GROWL 2/6")
    await pilot.press("down", "down", "down", "enter")
    await sees(pilot, "GROWL in 2 1:15")
    await pilot.press("ctrl+y")
    await sees(pilot, "PyWord 2/6")
    await pilot.press("escape", "ctrl+r")
    await sees(pilot, "You found GROWL in 2")


def many_games():
    history(PLACES.history, *(record("2026-03-01T09:00:00", id=f"{n}") for n in range(3000)))


@at_home(before=many_games)
async def test_a_long_history_is_listed_as_far_as_it_is_looked_at(pilot):
    await pilot.press("h")
    await sees(pilot, "GROWL")
    table = pilot.app.screen.query_one("DataTable")
    listed = table.row_count
    await pilot.press("ctrl+end")
    await pilot.pause(0.3)
    assert listed < table.row_count < 3000


@at_home()
async def test_the_settings_are_the_preferences(pilot):
    await pilot.press("o")
    await pilot.press("enter", *"[b]Bo", "enter", "enter")
    await sees(pilot, "Name [b]Bo")
    await pilot.press("down", "down", "left", "down", "right", "down", "enter")
    await pilot.press(*["down", "right"] * 3)
    assert pilot.app.theme == "pyword-light-contrast"
    await click(pilot, "Running clock")
    assert preferences.values_in(PLACES.preferences, print) == {
        "name": "[b]Bo",
        "hard": True,
        "ultra-hard": True,
        "turns": 7,
        "length": 6,
        "theme": "light",
        "high-contrast": True,
        "signs": True,
        "clock": True,
    }
    await pilot.press("escape", "enter")
    await sees(pilot, "6 letters, 7 turns · 29 March 2026 · ultra-hard 0:00 · [b]Bo")


def damage():
    write(PLACES.history, (FIXTURES / "dialogue" / "hall_of_fame.txt").read_text()).chmod(0o444)
    write("data/playing/0123.json", "{")
    write("hall_of_fame.txt", bytes(range(256)))


@at_home(before=damage)
async def test_damaged_and_unwritable_records_give_notices_and_the_app_goes_on(pilot):
    await sees(pilot, "saved game is damaged")
    for entry in "cshm":
        pilot.app.clear_notifications()
        await pilot.press(entry)
        await sees(pilot, "Back")
        await pilot.press("escape")
    await pilot.press("enter")
    await play(pilot, WORD)
    await sees(pilot, "Permission denied")
    await press(pilot, "escape")
    pilot.app.clear_notifications()
    await sees(pilot, "Won in 1")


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
    await sees(pilot, "1-day streak")
    await pilot.press("down", "down")
    strips = pilot.app.screen._compositor.render_strips()
    marked = [
        line.text for line in strips if any(part.style and part.style.underline for part in line)
    ]
    assert ["New game" in line for line in marked] == [True]


@at_home(saved={"words": "seven.txt"}, before=lambda: write("seven.txt", " ".join(answers()[:7])))
async def test_a_list_too_short_for_eight_boards_leaves_the_other_dailies(pilot):
    await sees(pilot, "Play Play Play Unavailable")


@at_home()
async def test_a_lost_daily_is_not_green(pilot):
    await pilot.press("enter", "ctrl+g", "y", "escape")
    await sees(pilot, "Lost")
    strips = pilot.app.screen._compositor.render_strips()
    [lost] = (part for line in strips for part in line if part.text == "Lost")
    assert lost.style.color.name == pilot.app.context.palette.bad


@at_home()
async def test_the_last_button_leads_through_todays_unplayed_dailies(pilot):
    await pilot.press("right", "enter", "ctrl+g", "y")
    for title in ("Daily · 29", "Daily of 4", "Daily of 8"):
        await click(pilot, "Next daily")
        await sees(pilot, title)
        await pilot.press("ctrl+g", "y")
    await sees(pilot, "Share Again")
    assert "Next daily" not in screen(pilot)


@at_home()
async def test_a_challenge_is_made_from_a_word_of_ones_own(pilot, clipboard):
    await pilot.press("a", *"zzzzz", "enter")
    await sees(pilot, "ZZZZZ is not in the dictionary.")
    await pilot.press(*"Kayak", "enter")
    await sees(pilot, "Copied.")
    assert "kayak" not in clipboard[-1].lower()
    await pilot.press("escape", "f")
    pilot.app.post_message(events.Paste(clipboard[-1]))
    await pilot.pause()
    await pilot.press("enter")
    assert state(pilot).match.game.secrets == ["kayak"]


@pytest.mark.parametrize(
    ("keys", "shown"), [("right enter", "2 secret words"), ("e", "dodges"), ("k", "32 points")]
)
@at_home(size=(80, 40))
async def test_how_to_play_explains_the_mode_in_play_and_names_no_option(pilot, keys, shown):
    await pilot.press(*keys.split(), "?", "enter")
    await sees(pilot, shown)
    assert ("G E E S E" in screen(pilot), "--" in screen(pilot)) == (True, False)
