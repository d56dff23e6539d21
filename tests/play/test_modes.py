"""Each mode has its own figures, and its share text names what a friend needs."""

import json
from datetime import date, timedelta

import pytest

from pyword import Game, hint
from pyword.engine.daily import daily_words
from tests.support import history, lines, record, stats_of, with_secrets, write

FOUR = ["growl", "perky", "abbey", "knoll"]
SPANISH = ["perro", "gatos", "mujer"]


def test_a_game_of_four_boards_counts_as_one_game(pyword):
    options = ("--boards", 4, "--words", write("w.txt", lines(*FOUR)), "--name", "Ada")
    pyword("play", *options, stdin=lines("y", "crane", *FOUR))
    pyword("play", *options, stdin=lines("y", "growl", "give up"))
    found = stats_of(pyword, "--boards", 4)
    assert (found["games"], found["games_won"], found["rounds_won"]) == (2, 1, 5)
    assert {turn: wins for turn, wins in found["distribution"].items() if wins} == {"5": 1}
    assert found["mean_guesses"] == 5
    assert "  X  1  " in pyword("stats", "--boards", 4).out


def test_several_boards_are_shared_two_abreast(pyword):
    call = ("play", "--boards", 3, *with_secrets(*FOUR[:3]), "--name", "Ada", "--share")
    out = pyword(*call, stdin=lines("y", *FOUR[:3])).out
    assert out.partition("PyWord ")[2].split("\n\n")[:3] == [
        "1/8 2/8 3/8 (3 boards, practice)",
        "🟩🟩🟩🟩🟩 ⬛🟨⬛⬛⬛\n⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩",
        "⬛⬛⬛⬛⬛\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩",
    ]


@pytest.mark.parametrize(("marking", "marks"), [(None, "X!XXX"), ("pyword", "X!?X?")])
def test_several_boards_take_wordle_marks_unless_told_otherwise(marking, marks):
    game = Game(["perky", "growl"], boards=2, marking=marking)
    assert game.guess("geese").marks.startswith(marks)
    assert "perky" in hint(game.clues, boards=2, marking=marking).boards[0].candidates


def test_dailies_on_two_lists_are_told_apart_and_not_added_up(pyword):
    [word] = daily_words(SPANISH, date.today(), single=True)
    spanish = write("es.txt", lines(*SPANISH))
    shared = pyword("daily", "--name", "Ada", "--words", spanish, stdin=word).out
    assert f"PyWord {date.today()} 1/6 (es.txt)" in shared
    assert stats_of(pyword)["rounds_won"] == 1
    pyword("daily", "--name", "Ada", stdin="give up\n")
    assert ["es.txt" in line for line in pyword("history").out.splitlines()] == [True, False]
    usual = stats_of(pyword)
    assert (usual["games"], usual["rounds_won"], usual["daily_streak"]["current"]) == (1, 0, 0)
    assert [(mode["mode"], mode["games"]) for mode in usual["modes"]] == [("daily, es.txt", 1)]
    assert stats_of(pyword, "--words", spanish)["daily_streak"]["current"] == 1


def daily(days_ago, **more):
    day = date.today() - timedelta(days_ago)
    return record(f"{day}T09:00:00", daily=str(day), id=f"{days_ago}", **more)


def test_a_list_stays_one_when_it_is_edited_or_has_another_path(pyword):
    lists = [("/ada/es.txt", 1), ("/ada/es.txt", 2), ("C:\\es.txt", 2)]
    games = [daily(2 - ago, words=path, pool=pool) for ago, (path, pool) in enumerate(lists)]
    found = stats_of(pyword, "--history", history("h", *games))
    assert (found["daily_streak"]["current"], found["modes"]) == (3, [])


def test_a_win_with_hints_counts_as_won_and_stays_out_of_the_means(pyword):
    games = history("h", daily(1, guesses=["stink", "growl"]), daily(0, practice=True, hints=2))
    found = stats_of(pyword, "--history", games)
    assert (found["daily_streak"]["current"], found["games"], found["rounds_won"]) == (2, 2, 2)
    assert (found["distribution"]["1"], found["wins_with_hints"]) == (0, 1)
    assert (found["mean_guesses"], found["mean_points"]) == (2, 16)
    assert "Wins with hints 1" in pyword("stats", "--history", games).out
    assert stats_of(pyword, "--history", games, "--practice")["mean_guesses"] == 1.5
    shared = pyword("history", "show", "--share", "--history", games).out
    assert "1/6 (pyword marks, with hints)" in shared


def test_a_hint_hides_no_loss(pyword):
    games = history("h", daily(1), daily(0, practice=True, hints=1, guesses=["stink"] * 6))
    assert "Rounds won      1 (50%)" in pyword("stats", "--history", games).out


def test_a_second_play_or_save_in_the_file_counts_once(pyword):
    again = daily(0, guesses=["stink", "growl"]) | {"id": "later"}
    saves = [
        record(f"2026-01-01T0{hour}:00:00", guesses=guesses, web=True, id=f"w{hour}")
        for hour, guesses in ((8, ["growl"]), (9, ["stink", "growl"]))
    ]
    games = history("h", again, daily(0), *saves)
    assert stats_of(pyword, "--history", games)["mean_guesses"] == 1
    assert stats_of(pyword, "--history", games, "--web")["mean_guesses"] == 2
    assert len(json.loads(pyword("history", "--history", games, "--format", "json").out)) == 2


def test_games_of_one_second_have_one_order_in_any_file(pyword):
    games = [record("2026-01-01T09:00:00", player) for player in ("Bo", "Ada")]
    listed = [
        pyword("history", "--history", history("h", *order)) for order in (games, games[::-1])
    ]
    assert listed[0] == listed[1]
