import gzip
import json
import os
import re
import shlex
from pathlib import Path

import pexpect
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pyword.cli.options import files_meant
from tests.support import ROOT, exit_code, expected, lines, samples, terminal, words, write

MESSY = "Crane apple\nBERRY apple cat\n"
CLEAN = "apple\nberry\ncrane\n"
WRITERS = {
    "one line": " ".join,
    "commas": ", ".join,
    "upper case, CRLF": lambda listed: "\r\n".join(listed).upper(),
    "numbered": lambda listed: lines(*(f"{n}. {word}" for n, word in enumerate(listed, 1))),
    "glossary": lambda listed: lines(*(f"{word} - about these other words" for word in listed)),
    "array": json.dumps,
    "keyed": lambda listed: json.dumps(dict.fromkeys(listed, 1)),
    "described": lambda listed: json.dumps({"title": "Daily", "words": listed}, indent=1),
    "JSON Lines": lambda listed: lines(*(json.dumps({"word": w, "count": 1}) for w in listed)),
    "JavaScript": lambda listed: f"export const words = {listed};",
    "Python": lambda listed: f"# first\nwords = {tuple(listed)}\n",
    "CSV": lambda listed: lines("words,count", *(f"{word},7" for word in listed)),
    "TSV": lambda listed: lines(*(f"7\t{word}" for word in listed)),
    "Hunspell": lambda listed: lines(len(listed), *(f"{word}/DGMSZ" for word in listed)),
}
TOLD_ONLY_BY_NAME = ("definition-list.md", "markdown-tables-with-code.md")
SYNTAX = st.sampled_from(["words", "count", "const", "title", "about", "false", "entry", "total"])


@pytest.mark.parametrize("sample", samples("word-files"), ids=lambda path: path.name)
def test_samples_from_a_file_and_gzipped_on_stdin(pyword, sample):
    assert pyword("words-clean", sample)[:2] == (0 if expected(sample) else 1, expected(sample))
    packed = gzip.compress(sample.read_bytes())
    assert pyword("words-clean", write(f"{sample.name}.gz", packed)).out == expected(sample)
    if sample.suffix != ".yaml" and sample.name not in TOLD_ONLY_BY_NAME:
        assert pyword("words-clean", stdin=packed).out == expected(sample)


@pytest.mark.parametrize("form", WRITERS)
@settings(max_examples=20)
@given(
    listed=st.lists(words("abcdefghijklmnopqrstuvwxyz") | SYNTAX, min_size=1, unique=True),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_one_list_in_each_format_comes_back_the_same(pyword, form, listed, encoding):
    data = WRITERS[form](listed).encode(encoding)
    assert pyword("words-clean", "--keep-order", stdin=data).out == lines(*listed)


@given(
    st.lists(st.text("abcÉß1.,-#:/'\"[ \t\n", max_size=7) | SYNTAX).map(" ".join),
    st.sampled_from(["2", "5", "any"]),
)
def test_cleaning_twice_equals_cleaning_once(pyword, text, length):
    once = pyword("words-clean", "--length", length, stdin=text).out
    assert pyword("words-clean", "--length", length, stdin=once).out == once


def test_the_report_and_the_explanation(pyword):
    write("list.txt", "My daily words\napple\nabbey's\ncat\ncat\nParis\nberry\ncrane\n")
    write("not.json", '["crane"]')
    options = ("--explain", "--drop-capitalized", "--exclude", "not.json")
    assert pyword("words-clean", "list.txt", *options) == (
        0,
        "apple\nberry\n",
        lines(
            "list.txt, line 3: dropped 'abbey's': not only letters",
            "list.txt, line 4: dropped 'cat': wrong length",
            "list.txt, line 6: dropped 'Paris': capitalized",
            "list.txt, line 8: dropped 'crane': excluded",
            "list.txt: read as plain text, one entry per line (utf-8).",
            "list.txt: skipped the title 'My daily words'.",
            *(
                f"list.txt, line 1: passed over '{word}': a title, note, other field or syntax"
                for word in ("daily", "words")
            ),
            "Kept 2 words; dropped 4 entries "
            "(1 not only letters, 1 wrong length, 1 capitalized, 1 excluded); passed over 2.",
        ),
    )


@pytest.mark.parametrize(
    ("content", "code"), [(CLEAN, 0), (MESSY, 1), (CLEAN[:-1], 1), ("\ufeff" + CLEAN, 1), ("", 1)]
)
def test_check_writes_nothing(pyword, content, code):
    path = write("list.txt", content)
    assert pyword("words-clean", "--check", path)[:2] == (code, "")
    assert path.read_bytes() == content.encode()


def test_the_output_may_be_an_input(pyword):
    path = write("list.txt", MESSY)
    assert pyword("words-clean", path, write("more.txt", "daisy"), "-o", path)[:2] == (0, "")
    assert path.read_text() == CLEAN + "daisy\n"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("missing.txt", 2), ("--length 9", 1), ("--encoding nope", 2), ("--column 9", 2), (".", 2)],
)
def test_a_failure_leaves_the_output_as_it_was(pyword, arguments, code):
    path = write("list.txt", MESSY)
    assert pyword("words-clean", path, *arguments.split(), "-o", path).code == code
    assert (path.read_text(), os.listdir()) == (MESSY, ["list.txt"])


def test_in_place_cleans_each_file_by_itself_with_a_backup(pyword):
    first, second = write("a.txt", MESSY), write("b.gz", gzip.compress(b"Eagle daisy"))
    assert pyword("words-clean", "--in-place", first, second).code == 0
    assert (first.read_text(), Path("a.txt.1.bak").read_text()) == (CLEAN, MESSY)
    assert gzip.decompress(second.read_bytes()) == b"daisy\neagle\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=repr)
def test_in_place_keeps_the_line_ends_and_tells_of_comments(pyword, end):
    path = write("a.txt", "# mine\ncrane # a bird\napple\nberry\n".replace("\n", end))
    said = pyword("words-clean", "--in-place", path).err.splitlines()[-1]
    assert path.read_bytes() == f"# mine\n{CLEAN}".replace("\n", end).encode()
    assert "removed 1 comment" in said
    assert said.endswith("a.txt.1.bak")
    assert "already clean" in pyword("words-clean", "--in-place", path).err


@pytest.mark.parametrize(
    ("content", "fault"), [("cañas\nárbol\n", "should be canas"), ("книга\n", "outside a to z")]
)
def test_check_names_the_letters_that_a_clean_would_lose(pyword, content, fault):
    err = pyword("words-clean", "--check", write("a.txt", content)).err
    assert fault in err
    [letters] = re.findall(r"--letters (\w+)", err)
    assert pyword("words-clean", "--check", "a.txt", "--letters", letters) == (0, "", "")


def test_the_hooks_check_and_mend_a_list_and_leave_nothing_beside_it(pyword):
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    check, fix = ([*shlex.split(hook["entry"])[1:], "words.txt"] for hook in hooks)
    write("words.txt", MESSY)
    assert [pyword(*call).code for call in (check, fix, check)] == [1, 0, 0]
    assert os.listdir() == ["words.txt"]


@pytest.mark.parametrize("form", ["array", "Python", "CSV"])
def test_in_place_refuses_what_holds_more_than_a_list(pyword, form):
    content = WRITERS[form](CLEAN.split())
    first, second = write("a.txt", MESSY), write("b", content)
    assert pyword("words-clean", "--in-place", first, second).code == 2
    assert (first.read_text(), second.read_text()) == (MESSY, content)


@pytest.mark.parametrize(("start", "size", "limit"), [("a\n", 1025, "1 GB"), ('["a",', 201, "200")])
def test_a_file_past_its_limit_is_refused(pyword, start, size, limit):
    os.truncate(write("big", start * 200_000), size * 2**20)
    result = pyword("words-clean", "big")
    assert result.code == 2
    assert limit in result.err


def test_a_long_run_shows_progress_on_a_terminal():
    os.mkfifo("slow")
    child = terminal("words-clean", "slow")
    with open("slow", "w") as feed:
        for _ in range(100):
            feed.write("apple " * 30_000)
            if child.expect(["Reading slow", pexpect.TIMEOUT], timeout=0.2) == 0:
                break
        else:
            pytest.fail("no progress was shown")
    assert exit_code(child) == 0


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ("--top 2", "berry crane"),
        ("--top 2 --keep-order", "crane berry"),
        ("--only only.txt", "apple berry daisy"),
        ("--only only.txt --only not.txt", "berry"),
        ("--only only.txt --exclude not.txt --top 1", "daisy"),
    ],
)
def test_only_and_top(pyword, options, kept):
    write("only.txt", "Apple berry daisy eagle")
    write("not.txt", "berry")
    counts = "the 9\ncrane 8\nCrane 7\nberry 6\ndaisy 5\napple 4\n"
    assert pyword("words-clean", *options.split(), stdin=counts).out == lines(*kept.split())


def test_two_forms_of_a_letter_are_one_word(pyword):
    greek = ("words-clean", "--letters", "α-ω")
    assert pyword(*greek, stdin="εκτος εκτοσ").out == "εκτος\n"
    assert "line 2: duplicate" in pyword(*greek, "--check", stdin="εκτος\nεκτοσ\n").err
    assert pyword(*greek, "--only", write("el.txt", "εκτος"), stdin="εκτοσ").out == "εκτοσ\n"


def test_on_windows_a_file_that_exists_is_no_pattern(monkeypatch):
    named, other = write("a[1].txt", ""), write("a1.txt", "")
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        found = files_meant([named, Path("a[12].txt"), Path("none*")])
    assert found == [named, other, Path("none*")]


@pytest.mark.parametrize(
    ("content", "removed"),
    [("2\napple/S\nberry/S\n", "its flags"), ("apple - a fruit\nberry - a fruit\n", "definitions")],
)
def test_in_place_tells_what_went_beside_the_words(pyword, content, removed):
    assert removed in pyword("words-clean", "--in-place", write("a", content)).err.splitlines()[-1]
    assert Path("a").read_text() == "apple\nberry\n"


def test_check_calls_a_comment_a_comment(pyword):
    err = pyword("words-clean", "--check", write("a", "# my words\napple # fruit\n")).err
    assert err.startswith("a, line 2: a comment ('ap")


def test_drop_capitalized_drops_names_and_acronyms(pyword):
    listed = lines("Rome", "NASA", "iPod", "rose", "Rose")
    kept = pyword("words-clean", "--length", 4, "--drop-capitalized", stdin=listed).out
    assert kept == lines("rose")


def test_exclude_can_be_repeated(pyword):
    options = ("--exclude", write("a", "apple"), "--exclude", write("b", "crane"))
    assert pyword("words-clean", *options, stdin=CLEAN).out == "berry\n"


def test_an_entry_has_up_to_64_letters(pyword):
    assert pyword("words-clean", "--length", "any", stdin=lines("a" * 64, "b" * 65)).out == lines(
        "a" * 64
    )


def test_the_report_counts_the_words_that_folding_changed_or_merged(pyword):
    err = pyword("words-clean", stdin=lines("crêpe", "crepe", "mêlée", "apple")).err
    assert "Folding changed 2 words and merged 1." in err


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.py", "words = ['a',\n"),
        ("a.yaml", "a: [b]\n"),
        ("a.html", "<p>a</p>\n"),
        ("a.md", "| a | b |\n"),
    ],
)
def test_code_and_pages_have_a_limit_of_20_mb(pyword, name, start):
    os.truncate(write(name, start * 200_000), 21 * 2**20)
    result = pyword("words-clean", name)
    assert (result.code, "20 MB" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--check -o out.txt", "cannot be combined"),
        ("--in-place", "stdin cannot be rewritten"),
        ("--no-backup", "goes with --in-place"),
    ],
)
def test_options_that_cannot_work_are_refused(pyword, options, reason):
    result = pyword("words-clean", *options.split(), stdin=MESSY)
    assert (result.code, result.out, reason in result.err) == (2, "", True)


def test_an_exclusion_without_a_word_is_named(pyword):
    result = pyword("words-clean", "--exclude", write("not.txt", "cat"), stdin=CLEAN)
    assert (result.out, "not.txt has no playable word" in result.err) == (CLEAN, True)


def test_an_option_that_removed_every_word_is_named(pyword):
    result = pyword("words-clean", "--exclude", write("not.txt", CLEAN), stdin=CLEAN)
    assert (result.code, result.out, "playable" in result.err) == (1, "", False)
    assert "--exclude removed every word" in result.err


@pytest.mark.parametrize("options", [["--in-place"], ["--check"], []])
def test_a_merge_conflict_is_refused_with_its_line(pyword, options):
    text = lines("apple", "<<<<<<< HEAD", "berry", "=======", "crane", ">>>>>>> fruit")
    result = pyword("words-clean", write("a", text), *options)
    assert (result.code, "a, line 2: this is the marker" in result.err) == (2, True)
    assert Path("a").read_text() == text


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_list_keeps_its_opening_comments(pyword, end):
    licence = lines("# Words by Zoë", "#", "# Under CC BY 4.0", "")
    path = write("a", (licence + lines("crane", "Apple")).replace("\n", end))
    assert "line 6: not lower case" in pyword("words-clean", "--check", path).err
    pyword("words-clean", "--in-place", path)
    assert path.read_bytes().decode() == (licence + lines("apple", "crane")).replace("\n", end)
    assert pyword("words-clean", "--check", path).code == 0
