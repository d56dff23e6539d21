"""`pyword hof` and its subcommands."""

import sys
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pyword.cli.options import (
    HofOption,
    TableFormatOption,
    files_meant,
    new_app,
    number_option,
    whole_number,
)
from pyword.cli.output import ExitCode, TableFormat, print_csv, print_json, print_path
from pyword.engine.fame import Entry
from pyword.errors import PywordError, plural
from pyword.files.paths import data_folder, hall_path
from pyword.play.outbox import GLANCE_SECONDS, Outbox
from pyword.records.hall import Hall, Table
from pyword.records.limits import parse_name, parse_score, player_key
from pyword.terminal import is_terminal, note, printable
from pyword.wording import texts

app = new_app()


YesOption = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


class _Call(NamedTuple):
    """The options that may stand before or after a subcommand."""

    hof: Path | None
    format: TableFormat | None

    @property
    def hall(self) -> Hall:
        """The table, with any score that a game had to leave unsaved."""
        Outbox(data_folder(), note, GLANCE_SECONDS).deliver()
        return Hall(hall_path(self.hof).path, note)

    def show(self, text: str, records: list[dict[str, object]], columns: list[str]) -> None:
        """Print records, or the text that tells of them."""
        if self.format is TableFormat.JSON:
            print_json(records)
        elif self.format is TableFormat.CSV:
            print_csv(columns, (record.values() for record in records))
        else:
            print(text)

    def show_one(self, text: str, **record: object) -> None:
        if self.format is TableFormat.JSON:
            print_json(record)
        else:
            self.show(text, [record], list(record))

    def show_rows(self, rows: list[tuple[int, Entry]]) -> None:
        records = [{"rank": rank, **entry._asdict()} for rank, entry in rows]
        self.show(texts.hall_table(rows), records, ["rank", *Entry._fields])

    def show_table(self, table: Table) -> None:
        self.show_rows(list(enumerate(table, 1)))


def _call(ctx: typer.Context, hof: Path | None, format: TableFormat | None) -> _Call:
    before: _Call = ctx.obj
    return _Call(hof or before.hof, format or before.format)


def _confirm(question: str, yes: bool) -> None:
    if yes:
        return
    if not is_terminal(sys.stdin):
        raise PywordError("there is no terminal to ask for confirmation; add --yes")
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        note("Nothing was changed.")
        raise typer.Exit(ExitCode.NO)


@app.callback(invoke_without_command=True)
def show(
    ctx: typer.Context,
    top: Annotated[int | None, number_option("--top", "Only the first N entries.", 0)] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player's entries, in any case.")
    ] = None,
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
    call = ctx.obj = _Call(hof, format)
    if ctx.invoked_subcommand is None:
        rows = list(enumerate(call.hall.table(), 1))
        if player is not None:
            rows = [row for row in rows if player_key(row[1].name) == player_key(player)]
        call.show_rows(rows[:top])
    elif top is not None or player is not None:
        raise PywordError(
            f"--top and --player narrow the table, not 'hof {ctx.invoked_subcommand}'"
        )


@app.command()
def path(ctx: typer.Context, hof: HofOption = None, format: TableFormatOption = None) -> None:
    """Print the path of the file in use, and on stderr why it was chosen.

    \b
    Example:
      pyword hof path
    """
    call = _call(ctx, hof, format)
    print_path(hall_path(call.hof), call.format)


@app.command()
def add(
    ctx: typer.Context,
    score: Annotated[str, typer.Argument(metavar="SCORE", help="A whole number from 0.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="After --, it may start with -.")],
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Enter a score by the game's rule. Exits 0 whether or not it qualifies.

    \b
    Example:
      pyword hof add 64 "Lee, Jr."
    """
    call = _call(ctx, hof, format)
    entry = Entry(parse_score(score), parse_name(name))
    rank = call.hall.add(entry).rank
    outcome = f"enters the Hall of Fame at rank {rank}" if rank else "does not qualify"
    call.show_one(f"{entry.name}, with {plural(entry.score, 'point')}, {outcome}.", rank=rank)


@app.command()
def merge(
    ctx: typer.Context,
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE", readable=False, help="Tables, or CSV or JSON exports."),
    ],
    hof: HofOption = None,
    format: TableFormatOption = None,
) -> None:
    """Take in other Halls of Fame. Merging twice changes nothing.

    \b
    Example:
      pyword hof merge laptop.txt class.csv
    """
    call = _call(ctx, hof, format)
    new, table = call.hall.merge(files_meant(files))
    note(f"Took in {plural(new, 'entry', 'entries')}.")
    call.show_table(table)


@app.command()
def remove(
    ctx: typer.Context,
    rank: Annotated[
        int,
        typer.Argument(
            metavar="RANK", help="As the table shows it.", parser=whole_number("hof remove")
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
    call = _call(ctx, hof, format)
    hall = call.hall
    table = hall.table()
    if not 1 <= rank <= len(table):
        entries = plural(len(table), "entry", "entries")
        raise PywordError(f"there is no rank {rank}: {hall.path} has {entries}")
    entry = table[rank - 1]
    _confirm(f"Remove rank {rank}, {entry.name} with {plural(entry.score, 'point')}?", yes)
    call.show_table(hall.remove(rank, entry))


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
    call = _call(ctx, hof, format)
    hall = call.hall
    _confirm(f"Remove {plural(len(hall.table()), 'entry', 'entries')} from {hall.path}?", yes)
    hall.reset()
    call.show_table([])
