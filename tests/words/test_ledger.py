"""No word vanishes in silence."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import exit_code, expected, lines, samples, terminal, words, write
from tests.words.samples import CODE, HUNSPELL, JSON, PLAIN, TABLES, THREE, words_of
from tests.words.test_declared import FILES

POLISH = "żółty\nśnieg\nłąka\nksiążka\nźródło\npiękny\nmiłość\nczęść\n"
GREEK = "λόγος\nθάλασσα\nήλιος\nδρόμος\nβιβλίο\nκαλημέρα\nάνθρωπος\n"
RUSSIAN = "привет\nслово\nмосты\nкнига\n"


@given(st.sampled_from(PLAIN + JSON + CODE + TABLES + HUNSPELL), st.data())
def test_every_playable_word_is_kept_dropped_or_passed_over(pyword, sample, data):
    pieces = re.split(r"(?<![\w'’\\-])[a-z]{5}(?![\w'’\xad-])", sample)
    planted = [data.draw(words("qxzjv")) for _ in pieces[1:]]
    text = "".join(piece + word for piece, word in zip(pieces, [*planted, ""], strict=True))
    skipped = data.draw(st.sampled_from([0, 0, 1]))
    result = pyword("words-clean", "--explain", "--skip-lines", skipped, stdin=text)
    if result.code != 2:
        explained = "".join(re.findall(r": (?:dropped|passed over) '.*", result.err))
        assert [word for word in planted if word not in result.out + explained] == []
        assert f"passed over {result.err.count(': passed over')}." in result.err
        plain = pyword("words-clean", "--skip-lines", skipped, stdin=text)
        assert (plain.out, plain.err) == (result.out, re.sub(r"(?m)^stdin, .*\n", "", result.err))


@pytest.mark.parametrize("sample", samples("word-files"), ids=lambda path: path.name)
def test_all_has_every_word_of_a_sample(pyword, sample):
    found = pyword("words-clean", "--column", "all", sample).out
    assert set(expected(sample).split()) <= set(found.split())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("w", content) for content in PLAIN + CODE + TABLES + HUNSPELL),
        *FILES,
        ("w.md", "# apple\n\n| a | berry |\n|-|-|\n| 1 | 2 | crane |\n"),
        ("w.html", "<nav>apple</nav><h1>berry</h1><dl><dt>ox<dd>crane</dl>"),
        ("w.xml", '<l a="apple"><b/>berry<c><d>crane</d><d>ox</d></c></l>'),
        ("w.json", '[["ox", "elk"], ["a", "b", "apple"], {"berry": [{"c": "crane"}]}]'),
        ("w.js", 'f("apple"); if (x === "berry") g({a: 1 + "crane")'),
    ],
)
def test_all_has_every_whole_entry(name, content):
    assert set(THREE) <= set(words_of(content, name=name, column="all"))


def test_a_game_warns_when_more_is_passed_over_than_kept(pyword):
    write(
        "words.txt", "apple - round green fruit\nberry - small sweet\ncrane - large white wader\n"
    )
    assert "3 words kept, but 8 passed over" in pyword("play").err


def test_a_dictionary_with_a_few_one_word_definitions_gives_its_keys(pyword):
    keys = [a + b + "ght" for a in "bcdfgh" for b in "aeiouy"] + ["guess", "title", "words"]
    content = {key: ["a long definition"] for key in keys} | {
        "quick": ["rapid"],
        "words": ["talks"],
    }
    assert pyword("words-clean", stdin=json.dumps(content)).out == lines(*sorted(content))


@pytest.mark.parametrize(
    ("content", "first", "every"),
    [
        (
            "abbey a church\nbadge a small sign\ncabin hut\ndaisy a white bud\neagle a bird\n",
            5,
            7,
        ),
        ("quick: rapid, swift\nlarge: great, giant\n", 2, 6),
    ],
)
def test_two_plausible_readings_are_refused_and_the_option_settles_them(
    pyword, content, first, every
):
    result = pyword("words-clean", stdin=content)
    assert (result.code, result.out) == (2, "")
    assert "--column all" in result.err
    for column, count in (("1", first), ("all", every)):
        assert len(pyword("words-clean", "--column", column, stdin=content).out.split()) == count


def test_keys_and_values_that_are_both_words_are_refused(pyword):
    content = json.dumps(
        {"quick": ["rapid"], "large": ["big"], "small": ["tiny"], "happy": ["glad"]}
    )
    assert "--column keys" in pyword("words-clean", stdin=content).err
    assert pyword("words-clean", "--column", "values", stdin=content).out == "rapid\n"


@pytest.mark.parametrize(
    ("content", "faults"),
    [
        ("apple\nberry\n", []),
        ("apple\nberry\napple\n", ["line 3: duplicate ('apple')"]),
        (
            "berry\napple\nCrane\ncat\ndaisy",
            [
                "line 2: out of order ('apple')",
                "line 3: not lower case ('Crane')",
                "line 4: wrong length ('cat')",
                "line 5: no line break at the end ('daisy')",
            ],
        ),
        ("apple\r\nberry\r\n", []),
        ("berry\r\napple\r\n", ["line 2: out of order ('apple')"]),
    ],
)
def test_check_names_the_first_faults_and_is_silent_on_a_clean_file(pyword, content, faults):
    result = pyword("words-clean", "--check", write("w.txt", content))
    assert result.err == lines(
        *(f"w.txt, {f}" for f in faults), *["w.txt is not clean."] * bool(faults)
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (POLISH, "iso8859-2"),
        (POLISH, "cp1250"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (GREEK, "cp1253"),
        ("词汇\n修道院\n能力\n银行\n收集\n入口\n推动\n", "gb18030"),
        ("apple\n" * 400_000 + "crème\n", "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_the_encoding_is_told_and_named(pyword, text, encoding):
    result = pyword(
        "words-clean", "--length", "any", "--letters", "all", stdin=text.encode(encoding)
    )
    assert result.out == lines(*sorted(set(text.split())))
    assert f"({encoding})" in result.err


def test_a_glossary_in_gb18030_invents_no_word(pyword):
    text = "feel感覺；觸摸\nabbey n.修道院\nbadge n.徽章\ncabin n.小屋；客艙\n"
    assert pyword("words-clean", stdin=text.encode("gb18030")).out == "abbey\nbadge\ncabin\n"


@pytest.mark.parametrize("repeats", [1, 400])
def test_a_mixed_encoding_gets_a_note_and_a_backup(pyword, repeats):
    content = "apple\ncrème\nélève\n".encode() * repeats + b"for\xeat\n"
    result = pyword("words-clean", "--in-place", "--no-backup", write("w.txt", content))
    assert re.search(r"read as \S+, which is a guess and gives '(cr|for)", result.err)
    assert Path("w.txt.1.bak").read_bytes() == content


@pytest.mark.parametrize("command", ["play", "solve-hint"])
def test_a_guessed_encoding_is_named_wherever_it_decides_a_letter(pyword, command):
    write("words.txt", "apple\nberry\ncrane\nforêt\n".encode("cp1252"))
    assert re.search(r"words.txt: read as \S+, which is a guess", pyword(command).err)
    write("words.txt", "# forêt\napple\nberry\ncrane\n".encode("cp1252"))
    assert "guess" not in pyword(command).err


def test_folding_and_other_scripts_name_the_option(pyword):
    err = pyword("words-clean", stdin="canas cañas niños").err
    assert "changed 2 words and merged 1" in err
    assert "ñ, name them with --letters" in err
    assert (
        pyword("words-clean", "--letters", "ñ", stdin="canas CAÑAS árbol").out
        == "arbol\ncanas\ncañas\n"
    )
    for command in (["words-clean"], ["play", "--words"]):
        assert "--letters all" in pyword(*command, write("ru.txt", RUSSIAN)).err


def test_words_that_are_not_english_name_the_dictionary(pyword):
    write("words.txt", "perro gatos mujer ciego")
    assert "--dictionary" in pyword("play", "--real-words").err
    assert pyword("play", "--real-words", "--dictionary", "words.txt").err == ""


def test_a_hunspell_file_gets_its_note(pyword):
    assert "may include non-words" in pyword("words-clean", stdin=HUNSPELL[0]).err


def test_a_giant_pasted_line_is_read_whole_and_one_ctrl_d_ends_it():
    pasted = sorted(a + b + c + "ay" for a in "bcdfghjklm" for b in "aeiouy" for c in "lmnprstvwz")
    child = terminal("words-clean", "-o", "out.txt")
    child.expect_exact("Ctrl-D")
    for start in range(0, len(pasted), 100):
        child.send(" ,  ".join(pasted[start : start + 100]) + "  ")
        child.expect_exact(pasted[start + 99])
    child.send("zebrx\x7fa\x04")
    assert exit_code(child) == 0
    assert Path("out.txt").read_text() == lines(*pasted, "zebra")
