"""scripts/final_project_login.py as a script. tests/grader has it under the real autograder."""

import os
import sys

from tests.support import LAUNCHER, SECRETS, TRANSCRIPTS, lines, process, typed_and_printed, write


def test_it_ignores_arguments():
    done = process("--help", stdin=lines("q").encode(), command=[sys.executable, LAUNCHER])
    assert done.returncode == 0
    assert done.stdout.decode() == typed_and_printed(TRANSCRIPTS[-1])[1]


def test_it_uses_only_the_current_folder(monkeypatch, tmp_path):
    for name in ("PYWORD_HOF", "PYWORD_WORDS", "PYWORD_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "elsewhere"))
    write("words.txt", "trace\nGROWL\napple\nperky\n")
    program = f"""
import runpy
main = runpy.run_path({str(LAUNCHER)!r})["main"]
main.__globals__["pick_game_words"] = lambda words: print(*words) or {SECRETS}
main()
"""
    typed = lines("n", "Ada", *SECRETS, "q").encode()
    assert (
        b"trace growl apple perky"
        in process("-c", program, stdin=typed, command=[sys.executable]).stdout
    )
    assert (tmp_path / "here" / "hall_of_fame.txt").read_text() == "96, Ada\n"
    assert os.listdir(tmp_path) == ["here"]
