"""Halls of Fame as people really have them."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword.engine.fame import Entry
from pyword.files.decoding import decode
from pyword.records.fame import text as hall_text
from pyword.records.fame.text import HallContent
from pyword.terminal import UNSAFE
from tests.support import expected, hall_of, samples, write

HALL = "hall_of_fame.txt"
CLEAN = "64, José\n40, Lee, Jr.\n40, Ann\n0, Bo\n"
TABLE = [(64, "José"), (40, "Lee, Jr."), (40, "Ann"), (0, "Bo")]


@pytest.mark.parametrize("sample", samples("score-files"), ids=lambda path: path.name)
def test_samples(pyword, sample):
    result = pyword("hof", "--hof", sample, "--format", "json")
    assert json.loads(result.out) == json.loads(expected(sample))


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n").strip(),
        "64,José\n40;Lee, Jr.\n40\tAnn\n 0 , Bo \n",
        "0, Bo\n40, Lee, Jr.\n64.0, José\n４０, Ann\n",
        '"64","José"\n"40","Lee, Jr."\n"40","Ann",,\n,,\n"0","Bo"\n',
        "64,0;José\n40,0;Lee, Jr.\n40,0;Ann\n0,0;Bo\n",
        '"64"," José"\n"40"," Lee"," Jr."\n"40"," Ann",""\n"0"," Bo"\n',
        CLEAN + "\x1a",
        "score, name\n" + CLEAN,
        "--- Hall of Fame ---\n\nScore;Player\n" + CLEAN,
        'Name,Points\nJosé,64\n"Lee, Jr.",40\nAnn,40\nBo,0\n',
        'rank,score,who\n1,64,José\n2,40,"Lee, Jr."\n3,40,Ann\n4,0,Bo\n',
        "--- Hall of Fame ---\n ## : Score : Player\n  1 :    64 : José\n  2 :    40 : Lee, Jr.\n"
        "  3 :    40 : Ann\n  4 :     0 : Bo\n",
    ],
)
def test_the_same_table_as_a_clean_file(pyword, content):
    write(HALL, content)
    assert hall_of(pyword) == TABLE
    assert pyword("hof").err == ""


def test_an_empty_name_is_anonymous(pyword):
    write(HALL, "3,\n2, \n")
    assert hall_of(pyword) == [(3, "Anonymous"), (2, "Anonymous")]


@pytest.mark.parametrize("bad", ["oops", "-5, Cy", "6.5, Cy", "100000, Cy", "5, " + "x" * 201])
def test_a_bad_line_costs_itself_and_is_backed_up(pyword, bad):
    content = f"64, Ada\n{bad}\n8, Bo\n"
    write(HALL, content)
    assert "line 2" in pyword("hof").err
    assert f"backup: {Path(HALL).resolve()}.1.bak" in pyword("hof", "add", 9, "Di").err
    assert hall_of(pyword) == [(64, "Ada"), (9, "Di"), (8, "Bo")]
    write(HALL, "1, Ed\nagain\n")
    pyword("hof", "add", 9, "Di")
    assert Path(f"{HALL}.1.bak").read_text() == content


@pytest.mark.parametrize(("lines", "backups"), [(10, 0), (11, 1)])
def test_only_what_was_not_just_beaten_needs_a_backup(pyword, lines, backups):
    write(HALL, "5, Bo\n" * lines)
    pyword("hof", "add", 6, "Ada")
    assert Path(HALL).read_text() == "6, Ada\n" + "5, Bo\n" * 9
    assert len(list(Path().glob("*.bak"))) == backups


@pytest.mark.parametrize("form", ["table", "json", "csv"])
def test_escape_sequences_never_reach_the_terminal(pyword, form):
    write(HALL, "9, \x1b[31mAda\x1b]0;title\x07\x9b2J\n\x1b[2J, Bo\n")
    result = pyword("hof", "--format", form)
    assert "Ada" in result.out
    assert not UNSAFE.search((result.out + result.err).replace("\n", ""))


@pytest.mark.parametrize(
    "content",
    [
        "apple\nberry\ncrane\n",
        "Dear Ada,\nhere are my notes.\n",
        '{"name": "app", "version": 1}',
        "rank,score\n1,64\n2,32\n",
        b"PK\x03\x04xl/",
        bytes(range(256)) * 8,
        b"1, Ada\n" * 1_500_000,
    ],
    ids=lambda content: repr(content)[:20],
)
@pytest.mark.parametrize("call", ["hof", "hof add 5 Ada", "hof reset --yes", "play"])
def test_another_kind_of_file_is_refused_and_left_alone(pyword, content, call):
    before = write(HALL, content).read_bytes()
    result = pyword(*call.split())
    assert (result.code, result.out) == (2, "")
    assert f"{HALL} is not a Hall of Fame" in result.err
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


names = st.text(st.sampled_from('a5 ,;"#=李') | st.characters(), min_size=1, max_size=200).map(
    str.strip
)
kept_names = names.filter(lambda name: name and not UNSAFE.search(name) and "\ufeff" not in name)


@given(st.lists(st.builds(Entry, st.integers(0, 99_999), kept_names), max_size=10))
def test_what_is_written_reads_back(entries):
    assert hall_text.parse(decode(hall_text.render(entries)).text) == HallContent(entries)


def test_names_that_are_numbers_read_back():
    entries = [Entry(1, "5,a"), Entry(2, "5,b"), Entry(3, "5,c")]
    for table in (entries, entries[:2], [Entry(1, "5,a"), Entry(1, "score, name")]):
        assert hall_text.parse(decode(hall_text.render(table)).text).entries == table


def test_a_quoted_line_break_stays_inside_its_row(pyword):
    write("in.csv", 'rank,score,name\n1,64,"Ann\n9, Lee"\n2,8,Bo\noops\n')
    assert "line 5" in pyword("hof", "merge", "in.csv").err
    assert hall_of(pyword) == [(64, "Ann 9, Lee"), (8, "Bo")]


def test_stray_quotes_in_stored_names_join_no_rows(pyword):
    write(HALL, '5, a,"b\n4, c"\n')
    assert hall_of(pyword) == [(5, 'a,"b'), (4, 'c"')]


@pytest.mark.parametrize(("encoding", "backups"), [("utf-8", 0), ("cp1252", 1), ("utf-16", 1)])
def test_a_save_that_changes_the_encoding_keeps_a_backup(pyword, encoding, backups):
    before = write(HALL, "52, José\r\n".encode(encoding)).read_bytes()
    pyword("hof", "add", 6, "李明")
    assert Path(HALL).read_text("utf-8") == "52, José\n6, 李明\n"
    assert [path.read_bytes() for path in Path().glob("*.bak")] == [before] * backups


@pytest.mark.parametrize(
    ("content", "encoding", "shown"),
    [
        ("9, José\n".encode("cp1252"), "cp1252", "José"),
        ("9, Zoë\n".encode() + b"4, Jos\xe9\n", "cp1252", "ZoÃ«"),
        ("9, 李明\n".encode() + b"4, Zo\xeb\n", "utf-8", "Zo\ufffd"),
    ],
)
def test_a_guessed_or_mixed_encoding_is_named_and_backed_up(pyword, content, encoding, shown):
    write(HALL, content)
    result = pyword("hof")
    assert f"read as {encoding}, which is a guess and gives '{shown}'" in result.err
    assert shown in result.out
    pyword("hof", "add", 7, "Ada")
    assert Path(f"{HALL}.1.bak").read_bytes() == content


def test_a_stray_byte_at_the_very_end_is_a_letter(pyword):
    write(HALL, "52, José".encode("cp1252"))
    assert hall_of(pyword) == [(52, "José")]


@pytest.mark.parametrize("rows", [2, 3, 4])
def test_an_export_that_has_lost_its_header_is_known_by_its_ranks(pyword, rows):
    exported = ["1,64,José\n", '2,40,"Lee, Jr."\n', "3,40,Ann\n", "4,0,Bo\n"]
    write(HALL, "".join(exported[:rows]))
    assert hall_of(pyword) == TABLE[:rows]


def test_a_name_in_the_last_column_keeps_a_comma_that_is_not_quoted(pyword):
    write(HALL, "rank,score,name\n1,64,José\n2,40,Lee, Jr.\n3,40,Ann\n4,0,Bo\n")
    assert hall_of(pyword) == TABLE


@pytest.mark.parametrize(("bad_lines", "code"), [(12, 0), (13, 2)])
def test_a_file_is_no_hall_if_under_a_quarter_of_its_lines_are_scores(pyword, bad_lines, code):
    write(HALL, CLEAN + "oops\n" * bad_lines)
    assert pyword("hof").code == code


def test_a_table_that_a_crash_padded_with_zeros_keeps_its_entries(pyword):
    write(HALL, CLEAN.encode() + bytes(4096))
    assert hall_of(pyword) == TABLE


def test_a_header_that_is_repeated_is_no_entry_and_no_damage(pyword):
    write(HALL, "Name,Points\nAda,64\nName,Points\nBo,40\n")
    assert (hall_of(pyword), pyword("hof").err) == ([(64, "Ada"), (40, "Bo")], "")
