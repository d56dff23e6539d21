import math
import shutil
from itertools import product

import pytest

from pyword.engine import WINNING, Clue, Marking, marks_for
from pyword.files.paths import cache_folder
from pyword.solver import book, cache
from pyword.solver.adviser import Adviser
from pyword.solver.position import Goal, Position
from pyword.solver.ranking import Ranking
from pyword.words import lists

ANSWERS = tuple(lists.secret_words(None))
DICTIONARY = tuple(lists.dictionary(None, list(ANSWERS)))
SMALL = Position(ANSWERS[:40], ANSWERS[:80])


@pytest.mark.parametrize("mode", list(product(Marking, (False, True), Goal)), ids=str)
def test_the_book_is_that_of_the_bundled_lists(mode):
    start = Position(ANSWERS, DICTIONARY, *mode)
    assert book.openers(start), "the lists have changed: run scripts/build_book.py"
    opener = book.openers(start)[0]
    replies = sorted({marks_for(opener.guess, word, start.marking) for word in ANSWERS} - {WINNING})
    seconds = [start.at([Clue(opener.guess, marks)]) for marks in replies]
    plans = [book.reply(position) for position in seconds]
    won_at_once = opener.wins[0] * start.goal.reward(1)
    assert sum(plan.value(start.goal) for plan in plans) + won_at_once == opener.value(start.goal)
    for position, plan in list(zip(seconds, plans, strict=True))[::25]:
        assert Ranking(position).advice(1, math.inf).plans == [plan]


def test_other_lists_are_searched():
    assert not book.openers(Position(ANSWERS[1:], DICTIONARY))
    assert not book.openers(Position(ANSWERS, DICTIONARY[1:]))


@pytest.fixture
def cached(monkeypatch):
    """An answer, and the file that holds it."""
    monkeypatch.setattr(cache, "WORTH_KEEPING", 0)
    advice = Adviser(SMALL).advice(2, math.inf)
    [path] = (cache_folder() / "proofs").iterdir()
    return advice, path


def test_a_cached_proof_needs_no_search(cached, monkeypatch):
    monkeypatch.delattr(Ranking, "advice")
    assert Adviser(SMALL).advice(2, 0) == cached[0]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-3], lambda data: data[:-1] + b"7"]
)
def test_a_damaged_cache_changes_no_answer(cached, damage):
    advice, path = cached
    path.write_bytes(damage(path.read_bytes()))
    assert Adviser(SMALL).advice(2, math.inf) == advice


def test_another_positions_proof_is_not_believed(cached):
    other = Position(ANSWERS[40:80], ANSWERS[:80])
    advice = Adviser(other).advice(2, math.inf)
    [path] = set(cached[1].parent.iterdir()) - {cached[1]}
    shutil.copy(cached[1], path)
    assert Adviser(other).advice(2, math.inf) == advice != cached[0]


def test_an_unwritable_cache_changes_no_answer(cached):
    shutil.rmtree(cache_folder())
    cache_folder().write_text("a file in the folder's place")
    assert Adviser(SMALL).advice(2, math.inf) == cached[0]
