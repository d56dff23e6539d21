"""Build the position that hints start from, for the command, the Python API and the history."""

from collections.abc import Iterable

from pyword.engine import Marking, Rules, Word
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.words.lists import bundled_answers, lists_of


def first_position(
    rules: Rules,
    *,
    answers: Iterable[Word] | None = None,
    dictionary: Iterable[Word] | None = None,
    past: Iterable[Word] | None = None,
    marking: Marking | None = None,
    goal: Goal | None = None,
    web: bool = False,
    familiar: bool | None = None,
) -> Position:
    """Return the first turn. Whatever is None takes its default, and `past` implies `web`."""
    lists = lists_of(rules, bundled_answers(rules) if answers is None else answers, dictionary)
    start = Position.with_defaults(lists, rules, marking, goal, web or past is not None, familiar)
    return start if past is None else start.with_past(past)
