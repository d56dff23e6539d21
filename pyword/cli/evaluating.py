"""Run `solve-hint --evaluate`, which plays every secret word, and write its tree."""

import math
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from pyword.cli.output import Format, print_json
from pyword.cli.overwriting import is_among, refuse_a_record, save_output
from pyword.engine import Clue, Word
from pyword.errors import PywordError, plural
from pyword.results import (
    BoardsEvaluation,
    Evaluation,
    evaluation_of,
    evaluation_of_trial,
    tree_text,
)
from pyword.solver.coaching import hints
from pyword.solver.effort import Effort
from pyword.solver.exact import adviser
from pyword.solver.position import Position
from pyword.solver.trial import Trial, trial
from pyword.terminal import can_show, note, progress
from pyword.wording.charts import BLOCK, distribution_chart
from pyword.words.lists import parse_word


def check_tree(tree: Path, lists: list[Path | None]) -> None:
    """Raise `PywordError` if writing the tree would destroy one of the lists, or a record."""
    if is_among(tree, filter(None, lists)):
        raise PywordError(f"--tree refuses {tree}: it is a list of this game", "Name another file.")
    refuse_a_record("--tree", tree)


def _following_the_hints(start: Position, opener: Word | None, effort: Effort) -> Trial:
    """Play a variant's games. An evasive one gets proven hints, and several boards timed ones."""
    each = replace(effort, on_progress=None)
    if start.rules.evasive:
        each = replace(each, seconds=math.inf)

    @cache
    def hinted(clues: tuple[Clue, ...]) -> Word:
        if opener and not clues:
            return opener
        return hints.advice_for(start.at(clues), 1, each).plans[0].guess

    words = start.boards[0].candidates
    return trial(lambda clues: hinted(tuple(clues)), words, start.rules, effort.on_progress)


def _totals_text(totals: Evaluation, how: str, plain: bool) -> str:
    """Return the totals of a strategy. `how` says what was played after the opener."""
    words = totals.words
    lines = [
        f"{totals.opener}, then {how}, against each of {plural(words, 'word')}:",
        f"  guesses  {totals.total_guesses:,} ({totals.total_guesses / words:.4f} a word)",
        f"  points   {totals.total_points:,} ({totals.total_points / words:.4f} a word)",
        f"  losses   {totals.losses:,}",
    ]
    wins = list(totals.distribution.values())
    return "\n".join([*lines, "", distribution_chart(wins, totals.losses, plain)])


def evaluate(
    start: Position, first: str | None, effort: Effort, tree: Path | None, format: Format
) -> None:
    """Print the totals of best play after the opener, and write the strategy if a tree is named."""
    opener = None if first is None else parse_word(first, start.rules, "--opener")
    with progress("Playing every word", at_once=not effort.is_timed) as report:
        effort = replace(effort, on_progress=report)
        if start.rules.has_one_stage:
            played = _following_the_hints(start, opener, effort)
            plan = played.plan
            totals = evaluation_of_trial(played, start.rules)
        else:
            plan = adviser.evaluation(start, opener, effort, with_tree=tree is not None)
            totals = evaluation_of(plan)
    if tree:
        save_output(tree, tree_text(plan))
    if plan.guess not in start.lists.dictionary:
        note(f"Note: {plan.guess} is not in the dictionary.")
    if format is Format.JSON:
        print_json(asdict(totals))
    else:
        how = "the hints" if start.rules.boards > 1 else "proven best play"
        print(_totals_text(totals, how, plain=not can_show(BLOCK)), flush=True)
        if isinstance(totals, BoardsEvaluation):
            mean = totals.game_guesses / totals.games
            print(f"\nA game takes {mean:.4f} guesses, in {totals.games:,} games.", flush=True)
