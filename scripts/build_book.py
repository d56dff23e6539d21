"""Rebuild data/book.json: the solver's first two hints for the bundled lists, in every mode.

The shortlist of a mode is the openers with the highest one-move bound, which are those that sort
the answers into the most groups. Each is played out with proven best play; the best opens.
"""

import json
import math
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

import click

from pyword.engine import WINNING, Clue, Marking, marks_for
from pyword.solver.position import Goal, Position
from pyword.solver.ranking import Ranking
from pyword.words import lists

BOOK = Path(__file__).resolve().parent.parent / "data" / "book.json"
SHORTLIST = 50


def page(start: Position) -> dict[str, object]:
    shortlist = Ranking(start).promising(SHORTLIST)
    openers = [Ranking(start).rating(guess, math.inf)[0] for guess in shortlist]
    openers.sort(key=lambda p: (-p.value(start.goal), p.guess not in start.secrets, p.guess))
    best = openers[0].guess
    replies = {}
    for marks in sorted({marks_for(best, word, start.marking) for word in start.secrets}):
        if marks != WINNING:
            advice = Ranking(start.at([Clue(best, marks)])).advice(1, math.inf)
            replies[marks] = advice.plans[0].stored()
    click.echo(f"{start.mode}: {openers[0].stored()}")
    return {"openers": [plan.stored() for plan in openers], "replies": replies}


@click.command(help=__doc__)
def main() -> None:
    secrets = lists.secret_words(None)
    dictionary = tuple(lists.dictionary(None, secrets))
    rules = product(Marking, (False, True), Goal)
    starts = [Position(tuple(secrets), dictionary, *mode) for mode in rules]
    with ProcessPoolExecutor() as pool:
        modes = dict(zip((start.mode for start in starts), pool.map(page, starts), strict=True))
    book = {"lists": starts[0].lists_hash, "modes": modes}
    BOOK.write_bytes(json.dumps(book, indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
