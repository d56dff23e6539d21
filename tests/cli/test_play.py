"""The options of `pyword play`."""

import re
import shutil
from pathlib import Path

import pytest

from pyword.engine import LENGTHS, Rules
from pyword.words.lists import real_words_of
from tests.support import (
    FIXTURES,
    ROOT,
    SECRETS,
    TRANSCRIPTS,
    exit_code,
    hall_of,
    lines,
    stats_of,
    terminal,
    with_secrets,
    write,
)

CHOSEN = ("play", "--name", "Ada", *with_secrets(*SECRETS))
LOSE = lines("n", *["qqqqq"] * 18)


def words_played(pyword, *arguments, stdin=LOSE):
    return re.findall(r"was (\w{5})\.", pyword("play", "--name", "A", *arguments, stdin=stdin).out)


def test_a_seed_gives_the_same_words_for_the_same_list(pyword):
    first = words_played(pyword, "--seed", 7)
    assert len(set(first)) == 3
    assert words_played(pyword, "--seed", 7) == first
    assert first not in [words_played(pyword, "--seed", seed) for seed in (0, 8, -7)]


def test_the_secret_words_resolve_in_order(pyword, monkeypatch):
    write("words.txt", "apple berry crane")
    write("env.json", '["daisy", "eagle", "flute"]')
    write("flag.csv", "word,count\ngrape,1\nhoney,2\nigloo,3\n")
    assert sorted(words_played(pyword)) == ["apple", "berry", "crane"]
    assert sorted(words_played(pyword, "--date", "2026-01-01")) != ["apple", "berry", "crane"]
    monkeypatch.setenv("PYWORD_WORDS", "env.json")
    assert sorted(words_played(pyword)) == ["daisy", "eagle", "flute"]
    assert sorted(words_played(pyword, "--words", "flag.csv")) == ["grape", "honey", "igloo"]


@pytest.mark.parametrize(
    "option", [("--seed", 0), ("--date", "2026-01-01"), with_secrets(*SECRETS)]
)
def test_practice_enters_only_a_named_hall_of_fame(pyword, option):
    assert "practice" in pyword("play", "--name", "Ada", *option, stdin=LOSE).err
    pyword("play", "--name", "Bo", "--hof", "class.txt", *option, stdin=LOSE)
    assert hall_of(pyword) == []
    assert hall_of(pyword, "--hof", "class.txt") == [(0, "Bo")]
    assert stats_of(pyword)["games"] == 0


def test_refused_guesses_cost_no_turn(pyword):
    write("mine.txt", "glide\nworld\n")
    options = ("--hard", "--real-words", "--dictionary", "mine.txt")
    out = pyword(*CHOSEN, *options, stdin=lines("n", "zzzzz", "glide", "world", "growl")).out
    assert "Invalid guess. 'zzzzz' is not in the dictionary." in out
    assert "Invalid guess. Hard mode: letter 1 must be 'g'." in out
    assert "You earned 16 points" in out


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--seed 1 --daily", "--seed and --daily"),
        ("--single --secret growl --date 2026-01-01", "--secret and --date"),
        ("--secret growl", "3 times"),
        ("--single --secret grow", "5 letters"),
        ("--date 2026-02-30", "YYYY-MM-DD"),
        ("--board --feedback blanks", "tiles"),
        ("--board", "needs a terminal"),
        ("--marking jotto", "pyword"),
        ("--dictionary missing.txt", "missing.txt"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(pyword, arguments, reason):
    result = pyword("play", *arguments.split())
    assert (result.code, result.out) == (2, "")
    assert reason in result.err
    assert result.err.count("\n") <= 2


def test_the_share_grid_spoils_nothing(pyword):
    write("words.txt", "growl prowl trawl")
    typed = lines("n", *["stink"] * 6, *["qqqqq"] * 12)
    out = pyword("play", "--name", "A", "--seed", 3, "--share", stdin=typed).out
    assert "PyWord seed 3 X/6 X/6 X/6 (0 points, practice)\n" in out
    options = ("--single", "--secret", "growl", "--hard", "--marking", "wordle", "--share")
    out = pyword("play", *options, stdin=lines("A", "y", "glide", "growl")).out
    assert "2/6* (wordle marks, practice)\n\n🟩🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n\npyword" in out


def test_high_contrast_from_the_environment(pyword, monkeypatch):
    monkeypatch.setenv("PYWORD_HIGH_CONTRAST", "1")
    assert "🟧🟦⬛⬛⬛" in pyword(*CHOSEN, "--share", stdin=lines("n", "glide", *SECRETS)).out


@pytest.mark.parametrize(
    ("option", "no_color", "code"),
    [("--color", "", "\x1b[42m"), ("--high-contrast", "", "5;208m"), ("--color", "1", None)],
)
def test_colour_on_a_terminal(monkeypatch, option, no_color, code):
    monkeypatch.setenv("NO_COLOR", no_color)
    child = terminal(*CHOSEN, option)
    child.expect_exact("do? ")
    child.send(lines("n", "growl", "q", "q"))
    assert exit_code(child) == 0
    assert code in child.before if code else "\x1b" not in child.before


def test_no_colour_in_a_pipe(pyword):
    typed = lines("n", "world", *SECRETS)
    assert pyword(*CHOSEN, "--color", stdin=typed) == pyword(*CHOSEN, stdin=typed)


def test_review_follows_each_round(pyword):
    write("words.txt", "growl prowl perky")
    out = pyword(*CHOSEN, "--review", stdin=lines("n", "zzzzz", *SECRETS)).out
    assert out.count("Review:") == 3
    assert re.search(r"1  zzzzz  XXXXX +3 > 3 +\w{5} +10\.67", out)


@pytest.mark.usefixtures("known_words")
def test_trouble_with_the_history_never_stops_a_game(pyword, monkeypatch):
    monkeypatch.setenv("PYWORD_DATA_DIR", "data")
    Path("data/history.jsonl").mkdir(parents=True)
    result = pyword("play", stdin=lines("n", "Ada", *SECRETS, "q"))
    assert result.code == 0
    assert "not in the statistics" in result.err
    assert hall_of(pyword) == [(96, "Ada")]


@pytest.mark.parametrize(
    ("seed", "words"),
    [
        (0, "shine spore below loyal would usher"),
        (7, "poker exact skimp blimp canon clown"),
        (-7, "refer puree place rifle those drier"),
        (1180591620717411303424, "jewel speed venue croak aural inert"),
    ],
)
def test_a_seeds_words_are_those_of_the_first_release(pyword, seed, words):
    assert words_played(pyword, "--seed", seed, stdin=LOSE * 2) == words.split()


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda path: path.stem)
def test_echo_gives_the_transcripts_as_a_terminal_shows_them(pyword, transcript):
    text, hall = (
        transcript.read_text("utf-8"),
        shutil.copy(FIXTURES / "dialogue" / "hall_of_fame.txt", "t"),
    )
    typed = lines(*re.findall("«(.*?)»", text))
    out = pyword("play", "--echo", "--hof", hall, *with_secrets(*SECRETS), stdin=typed).out
    assert out == re.sub("[«»]", "", text)


def test_another_length_and_alphabet(pyword):
    write("words.txt", "mañana España señora")
    options = ("--length", 6, "--letters", "ñ", "--name", "A", "--echo")
    out = pyword(
        "play", *options, *with_secrets(*["mañana"] * 3), stdin=lines("n", "niño", "ESPAÑA")
    ).out
    assert "Please enter 6 characters" in out
    assert (
        "   XXX!?!     !   X          X  X       ?\n   españa     abcdefghijklmnopqrstuvwxyzñ\n"
        in out
    )
    assert (
        "Turn 2: 1 word fits.\n  mañana" in pyword("solve-hint", "-", *options[:4], stdin=out).out
    )


def test_the_palette_from_the_environment_turns_no_colour_on(monkeypatch):
    monkeypatch.setenv("PYWORD_HIGH_CONTRAST", "1")
    child = terminal(*CHOSEN)
    child.expect_exact("do? ")
    child.send(lines("n", "growl", "q", "q"))
    assert exit_code(child) == 0
    assert "\x1b" not in child.before


def test_a_single_game_enters_no_named_hall_of_fame_and_says_so(pyword):
    call = ("play", "--single", "--name", "Ada", "--secret", "growl", "--hof", "class.txt")
    assert "Hall of Fame" in pyword(*call, stdin=lines("y", "growl")).err
    assert not Path("class.txt").exists()


def test_a_secret_word_is_a_real_word_whatever_the_dictionary(pyword):
    lists = ("--words", write("a", "qqqqa qqqqb qqqqc"), "--dictionary", write("b", "stink"))
    call = ("play", "--single", "--name", "A", "--secret", "qqqqz", "--real-words", *lists)
    out = pyword(*call, stdin=lines("y", "qqqqa", "crane", "qqqqz")).out
    assert re.findall(r"'(\w+)' is not in the dictionary", out) == ["crane"]


@pytest.mark.parametrize(("words", "code"), [("apple berry APPLE", 2), ("apple berry crane", 0)])
def test_a_game_needs_three_words(pyword, words, code):
    assert pyword("play", "--words", write("mine.txt", words)).code == code


@pytest.mark.parametrize("word", ["soare", "roate"])
def test_the_rarest_words_are_legal_guesses_and_no_hint_knows_them(pyword, word):
    assert "not in the dictionary" not in pyword("daily", "--name", "A", stdin=word).out
    assert word not in pyword("solve-hint", "--web", "--reveal", "words").out
    own = ("--real-words", "--dictionary", write("own.txt", "stink"), "--single")
    assert "not in the dictionary" in pyword("play", *own, stdin=lines("A", "y", word)).out


def test_no_slur_is_among_the_rarest_words():
    slurs = re.sub("#.*", "", (ROOT / "data" / "en" / "edits" / "slurs.txt").read_text()).split()
    for length in LENGTHS:
        assert real_words_of(Rules(length=length), [], None).isdisjoint(slurs)


@pytest.mark.parametrize(
    ("command", "typed", "is_named"),
    [
        ("play", "n\nAda\nq\n", False),
        ("play --hard", "n\nAda\nq\n", True),
        ("play --single", "Ada\ny\nq\n", True),
        ("play --single --words words.txt", "Ada\ny\nq\n", False),
        ("solve-hint --format json", "", True),
        ("solve-hint --web --reveal count", "", False),
    ],
)
def test_a_list_that_is_picked_up_is_named_with_its_size(pyword, command, typed, is_named):
    write("words.txt", "growl perky trace")
    said = "Note: the secret words come from ./words.txt, which has 3.\n"
    assert pyword(*command.split(), stdin=typed).err == (said if is_named else "")
