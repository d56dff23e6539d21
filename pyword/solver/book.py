"""The opening book: the first two hints for the bundled lists, from scripts/build_book.py."""

import json
from typing import TypedDict

from pyword.files.paths import bundled
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position

FILE = "book.json"
UNPROVEN = " ~"  # after a stored reply


class Page(TypedDict):
    lists: str  # their fingerprint
    proven: bool  # the first opener against every guess, and the play after each opener
    openers: list[str]  # stored plans, best first
    replies: dict[str, str]  # by the first opener's marks, the next plan


def _page(position: Position) -> Page | None:
    if len(position.clues) > 1:
        return None
    page: Page | None = json.loads(bundled(FILE).read_bytes()).get(position.mode)
    return page if page and page["lists"] == position.fingerprint else None


def advice(position: Position) -> Advice | None:
    """The openers on the first turn, or the next guess after the best of them."""
    if not (page := _page(position)):
        return None
    openers = list(map(Plan.from_stored, page["openers"]))
    if not position.clues:
        return Advice(openers, Proof.FIRST if page["proven"] else Proof.NONE)
    if position.clues[0].guess != openers[0].guess:
        return None
    reply = page["replies"][position.clues[0].marks]
    proof = Proof.NONE if reply.endswith(UNPROVEN) else Proof.FIRST
    return Advice([Plan.from_stored(reply.removesuffix(UNPROVEN))], proof)


def rated(position: Position) -> list[Plan]:
    """The book's plans that have proven best play after their guess."""
    known = advice(position)
    return known.plans if known and known.proven else []
