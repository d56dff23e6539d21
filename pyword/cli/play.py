"""`pyword play`."""

from dataclasses import replace
from typing import Annotated

import typer

from pyword.cli.games import board_obstacle, day_meant, display_of, preferred, run, settings_of
from pyword.cli.options import (
    ContrastOption,
    DateOption,
    DictionaryOption,
    HardOption,
    HofOption,
    LengthOption,
    LettersOption,
    MarkingOption,
    NameOption,
    WordsOption,
    flag,
    letters_meant,
    new_app,
    valued,
)
from pyword.engine import ROUNDS, Marking, Rules, Word
from pyword.errors import PywordError, plural
from pyword.files.paths import words_path
from pyword.play.challenge import Challenge, parse_code
from pyword.play.deal import Chosen, Daily, Seeded
from pyword.terminal import note, wants_color
from pyword.wording.clues import parse_word
from pyword.wording.feedback import Feedback, painter, unpainted
from pyword.words.lists import check_language, read_list

app = new_app()


def _secrets(texts: list[str], single: bool, rules: Rules) -> list[Word]:
    if texts and len(texts) != (1 if single else ROUNDS):
        raise PywordError(
            f"--secret is given once with --single, and otherwise {ROUNDS} times, one for each "
            f"round; it was given {plural(len(texts), 'time')}"
        )
    return [parse_word(text, rules, "--secret") for text in texts]


def _refuse_two_sources(**given: object) -> None:
    if len(names := [f"--{name}" for name, value in given.items() if value is not None]) > 1:
        raise PywordError(f"{names[0]} and {names[1]} cannot be combined: each chooses the words")


def _refuse_other_rules(challenge: Challenge, **given: object) -> None:
    fixed = vars(challenge.rules) | {"single": len(challenge.secrets) == 1}
    for name, value in given.items():
        if value not in (None, fixed[name]):
            raise PywordError(
                f"--challenge and --{name} cannot be combined: the code sets the rules"
            )


def _check_board(feedback: Feedback | None) -> None:
    if feedback not in (None, Feedback.MARKS):
        raise PywordError(
            f"--board and --feedback {feedback} cannot be combined: the board answers with tiles"
        )
    if obstacle := board_obstacle():
        raise PywordError(f"--board needs {obstacle}. Leave it out to play line by line.")


@app.command()
def play(
    board: Annotated[bool, flag("--board", "Play on the full-screen board.")] = False,
    single: Annotated[bool, flag("--single", "One word, no menu, no Hall of Fame.")] = False,
    daily: Annotated[bool, flag("--daily", "Today's words, the same for everybody.")] = False,
    day: DateOption = None,
    seed: Annotated[
        int | None, valued("--seed", "N", "The same words for the same N, as practice.")
    ] = None,
    secret: Annotated[
        list[str] | None, valued("--secret", "WORD", "Set a round's word for someone else.")
    ] = None,
    code: Annotated[
        str | None, valued("--challenge", "CODE", "A friend's words under their rules.")
    ] = None,
    name: NameOption = None,
    marking: MarkingOption = None,
    hard: HardOption = None,
    real_words: Annotated[
        bool | None, flag("--real-words/--no-real-words", "A guess must be in the dictionary.")
    ] = None,
    length: LengthOption = None,
    letters: LettersOption = None,
    feedback: Annotated[
        Feedback | None,
        typer.Option(help="How a guess is answered: marks, or with --single blanks, by default."),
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
) -> None:
    """Play three rounds, a single word, or full screen.

    \b
    Examples:
      pyword play
      pyword play --board --length 6
      pyword play --single --hard --review
    """
    _refuse_two_sources(
        challenge=code,
        secret=secret or None,
        seed=seed,
        date=day,
        daily=(daily and not day) or None,
    )
    if board:
        _check_board(feedback)
    chosen = preferred(
        board,
        name=name,
        marking=marking,
        hard=hard,
        real_words=real_words,
        high_contrast=high_contrast,
    )
    if code is None:
        rules = Rules(
            length=length or Rules().length,
            letters=letters_meant(letters),
            marking=chosen["marking"] or Marking.PYWORD,
            hard=bool(chosen["hard"]),
        )
        secrets, alphabet = _secrets(secret or [], single, rules), None
        real_words, path = chosen["real_words"], words_path(words, local=not (daily or day))
    else:
        secrets, rules, checks_words, alphabet = challenge = parse_code(code)
        given = {"marking": marking, "hard": hard, "length": length, "single": single or None}
        _refuse_other_rules(challenge, **given, letters=letters and letters_meant(letters))
        single, real_words = len(secrets) == 1, checks_words if real_words is None else real_words
        path = words  # a challenge needs no list, so none is picked up
    settings = replace(
        settings_of(rules, chosen["name"], path, hof, prefers=board),
        dictionary=read_list(dictionary, rules, note) if dictionary else None,
        real_words=bool(real_words),
        single=single,
    )
    if secrets:
        settings = replace(settings, source=Chosen(secrets, alphabet, code is not None))
    elif seed is not None:
        settings = replace(settings, source=Seeded(seed))
    elif daily or day is not None:
        settings = replace(settings, source=Daily(settings.today, day_meant(day)))
    if not dictionary and (real_words or review or board):
        check_language(settings.words, rules, note)
    if single and hof:
        note("Note: --single has no Hall of Fame, so nothing is entered in the --hof file.")
    display = display_of(chosen["high_contrast"])
    is_painted = (color or high_contrast) and wants_color()
    display = display._replace(
        feedback=feedback or (Feedback.BLANKS if single else Feedback.MARKS),
        paint=painter(display.high_contrast) if is_painted else unpainted,
        share=share,
        review=review,
        echo=echo,
    )
    run(settings, display, board=board)
