"""Build each language's book.json, which has the solver's first hints for the bundled lists.

At five letters, each of the eight modes gets an opener that is proven against every guess, and a
proven reply to each of its marks. So do the games of the app, among everyday words.

The pages of --web are too large to prove, and get a timed search: with replies at five letters, and
only openers at the other lengths and in ultra-hard mode.

It can be stopped and run again: a page that fits the lists is kept, and so is each rated opener.
"""

import json
import math
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import click

from pyword.engine import Marking, Rules
from pyword.engine.languages import LANGUAGES
from pyword.solver.effort import Effort
from pyword.solver.exact import adviser, book
from pyword.solver.exact.ranking import Ranking
from pyword.solver.objective import Goal
from pyword.solver.plan import Advice, Plan, Proof
from pyword.solver.position import Position
from pyword.words.lists import bundled_answers, lists_of

ROOT = Path(__file__).resolve().parent.parent
PROOF = Effort(math.inf, os.cpu_count() or 1, cache=ROOT / "build" / "book")
SHORTLIST = 50  # openers that are rated, for --top
FAMILIAR_SHORTLIST = 5
WEB_SHORTLIST = 14
OTHER_LENGTHS_SHORTLIST = 5
WEB_TRIAL = replace(PROOF, seconds=4, cache=None)  # for an opener
WEB_REPLY = replace(WEB_TRIAL, seconds=20)  # Nearly every reply is proven long before that.
HARDNESSES: list[dict[str, Any]] = [{}, {"hard": True}, {"hard": True, "ultra_hard": True}]
GAMES_OF_THE_APP = [(Marking.WORDLE, Goal.GUESSES), (Marking.PYWORD, Goal.POINTS)]
WEB_FINALISTS = 2  # A trial is rough, so this many openers get their replies before one is chosen.


def replies(start: Position, opener: str, effort: Effort) -> dict[str, Advice[Plan]]:
    positions = [reply for reply in start.replies(opener) if not reply.won]
    return {reply.clues[0].marks: adviser.advice(reply, 1, effort) for reply in positions}


def stored(advice: Advice[Plan]) -> str:
    return advice.plans[0].stored() + ("" if advice.proven else book.UNPROVEN)


def page(start: Position, openers: list[Plan], advice: dict[str, Advice[Plan]]) -> book.BookPage:
    new: book.BookPage = {
        "lists": start.fingerprint,
        "proven": not start.web,
        "openers": [plan.stored() for plan in openers],
        "replies": {marks: stored(found) for marks, found in sorted(advice.items())},
    }
    if start.web:
        new["turns"] = book.turns_of(start, openers[0])
    return new


def proven_page(start: Position) -> book.BookPage:
    words = adviser.shortlist(start, FAMILIAR_SHORTLIST if start.familiar else SHORTLIST)
    rated = [adviser.rating(start, word, PROOF).plan for word in words]
    ranking = Ranking(start, start.guesses(start.candidates), PROOF)
    [best] = ranking.advice(1, Advice(rated, Proof.NONE)).plans
    others = [plan for plan in rated if plan.guess != best.guess]
    others.sort(key=lambda plan: (-plan.value(start.objective), plan.guess))
    return page(start, [best, *others], replies(start, best.guess, PROOF))


def with_replies(start: Position, opener: str) -> tuple[Plan, dict[str, Advice[Plan]]]:
    advice = replies(start, opener, WEB_REPLY)
    tree: dict[str, tuple[str, ...]] = {opener: (opener,)}
    for found in advice.values():
        tree |= {word: (opener, *guesses) for word, guesses in found.plans[0].tree.items()}
    return Plan.of(start, opener, tree), advice


def web_page(start: Position) -> book.BookPage:
    """Return a page of the web game. Its opener is an answer, so the game is sure to take it."""
    is_usual_length = start.rules.length == Rules().length
    has_replies = is_usual_length and not start.rules.ultra_hard
    answers = [word for word in adviser.shortlist(start, 200) if word in start.lists.answers]
    words = answers[: WEB_SHORTLIST if is_usual_length else OTHER_LENGTHS_SHORTLIST]
    plans = [adviser.rating(start, word, WEB_TRIAL).plan for word in words]
    plans.sort(key=lambda plan: -plan.value(start.objective))
    if not has_replies:
        return page(start, plans, {})
    finalists = [with_replies(start, plan.guess) for plan in plans[:WEB_FINALISTS]]
    best, advice = max(finalists, key=lambda finalist: finalist[0].value(start.objective))
    return page(start, [best, *(plan for plan in plans if plan.guess != best.guess)], advice)


def start_of(rules: Rules, goal: Goal, *, web: bool, familiar: bool | None = None) -> Position:
    lists = lists_of(rules, bundled_answers(rules), None)
    return Position.with_defaults(lists, rules, goal, web, familiar)


def starts_of(language: str) -> Iterator[Position]:
    """Yield the first turn of each game that has a page."""
    for hard, marking, goal in product((False, True), Marking, Goal):
        yield start_of(Rules(language=language, marking=marking, hard=hard), goal, web=False)
    for length, mode in product(LANGUAGES[language].lengths, HARDNESSES):
        rules = Rules(language=language, length=length, marking=Marking.WORDLE, **mode)
        yield start_of(rules, Goal.GUESSES, web=True)
    for hard, (marking, goal) in product((False, True), GAMES_OF_THE_APP):
        rules = Rules(language=language, marking=marking, hard=hard)
        yield start_of(rules, goal, web=False, familiar=True)


@click.command(help=__doc__)
def main() -> None:
    for language in LANGUAGES:
        path = ROOT / "data" / language / book.FILE
        if not path.exists():
            path.write_text("{}")
        for start in starts_of(language):
            if not book.advice(start):
                new = web_page(start) if start.web else proven_page(start)
                pages = json.loads(path.read_bytes()) | {book.title_of(start): new}
                path.write_bytes(json.dumps(pages, indent=1, sort_keys=True).encode() + b"\n")
                click.echo(f"{book.title_of(start)}: {new['openers'][0]}")


if __name__ == "__main__":
    main()
