"""`pyword play` starts a game in one of the front ends."""

from dataclasses import replace
from typing import Annotated

import typer

from pyword.cli.games import (
    board_obstacle,
    daily_meant,
    display_of,
    note_unused_options,
    run,
    sessions,
    terminal_paint,
    wants_the_app,
)
from pyword.cli.help import with_groups
from pyword.cli.options import (
    BoardsOption,
    ContrastOption,
    DateOption,
    DictionaryOption,
    EvasiveOption,
    HardOption,
    HistoryOption,
    HofOption,
    LanguageOption,
    LengthOption,
    LettersOption,
    MarkingOption,
    NameOption,
    TurnsOption,
    UltraHardOption,
    WordsOption,
    choice_option,
    flag,
    is_given,
    new_app,
    number_option,
    valued,
)
from pyword.engine.rules import rules_among
from pyword.errors import PywordError, ignore
from pyword.files.paths import config_path
from pyword.play.request import Request, setup_of
from pyword.records import preferences
from pyword.records.storage.places import users_places
from pyword.terminal import Feedback, note
from pyword.wording.feedback import unpainted
from pyword.words.lists import check_language

app = new_app()


def _check_board(feedback: Feedback | None) -> None:
    if feedback not in (None, Feedback.MARKS):
        raise PywordError(
            f"--board and --feedback {feedback} cannot be combined: the board answers with tiles"
        )
    if obstacle := board_obstacle():
        raise PywordError(f"--board needs {obstacle}. Leave it out to play line by line.")


_GROUPS = {
    "Start here": "board single daily hard name",
    "Variants": "boards evasive turns ultra_hard marking real_words",
    "The words": "day seed secret code language words dictionary length letters",
    "What is shown": "feedback color high_contrast share review echo",
    "Where results go": "hof history",
    "Other options": "help",
}


@app.command(cls=with_groups(_GROUPS))
def play(
    ctx: typer.Context,
    board: Annotated[bool, flag("--board", "Play on the full-screen board.")] = False,
    single: Annotated[
        bool, flag("--single", "Play one word, with no menu and no Hall of Fame.")
    ] = False,
    daily: Annotated[
        bool, flag("--daily", "Play today's words, which are PyWord's own and the same for all.")
    ] = False,
    day: DateOption = None,
    seed: Annotated[
        int | None, number_option("--seed", "Play the words that N always gives, as practice.")
    ] = None,
    secret: Annotated[
        list[str] | None,
        valued("--secret", "WORD", "Choose a secret word; give it for each round or board."),
    ] = None,
    code: Annotated[
        str | None, valued("--challenge", "CODE", "Play a friend's words under their rules.")
    ] = None,
    name: NameOption = None,
    marking: MarkingOption = None,
    hard: HardOption = None,
    ultra_hard: UltraHardOption = None,
    turns: TurnsOption = None,
    boards: BoardsOption = None,
    evasive: EvasiveOption = None,
    real_words: Annotated[
        bool | None,
        flag("--real-words/--no-real-words", "Take only guesses that are in the dictionary."),
    ] = None,
    language: LanguageOption = None,
    length: LengthOption = None,
    letters: LettersOption = None,
    feedback: Annotated[
        Feedback | None,
        choice_option(
            "--feedback",
            Feedback,
            "Answer guesses in this style; words suits a screen reader. "
            "Default: marks, or blanks with --single.",
        ),
    ] = None,
    color: Annotated[bool, flag("--color", "Colour the marks.")] = False,
    high_contrast: ContrastOption = None,
    share: Annotated[bool, flag("--share", "End a game with an emoji grid.")] = False,
    review: Annotated[
        bool, flag("--review", "End a round with each guess beside the best.")
    ] = False,
    echo: Annotated[bool, flag("--echo", "Print each line that is read from a pipe.")] = False,
    words: WordsOption = None,
    dictionary: DictionaryOption = None,
    hof: HofOption = None,
    history: HistoryOption = None,
) -> None:
    """Play three rounds, a single word, or full screen.

    \b
    Examples:
      pyword play
      pyword play --board --boards 4
      pyword play --single --hard --review
    """
    if board:
        _check_board(feedback)
    elif (code is not None or boards or evasive) and feedback is None and not board_obstacle():
        board = wants_the_app(preferences.load(config_path(), ignore))
        feedback = None if board else Feedback.WORDS
    request = Request(
        rules=rules_among(ctx.params),
        real_words=real_words,
        words=words,
        dictionary=dictionary,
        single=single,
        daily=daily,
        day=daily_meant(day),
        seed=seed,
        secrets=secret or (),
        challenge=code,
    )
    places = users_places(hof, history, with_preferences=board)
    saved = preferences.load(places.preferences, note).in_language(language)
    setup = setup_of(request, note, saved)
    if not any(map(is_given, ctx.params.values())):  # Not a byte may be added to this dialogue.
        setup = replace(setup, knows_commands=False, notes=())
    display = display_of(high_contrast, saved)
    if not setup.dictionary and (setup.real_words or review or board):
        check_language(setup.words, setup.rules, note)
    if setup.single and hof and not setup.rules.has_one_stage:
        note("Note: --single has no Hall of Fame, so nothing is entered in the --hof file.")
    note_unused_options(
        setup, feedback, dictionary=dictionary, wants_colour=bool(color or high_contrast)
    )
    if echo and board:
        note("Note: --echo changes nothing on the board, which reads no pipe.")
    is_painted = (color or high_contrast) and not board
    display = display._replace(
        feedback=feedback or (Feedback.BLANKS if setup.single else Feedback.MARKS),
        paint=terminal_paint(display) if is_painted else unpainted,
        share=share or code is not None,
        review=review,
        echo=echo,
    )
    run(sessions(places, name, saved, board=board), setup, display, board=board)
