"""`pyword stats`."""

from datetime import date
from typing import Annotated

import typer

from pyword.cli.options import FormatOption, HistoryOption, LengthOption, flag, new_app
from pyword.cli.output import Format, print_json
from pyword.play.outbox import up_to_date_history
from pyword.records.stats import summarise
from pyword.terminal import can_show, note, quoted
from pyword.wording.charts import BLOCK, stats_text

app = new_app()


@app.command()
def stats(
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player's games, in any case.")
    ] = None,
    daily: Annotated[bool, flag("--daily", "Only dailies.")] = False,
    web: Annotated[bool, flag("--web", "Only the saved rounds of the web game.")] = False,
    length: LengthOption = None,
    history: HistoryOption = None,
    format: FormatOption = None,
) -> None:
    """Show rounds won, points, the guess distribution and streaks.

    \b
    Example:
      pyword stats --player Ada
    """
    games = up_to_date_history(history, note).games(note)
    if daily:
        games = [game for game in games if game.day]
    if length:
        games = [game for game in games if game.rules.length == length]
    found = summarise(games, date.today(), player, web=web)
    if format is Format.JSON:
        print_json(
            {
                "player": player,
                "games": found.games,
                "rounds_played": found.played,
                "rounds_won": found.won,
                "mean_points": found.mean_points,
                "mean_guesses": found.mean_guesses,
                "distribution": dict(enumerate(found.distribution, 1)),
                "round_streak": found.round_streak._asdict(),
                "daily_streak": found.daily_streak._asdict(),
            }
            | ({"mean_skill": found.mean_skill, "mean_luck": found.mean_luck} if web else {})
        )
        return
    print(stats_text(found, plain=not can_show(BLOCK)))
    if not found.games:
        whose = "" if player is None else f" of {quoted(player)}"
        note(f"No finished {'daily' if daily else 'game'}{whose} yet. Practice games do not count.")
