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
SUBCOMMANDS = ["history show", "history remove", "history rename", "hof remove"]
FOR_MAINTAINERS = {"contributing.md", "benchmarks.md"}
MANUAL = "".join(
    text
    for page, text in TEXTS.items()
    if page.parent.name == "docs" and page.name not in FOR_MAINTAINERS
)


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


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_in_the_manual(command):
    assert f"pyword {command}" in MANUAL


def test_every_option_of_the_manual_is_there(pyword):
    helps = "".join(pyword(*command.split(), "-h").out for command in [*COMMANDS, *SUBCOMMANDS])
    assert set(re.findall(r"--[a-z][\w-]+", MANUAL)) <= set(re.findall(r"--[\w-]+", helps))


def test_links_lead_somewhere():
    for page, text in TEXTS.items():
        for name, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text):
            target = (page.parent / name).resolve() if name else page
            assert target.exists()
            if anchor:
                assert f"#-{anchor}\n" in TEXTS[target].lower().replace(" ", "-"), (page, anchor)


def test_ci_runs_the_readmes_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines(keepends=True)[-1]
    assert command in blocks("sh", TEXTS[ROOT / "README.md"])


def test_every_module_that_the_docs_name_is_there():
    modules = [path.as_posix() for path in ROOT.glob("[pst]*/**/*.py")]
    for text in TEXTS.values():
        own = re.sub("(?s)## The public lists.*?\n## ", "", text)  # Those are in ../shared.
        for name in re.findall(r"`((?:\w+/)+\w+\.py)`", own):
            assert any(module.endswith(f"/{name}") for module in modules), name
