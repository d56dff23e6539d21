"""`pyword stats`."""

from datetime import date
from typing import Annotated

import typer

from pyword.cli.common import Format, FormatOption, bar_block, new_app, print_json
from pyword.dialogue.charts import stats_text
from pyword.dialogue.terminal import note
from pyword.files.text import quoted
from pyword.records import history
from pyword.records.stats import summarise

app = new_app()


@app.command()
def stats(
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player's games, in any case.")
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show rounds won, points, the guess distribution and streaks.

    \b
    Example:
      pyword stats --player Ada
    """
    found = summarise(history.read(note), date.today(), player)
    if format is Format.JSON:
        print_json(
            {
                "player": player,
                "games": found.games,
                "rounds_played": found.played,
                "rounds_won": found.won,
                "mean_points": found.mean_points,
                "distribution": dict(enumerate(found.distribution, 1)),
                "round_streak": found.round_streak._asdict(),
                "daily_streak": found.daily_streak._asdict(),
            }
        )
        return
    print(stats_text(found, bar_block()))
    if not found.games:
        whose = "" if player is None else f" of {quoted(player)}"
        note(f"No finished game{whose} yet. Practice games do not count.")
