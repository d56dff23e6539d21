"""The app feels native in each language."""

import pytest

from pyword.engine import Rules
from pyword.play.deal import Chosen
from pyword.records import preferences
from tests.app.piloting import PLACES, choose, click, on_the_board, play, screen, sees, state
from tests.app.test_helper import clues, copy
from tests.app.test_screens import at_home
from tests.support import write

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [(60, 20), (80, 24)], ids=str)
@pytest.mark.parametrize(
    ("steps", "name", "keys"),
    [
        (1, "German", "Q W E R T Z U I O P Ü"),
        (2, "Spanish", "H J K L Ñ"),
        (3, "French", "A Z E R T Y"),
    ],
)
@at_home()
async def test_the_settings_choose_the_language_of_the_dailies(pilot, size, steps, name, keys):
    await sees(pilot, "1-day streak")
    await pilot.press("o", "down", *["right"] * steps, "escape")
    await sees(pilot, f"PyWord · {name}")
    await pilot.pause(0.2)
    assert "streak" not in screen(pilot)
    await pilot.press("enter")
    await sees(pilot, f"Daily, {name}")
    await sees(pilot, keys)


@on_the_board(rules=Rules(language="fr"), single=True, source=Chosen(["ecole"]))
async def test_a_missed_word_has_its_accents(pilot):
    await play(pilot, "avons")
    await pilot.press("ctrl+g", "y")
    await sees(pilot, "É C O L E")
    await pilot.press("ctrl+r")
    await sees(pilot, "The word was ÉCOLE.")


@on_the_board(rules=Rules(language="fr", boards=2), single=True, source=Chosen(["coeur", "ecole"]))
async def test_a_true_spelling_may_be_shorter_than_its_word(pilot):
    await play(pilot, "cœur")
    await pilot.press("ctrl+g", "y")
    await sees(pilot, "C Œ U R in 1")


@at_home(saved={"language": "es"})
async def test_the_next_daily_and_the_helper_keep_the_language(pilot):
    await pilot.press("enter", "ctrl+g", "y")
    await click(pilot, "Next daily")
    await sees(pilot, "Daily of 2, Spanish")
    await pilot.press("escape", "w")
    await copy(pilot, "niños=xxgyx")
    assert clues(pilot) == ["niños XX!?X"]
    await sees(pilot, "Turn 2")


@at_home(saved={"words": "fi.txt"}, before=lambda: write("fi.txt", "kissa koira kukka"))
async def test_a_list_of_ones_own_is_left_only_after_a_question(pilot):
    await pilot.press("o")
    await choose(pilot, "Language ‹ fi.txt")
    await pilot.press("enter")
    assert pilot.app.context.session.preferences.words
    await pilot.press("enter", "y", "right", "escape", "enter")
    assert preferences.values_in(PLACES.preferences, print) == {"language": "de"}
    assert state(pilot).match.record.words_file == ""
