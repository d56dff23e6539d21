"""`pyword solve-hint`."""

import math
import sys
from dataclasses import replace
from typing import Annotated

import typer

from pyword.cli.common import (
    DictionaryOption,
    ExitCode,
    Format,
    FormatOption,
    HardOption,
    MarkingOption,
    WordsOption,
    bar_block,
    new_app,
    option_word,
    print_json,
    progress,
)
from pyword.cli.solver_json import evaluation_json, hint_json, review_json
from pyword.dialogue.advice import hint_text, review_text
from pyword.dialogue.charts import distribution_chart
from pyword.dialogue.clues import from_arguments, from_transcript
from pyword.dialogue.terminal import is_terminal, note
from pyword.engine import Clue, Marking
from pyword.errors import PywordError, plural
from pyword.files.paths import words_path
from pyword.files.text import decode
from pyword.solver import hints
from pyword.solver.adviser import DEFAULT_SECONDS, Adviser
from pyword.solver.hints import Hint, Reveal
from pyword.solver.position import Goal, Position
from pyword.solver.review import Step
from pyword.solver.review import review as review_round
from pyword.words import lists

MAX_TRANSCRIPT = 1024 * 1024
_SLOW_PROOF = 1000  # candidates

app = new_app()


def _clues(arguments: list[str]) -> list[Clue]:
    if "-" not in arguments:
        return from_arguments(arguments)
    if len(arguments) > 1:
        raise PywordError("'-' reads the whole round from stdin, so no guess can stand beside it")
    if is_terminal(sys.stdin):
        note("Paste the round, then press Ctrl-D on an empty line.")
    data = sys.stdin.buffer.read(MAX_TRANSCRIPT + 1) if sys.stdin else b""
    if len(data) > MAX_TRANSCRIPT:
        raise PywordError("the transcript is over the limit of 1 MB; paste only the last round")
    return from_transcript(decode(data))


def _seconds(time_limit: float | None, prove: bool) -> float:
    if time_limit is None:
        return math.inf if prove else DEFAULT_SECONDS
    if prove:
        raise PywordError("--prove and --time-limit cannot be combined: a proof takes its time")
    if not time_limit >= 0:
        raise PywordError(f"--time-limit takes a number of seconds from 0, not {time_limit}")
    return time_limit


def _evaluate(position: Position, opener: str | None, seconds: float, format: Format) -> None:
    adviser = Adviser(position)
    with progress("Playing every word") as report:
        if opener is None:
            word = adviser.advice(1, seconds, report).plans[0].guess
        else:
            word = option_word("--opener", opener)
        plan, _ = adviser.rating(word, math.inf, report)
    if word not in position.dictionary:
        note(f"Note: {word} is not in the dictionary.")
    if format is Format.JSON:
        print_json(evaluation_json(plan))
        return
    print(f"{word}, then proven best play, against each of {plural(plan.words, 'word')}:")
    print(f"  guesses  {plan.total_guesses(1):,} ({plan.expected_guesses(1):.4f} a word)")
    print(f"  points   {plan.total_points:,} ({plan.expected_points:.4f} a word)")
    print(f"  losses   {plan.losses:,}\n")
    print(distribution_chart(plan.wins, plan.losses, bar_block()))


def _review(hint: Hint, seconds: float) -> list[Step]:
    """The review, as if the list had the words that fit where it has none of them."""
    position = hint.position
    if not hint.words:
        return []
    if not position.candidates:
        note("Note: the review adds the words that fit to the word list.")
        secrets, dictionary = (
            tuple(sorted({*words, *hint.words}))
            for words in (position.secrets, position.dictionary)
        )
        position = replace(position, secrets=secrets, dictionary=dictionary)
    with progress("Reviewing") as report:
        return review_round(position, seconds, report)


@app.command()
def solve_hint(
    clues: Annotated[
        list[str] | None,
        typer.Argument(metavar="GUESS=MARKS", help="The round so far; - reads a transcript."),
    ] = None,
    reveal: Annotated[Reveal, typer.Option(help="How much to give away.")] = Reveal.GUESS,
    goal: Annotated[
        Goal, typer.Option(help="Most expected points, or most wins in the fewest guesses.")
    ] = Goal.POINTS,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="So many suggestions.")] = 1,
    time_limit: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help=f"Search so long at most. [default: {DEFAULT_SECONDS:g}]"
        ),
    ] = None,
    prove: Annotated[
        bool, typer.Option("--prove", help="Search until the best guess is proven.")
    ] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Rate each given guess beside the best one.")
    ] = False,
    evaluate: Annotated[
        bool, typer.Option("--evaluate", help="Play every secret word, with proven best play.")
    ] = False,
    opener: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="The first guess of --evaluate; else the first hint."),
    ] = None,
    marking: MarkingOption = Marking.PYWORD,
    hard: HardOption = False,
    words: WordsOption = None,
    dictionary: DictionaryOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Find the best next guess, and prove it.

    Marks are g (right place), y (wrong place) and x (absent); !?X, 210 and emoji squares work too.

    \b
    Examples:
      pyword solve-hint trace=xgxxx
      pyword solve-hint trace=xgxxx --reveal letter
      pyword solve-hint --evaluate --opener crane
    """
    if opener is not None and not evaluate:
        raise PywordError("--opener goes with --evaluate")
    if evaluate and (clues or review):
        raise PywordError("--evaluate plays whole rounds, so it takes no guesses and no --review")
    seconds, given = _seconds(time_limit, prove), _clues(clues or [])
    if review and not given:
        raise PywordError("--review needs the guesses to rate, as in trace=xgxxx")
    secrets = sorted(lists.secret_words(words_path(words)))
    guesses = tuple(lists.dictionary(dictionary, secrets))
    position = Position(tuple(secrets), guesses, marking, hard, goal, tuple(given))
    from_the_start = review or not (given or opener)
    if seconds == math.inf and from_the_start and len(secrets) > _SLOW_PROOF:
        note("Note: proving a first guess on a list this long can take hours. Ctrl-C stops it.")
    if evaluate:
        _evaluate(position, opener, seconds, format)
        return
    with progress("Searching") as report:
        hint = hints.hint(position, reveal, top, seconds, on_progress=report)
    steps = _review(hint, seconds) if review else []
    if format is Format.JSON:
        print_json(
            hint_json(hint) | ({"review": review_json(steps, hint.spoilers)} if review else {})
        )
    else:
        print((review_text(steps, goal, hint.spoilers) + "\n\n" if steps else "") + hint_text(hint))
    if hint.advice and top > 1 and hint.advice.proven and not hint.advice.settled:
        note("Note: time ran out for the suggestions after the first; --prove settles them.")
    if hint.diagnosis:
        raise typer.Exit(ExitCode.NO)
