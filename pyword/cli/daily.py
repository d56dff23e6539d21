"""`pyword daily`."""

from dataclasses import replace

from pyword.cli.games import board_obstacle, day_meant, display_of, preferred, run, settings_of
from pyword.cli.options import ContrastOption, DateOption, HardOption, NameOption, new_app
from pyword.engine import Marking, Rules
from pyword.files.paths import words_path
from pyword.play.deal import Daily

app = new_app()


@app.command()
def daily(
    name: NameOption = None,
    hard: HardOption = None,
    high_contrast: ContrastOption = None,
    day: DateOption = None,
) -> None:
    """Play today's word, as the web game plays it.

    \b
    Example:
      pyword daily
    """
    chosen = preferred(True, name=name, hard=hard, high_contrast=high_contrast)
    rules = Rules(marking=Marking.WORDLE, hard=bool(chosen["hard"]))
    settings = settings_of(rules, chosen["name"], words_path(None, local=False), None, prefers=True)
    settings = replace(
        settings,
        source=Daily(settings.today, day_meant(day)),
        single=True,
        real_words=True,
        remembers_name=True,
    )
    display = display_of(chosen["high_contrast"])._replace(share=True, everyday=True)
    run(settings, display, board=board_obstacle() is None)
