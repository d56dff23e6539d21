"""scripts/final_project_login.py, driven as an autograder drives it."""

import importlib.util
import os
import shutil
import sys

import pytest

from tests.support import (
    FIXTURES,
    ROOT,
    SECRETS,
    TRANSCRIPTS,
    lines,
    process,
    typed_and_printed,
    write,
)

SCRIPT = ROOT / "scripts" / "final_project_login.py"


@pytest.fixture
def launcher():
    spec = importlib.util.spec_from_file_location("final_project_login", SCRIPT)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def grade(launcher, typed):
    """Run main() with input replaced and deleting forbidden."""
    replies = iter(typed)

    def scripted(prompt):
        sys.stdout.write(prompt)
        return next(replies)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builtins.input", scripted)
        for name in ("os.unlink", "os.remove", "shutil.move"):
            patch.setattr(name, lambda *_, **__: pytest.fail("forbidden call"))
        return launcher.main()


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcripts(launcher, transcript, capsys):
    shutil.copy(FIXTURES / "dialogue" / "hall_of_fame.txt", ".")
    launcher.pick_game_words = lambda _words: list(SECRETS)
    typed, printed = typed_and_printed(transcript)
    assert grade(launcher, typed) is None
    assert tuple(capsys.readouterr()) == (printed, "")


def test_it_uses_only_the_current_folder(launcher, monkeypatch, tmp_path):
    for name in ("PYWORD_HOF", "PYWORD_WORDS", "PYWORD_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "elsewhere"))
    write("words.txt", "trace\nGROWL\napple\nperky\n")
    given = []
    launcher.pick_game_words = lambda words: given.append(words) or SECRETS
    grade(launcher, ["n", "Ada", *SECRETS, "q"])
    assert given == [["trace", "growl", "apple", "perky"]]
    assert (tmp_path / "here" / "hall_of_fame.txt").read_text() == "96, Ada\n"
    assert os.listdir(tmp_path) == ["here"]


def test_a_killed_writers_leftover_is_no_reason_to_delete(launcher):
    write(".hall_of_fame.txt.0123456789ab.tmp", "half")
    launcher.pick_game_words = lambda _words: SECRETS
    grade(launcher, ["n", "Ada", *SECRETS, "q"])
    assert os.path.getsize("hall_of_fame.txt") == len("96, Ada\n")


def test_as_a_script_it_ignores_arguments():
    done = process("--help", stdin=lines("q").encode(), command=[sys.executable, SCRIPT])
    assert done.returncode == 0
    assert done.stdout.decode() == typed_and_printed(TRANSCRIPTS[-1])[1]


def test_a_fresh_process_deletes_nothing_even_while_it_imports():
    grader = f"""
import runpy, sys
module = runpy.run_path({str(SCRIPT)!r})
module["main"].__globals__["pick_game_words"] = lambda _words: {SECRETS}
sys.addaudithook(lambda event, _: event in ("os.remove", "shutil.move") and print("DELETED"))
module["main"]()
"""
    typed = lines("n", "Ada", *SECRETS, "q").encode()
    done = process("-c", grader, stdin=typed, command=[sys.executable])
    assert b"Way to go Ada!" in done.stdout
    assert b"DELETED" not in done.stdout
