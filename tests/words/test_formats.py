"""Each kind of file gives its words, and nothing of its syntax."""

import io
import zipfile

import pytest

from pyword.errors import PywordError
from pyword.words.ledger import Criteria, Ledger
from pyword.words.reader import read_into
from pyword.words.source import Options
from tests.support import lines, write
from tests.words.samples import CODE, HUNSPELL, JSON, NINE, PLAIN, TABLES, THREE, each, words_of


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), "apple berry crane")
    return data.getvalue()


@pytest.mark.parametrize("content", PLAIN + JSON + CODE + TABLES + HUNSPELL)
def test_only_the_words_come_out(content):
    assert words_of(content) == THREE


@pytest.mark.parametrize("first", ["words", "count", "const", "title", "Words", "entry"])
def test_the_first_line_of_a_plain_list_is_a_word(first):
    assert words_of(f"{first}\napple\nberry\ncrane\n") == sorted([*THREE, first.lower()])


@pytest.mark.parametrize(
    "content",
    [
        "words count apple\nberry crane about\nother house water\n",
        "words,count,apple\nberry,crane,about\nother,house,water\n",
        "words\tapple\ncount\tberry\ncrane\tabout\nother\thouse\nwater\n",
        "count apple\nwords\nberry\ncrane\nabout\nother\nhouse\nwater\n",
        "words count apple berry\n\ncrane about other house water\n",
        "1. words, count, apple\n2. berry crane about\n3. other; house; water\n",
        '{"words": 1, "count": 1, "apple": 1, "berry": 1, "crane": 1, "about": 1, "other": 1,'
        ' "house": 1, "water": 1}',
        '{"words": "talk", "count": "to add up", "apple": "a fruit", "berry": "a fruit",'
        ' "crane": "a bird", "about": "near", "other": "not this", "house": "", "water": "wet"}',
        "words,9\ncount,8\napple,7\nberry,6\ncrane,5\nabout,4\nother,3\nhouse,2\nwater,1\n",
    ],
)
def test_words_that_look_like_syntax_are_kept(content):
    assert words_of(content) == sorted(
        [*THREE, "words", "count", "about", "other", "house", "water"]
    )


NOTICE = "Copyright covers these word\nlists, and all that they hold\n"


@pytest.mark.parametrize(
    "content",
    [
        each("{1} a rough, sharp block [n -S]"),
        ";;; these notes\n" + each("{1}  AE1 B IY0"),
        each("{1} #12 06/19/21"),
        each("{0} n., v. B2"),
        each("{1}  K AE1 T"),
        each("Jun 19 Day 5 {1}"),
        each("Words starting with {2}\n{0}, {0}\n"),
        each("5 Letter Words With {2}\n{0} {0} {0}"),
        "title: strip\n" + NOTICE * 9 + "---\n" + each("{0}"),
        each("{0}") + NOTICE,
        f"const words = `{' '.join(NINE)}`; const hint = 'Never guess these'",
        f'TEXT = "{" ".join(NINE)}"\nWORDS = TEXT.split()\n',
        'WORDS = """\n' + each("{0}") + '"""\nHELP = "Enter a guess of five letters and press it"',
    ],
    ids=lambda content: repr(content)[:40],
)
def test_longer_lists_with_notes_and_headings(content):
    assert words_of(content) == NINE


@pytest.mark.parametrize("rest", ["zoo", "{0}s {0}ed", "zebra apple"])
def test_sorted_rows_of_words_lose_none(rest):
    content = each("{0} " + rest)
    assert words_of(content, length=None) == sorted(set(content.split()))


def test_total_with_a_count_of_its_own_is_a_word():
    assert words_of("apple,9\nberry,8\ncrane,7\ntotal,6\n") == [*THREE, "total"]


def test_running_words_of_any_length_lose_none():
    text = "the quick brown fox\njumps over the lazy dog\nand runs far away\n"
    assert words_of(text, length=None) == sorted(set(text.split()))


def test_accents_fold_composed_or_not():
    text = "crème\ne\u0301cole\nŒUVRE\nfjørd\nspaß\nłodzi\nмосты\n"
    assert words_of(text, length=None) == ["creme", "ecole", "fjord", "lodzi", "oeuvre", "spass"]


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("english,french\napple,pomme\nberry,baies\ncrane,grues\n", "English"),
        ("word\tsynonym\napple\tfruit\nberry\tgrain\ncrane\thoist\n", "1"),
        ("Mine,Yours\napple,pomme\nberry,baies\ncrane,grues\n", "Mine"),
        ("id,ours,theirs\n1,apple,pomme\n2,berry,baies\n3,crane,grues\n", "2"),
        ("answer,decoy\napple,pomme\nberry,baies\ncrane,grues\n", "answer"),
        ('[{"a": "apple", "b": "pomme"}, {"a": "berry", "b": "baies"}, {"a": "crane"}]', "a"),
    ],
)
def test_two_columns_of_words_need_the_option(content, column):
    with pytest.raises(PywordError, match=r"(?s)ambiguous.*--column"):
        words_of(content)
    assert words_of(content, column=column) == THREE


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("words\napple\nberry\ncrane\n", "words"),
        ("apple,pomme\nberry,baies\ncrane,grues\n", "1"),
        ("mines,yours\napple,pomme\nberry,baies\ncrane,grues\n", "mines"),
        ('{"answers": ["apple", "berry", "crane"], "valid": ["other"]}', "answers"),
    ],
)
def test_column_settles_what_the_file_cannot(content, column):
    assert words_of(content, column=column) == THREE


def test_skip_lines_and_encoding():
    content = "never these\nnever those\napple berry crané".encode("mac_roman")
    assert words_of(content, skip_lines=2, encoding="mac_roman") == THREE


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped("xl/workbook.xml"), "spreadsheetml"),
        (zipped("words.txt"), "application/zip"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16), "spreadsheet"),
        (bytes(range(256)) * 4, "binary"),
        (b"apple\n" * 50_000 + b"\0\0", "binary"),
        (b"\x1f\x8b\x08\x00broken", "gzip"),
        ("{\\rtf1\\ansi apple berry}", "RTF"),
        ('{"words": ["apple",\n"berry", "cra', "line 2: the JSON is broken"),
        ('{"word": "apple"}\n{"word": berry\n{"word": "crane"}', "line 2: the JSON is broken"),
        ("[" * 101 + '"apple"' + "]" * 101, "nested"),
        ("[" * 100_000, "nested"),
        ("const words = ['apple', 'berry'", "never closed"),
        ("word,count\n" + "apple,3\n" * 2000 + '"berry,2\ncrane,1\n', "quotation mark"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_reason(content, reason):
    with pytest.raises(PywordError, match=reason):
        words_of(content)


def test_json_may_be_nested_up_to_the_limit():
    assert words_of("[" * 100 + '"apple"' + "]" * 100) == ["apple"]


@pytest.mark.parametrize("separator", [" ", ", ", "\r\n", "\xa0"])
def test_no_word_is_cut_between_chunks(separator):
    assert words_of(separator.join(["apples", "berry", "crane", "élève"] * 30_000)) == [
        "berry",
        "crane",
        "eleve",
    ]


def test_a_comment_lasts_across_chunks_to_the_end_of_its_line():
    assert words_of("apple # " + "never " * 100_000 + "\nberry crane") == THREE


def test_a_giant_entry_is_dropped_whole():
    assert words_of("apple berry " + "x" * 1_000_003 + " crane") == THREE


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.rb", "W = %w[apple berry crane] # 'never'"),
        ("w.ex", "defmodule Words do\n  @words ~w(apple berry crane) # never\nend"),
        ("w.clj", '(def words ["apple" "berry" "crane"]) ; "never"'),
        ("w.lua", 'return {\n--[[ "never" ]]\n"apple", "berry", "crane"}'),
        ("w.hs", '{- ["never"] -}\nws = ["apple", "berry", "crane"]'),
    ],
)
def test_a_files_name_tells_its_language(name, content):
    read_into(ledger := Ledger(Criteria()), write(name, content), Options())
    assert ledger.words == THREE


def test_a_sample_that_ends_inside_a_quoted_cell():
    note = '"' + "never, other\n" * 3000 + '"'
    assert words_of("word,notes\n" + "".join(f"{word},{note}\n" for word in NINE)) == NINE


@pytest.mark.parametrize("wrapped", ["(apple)", "“apple”", "«apple»", "‘apple’", "[apple]"])
def test_a_word_loses_a_pair_of_quotes_or_brackets(wrapped):
    assert words_of(f"word,count\n{wrapped},3\nberry,2\ncrane,1\n") == THREE


def test_an_escaped_line_break_divides_words_and_an_escaped_quote_is_a_sign():
    program = r"""words = 'apple\nberry\tcrane\nab\'bey'.split()"""
    assert words_of(program, name="w.py") == THREE


def test_the_line_after_skipped_lines_loses_its_note():
    glossary = "junk\napple - round fruit\nberry - small\ncrane - wader\n"
    assert words_of(glossary, skip_lines=1) == THREE


def test_each_list_that_a_call_is_given_is_taken():
    program = 'const all = merge(["apple"], ["berry"], ["crane"])'
    assert words_of(program, name="w.js") == THREE


def test_a_program_that_is_cut_off_after_a_string_and_a_dot():
    assert words_of(f"words = {THREE}\nprint(words), 'never'.", name="w.py") == THREE


def test_a_loop_has_a_list_but_a_test_for_membership_has_none():
    program = f"for w in {THREE}:\n    print(w not in ['never', 'other'])"
    assert words_of(program, name="w.py") == THREE


def test_one_note_names_a_guessed_encoding(pyword):
    result = pyword("words-clean", stdin="crème\nélève\nforêt\n".encode("cp1252"))
    assert result.err.count("which is a guess") == 1


def test_rows_of_words_of_any_length_are_one_list():
    assert words_of("ox,elk\napple,berry\ncrane,fig\n") == THREE


def test_text_beside_an_elements_children_is_read_too():
    assert words_of("<l><a>apple<br/></a><b>berry<br/></b><c>crane<br/></c></l>") == THREE


def test_a_string_of_eight_like_words_is_a_list():
    assert words_of(f'WORDS = "{" ".join(NINE[:8])}"', name="w.py") == NINE[:8]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.csv", "words,count\napple,3\nwords,count\nberry,2\ncrane,1\n"),
        ("w.md", "|words|n|\n|-|-|\n|apple|3|\n|words|n|\n|berry|2|\n|crane|1|\n"),
    ],
)
def test_a_header_that_is_repeated_is_no_row(name, content):
    assert words_of(content, name=name) == THREE


def test_a_string_of_seven_like_words_is_no_list():
    assert words_of(f'SAY = "{" ".join(NINE[:7])}"\nWORDS = {THREE}', name="w.py") == THREE


def test_only_a_shell_has_arrays_of_bare_words():
    assert words_of(f"total=(first or other)\nwords={THREE}", name="w.py") == THREE


@pytest.mark.parametrize("line", ["word,apple,ox", "title,count,apple,ox"])
def test_one_row_is_a_header_only_if_it_names_the_words_and_more(line):
    wanted = sorted(word for word in line.split(",") if len(word) == 5)
    assert words_of(line, name="w.csv") == wanted


def test_a_dropped_cell_is_explained_with_its_own_line(pyword):
    err = pyword("words-clean", "--explain", stdin="word,n\nox,1\napple,2\nelk,3\nberry,4\n").err
    assert "line 2: dropped 'ox'" in err
    assert "line 4: dropped 'elk'" in err


@pytest.mark.parametrize(("count", "is_list"), [(30, False), (31, True)])
def test_among_single_words_a_line_of_over_thirty_is_a_list(count, is_list):
    long_line = " ".join(["daisy", *["ox"] * (count - 1)])
    assert ("daisy" in words_of(lines(*THREE, long_line, *THREE))) == is_list
