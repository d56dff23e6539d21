"""The search against a plain exhaustive one, which shares only the engine with it."""

import math
import random
from collections import defaultdict
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword.engine import TURNS, WINNING, Clue, Demands, Marking, marks_for, points
from pyword.solver import patterns, search
from pyword.solver.patterns import MARKS, PatternTable
from pyword.solver.position import Goal, Position
from pyword.solver.ranking import Ranking
from pyword.words import lists
from tests.support import words

MODES = list(product(Marking, (False, True), Goal))
WASTED = Clue("zzzzz", "XXXXX")


def measures(goal, turns):
    """What a goal compares, for wins on these turns."""
    if goal is Goal.POINTS:
        return sum(map(points, turns)), len(turns)
    return len(turns), -sum(turns)


def exhaustive(position):
    """For every allowed guess, the measures of the best strategy that starts with it."""
    goal, marking = position.goal, position.marking

    def allowed(demands):
        return [guess for guess in position.dictionary if not demands.breach(guess)]

    def winning_turns(guess, left, turn, demands):
        groups = defaultdict(list)
        for secret in left:
            groups[marks_for(guess, secret, marking)].append(secret)
        turns = [turn] * len(groups.pop(WINNING, []))
        for marks, group in groups.items() if turn < TURNS else ():
            later = demands.after(Clue(guess, marks), marking) if position.hard else demands
            turns += best(tuple(group), turn + 1, later)
        return turns

    @cache
    def best(left, turn, demands):
        options = (winning_turns(guess, left, turn, demands) for guess in allowed(demands))
        return max(options, key=lambda turns: measures(goal, turns))

    start = (position.candidates, position.turn, position.demands)
    return {g: measures(goal, winning_turns(g, *start)) for g in allowed(position.demands)}


def measured(goal, plan):
    return measures(goal, [turn for turn, n in enumerate(plan.wins, 1) for _ in range(n)])


def random_position(seed, mode, used):
    """Near neighbours, as in catch, hatch and match, which make a search work and lose."""
    chance = random.Random(repr((seed, mode, used)))
    alphabets = chance.choice(
        [["abc"] * 5, ["abcdefgh", "a", "b", "cd", "ab"], ["abcdefghijk", "a", "ab", "c", "d"]]
    )
    secrets = {"".join(map(chance.choice, alphabets)) for _ in range(chance.randint(3, 20))}
    others = {"".join(chance.choices("abcdefgh", k=5)) for _ in range(6)}
    position = Position(tuple(sorted(secrets)), tuple(sorted(secrets | others)), *mode)
    clues = [WASTED] * used
    if used and seed % 2:  # a clue that hard mode must respect
        guess = "".join(chance.choices("abzzzz", k=5))
        clues[0] = Clue(guess, marks_for(guess, min(secrets), position.marking))
    return position.at(clues)


@pytest.mark.parametrize("used", range(TURNS))
@pytest.mark.parametrize("mode", MODES, ids=lambda mode: " ".join(map(str, mode)))
def test_it_agrees_with_an_exhaustive_search(mode, used):
    for seed in range(4):
        position = random_position(seed, mode, used)
        truth, goal = exhaustive(position), position.goal
        advice = Ranking(position).advice(3, math.inf)
        found = [measured(goal, plan) for plan in advice.plans]
        assert advice.proven
        assert found == sorted(truth.values(), reverse=True)[: len(found)]
        assert found == [truth[plan.guess] for plan in advice.plans]
        ranking = Ranking(position)
        assert truth == {g: measured(goal, ranking.rating(g, math.inf)[0]) for g in truth}


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: " ".join(map(str, mode)))
def test_a_clock_or_a_full_memory_never_changes_a_proven_answer(mode, monkeypatch):
    secrets = tuple(word for word in lists.secret_words(None) if word.endswith("er"))[:70]
    position = Position(secrets, secrets, *mode, clues=(WASTED,))
    proof = Ranking(position).advice(1, math.inf)
    monkeypatch.setattr(search, "_MAX_NODES", 50)
    outcomes = set()
    for ticks in (0, 10, 100, 1000, 10**9):
        clock = iter(range(10**9)).__next__
        for module in ("search", "ranking"):
            monkeypatch.setattr(f"pyword.solver.{module}.monotonic", clock)
        advice = Ranking(position).advice(1, ticks)
        outcomes.add(advice.proven)
        assert advice.plans[0].words == len(position.candidates)
        assert advice.plans[0].value(position.goal) <= proof.plans[0].value(position.goal)
        assert advice == proof or not advice.proven
    assert outcomes == {False, True}


@given(st.lists(words("abcz"), min_size=1, max_size=8, unique=True), st.sampled_from(Marking))
def test_the_table_has_the_engines_marks(listed, marking):
    table = PatternTable(listed, listed, marking)
    assert [[MARKS[pattern] for pattern in row] for row in table.rows] == [
        [marks_for(guess, secret, marking) for guess in listed] for secret in listed
    ]


@given(st.lists(words(), min_size=3, max_size=20, unique=True), st.sampled_from(Marking))
def test_the_secret_is_never_filtered_out_and_hard_mode_is_the_engines(listed, marking):
    clues = tuple(Clue(guess, marks_for(guess, listed[0], marking)) for guess in listed[1:3])
    assert listed[0] in Position(tuple(listed), tuple(listed), marking, clues=clues).candidates
    demands = Demands.of(clues, marking)
    assert PatternTable(listed, listed, marking).allowed(demands).tolist() == [
        number for number, word in enumerate(listed) if not demands.breach(word)
    ]


@pytest.mark.parametrize("height", [1, 2, 80, 81, 300])
def test_groups_are_counted_alike_for_short_and_tall_tables(height):
    listed = lists.secret_words(None)[:600]
    rows = PatternTable(listed[:height], listed, Marking.WORDLE).rows
    assert patterns.distinct_per_column(rows).tolist() == [len(set(column)) for column in rows.T]
