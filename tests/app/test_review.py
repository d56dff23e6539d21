"""The review screen, and the work that is done for it while the player thinks."""

import threading

import pytest

from pyword.engine import Marking, Rules
from pyword.play.coach import Coach
from pyword.play.deal import Chosen
from pyword.solver.coaching import one_board
from pyword.words.lists import bundled_answers
from tests.app.piloting import click, on_the_board, play, press, screen, sees, solver_is_idle, state

pytestmark = pytest.mark.slow
WORDLE = Rules(marking=Marking.WORDLE)
KITTY = {"single": True, "rules": WORDLE, "words": bundled_answers(WORDLE)}


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_it_opens_on_the_scores_and_steps_through_the_guesses(pilot):
    await play(pilot, "trace", "fifty", "kitty")
    await press(pilot, "ctrl+r")
    await sees(pilot, "The bot would have won in")
    for part in ("Skill", "Luck", "T R A C E best 99"):
        await sees(pilot, part)
    assert "point" not in screen(pilot)
    await press(pilot, "down")
    await sees(pilot, "trace was the best guess")
    await click(pilot, "F     I     F")
    await sees(pilot, "ditty, kitty, minty")
    assert "fifty was" in screen(pilot)


@on_the_board(source=Chosen(["kitty"]), **KITTY)
async def test_only_everyday_words_and_words_that_fit_are_named(pilot):
    await play(pilot, "trace", "fifty", "witty", "kitty")
    match = state(pilot).match
    position = Coach.of(match).position(match.record, 0)
    review = pilot.app.screen._thinker.review_of(0)(one_board.Effort())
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
async def test_each_board_shows_its_own_marks(pilot):
    await play(pilot, "growl", "perky")
    await press(pilot, "ctrl+r")
    await sees(pilot, "Board 1 of 2")
    await press(pilot, "right")
    await sees(pilot, "Board 2 of 2")
