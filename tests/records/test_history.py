import json
from datetime import date, datetime
from pathlib import Path

import pytest

from pyword.records.game_record import GameRecord, RoundRecord
from pyword.records.stats import daily_streak
from tests.support import RULES, SECRETS, lines, stats_of, write

HISTORY = Path("data/history.jsonl")
VERSION_1 = (
    '{"version": 1, "finished": "2026-03-29T09:00:00+02:00", "player": "Bo", "daily": null,'
    ' "marking": "pyword", "hard": false,'
    ' "rounds": [{"secret": "growl", "guesses": ["world", "growl"]}]}\n'
)
pytestmark = pytest.mark.usefixtures("known_words")


@pytest.fixture(autouse=True)
def _data_folder(monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")


def test_finished_games_add_up(pyword):
    write(HISTORY, VERSION_1)
    game = ("n", "Ada", "growl", "stink", "perky", *["stink"] * 6)
    pyword("play", stdin=lines(*game, "n", "Ada", "growl", "q"))
    assert stats_of(pyword, "--player", "ada") == {
        "player": "ada",
        "games": 1,
        "rounds_played": 3,
        "rounds_won": 2,
        "mean_points": 16.0,
        "mean_guesses": 1.5,
        "hints": 0,
        "wins_with_hints": 0,
        "mean_skill": None,
        "mean_luck": None,
        "distribution": {"1": 1, "2": 1, "3": 0, "4": 0, "5": 0, "6": 0},
        "round_streak": {"current": 0, "best": 2},
        "daily_streak": {"current": 0, "best": 0},
        "modes": [],
    }
    text = pyword("stats").out
    assert "Rounds won      3 (75%)" in text
    assert f"  1  1  {'█' * 20}\n  2  2  {'█' * 40}\n  3  0\n" in text


@pytest.mark.parametrize(
    "damage",
    [
        VERSION_1[:70].encode(),
        b"\0\0\xff\xfe",
        b"[1, 2]",
        b"[" * 100_000,
        VERSION_1.replace('"growl"]', '"grown"]').encode(),
        VERSION_1.replace("null", '"2026-13-45"').encode(),
        VERSION_1.replace(": 1,", ": 3,").encode(),
    ],
    ids=lambda damage: repr(damage[-30:]),
)
@pytest.mark.parametrize("first", [True, False])
def test_a_damaged_record_costs_that_record_alone(pyword, damage, first):
    before = VERSION_1.encode() * (not first) + damage
    write(HISTORY, before)
    pyword("play", stdin=lines("n", "Ada", *SECRETS))
    assert stats_of(pyword)["games"] == 2 - first
    assert f"line {2 - first}" in pyword("stats").err
    assert HISTORY.read_bytes().startswith(before)


@pytest.mark.parametrize("start", [b"\xff\xfe", b"\0x\0y"])
def test_damage_that_looks_like_another_encoding_costs_no_more(pyword, start):
    write(HISTORY, start + b"\n" + VERSION_1.encode() * 2)
    assert stats_of(pyword)["games"] == 2


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Иван", "utf-8-sig"), ("Иван", "utf-16"), ("Иван", "utf-16-be"), ("José", "cp1252")],
)
def test_a_history_that_an_editor_saved_is_read_and_never_mixed(pyword, name, encoding):
    content = (VERSION_1 * 2).replace("Bo", name).replace("\n", "\r\n").encode(encoding)
    write(HISTORY, content)
    assert stats_of(pyword, "--player", name)["games"] == 2
    assert ("gives 'José'" in pyword("stats").err) == (encoding == "cp1252")
    pyword("play", stdin=lines("n", "Ada", *SECRETS))
    assert (stats_of(pyword)["games"], pyword("stats").err) == (3, "")
    assert HISTORY.read_text("utf-8").count(name) == 2
    backups = [path.read_bytes() for path in HISTORY.parent.glob("*.bak")]
    assert backups == ([] if encoding == "utf-8-sig" else [content])


@pytest.mark.parametrize(("encoding", "gap"), [("utf-16", b"\n"), ("utf-16-be", b"")])
def test_records_that_release_1_2_appended_to_utf_16_still_open(pyword, encoding, gap):
    write(HISTORY, (VERSION_1 * 9).encode(encoding) + gap + VERSION_1.encode())
    assert (stats_of(pyword)["games"], pyword("stats").err) == (10, "")


def test_a_game_never_reads_the_history(pyword, monkeypatch):
    write(HISTORY, VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr("pyword.records.history.History.games", lambda *_: pytest.fail("it was read"))
        pyword("play", stdin=lines("n", "Ada", *SECRETS))
    assert stats_of(pyword)["games"] == 2


@pytest.mark.parametrize(
    ("won", "lost", "today", "streak"),
    [
        ([1, 2, 3], [], 3, (3, 3)),
        ([1, 2, 3], [], 4, (3, 3)),
        ([1, 2, 3], [], 5, (0, 3)),
        ([1, 2, 4], [], 4, (1, 2)),
        ([1, 2], [3], 3, (0, 2)),
        ([1, 2, 3], [3], 3, (3, 3)),
        ([1, 2, 3, 28], [], 3, (3, 3)),
        ([1, 2, 3], [5], 3, (3, 3)),
        ([1, 2, 3, 4], [], 3, (4, 4)),
    ],
)
def test_the_daily_streak(won, lost, today, streak):
    def daily(day, guesses):
        rounds = [RoundRecord("growl", ["growl"]), RoundRecord("perky", guesses)]
        return GameRecord(None, datetime(2026, 3, day), "Ada", RULES, rounds, date(2026, 3, day))

    history = [daily(day, ["perky"]) for day in won]
    history += [daily(day, ["stink"] * 6) for day in lost]
    assert daily_streak(history, date(2026, 3, today)) == streak


def test_practice_enters_the_history_but_not_the_statistics(pyword, monkeypatch):
    monkeypatch.setenv("PYWORD_HISTORY", "env.jsonl")
    for options in ([], ["--seed", 1], ["--seed", 1, "--history", "class.jsonl"]):
        pyword("play", *options, stdin=lines("n", "Ada", *["stink"] * 18))
    assert (stats_of(pyword)["games"], HISTORY.exists()) == (1, False)
    assert len(Path("env.jsonl").read_text().splitlines()) == 2
    assert '"practice_reason": "seed"' in Path("class.jsonl").read_text()
    assert stats_of(pyword, "--history", "class.jsonl")["games"] == 0


@pytest.mark.parametrize("command", ["play", "daily", "stats"])
def test_a_named_file_of_another_kind_is_refused_and_left_alone(pyword, command):
    write("notes.txt", "64, Ada\n")
    result = pyword(command, "--history", "notes.txt", stdin=lines("n", "Ada", *SECRETS))
    assert (result.code, Path("notes.txt").read_text()) == (2, "64, Ada\n")
    assert "notes.txt is not a history: no line of it" in result.err


@pytest.mark.parametrize(
    ("won", "lost", "shown"), [(249, 1, "99.6%"), (2, 0, "100%"), (1, 249, "0.4%")]
)
def test_only_all_is_100_percent_and_only_none_is_0(pyword, won, lost, shown):
    loss = VERSION_1.replace('["world", "growl"]', json.dumps(["world"] * 6))
    write(HISTORY, VERSION_1 * won + loss * lost)
    assert f"Rounds won      {won} ({shown})" in pyword("stats").out


def test_a_letter_at_the_end_of_a_long_history_decides_its_encoding(pyword):
    blank_lines = " " * (1 << 20) + "\n"
    write(HISTORY, (VERSION_1 + blank_lines + VERSION_1.replace("Bo", "José")).encode("cp1252"))
    assert stats_of(pyword, "--player", "José")["games"] == 1


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (VERSION_1[:70], "damaged"),
        (VERSION_1.replace(": 1,", ": 4,"), "which needs a newer PyWord"),
        (VERSION_1.replace(": 1,", ': 3, "rules": {"later": 1},'), "which needs a newer PyWord"),
    ],
)
def test_a_skipped_record_is_called_damaged_or_newer(pyword, line, why):
    write(HISTORY, VERSION_1 + line)
    assert f"skipped 1 record, {why} (line 2)" in pyword("stats").err
