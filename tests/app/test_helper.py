"""The helper for the web games."""

import asyncio
import json
import re

import pytest
from textual import events

from pyword.solver.coaching.hints import hint
from tests.app.piloting import (
    PLACES,
    SIGNS,
    click,
    in_the_app,
    press,
    screen,
    sees,
    solver_is_idle,
)
from tests.support import write

pytestmark = pytest.mark.slow
ROWS = "⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"


def clues(pilot):
    return [" ".join(clue) for clue in pilot.app.screen._position.clues]


async def copy(pilot, *rows):
    await press(pilot, *(key for row in rows for key in [*row.replace("=", ""), "enter"]))


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()


@in_the_app()
async def test_keys_and_clicks_colour_the_tiles_and_undo_brings_them_back(pilot):
    await pilot.press("w")
    await sees(pilot, "Tab for TRACE")
    await press(pilot, "tab", "right", " ", " ")
    await click(pilot, "C     E", at=6)
    await press(pilot, "enter")
    assert clues(pilot) == ["trace X!XX?"]
    await sees(pilot, "Turn 2:")
    await press(pilot, "ctrl+u", *"xgxxx", "enter")
    assert clues(pilot) == ["trace X!XXX"]
    await press(pilot, "backspace")
    assert clues(pilot) == []


@in_the_app()
async def test_colours_that_no_word_fits_are_refused_and_kept(pilot):
    await pilot.press("w")
    await copy(pilot, "trace=xgxxx", "train=gxxxx")
    await sees(pilot, "No word fits")
    assert (clues(pilot), "T R A I N" in screen(pilot)) == (["trace X!XXX"], True)


@in_the_app(saved={"hard": True})
async def test_hard_mode_follows_the_preference_and_can_be_switched(pilot):
    await pilot.press("w")
    await copy(pilot, "trace=xgxxx", "moist=xyxxx")
    await sees(pilot, "Hard mode forbids MOIST")
    await press(pilot, "ctrl+o", "enter")
    assert len(clues(pilot)) == 2


@pytest.mark.parametrize(
    ("text", "typed", "expected"),
    [
        (f"Wordle 1,234 2/6\r\r{ROWS}\rtrace growl", [], ["trace X!XXX", "growl !!!!!"]),
        (f"Wordle 1,234 2/6\n\n{ROWS}", ["trace", "growl"], ["trace X!XXX", "growl !!!!!"]),
        (
            "⬜🟩⬜⬜⬜ ⬜🟨⬜⬜🟨 CRANE\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜ MOIST",
            [],
            ["crane X!XXX X?XX?", "moist X?XXX XXXXX"],
        ),
    ],
)
@in_the_app()
async def test_a_pasted_share_text_sets_the_round(pilot, text, typed, expected):
    await pilot.press("w")
    await paste(pilot, text)
    await copy(pilot, *typed)
    assert clues(pilot) == expected


@in_the_app(size=(60, 20))
async def test_a_won_board_takes_no_more_colours(pilot):
    await pilot.press("w")
    await click(pilot, "Dordle")
    await copy(pilot, "growl=gggggxyxxx", "perky=ggggg")
    await sees(pilot, "won in 2")


@in_the_app(saved={"past": "past.txt"}, before=lambda: write("past.txt", "growl"))
async def test_a_round_is_reviewed_and_saved_once_with_its_past_answers(pilot):
    await pilot.press("w")
    assert pilot.app.screen._position.past == {"growl"}
    await copy(pilot, "trace=xgxxx", "growl=ggggg")
    await press(pilot, "ctrl+s", "ctrl+s")
    await sees(pilot, "saved in your history")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Skill")
    await solver_is_idle(pilot)
    [game] = map(json.loads, PLACES.history.read_text().splitlines())
    assert (game["player"], game["rounds"][0]["guesses"]) == ("Ada", ["trace", "growl"])
    assert game["review"]


@in_the_app()
async def test_a_lost_round_asks_for_its_word(pilot):
    await pilot.press("w")
    await copy(pilot, *(f"{letter}atch=xgggg" for letter in "blmpw"), "natch=xgggg")
    await pilot.press("ctrl+s", *"crane", "enter")
    await sees(pilot, "would not get these marks")
    await pilot.press(*"hatch", "enter")
    await sees(pilot, "saved in your history")


@in_the_app()
async def test_a_hint_that_arrives_while_the_screen_closes_is_dropped(pilot):
    await pilot.press("w")
    await sees(pilot, "Best guess")
    helper = pilot.app.screen
    await helper.query("#top").remove()
    shown = asyncio.Event()
    helper.context.solve(print, lambda: True, lambda _: (shown.set(), helper.draw()), print)
    await shown.wait()
    await pilot.pause()
    assert pilot.app.is_running


@in_the_app()
async def test_a_round_is_in_the_history_before_its_review_is_done(pilot, monkeypatch):
    monkeypatch.setattr("pyword.play.coach.Coach.review", lambda *_: 1 / 0)
    await pilot.press("w")
    await copy(pilot, "trace=xgxxx", "growl=ggggg")
    await press(pilot, "ctrl+s")
    assert json.loads(PLACES.history.read_text())["skill"] is None
    assert pilot.app.context.session.store.open_rounds("Ada") == []


@in_the_app()
async def test_escape_leaves_the_round_under_continue_and_the_helper_takes_it_up(pilot):
    await pilot.press("w")
    await copy(pilot, "trace=xgxxx")
    for key in "gw":
        await pilot.press("escape")
        await sees(pilot, "Continue Helper for Wordle")
        await pilot.press(key)
        assert clues(pilot) == ["trace X!XXX"]


@in_the_app(
    saved={"words": "fi.txt", "letters": "äö", "past": "past.txt"},
    before=lambda: (write("fi.txt", "metsä päivä kissa"), write("past.txt", "trace")),
)
async def test_it_follows_the_preferred_list_and_letters(pilot):
    await pilot.press("w")
    await copy(pilot, "metsä=xxxxg")
    await sees(pilot, "M E T S Ä")
    assert pilot.app.screen._position.lists.dictionary == ("kissa", "metsä", "päivä")


@in_the_app()
async def test_an_earlier_row_is_corrected_and_the_later_ones_stay(pilot):
    await pilot.press("w")
    await copy(pilot, "trace=xxxxx", "moist=xyxxx")
    await press(pilot, "up", "up", *"xg", "enter")
    assert clues(pilot) == ["trace X!XXX", "moist X?XXX"]
    await click(pilot, "M     O", at=0)
    await click(pilot, "O     I", at=6)
    await press(pilot, "enter")
    assert clues(pilot) == ["trace X!XXX", "moist X??XX"]


@in_the_app(saved=SIGNS)
async def test_a_pasted_grid_shows_its_colours_before_its_words(pilot):
    await pilot.press("w")
    await paste(pilot, f"Wordle 1,234 2/6\n\n{ROWS}")
    await sees(pilot, "! ! ! ! !")


@in_the_app()
async def test_the_hint_can_be_hidden_and_stays_so(pilot):
    await pilot.press("w", "ctrl+t")
    await copy(pilot, "trace=xgxxx")
    await solver_is_idle(pilot)
    await sees(pilot, "The hint is hidden")
    assert not re.search("words fit|Tab for|It may be", screen(pilot))
    await pilot.press("ctrl+t")
    await sees(pilot, "words fit")


@in_the_app()
async def test_the_words_of_each_board_can_be_browsed(pilot):
    await pilot.press("w", "ctrl+l")
    await copy(pilot, "crane=ggxxxxxxxx")
    await sees(pilot, "CRISP")
    await pilot.press("right")
    await sees(pilot, "Board 2:")
    await pilot.press("pagedown")
    await sees(pilot, "more (PgUp)")
    assert "CRISP" not in screen(pilot)


@in_the_app()
async def test_a_new_round_asks_before_it_throws_one_away(pilot):
    await pilot.press("w")
    await copy(pilot, "trace=ggggg")
    await pilot.press("ctrl+n", "enter")
    assert clues(pilot) == ["trace !!!!!"]
    await pilot.press("ctrl+n", "y")
    assert clues(pilot) == []


@in_the_app()
async def test_the_best_guess_stays_when_the_next_best_ones_come(pilot, monkeypatch):
    def other_order(position, effort, count):
        found = hint(position, effort, count=count)
        return found._replace(advice=found.advice._replace(plans=found.advice.plans[:count][::-1]))

    monkeypatch.setattr("pyword.app.screens.helper.screen.hint", other_order)
    await pilot.press("w")
    await sees(pilot, "SLATE")
    assert "Tab for TRACE" in screen(pilot)
