"""The review screen, and the work that is done for it while the player thinks."""

import threading
import time

import pytest

from pyword.engine import Marking, Rules
from pyword.play.coach import Coach
from pyword.play.deal import Chosen
from pyword.solver.coaching import one_board
from pyword.words.lists import bundled_answers
from tests.app.piloting import (
    click,
    on_the_board,
    play,
    press,
    screen,
    screen_lines,
    sees,
    solver_is_idle,
    state,
)

pytestmark = pytest.mark.slow
WORDLE = Rules(marking=Marking.WORDLE)
KITTY = {"single": True, "rules": WORDLE, "words": bundled_answers(WORDLE)}


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_it_opens_on_the_scores_and_steps_through_the_guesses(pilot):
    await play(pilot, "trace", "fifty", "kitty")
    await press(pilot, "ctrl+r")
    await sees(pilot, "You found KITTY in 3. The bot takes")
    for part in ("skill luck best guess", "T R A C E 2,121 →"):
        await sees(pilot, part)
    assert "point" not in screen(pilot)
    await press(pilot, "down")
    await sees(pilot, "TRACE was the best guess")
    await click(pilot, "F   I   F")
    await sees(pilot, "FIFTY was")
    await pilot.press("tab")
    await sees(pilot, "DITTY KITTY MINTY")
    await pilot.press("tab")
    await sees(pilot, "guesses to go")
    assert "\n".join(screen_lines(pilot)).count("guesses to go") == 5
    await pilot.press("tab")
    await sees(pilot, "1 T R A C E")


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_only_everyday_words_and_words_that_fit_are_named(pilot):
    await play(pilot, "trace", "fifty", "witty", "kitty")
    match = state(pilot).match
    position = Coach.of(match).position(match.record, 0)
    review = Coach.of(match).review(position, one_board.Effort())
    assert {line.best for line in review.lines} <= position.lists.familiar
    assert {clue.guess for clue in review.solver_game} <= position.lists.familiar


@on_the_board()
async def test_the_classic_game_is_judged_in_points(pilot):
    await play(pilot, "stink", "growl")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Skill")
    match = state(pilot).match
    assert Coach.of(match).position(match.record, 0).objective.goal == "points"


@on_the_board()
async def test_a_guess_is_reviewed_while_the_player_thinks_and_only_once(pilot, monkeypatch):
    rated = []
    step = one_board._step
    monkeypatch.setattr(one_board, "_step", lambda *a: rated.append(a[1].guess) or step(*a))
    await play(pilot, "stink")
    while not rated:
        await pilot.pause(0.05)
    await solver_is_idle(pilot)
    await play(pilot, "growl")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Skill")
    assert rated == ["stink", "growl"]


@on_the_board(source=Chosen(["growl", "perky", "trace"]))
async def test_typing_and_a_hint_do_not_wait_for_a_review(pilot, monkeypatch):
    started = threading.Event()

    def endless(_before, _clue, _after, effort):
        started.set()
        while effort.clock():
            started.wait()

    monkeypatch.setattr(one_board, "_step", endless)
    await play(pilot, "stink")
    while not started.is_set():
        await pilot.pause(0.05)
    await press(pilot, "g", "r", "ctrl+t")
    await sees(pilot, "Turn 2: 2 words fit.")
    assert "G R _" in screen(pilot)


@on_the_board(
    size=(60, 20),
    single=True,
    rules=Rules.from_data({"boards": 2}),
    source=Chosen(["growl", "perky"]),
)
async def test_each_board_shows_its_own_words(pilot):
    await play(pilot, "growl", "perky")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Board 2 of 2")
    await press(pilot, "right", "up", "tab")
    await sees(pilot, "Board 1 of 2")
    await sees(pilot, "No word is left")
    await press(pilot, "right")
    await sees(pilot, "The bot PERKY")


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_a_line_is_shown_as_soon_as_its_guess_is_rated(pilot, monkeypatch):
    step = one_board._step

    def slow_on_the_opener(before, clue, after, effort):
        while clue.guess == "fuzzy" and effort.clock():
            time.sleep(0.01)
        return step(before, clue, after, effort)

    monkeypatch.setattr(one_board, "_step", slow_on_the_opener)
    await play(pilot, "fuzzy", "kitty")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Guess 2: KITTY was")
    assert "Working it out" in screen(pilot)


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_every_word_that_was_left_can_be_reached(pilot):
    await play(pilot, "trace")
    await pilot.press("ctrl+g", "y", "ctrl+r")
    await sees(pilot, "You gave up, so")
    await sees(pilot, "ABACK")
    await press(pilot, *["pagedown"] * 60)
    await sees(pilot, KITTY["words"][-1].upper())
