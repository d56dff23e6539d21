import math
import shutil
from dataclasses import replace
from itertools import count, product
from pathlib import Path

import pytest

from pyword import hint
from pyword.engine import LENGTHS, Clue, Demands, Lists, Marking, Rules
from pyword.solver.coaching.review import Reviewer
from pyword.solver.effort import Effort
from pyword.solver.exact import adviser, book
from pyword.solver.exact.cache import CachedProof
from pyword.solver.exact.ranking import Ranking
from pyword.solver.objective import Goal, Objective
from pyword.solver.plan import Plan
from pyword.solver.position import Position
from pyword.words.lists import bundled_answers, lists_of
from tests.support import RULES

pytestmark = pytest.mark.slow

LISTS = lists_of(RULES, bundled_answers(RULES), None)
SMALL = Position(Lists(LISTS.answers[:40], LISTS.answers[:80]))
CACHE = Path("cache")
STARTS = [
    Position(LISTS, Rules(marking=marking, hard=hard), Objective(goal))
    for marking, hard, goal in product(Marking, (False, True), Goal)
]
STARTS += [
    replace(start, familiar=True)
    for start in STARTS
    if (start.objective.goal is Goal.POINTS) == (start.rules.marking is Marking.PYWORD)
]
WEB_STARTS = [
    Position.with_defaults(LISTS, Rules(hard=h, marking=Marking.WORDLE), None, True, None)
    for h in (False, True)
]


def review(position, effort):
    return Reviewer(position).steps(position, effort)


def slowly():
    """A proof that seems to take long enough to be kept."""
    return Effort(math.inf, cache=CACHE, clock=count().__next__)


@pytest.mark.parametrize("start", STARTS + WEB_STARTS, ids=lambda start: start.mode)
def test_the_book_is_that_of_the_bundled_lists(start):
    first = book.advice(start)
    assert first, "the lists have changed: run scripts/build_book.py"
    assert first.proven == (not start.web)
    assert len({plan.guess for plan in first.plans}) == len(first.plans)
    opener = first.plans[0]
    seconds = [reply for reply in start.replies(opener.guess) if not reply.won]
    advice = [book.advice(position) for position in seconds]
    at_once = opener.wins[0] * start.objective.reward(1)
    assert sum(a.plans[0].value(start.objective) for a in advice) + at_once == opener.value(
        start.objective
    )
    for position, known in list(zip(seconds, advice, strict=True))[
        : -20 : 1000 if start.web else 40
    ]:
        guesses = position.candidates if start.web else position.guesses(position.candidates)
        guesses = [
            guess for guess in guesses if not Demands.of(position.clues, start.rules).breach(guess)
        ]
        assert Ranking(position, guesses, Effort(math.inf)).advice(1).plans == known.plans


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", LENGTHS)
def test_the_web_games_opener_is_in_the_book_at_every_length(length, hard):
    rules = Rules(length=length, hard=hard)
    lists = lists_of(rules, bundled_answers(rules), None)
    start = Position.with_defaults(lists, replace(rules, marking=Marking.WORDLE), None, True, None)
    assert book.advice(start).plans[:1] == book.advice(start.with_past([])).plans


@pytest.mark.parametrize("start", WEB_STARTS, ids=lambda start: start.mode)
def test_the_books_replies_are_words_that_a_person_would_play(start):
    for reply in start.replies(book.advice(start).plans[0].guess):
        assert reply.won or reply.is_familiar_enough(book.advice(reply).plans[0].guess)


def test_other_lists_are_searched():
    assert not book.advice(Position(replace(LISTS, answers=LISTS.answers[1:])))
    assert not book.advice(Position(replace(LISTS, dictionary=LISTS.dictionary[1:])))


@pytest.fixture
def cached():
    """An answer, and the file that holds it."""
    advice = adviser.advice(SMALL, 2, slowly())
    [path] = (CACHE / "proofs").iterdir()
    return advice, path


def test_a_cached_proof_needs_no_time(cached):
    assert adviser.advice(SMALL, 2, Effort(0, cache=CACHE)) == cached[0]
    assert adviser.advice(SMALL, 2, Effort(0)) != cached[0]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-3], lambda data: data[:-1] + b"7"]
)
def test_a_damaged_cache_changes_no_answer(cached, damage):
    advice, path = cached
    path.write_bytes(damage(path.read_bytes()))
    assert adviser.advice(SMALL, 2, slowly()) == advice


def test_another_positions_proof_is_not_believed(cached):
    other = Position(Lists(LISTS.answers[40:80], LISTS.answers[:80]))
    advice = adviser.advice(other, 2, slowly())
    [path] = set(cached[1].parent.iterdir()) - {cached[1]}
    shutil.copy(cached[1], path)
    assert adviser.advice(other, 2, slowly()) == advice != cached[0]


def test_an_unwritable_cache_changes_no_answer(cached):
    shutil.rmtree(CACHE)
    CACHE.write_text("a file in the folder's place")
    assert adviser.advice(SMALL, 2, slowly()) == cached[0]


def with_a_loss_worth_risking():
    """Two turns are left: the likely word first may lose, and a probe first never does."""
    lists = Lists(("aaaab",), ("aaaab", "aaaac", "aaaad", "bcdzz"), {"aaaab": 500})
    clues = [Clue("qqqqq", "XXXXX")] * 3 + [Clue("aaaae", "!!!!X")]
    return Position.with_defaults(lists, Rules(marking=Marking.WORDLE), None, True, False).at(clues)


@pytest.mark.parametrize("effort", [Effort(600), Effort(math.inf)])
def test_a_web_hint_and_its_review_have_one_objective_whatever_the_limit(effort):
    position = with_a_loss_worth_risking()
    advice = adviser.advice(position, 1, effort)
    assert (advice.plans[0].guess, advice.plans[0].losses, advice.proven) == ("aaaab", 1, True)
    wasted, *clues = position.clues
    step = review(position.at([*clues, wasted]), effort)[-1]
    assert (step.played.win_rate < 1, step.proven) == (True, True)


@pytest.mark.parametrize("marking", Marking)
@pytest.mark.parametrize(
    ("goal", "hard", "opener"),
    [
        ("points", False, "trace"),
        ("points", True, "trace"),
        ("guesses", False, "crate"),
        ("guesses", True, "salet"),
    ],
)
def test_the_openers_that_the_docs_name(marking, goal, hard, opener):
    found = hint(marking=marking, goal=goal, hard=hard)
    assert (found.suggestions[0].guess, found.proven) == (opener, True)


@pytest.mark.parametrize("rule", [["--ultra-hard"], ["--turns", "8"], ["--turns", "4", "--hard"]])
def test_the_first_web_hint_of_other_rules_needs_no_search(pyword, monkeypatch, rule):
    monkeypatch.delattr(adviser, "_searched")
    assert "Best guess found: " in pyword("solve-hint", "--web", *rule).out


def test_a_word_that_the_book_loses_is_not_counted_as_won_with_more_turns():
    rates = [hint(web=True, turns=turns).suggestions[0].win_rate for turns in (5, 6, 8)]
    assert rates[0] < rates[1] == rates[2] < 1


def test_a_proof_is_not_taken_for_that_of_another_mode():
    start = Position(lists_of(Rules(), ["growl", "prowl", "brown"], []))
    plans = [Plan("growl", (1, 2, 0, 0, 0, 0), 0)]
    CachedProof(Path("cache"), start, "best 1").save(plans, seconds=9)
    assert CachedProof(Path("cache"), start, "best 1").load() == plans
    assert CachedProof(Path("cache"), start.under(Rules(hard=True)), "best 1").load() == []
