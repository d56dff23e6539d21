"""No score is lost, shown with real processes."""

import importlib
import json
import os
import random
import re
import resource
import shlex
import shutil
import signal
import stat
import struct
import subprocess
import sys
import tempfile
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

import chardet
import pytest

from pyword.engine.daily import daily_words
from pyword.engine.fame import Entry
from pyword.errors import PywordError
from pyword.files.locks import locked
from pyword.records.fame.hall import Hall
from pyword.words import lists
from tests.support import (
    PYWORD,
    RIGGED,
    ROOT,
    SECRETS,
    Fork,
    exit_code,
    hall_of,
    lines,
    process,
    sabotage,
    stats_of,
    terminal,
    with_secrets,
    write,
)

pytestmark = pytest.mark.slow

HALL = "hall_of_fame.txt"
GROUP, FIRST, SECOND = 61000, 61001, 61002
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can switch user")


def as_root(function):
    """Wrap a function that reads the installed program, which another account may not reach."""

    def wrapped(*arguments, **options):
        account = os.geteuid()
        os.seteuid(0)
        try:
            return function(*arguments, **options)
        finally:
            os.seteuid(account)

    return wrapped


def become(account):
    """Switch to another account, with chance drawing growl, perky and trace.

    Only code and bundled data are still read as root, so it does not matter where they are.
    """
    random.sample = lambda *_: list(SECRETS)
    if os.geteuid() == 0:
        importlib._bootstrap._find_and_load = as_root(importlib._bootstrap._find_and_load)
        chardet.detect = as_root(chardet.detect)
        lists._lines = as_root(lists._lines)
        os.setgroups([GROUP])
        os.setgid(account)
        os.setresuid(account, account, 0)
    os.umask(0o077)


def as_account(account, *arguments, stdin="", home=None):
    """Start a command under another account, perhaps with a data folder of its own."""
    with patch.dict(os.environ, {"PYWORD_DATA_DIR": str(home)} if home else {}):
        return Fork(*arguments, stdin=stdin, prepare=partial(become, account))


@pytest.fixture
def shared_folder(monkeypatch):
    """The current folder, where every account can reach it."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYWORD_DATA_DIR", str(folder))
    write("words.txt", " ".join(SECRETS)).chmod(0o644)
    yield folder
    folder.chmod(0o700)
    shutil.rmtree(folder)


def test_forty_writers_at_once(pyword):
    scores = sorted(range(40), key=lambda score: score * 7 % 40)
    pyword("hof", "add", 0, "Ada", "--hof", "other.txt")  # This spares each fork its imports.
    writers = [Fork("hof", "add", score, f"P{score}") for score in scores]
    assert [writer.result().code for writer in writers] == [0] * 40
    assert hall_of(pyword) == [(score, f"P{score}") for score in range(39, 29, -1)]


def test_a_writer_waits_for_the_lock_and_then_reads_afresh(pyword):
    path = write(HALL, "1, Old\n")
    with locked(path):
        writer = subprocess.Popen([*PYWORD, "hof", "add", "2", "Ada"], stdout=subprocess.DEVNULL)
        with pytest.raises(subprocess.TimeoutExpired):
            writer.wait(1.5)
        path.write_text("3, Bo\n1, Old\n")
    assert writer.wait(60) == 0
    assert hall_of(pyword) == [(3, "Bo"), (2, "Ada"), (1, "Old")]


def test_a_lock_that_is_never_freed_is_reported():
    with locked(path := write(HALL, "")), pytest.raises(PywordError, match="locked"):
        Hall(path, print, wait=0.05).add(Entry(2, "Ada"))


def test_two_games_open_at_once(pyword):
    games = [terminal("play", "--name", name, command=RIGGED) for name in ("Ada", "Bo")]
    for game in games:
        game.expect_exact("do? ")
    for game in games:
        game.send(lines("n", *SECRETS))
        game.expect_exact("Way to go")
    for game in games:
        game.send("q\n")
        assert exit_code(game) == 0
    assert hall_of(pyword) == [(96, "Ada"), (96, "Bo")]


@pytest.mark.parametrize("how", ["killed", "failing"])
def test_a_writer_stopped_at_each_step_leaves_the_old_table_or_the_new(pyword, how):
    old, new = "5, Old\ndamaged\n", "9, New\n5, Old\n"
    stopped_at, outcomes = set(), set()
    for step in count():
        path = write(f"{step}/{HALL}", old)
        add = ("hof", "add", 9, "New", "--hof", path)
        done = Fork(*add, prepare=partial(sabotage, how, step)).result()
        if not done.out.startswith("sabotaged"):
            break
        stopped_at.add(done.out.split()[1])
        outcomes.add(left := path.read_text())
        if how == "killed":
            assert done.code == -signal.SIGKILL
        else:
            assert done.code == (0 if left == new else 2), done
            assert not list(path.parent.glob(".*.tmp"))
        assert pyword("hof", "add", 7, "Next", "--hof", path).code == 0
        assert hall_of(pyword, "--hof", path)[-2:] == [(7, "Next"), (5, "Old")]
        assert old in [backup.read_text() for backup in path.parent.glob("*.bak")]
    assert outcomes == {old, new}
    assert stopped_at >= {"open", "fchmod", "write", "flush", "fsync", "replace"}


def test_a_killed_writers_leftover_is_swept_a_day_later(pyword):
    write(HALL, "")
    os.utime(leftover := write(f".{HALL}.0123456789ab.tmp", "half"), (0, 0))
    pyword("hof", "add", 1, "Ada")
    assert not leftover.exists()


def test_a_symlink_is_followed_and_the_mode_is_kept(pyword):
    real = write("club/table.txt", "5, Bo\n")
    real.chmod(0o664)
    Path(HALL).symlink_to(real)
    pyword("hof", "add", 9, "Ada")
    assert Path(HALL).is_symlink()
    assert real.read_text() == "9, Ada\n5, Bo\n"
    assert {stat.S_IMODE(path.stat().st_mode) for path in real.parent.iterdir()} == {0o664}


@needs_root
def test_two_accounts_share_a_table(pyword, shared_folder):
    path = write(HALL, "")
    for shared, mode in ((shared_folder, 0o775), (path, 0o660)):
        os.chown(shared, FIRST, GROUP)
        shared.chmod(mode)
    for score, account in enumerate((FIRST, SECOND, FIRST)):
        done = as_account(account, "hof", "add", score, account).result()
        assert (done.code, done.err) == (0, "")
    assert len(hall_of(pyword)) == 3
    for status in (path.stat(), os.stat(f"{HALL}.lock")):
        assert (status.st_gid, stat.S_IMODE(status.st_mode)) == (GROUP, 0o660)


@needs_root
def test_a_new_table_in_a_groups_folder_is_open_to_the_group(pyword, shared_folder):
    os.chown(shared_folder, FIRST, GROUP)
    shared_folder.chmod(0o775)
    for account in (FIRST, SECOND):
        done = as_account(account, "hof", "add", 5, "Ada", "--hof", "new.txt").result()
        assert (done.code, done.err) == (0, "")
    assert len(hall_of(pyword, "--hof", "new.txt")) == 2


def test_a_rewrite_its_backup_and_its_lock_keep_the_access_list(pyword):
    path = write(HALL, "5, Bo\n")
    os.utime(path, (0, 0))
    # These are the owner, one named account, the group, the mask and the others.
    entries = [(1, 6, -1), (2, 6, SECOND), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    try:
        os.setxattr(path, "system.posix_acl_access", acl)
    except (OSError, AttributeError):
        pytest.skip("this file system has no access lists")
    pyword("hof", "reset", "--yes")
    for name in (HALL, f"{HALL}.1.bak", f"{HALL}.lock"):
        assert os.getxattr(name, "system.posix_acl_access") == acl
    assert path.stat().st_mtime > 0


def test_a_backup_appears_whole_or_not_at_all(pyword, monkeypatch):
    write(HALL, "5, Bo\n")
    backups_when_synced = []
    monkeypatch.setattr(os, "fsync", lambda _: backups_when_synced.append([*Path().glob("*.bak")]))
    pyword("hof", "reset", "--yes")
    assert backups_when_synced == [[], [], [Path(f"{HALL}.1.bak")]]


@needs_root
def test_a_class_plays_into_one_new_history_at_once(pyword, shared_folder):
    os.chown(shared_folder, FIRST, GROUP)
    shared_folder.chmod(0o775)
    students = []
    for account in range(FIRST, FIRST + 8):
        play = ["play", "--name", str(account), "--history", "class.jsonl", "--seed", "7"]
        typed = lines("n", *["stink"] * 18)
        students.append(as_account(account, *play, stdin=typed, home=f"home-{account}"))
    assert [student.result().code for student in students] == [0] * len(students)
    records = map(json.loads, Path("class.jsonl").read_text().splitlines())
    assert sorted(int(record["player"]) for record in records) == list(range(FIRST, FIRST + 8))


@pytest.mark.parametrize(
    ("mode", "cause"), [(0o555, "read-only"), pytest.param(0o1777, "sticky", marks=needs_root)]
)
def test_a_folder_that_refuses_the_write_can_still_be_read(shared_folder, mode, cause):
    path = write(HALL, "5, Bo\n")
    path.chmod(0o666)
    shared_folder.chmod(mode)
    done = as_account(SECOND, "hof", "add", 9, "Ada").result()
    assert (done.code, cause in done.err) == (2, True)
    assert path.read_text() == "5, Bo\n"
    assert "5 : Bo" in as_account(SECOND, "hof").result().out


@pytest.mark.parametrize("mended", [True, False])
def test_a_game_goes_on_and_tries_again_at_quit(pyword, shared_folder, mended):
    write(HALL, "5, Bo\n").chmod(0o666)
    shared_folder.chmod(0o555)
    start = f"from {__name__} import *; become({SECOND}); import pyword.cli; pyword.cli.main()"
    program = f"import sys; sys.path.append({str(ROOT)!r}); {start}"
    game = terminal("play", "--name", "Ada L.", command=[sys.executable, "-c", program])
    game.expect_exact("do? ")
    game.send(lines("n", *SECRETS))
    for text in ("read-only", "total of 96 points", "96 : Ada L.", "do? "):
        game.expect_exact(text)
    shared_folder.chmod(0o777 if mended else 0o555)
    game.send("q\n")
    assert exit_code(game) == (0 if mended else 2)
    if not mended:
        shared_folder.chmod(0o777)
        pyword(*shlex.split(game.before.partition("later: pyword")[2]))
    assert hall_of(pyword) == [(96, "Ada L."), (5, "Bo")]


def practise_in(table):
    arguments = ("play", "--name", "Ada", "--hof", str(table), *with_secrets(*SECRETS))
    return as_account(SECOND, *arguments, stdin=lines("n", *SECRETS)).result()


@pytest.fixture
def club_table(shared_folder):
    """A table that has been saved before, in a folder that has become read-only."""
    table = write("club/table.txt", "")
    for path in (table, write("club/table.txt.lock", "")):
        path.chmod(0o666)
    table.parent.chmod(0o555)
    return table


def test_equal_scores_that_waited_are_each_entered(pyword, club_table):
    assert [practise_in(club_table).code for _ in range(3)] == [2] * 3
    club_table.parent.chmod(0o777)
    assert pyword("hof").err.count("now recorded") == 3
    assert hall_of(pyword, "--hof", club_table) == [(96, "Ada")] * 3


def test_somebody_elses_equal_entry_is_not_taken_for_a_waiting_one(pyword, club_table):
    practise_in(club_table)
    club_table.parent.chmod(0o777)
    club_table.write_text("96, Ada\n")
    assert hall_of(pyword, "--hof", club_table) == [(96, "Ada")] * 2


@pytest.mark.parametrize("can_wait", [True, False])
def test_the_advice_enters_each_score_once_from_any_folder(pyword, shared_folder, can_wait):
    table = write("table.txt", "").resolve()
    table.chmod(0o444)
    Path("unrecorded").mkdir()
    Path("unrecorded").chmod(0o777 if can_wait else 0o555)
    advice = [practise_in(table.name).err.splitlines()[-1] for _ in range(2)]
    table.chmod(0o666)
    os.chdir("unrecorded")
    for line in advice:
        [command] = re.findall("pyword (hof(?: add .*)?)", line)
        assert pyword(*shlex.split(command)).code == 0
    assert table.read_text() == "96, Ada\n" * 2


def test_a_daily_counts_once_where_only_the_history_can_note_it(pyword, shared_folder):
    for name in ("dailies", "unrecorded"):
        Path(name).mkdir(0o555)
    typed = lines("n", *daily_words(SECRETS, date.today()))
    arguments = ("play", "--daily", "--name", "Ada", "--words", "words.txt")
    _, again = (as_account(SECOND, *arguments, stdin=typed).result() for _ in range(2))
    assert "it counts once" in again.err
    assert (hall_of(pyword), stats_of(pyword)["games"]) == ([(96, "Ada")], 1)


def test_a_write_that_is_cut_off_half_way():
    path = write(HALL, "5, Bo\n")
    done = process(
        *("hof", "add", "9", "Ada"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2
    assert b"file too large" in done.stderr
    assert path.read_text() == "5, Bo\n"


@needs_root
def test_a_full_disk():
    Path("disk").mkdir()
    mount = ["unshare", "--mount", "sh", "-c"]
    script = "mount -t tmpfs -o size=16k tmpfs disk"
    if not shutil.which("unshare") or process(script, command=mount).returncode:
        pytest.skip("a small disk cannot be mounted here")
    add = shlex.join([*PYWORD, "hof", "add", "9", "Ada"])
    script += f"; cd disk; echo '5, Bo' > {HALL}; cat /dev/zero > rest; {add}; echo $?; cat {HALL}"
    done = process(script, command=mount)
    assert done.stdout == b"2\n5, Bo\n"
    assert b"the disk is full" in done.stderr


def play_with_a_size_limit(size):
    play = ("play", "--single", "--name", "Ada", "--secret", "growl", "--history", "c.jsonl")
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))
    return Fork(*play, stdin="y\ngrowl\n", prepare=limit).result()


def test_a_game_that_nothing_can_keep_is_called_not_saved():
    done = play_with_a_size_limit(0)
    assert (done.code, "not saved" in done.err.splitlines()[-1]) == (2, True)
    assert "not in the statistics yet" not in done.err


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_append_that_is_cut_short_leaves_no_half_line(pyword, is_killed):
    for _ in range(4):
        play_with_a_size_limit(10_000)
    path = Path("c.jsonl")
    before = path.read_bytes()
    done = play_with_a_size_limit(len(before) + 70)
    assert (done.code, "statistics yet" in done.err) == (0, True)
    assert path.read_bytes() == before
    if is_killed:
        [waiting] = Path.home().glob("**/unrecorded/*.json")
        write(path, before + json.dumps(json.loads(waiting.read_text())["game"])[:70].encode())
    result = pyword("history", "--history", path)
    assert (len(result.out.splitlines()), result.err) == (5, "")


def test_a_history_of_dev_null_discards_the_game(pyword):
    options = ("--single", "--name", "Ada", "--secret", "growl", "--history", os.devnull)
    assert pyword("play", *options, stdin="y\ngrowl\n")[::2] == (0, "")
    assert pyword("hof").err == ""


@needs_root
def test_a_sticky_folder_is_named_with_a_way_round_it(pyword, shared_folder):
    shared_folder.chmod(0o1777)
    play = ("play", "--single", "--name", "Ada", "--secret", "growl", "--history", "c.jsonl")

    def both_play():
        for account in (FIRST, SECOND):
            home = shared_folder / f"home-{account}"
            done = as_account(account, *play, stdin="y\ngrowl\n", home=home).result()
        return done

    os.chown(write("c.jsonl", ""), FIRST, FIRST)
    os.chmod("c.jsonl", 0o644)
    assert re.search("the folder is sticky.*only your group", both_play().err)
    Path("club").mkdir()
    os.chown("club", FIRST, GROUP)
    os.chmod("club", 0o775)
    os.chdir("club")
    assert both_play().code == 0
    assert len(pyword("history", "--history", "c.jsonl").out.splitlines()) == 2
