"""Set each guess of a round beside the best one, and tell skill apart from luck.

A guess is judged by what was known when it was made, never by how the round ended.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pyword.engine import Clue, Word
from pyword.engine.messages import Message, Option
from pyword.errors import PywordError
from pyword.solver.coaching.hints import hint
from pyword.solver.coaching.one_board import OneBoardValuer
from pyword.solver.coaching.steps import Step, Valuer
from pyword.solver.effort import Effort
from pyword.solver.position import Position

OnSteps = Callable[[list[Step]], None]


class Rated(NamedTuple):
    """A step for each guess of a round, and the game that the hints would have played."""

    position: Position
    steps: list[Step]
    hints_game: list[Clue]  # Empty if the secret is not known.


def check_allowed(position: Position) -> None:
    """Raise `PywordError` if hard mode forbids one of the guesses, which then has no rating."""
    if forbidden := position.first_breach():
        turn, guess, breach = forbidden
        mode = "ultra-hard" if position.rules.ultra_hard else "hard"
        off = Option("ultra_hard" if position.rules.ultra_hard else "hard", False)
        raise PywordError(
            f"{mode} mode forbids {guess} on turn {turn}: {breach}",
            Message(f"If the round was not played in {mode} mode, use ", off, "."),
        )


def _valuer_for(position: Position) -> Valuer:
    guesses = [clue.guess for clue in position.clues]
    if not position.rules.has_one_stage:
        return OneBoardValuer(guesses)
    from pyword.solver.coaching import variant_valuers  # This loads NumPy.

    if position.rules.evasive:
        return variant_valuers.EvasiveValuer(guesses)
    return variant_valuers.BoardsValuer(guesses)


class Reviewer:
    """Reviews positions that differ only in their clues, and searches none of them twice.

    So a round can be reviewed as it goes on. Some word must fit each position.
    """

    def __init__(self, position: Position) -> None:
        self._valuer = _valuer_for(position)
        self._steps: dict[tuple[Clue, ...], Step] = {}
        self._hinted: dict[tuple[Clue, ...], Word] = {}

    def _step(self, position: Position, effort: Effort) -> Step:
        if position.clues not in self._steps:
            step = self._valuer.step(position, effort)
            self._steps[position.clues] = step
            self._hinted[position.clues[:-1]] = step.hinted
        return self._steps[position.clues]

    def steps(
        self, position: Position, effort: Effort, on_steps: OnSteps | None = None
    ) -> list[Step]:
        """Return a step for each clue. The effort is for each search.

        The last guess is rated first, since it has the fewest words. `on_steps` is given the steps
        so far, in the order of their turns.
        """
        check_allowed(position)
        clues = position.clues
        quiet = replace(effort, on_progress=None)
        steps: list[Step] = []
        for turn in range(len(clues), 0, -1):
            if effort.on_progress:
                effort.on_progress(len(steps), len(clues))
            steps = [self._step(position.at(clues[:turn]), quiet), *steps]
            if on_steps:
                on_steps(steps)
        # Each step ends on the value that the next one starts from, so that the figures add up.
        linked = [
            step._replace(reached=later.best) if later.is_revalued else step
            for step, later in pairwise(steps)
        ]
        return linked + steps[-1:]

    def _hints_game(self, position: Position, effort: Effort) -> list[Clue]:
        """Return the game of a player who follows the hints, or none if the secret is unknown."""
        secrets = position.known_secrets
        if not position.clues or not (secrets or position.rules.evasive):
            return []
        unnamed = position.lists.withheld - position.lists.last_resort
        game = position.at([])
        while not game.over:
            if game.clues not in self._hinted and (advice := hint(game, effort).advice):
                self._hinted[game.clues] = advice.plans[0].guess
            guess = self._hinted.get(game.clues)
            if not guess or guess in unnamed:
                break
            game = game.at([*game.clues, game.clue_for(guess, secrets)])
        return list(game.clues)

    def rated(self, position: Position, effort: Effort, on_steps: OnSteps | None = None) -> Rated:
        steps = self.steps(position, effort, on_steps)
        return Rated(position, steps, self._hints_game(position, replace(effort, on_progress=None)))


def rated(position: Position, effort: Effort) -> Rated:
    """Return the review of a position's guesses, with the game that the hints would have played."""
    return Reviewer(position).rated(position, effort)
