"""The opening book: the first two hints for the bundled lists, from scripts/build_book.py."""

import json
from typing import NamedTuple

from pyword.files.paths import bundled
from pyword.solver.position import Plan, Position

FILE = "book.json"


class Page(NamedTuple):
    openers: list[Plan]  # the shortlist, best first, each with proven play after it
    replies: dict[str, str]  # by the first opener's marks, the proven next plan, as stored


def _page(position: Position) -> Page | None:
    book = json.loads(bundled(FILE).read_bytes())
    if book["lists"] != position.lists_hash:
        return None
    page = book["modes"][position.mode]
    return Page([Plan.from_stored(opener) for opener in page["openers"]], page["replies"])


def openers(position: Position) -> list[Plan]:
    """The shortlist, if this is the first turn on the book's lists."""
    page = None if position.clues else _page(position)
    return page.openers if page else []


def reply(position: Position) -> Plan | None:
    """The proven best guess, if this is the turn after the book's opener."""
    page = _page(position) if len(position.clues) == 1 else None
    if page and position.clues[0].guess == page.openers[0].guess:
        return Plan.from_stored(page.replies[position.clues[0].marks])
    return None
