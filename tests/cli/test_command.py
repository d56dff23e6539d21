"""What holds for every command."""

import os
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest
import typer

from pyword import __version__
from pyword.cli import COMMANDS
from tests.support import FIXTURES, exit_code, process, terminal, write

CALLS = [f"hof {name}" for name in ("path", "add", "merge", "remove", "reset")]
CALLS += [f"config {name}" for name in ("path", "set", "unset")]
CALLS += [f"history {name}" for name in ("show", "merge", "path")]


def loaded(statement):
    program = f"import sys; {statement}; print(*sys.modules, file=sys.stderr)"
    done = process("-c", program, command=[sys.executable])
    assert done.returncode == 0
    return set(done.stderr.decode().split())


def test_bare_it_prints_its_help(pyword):
    assert pyword() == pyword("-h") == pyword("--help")
    assert pyword().code == 0
    assert pyword("--version") == (0, f"pyword {__version__}\n", "")


@pytest.mark.parametrize("command", [*COMMANDS, *CALLS])
def test_every_help_has_an_example(pyword, command):
    assert f"  pyword {command}" in pyword(*command.split(), "-h").out.partition("Example")[2]


def test_bad_usage_is_two_lines(pyword):
    result = pyword("paly")
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 2)
    assert "'play'" in result.err


def test_the_installed_command_completes(monkeypatch):
    monkeypatch.setenv("_PYWORD_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "pyword hof me")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert process(command=[Path(sys.executable).with_name("pyword")]).stdout == b"merge\n"


@pytest.mark.parametrize(
    "call", ["", "-h", "rules", "play", "hof", "hof --format csv", "stats", "words-clean list.txt"]
)
def test_a_closed_pipe_exits_141_quietly(call):
    write("list.txt", "apple")
    reader, writer = os.pipe()
    os.close(reader)
    done = process(*call.split(), stdout=writer)
    os.close(writer)
    assert done.returncode == 141
    assert b"rror" not in done.stderr


def test_a_narrow_locale_neither_fails_nor_bends_data(monkeypatch):
    write("hall_of_fame.txt", "5, 李明\n")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert b"\\u674e" in process("hof").stdout
    assert "李明" in process("hof", "--format", "csv").stdout.decode()


def test_rules(pyword):
    out = pyword("rules").out
    assert out.count("\n") == 7
    assert out in (FIXTURES / "dialogue" / "2-rules.txt").read_text("utf-8")
    full = pyword("rules", "--full").out
    assert full.startswith(out)
    assert all(text in full for text in ("64  Impossible", "X!?X?", "X!XXX", "Hard mode"))


def test_importing_the_api_loads_no_cli_tui_or_numeric_library():
    assert not loaded("from pyword import *") & {"typer", "click", "textual", "rich", "numpy"}


def test_ctrl_c_at_any_moment_of_the_start_is_quiet():
    # An audit hook stands in for the key: it sends the signal as the n-th module is imported.
    program = """
import os, signal, sys
from pyword.__main__ import main
left = [int(sys.argv.pop(1))]
def hook(event, _):
    left[0] -= event == "import"
    if left[0] == 0:
        left[0] = -1
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(hook)
main()
"""
    for imports in (1, 5, 20, 60, 120):
        done = process("-c", program, str(imports), "play", command=[sys.executable])
        assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_what_the_encoding_lacks_is_drawn_plainly_or_refused(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = process(
        "play", "--single", "--secret", "growl", "--share", stdin=b"A\ny\nglide\ngrowl\n"
    )
    assert b"\n!?XXX\n!!!!!\n" in done.stdout
    board = terminal("play", "--board")
    assert exit_code(board) == 2
    assert "UTF-8" in board.before


@pytest.mark.parametrize(
    ("call", "takes"),
    [
        ("play --seed", "--seed takes a whole number"),
        ("daily --length", "--length takes a whole number from 4 to 8"),
        ("hof --top", "--top takes a whole number from 0"),
        ("hof remove", "hof remove takes a whole number"),
        ("history --last", "--last takes a whole number from 0"),
        ("history show", "history show takes a whole number from 1"),
        ("words-clean --skip-lines", "--skip-lines takes a whole number from 0"),
        ("solve-hint --time-limit", "--time-limit takes a number of seconds from 0"),
    ],
)
def test_a_number_that_is_none_is_refused_in_plain_words(pyword, call, takes):
    result = pyword(*call.split(), "week3")
    assert (result.code, result.err.splitlines()[0]) == (2, f"Error: {takes}, not 'week3'")


@pytest.mark.parametrize(
    "call",
    [
        "words-clean ~/w.txt --only=~/w.txt --exclude=~/x.txt --output=~/out.txt",
        "play --words=~/w.txt --dictionary=~/w.txt --hof=~/hall.txt --history=~/h.jsonl",
        "solve-hint --words=~/w.txt --dictionary=~/w.txt --evaluate --tree=~/tree.txt",
        "solve-hint --past=~/w.txt --reveal=count",
        "hof merge ~/hall.txt",
        "history merge ~/h.jsonl",
    ],
)
def test_every_file_option_expands_a_tilde(pyword, call):
    for name, content in {
        "w.txt": "apple berry crane",
        "x.txt": "apple",
        "hall.txt": "",
        "h.jsonl": "",
    }.items():
        write(Path.home() / name, content)
    assert pyword(*call.split()).code == 0
    assert os.listdir() == []


@pytest.mark.parametrize("command", ["", *COMMANDS, *CALLS])
def test_help_and_errors_are_in_plain_words(pyword, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "60")
    said = pyword(*command.split(), "-h").out
    assert not re.search(r"(?m)^  [a-z-]+  .*\.\.\.$", said.partition("Commands:")[2])
    for option in re.findall(r"(?m)^  (--[\w-]+) (?:N\b|SECONDS|\S+\|\S+|YYYY)", said):
        error = pyword(*command.split(), option, "?").err
        assert "Error" in error
        said += error
    if "FILE..." in said or " RANK" in said or " KEY" in said:
        said += pyword(*command.split()).err
    assert not re.search(r"<\w|\{[A-Z]|Value error|\[required\]", said)


@pytest.mark.parametrize("command", ["play", "solve-hint"])
def test_a_long_help_has_every_option_in_a_group(pyword, command):
    module = import_module(f"pyword.cli.{command.replace('-', '_')}")
    out = pyword(command, "-h").out
    options = [p.opts[0] for p in typer.main.get_command(module.app).params if p.opts[0][0] == "-"]
    assert all(re.search(rf"(?m)^  (-\w, )?{option}\b", out) for option in options)
    assert len(re.findall(r"(?m)^[A-Z].*:$", out)) >= 5


def test_the_menu_opens_without_the_formats_or_the_search():
    write("hall_of_fame.txt", "64, José\n")
    modules = loaded("import pyword.cli; pyword.cli.run(['play'])")
    assert not modules & {"pyword.words.reader", "pyword.solver.exact.adviser"}
