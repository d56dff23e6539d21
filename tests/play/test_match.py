"""Games as a front end plays them, several of them open at once."""

import json
import os
from itertools import count
from pathlib import Path

import pytest

from pyword.engine import Rules
from pyword.play.deal import Chosen, Daily
from pyword.play.match import Overtaken
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.history import History
from pyword.records.storage.places import Places
from tests.support import SECRETS, sabotage

HALL, HISTORY = Path("hall_of_fame.txt"), Path("data/history.jsonl")
PLACES = Places(hall=HALL, history=HISTORY, folder=Path("data"))


def todays_daily(hard=False):
    """The daily, as one more terminal opens it."""
    setup = Setup(words=SECRETS, source=Daily(), rules=Rules(hard=hard))
    return Session(PLACES, print).start(setup, "Ada")


def win(match):
    while not match.game.over:
        match.guess(match.game.current.rounds[0].secret)


def test_a_daily_without_a_hint_counts():
    win(todays_daily())
    assert HALL.exists()
    assert HISTORY.exists()


def test_a_hint_in_a_daily_is_saved_as_practice():
    todays_daily().take_hint()
    assert todays_daily().is_practice


def test_a_hint_in_another_terminal_makes_this_ones_game_practice():
    here, there = todays_daily(), todays_daily()
    there.take_hint()
    win(here)
    assert not HALL.exists()
    assert '"practice_reason": "hints"' in HISTORY.read_text()


def test_a_daily_that_leaves_hard_mode_leaves_it_in_every_terminal():
    todays_daily(hard=True).guess("stink")
    here, there = todays_daily(hard=True), todays_daily(hard=True)
    there.set_hard(False)
    assert not todays_daily(hard=True).game.rules.hard
    win(here)
    assert '"rules": {}' in HISTORY.read_text()


def on_the_board(words=(*SECRETS, "prowl", "brown"), **setup):
    """A game that is saved after each move, as one more terminal opens it."""
    return Session(PLACES, print, saves_games=True).start(Setup(words=[*words], **setup), "Ada")


def test_a_game_on_the_board_is_one_game_in_every_run_and_terminal():
    on_the_board().guess("stink")
    here, there = on_the_board(), on_the_board()
    assert here.record == there.record
    assert on_the_board(single=True).game.moves == []
    win(there)
    with pytest.raises(Overtaken):
        here.guess("stink")
    assert (here.game.over, len(HISTORY.read_text().splitlines())) == (True, 1)
    assert on_the_board().game.moves == []


def test_a_game_with_set_words_displaces_no_other():
    on_the_board().guess("stink")
    on_the_board(source=Chosen(SECRETS)).guess("crane")
    assert on_the_board().game.moves == ["stink"]
    assert on_the_board(source=Chosen(SECRETS)).game.moves == ["crane"]


def test_an_evasive_game_goes_on_with_its_own_words():
    rules = Rules(evasive=True, turns=20)
    on_the_board(rules=rules, single=True).guess("frost")
    resumed = on_the_board(["apple", "berry", "crane"], rules=rules, single=True)
    assert resumed.record.words_left == ("growl", "prowl", "brown")
    assert resumed.guess("growl").marks != "!!!!!"


def test_only_the_time_on_the_screen_counts():
    now = 0
    first = on_the_board()
    first.start_clock(lambda: now)
    now = 10
    first.guess("stink")
    now = 15
    first.stop_clock()
    now = 100
    second = on_the_board()
    second.start_clock(lambda: now)
    now = 107
    win(second)
    now = 200
    assert second.seconds == json.loads(HISTORY.read_text())["seconds"] == 22


def test_a_kill_at_any_step_loses_no_answered_move():
    for step in count():
        os.mkdir(f"{step}")
        os.chdir(f"{step}")
        match = on_the_board(single=True)
        match.guess("stink")
        last = match.game.secrets[0]
        if not (child := os.fork()):
            sabotage("killed", step)
            match.guess("crane")
            os.mkdir("answered")
            match.guess(last)
            os._exit(0)
        was_killed = os.waitpid(child, 0)[1]
        Session(PLACES, print).store.deliver()
        if moves := on_the_board(single=True).game.moves:
            assert moves == ["stink", "crane"] or (
                moves == ["stink"] and not os.path.exists("answered")
            )
            win(on_the_board(single=True))
        [game] = History(HISTORY).games(print)
        assert (game.guesses[0], game.guesses[-1]) == ("stink", last)
        assert len(HISTORY.read_text().splitlines()) == 1
        os.chdir("..")
        if not was_killed:
            break
    assert step > 20


@pytest.mark.parametrize("boards_first", [False, True])
def test_a_game_that_was_partly_played_line_by_line_has_no_time(boards_first):
    first = todays_daily()
    if boards_first:
        first.start_clock(lambda: 0)
    first.guess("stink")
    second = todays_daily()
    if not boards_first:
        second.start_clock(lambda: 0)
    win(second)
    assert "seconds" not in json.loads(HISTORY.read_text())
