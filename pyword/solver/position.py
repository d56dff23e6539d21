"""A position is a round as the player knows it, with what is asked of the solver."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from itertools import accumulate

from pyword.engine import Clue, Demands, Lists, Rules, Word, fitting, marks_for
from pyword.engine.evasion import words_left
from pyword.engine.hard import breach_of
from pyword.engine.marks import clue_on_boards, clues_of_board
from pyword.engine.rules import RULES
from pyword.errors import PywordError
from pyword.solver.objective import Goal, Objective

LIKELY_SHARE = Fraction(95, 100)


@dataclass(frozen=True)
class Position:
    lists: Lists
    rules: Rules = field(default_factory=Rules)
    objective: Objective = field(default_factory=Objective)
    familiar: bool = False  # A guess must be an everyday word, or one of the likeliest left.
    clues: tuple[Clue, ...] = ()
    is_marking_assumed: bool = False  # The player named none, so the default was taken.
    # The candidates, if they are known without a pass over the whole list.
    known: list[Word] | None = field(default=None, compare=False, repr=False)
    past: frozenset[Word] = field(default=frozenset(), compare=False, repr=False)
    # The first turn without the past answers, which the book may know.
    without_past: "Position | None" = field(default=None, compare=False, repr=False)

    # The secret of each board, if it is known. Only a review and a telling letter may use it.
    secrets: tuple[Word, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def with_defaults(
        cls,
        lists: Lists,
        rules: Rules,
        goal: Goal | None,
        web: bool,
        familiar: bool | None,
    ) -> "Position":
        """Return the position before any guess. Each None takes its default, or that of `web`."""
        if web and rules.evasive:
            raise PywordError("an evasive secret's marks depend on its list, so that must be known")
        if rules.boards > 1 and goal is Goal.POINTS:
            raise PywordError(
                "with several boards, the goal is the most wins in the fewest guesses"
            )
        if rules.has_one_stage:
            goal = Goal.GUESSES
        if web:
            objective = Objective(goal or Goal.GUESSES, lists.weights, rules.turns)
        else:
            objective = Objective(goal or Goal.POINTS, turns=rules.turns)
        familiar = web if familiar is None else familiar
        return cls(lists, rules, objective, familiar)

    def under(self, rules: Rules) -> "Position":
        """Return the position under the rules that a game has come to have, such as other turns."""
        if rules == self.rules:
            return self
        objective = replace(self.objective, turns=rules.turns)
        without_past = self.without_past and self.without_past.under(rules)
        return replace(
            self, rules=rules, objective=objective, known=None, without_past=without_past
        )

    def with_past(self, answers: Iterable[Word]) -> "Position":
        """Return the position with these earlier answers unlikely, and in the dictionary."""
        past = frozenset(answers)
        unknown = past.difference(self.lists.dictionary)
        lists = self.lists.with_words(unknown, as_answers=False) if unknown else self.lists
        objective = self.objective.with_past(past)
        return replace(
            self, lists=lists, objective=objective, known=None, past=past, without_past=self.at([])
        )

    @property
    def turn(self) -> int:
        """Return the turn of the next guess, counted from 1."""
        return len(self.clues) + 1

    @property
    def is_last_turn(self) -> bool:
        return self.turn == self.rules.turns

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].wins

    @property
    def over(self) -> bool:
        return self.won or self.turn > self.rules.turns

    @property
    def spare(self) -> int:
        """Return how many more guesses may miss. It is below 0 once not every board can be won."""
        open_boards = sum(not board.won for board in self.boards)
        return self.rules.turns - len(self.clues) - open_boards

    @property
    def web(self) -> bool:
        """Whether any dictionary word may be the secret."""
        return self.objective.weights is not None

    @property
    def boards(self) -> list["Position"]:
        """Return each of several boards as a position of its own, with its clues up to its win."""
        if self.rules.boards == 1:
            return [self]
        rules = replace(self.rules, boards=1)
        return [
            replace(
                self.at(clues_of_board(self.clues, board)),
                rules=rules,
                secrets=self.secrets[board : board + 1],
            )
            for board in range(self.rules.boards)
        ]

    @property
    def won_boards(self) -> list[int]:
        """Return the numbers of the boards that are won, counted from 0."""
        return [number for number, board in enumerate(self.boards) if board.won]

    def first_breach(self) -> tuple[int, Word, str] | None:
        """Return the turn of the first guess that hard mode forbids, that guess, and why."""
        for played, clue in enumerate(self.clues):
            if breach := breach_of(clue.guess, self.clues[:played], self.rules):
                return played + 1, clue.guess, breach
        return None

    @property
    def known_secrets(self) -> tuple[Word, ...]:
        """Return the secret of each board, if they were given or all are found."""
        if self.won and not self.rules.evasive:
            return tuple(board.clues[-1].guess for board in self.boards)
        return self.secrets

    @property
    def needs_marks(self) -> bool:
        """Whether a guess must come with its marks, since they cannot be worked out."""
        return not (self.secrets or self.rules.evasive)

    def clue_for(self, guess: Word, secrets: tuple[Word, ...]) -> Clue:
        """Return the clue that a guess gets next: from these secrets, or from an evasive one."""
        marking = self.rules.marking
        if self.rules.evasive:
            secrets = (words_left(guess, self.candidates, marking)[0],)
        earlier = [clue.guess for clue in self.clues]
        return clue_on_boards(guess, secrets, earlier, marking)

    def guesses(self, candidates: Iterable[Word]) -> list[Word]:
        """Return every guess that a strategy for these candidates may use, in order."""
        usual = self.lists.offered_familiar if self.familiar else self.lists.offered
        guesses = sorted([*usual, *set(candidates).difference(usual)])
        return Demands.of(self.clues, self.rules).met_by(guesses)

    def fitting(self, words: Iterable[Word]) -> list[Word]:
        """Return those of the words that fit the clues, the likeliest first."""
        found = fitting(words, self.clues, self.rules.marking)
        return sorted(found, key=self.objective.weight, reverse=True)

    @cached_property
    def candidates(self) -> list[Word]:
        """Return the words that may be the secret, the likeliest first.

        Under `web`, a last-resort word is among them once it is likelier than any other.
        """
        if self.known is not None:
            return self.known
        if not self.web:
            return self.fitting(self.lists.answers)
        offered = self.fitting(self.lists.offered)
        to_beat = self.objective.weight(offered[0]) if offered else 0
        last_resort = self.fitting(sorted(self.lists.last_resort & self.lists.withheld))
        return [word for word in last_resort if self.objective.weight(word) > to_beat] + offered

    @property
    def likely_count(self) -> int:
        """Return how many of the likeliest candidates hold `LIKELY_SHARE` of the chance."""
        totals = list(accumulate(map(self.objective.weight, self.candidates)))
        return bisect_left(totals, LIKELY_SHARE * totals[-1]) + 1 if totals else 0

    def nameable(self) -> list[Word]:
        """Return the dictionary words that fit and that a hint may name."""
        lists = self.lists
        return self.fitting(lists.offered) or self.fitting(sorted(lists.last_resort))

    def is_familiar_enough(self, word: Word) -> bool:
        """Whether a hint may suggest the word. Under `familiar` it must be common, or likeliest."""
        if not self.familiar or word in self.lists.familiar:
            return True
        weight = self.objective.weight
        return word in self.candidates and weight(word) == weight(self.candidates[0])

    @property
    def mode(self) -> str:
        parts = [self.rules.marking, self.objective.goal, "hard" if self.rules.hard else "normal"]
        parts += [f"{name}={rule}" for name, rule in self.rules.unusual.items() if RULES[name].code]
        if self.web:
            parts.append("web")
        if self.familiar:
            parts.append("familiar")
        return " ".join(parts)

    @property
    def fingerprint(self) -> str:
        """Return a hash of the lists and weights that decide this position's hints."""
        parts = [self.lists.answers, self.lists.offered]
        if self.web or self.familiar:
            weights = self.objective.weights or self.lists.weights
            parts += [tuple(map(str, weights.items())), tuple(sorted(self.lists.everyday))]
        return sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()

    def at(self, clues: Iterable[Clue]) -> "Position":
        """Return the same lists and rules, with other clues."""
        return replace(self, clues=tuple(clues), known=None)

    def among(self, words: Iterable[Word]) -> "Position":
        """Return the position with these words as its only secrets and its only guesses."""
        only = tuple(sorted(words))
        lists = replace(self.lists, answers=only, dictionary=only, withheld=frozenset())
        return replace(self, lists=lists, known=None)

    def replies(self, guess: Word) -> list["Position"]:
        """Return the position after each reply that the guess may get, the fewest words first."""
        groups = defaultdict(list)
        for word in self.candidates:
            groups[marks_for(guess, word, self.rules.marking)].append(word)
        replies = [
            replace(self, clues=(*self.clues, Clue(guess, marks)), known=group)
            for marks, group in groups.items()
        ]
        return sorted(replies, key=lambda reply: len(reply.candidates))
