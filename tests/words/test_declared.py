"""A file that declares its format is read as that format, or refused as that format."""

import pytest

from tests.support import FIXTURES, lines, write
from tests.words.samples import HUNSPELL, JSON, TABLES, THREE, words_of

ROWS = "".join(f"<tr><td>#{n}</td><td><b>{w.upper()}</b></td></tr>" for n, w in enumerate(THREE))
MENU = "<nav><ul><li>Games</ul></nav><ul><li><a href=a>About</a><li><a href=b>Terms</a></ul>"
SPANNED = "<td colspan=2 rowspan=2>Weekend<td>berry<tr><td>crane"
FILES = [
    ("w.yaml", "a: &x [apple, berry]\nb: *x\nc: [crane]\n"),
    ("w.yaml", "words: |\n  apple\n  berry\n  crane\n"),
    ("w.yml", "- word: apple\n  hint: fruit\n- word: berry\n  hint: small\n- word: crane\n"),
    ("w.yaml", "- apple\n---\n- berry\n- crane\n"),
    ("w.txt", "#separator:tab\n#tags column:2\napple\tfruit\nberry\tsmall\ncrane\twader\n"),
    ("w.csv", "apple,berry\ncrane\n"),
    ("w.csv", "apple;berry\ncrane;apple\n"),
    ("w.csv", '"apple"\n"berry"\n"crane"\n'),
    ("w.CSV", "word,pos\napple,noun\na/b,noun\nberry,noun\nc/d,verb\ncrane,noun\n"),
    (
        "w.md",
        "# Daily\n\nThese are the words for the first month.\n\n- apple\n- **berry**\n- crane\n",
    ),
    ("w.md", "# Daily\n\n**apple** - round fruit\n**berry** - small fruit\n\n**crane** - a wader"),
    ("w.md", "---\ntitle: Daily\n---\n```\napple\nberry\ncrane\n```\n"),
    ("w.md", 'Our list:\n```json\n["apple", "berry", "crane"]\n```\n'),
    ("w.md", "| Word | N |\n|-|-|\n| apple | 1 |\n\n1. berry\n2. crane\n\n- [Index](#i)\n"),
    ("w.md", "| apple | berry |\n|-|-|\n| crane | apple |\n"),
    ("w.html", f"{MENU}<h1>Every answer</h1><table><tr><th>No.<th>Answer{ROWS}</table><p>Enjoy"),
    ("w.html", f"<table>{ROWS}</table><script>var m = ['March', 'April']; f([</script>"),
    ("w.html", "<p>These are all of the answers so far.</p><p>APPLE | BERRY | CRANE</p>"),
    ("w.html", "<ul><li><div>apple</div><div>berry</div><li><b>c</b>rane<sup>1</sup></ul>"),
    ("w.html", "<table><tr><td>apple<br>a fruit<td>1<tr><td><p>berry<p>crane<td>2</table>"),
    (
        "w.html",
        f"<table><tr><th colspan=2>Day<th>Word<tr><td>1<td>5<td>apple<tr>{SPANNED}</table>",
    ),
    ("w.html", "<table><tr><th><th>Count<tr><th>apple<td>1<tr><th>berry<td>2<tr><th>crane<td>3"),
    ("w.md", "- apple\n-\xa0berry:\xa0small\n- crane\n"),
    ("w.html", "<h1>Daily</h1><ul><li><h3>apple</h3><li><label>b</label>erry<li>crane</ul>"),
    ("w.lisp", '(defvar words (list "apple" "berry" "crane"))'),
    ("w.py", 'W = """\napple\nberry\ncrane\nox\nelk\nfig\nbanana\ndate\n"""'),
    ("w.md", "- apple: a <select>\n- berry: a <script>\n- <b>c</b>rane: a <table>\n"),
    ("w.txt", "#separator:tab\n#guid column:1\na\tapple\n#b\tberry\nc\tcrane"),
    ("w.html", "<dl><dt>apple<dd>fruit<dt>berry<dd>fruit<dt>crane<dd>wader</dl>"),
    ("w", f'<?xml version="1.0"?><html><body><table>{ROWS}</table><br></body></html>'),
    ("w.xml", "<l>" + "".join(f'<w name="{w}">Round, green fruit</w>' for w in THREE) + "</l>"),
    ("w.xml", "<l>" + "".join(f'<w name="{w}">fruit</w>' for w in THREE) + "</l>"),
    ("w.xml", "<l>" + "".join(f'<w name="{w}"><s>a b</s><s>c d</s></w>' for w in THREE) + "</l>"),
    ("w.xml", "<l>" + "".join(f'<string name="w_{w}">{w}</string>' for w in THREE) + "</l>"),
    ("w.txt", '#separator:Comma\n#html:true\n<b>apple</b>,a fruit\nberry&nbsp;,"x, y"\ncrane,a b'),
    ("w", "```\n#separator:tab\n#deck column:1\nBasic\tapple\nOther\tberry\nThird\tcrane\n```"),
    ("w.pl", "# ('never', 'other')\nmy @w = ('apple', 'berry', 'crane');\n"),
    ("w.fs", '// ["never"]\nlet words = [ "apple"; "berry"; "crane" ]\n(* ["other"] *)\n'),
    ("w.js", "let w = [\n" + " " * 30 + "'apple', 'berry', 'crane', 'a', 'b', /[({]/,\n]"),
    ("w.py", 'W = """\napple\nberry\ncrane\n""".strip().splitlines()\nX = "apple".splitlines()'),
    ("w.js", "let w = `apple berry crane`.trim().split(' ')"),
    *(("w.json", content) for content in JSON),
    *(("w.csv", content) for content in TABLES),
    *(("w.dic", content) for content in HUNSPELL),
]


@pytest.mark.parametrize(("name", "content"), FILES)
def test_only_the_words_come_out(name, content):
    assert words_of(content, name=name) == THREE


@pytest.mark.parametrize(
    "suffix", ["csv", "json", "yaml", "xml", "html", "md", "dic", "py", "pl", "es", "r", "fs"]
)
@pytest.mark.parametrize("content", ["# from 'wiki'\nCrane\napple\nberry\n", "crane, apple, berry"])
def test_a_bare_list_is_a_list_under_any_name(pyword, suffix, content):
    path = write(f"w.{suffix}", content)
    assert pyword("words-clean", "--in-place", path).code == 0
    assert path.read_text().removeprefix("# from 'wiki'\n") == lines(*THREE)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("w.yaml", "words:\n  - apple\n - berry: [\n", "line 3: the YAML is broken"),
        ("w.yaml", '- apple\n- "\\U99999999"\n', "line 2: the YAML is broken"),
        ("w.yaml", "- apple\n- \x07\n", "line 2: the YAML is broken"),
        ("w.json", '["apple",\nberry]', "line 2: the JSON is broken"),
        ("w.json", "apple: 3\nberry: 2\n", "line 1: the JSON is broken"),
        ("w.xml", "\n<l>\n<w>apple</l>", "line 3: the XML is broken"),
        ("w", b'<?xml version="1.0" encoding="utf-8"?>\n<w>cr\xe8me</w>', "line 2: this is not"),
        ("w", '<?xml version="1.0" encoding="nope"?><w>apple</w>', "unknown encoding 'nope'"),
        ("w.txt", "#separator:nope\napple\n", "line 1: Anki's separator"),
        ("w.js", "\nlet w = ['apple'", "line 2 is never closed"),
        *((f"w.{s}", "[" * 40_000, "nested deeper") for s in ("yaml", "json", "js", "py", "md")),
        *((f"w.{s}", "<div>" * 101, "nested deeper") for s in ("xml", "html")),
        ("w.md", ">" * 101 + " apple", "nested deeper"),
        ("w.md", "- " * 101 + "apple", "nested deeper"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_does_not_parse_is_refused_and_left_alone(pyword, name, content, reason):
    path = write(name, content)
    before = path.read_bytes()
    result = pyword("words-clean", "--in-place", "--no-backup", name)
    assert (result.code, result.out) == (2, "")
    assert reason in result.err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "is_rewritten"),
    [
        ("merge-key.yaml", False),
        ("flow-list.yaml", False),
        ("html-answer-table.html", False),
        ("markdown-tables-with-code.md", False),
        ("anki-guid-columns.txt", False),
        ("csv-taken-for-hunspell.csv", False),
        ("script-element.xml", False),
        ("numbered-glossary.md", True),
        ("definition-list.md", True),
        ("quizlet-own-separator.txt", True),
    ],
)
def test_of_these_only_a_glossary_is_rewritten(pyword, name, is_rewritten):
    before = (FIXTURES / "word-files" / name).read_bytes()
    path = write(name, before)
    result = pyword("words-clean", "--in-place", "--no-backup", path)
    assert (result.code == 0, path.read_bytes() != before) == (is_rewritten, is_rewritten)
    assert ("its definitions" in result.err) == is_rewritten


def test_an_alias_is_never_expanded():
    aliases = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))
    assert words_of(f"a0: &a0 {THREE}\n{aliases}", name="w.yaml") == THREE


@pytest.mark.parametrize(("declared", "encoding"), [("ISO8859-9", "latin5"), ("UTF-8", "utf-8")])
def test_a_dictionary_is_in_the_encoding_of_its_affix_file(pyword, declared, encoding):
    write("tr.aff", f"# Turkish\nSET {declared}\n")
    result = pyword("words-clean", write("tr.dic", "2\nşeker/A\nkadın/B\n".encode(encoding)))
    assert result.out == "kadin\nseker\n"
    assert "guess" not in result.err


def test_a_saved_page_serves_as_the_past_answers(pyword):
    page = FIXTURES / "word-files" / "html-answer-table.html"
    result = pyword("solve-hint", "--past", page, "--reveal", "words", "haven=xgggg")
    assert (result.code, result.err) == (0, "")
    assert "  maven " in result.out


@pytest.mark.parametrize(
    ("meta", "encoding", "word", "folded"),
    [
        ('charset="ISO-8859-15"', "latin9", "cœur", "coeur"),
        ("charset=iso-8859-1", "cp1252", "cœur", "coeur"),
        (
            'http-equiv=Content-Type content="text/html; charset=windows-1254"',
            "cp1254",
            "kadın",
            "kadin",
        ),
        ("charset=nonsense", "utf-8", "kadın", "kadin"),
        ("charset=iso-8859-1", "utf-8-sig", "kadın", "kadin"),
    ],
)
def test_a_page_is_in_the_encoding_that_it_declares(pyword, meta, encoding, word, folded):
    result = pyword("words-clean", stdin=f"<meta {meta}><li>{word}".encode(encoding))
    assert (result.out, "guess" in result.err) == (f"{folded}\n", False)


def test_long_xml_is_read_to_its_end():
    words = "".join(f'<w note="{"x" * 2000}">{word}</w>' for word in ["apple"] * 200 + THREE)
    assert words_of(f"<words>{words}</words>", name="w.xml", column="w") == THREE


def test_yaml_is_read_without_the_c_loader(pyword, monkeypatch):
    monkeypatch.delattr("yaml.CBaseLoader", raising=False)
    assert words_of(f"words: {THREE}", name="w.yaml") == THREE
    for broken in ('- "\\U99999999"', '- "\\U00110000"', "- \x07", "[" * 500, "a: [b"):
        assert pyword("words-clean", write("w.yaml", broken)).code == 2
