"""`pyword history`: a player's own games, two machines, and a class."""

import csv
import json
import os
from datetime import date
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pyword.engine.daily import daily_words
from pyword.records.codec import game_of
from pyword.records.history import line_of
from pyword.records.history_merge import merged
from pyword.words.lists import bundled_answers
from tests.support import (
    FIXTURES,
    RULES,
    SECRETS,
    history,
    lines,
    record,
    stats_of,
    with_secrets,
    write,
)

HISTORY = Path("data/history.jsonl")


@pytest.fixture(autouse=True)
def _data_folder(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")


def exported(pyword, *options):
    return json.loads(pyword("history", "--format", "json", *options).out)


@pytest.fixture
def four_games():
    history(
        HISTORY,
        record("2026-12-25T09:30:00+01:00", guesses=["trace", "growl"]),
        record("2026-12-25T09:00:00+00:00", "=Bo\x1b", ["stink"] * 6, daily="2026-12-25"),
        record("2026-12-26T08:00:00+00:00", "ADA", practice=True, label="seed 7"),
        record("2026-12-26T09:00:00+00:00", guesses=["perky"], secret="perky"),
    )


@pytest.mark.usefixtures("four_games")
def test_a_line_for_each_game_that_names_no_word(pyword):
    assert pyword("history").out == lines(
        "   1  2026-12-25 09:30  2/6          16 points  Ada",
        "   2  2026-12-25 09:00  X/6           0 points  =Bo\\x1b (daily 2026-12-25)",
        "   3  2026-12-26 08:00  1/6          32 points  ADA (seed 7, practice: seed, attempt 2)",
        "   4  2026-12-26 09:00  1/6          32 points  Ada",
    )


@pytest.mark.usefixtures("four_games")
@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--player ada", [1, 3, 4]),
        ("--last 2", [3, 4]),
        ("--last 0", []),
        ("--last 9", [1, 2, 3, 4]),
        ("--first", [1, 2, 4]),
        ("--first --player ada --last 2", [1, 4]),
    ],
)
def test_narrowing_changes_no_number(pyword, options, numbers):
    assert [game["number"] for game in exported(pyword, *options.split())] == numbers


@pytest.mark.usefixtures("four_games")
def test_json_and_csv(pyword):
    wanted = {"number": 1, "finished": "2026-12-25T09:30:00+01:00", "player": "Ada", "daily": None}
    wanted |= {"practice": False, "attempt": 1, "score": 16}
    wanted["rounds"] = [{"secret": "growl", "guesses": ["trace", "growl"]}]
    assert exported(pyword)[0].items() >= wanted.items()
    rows = list(csv.DictReader(pyword("history", "--format", "csv").out.splitlines()))
    assert [(row["player"], row["attempt"], row["score"]) for row in rows[1:3]] == [
        ("'=Bo\\x1b", "1", "0"),
        ("ADA", "2", "32"),
    ]


@pytest.mark.parametrize(
    ("options", "guesses"),
    [
        ([*with_secrets(*SECRETS), "--hard", "--real-words", "--words", "mine.txt"], SECRETS),
        (
            ["--seed", 3, "--words", "es.txt", "--letters", "ñ", "--marking", "wordle"],
            ["ñandu"] * 18,
        ),
        (["--daily", "--words", "mine.txt"], ["stink"] * 18),
    ],
)
def test_show_reviews_and_shares_as_play_did(pyword, options, guesses):
    write("mine.txt", "growl prowl perky trace")
    write("es.txt", "cañas niños sueño dueño")
    both = ("--review", "--share", "--history", "mine.jsonl")
    played = pyword("play", "--name", "Ada", *options, *both, stdin=lines("n", *guesses)).out
    shown = pyword("history", "show", *both).out
    assert f"  1  {guesses[0]}  " in shown
    blocks = [block.strip() for block in shown.split("\n\n")]
    assert sum(block.startswith("Review:") for block in blocks) == 3
    assert [b for b in blocks[1:] if not b.startswith("Round") and b not in played] == []


@pytest.mark.usefixtures("four_games")
@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("show 5", "has 4 games"),
        ("show --history none.jsonl", "no such file"),
        ("--history none.jsonl", "no such file"),
        ("remove 5 --yes", "has 4 games"),
        ("remove 1", "add --yes"),
        ("--last 1 show", "narrow"),
        ("show --share --format json", "text"),
        ("show --review --format csv", "text or json"),
        ("show --words a.txt", "go with --review"),
    ],
)
def test_what_cannot_be_shown(pyword, call, reason):
    result = pyword("history", *call.split())
    assert (result.code, result.out) == (2, "")
    assert reason in result.err


@pytest.mark.usefixtures("four_games")
def test_remove_takes_out_one_game_and_keeps_a_backup(pyword):
    before = HISTORY.read_text()
    assert pyword("history", "remove", 3, "--yes").code == 0
    assert [game["player"] for game in exported(pyword)] == ["Ada", "=Bo\x1b", "Ada"]
    assert Path(f"{HISTORY}.1.bak").read_text() == before


def test_the_path(pyword):
    assert pyword("history", "path").out == f"{HISTORY.resolve()}\n"
    assert pyword("history", "--history", "a", "path").out == f"{Path('a').resolve()}\n"


def daily(day, hour, won, **more):
    guesses = ["growl"] if won else ["stink"] * 6
    return record(
        f"2026-03-0{day}T{hour:02}:00:00+00:00", guesses=guesses, daily=f"2026-03-0{day}", **more
    )


def test_two_machines_merge_into_one_streak_in_any_order(pyword):
    history("desk", daily(1, 9, True), daily(3, 9, True, id="a" * 16), daily(4, 12, False))
    history("laptop", daily(2, 9, True, id="b" * 16), daily(4, 8, True))
    history("phone", daily(1, 20, False), daily(2, 9, True, id="b" * 16))
    results = set()
    for number, names in enumerate(permutations(["desk", "laptop", "phone"])):
        target = ("--history", f"{number}.jsonl")
        for name in [*names, *names]:
            assert pyword("history", "merge", name, *target).code == 0
        stats = stats_of(pyword, *target)
        assert (stats["games"], stats["daily_streak"]["best"]) == (4, 4)
        results.add(Path(target[1]).read_text())
    assert len(results) == 1


games = st.builds(
    record,
    st.sampled_from([f"2026-03-01T09:00:0{second}+00:00" for second in range(2)]),
    st.sampled_from(["Ada", "Bo"]),
    st.sampled_from([["growl"], ["stink"] * 6]),
    daily=st.sampled_from([None, "2026-03-01"]),
    id=st.sampled_from([None, None, "a", "b", "c", "d"]),
).map(lambda game: line_of(game_of(game)))
files = st.lists(games, max_size=4)


def merged_in_turn(*sources):
    stored = []
    for source in sources:
        stored = merged(stored, [source]).lines
    return stored


@given(files, files, files)
def test_without_conflicts_any_order_of_merging_gives_one_order_of_games(first, second, third):
    assume(not merged([], [first, second, third]).conflicts)
    together = merged([], [first, second, third]).lines
    assert all(merged_in_turn(*order) == together for order in permutations([first, second, third]))


@given(files, files, files)
def test_a_merge_accounts_for_every_game_and_changes_none(stored, first, second):
    outcome = merged(stored, [first, second])
    fates = outcome.added + outcome.already_there + outcome.conflicts + outcome.left_out
    assert sorted(map(repr, fates)) == sorted(repr(line.game) for line in first + second)
    before = [line.game for line in stored] + outcome.added
    after = [line.game for line in outcome.lines] + outcome.replaced
    assert sorted(map(repr, before)) == sorted(map(repr, after))
    assert all(game.day for game in outcome.replaced + outcome.left_out)
    new_ids = [game.id for game in outcome.added if game.id]
    assert len(new_ids) == len(set(new_ids) - {line.game.id for line in stored})
    if not outcome.conflicts:
        assert merged(outcome.lines, [first, second]).lines == outcome.lines


@pytest.mark.parametrize("edit", [{"player": "Zoe"}, {"guesses": ["growl"]}])
def test_a_stored_game_stays_and_the_conflict_is_named(pyword, edit):
    game = {"finished": "2026-03-01T09:00:00+00:00", "player": "Zoë", "id": "z" * 16}
    game["guesses"] = ["stink", "growl"]
    history(HISTORY, record(**game))
    history("zoe", record(**game | edit))
    history("bob", *[record("2026-03-02T09:00:00+00:00", "Bob", id="b" * 16)] * 2)
    result = pyword("history", "merge", "zoe", "bob", "--format", "json")
    counts = {"added": 1, "replaced": 0, "conflicts": 1, "left_out": 0, "already_there": 1}
    assert json.loads(result.out) == counts
    assert f"id '{'z' * 16}') is in conflict" in result.err
    assert [(game["player"], game["score"]) for game in exported(pyword)] == [
        ("Zoë", 16),
        ("Bob", 32),
    ]
    assert stats_of(pyword, "--history", "bob")["games"] == 1


def test_a_second_pupil_with_the_same_name_is_named_and_can_be_taken_in(pyword):
    history(HISTORY, daily(1, 9, True, player="Alex", id="a"))
    history("other", daily(1, 10, False, player="Alex", id="b"))
    assert (
        "'Alex' (finished 2026-03-01 10:00, id 'b') is left out"
        in pyword("history", "merge", "other").err
    )
    history("other", daily(1, 10, False, player="Alex B.", id="b"))
    assert "Took in 1 game." in pyword("history", "merge", "other").err


def test_games_of_one_second_keep_their_order_of_play(pyword):
    for misses in range(6):
        typed = lines("y", *["stink"] * misses, "growl")
        pyword(
            "play", "--single", "--secret", "growl", "--name", "Ada", "--history", "a", stdin=typed
        )
    pyword("history", "merge", "a")
    assert [game["score"] for game in exported(pyword)] == [32, 16, 8, 4, 2, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_first_releases_records_merge_as_a_file_or_as_json(pyword, encoding):
    old = FIXTURES / "stored" / "version-1" / "history.jsonl"
    export = pyword("history", "--history", old, "--format", "json").out
    write(
        "export.json", json.dumps(json.loads(export), indent=1, ensure_ascii=False).encode(encoding)
    )
    for name in ("export.json", old, "export.json"):
        assert pyword("history", "merge", name).code == 0
        assert exported(pyword) == json.loads(export)
    assert not list(HISTORY.parent.glob("*.bak"))


def test_a_merge_keeps_a_backup_and_the_lines_that_it_cannot_read(pyword):
    newer = json.dumps(record("2026-03-01T09:00:00+00:00", version=3))
    before = write(HISTORY, "damaged\n" + json.dumps(daily(2, 9, True)) + "\n").read_text()
    write("other", lines(newer, json.dumps(daily(1, 9, True))))
    for _ in range(2):
        pyword("history", "merge", "other")
    assert HISTORY.read_text().splitlines()[2:] == ["damaged", newer]
    assert [path.read_text() for path in HISTORY.parent.glob("*.bak")] == [before]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("64, Ada\n", "no line of it"),
        (bytes(range(256)), "no line of it"),
        ("number,finished,player\n1,2026,Ada\n", "CSV"),
        ('[{"rank": 1, "score": 64, "name": "Ada"}]', "entry 1"),
        ('[{"number": 1,\n', "breaks at line 2"),
    ],
)
def test_a_file_that_is_no_history_stops_the_whole_merge(pyword, content, cause):
    result = pyword("history", "merge", history("good", daily(1, 9, True)), write("bad", content))
    assert (result.code, HISTORY.exists()) == (2, False)
    assert "bad is not a history" in result.err
    assert cause in result.err


def test_a_daily_that_a_merge_brought_in_cannot_be_played_again_for_credit(pyword):
    [word] = daily_words(bundled_answers(RULES), today := date.today(), single=True)
    history(
        "laptop",
        record(f"{today}T00:00:01+00:00", guesses=["qajaq"] * 6, secret=word, daily=str(today)),
    )
    pyword("history", "merge", "laptop")
    assert "it counts once" in pyword("daily", "--name", "ada", stdin=word).err
    assert (stats_of(pyword)["games"], stats_of(pyword)["rounds_won"]) == (1, 0)
    pyword("history", "remove", 1, "--yes")
    assert "it counts once" in pyword("daily", "--name", "ada", stdin=word).err
    assert stats_of(pyword)["games"] == 0


@pytest.mark.parametrize(
    ("secret", "last_guess"),
    [("GROWL", "growl"), ("growl", "Growl"), ("GROWL", "GROWL"), ("εκτος", "εκτοσ")],
)
def test_the_list_and_the_engine_agree_on_an_edited_record(pyword, secret, last_guess):
    guesses = [*["stink"] * 5, last_guess]
    history(HISTORY, record("2026-03-01T09:00:00+00:00", guesses=guesses, secret=secret))
    out = pyword("history", "show", "--share").out
    assert (out.count("6/6"), "!!!!!" in out, stats_of(pyword)["rounds_won"]) == (2, True, 1)


@pytest.mark.usefixtures("four_games")
@pytest.mark.parametrize("form", ["json", "csv"])
@pytest.mark.parametrize("call", ["show", "path", f"merge {HISTORY}"])
def test_format_works_before_or_after_the_subcommand(pyword, call, form):
    before = pyword("history", "--format", form, *call.split())
    assert before == pyword("history", *call.split(), "--format", form)
    assert before.out != pyword("history", *call.split()).out


@pytest.mark.usefixtures("four_games")
@pytest.mark.parametrize(("given", "number"), [([], 4), ([1], 1), ([4], 4)])
def test_show_takes_a_number_or_the_latest_game(pyword, given, number):
    assert exported(pyword, "show", *given) == exported(pyword)[number - 1]


def test_a_review_takes_lists_that_have_moved(pyword):
    words, dictionary = write("a.txt", "growl prowl perky"), write("b.txt", "stink")
    options = ("--single", "--name", "Ada", "--words", words, "--dictionary", dictionary)
    pyword("play", *options, stdin=lines("y", *["stink"] * 6))
    pyword("history", "show", "--review")  # This gives the game its scores.
    before = pyword("history", "show", "--review")
    moved = ("--words", words.rename("c.txt"), "--dictionary", dictionary.rename("d.txt"))
    for named, missing in ((moved[:0], "--words"), (moved[:2], "--dictionary")):
        refused = pyword("history", "show", "--review", *named)
        assert (refused.code, refused.out, missing in refused.err) == (2, "", True)
    assert pyword("history", "show", "--review", *moved) == before


def test_an_earlier_play_of_a_daily_replaces_the_stored_one_and_says_so(pyword):
    before = history(HISTORY, daily(1, 10, True, id="later")).read_text()
    result = pyword("history", "merge", history("a", daily(1, 9, False)), "--format", "json")
    assert (json.loads(result.out)["replaced"], "id 'later'" in result.err) == (1, True)
    assert [game["score"] for game in exported(pyword)] == [0]
    assert Path(f"{HISTORY}.1.bak").read_text() == before


def test_a_merge_refuses_a_file_over_1_gb(pyword):
    os.truncate(history("big", daily(1, 9, True)), 2**30 + 1)
    result = pyword("history", "merge", "big")
    assert (result.code, "1 GB" in result.err, HISTORY.exists()) == (2, True, False)


@pytest.mark.parametrize("key", ["label", "alphabet", "dictionary", "words", "past", "hints", "id"])
def test_a_null_is_the_same_as_a_missing_key(pyword, key):
    history("without", daily(1, 9, True, web=True))
    history("with", daily(1, 9, True, web=True, **{key: None}))
    assert exported(pyword, "--history", "with") == exported(pyword, "--history", "without")


def test_an_export_is_refused_as_the_history_itself_and_the_advice_works(pyword, four_games):
    export = write("export.json", pyword("history", "--format", "json").out)
    result = pyword("stats", "--history", export)
    assert (result.code, "'pyword history merge' takes in" in result.err) == (2, True)
    assert pyword("history", "merge", export, "--history", "new.jsonl").code == 0
    assert exported(pyword, "--history", "new.jsonl") == exported(pyword)


@pytest.mark.parametrize("letters", ["", "ñ", "α-ε"])
@pytest.mark.parametrize(("secret", "shown"), [("λόγος", "λόγος"), ("crêpe", "crepe")])
def test_a_word_outside_its_records_letters_is_still_shown(pyword, letters, secret, shown):
    line = record("2026-01-01T09:00:00+00:00", guesses=[secret], secret=secret, letters=letters)
    result = pyword("history", "show", "--share", "--review", "--history", history("h", line))
    assert (result.code, f"Round 1: {shown}" in result.out) == (0, True)


def test_merge_reads_stdin(pyword):
    line = json.dumps(record("2026-12-01T09:00:00+00:00"))
    assert (
        json.loads(pyword("history", "merge", "-", "--format", "json", stdin=line).out)["added"]
        == 1
    )
    assert "stdin is not a history" in pyword("history", "merge", "-", stdin="apple").err
