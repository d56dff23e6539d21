"""The launcher under the real generic-grader. `nox -s grader` installs it and runs these."""

import os
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support import FIXTURES, LAUNCHER, SECRETS, TRANSCRIPTS, process, write

pytestmark = pytest.mark.skipif(not find_spec("generic_grader"), reason="needs generic-grader")

# A new process for each run, so that every import happens under the grader's rules and clock.
GRADE = f"""
import sys, unittest
from generic_grader.utils.options import Options
from generic_grader.utils.user import SubUser
pick = {{"args": ["final_project_login.pick_game_words", lambda words: {SECRETS}]}}
options = Options(sub_module="final_project_login", entries=tuple(sys.argv[1:]))
user = SubUser(unittest.TestCase(), options)
user.patches.append(pick)
user.call_obj()
sys.stdout.buffer.write(user.log.getvalue().encode())
"""
HALL = Path("hall_of_fame.txt")


def graded(*entries):
    shutil.copy(LAUNCHER, ".")
    done = process("-c", GRADE, *entries, command=[sys.executable])
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcripts(transcript):
    before = Path(shutil.copy(FIXTURES / "dialogue" / HALL, ".")).read_text()
    text = transcript.read_text("utf-8")
    assert graded(*re.findall("«(.*?)»", text)) == (re.sub("[«»]", "", text), "")
    if entered := re.search(r"Way to go (.*)!\nYou earned a total of (\d+)", text):
        assert f"{entered[2]}, {entered[1]}\n" in HALL.read_text()
    else:
        assert HALL.read_text() == before


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_word_file_another_encoding_and_a_leftover_break_no_rule(encoding):
    write("words.txt", "trace\nGROWL\napple\nperky\n".encode(encoding))
    write(HALL, "52, José\n".encode(encoding))
    os.utime(write(f".{HALL}.0123456789ab.tmp", "half"), (0, 0))
    graded("n", "Zoë", *SECRETS, "q")
    assert HALL.read_text("utf-8") == "96, Zoë\n52, José\n"
