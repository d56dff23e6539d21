"""`pyword play`."""

import os
import re
import sys
from contextlib import closing
from datetime import date
from typing import Annotated

import typer

from pyword.cli.common import (
    DictionaryOption,
    HardOption,
    HofOption,
    MarkingOption,
    WordsOption,
    new_app,
    option_word,
    wants_color,
)
from pyword.dialogue import menu
from pyword.dialogue.feedback import Feedback, painter, unpainted
from pyword.dialogue.play import Look
from pyword.dialogue.terminal import is_terminal, note
from pyword.engine import ROUNDS, Marking, Word
from pyword.errors import PywordError, plural
from pyword.files.paths import hall_path, words_path
from pyword.files.text import quoted
from pyword.records.limits import parse_name
from pyword.session import Session, Settings
from pyword.words.lists import secret_words

app = new_app()


def _day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise PywordError(f"--date takes a calendar date as YYYY-MM-DD, not {quoted(text)}")


def _secrets(texts: list[str], single: bool) -> list[Word]:
    if texts and len(texts) != (1 if single else ROUNDS):
        raise PywordError(
            f"--secret is given once with --single, and otherwise {ROUNDS} times, one for each "
            f"round; it was given {plural(len(texts), 'time')}"
        )
    return [option_word("--secret", text) for text in texts]


def _refuse_two_sources(**given: bool) -> None:
    if len(names := [f"--{name}" for name, is_given in given.items() if is_given]) > 1:
        raise PywordError(f"{names[0]} and {names[1]} cannot be combined: each chooses the words")


def _check_board(feedback: Feedback | None) -> None:
    if feedback not in (None, Feedback.MARKS):
        raise PywordError(
            f"--board and --feedback {feedback} cannot be combined: the board answers with tiles"
        )
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr
    if not all(map(is_terminal, streams)) or os.environ.get("TERM") == "dumb":
        raise PywordError("--board needs a terminal. Leave it out to play line by line.")


@app.command()
def play(
    board: Annotated[bool, typer.Option("--board", help="Play on the full-screen board.")] = False,
    single: Annotated[
        bool, typer.Option("--single", help="One word, no menu, no Hall of Fame.")
    ] = False,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's words, the same for everybody.")
    ] = False,
    day: Annotated[
        str | None,
        typer.Option("--date", metavar="YYYY-MM-DD", help="Another day's daily, as practice."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same words for the same N, as practice.")
    ] = None,
    secret: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="Set a round's word for someone else, as practice."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Do not ask for the name.")
    ] = None,
    marking: MarkingOption = Marking.PYWORD,
    hard: HardOption = False,
    real_words: Annotated[
        bool, typer.Option("--real-words", help="A guess must be in the dictionary.")
    ] = False,
    feedback: Annotated[
        Feedback | None,
        typer.Option(help="How a guess is answered: marks, or with --single blanks, by default."),
    ] = None,
    color: Annotated[bool, typer.Option("--color", help="Colour the marks.")] = False,
    high_contrast: Annotated[
        bool,
        typer.Option("--high-contrast", help="Orange and blue (or set PYWORD_HIGH_CONTRAST=1)."),
    ] = False,
    share: Annotated[bool, typer.Option("--share", help="End a game with an emoji grid.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="End a round with each guess beside the best one.")
    ] = False,
    words: WordsOption = None,
    dictionary: DictionaryOption = None,
    hof: HofOption = None,
) -> None:
    """Play three rounds, a single word, or full screen.

    \b
    Examples:
      pyword play
      pyword play --board --daily
      pyword play --single --hard --review
    """
    _refuse_two_sources(
        secret=bool(secret), seed=seed is not None, date=day is not None, daily=daily and not day
    )
    if board:
        _check_board(feedback)
    puzzle_day = _day(day) if day is not None else date.today() if daily else None
    settings = Settings(
        name=None if name is None else parse_name(name),
        secrets=_secrets(secret or [], single),
        words=secret_words(words_path(words, local=not puzzle_day), least=ROUNDS),
        hall_path=hall_path(hof).path,
        hall_named=hof is not None,
        dictionary_path=dictionary,
        marking=marking,
        hard=hard,
        real_words=real_words,
        single=single,
        seed=seed,
        day=puzzle_day,
        day_chosen=day is not None,
    )
    contrast = high_contrast or os.environ.get("PYWORD_HIGH_CONTRAST", "") not in ("", "0")
    look = Look(
        feedback or (Feedback.BLANKS if single else Feedback.MARKS),
        painter(contrast) if (color or high_contrast) and wants_color() else unpainted,
        contrast,
        share,
        review,
    )
    if single and hof:
        note("Note: --single has no Hall of Fame, so nothing is entered in the --hof file.")
    with closing(Session(settings, note)) as session:
        if board:
            from pyword.board import run as run_board

            raise typer.Exit(run_board(session, look))
        if single:
            from pyword.dialogue.single import run as run_single

            run_single(session, look)
        else:
            menu.run(session, look)
