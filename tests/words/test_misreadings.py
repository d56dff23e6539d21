"""Files that were once misread in silence give their words, or a refusal whose advice works."""

import re

import pytest

from tests.support import lines, write

THREE = lines("amber", "birch", "cedar")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.py", "WORDS = \\\n  ('amber', \\\n 'birch' \\\n , 'cedar')"),
        ("w.c", 'const char *words[] = {"amber", \\\n "birch", \\\r\n "cedar"};'),
        ("w.sh", "words=(amber \\\n birch\\\n cedar)"),
        ("w.rb", "WORDS = ['amber', \\\n 'birch', \\\n 'cedar']"),
        ("w.ps1", '$words = @("amber", `\n "birch", `\n "cedar")'),
        ("w.js", 'const words = "amber \\\nbirch \\\ncedar".split(" ");'),
    ],
)
def test_a_continued_line_loses_no_word(pyword, name, content):
    assert pyword("words-clean", write(name, content)).out == THREE


@pytest.mark.parametrize("name", ["game.bas", "game.txt"])
@pytest.mark.parametrize(
    "content",
    [
        '10 gosub 500\n20 print "guess"\n30 read w$\n500 data amber,birch\n510 data cedar:return',
        'DIM words$(3)\nFOR i = 1 TO 3: READ words$(i): NEXT\nDATA "AMBER", "BIRCH", "CEDAR"\n',
    ],
)
def test_a_basic_program_gives_its_data(pyword, name, content):
    assert pyword("words-clean", write(name, content)).out == THREE


@pytest.mark.parametrize(
    "content",
    [
        '10 print "guess"\n20 input guess$\n30 gosub 100\n40 goto 10\n',
        "program game;\nbegin\n  count := 0;\n  while count < 6 do\n    write('guess');\nend.\n",
        '#!/bin/sh\nwhile read guess; do\n  echo "$guess"\ndone\n',
    ],
)
def test_a_program_without_a_list_gives_no_words(pyword, content):
    result = pyword("words-clean", stdin=content)
    assert (result.code != 0, result.out) == (True, "")


def test_a_long_dictionary_keeps_its_phrases_whole(pyword):
    heads = [f"{a}{b}{c}le" for a in "bcdfg" for b in "aeiou" for c in "bcdfgklmnprstvz"]
    entries = [entry for head in heads for entry in (head, f"{head} of light", f"{head} sauce")]
    assert pyword("words-clean", stdin=lines(*entries)).out == lines(*heads)


def test_unsorted_lines_that_may_be_phrases_are_refused_with_both_readings(pyword):
    text = lines(
        "grape", "ice cream", "apple", "zebra crossing", "house", "fairy light", "eagle", "ox"
    )
    refusal = pyword("words-clean", stdin=text)
    assert refusal.code == 2
    offered = re.findall(r"--column (\w+)", refusal.err)
    found = {name: pyword("words-clean", "--column", name, stdin=text).out for name in offered}
    assert found["lines"] == lines("apple", "eagle", "grape", "house")
    assert "light" in found["listed"]


@pytest.mark.parametrize(
    ("words", "letters", "encoding"),
    [
        ("balık çocuk güneş kitap şehir yazık", "çğıöşü", "cp1254"),
        ("ארוחה בעיות גדולה חברים ילדים שולחן", "א-ת", "cp1255"),
        ("جامعة حديقة سيارة طاولة مدرسة مدينة", "all", "cp1256"),
        ("ačiūs gražu kūnas šalis žemės žodis", "ąčęėįšųūž", "cp1257"),
    ],
)
def test_each_alphabet_is_read_in_its_windows_encoding(pyword, words, letters, encoding):
    data = lines(*words.split()).encode(encoding)
    assert sorted(pyword("words-clean", "--letters", letters, stdin=data).out.split()) == sorted(
        words.split()
    )
