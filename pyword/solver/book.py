"""The opening book: the first hints for the bundled lists, from scripts/build_book.py."""

import json
from functools import cache
from typing import NotRequired, TypedDict

from pyword.engine import TURNS, Rules
from pyword.files.paths import bundled
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position

FILE = "book.json"
UNPROVEN = " ~"  # after a stored reply


class Page(TypedDict):
    lists: str  # their fingerprint
    proven: bool  # the first opener against every guess, and the play after each opener
    openers: list[str]  # stored plans, best first
    replies: dict[str, str]  # by the first opener's marks, the next plan; only for five letters
    turns: NotRequired[str]  # under `web`, for each word: when the first opener's plan wins it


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


def _reweighed(position: Position, usual: Position) -> Advice | None:
    """The book's opening strategy for the usual weights, and its worth under the position's."""
    page = _page(usual)
    if not page or "turns" not in page:
        return None
    turns = dict(zip(usual.lists.offered, map(int, page["turns"]), strict=True))
    ends = {word: turns.get(word, TURNS + 1) for word in position.candidates}
    opener = Plan.from_stored(page["openers"][0]).guess
    return Advice([Plan.ending(position.objective, opener, ends)], Proof.NONE)


def advice(position: Position) -> Advice | None:
    """The openers on the first turn, or the next guess after the best of them."""
    if position.without_past and not position.clues:
        return _reweighed(position, position.without_past)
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
    """A plan for the first turn as a page holds it, with a loss as the turn after the last."""
    return "".join(str(min(len(plan.tree[word]), TURNS + 1)) for word in position.lists.offered)


def rated(position: Position) -> list[Plan]:
    """The book's plans that have proven best play after their guess."""
    known = advice(position)
    return known.plans if known and known.proven else []
