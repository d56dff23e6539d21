"""Answers about a position that has candidates: from the book, else the cache, else a search."""

import math
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from pyword.engine import TURNS, Demands, Word
from pyword.errors import PywordError
from pyword.solver import book
from pyword.solver.cache import CachedProof
from pyword.solver.plan import Advice, Plan, Tree
from pyword.solver.position import Effort, Position

if TYPE_CHECKING:
    from pyword.solver.ranking import Ranking

MAX_TABLE = 400_000_000  # bytes; past it, fewer guesses are tried and nothing is proven
_SAMPLED_WORDS, _SAMPLED_GUESSES = 500, 10_000
_LONG = 600  # candidates, from which rating a guess is worth every core


def _guesses(position: Position) -> list[Word]:
    """Every guess that a strategy from here may use."""
    guesses, lists = list(position.lists.offered), position.lists
    if position.familiar:
        usable = lists.everyday.union(lists.answers, position.candidates)
        guesses = list(filter(usable.__contains__, guesses))
    return Demands.of(position.clues, position.rules).met_by(guesses)


def _ranking(position: Position, guesses: list[Word], effort: Effort) -> "Ranking":
    from pyword.solver.ranking import Ranking  # loads NumPy

    return Ranking(position, guesses, effort)


def _is_too_large(position: Position, guesses: list[Word]) -> bool:
    cell = 1 if 3**position.rules.length <= 256 else 2
    return len(position.candidates) * len(guesses) * cell > MAX_TABLE


def shortlist(position: Position, count: int) -> list[Word]:
    """The guesses that split the candidates best, or a sample of them if there are too many."""
    words, guesses = position.candidates, _guesses(position)
    if _is_too_large(position, guesses):
        likely = words[: len(words) // 4] if position.web else words
        sample = position.among(likely[:: len(likely) // _SAMPLED_WORDS + 1])
        guesses = guesses[:: len(guesses) // _SAMPLED_GUESSES + 1]
        position, guesses = sample, sorted({*guesses, *sample.candidates})
    return _ranking(position, guesses, Effort()).promising(count)


def _searched(position: Position, count: int, effort: Effort, known: Advice | None) -> Advice:
    guesses = _guesses(position)
    if not _is_too_large(position, guesses):
        ranking = _ranking(position, guesses, effort)
        return ranking.advice(count, *(known[:2] if known else ()))
    plans, deadline = list[Plan](), effort.clock() + effort.seconds
    for guess in shortlist(position, count):
        if plans and effort.clock() > deadline:
            break
        plans.append(_played_out(position, guess, replace(effort, seconds=0), own_words=True)[0])
    return Advice(sorted(plans, key=lambda plan: -plan.value(position)), False, False)


def _is_proven(position: Position, plan: Plan, effort: Effort) -> bool:
    """Whether the best plan of the tempered position is also best by the goal itself."""
    if position.tempered(effort) is position or not plan.losses:
        return True
    strict = _searched(position, 1, effort, None)
    return strict.proven and strict.plans[0].value(position) == plan.value(position)


def advice(position: Position, count: int, effort: Effort) -> Advice:
    """Up to `count` suggestions, best first."""
    known, tempered = book.advice(position), position.tempered(effort)
    if known and count <= len(known.plans):
        settled = known.proven and count == 1
        if settled or effort.seconds < math.inf:
            return Advice(known.plans[:count], known.proven, settled)
    proof, start = CachedProof(effort.cache, tempered, f"best {count}"), effort.clock()
    if plans := proof.load():
        return Advice(plans, proven=True, settled=True)
    found = _searched(tempered, count, effort, known)
    left = replace(effort, seconds=effort.seconds - (effort.clock() - start))
    if found.proven and not _is_proven(position, found.plans[0], left):
        return Advice(found.plans, proven=False, settled=found.settled)
    if found.settled:
        proof.save(found.plans, effort.clock() - start)
    return found


def _played_out(
    position: Position, guess: Word, effort: Effort, *, own_words: bool = False
) -> tuple[Plan, bool]:
    """The plan of a guess, with each reply solved by itself. `own_words` guesses only what fits."""
    from pyword.solver.parallel import spread

    deadline, replies = effort.clock() + effort.seconds, position.replies(guess)

    def solved(number: int) -> tuple[Tree, bool]:
        reply, words = replies[number], replies[number].candidates
        if reply.won:
            return {guess: ()}, True
        if len(words) <= 2 or reply.turn >= TURNS:
            return {word: (words[0], word) for word in words} | {words[0]: (words[0],)}, True
        left = Effort(max(0, deadline - effort.clock()), clock=effort.clock)
        found = _searched(reply.among(words) if own_words else reply, 1, left, None)
        return found.plans[0].tree, found.proven

    # Against a deadline the quick ones go first; otherwise the slow ones, to keep all cores busy.
    order = range(len(replies))[:: -1 if effort.seconds == math.inf else 1]
    cores = effort.cores if len(position.candidates) > _LONG else 1
    tree: dict[Word, tuple[Word, ...]] = {}
    proven = True
    with closing(spread(solved, iter(order), cores, alone=0)) as results:
        for part, is_proven in results:
            tree.update({word: (guess, *guesses) for word, guesses in part.items()})
            proven &= is_proven
            if effort.on_progress:
                effort.on_progress(len(tree), len(position.candidates))
    return Plan.of(position, guess, tree), proven


def rating(
    position: Position, guess: Word, effort: Effort, *, with_tree: bool = False
) -> tuple[Plan, bool]:
    """The best strategy found after any word at all, and whether it is proven best."""
    proof, start = CachedProof(effort.cache, position, f"after {guess}"), effort.clock()
    for plan in [] if with_tree else book.rated(position) + proof.load():
        if plan.guess == guess:
            return plan, True
    plan, proven = _played_out(tempered := position.tempered(effort), guess, effort)
    proven &= tempered is position or not plan.losses
    if proven:
        proof.save([plan], effort.clock() - start)
    return plan, proven


def evaluation(position: Position, opener: Word | None, effort: Effort, *, with_tree: bool) -> Plan:
    """Proven best play after the opener, or after the first hint. Each word counts once."""
    opener = opener or advice(position, 1, effort).plans[0].guess
    if _is_too_large(largest := position.replies(opener)[-1], _guesses(largest)):
        raise PywordError(f"{opener} leaves too many words for a proof; use shorter lists")
    unlimited = replace(effort, seconds=math.inf)
    plan, _ = rating(position, opener, unlimited, with_tree=with_tree or position.web)
    return Plan.of(replace(position, web=False), opener, plan.tree) if position.web else plan
