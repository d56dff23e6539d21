"""Read the opening book, which scripts/build_book.py fills with the bundled lists' first hints."""

import json
from dataclasses import replace
from functools import cache
from typing import NotRequired, TypedDict

from pyword.engine import Rules, Word
from pyword.files.paths import bundled
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position

FILE = "book.json"
UNPROVEN = " ~"  # Follows a stored reply that is not proven.
_FEWEST_TURNS_ADAPTED = 4  # With fewer turns, the book's second guesses come too late.


class BookPage(TypedDict):
    lists: str  # The fingerprint of the lists that the page is for.
    proven: bool  # The first opener is proven best, and so is the play after each opener.
    openers: list[str]  # Stored plans, the best first.
    replies: dict[str, str]  # Maps the first opener's marks to the next plan, at five letters.
    # Under `web`, it has a digit for each word: the turn on which the first opener wins it.
    turns: NotRequired[str]


def title_of(position: Position) -> str:
    length = position.rules.length
    return position.mode if length == Rules().length else f"{position.mode} {length}"


@cache
def _pages(language: str) -> dict[str, BookPage]:
    return dict(json.loads(bundled(f"{language}/{FILE}").read_bytes()))


def _page(position: Position) -> BookPage | None:
    if len(position.clues) > 1:
        return None
    page = _pages(position.rules.language).get(title_of(position))
    return page if page and page["lists"] == position.fingerprint else None


def _guessing_the_likeliest(position: Position) -> dict[Word, int]:
    """Return each candidate's winning turn, if every guess is the likeliest word left."""
    turns = {position.candidates[0]: position.turn}
    if len(position.candidates) > 1:
        for reply in position.replies(position.candidates[0]):
            turns |= {} if reply.won else _guessing_the_likeliest(reply)
    return turns


def _adapted_opener(position: Position) -> Advice[Plan] | None:
    """Return the opener of the usual web game, with its plan under other turns or past answers.

    The book's first two guesses stay. After them, each group that has a past answer keeps the
    book's play or turns to guessing its likeliest word, whichever is better for the new weights.
    """
    usual = position.without_past or position
    usual_turns = Rules().turns
    page = _page(replace(usual, rules=replace(usual.rules, turns=usual_turns)))
    if not page or "turns" not in page or position.rules.turns < _FEWEST_TURNS_ADAPTED:
        return None
    opener = Plan.from_stored(page["openers"][0]).guess
    stored = zip(usual.lists.offered, map(int, page["turns"]), strict=True)
    won = {word: turn for word, turn in stored if turn <= usual_turns}
    turns = {word: won.get(word, position.rules.turns + 1) for word in position.candidates}
    objective = position.objective

    def value(ends: dict[Word, int]) -> int:
        return sum(objective.weight(word) * objective.reward(turn) for word, turn in ends.items())

    replies = position.replies(opener) if position.past and page["replies"] else []
    for reply in replies:
        if second := page["replies"].get(reply.clues[0].marks):
            for group in reply.replies(second.split()[0]):
                if not (group.won or position.past.isdisjoint(group.candidates)):
                    by_the_book = {word: turns[word] for word in group.candidates}
                    turns |= max(by_the_book, _guessing_the_likeliest(group), key=value)
    return Advice([Plan.ending(objective, opener, turns)], Proof.NONE)


def advice(position: Position) -> Advice[Plan] | None:
    """Return the book's guesses for a position, or None if the book does not have it.

    It has the first turn, and the second turn after its best opener.
    """
    is_adapted = position.without_past or position.rules.turns != Rules().turns
    if is_adapted and position.web and not position.clues:
        return _adapted_opener(position)
    if not (page := _page(position)):
        return None
    openers = list(map(Plan.from_stored, page["openers"]))
    if not position.clues:
        return Advice(openers, Proof.FIRST if page["proven"] else Proof.NONE)
    reply = page["replies"].get(position.clues[0].marks)
    has_last_resort = not position.lists.last_resort.isdisjoint(position.candidates[:1])
    if position.clues[0].guess != openers[0].guess or not reply or has_last_resort:
        return None
    proof = Proof.NONE if reply.endswith(UNPROVEN) else Proof.FIRST
    return Advice([Plan.from_stored(reply.removesuffix(UNPROVEN))], proof)


def turns_of(position: Position, plan: Plan) -> str:
    """Return each word's winning turn under a plan, as digits.

    A loss is the turn after the last.
    """
    lost = position.rules.turns + 1
    return "".join(str(min(len(plan.tree[word]), lost)) for word in position.lists.offered)
