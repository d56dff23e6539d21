"""Advice works when it is followed, and no option does nothing in silence."""

import re
import shlex
from pathlib import Path

import pytest

from pyword import Game
from tests.support import lines, write

TWO_COLUMNS = "english,french\napple,pomme\nbeach,plage\nhouse,école\n"


@pytest.mark.parametrize(
    "call", ["words-clean a.txt --exclude", "words-clean a.txt --only", "play --words"]
)
def test_a_list_that_takes_no_column_is_cleaned_first(pyword, call):
    write("a.txt", "apple pomme")
    refusal = pyword(*call.split(), write("two columns.csv", TWO_COLUMNS))
    [(command, option)] = re.findall(r"'pyword (.*)' writes if you add (--column \w+)", refusal.err)
    assert pyword(*shlex.split(command), *option.split()).code == 0
    assert pyword(*call.split(), "plain.txt").code == 0


@pytest.mark.parametrize("key", ["words", "dictionary", "past"])
@pytest.mark.parametrize("name", ["nope.txt", ".", "two.csv"])
def test_config_refuses_a_list_that_cannot_be_read(pyword, key, name):
    write("two.csv", TWO_COLUMNS)
    assert pyword("config", "set", key, name).code == 2
    assert pyword("config").out == ""


@pytest.mark.parametrize("key", ["words", "dictionary"])
def test_a_preferred_list_that_is_gone_names_its_preference(pyword, key):
    pyword("config", "set", key, write("mine.txt", "apple berry crane"))
    Path("mine.txt").unlink()
    [command] = re.findall("'pyword (.*)' removes it", pyword("daily", "--name", "Ada").err)
    pyword(*command.split())
    assert pyword("daily", "--name", "Ada").code == 0


def test_a_daily_takes_a_review(pyword):
    words = write("mine.txt", "apple berry crane")
    typed = lines("stink", "give up")
    assert (
        "Review:" in pyword("daily", "--name", "A", "--words", words, "--review", stdin=typed).out
    )


@pytest.mark.parametrize("length", range(4, 9))
def test_the_example_of_a_clue_has_the_games_length(pyword, length):
    call = ("solve-hint", "--length", length, "--reveal", "count")
    [example] = re.findall(r"as in (\w+=\w+)", pyword(*call, "a" * length).err)
    assert pyword(*call, example).code == 0


@pytest.mark.parametrize(
    ("rules", "blamed"),
    [
        ({"turns": 0, "hard": True}, ["turns"]),
        ({"boards": 2, "hard": True, "turns": 9}, ["boards", "hard"]),
    ],
)
def test_an_error_names_only_the_rules_at_fault(rules, blamed):
    with pytest.raises(ValueError, match="the keyword") as caught:
        Game(**rules)
    assert sorted(re.findall(r"keyword '(\w+)'", str(caught.value))) == blamed


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("play --dictionary mine.txt", "--dictionary"),
        ("daily --name A --no-real-words --dictionary mine.txt", "--dictionary"),
        ("daily --name A --feedback words --high-contrast", "no colour"),
        ("solve-hint --top 3 --reveal count", "--top"),
        ("solve-hint --prove --reveal words", "--prove"),
        ("solve-hint --evaluate --words mine.txt --top 2", "--top"),
        ("hof --hof typo.txt", "typo.txt does not exist"),
        ("hof --player Ida", "'Ida' is not in the table"),
        ("config --format json path", "--format"),
    ],
)
def test_an_option_that_changes_nothing_is_named(pyword, call, named):
    write("mine.txt", "apple berry crane")
    assert named in pyword(*call.split()).err


def test_the_help_of_config_promises_no_hard_mode_for_the_web_game(pyword):
    assert "give it --hard yourself" in " ".join(pyword("config", "-h").out.split())
