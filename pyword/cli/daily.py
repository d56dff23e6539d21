"""`pyword daily` plays today's word."""

from pathlib import Path
from typing import Annotated

import typer

from pyword.cli.games import (
    board_obstacle,
    daily_meant,
    display_of,
    feedback_of,
    note_unused_options,
    run,
    sessions,
)
from pyword.cli.options import (
    BoardsOption,
    ContrastOption,
    DateOption,
    DictionaryOption,
    HardOption,
    HistoryOption,
    LanguageOption,
    LengthOption,
    LettersOption,
    NameOption,
    TurnsOption,
    UltraHardOption,
    choice_option,
    file_option,
    flag,
    new_app,
)
from pyword.engine.languages import ENGLISH
from pyword.engine.rules import rules_among
from pyword.errors import PywordError
from pyword.play.request import setup_of, wordle_request
from pyword.records import preferences
from pyword.records.storage.places import users_places
from pyword.terminal import Feedback, note

app = new_app()


@app.command()
def daily(
    ctx: typer.Context,
    name: NameOption = None,
    hard: HardOption = None,
    ultra_hard: UltraHardOption = None,
    turns: TurnsOption = None,
    boards: BoardsOption = None,
    real_words: Annotated[
        bool, flag("--real-words/--no-real-words", "Take only real words (the default), or any.")
    ] = True,
    feedback: Annotated[
        Feedback | None,
        choice_option(
            "--feedback",
            Feedback,
            "Play line by line with blanks, positions or words, which suits a screen reader. "
            "Default: marks, which opens the board.",
        ),
    ] = None,
    high_contrast: ContrastOption = None,
    review: Annotated[
        bool, flag("--review", "End the game with each guess beside the best.")
    ] = False,
    day: DateOption = None,
    words: Annotated[
        Path | None,
        file_option("--words", "Use these secret words, not PYWORD_WORDS or the bundled ones."),
    ] = None,
    dictionary: DictionaryOption = None,
    language: LanguageOption = None,
    length: LengthOption = None,
    letters: LettersOption = None,
    english: Annotated[
        bool, flag("--english", "Play the usual English daily, whatever the preferences say.")
    ] = False,
    history: HistoryOption = None,
) -> None:
    """Play today's word under the web game's rules.

    The word is PyWord's own, and is not the New York Times's word.

    \b
    Examples:
      pyword daily
      pyword daily --boards 4
      pyword daily --language es
    """
    request = wordle_request(
        rules_among(ctx.params),
        real_words=real_words,
        words=words,
        dictionary=dictionary,
        daily=True,
        day=daily_meant(day),
    )
    places = users_places(history=history, with_preferences=True)
    saved = preferences.load(places.preferences, note).in_language(language)
    if english and language not in (None, ENGLISH):
        raise PywordError(f"--english and --language {language} cannot be combined")
    if english:
        saved = saved.in_language(ENGLISH).without("length")
    setup = setup_of(request, note, saved)
    display = display_of(high_contrast, saved)
    feedback = feedback_of(feedback, saved)
    display = display._replace(feedback=feedback, share=True, review=review, everyday=True)
    note_unused_options(setup, feedback, dictionary=dictionary, wants_colour=bool(high_contrast))
    board = feedback is Feedback.MARKS and board_obstacle() is None
    new_session = sessions(places, name, saved, board=board, remembers_name=not board)
    run(new_session, setup, display, board=board)
