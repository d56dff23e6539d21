"""`pyword hof` shows and changes the Hall of Fame."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pyword.cli.call import Call, call_of, confirm
from pyword.cli.options import (
    HofOption,
    PlayerOption,
    TableFormatOption,
    YesOption,
    inputs_meant,
    new_app,
    number_option,
    whole_number,
)
from pyword.cli.output import Record, print_path, print_result
from pyword.engine.fame import Entry
from pyword.errors import PywordError, plural
from pyword.files.paths import data_folder, hall_path
from pyword.records.fame.hall import Hall
from pyword.records.limits import parse_name, parse_score, player_key
from pyword.records.storage.store import deliver_waiting_games
from pyword.terminal import note, quoted
from pyword.wording import texts

app = new_app()


def _hall(call: Call) -> Hall:
    """Return the Hall of Fame, after entering any score that a game had to leave unsaved."""
    deliver_waiting_games(data_folder(), note)
    return Hall(hall_path(call.file).path, note)


def _print_rows(call: Call, rows: Iterable[tuple[int, Entry]]) -> None:
    ranked = list(rows)
    records: list[Record] = [{"rank": rank, **entry._asdict()} for rank, entry in ranked]
    print_result(call.format, texts.hall_table(ranked), records, ["rank", *Entry._fields])


@app.callback(invoke_without_command=True)
def show(
    ctx: typer.Context,
    top: Annotated[int | None, number_option("--top", "Show only the first N entries.", 0)] = None,
    player: PlayerOption = None,
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Show, export or change the Hall of Fame.

    \b
    Examples:
      pyword hof --top 3
      pyword hof --format json
      pyword hof add 64 Ada
    """
    call = call_of(ctx, hof, format)
    if ctx.invoked_subcommand is None:
        hall = _hall(call)
        rows = list(enumerate(hall.table(), 1))
        if hall_path(call.file).is_named and not os.path.exists(hall.path):
            note(f"Note: {hall.path} does not exist, so the table is empty.")
        if player is not None:
            rows = [row for row in rows if player_key(row[1].name) == player_key(player)]
            if not rows:
                note(f"Note: {quoted(player)} is not in the table.")
        _print_rows(call, rows[:top])
    elif top is not None or player is not None:
        raise PywordError(
            f"--top and --player narrow the table, not 'hof {ctx.invoked_subcommand}'"
        )


@app.command()
def path(ctx: typer.Context, hof: HofOption = None, format: TableFormatOption = None) -> None:
    """Print the path of the file in use.

    Why it was chosen goes to stderr.

    \b
    Example:
      pyword hof path
    """
    call = call_of(ctx, hof, format)
    print_path(hall_path(call.file), call.format)


@app.command()
def add(
    ctx: typer.Context,
    score: Annotated[
        str, typer.Argument(metavar="SCORE", help="The score is a whole number from 0.")
    ],
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Put -- before a name that starts with -.")
    ],
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Enter a score by the game's rule. Exits 0 whether or not it qualifies.

    \b
    Example:
      pyword hof add 64 "Lee, Jr."
    """
    call = call_of(ctx, hof, format)
    entry = Entry(parse_score(score), parse_name(name))
    rank = _hall(call).add(entry).rank
    outcome = f"enters the Hall of Fame at rank {rank}" if rank else "does not qualify"
    said = f"{entry.name}, with {plural(entry.score, 'point')}, {outcome}."
    print_result(call.format, said, {"rank": rank})


@app.command()
def merge(
    ctx: typer.Context,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            readable=False,
            help="Each is a Hall of Fame, or its CSV or JSON export. - is stdin.",
        ),
    ],
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Take in other Halls of Fame. Merging twice changes nothing.

    \b
    Example:
      pyword hof merge laptop.txt class.csv
    """
    call = call_of(ctx, hof, format)
    new, table = _hall(call).merge(inputs_meant(files))
    note(f"Took in {plural(new, 'entry', 'entries')}.")
    _print_rows(call, enumerate(table, 1))


@app.command()
def remove(
    ctx: typer.Context,
    rank: Annotated[
        int,
        typer.Argument(
            metavar="RANK",
            help="Give the rank that the table shows.",
            parser=whole_number("hof remove"),
        ),
    ],
    yes: YesOption = False,
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Remove one entry, keeping a backup.

    \b
    Example:
      pyword hof remove 3
    """
    call = call_of(ctx, hof, format)
    hall = _hall(call)
    table = hall.table()
    if not 1 <= rank <= len(table):
        entries = plural(len(table), "entry", "entries")
        raise PywordError(f"there is no rank {rank}: {hall.path} has {entries}")
    entry = table[rank - 1]
    confirm(f"Remove rank {rank}, {entry.name} with {plural(entry.score, 'point')}?", yes)
    _print_rows(call, enumerate(hall.remove(rank, entry), 1))


@app.command()
def reset(
    ctx: typer.Context,
    yes: YesOption = False,
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Remove every entry, keeping a backup.

    \b
    Example:
      pyword hof reset --yes
    """
    call = call_of(ctx, hof, format)
    hall = _hall(call)
    confirm(f"Remove {plural(len(hall.table()), 'entry', 'entries')} from {hall.path}?", yes)
    hall.reset()
    _print_rows(call, [])
