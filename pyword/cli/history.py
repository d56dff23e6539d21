"""`pyword history` lists, shows, merges and removes finished games."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pyword.cli.call import call_of, confirm
from pyword.cli.options import (
    FirstOption,
    HistoryOption,
    LabelOption,
    PlayerOption,
    TableFormatOption,
    YesOption,
    file_option,
    flag,
    inputs_meant,
    new_app,
    number_option,
    whole_number,
)
from pyword.cli.output import Format, print_csv, print_json, print_path, print_result
from pyword.errors import PywordError, plural
from pyword.files.paths import config_path, history_path
from pyword.records import history_merge, preferences
from pyword.records.history import History
from pyword.records.limits import parse_name
from pyword.records.selection import Listed, Selection
from pyword.records.storage.store import users_store
from pyword.terminal import note, quoted
from pyword.wording.filters import nothing_matches
from pyword.wording.history import (
    CSV_COLUMNS,
    game_cells,
    game_json,
    game_line,
    merge_counts,
    merge_report,
    rename_report,
)
from pyword.wording.spoken_records import game_sentence

app = new_app()


def _print_rows(format: Format, rows: list[Listed]) -> None:
    if format is Format.JSON:
        print_json(list(map(game_json, rows)))
    elif format is Format.CSV:
        print_csv(CSV_COLUMNS, map(game_cells, rows))
    else:
        worded = (
            game_sentence if preferences.load(config_path(), note).wants_sentences else game_line
        )
        for row in rows:
            print(worded(row))


@app.callback(invoke_without_command=True)
def list_games(
    ctx: typer.Context,
    player: PlayerOption = None,
    label: LabelOption = None,
    last: Annotated[int | None, number_option("--last", "Show only the latest N games.", 0)] = None,
    first: FirstOption = False,
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """List, show, export, merge, rename or remove finished games.

    \b
    Examples:
      pyword history --last 10
      pyword history show --review
      pyword history --history class.jsonl --first --format csv
    """
    call = call_of(ctx, history, format)
    selection = Selection(player=player, label=label, first_attempts_only=first)
    if ctx.invoked_subcommand is not None:
        if selection != Selection() or last is not None:
            options = "--player, --label, --last and --first"
            raise PywordError(f"{options} narrow the list, not 'history {ctx.invoked_subcommand}'")
        return
    _, source = users_store(history, note)
    games = source.games(note)
    rows = selection.listed(games, last)
    _print_rows(call.format, rows)
    if not games:
        note(f"No finished game is in {source.path} yet.")
    elif not rows:
        note(nothing_matches(selection, games))


def _numbered(source: History, number: int | None) -> Listed:
    """Return the game with this number, or the latest. Raises `PywordError` if there is none."""
    rows = Selection().listed(source.games(note))
    number = len(rows) if number is None else number
    if not 1 <= number <= len(rows):
        which = f"game {number}" if rows else "game to show"
        raise PywordError(f"there is no {which}: {source.path} has {plural(len(rows), 'game')}")
    return rows[number - 1]


@app.command()
def show(
    ctx: typer.Context,
    number: Annotated[
        int | None,
        typer.Argument(
            metavar="N",
            help="Give the number that the list shows. Default: the latest.",
            parser=whole_number("history show", 1),
        ),
    ] = None,
    review: Annotated[bool, flag("--review", "Set each guess beside the best one.")] = False,
    share: Annotated[bool, flag("--share", "End with the game's emoji grid.")] = False,
    words: Annotated[
        Path | None, file_option("--words", "Review on these secret words, if the list has moved.")
    ] = None,
    dictionary: Annotated[
        Path | None, file_option("--dictionary", "Review on this dictionary, if it has moved.")
    ] = None,
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """Show one game with its marks.

    \b
    Example:
      pyword history show 12 --review
    """
    call = call_of(ctx, history, format)
    if (words or dictionary) and not review:
        raise PywordError("--words and --dictionary go with --review")
    if share and call.format is not Format.TEXT:
        raise PywordError(f"--share is text, and does not go with --format {call.format}")
    if review and call.format is Format.CSV:
        raise PywordError("--review goes with --format text or json")
    store, source = users_store(call.file, note)
    row = _numbered(source, number)
    if call.format is Format.CSV:
        _print_rows(call.format, [row])
        return
    # A list or a merge needs no word reader and no solver.
    from pyword.cli.shown_game import Extras, print_game

    print_game(store, row, call.format, Extras(review, share, words, dictionary))


@app.command()
def remove(
    ctx: typer.Context,
    number: Annotated[
        int,
        typer.Argument(
            metavar="N",
            help="Give the number that the list shows.",
            parser=whole_number("history remove", 1),
        ),
    ],
    yes: YesOption = False,
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """Remove one game, keeping a backup. A daily stays played.

    \b
    Example:
      pyword history remove 12
    """
    call = call_of(ctx, history, format)
    store, source = users_store(call.file, note)
    row = _numbered(source, number)
    confirm(f"Remove game {' '.join(game_line(row).split())}?", yes)
    backup = store.remove(row.game)
    _print_rows(call.format, [row])
    note(f"Removed that game. The old file is kept as a backup: {backup}")


@app.command()
def merge(
    ctx: typer.Context,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            readable=False,
            help="Each is a history, or its JSON export. - is stdin.",
        ),
    ],
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """Take in other histories, keeping a backup. Merging twice changes nothing.

    \b
    Example:
      pyword history merge laptop.jsonl
    """
    call = call_of(ctx, history, format)
    _, into = users_store(call.file, note, may_be_new=True)
    outcome = history_merge.merge(into, inputs_meant(files), note)
    print_result(call.format, "", merge_counts(outcome))
    note(merge_report(outcome))


@app.command()
def rename(
    ctx: typer.Context,
    old: Annotated[str, typer.Argument(metavar="OLD", help="Give the name that the games have.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Give the name that they are to have.")],
    yes: YesOption = False,
    history: HistoryOption = None,
    format: TableFormatOption = None,
) -> None:
    """Give a player's games and streaks to another name, keeping a backup.

    If NEW has games too, the two are joined as in a merge. A Hall of Fame stays as it is.

    \b
    Example:
      pyword history rename root Ada
    """
    from pyword.play.session import Session  # A list or a merge needs no word list.

    call = call_of(ctx, history, format)
    old_name = parse_name(old)
    new_name = parse_name(new)
    store, source = users_store(call.file, note, may_be_new=call.file is None)
    confirm(f"Give the games of {quoted(old_name)} to {quoted(new_name)}?", yes)
    places = replace(store.places, preferences=config_path())
    session = Session(places, note, preferences=preferences.load(config_path(), note))
    outcome = session.rename(old_name, new_name)
    if outcome is None:
        known = ", ".join(map(quoted, store.players())) or "nobody"
        raise PywordError(f"{quoted(old_name)} has no game: {source.path} knows {known}")
    print_result(call.format, "", merge_counts(outcome))
    note(rename_report(outcome, new_name))


@app.command()
def path(
    ctx: typer.Context, history: HistoryOption = None, format: TableFormatOption = None
) -> None:
    """Print the path of the file in use.

    Why it was chosen goes to stderr.

    \b
    Example:
      pyword history path
    """
    call = call_of(ctx, history, format)
    print_path(history_path(call.file), call.format)
