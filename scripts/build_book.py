"""Build data/book.json: the solver's first two hints for the bundled five-letter lists.

Each of the eight modes gets an opener that is proven against every guess, and a proven reply to
each of its marks. The two pages of --web are too large to prove, and get a timed search.

It can be stopped and run again: a page that fits the lists is kept, and so is each rated opener.
"""

import json
import math
import os
from dataclasses import replace
from itertools import product
from pathlib import Path

import click

from pyword.engine import Marking, Rules
from pyword.solver import adviser, book
from pyword.solver.effort import Effort
from pyword.solver.objective import Goal, Objective
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position
from pyword.solver.ranking import Ranking
from pyword.words.lists import bundled_answers, lists_of

ROOT = Path(__file__).resolve().parent.parent
BOOK = ROOT / "data" / book.FILE
PROOF = Effort(math.inf, os.cpu_count() or 1, cache=ROOT / "build" / "book")
SHORTLIST = 50  # openers that are rated, for --top
WEB_SHORTLIST, WEB_TRIAL, WEB_REPLY = 14, 30.0, 15.0  # seconds for an opener, and for a reply


def replies(start: Position, opener: str, effort: Effort) -> dict[str, Advice]:
    positions = [reply for reply in start.replies(opener) if not reply.won]
    return {reply.clues[0].marks: adviser.advice(reply, 1, effort) for reply in positions}


def page(start: Position, openers: list[Plan], advice: dict[str, Advice]) -> book.Page:
    return {
        "lists": start.fingerprint,
        "proven": not start.web,
        "openers": [plan.stored() for plan in openers],
        "replies": {
            marks: found.plans[0].stored() + book.UNPROVEN * (not found.proven)
            for marks, found in sorted(advice.items())
        },
    }


def proven_page(start: Position) -> book.Page:
    rated = [adviser.rating(start, word, PROOF)[0] for word in adviser.shortlist(start, SHORTLIST)]
    [best] = (
        Ranking(start, list(start.lists.offered), PROOF).advice(1, Advice(rated, Proof.NONE)).plans
    )
    others = [plan for plan in rated if plan.guess != best.guess]
    others.sort(key=lambda plan: (-plan.value(start.objective), plan.guess))
    return page(start, [best, *others], replies(start, best.guess, PROOF))


def web_page(start: Position) -> book.Page:
    """The opener is an answer, so that the web game is sure to take it."""
    answers, trial = set(start.lists.answers), replace(PROOF, seconds=WEB_TRIAL, cache=None)
    words = [word for word in adviser.shortlist(start, 200) if word in answers][:WEB_SHORTLIST]
    plans = [adviser.rating(start, word, trial)[0] for word in words]
    best, *others = sorted(plans, key=lambda plan: -plan.value(start.as_searched(trial).objective))
    advice = replies(start, best.guess, replace(trial, seconds=WEB_REPLY))
    tree = {w: (best.guess, *g) for a in advice.values() for w, g in a.plans[0].tree.items()}
    best = Plan.of(start, best.guess, tree | {best.guess: (best.guess,)})
    return page(start, [best, *others], advice)


@click.command(help=__doc__)
def main() -> None:
    lists = lists_of(Rules(), bundled_answers(Rules()), None)
    starts = [
        Position(lists, Rules(marking=marking, hard=hard), Objective(goal))
        for hard, marking, goal in product((False, True), Marking, Goal)
    ] + [
        Position.with_defaults(lists, Rules(hard=hard), None, None, True, None)
        for hard in (False, True)
    ]
    for start in starts:
        if not book.advice(start):
            new = (web_page if start.web else proven_page)(start)
            pages = json.loads(BOOK.read_bytes()) | {start.mode: new}
            BOOK.write_bytes(json.dumps(pages, indent=1, sort_keys=True).encode() + b"\n")
            click.echo(f"{start.mode}: {new['openers'][0]}")


if __name__ == "__main__":
    main()
