"""The game screen under Textual's pilot."""

import asyncio
import json
import re
import threading
from datetime import date
from pathlib import Path

import pytest
from textual import events

from pyword.app.worker import Urgency
from pyword.engine import A_TO_Z, Rules
from pyword.engine.daily import daily_words
from pyword.play.deal import Chosen, Daily
from pyword.wording.advice import Brief
from pyword.wording.display import Display
from tests.app.piloting import (
    HALL,
    MISSES,
    PLACES,
    SIGNS,
    WORDS,
    choose,
    click,
    on_the_board,
    play,
    press,
    screen,
    sees,
    state,
)
from tests.support import SECRETS

pytestmark = pytest.mark.slow


@on_the_board(name="[b]Al?")
async def test_a_whole_game_typed_fast(pilot, clipboard):
    await play(pilot, "world", *SECRETS)
    await sees(pilot, "80 points in all rank 1")
    assert HALL.read_text() == "80, [b]Al?\n"
    for key, text in [
        ("ctrl+f", "1 [b]Al? 80"),
        ("ctrl+s", "1.33 on average"),
        ("?", "How to play"),
    ]:
        await press(pilot, key)
        await sees(pilot, text)
        await pilot.press("escape")
    await pilot.press("ctrl+y")
    await sees(pilot, "Copied.")
    await pilot.press("escape", "ctrl+n")
    assert pilot.app.clipboard == clipboard[-1]
    assert pilot.app.clipboard.startswith("PyWord 2/6 1/6 1/6")
    await sees(pilot, "Round 1/3 · Score 0")


@on_the_board(saved=SIGNS)
async def test_the_keyboard_takes_clicks(pilot):
    await sees(pilot, "Q W E R")
    for key in [*"WOOO", "DEL", "DEL", *"RLD", "ENTER"]:
        await click(pilot, key if key[1:] else f" {key} ")
    await sees(pilot, "W? O? R? L? D×")


@on_the_board(saved=SIGNS)
async def test_tiles_are_revealed_from_the_left(pilot):
    await play(pilot, "world")
    state(pilot).unflipped = 6
    pilot.app.screen.draw()
    assert "W? O? R L D" in screen(pilot)
    await sees(pilot, "W? O? R? L? D×")


@on_the_board(rules=Rules(hard=True), real_words=True)
async def test_a_refused_guess_says_why_and_costs_no_turn(pilot):
    await play(pilot, "glide")
    for guess, why in [("gro", "Not enough"), ("glzzz", "dictionary"), ("world", "must be G")]:
        await press(pilot, "ctrl+u")
        await play(pilot, guess)
        await sees(pilot, why)
    assert state(pilot).stage.turn == 2


@on_the_board()
async def test_a_paste_fills_the_row_and_plays_nothing(pilot):
    pilot.app.post_message(events.Paste(" Gr\x1böwl and more\nstink\n"))
    await sees(pilot, "G R O W L")
    await press(pilot, "ctrl+u")
    pilot.app.post_message(events.Paste("per\rky"))
    await sees(pilot, "P E R")
    assert (state(pilot).row.text, state(pilot).stage.turn) == ("per", 1)


@on_the_board()
async def test_it_survives_resizing(pilot):
    await play(pilot, "world")
    for size in [(5, 2), (200, 60), (45, 18), (80, 24)]:
        await pilot.resize_terminal(*size)
        if size != (5, 2):
            await sees(pilot, "W O R L D")
            assert "ENTER Z X C V B N M DEL" in screen(pilot)
    assert "? Help" in screen(pilot)


@on_the_board()
async def test_hints_come_by_steps_and_make_the_game_practice(pilot):
    await play(pilot, "world")
    for text in (
        "Take a hint?",
        "2 words fit",
        "has the letter G",
        "GROWL PROWL",
        "Best guess: GROWL",
    ):
        assert text not in screen(pilot)
        await press(pilot, "ctrl+t")
        await sees(pilot, text)
    await play(pilot, *SECRETS)
    await sees(pilot, "80 points in all")
    assert not HALL.exists()
    assert json.loads(PLACES.history.read_text())["practice_reason"] == "hints"


@on_the_board()
async def test_a_stray_hint_key_costs_nothing(pilot):
    await pilot.press("ctrl+t", "n", "ctrl+t", "escape")
    await play(pilot, *SECRETS)
    await sees(pilot, "96 points in all rank 1")


@on_the_board(source=Daily(), single=True)
async def test_each_step_of_a_hint_is_recorded_once_and_kept_with_a_daily(pilot):
    await press(pilot, "ctrl+t")
    await sees(pilot, "With a hint, a win")
    await pilot.press(*["ctrl+t"] * 4)
    await sees(pilot, "Best guess")
    await pilot.press("ctrl+t")
    resumed = pilot.app.context.session.start(state(pilot).match.setup, "Ada")
    resumed.guess(resumed.game.current.rounds[0].secret)
    assert json.loads(PLACES.history.read_text())["hints"] == 4


@on_the_board(Display(review=True), single=True)
async def test_review_opens_after_a_lost_round(pilot):
    await play(pilot, *MISSES)
    await sees(pilot, "STINK was a slip")
    await press(pilot, "escape")
    await sees(pilot, "The word was G R O W L")


@on_the_board()
async def test_leaving_a_game_in_play_asks_first(pilot):
    await play(pilot, "world")
    await pilot.press("ctrl+n", "n", "ctrl+n", "left_control")
    assert state(pilot).stage.turn == 2
    await pilot.press("Y")
    assert (state(pilot).stage.turn, list(Path("data/playing").glob("*.json"))) == (1, [])


@on_the_board()
async def test_a_score_that_cannot_be_saved_is_shown_with_the_cause(pilot):
    HALL.touch(0o444)
    await play(pilot, *SECRETS)
    await sees(pilot, "96 points in all rank 1")
    await sees(pilot, "Permission denied")


@on_the_board()
async def test_a_warning_is_shown_as_it_was_given(pilot):
    HALL.write_text("5, Bo\nnote: call Bo, later\n")
    await press(pilot, "ctrl+f")
    await sees(pilot, "Hall of Fame, line 2: a score is a whole number")


@on_the_board()
async def test_settings_are_saved_and_hard_mode_can_only_end_during_a_game(pilot):
    await pilot.press("ctrl+o", "h", "c")
    await sees(pilot, "Difficulty ‹ hard ›")
    await pilot.press("escape")
    await play(pilot, "glide", "world")
    await sees(pilot, "must be G")
    assert Path("config.toml").read_text() == "hard = true\nhigh-contrast = true\n"
    await pilot.press("ctrl+o", "h")
    await sees(pilot, "counts as a normal one")
    await press(pilot, "h")
    await sees(pilot, "only before the first guess")
    await pilot.press("escape", "ctrl+u")
    await play(pilot, "world", *SECRETS)
    assert '"rules": {}' in PLACES.history.read_text()


@on_the_board(single=True, source=Daily())
async def test_a_daily_ends_on_one_screen(pilot):
    await pilot.press("?", "enter")
    await sees(pilot, "Find the secret word in 6")
    await pilot.press("escape")
    await play(pilot, "stink", *daily_words(WORDS, date.today(), single=True))
    for text in (" in 2", "2 ▇▇▇", "Share Review Next daily", "Next word in", "0:00 · skill"):
        await sees(pilot, text)
    assert not re.search("(?i)score|points|fame", screen(pilot))


DAYS = [date(2026, 3, 29)]


@on_the_board(single=True, source=Daily(), today=lambda: DAYS[-1])
async def test_the_next_game_after_midnight_is_the_new_daily(pilot):
    await play(pilot, *MISSES)
    DAYS.append(date(2026, 3, 30))
    await press(pilot, "ctrl+n")
    await sees(pilot, "30 March 2026")


UKRAINIAN = ["абвгґдеє", "жзиіїйкл", "мнопрсту", "фхцчшщью", "яблуками"]


@on_the_board(rules=Rules(length=8, letters="all"), words=UKRAINIAN, source=Chosen(UKRAINIAN[:3]))
async def test_eight_letters_of_another_script_fit_the_screen(pilot):
    await play(pilot, "ЯБЛУКАМИ")
    await sees(pilot, "Я Б Л У К А М И")
    assert set("".join(UKRAINIAN).upper()) <= set(screen(pilot).split())


@on_the_board(source=Chosen(["apple", "berry", "crane"]))
async def test_the_next_game_after_chosen_secrets_draws_new_words(pilot):
    await play(pilot, "apple", "berry", "crane")
    await press(pilot, "ctrl+n")
    match = state(pilot).match
    assert set(match.game.secrets) <= set(WORDS)
    assert not match.is_practice


@on_the_board(source=Chosen(SECRETS, A_TO_Z, code="CODE"), rules=Rules(hard=True))
async def test_a_challenges_hard_mode_cannot_be_switched(pilot):
    await pilot.press("ctrl+o", "h")
    await sees(pilot, "A challenge keeps")
    assert state(pilot).match.game.rules.hard


@on_the_board(source=Chosen(SECRETS))
async def test_a_hint_that_arrives_after_the_next_guess_is_dropped(pilot, monkeypatch):
    started, guessed = threading.Event(), threading.Event()

    def slow_hint(*_arguments):
        started.set()
        guessed.wait(60)
        return Brief("a stale hint")

    monkeypatch.setattr("pyword.app.screens.game.thinking.brief", slow_hint)
    await press(pilot, "ctrl+t")
    assert started.wait(60)
    await play(pilot, "world")
    guessed.set()
    done = asyncio.Event()  # The worker takes its jobs in order.
    pilot.app.context.solve(
        lambda _effort: None, lambda: True, lambda _: done.set(), print, Urgency.BACKGROUND
    )
    await done.wait()
    assert state(pilot).message == ""


@on_the_board()
async def test_a_letter_of_another_script_names_the_option(pilot):
    pilot.app.post_message(events.Key("ж", "ж"))
    await sees(pilot, "--letters names others")


@on_the_board(rules=Rules(letters="ışç"), source=Chosen(["ışıki"] * 3))
async def test_turkish_has_two_capitals_for_two_letters(pilot):
    await play(pilot, "IŞIKİ")
    await sees(pilot, "I Ş I K İ")


@on_the_board(rules=Rules(letters="ñ"), source=Chosen(["cañas"] * 3))
async def test_a_finished_rounds_word_is_looked_up(pilot, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    await press(pilot, "ctrl+w")
    await play(pilot, "cañas")
    await press(pilot, "ctrl+w")
    await sees(pilot, "No browser opened")
    assert opened == ["https://en.wiktionary.org/w/index.php?search=ca%C3%B1as"]


@on_the_board()
async def test_the_function_keys_do_what_the_control_keys_do(pilot):
    await play(pilot, "growl")
    pages = {
        "f1": "Help",
        "f3": "Review",
        "f4": "Statistics",
        "f5": "Hall of Fame",
        "f8": "Settings",
    }
    for key, title in pages.items():
        await pilot.press(key)
        await sees(pilot, title)
        await pilot.press("escape")
    await press(pilot, "f7")
    await sees(pilot, "Round 2/3")
    await press(pilot, "f2")
    await sees(pilot, "Take a hint?")


@on_the_board()
async def test_the_help_runs_every_command_without_a_control_key(pilot):
    await pilot.press("?")
    await choose(pilot, "Give up")
    await click(pilot, "Yes")
    await sees(pilot, "The word was G R O W L")


@on_the_board()
async def test_the_classic_game_explains_its_marks_once(pilot):
    await play(pilot, "growl", "geese")
    await sees(pilot, "Unlike in Wordle")
    await play(pilot, "eerie")
    await sees(pilot, "E E R I E")
    assert "Unlike" not in screen(pilot)


@on_the_board(source=Chosen(["growl"], A_TO_Z, code="CODE"), single=True)
async def test_a_challenges_share_text_is_kept_for_the_exit(pilot):
    await play(pilot, "growl")
    [text] = pilot.app.context.shared.values()
    assert text.startswith("PyWord 1/6 (practice)")


@on_the_board(source=Daily())
async def test_a_daily_of_three_rounds_has_a_score(pilot):
    await sees(pilot, "Round 1/3 · Score 0")


@on_the_board(single=True)
async def test_the_result_card_is_filled_without_waiting_for_the_clocks_tick(pilot):
    for timer in pilot.app.screen._timers:
        timer.pause()
    await pilot.press("ctrl+g", "y")
    await sees(pilot, "You gave up. The word was")
    await sees(pilot, "X ▇▇▇")
