"""`pyword stats` adds up a history."""

from datetime import date
from typing import Annotated

from pyword.cli.options import (
    FirstOption,
    HistoryOption,
    LabelOption,
    LengthOption,
    PlayerOption,
    TableFormatOption,
    boards_option,
    day_meant,
    flag,
    new_app,
    number_option,
    turns_option,
    valued,
)
from pyword.cli.output import Format, print_csv, print_json
from pyword.errors import plural
from pyword.play.recorder import up_to_date_history
from pyword.records.selection import Counted, Kind, Selection
from pyword.records.stats import Row, by_player, summarise
from pyword.terminal import can_show, note
from pyword.wording.charts import BLOCK, players_table, stats_text
from pyword.wording.history import stats_json, stats_table

app = new_app()


def _tell_what_is_left_out(counted: Counted, total: int) -> None:
    if count := counted.practice_left_out:
        note(f"Note: left out {plural(count, 'practice game')}; --practice counts practice too.")
    if count := counted.web_left_out:
        note(f"Note: left out {plural(count, 'round')} of the web game; --web counts those alone.")
    if count := counted.variants_left_out:
        games = f"{plural(count, 'game')} with other turns, several boards or an evasive secret"
        note(f"Note: left out {games}; --turns N, --boards N and --evasive count those alone.")
    if not total:
        note("No game is finished yet.")
    elif not any(counted):
        note(f"None of the {plural(total, 'game')} is left by these options.")


@app.command()
def stats(
    player: PlayerOption = None,
    label: LabelOption = None,
    first: FirstOption = False,
    last: Annotated[
        int | None, number_option("--last", "Count only the latest N games.", 0)
    ] = None,
    since: Annotated[
        str | None, valued("--since", "YYYY-MM-DD", "Count only the games from that day on.")
    ] = None,
    practice: Annotated[bool, flag("--practice", "Count practice games too.")] = False,
    daily: Annotated[bool, flag("--daily", "Count only dailies.")] = False,
    web: Annotated[bool, flag("--web", "Count only the saved rounds of the web game.")] = False,
    length: LengthOption = None,
    turns: Annotated[int | None, turns_option("Count only games with N turns.")] = None,
    boards: Annotated[int | None, boards_option("Count only games with N boards.")] = None,
    evasive: Annotated[bool, flag("--evasive", "Count only games with an evasive secret.")] = False,
    has_rows: Annotated[bool, flag("--by-player", "Give a row for each player.")] = False,
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """Show rounds won, points, guesses and streaks.

    \b
    Examples:
      pyword stats --player Ada
      pyword stats --history class.jsonl --practice --first --by-player --label "seed 7"
    """
    kind = Kind(turns, boards or 1, evasive)
    games = up_to_date_history(history, note).games(note)
    selection = Selection(
        player=player,
        label=label,
        length=length,
        dailies_only=daily,
        since=day_meant(since, "--since"),
        first_attempts_only=first,
        kind=kind,
    )
    counted = selection.counted(games, practice=practice, web=web, last=last)
    rows = [Row(player, summarise(counted.games, date.today(), kind.usual_turns))]
    if has_rows:
        has_label = label is not None
        rows = by_player(counted.games, date.today(), kind.usual_turns, are_of_one_label=has_label)
    if format is Format.JSON:
        objects = [stats_json(row, web=web) for row in rows]
        print_json(objects if has_rows else objects[0])
    elif format is Format.CSV:
        print_csv(*stats_table(rows, web=web))
    elif has_rows:
        print(players_table(rows, web=web))
    else:
        print(stats_text(rows[0].stats, plain=not can_show(BLOCK)))
    if any(row.list_number for row in rows):
        note("Note: these games had different words, so each list has its own rows.")
    _tell_what_is_left_out(counted, len(games))
