"""Small positions for the solver's tests, in every mode."""

import random
from dataclasses import replace
from itertools import product

from pyword.engine import Clue, Lists, Marking, Rules, marks_for
from pyword.solver.objective import Goal, Objective
from pyword.solver.position import Position

MODES = list(product(Marking, (False, True), Goal))
VARIANTS = [("turns", 1), ("turns", 3), ("turns", 8), ("ultra_hard", True)]
VARIANT_MODES = list(product(Marking, [False], Goal, VARIANTS))


def position_of(secrets, mode, others=(), **more):
    marking, hard, goal, *variant = mode
    lists = Lists(tuple(sorted(secrets)), tuple(sorted({*secrets, *others})))
    rules = Rules(length=len(min(secrets)), marking=marking, hard=hard, **dict(variant))
    return Position(lists, rules, Objective(goal, turns=rules.turns), **more)


def random_position(seed, mode, used, weighted):
    """Near neighbours, as in catch, hatch and match, which make a search work and lose."""
    chance, length = random.Random(repr((seed, mode, used, weighted))), (5, 5, 4, 7)[seed % 4]
    alphabets = chance.choice(
        [["abc"] * 5, ["abcdefgh", "a", "b", "cd", "ab"], ["abcdefghijk", "a", "ab", "c", "d"]]
    )
    alphabets = [*alphabets, "e", "ab"][:length]
    secrets = {"".join(map(chance.choice, alphabets)) for _ in range(chance.randint(3, 20))}
    others = sorted("".join(chance.choices("abcdefgh", k=length)) for _ in range(6))
    position = position_of(secrets, mode, others, familiar=weighted and seed > 1)
    if weighted:
        tiers = chance.choice([(1, 5, 500), range(1, 30), (2, 3)])
        weights = {word: chance.choice(tiers) for word in position.lists.dictionary}
        known = {"answers": position.lists.answers[::2], "everyday": frozenset(others[:3])}
        objective = replace(position.objective, weights=weights)
        position = replace(position, lists=replace(position.lists, **known), objective=objective)
    clues = [Clue("z" * length, "X" * length)] * used
    if used and seed % 2:  # a clue that hard mode must respect
        guess = "".join(chance.choices("abzzzz", k=length))
        clues[0] = Clue(guess, marks_for(guess, min(secrets), position.rules.marking))
    return position.at(clues)
