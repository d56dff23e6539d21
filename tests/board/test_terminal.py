"""The board on a real terminal."""

import re
import signal
import termios

import pexpect
import pytest

from tests.support import RIGGED, SECRETS, exit_code, hall_of, terminal

LEAVES_THE_SCREEN, SHOWS_THE_CURSOR = "\x1b[?1049l", "\x1b[?25h"


def board(*options):
    child = terminal("play", "--board", "--name", "Ada", *options, command=RIGGED)
    child.expect_exact("Type a word")
    return child


def test_a_game_is_saved_and_its_grid_is_printed_on_exit(pyword):
    child = board()
    child.send("\r".join([*SECRETS, "\x19"]))
    child.expect_exact("\x1b]52;c;")  # to the clipboard
    child.send("\x11")
    assert exit_code(child) == 0
    assert "🟩🟩🟩🟩🟩" in child.before.partition(LEAVES_THE_SCREEN)[2]
    assert hall_of(pyword) == [(96, "Ada")]


@pytest.mark.parametrize(
    ("ending", "code"), [("q\r", 0), ("\x03", 130), (signal.SIGINT, 130), (signal.SIGTERM, 143)]
)
def test_the_terminal_is_restored_however_it_ends(ending, code):
    child = board()
    child.send(ending) if isinstance(ending, str) else child.kill(ending)
    child.expect_exact(LEAVES_THE_SCREEN)
    child.expect(pexpect.EOF)
    assert SHOWS_THE_CURSOR in child.before
    assert termios.tcgetattr(child.child_fd)[3] & termios.ECHO
    assert exit_code(child) == code


def test_it_reads_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    child = board()
    child.send("glory\r")
    child.expect_exact("!?!?X")
    assert not re.search(r"[34]8;[25];", child.before)
    child.close()
