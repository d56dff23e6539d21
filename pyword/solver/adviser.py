"""Answers about a position that has candidates: from the book, else the cache, else a search."""

import math
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from pyword.engine import TURNS, Demands, Word
from pyword.errors import PywordError
from pyword.solver import book
from pyword.solver.cache import CachedProof
from pyword.solver.effort import Effort
from pyword.solver.objective import Objective
from pyword.solver.plan import Advice, Plan, Proof, Tree, likeliest_first
from pyword.solver.position import Position

if TYPE_CHECKING:
    from pyword.solver.ranking import Ranking

MAX_TABLE = 400_000_000  # bytes; past it, fewer guesses are tried and nothing is proven
_SAMPLED_WORDS = 500
_SAMPLED_GUESSES = 10_000
_LONG = 600  # candidates, from which rating a guess is worth every core


class Rating(NamedTuple):
    plan: Plan
    is_proven: bool  # no play after its guess is better


def _guesses(position: Position) -> list[Word]:
    """Return every guess that a strategy from here may use, in order."""
    lists = position.lists
    usual = lists.offered_familiar if position.familiar else lists.offered
    guesses = sorted([*usual, *set(position.candidates).difference(usual)])
    return Demands.of(position.clues, position.rules).met_by(guesses)


def _ranking(position: Position, guesses: list[Word], effort: Effort) -> "Ranking":
    from pyword.solver.ranking import Ranking  # loads NumPy

    return Ranking(position, guesses, effort)


def _is_too_large(position: Position, guesses: list[Word]) -> bool:
    cell = 1 if 3**position.rules.length <= 256 else 2
    return len(position.candidates) * len(guesses) * cell > MAX_TABLE


def _sample(words: list[Word], size: int) -> list[Word]:
    return words[:: len(words) // size + 1]


def shortlist(position: Position, count: int) -> list[Word]:
    """The guesses that split the candidates best, or a sample of them if there are too many."""
    guesses = _guesses(position)
    if _is_too_large(position, guesses):
        words = position.candidates
        likely = words[: len(words) // 4] if position.web else words
        position = position.among(_sample(likely, _SAMPLED_WORDS))
        guesses = sorted({*_sample(guesses, _SAMPLED_GUESSES), *position.candidates})
    return _ranking(position, guesses, Effort()).promising(count)


def _sampled(position: Position, count: int, effort: Effort) -> Advice:
    """Return plans for a position that is too large for a table. Later guesses all fit."""
    plans: list[Plan] = []
    deadline = effort.clock() + effort.seconds
    for guess in shortlist(position, count):
        if plans and effort.clock() > deadline:
            break
        plans.append(_played_out(position, guess, replace(effort, seconds=0), own_words=True).plan)
    plans.sort(key=lambda plan: -plan.value(position.objective))
    return Advice(plans, Proof.NONE)


class _Found(NamedTuple):
    advice: Advice
    ranking: "Ranking | None" = None  # It is the search that gave the advice, if one was made.


def _searched(position: Position, count: int, effort: Effort, known: Advice | None) -> _Found:
    guesses = _guesses(position)
    if _is_too_large(position, guesses):
        return _Found(_sampled(position, count, effort))
    ranking = _ranking(position, guesses, effort)
    return _Found(ranking.advice(count, known), ranking)


def holds_for(position: Position, effort: Effort, plan: Plan) -> bool:
    """Whether a plan that is best for the position as searched must be best for the position."""
    return position.as_searched(effort).objective == position.objective or not plan.losses


def _found(position: Position, count: int, effort: Effort, known: Advice | None) -> _Found:
    """Return up to `count` suggestions for the position as it is searched, the best first."""
    if known and count == 1 and known.proven:
        return _Found(Advice(known.plans[:1], Proof.ALL))
    if known and count <= len(known.plans) and effort.is_timed:
        return _Found(Advice(known.plans[:count], known.proof))
    searched = position.as_searched(effort)
    cached = CachedProof(effort.cache, searched, f"best {count}")
    if plans := cached.load():
        return _Found(Advice(plans, Proof.ALL))
    start = effort.clock()
    found = _searched(searched, count, effort, known)
    if found.advice.proof is Proof.ALL:
        cached.save(found.advice.plans, effort.clock() - start)
    return found


def found_in_time(position: Position, count: int, effort: Effort) -> Advice:
    """Return the guesses that `advice` would, without its work on their plans and proof."""
    return _found(position, count, effort, book.advice(position)).advice


def advice(position: Position, count: int, effort: Effort) -> Advice:
    """Return up to `count` suggestions, best first, with what is proven by the goal itself.

    A guess that is best where losses are bearable is often the one with the most wins too, given
    more careful play after it. It is then proven, and its plan is that careful one.
    """
    deadline = effort.clock() + effort.seconds
    found, ranking = _found(position, count, effort, book.advice(position))
    best, *others = found.plans
    if not found.proven or holds_for(position, effort, best):
        return found
    ranking = ranking or _ranking(position.as_searched(effort), _guesses(position), effort)
    if careful := ranking.unbeaten(best, position.objective, deadline):
        return Advice([careful, *others], found.proof)
    return Advice(found.plans, Proof.NONE)


def _played_out(
    position: Position, guess: Word, effort: Effort, *, own_words: bool = False
) -> Rating:
    """The plan of a guess, with each reply solved by itself. `own_words` guesses only what fits."""
    from pyword.solver.parallel import spread

    start = effort.clock()
    replies = position.replies(guess)
    each = Effort(effort.seconds, clock=effort.clock)

    def solved(number: int) -> tuple[Tree, bool]:
        reply = replies[number]
        words = reply.candidates
        if reply.won:
            return {words[0]: ()}, True
        if len(words) <= 2 or reply.turn >= TURNS:
            return likeliest_first(words), True
        found, _ = _searched(
            reply.among(words) if own_words else reply, 1, each.left_since(start), None
        )
        return found.plans[0].tree, found.proven

    order = list(range(len(replies)))  # against a deadline, the quick ones go first
    if not effort.is_timed:
        order.reverse()  # which keeps all cores busy to the end
    cores = effort.cores if len(position.candidates) > _LONG else 1
    tree: dict[Word, tuple[Word, ...]] = {}
    all_proven = True
    with closing(spread(solved, iter(order), cores, alone=0)) as results:
        for part, is_proven in results:
            tree.update({word: (guess, *guesses) for word, guesses in part.items()})
            all_proven &= is_proven
            if effort.on_progress:
                effort.on_progress(len(tree), len(position.candidates))
    return Rating(Plan.of(position, guess, tree), all_proven)


def rating(position: Position, guess: Word, effort: Effort, *, with_tree: bool = False) -> Rating:
    """The best strategy found after any word at all."""
    cached = CachedProof(effort.cache, position, f"after {guess}")
    if not with_tree:
        for plan in book.rated(position) + cached.load():
            if plan.guess == guess:
                return Rating(plan, is_proven=True)
    start = effort.clock()
    plan, is_proven = _played_out(position.as_searched(effort), guess, effort)
    if not (is_proven and holds_for(position, effort, plan)):
        return Rating(plan, is_proven=False)
    cached.save([plan], effort.clock() - start)
    return Rating(plan, is_proven=True)


def evaluation(position: Position, opener: Word | None, effort: Effort, *, with_tree: bool) -> Plan:
    """Proven best play after the opener, or after the first hint. Each word counts once."""
    opener = opener or advice(position, 1, effort).plans[0].guess
    largest = position.replies(opener)[-1]
    if _is_too_large(largest, _guesses(largest)):
        raise PywordError(f"{opener} leaves too many words for a proof; use shorter lists")
    unlimited = replace(effort, seconds=math.inf)
    plan = rating(position, opener, unlimited, with_tree=with_tree or position.web).plan
    if not position.web:
        return plan
    unweighted = replace(position, objective=Objective(position.objective.goal))
    return Plan.of(unweighted, opener, plan.tree)
