"""`solve-hint --save`: a day of the web game, and what the next day knows of it."""

import json
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support import lines, stats_of, write

HISTORY = Path("data/history.jsonl")
LOST = ["haven=xgggg", *["daven=xgggg"] * 5]


@pytest.fixture(autouse=True)
def _small_lists(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")
    write("secrets.txt", "raven maven")
    write("real.txt", "haven daven paven")


@pytest.fixture
def solve(pyword):
    def run(*arguments, stdin=""):
        lists = ("--words", "secrets.txt", "--dictionary", "real.txt")
        return pyword("solve-hint", *lists, *arguments, stdin=stdin)

    return run


def a_day_passes():
    today = date.today()
    HISTORY.write_text(HISTORY.read_text().replace(str(today), str(today - timedelta(1))))


def likeliest(solve, *options):
    found = json.loads(solve("--format", "json", *options, stdin="q\n").out.splitlines()[0])
    return found["candidates"][0]


def test_a_whole_day(pyword, solve):
    pyword("config", "set", "name", "Ada")
    result = solve("-i", "--save", stdin=lines("haven xgggg", "maven ggggg"))
    assert (result.code, "Saved in" in result.err) == (0, True)
    [game] = json.loads(pyword("history", "--format", "json").out)
    assert (game["player"], game["web"], game["rounds"][0]["secret"]) == ("Ada", True, "maven")
    assert f"Skill {game['skill']} and luck {game['luck']}" in result.out
    assert f"Ada (web game, skill {game['skill']}, luck {game['luck']})" in pyword("history").out
    assert result.out.partition("Turn  Guess")[2][:200] in pyword("history", "show", "--review").out
    stats = stats_of(pyword, "--web")
    assert (stats["mean_skill"], stats["mean_luck"]) == (game["skill"], game["luck"])
    assert (stats["distribution"]["2"], stats["daily_streak"]["current"]) == (1, 1)
    assert f"Mean skill      {game['skill']}" in pyword("stats", "--web").out
    assert stats_of(pyword)["games"] == 0


def rounds_in(pyword, *options):
    games = json.loads(pyword("history", "--format", "json", *options).out)
    return [(game["finished"][:10], game["rounds"][0]["guesses"]) for game in games]


def test_a_round_counts_once_and_a_mended_save_replaces_it(pyword, solve):
    assert "Saved in" in solve("--save", "haven", "maven").err
    assert "counts once" in solve("--save", "haven=xgggg", "maven=ggggg").err
    assert "replaces its earlier save" in solve("--save", "daven", "maven").err
    assert rounds_in(pyword) == [(str(date.today()), ["daven", "maven"])]
    assert "haven" in Path(f"{HISTORY}.1.bak").read_text()


def test_a_round_is_saved_under_an_earlier_day(pyword, solve):
    solve("--save", "haven", "maven")
    assert solve("--save", "--date", "2026-01-02", "daven", "maven").code == 0
    assert rounds_in(pyword)[0] == ("2026-01-02", ["daven", "maven"])
    assert len(rounds_in(pyword)) == 2
    assert "goes with --save" in solve("--date", "2026-01-02").err


@pytest.mark.parametrize("second", ["haven", "daven"])
def test_a_round_saved_on_two_machines_is_one_game_in_either_order(pyword, solve, second):
    for machine, guess in (("desk", "haven"), ("laptop", second)):
        solve("--save", "--history", machine, guess, "maven")
    for into, names in (("a", ["desk", "laptop"]), ("b", ["laptop", "desk"])):
        for name in names * 2:
            merged = pyword("history", "merge", name, "--history", into, "--format", "json")
            counts = json.loads(merged.out)
            assert counts["conflicts"] == 0
            assert counts["added"] + counts["already_there"] + counts["left_out"] == 1
    assert Path("a").read_text() == Path("b").read_text() == Path("laptop").read_text()


@pytest.mark.parametrize(("second", "fate"), [("haven", (0, 1, 0)), ("raven", (1, 0, 1))])
def test_a_later_save_replaces_a_stored_one_only_if_its_guesses_differ(pyword, solve, second, fate):
    for machine, guess in (("desk", "haven"), ("laptop", second)):
        solve("--save", "--history", machine, guess, "maven")
    merged = pyword("history", "merge", "laptop", "--history", "desk", "--format", "json")
    counts = json.loads(merged.out)
    assert (counts["added"], counts["already_there"], counts["replaced"]) == fate


def test_an_answer_is_past_from_the_next_day_on(solve):
    past = write("past.txt", "haven\n")
    solve("--save", "haven", "maven")
    assert likeliest(solve, "--past", past) == "maven"
    a_day_passes()
    assert likeliest(solve, "--past", past) == likeliest(solve, "--save", "-i") == "raven"
    assert likeliest(solve, "--web") == likeliest(solve, "--save", "-i", "--no-past") == "maven"
    assert likeliest(solve, "--past", past, "--history", "other.jsonl") == "maven"
    assert "as a repeat" in solve("--past", past, "--review", "daven", "maven").err
    assert "as a repeat" not in solve("--past", past, "--review", "daven", "raven").err
    assert past.read_text() == "haven\n"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["haven=xgggg"], "not over"),
        (["-i"], "not over"),
        (LOST, "--secret"),
        (["haven"] * 5 + ["daven"], "may be a win or a loss"),
        (["--date", "2999-01-01", "maven"], "to today"),
        (["haven=xxxxx", "maven=ggggg"], "would not get these marks"),
        (["--evaluate"], "--save"),
    ],
)
def test_what_is_not_saved(solve, arguments, reason):
    result = solve("--save", *arguments)
    assert (result.code, reason in result.err, HISTORY.exists()) == (2, True, False)


def test_a_lost_round_is_saved_with_its_word(pyword, solve):
    result = solve("--save", "-i", *LOST, stdin=lines("ra", "crane", "raven"))
    assert (result.code, result.err.count("What was the word?")) == (0, 3)
    assert solve("--save", "--secret", "maven", "--history", "other.jsonl", *LOST).code == 0
    assert "Round 1: raven" in pyword("history", "show").out
    assert "Round 1: maven" in pyword("history", "show", "--history", "other.jsonl").out


@pytest.mark.parametrize("content", ["", "banana\n", None])
def test_a_useless_past_preference_blocks_no_hint(pyword, solve, content):
    pyword("config", "set", "past", write("past.txt", content or ""))
    if content is None:
        Path("past.txt").unlink()
    result = solve("--web", "haven=xgggg")
    assert (result.code, "past.txt" in result.err) == (0, True)
    assert solve("--past", "past.txt", "haven=xgggg").code == 2


def test_history_alone_says_that_it_changes_nothing(solve):
    assert "changes nothing" in solve("--history", "h.jsonl", "--reveal", "count").err


def test_a_saved_round_shows_its_review_as_it_was_saved(pyword, solve):
    past = write("past.txt", "raven\n")
    saved = solve("--save", "--past", past, "haven", "maven").out.partition("\n\nThe round")[0]
    write(past, "maven\n")
    Path("secrets.txt").unlink()
    assert saved in pyword("history", "show", "--review").out


@pytest.mark.parametrize("review", [None, {"lines": [{"turn": "x"}]}])
def test_a_round_saved_without_its_review_keeps_its_scores(pyword, solve, review):
    past = write("past.txt", "raven\n")
    solve("--save", "--past", past, "haven", "maven")
    write(HISTORY, json.dumps(json.loads(HISTORY.read_text()) | {"review": review, "skill": 12}))
    write(past, "raven\nmaven\n")
    result = pyword("history", "show", "--review")
    assert ("Skill 12 and" in result.out, "as a repeat" in result.err) == (True, False)
    past.unlink()
    assert "leaves that past list out" in pyword("history", "show", "--review").err


class Stopped(BaseException):
    pass


def stop(*_arguments, **_options):
    raise Stopped


@pytest.mark.parametrize("typed", ["", lines("haven xgggg", "maven ggggg")])
@pytest.mark.parametrize("later", ["history", "save"])
def test_a_round_is_saved_before_its_review_which_a_later_run_adds(pyword, solve, typed, later):
    with patch("pyword.cli.hint_printer.rated", stop), pytest.raises(Stopped):
        solve("--save", *(["-i"] if typed else ["haven", "maven"]), stdin=typed)
    assert json.loads(HISTORY.read_text())["skill"] is None
    pyword("history", "show", "--review") if later == "history" else solve("--save", "raven")
    game = json.loads(HISTORY.read_text().splitlines()[0])
    assert (game["skill"] is not None, bool(game["review"])) == (True, True)
    assert list(HISTORY.parent.glob("*.bak")) == []


def test_a_closed_pipe_loses_neither_a_round_nor_its_review_nor_a_tree(solve):
    with patch("builtins.print", stop):
        for arguments in (["--save", "haven", "maven"], ["--evaluate", "--tree", "tree.txt"]):
            with pytest.raises(Stopped):
                solve(*arguments)
    assert json.loads(HISTORY.read_text())["review"]
    assert "raven" in Path("tree.txt").read_text()


def test_a_copy_with_the_review_stands_in_a_merge(pyword, solve):
    solve("--save", "--history", "reviewed", "haven", "maven")
    game = json.loads(Path("reviewed").read_text())
    write("bare", json.dumps(game | {"skill": None, "luck": None, "review": None}))
    merged = pyword("history", "merge", "reviewed", "--history", "bare", "--format", "json")
    assert json.loads(merged.out)["already_there"] == 1
    assert json.loads(Path("bare").read_text()) == game
