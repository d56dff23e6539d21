"""`pyword daily`."""

from dataclasses import replace

from pyword.cli.games import board_obstacle, day_meant, prepared, run
from pyword.cli.options import (
    ContrastOption,
    DateOption,
    HardOption,
    HistoryOption,
    NameOption,
    new_app,
)
from pyword.engine import Marking
from pyword.play.choices import Choices
from pyword.play.places import users_places

app = new_app()


@app.command()
def daily(
    name: NameOption = None,
    hard: HardOption = None,
    high_contrast: ContrastOption = None,
    day: DateOption = None,
    history: HistoryOption = None,
) -> None:
    """Play today's word, as the web game plays it.

    \b
    Example:
      pyword daily
    """
    choices = Choices(
        name=name,
        marking=Marking.WORDLE,
        hard=hard,
        real_words=True,
        single=True,
        daily=True,
        day=day_meant(day),
    )
    places = users_places(history=history, with_preferences=True)
    settings, display = prepared(choices, places, high_contrast)
    settings = replace(settings, remembers_name=True)
    display = display._replace(share=True, everyday=True, is_specified=False)
    run(settings, display, board=board_obstacle() is None)
