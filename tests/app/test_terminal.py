"""The board on a real terminal."""

import re
import shlex
import signal
import termios
from contextlib import closing
from pathlib import Path

import pexpect
import pytest

from tests.support import RIGGED, SECRETS, exit_code, hall_of, hang_up, terminal, write

pytestmark = pytest.mark.slow

LEAVES_THE_SCREEN, SHOWS_THE_CURSOR = "\x1b[?1049l", "\x1b[?25h"
KNOWN = "G · O · ·"  # After the guess glory.


def board(*options):
    child = terminal("play", "--board", "--name", "Ada", *options, command=RIGGED)
    child.expect_exact("Type a word")
    return child


def test_a_game_is_saved_and_its_grid_is_printed_on_exit(pyword):
    child = board()
    child.send("\r".join([*SECRETS, "\x19"]))
    child.expect_exact("\x1b]52;c;")  # to the clipboard
    child.expect_exact("\x1b[?1000l")  # There is no other, so the mouse may select the text.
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
    child.expect_exact("Y×")
    assert not re.search(r"[34]8;[25];", child.before)
    child.close()


def test_an_empty_no_color_is_unset(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("COLORTERM", "truecolor")
    child = board()
    child.send("growl\r")
    child.expect_exact("48;2;38;133;40")
    child.close()


def test_every_enter_submits():
    child = board()
    enters = ["\n", "\x1bOM", "\x1b[57414u", "\x1b[57414;129u"]
    child.send(
        "".join(map("".join, zip(["glory", "stink", "world", "growl"], enters, strict=True)))
    )
    child.expect_exact("Splendid", timeout=20)
    child.close()


def test_a_bare_ctrl_of_the_kitty_protocol_cancels_no_question(pyword):
    child = board()
    ctrl_n = "\x1b[57442;5u\x1b[110;5u"
    child.send("glory\r" + ctrl_n)
    child.expect_exact("Start a new game?")
    child.send("y")
    child.expect_exact("Type a word")
    child.send("\r".join([*SECRETS, "\x11"]))
    assert exit_code(child) == 0
    assert hall_of(pyword) == [(96, "Ada")]


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_terminal_saves_and_exits_129(monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    hall = write("hall_of_fame.txt", "")
    hall.chmod(0o444)
    child = board("--share")
    child.send("\r".join([*SECRETS, "\x0e", "glory", ""]))
    child.expect_exact(KNOWN)
    hall.chmod(0o644)
    assert hang_up(child) == 129
    assert Path(hall).read_text() == "96, Ada\n"


@pytest.mark.parametrize(("name", "wait"), [("browser", 60), ("lynx", 0)])
def test_a_finished_words_key_opens_the_browser(monkeypatch, name, wait):
    browser = write(name, f'#!/bin/sh\necho "browsing $1"\nexec sleep {wait} >&- 2>&- <&-\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser.resolve()))
    url = "https://en.wiktionary.org/w/index.php?search=growl"
    child = board()
    child.send("growl\r")
    child.expect_exact("Genius")
    child.send("\x17")
    child.expect_exact(f"browsing {url}")
    has_left_the_screen = "\x1b[?1049l" in child.before
    assert has_left_the_screen == (name == "lynx")
    if has_left_the_screen:
        child.expect_exact("Genius")
    child.send("?")
    child.expect_exact("How to play", timeout=30)
    child.send("\x11")
    assert exit_code(child) == 0


@pytest.mark.parametrize("wrapper", [[], ["sh", "-c", '"$@"; true', "script"]], ids=len)
def test_ctrl_z_suspends_the_board_and_fg_brings_it_back_whole(wrapper):
    shell = terminal(command=["sh", "-i"])
    shell.sendline(shlex.join([*wrapper, *RIGGED, "play", "--board", "--name", "Ada"]))
    shell.expect_exact("Type a word")
    shell.send("glory\r")
    shell.expect_exact(KNOWN)
    shell.send("\x1a")
    shell.expect_exact(LEAVES_THE_SCREEN)
    shell.expect_exact("Stopped", timeout=10)
    shell.sendline("fg")
    shell.expect_exact("\x1b[?1049h")
    for part in ("Classic", KNOWN, "Help"):
        shell.expect_exact(part, timeout=10)
    shell.close(force=True)


def test_a_suspended_board_can_be_killed():
    shell = terminal(command=["bash", "--norc", "-i"])
    shell.sendline(shlex.join([*RIGGED, "play", "--board", "--name", "Ada"]))
    shell.expect_exact("Type a word")
    shell.send("\x1a")
    shell.expect_exact("Stopped", timeout=10)
    shell.sendline("kill %1")
    for _ in range(50):
        shell.sendline("sleep 0.1; jobs")
        if shell.expect_exact(["Exit 143", pexpect.TIMEOUT], timeout=0.2) == 0:
            break
    shell.close(force=True)
    assert shell.after == "Exit 143"


def test_ctrl_z_does_nothing_where_no_shell_could_bring_the_board_back():
    child = board()
    child.send("\x1a")
    child.expect_exact("\x1b[?1049h", timeout=10)
    child.expect_exact("Type a word")
    child.send("\x11")
    assert exit_code(child) == 0


def test_bare_pyword_opens_the_home_screen_and_a_game_survives_a_kill():
    child = terminal()
    child.expect_exact("Daily of 8")
    child.send("\r")
    child.expect_exact("Type a word")
    child.send("fuzzy\r")
    child.expect_exact("· · ·")
    child.close(force=True)
    again = terminal()
    again.expect_exact("Guess 2 of 6")
    again.send("q")
    assert exit_code(again) == 0


def test_bare_pyword_prints_its_help_for_a_screen_reader(pyword):
    pyword("config", "set", "feedback", "words")
    child = terminal()
    child.expect_exact("Usage: pyword")
    assert exit_code(child) == 0


@pytest.mark.parametrize("options", ["--boards 2", "--evasive", "--challenge Q8SQGFMTT8T"])
def test_these_open_the_board_unless_a_feedback_is_asked_for(pyword, options):
    play = ("play", "--name", "Ada", *options.split())
    for more, shown in (((), "Type a word"), (("--feedback", "marks"), "Are you ready")):
        with closing(terminal(*play, *more)) as child:
            child.expect_exact(shown)
    pyword("config", "set", "feedback", "words")
    with closing(terminal(*play)) as child:
        child.send("y\n")
        child.expect_exact("Type a question mark")
