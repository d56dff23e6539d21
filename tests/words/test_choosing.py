"""One chooser takes the groups that hold words, in every format, and its advice works."""

import json
import re
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyword import answers
from tests.support import lines, write
from tests.words.samples import CODE, JSON, NEEDS, NINE, PLAIN, TABLES, THREE, each, words_of

OTHERS = ["daisy", "eagle"]
ANDROID = """<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Puzzle</string>
    <string name="start">Begin</string>
    <string-array name="answers"><item>APPLE</item>
        <!-- <item>NEVER</item> -->
        <item>"Berry"</item><item>crane</item>
    </string-array>
    <string-array name="allowed"><item>daisy</item><item>eagle</item></string-array>
</resources>"""
# Each has `answers` and `allowed`.
TWO_LISTS = {
    "w.js": "const answers = ['apple', 'berry', 'crane'],\n allowed = ['daisy', 'eagle'];",
    "w.ts": "const answers: Array<string> = ['apple', 'berry', 'crane']\n"
    "export const allowed: string[] = Object.freeze(['daisy', 'eagle'])",
    "w.py": 'answers = "apple berry crane".split()\n'
    'class A:\n  allowed: set[str] = {"daisy", "eagle"}',
    "w.c": 'const char *answers[N] = {"apple", "berry", "crane"};\n'
    'static char allowed[2][6] =\n{"daisy", "eagle"};',
    "w.cpp": 'std::vector<std::string> A::answers = {"apple", "berry", "crane"};\n'
    'std::set<std::string> allowed{"daisy", "eagle"};',
    "w.go": 'var answers []string = []string{"apple", "berry", "crane"}\n'
    'func f() {\n allowed := []string{"daisy", "eagle"}\n}',
    "w.rs": 'let answers = vec!["apple".into(), "berry".into(), "crane".to_string()];\n'
    'const ALLOWED: [&str; 2] = ["daisy", "eagle"];',
    "w.lua": 'return {answers = {"apple", "berry", "crane"}, allowed = {"daisy", "eagle"}}',
    "w.sh": "answers=(apple 'berry' # never\n crane)\ndeclare -a allowed=(daisy eagle)",
    "w.pl": "my @answers = qw(apple berry\n crane);\nmy @allowed = qw/daisy eagle/;",
    "w.rb": "ANSWERS = %w[apple berry crane]\nALLOWED = %w(daisy eagle)",
    "w.r": 'answers <- c("apple", "berry", "crane")\nallowed <- c("daisy", "eagle", "daisy")',
    "w.json": '{"answers": ["apple", "berry", "crane"], "allowed": [["daisy"], ["eagle"]]}',
    "w.yml": "---\r\nanswers:\r\n  - apple\r\n  - berry\r\n  - crane\r\n"
    "allowed: [daisy, eagle]\r\n",
    "w.xml": ANDROID,
}


@pytest.mark.parametrize("name", TWO_LISTS)
def test_every_list_is_taken_unless_one_is_named(pyword, name):
    write(name, TWO_LISTS[name])
    both = lines(*THREE, *OTHERS)
    assert pyword("words-clean", name).out == both
    assert pyword("words-clean", name, "--column", "answers").out == lines(*THREE)
    assert pyword("words-clean", name, "--column", "allowed").out == lines(*OTHERS)
    assert pyword("words-clean", name, "--column", "allowed", "--column", "answers").out == both


@pytest.mark.parametrize(
    ("name", "content", "known"),
    [
        *((name, content, "allowed") for name, content in TWO_LISTS.items()),
        ("w.csv", "word,count\napple,3\n", "'word', 'count'"),
        ("w.txt", "apple\nberry\n", "'1', 'all'"),
        ("w.dic", "2\napple/S\nberry/S\n", "'stems'"),
        ("bare.json", '["apple"]', "--column all"),
    ],
)
def test_a_name_that_the_file_lacks_is_refused_with_those_it_has(pyword, name, content, known):
    result = pyword("words-clean", write(name, content), "--column", "nope")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 2)
    assert known in result.err.lower()


@pytest.mark.parametrize("variable", ["choices", "hints", "keywords", "names", "x"])
def test_a_variable_may_have_any_name(variable):
    option = 'parser.add_argument("--mode", choices=["light", "night"])'
    assert words_of(f"{variable} = {THREE}\n{option}", name="w.py") == THREE


@pytest.mark.parametrize(
    "content",
    [
        "<words><word>apple</word><word>berry</word><word>crane</word></words>",
        '<list><title>Daily</title><w id="1">apple</w><w id="2">berry</w><w>crane</w></list>',
        '<l><w text="apple" n="1"/><w text="berry" n="2"/><w text="crane" n="3"/></l>',
        "<l>" + "".join(f"<e><word>{w}</word><hint>fruit</hint></e>" for w in THREE) + "</l>",
        "<html><p>Guess these</p><script>\nconst w = ['apple', 'berry', 'crane']\n</script></html>",
        "<template><b/></template>\n<script>\nlet w = ['apple', 'berry', 'crane']\n</script>",
        "<plist><array><string>apple</string><string>berry</string><string>crane</string>"
        "</array></plist>",
        '[{"category": "fruit", "items": ["apple", "berry"]},'
        ' {"category": "birds", "items": ["crane"]}]',
    ],
)
def test_elements_and_records(content):
    assert words_of(content) == THREE


@pytest.mark.parametrize(
    "content",
    [
        "詞彙表7000字\nA \n" + each("*{0} n.修道院 ") + "able adj.能\n",
        each("{0}* v. to guess these words") + "able adj. quite clever\n",
        each("{0}、收集"),
        each("{0}入口；進入"),
        each("* {0} n. (1) 銀行"),
        each("*{0}\tn. a large house"),
        "'cause K AH0 Z\n" + each("{0} AE1 B IY0 # place, dutch") + each("{0}(2) AE1 B"),
        each("{0}      [ˈwindəu]    n. 窗, 'other'"),
        each("11112\t{0}"),
        "Date,Word,Comments\n" + each("2023-02-15,{1},") + "2023-01-01,ABBEY,In their first list\n",
        "word,occurrence,day\n" + each("{0},1.85e-09,") + "abbey,1.1e-06,110.0\n",
        "; These lemma words\n;\n" + each("{0}/4109 -> {0}s,'twas,other") + "abbey -> abbeys\n",
        "9\nABS\n" + each("{0}/REDÄÀñ"),
    ],
    ids=lambda content: repr(content)[:40],
)
def test_the_kinds_of_real_lists(content):
    assert words_of(content) == NINE


@pytest.mark.parametrize("header", ["word,count,added", "word\tcount\tadded", "Date, Word, Notes"])
def test_a_header_alone_has_no_words(pyword, header):
    assert pyword("words-clean", stdin=header + "\n")[:2] == (1, "")


def test_a_refusal_lists_only_the_groups_that_have_playable_words(pyword):
    table = "english,french,latin\napple,pomme,os\nbeach,plage,ora\n"
    err = pyword("words-clean", stdin=table).err
    assert "--column french for column 'french' (2 words: pomme, plage)" in err
    assert "latin" not in err
    assert (
        "The file has no word of the wanted length and letters."
        in pyword("words-clean", "--length", 9, stdin=table).err
    )


@pytest.mark.parametrize(
    "command", [["words-clean"], ["solve-hint", "--reveal", "count", "--words"]]
)
def test_sentences_are_never_taken_for_a_list_in_silence(pyword, command):
    write("w.txt", "The quick brown fox is in the house.\nIt likes to sleep on a green chair.\n")
    assert "Warning: w.txt: this is mostly sentences" in pyword(*command, "w.txt").err
    assert pyword("words-clean", "--in-place", "w.txt").code == 2
    assert "sentences" not in pyword("words-clean", "--column", "all", "w.txt").err


@given(st.sampled_from(PLAIN + JSON + CODE + TABLES + list(NEEDS.values())), st.data())
@settings(max_examples=150)
def test_every_advised_option_gives_as_many_words_as_it_says(pyword, sample, data):
    some_word = st.sampled_from(["ox", "fig", "melon", "lemon", "banana", "a b"])
    text = re.sub("apple|berry|crane", lambda _: data.draw(some_word), sample)
    given_options = ["--length", data.draw(st.sampled_from([3, 5]))]
    mistake = data.draw(st.sampled_from([[], ["--column", "nope"]]))
    err = pyword("words-clean", *given_options, *mistake, stdin=text).err
    for option, count in re.findall(r"(--column (?:'[^']*'|\S+)) for .*? \((\d+) words?: ", err):
        result = pyword("words-clean", *given_options, *shlex.split(option), stdin=text)
        assert (result.code, len(result.out.split())) == (0, int(count))


@pytest.mark.parametrize(
    "content",
    [
        "english,french\napple,pomme\nbeach,plage\n",
        "My Word,Your Word\napple,pomme\nbeach,plage\n",
        "1,apple,pomme\n2,beach,plage\n3,crane,grues\n",
        '[{"a": "apple", "b c": "pomme"}, {"a": "berry", "b c": "baies"}]',
        '{"quick": ["rapid"], "large": ["big"], "small": ["tiny"], "happy": ["glad"]}',
        "quick: rapid, swift\nlarge: great, giant\n",
        "abbey a church\nbadge a small sign\ncabin hut\ndaisy a white bud\neagle a bird\n",
        "Wordle #1 - 2021-06-20 - REBUT\nWordle #2 - 2021-06-21 - SISSY\n",
        "word,hint\nox,beast\nelk,moose\n",
        '{"tags": ["apple", "berry"], "words": ["ox"]}',
        '<l><w hint="apple">ox</w><w hint="berry">elk</w></l>',
    ],
)
def test_each_option_that_a_message_suggests_gives_words(pyword, content):
    first = pyword("words-clean", stdin=content)
    options = re.findall(r"--column (?:'[^']*'|\S+)", first.err)
    assert options
    results = [pyword("words-clean", *shlex.split(option), stdin=content) for option in options]
    assert all(result.code == 0 and result.out != first.out for result in results)


def test_no_option_is_suggested_that_would_keep_nothing(pyword):
    result = pyword("words-clean", write("w.py", 'print("hi")  # these words'))
    assert result.code == 1
    assert "--column" not in result.err


@pytest.mark.parametrize(
    ("content", "reason"), [("<l><w>apple</w>", "broken"), ("<l>" * 5000 + "</l>" * 5000, "nested")]
)
def test_xml_that_cannot_be_read(pyword, content, reason):
    result = pyword("words-clean", stdin=content)
    assert result.code == 2
    assert reason in result.err


def test_an_advised_group_has_its_count_and_three_of_its_words(pyword):
    err = pyword("words-clean", stdin="english,french\n" + each("{0},{0}") + "other,ox").err
    assert "--column french for column 'french' (9 words: abbey, badge, cabin)" in err


def test_a_file_that_was_mostly_passed_over_names_the_group_with_the_other_words(pyword):
    err = pyword("words-clean", stdin="apple\nberry\n# these other never under\n").err
    assert "Give words-clean --column all for every word (6 words: these, other, never)" in err


@pytest.mark.parametrize(
    ("in_script", "taken"), [(4, "list"), (5, "neither"), (20, "neither"), (21, "script")]
)
def test_a_pages_script_is_taken_only_if_it_is_far_larger(pyword, in_script, taken):
    scripted = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:in_script]]
    page = f"<html><ul><li>apple<li>berry</ul><script>let w = {scripted}</script></html>"
    words = {"list": ["apple", "berry"], "neither": [], "script": scripted}[taken]
    assert pyword("words-clean", stdin=page)[:2] == (0 if words else 2, lines(*words))


@pytest.mark.parametrize(
    ("content", "option"),
    [
        ("apple - round\nUnit 3: Fruit\nberry - small\ncrane - wader\n", "listed"),
        ("hint,count\napple,1\nberry,2\ncrane,3\n", "hint"),
    ],
)
def test_an_unclear_file_is_refused_with_the_option_that_reads_it(pyword, content, option):
    result = pyword("words-clean", write("w.txt", content))
    assert (result.code, result.out, f"--column {option} " in result.err) == (2, "", True)
    assert pyword("words-clean", "w.txt", "--column", option).out == lines(*THREE)


def test_a_file_with_no_playable_word_is_told_so(pyword):
    assert (
        "stdin: The file has no word of the wanted length and letters."
        in pyword("words-clean", stdin="ox\nelk\n").err
    )


def test_a_refusal_offers_the_likeliest_group_first_and_all_last(pyword):
    rows = [("apple", "ox", "brown"), ("berry", "pomme", "green"), ("crane", "grues", "white")]
    records = [{"note": note, "french": other, "word": word} for word, other, note in rows]
    records.append({"note": "black"})
    err = pyword("words-clean", stdin=json.dumps(records)).err
    assert re.findall(r"--column (\w+)", err) == ["word", "french", "note", "all"]


def test_a_file_whose_readings_give_the_same_words_is_not_ambiguous(pyword):
    table = "english,french\napple,berry\nberry,apple\n"
    assert pyword("words-clean", stdin=table)[:2] == (0, "apple\nberry\n")
    assert pyword("words-clean", stdin=table + "berry,apple\n" * 1000 + "crane,grues\n").code == 2


@pytest.mark.parametrize("gap", ["", " ", ",", "."])
@pytest.mark.parametrize("name", ["w.js", "w.html"])
def test_words_in_long_strings_are_refused_with_the_option_that_reads_them(pyword, gap, name):
    words = answers()[:40]
    strings = f'add("{gap.join(words[:20])}"),add("{gap.join(words[20:])}")'
    script = f'var e=["click","focus"];e.forEach(function(n){{on(n,f)}});{strings}'
    write(name, script if name == "w.js" else f"<script>{script}</script>")
    result = pyword("words-clean", name)
    assert (result.code, result.out) == (2, "")
    first_option = re.search(r"--column \w+", result.err)[0]
    assert pyword("words-clean", name, *first_option.split()).out == lines(*words)
