"""`pyword stats`: which games it counts, and a teacher's table."""

import csv
import json
import re

import pytest

from tests.support import history, record, stats_of, write

CLASS = ("--history", "class.jsonl")
SEED_7 = {"practice": True, "label": "seed 7"}


@pytest.fixture(autouse=True)
def _a_class():
    history(
        "class.jsonl",
        record("2026-12-01T09:00:00+00:00", "Zoe", ["stink", "growl"], hints=4, **SEED_7),
        record("2026-12-01T09:01:00+00:00", "=Ada", ["stink"] * 6, **SEED_7),
        record("2026-12-01T09:02:00+00:00", "ZOE", **SEED_7),
        record(
            "2026-12-01T09:03:00+00:00",
            "Zoe",
            ["perky"],
            secret="perky",
            practice=True,
            label="seed 77",
        ),
        record("2026-12-02T09:00:00+00:00", "Bo", daily="2026-12-02"),
        record("2026-12-02T09:01:00+00:00", "Bo", ["banana"], secret="banana"),
        record("2026-12-02T09:02:00+00:00", "Bo", web=True, skill=80, luck=20),
    )


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ([], 2),
        (["--practice"], 6),
        (["--practice", "--last", 3], 3),
        (["--practice", "--last", 3, "--player", "Zoe"], 3),
        (["--practice", "--since", "2026-12-02"], 2),
        (["--practice", "--since", "2026-12-01", "--last", 9], 6),
        (["--practice", "--first"], 5),
        (["--practice", "--label", "Seed 7"], 3),
        (["--practice", "--player", "zoe"], 3),
        (["--label", "2026-12-02"], 1),
        (["--daily"], 1),
        (["--length", 5], 1),
        (["--length", 6], 1),
        (["--length", 4], 0),
        (["--web"], 1),
        (["--web", "--first"], 1),
    ],
)
def test_which_games_count(pyword, options, games):
    assert stats_of(pyword, *CLASS, *options)["games"] == games


def test_it_says_how_many_games_it_leaves_out_and_names_the_option(pyword):
    err = pyword("stats", *CLASS).err
    assert "4 practice games; --practice" in err
    assert "1 round of the web game; --web" in err
    assert "3 practice games" in pyword("stats", *CLASS, "--label", "seed 7").err
    assert pyword("stats", *CLASS, "--label", "seed 7", "--practice").err == ""
    assert pyword("stats", *CLASS, "--web").err == ""
    assert "the history has 7" in pyword("stats", *CLASS, "--label", "seed 8").err


def test_a_row_for_each_student(pyword):
    options = (*CLASS, "--practice", "--first", "--label", "seed 7")
    assert [
        line.split() for line in pyword("stats", *options, "--by-player").out.splitlines()[1:]
    ] == [
        ["1", "0", "of", "1", "-", "0.00", "0", "=Ada"],
        ["1", "1", "of", "1", "2.00", "16.00", "4", "Zoe"],
    ]
    each = [stats_of(pyword, *options, "--player", name) for name in ("=Ada", "Zoe")]
    assert stats_of(pyword, *options, "--by-player") == each
    out = pyword("stats", *options, "--by-player", "--format", "csv").out
    rows = [(r["player"], r["rounds_won"], r["hints"]) for r in csv.DictReader(out.splitlines())]
    assert rows == [("'=Ada", "0", "0"), ("Zoe", "1", "4")]
    assert pyword("stats", *CLASS, "--web", "--by-player").out.split()[-3:] == ["80", "20", "Bo"]


def test_history_shows_labels_and_hints(pyword):
    assert "Zoe (seed 7, practice: seed, 4 hints)" in pyword("history", *CLASS).out
    out = pyword("history", *CLASS, "--label", "seed 7", "--format", "csv").out.splitlines()
    assert [line.split(",")[9:11] for line in out] == [
        ["label", "hints"],
        *(["seed 7", hints] for hints in "400"),
    ]


def test_a_games_review_as_json_is_that_of_solve_hint(pyword):
    words = str(write("words.txt", "growl prowl frost perky").resolve())
    played = record("2026-12-01T09:00:00+00:00", guesses=["trace", "frost", "growl"], words=words)
    history("one", played)
    shown = pyword("history", "--format", "json", "show", "--review", "--history", "one").out
    call = (
        "solve-hint",
        "--goal",
        "guesses",
        "--familiar",
        "--review",
        "--secret",
        "growl",
        "trace",
        "frost",
        "growl",
    )
    wanted = json.loads(pyword(*call, "--format", "json").out)
    [played] = json.loads(shown)["rounds"]
    assert (played["review"], played["skill_score"]) == (wanted["review"], wanted["skill_score"])


def test_the_figures_of_no_game(pyword):
    found = stats_of(pyword, "--web")
    assert (found["mean_guesses"], found["mean_skill"], found["mean_luck"]) == (0, None, None)


def test_csv_has_the_keys_whose_values_are_plain(pyword):
    [row] = csv.DictReader(pyword("stats", *CLASS, "--format", "csv").out.splitlines())
    found = stats_of(pyword, *CLASS)
    assert list(row) == [key for key, value in found.items() if not isinstance(value, dict | list)]
    assert (row["games"], float(row["mean_points"])) == ("2", found["mean_points"])


def test_students_who_played_another_list_have_their_own_rows(pyword):
    other = record("2026-12-01T09:05:00+00:00", "Al", ["perky"], secret="perky", **SEED_7)
    with open("class.jsonl", "a") as file:
        print(json.dumps(other), file=file)
    options = (*CLASS, "--practice", "--label", "seed 7", "--by-player")
    rows = [(row["list"], row["player"]) for row in stats_of(pyword, *options)]
    assert rows == [(1, "=Ada"), (1, "Zoe"), (2, "Al")]
    ends = [line.split()[-1] for line in pyword("stats", *options).out.splitlines()]
    assert ends == ["Player", "1:", "=Ada", "Zoe", "2:", "Al"]
    assert pyword("stats", *options, "--format", "csv").out.endswith(",2,0,,\n")


def test_a_named_history_that_is_not_there_is_an_error(pyword):
    assert pyword("stats", "--history", "none.jsonl")[:2] == (2, "")
    assert pyword("stats").code == 0


@pytest.mark.parametrize("name", [" =1+1", "\u3000 @x", "  -2"])
def test_a_formula_after_blanks_is_guarded(pyword, name):
    history("one", record("2026-12-01T09:00:00+00:00", name))
    out = pyword("stats", "--history", "one", "--by-player", "--format", "csv").out
    assert out.splitlines()[1].startswith(f"'{name},")


def test_last_keeps_the_latest_games_and_since_takes_only_a_date(pyword):
    assert stats_of(pyword, *CLASS, "--practice", "--player", "Zoe", "--last", 2)["hints"] == 0
    result = pyword("stats", *CLASS, "--since", "last week")
    assert (result.code, "YYYY-MM-DD" in result.err) == (2, True)


@pytest.mark.parametrize(("options", "numbers"), [([], [3, 4]), (["--first"], [1, 4])])
def test_history_lists_the_latest_of_the_games_that_the_other_options_leave(
    pyword, options, numbers
):
    listed = pyword("history", *CLASS, "--player", "Zoe", "--last", 2, "--format", "json", *options)
    assert [game["number"] for game in json.loads(listed.out)] == numbers


@pytest.mark.parametrize("variant", ["--turns 8", "--boards 2", "--boards 2 --turns 9"])
@pytest.mark.parametrize("practice", [[], ["--practice"]])
def test_games_of_another_mode_are_named_with_the_options_that_count_them(
    pyword, variant, practice
):
    pyword("play", "--single", "--seed", 9, "--name", "Ada", *variant.split(), stdin="y\ngive up\n")
    call = ("stats", "--by-player", "--label", "seed 9", "--format", "csv", *practice)
    [advice] = re.findall(r"another mode; (.*) counts those", pyword(*call).err)
    assert "\nAda,1," in pyword(*call, *advice.split()).out


def test_a_label_or_a_player_that_no_game_has_is_answered_with_those_that_there_are(pyword):
    pyword("play", "--challenge", "q8sq-gfmtt8t", "--name", "Ada", stdin="y\ntaupe\n")
    assert "Its labels are 'challenge Q8SQGFMTT8T'" in pyword("history", "--label", "seed 1").err
    assert "Its players are 'Ada'" in pyword("stats", "--player", "Ida").err
    assert "leave out --web" in pyword("stats", "--web").err
    exported = pyword("history", "--label", "challenge q8sqgfmtt8t", "--format", "csv").out
    [game] = csv.DictReader(exported.splitlines())
    assert (game["web"], game["hard"]) == ("false", "true")
