"""Read the opening book, which scripts/build_book.py fills with the bundled lists' first hints."""

import json
from functools import cache
from typing import NotRequired, TypedDict

from pyword.engine import Rules, Word
from pyword.files.paths import bundled
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position

FILE = "book.json"
UNPROVEN = " ~"  # It follows a stored reply that is not proven.


class Page(TypedDict):
    lists: str  # It is the fingerprint of the lists that the page is for.
    proven: bool  # The first opener is proven best, and so is the play after each opener.
    openers: list[str]  # They are stored plans, the best first.
    replies: dict[str, str]  # It maps the first opener's marks to the next plan, at five letters.
    # Under `web`, it has a digit for each word: the turn on which the first opener wins it.
    turns: NotRequired[str]


def title_of(position: Position) -> str:
    length = position.rules.length
    return position.mode if length == Rules().length else f"{position.mode} {length}"


@cache
def _pages() -> dict[str, Page]:
    return dict(json.loads(bundled(FILE).read_bytes()))


def _page(position: Position) -> Page | None:
    if len(position.clues) > 1:
        return None
    page = _pages().get(title_of(position))
    return page if page and page["lists"] == position.fingerprint else None


def usual_strategy(position: Position) -> tuple[Word, dict[Word, int]] | None:
    """On a first turn with past answers, return the book's opener and each word's winning turn.

    That strategy was made for the weights without past answers.
    """
    usual = position.without_past
    page = _page(usual) if usual and not position.clues else None
    if not (usual and page and "turns" in page):
        return None
    turns = dict(zip(usual.lists.offered, map(int, page["turns"]), strict=True))
    opener = Plan.from_stored(page["openers"][0]).guess
    return opener, {word: turns.get(word, position.rules.turns + 1) for word in position.candidates}


def advice(position: Position) -> Advice | None:
    """Return the openers on the first turn, or the next guess after the best of them."""
    if position.without_past and not position.clues:
        strategy = usual_strategy(position)
        return (
            Advice([Plan.ending(position.objective, *strategy)], Proof.NONE) if strategy else None
        )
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
