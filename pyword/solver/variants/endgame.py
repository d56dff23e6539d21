"""Search several boards exactly, where few combinations of secrets are left.

Every open board takes one winning guess, so a game's length depends only on its *misses*: the
guesses that win no board. With fewer turns than open boards, each miss costs a board, so the
fewest misses win the most boards.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pyword.engine import points
from pyword.solver.exact.scanner import Scanner
from pyword.solver.patterns import PatternTable
from pyword.solver.variants.combinations import total_weight

Candidates = tuple[int, ...]  # The words left by their numbers, the heaviest first.
OpenBoards = tuple[Candidates, ...]  # The open boards, sorted.
_LOSS = 1 << 100  # A loss costs more than any total weight of combinations times any misses.
_ROUNDING = 1e-9  # A bound is lowered by this share, since it is worked out in floats.


class CostedGuess(NamedTuple):
    """A guess with the cost of best play after it. The best one sorts first."""

    cost: int  # Weight times misses, over the combinations. A loss outweighs all misses.
    worst: int  # No combination that is won has more misses.
    order: int  # Of equal choices, that which was tried first is taken.
    guess: int


class Totals(NamedTuple):
    """Sums over all combinations of secrets, each counted by its weight."""

    turns_used: int
    points: int
    wins: int
    boards_won: int


class Endgame:
    """An exact search that remembers the best choice of each set of boards that it has met."""

    def __init__(
        self, table: PatternTable, weights: Sequence[int], check_time: Callable[[], None]
    ) -> None:
        self._table = table
        self._weights = weights
        self._check_time = check_time
        self._scanner = Scanner(table, weights, len(table.guesses), 0)
        self._word_of = {guess: word for word, guess in enumerate(table.as_guess.tolist())}
        self._best: dict[tuple[OpenBoards, int], CostedGuess] = {}

    def weight(self, boards: OpenBoards) -> int:
        """Return the total weight of the ways to give the boards distinct secrets."""
        return total_weight(boards, self._weights.__getitem__)

    def _groups(self, board: Candidates, guess: int) -> list[Candidates]:
        column = self._table.column(guess)
        groups = defaultdict(list)
        for word in board:
            groups[column[word]].append(word)
        return list(map(tuple, groups.values()))

    def _replies(self, boards: OpenBoards, guess: int) -> Iterator[tuple[OpenBoards, int]]:
        """Yield the boards that each reply to the guess leaves open, with a factor.

        The factor is the weight of the word that the guess won, or 1 if it won no board.
        """
        winner = (self._word_of.get(guess),)
        for groups in product(*(self._groups(board, guess) for board in boards)):
            left = tuple(sorted(group for group in groups if group != winner))
            if len(left) == len(boards):
                yield left, 1
            elif len(left) == len(boards) - 1 and winner[0] is not None:
                yield left, self._weights[winner[0]]

    def rated(
        self, boards: OpenBoards, spare: int, guess: int, limit: float = np.inf
    ) -> CostedGuess | None:
        """Return a guess with its cost, or None if it costs more than `limit`.

        `spare` is how many guesses may still miss before the game is lost. Below 0, it is the turns
        left less the open boards, and the cost is the misses in those turns.
        """
        cost = worst = 0
        for left, factor in self._replies(boards, guess):
            if not (weight := self.weight(left)):
                continue
            missed = int(len(left) == len(boards))
            if spare < 0:
                is_last_turn = len(boards) + spare == 1
                later = 0 if is_last_turn else self.best(left, spare - missed).cost
                cost += factor * (later + missed * weight)
            elif missed > spare:
                cost += factor * weight * _LOSS
            elif left:
                after = self.best(left, spare - missed)
                cost += factor * (after.cost + missed * (weight - after.cost // _LOSS))
                worst = max(worst, after.worst + missed)
            if cost > limit:
                return None
        return CostedGuess(cost, worst, 0, guess)

    def _probes(self, boards: OpenBoards) -> Iterator[tuple[float, int]]:
        """Yield the guesses that split some board, each after a lower bound on its cost.

        Of guesses that split alike, one is given. The bound counts this guess as a miss, and the
        next too unless the secret is the heaviest word of its group.
        """
        splits = np.zeros(len(self._table.guesses), bool)
        misses_again = np.full(len(splits), float(len(set(boards)) == len(boards)))
        for board in set(boards):
            tops = self._scanner.scan(board, None).tops
            splits |= tops > self._weights[board[0]]
            misses_again *= 1 - tops / sum(self._weights[word] for word in board)
        guesses = np.flatnonzero(splits)
        seen = set()
        weight = self.weight(boards) * (1 - _ROUNDING)
        for guess in guesses[misses_again[guesses].argsort(kind="stable")].tolist():
            split = tuple(tuple(self._groups(board, guess)) for board in boards)
            if split not in seen:
                seen.add(split)
                yield weight * (1 + misses_again[guess]), guess

    def ranked(self, boards: OpenBoards, spare: int, wanted: int) -> list[CostedGuess]:
        """Return the best choices. A known word is played first, which never costs a turn."""
        self._check_time()
        known = [board[0] for board in boards if len(board) == 1]
        words = known + [word for board in sorted(boards, key=len) for word in board]
        own = list(dict.fromkeys(self._table.as_guess[words].tolist()))
        choices: list[CostedGuess] = []

        def enter(order: int, guess: int) -> None:
            limit = choices[-1].cost if len(choices) == wanted else np.inf
            if choice := self.rated(boards, spare, guess, limit):
                choices[:] = sorted([*choices, choice._replace(order=order)])[:wanted]

        def can_place(cost: float) -> bool:
            """Whether a probe of this cost may beat the last choice, or be safer than it."""
            if len(choices) < wanted:
                return True
            margin = 1 if choices[-1].worst > 1 else 1 - 2 * _ROUNDING
            return cost <= choices[-1].cost * margin

        if known and wanted == 1:
            enter(0, own[0])
            return choices
        for order, guess in enumerate(own):
            enter(order, guess)
        may_probe = spare > 0 or (spare < 0 and len(boards) + spare > 1)
        if may_probe and can_place(self.weight(boards) * (1 - _ROUNDING)):
            for order, (least, guess) in enumerate(self._probes(boards), len(own)):
                self._check_time()
                if not can_place(least):
                    break
                if guess not in own:
                    enter(order, guess)
        return choices

    def best(self, boards: OpenBoards, spare: int) -> CostedGuess:
        if (boards, spare) not in self._best:
            [self._best[boards, spare]] = self.ranked(boards, spare, 1)
        return self._best[boards, spare]

    def totals(self, boards: OpenBoards, guess: int, turn: int) -> Totals:
        """Return the sums of a guess on this turn, with best play after it."""
        last_turn = self._table.rules.turns
        turns_used = earned = wins = boards_won = 0
        for left, factor in self._replies(boards, guess):
            if not (weight := self.weight(left)):
                continue
            after = Totals(weight * turn, 0, 0 if left else weight, 0)
            if left and turn < last_turn:
                spare = last_turn - turn - len(left)
                after = self.totals(left, self.best(left, spare).guess, turn + 1)
            won_now = weight if len(left) < len(boards) else 0
            turns_used += factor * after.turns_used
            earned += factor * (after.points + won_now * points(turn))
            wins += factor * after.wins
            boards_won += factor * (after.boards_won + won_now)
        return Totals(turns_used, earned, wins, boards_won)
