"""`pyword daily`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pyword.cli.games import board_obstacle, day_meant, prepared, run
from pyword.cli.options import (
    ContrastOption,
    DateOption,
    DictionaryOption,
    HardOption,
    HistoryOption,
    LengthOption,
    LettersOption,
    NameOption,
    file_option,
    new_app,
)
from pyword.engine import Marking
from pyword.play.choices import Choices, with_its_own_language
from pyword.play.places import users_places

app = new_app()


@app.command()
def daily(
    name: NameOption = None,
    hard: HardOption = None,
    high_contrast: ContrastOption = None,
    day: DateOption = None,
    words: Annotated[
        Path | None,
        file_option("--words", "Secret words. Default: PYWORD_WORDS or the bundled list."),
    ] = None,
    dictionary: DictionaryOption = None,
    length: LengthOption = None,
    letters: LettersOption = None,
    history: HistoryOption = None,
) -> None:
    """Play today's word, as the web game plays it.

    \b
    Examples:
      pyword daily
      pyword daily --words es.txt --dictionary es-all.txt --letters ñ
    """
    choices = Choices(
        name=name,
        marking=Marking.WORDLE,
        hard=hard,
        real_words=True,
        length=length,
        letters=letters,
        words=words,
        dictionary=dictionary,
        single=True,
        daily=True,
        day=day_meant(day),
    )
    places = users_places(history=history, with_preferences=True)
    settings, display = prepared(choices, places, high_contrast)
    settings = replace(with_its_own_language(settings), remembers_name=True)
    display = display._replace(share=True, everyday=True, is_specified=False)
    run(settings, display, board=board_obstacle() is None)
