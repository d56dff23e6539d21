"""The docs say what the program does."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pyword.cli import COMMANDS
from tests.support import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "data" / "README.md"])
TEXTS = {page: page.read_text("utf-8") for page in PAGES}
PAGE_OF = {
    "play": "playing",
    "daily": "daily",
    "config": "daily",
    "rules": "playing",
    "stats": "playing",
    "history": "history",
    "history show": "history",
    "history remove": "history",
    "hof": "hall-of-fame",
    "hof remove": "hall-of-fame",
    "words-clean": "word-lists",
    "solve-hint": "solver",
}


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(language, TEXTS[page])]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.mark.slow
@pages_with("console")
def test_commands_print_what_is_shown(pyword, page, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for example in "".join(blocks("console", TEXTS[page])).split("$ ")[1:]:
        command, _, shown = example.partition("\n")
        if re.fullmatch(r"pyword [^|<>$;&]*", command):
            code, out, _ = pyword(*shlex.split(command)[1:])
        else:
            done = subprocess.run(["sh", "-c", command], capture_output=True, check=False)
            code, out = done.returncode, done.stdout.decode()
        pattern = ".*".join(map(re.escape, shown.split("...\n")))
        assert (code, bool(re.fullmatch(pattern, out, re.DOTALL))) == (0, True), (command, out)


@pytest.mark.slow
@pages_with("pycon")
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, bool(attempted)) == (0, True)


@pytest.mark.parametrize("command", sorted({*COMMANDS, *PAGE_OF}))
def test_every_option_is_on_its_page(pyword, command):
    options = re.findall(
        r"(?:^  (?:-\w, )?| / )(--[\w-]+)", pyword(*command.split(), "-h").out, re.M
    )
    named = re.findall(r"--[\w-]+", TEXTS[ROOT / "docs" / f"{PAGE_OF[command]}.md"])
    assert set(options) - set(named) == {"--help"}


def test_links_lead_somewhere():
    for page, text in TEXTS.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.exists()
            if anchor:
                assert f"# {anchor.replace('-', ' ')}\n" in TEXTS[target].lower()


def test_ci_runs_the_readmes_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines(keepends=True)[-1]
    assert command in blocks("sh", TEXTS[ROOT / "README.md"])
