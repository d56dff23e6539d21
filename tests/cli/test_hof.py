import json
import re
from pathlib import Path

import pytest

from tests.support import exit_code, hall_of, terminal, write

HALL = "hall_of_fame.txt"
AWKWARD = ["=1+1", "[red]x", "Lee, Jr.", "李明", "'tis", "@a", "-b", '"Q"', "a;", "'=c"]


@pytest.fixture
def three():
    return write(HALL, "64, Ada\n40, Bo\n8, ada\n")


def test_the_table_narrows_with_its_ranks_unchanged(pyword, three):
    head = "--- Hall of Fame ---\n ## : Score : Player\n"
    assert pyword("hof", "--top", 1).out == head + "  1 :    64 : Ada\n"
    assert pyword("hof", "--player", "ADA").out == head + "  1 :    64 : Ada\n  3 :     8 : ada\n"


@pytest.mark.parametrize("call", ["hof", "hof path", "hof --hof a/b.txt", "stats", "rules", "play"])
def test_reading_creates_nothing(pyword, tmp_path, call):
    assert pyword(*call.split()).code == 0
    assert list(tmp_path.rglob("*")) == [tmp_path / "here"]


def test_the_path_resolves_in_order(pyword, monkeypatch, tmp_path):
    def chosen(*arguments):
        _, out, err = pyword("hof", *arguments)
        return Path(out.removesuffix("\n")), err

    assert tmp_path / "home" in chosen("path")[0].parents
    monkeypatch.setenv("PYWORD_DATA_DIR", str(tmp_path / "data"))
    assert chosen("path")[0] == tmp_path / "data" / HALL
    local = write(HALL, "")
    assert chosen("path")[0] == local.resolve()
    monkeypatch.setenv("PYWORD_HOF", "~/env.txt")
    assert chosen("path") == (tmp_path / "home/env.txt", "Chosen because: named by PYWORD_HOF.\n")
    assert chosen("--hof", "flag.txt", "path") == chosen("path", "--hof", "flag.txt")
    assert chosen("path", "--hof", "flag.txt")[0] == Path("flag.txt").resolve()


def test_add_follows_the_games_rule(pyword):
    write(HALL, "9, Ada\n" + "5, Bo\n" * 9)
    assert pyword("hof", "--format", "json", "add", 9, "Cy") == (0, '{"rank": 2}\n', "")
    assert pyword("hof", "add", 5, "Di", "--format", "json") == (0, '{"rank": null}\n', "")


@pytest.mark.parametrize(
    ("score", "name", "reason"),
    [
        ("-1", "Ada", "0 to 99,999"),
        ("100000", "Ada", "0 to 99,999"),
        ("6.5", "Ada", "whole number"),
        ("1", "A\nB", "control"),
        ("1", "x" * 201, "200"),
    ],
)
def test_add_refuses_what_is_past_the_limits(pyword, score, name, reason):
    result = pyword("hof", "add", "--", score, name)
    assert result.code == 2
    assert reason in result.err
    assert hall_of(pyword) == []


@pytest.mark.parametrize("form", ["csv", "json", "table"])
def test_names_stay_text_and_survive_export_and_merge(pyword, form):
    for name in AWKWARD:
        pyword("hof", "add", "--", 5, name)
    assert [line[14:] for line in pyword("hof").out.splitlines()[2:]] == AWKWARD
    write("export", pyword("hof", "--format", form).out)
    assert pyword("hof", "merge", "export", "--hof", "new.txt").code == 0
    assert hall_of(pyword, "--hof", "new.txt") == [(5, name) for name in AWKWARD]


def test_csv_holds_no_formula(pyword):
    write(HALL, "4, =1+1\n3, 'tis\n2, Lee, Jr.\n")
    assert pyword("hof", "--format", "csv").out == (
        "rank,score,name\n1,4,'=1+1\n2,3,''tis\n3,2,\"Lee, Jr.\"\n"
    )


@pytest.mark.parametrize("name", ["x;=1+2", 'x; "@a', "＝1", "a;＋b;-c", "x;'=1", "a;'b"])
def test_no_way_of_splitting_a_row_shows_a_formula(pyword, name):
    pyword("hof", "add", 5, name)
    row = write("export.csv", pyword("hof", "--format", "csv").out).read_text("utf-8")
    assert not re.search('[,;][ "]*[-=+@＝＋－＠]', row)
    assert (name in row) == (name in ("a;'b", "＝1"))
    pyword("hof", "merge", "export.csv", "--hof", "new.txt")
    assert hall_of(pyword, "--hof", "new.txt") == [(5, name)]


def test_merge_keeps_repeats_as_often_as_one_file_has_them(pyword):
    write(HALL, "5, Ada\n")
    write("a.txt", "5, Bo\n5, Ada\n5, Ada\n")
    write("b.txt", "5, Bo\n9, Cy\n")
    for _ in range(2):
        pyword("hof", "merge", "a.txt", "b.txt")
        assert hall_of(pyword) == [(9, "Cy"), (5, "Ada"), (5, "Bo"), (5, "Ada")]


@pytest.mark.parametrize("content", [None, '// note\n[{"score": 9, "name": "Cy"}]', '[{"score"'])
def test_one_bad_file_stops_the_whole_merge(pyword, three, content):
    write("good.txt", "99, Cy\n")
    if content:
        write("bad.json", content)
    result = pyword("hof", "merge", "good.txt", "bad.json")
    assert result.code == 2
    assert "bad.json" in result.err
    assert len(hall_of(pyword)) == 3


@pytest.mark.parametrize(("call", "left"), [("remove 2", ["Ada", "ada"]), ("reset", [])])
def test_removal_needs_yes_without_a_terminal_and_keeps_a_backup(pyword, three, call, left):
    before = three.read_text()
    refused = pyword("hof", *call.split(), stdin="y\n")
    assert (refused.code, refused.out, three.read_text()) == (2, "", before)
    assert "--yes" in refused.err
    done = pyword("hof", *call.split(), "--yes", "--format", "json")
    assert [entry["name"] for entry in json.loads(done.out)] == left
    assert Path(f"{HALL}.1.bak").read_text() == before


@pytest.mark.parametrize(
    ("reply", "code", "left"), [("y", 0, "Cy Ada ada"), ("", 1, "Cy Ada Bo ada")]
)
def test_remove_asks_and_takes_the_entry_that_it_showed(pyword, three, reply, code, left):
    child = terminal("hof", "remove", "2")
    child.expect_exact("Bo with 40 points? [y/N] ")
    pyword("hof", "add", 99, "Cy")
    child.sendline(reply)
    assert exit_code(child) == code
    assert [name for _, name in hall_of(pyword)] == left.split()


@pytest.mark.parametrize("rank", [0, 4])
def test_remove_needs_a_rank_that_exists(pyword, three, rank):
    result = pyword("hof", "remove", rank, "--yes")
    assert result.code == 2
    assert "3 entries" in result.err


@pytest.mark.parametrize(("rows", "backups"), [(9, 0), (10, 1)])
def test_a_merge_that_pushes_a_score_out_keeps_a_backup(pyword, rows, backups):
    before = write(HALL, "5, Bo\n" * rows).read_text()
    pyword("hof", "merge", write("other.txt", "9, Cy\n"))
    assert hall_of(pyword) == [(9, "Cy"), *[(5, "Bo")] * 9]
    assert [path.read_text() for path in Path().glob("*.bak")] == [before] * backups


def test_backups_are_numbered_and_never_overwritten(pyword, three):
    tables = []
    for _ in range(2):
        tables.append(three.read_text())
        pyword("hof", "remove", 1, "--yes")
    assert [Path(f"{HALL}.{number}.bak").read_text() for number in (1, 2)] == tables


def test_an_export_is_refused_as_the_table_itself(pyword, three):
    export = write("export.json", pyword("hof", "--format", "json").out)
    before = export.read_text()
    assert pyword("hof", "add", 5, "Cy", "--hof", export).code == 2
    assert export.read_text() == before


def test_narrowing_a_subcommand_is_refused(pyword, three):
    assert pyword("hof", "--top", 1, "reset", "--yes").code == 2
    assert len(hall_of(pyword)) == 3


def test_a_bad_entry_of_an_export_costs_only_itself(pyword):
    entries = [{"score": 9, "name": "Cy"}, {"score": 8}, {"score": 7, "name": ["Di"]}]
    err = pyword("hof", "merge", write("a.json", json.dumps(entries))).err
    assert (hall_of(pyword), re.findall(r"entry (\d)", err)) == ([(9, "Cy")], ["2", "3"])


@pytest.mark.parametrize(
    ("rows", "entries"),
    [("1,64,Ada", [(64, "Ada")]), ('2,64,\'=Ada\n7,8,"Bo, Jr."', [(64, "=Ada"), (8, "Bo, Jr.")])],
)
def test_rows_of_an_export_merge_without_their_header(pyword, rows, entries):
    assert pyword("hof", "merge", write("rows.csv", rows), "--hof", "new.txt").code == 0
    assert hall_of(pyword, "--hof", "new.txt") == entries


def test_merge_reads_stdin(pyword):
    assert pyword("hof", "merge", "-", stdin="64, Ada\n").code == 0
    assert hall_of(pyword) == [(64, "Ada")]
    assert "stdin is not a Hall of Fame" in pyword("hof", "merge", "-", stdin="apple\nberry\n").err


def test_names_that_start_with_a_number_are_no_scores(pyword):
    assert hall_of(pyword, "--hof", write("h", "2, 64, Ada\n1, 40, Bo\n")) == [
        (2, "64, Ada"),
        (1, "40, Bo"),
    ]
