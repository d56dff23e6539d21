"""The menu dialogue: the transcripts byte for byte, and bad input."""

import re
import shutil
import signal

import pytest

from tests.support import (
    FIXTURES,
    RIGGED,
    SECRETS,
    TRANSCRIPTS,
    exit_code,
    hall_of,
    lines,
    process,
    terminal,
    typed_and_printed,
    write,
)

pytestmark = pytest.mark.usefixtures("known_words")
each_transcript = pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda path: path.stem)
PERFECT = lines("n", "Ada", *SECRETS)


def test_all_seven_transcripts_are_here():
    assert len(TRANSCRIPTS) == 7


@each_transcript
def test_transcript_through_a_pipe(transcript):
    shutil.copy(FIXTURES / "dialogue" / "hall_of_fame.txt", ".")
    typed, printed = typed_and_printed(transcript)
    done = process("play", stdin=lines(*typed).encode(), command=RIGGED)
    assert (done.returncode, done.stdout, done.stderr) == (0, printed.encode(), b"")


@each_transcript
def test_transcript_on_a_terminal(transcript):
    shutil.copy(FIXTURES / "dialogue" / "hall_of_fame.txt", ".")
    text = transcript.read_text("utf-8")
    child, seen = terminal("play", command=RIGGED), ""
    for prompt, typed in re.findall("(?m)^(.*)«(.*)»$", text):
        child.expect_exact(prompt)
        seen += child.before + prompt
        child.send(typed + "\r")
    assert exit_code(child) == 0
    assert seen + child.before == re.sub("[«»]", "", text).replace("\n", "\r\n")


def test_arrow_keys_edit_and_backspace_spares_the_prompt():
    child = terminal("play", "--name", "Ada", command=RIGGED)
    child.expect_exact("do? ")
    child.send("n\r")
    child.expect_exact("1? ")
    child.send("\x7f\x7fgrwl\x1b[D\x1b[Do\r")
    child.expect_exact("Genius!")
    assert "\b" not in child.before.partition("grwl")[0]
    child.close()


def test_ctrl_c_exits_130_and_keeps_the_score_already_won(pyword):
    child = terminal("play", command=RIGGED)
    child.expect_exact("do? ")
    child.send(PERFECT)
    child.expect_exact("Way to go")
    child.expect_exact("do? ")
    child.kill(signal.SIGINT)
    assert exit_code(child) == 130
    assert "Traceback" not in child.before
    assert hall_of(pyword) == [(96, "Ada")]


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("", "do? \n\nGoodbye.\n"),
        ("n\n", "name: \n\nGoodbye.\n"),
        ("n\nAda\ngrowl\n", "1? \n\nQuitting game.\n\nGoodbye.\n"),
    ],
)
def test_end_of_input_acts_as_quit(pyword, typed, ending):
    result = pyword("play", stdin=typed)
    assert (result.code, result.err) == (0, "")
    assert result.out.endswith(ending)
    assert hall_of(pyword) == []


@pytest.mark.parametrize("junk", [b"\xff\xfe\xfd\xfc\xfb", b"x" * 2**20], ids=["bytes", "megabyte"])
def test_junk_is_an_invalid_choice_name_or_guess(pyword, junk):
    typed = b"\n".join([junk, b"N", junk, b"Ada", junk, *(word.encode() for word in SECRETS), b"Q"])
    done = process("play", stdin=typed, command=RIGGED)
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.findall(rb"Invalid (\w+)", done.stdout) == [b"choice", b"name", b"guess"]
    assert hall_of(pyword) == [(96, "Ada")]


@pytest.mark.parametrize(("name", "reason"), [("x" * 201, "200"), ("a\x1b[2Jb", "control")])
def test_a_bad_name_is_asked_for_again_and_an_empty_one_is_anonymous(pyword, name, reason):
    result = pyword("play", stdin=lines("n", name, " ", *SECRETS))
    assert reason in result.out
    assert "\x1b" not in result.out
    assert hall_of(pyword) == [(96, "Anonymous")]


def test_no_points_enter_a_table_with_room(pyword):
    assert "total of 0 points" in pyword("play", stdin=lines("n", "Ada", *["stink"] * 18)).out
    assert hall_of(pyword) == [(0, "Ada")]


def test_a_tie_with_the_lowest_gets_neither_message_nor_table(pyword):
    path = write("hall_of_fame.txt", "96, Bo\n" * 10)
    out = pyword("play", stdin=PERFECT).out
    assert "Turn 1: !!!!!\n\n----- Main Menu" in out
    assert "Way to go" not in out
    assert path.read_text() == "96, Bo\n" * 10


@pytest.mark.parametrize("content", [None, "apple berry APPLE cat"])
def test_a_bad_word_file_is_named_before_the_welcome(pyword, content):
    if content:
        write("mine.txt", content)
    result = pyword("play", "--words", "mine.txt")
    assert (result.code, result.out) == (2, "")
    assert "mine.txt" in result.err
