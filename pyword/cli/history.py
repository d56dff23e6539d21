"""`pyword history` lists, shows and merges finished games."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pyword.cli.call import call_of
from pyword.cli.options import (
    FirstOption,
    HistoryOption,
    LabelOption,
    PlayerOption,
    TableFormatOption,
    file_option,
    files_meant,
    flag,
    new_app,
    number_option,
    whole_number,
)
from pyword.cli.output import Format, print_csv, print_json, print_path, print_result
from pyword.errors import PywordError, plural
from pyword.files.paths import cache_folder, config_path, history_path
from pyword.play.outbox import up_to_date_history
from pyword.records import history_merge
from pyword.records.history import History
from pyword.records.selection import Listed, Selection
from pyword.terminal import note, printable
from pyword.wording.history import (
    CSV_COLUMNS,
    game_cells,
    game_json,
    game_line,
    merge_counts,
    merge_report,
    round_text,
)

app = new_app()


def _print_rows(format: Format, rows: list[Listed]) -> None:
    if format is Format.JSON:
        print_json(list(map(game_json, rows)))
    elif format is Format.CSV:
        print_csv(CSV_COLUMNS, map(game_cells, rows))
    else:
        for row in rows:
            print(game_line(row))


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
    """List, show, export or merge finished games.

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
    source = up_to_date_history(history, note)
    games = source.games(note)
    rows = selection.listed(games, last)
    _print_rows(call.format, rows)
    if not games:
        note(f"No finished game is in {source.path} yet.")
    elif not rows:
        note(f"None of the {plural(len(games), 'game')} is left by these options.")


class _Shown(NamedTuple):
    """What `history show` adds to a game, and the lists that its review is to use."""

    review: bool
    share: bool
    words: Path | None
    dictionary: Path | None


def _print_game(source: History, row: Listed, format: Format, shown: _Shown) -> None:
    # A list or a merge needs no match, word reader or solver.
    from pyword.cli.games import display_of, saved_preferences, terminal_paint
    from pyword.play.replay import positions_played, replayed
    from pyword.solver.effort import Effort
    from pyword.solver.review import review
    from pyword.wording.results import review_json
    from pyword.wording.review import review_text
    from pyword.wording.share import grid

    match = replayed(row.game)
    positions = []
    if shown.review:
        positions = positions_played(row.game, source, shown.words, shown.dictionary, note)
    effort = Effort(cache=cache_folder())
    if format is Format.JSON:
        found = game_json(row)
        for played, position in zip(found["rounds"], positions, strict=False):
            played |= review_json(review(position, effort), position)
        print_json(found)
        return
    display = display_of(None, saved_preferences(config_path()))
    print(game_line(row).strip())
    for number in range(len(match.game.rounds)):
        print("\n" + round_text(match.game, number + 1, terminal_paint(display)), flush=True)
        if positions:
            print("\nReview:\n" + review_text(review(positions[number], effort), positions[number]))
    if shown.share:
        print("\n" + "\n".join(map(printable, grid(match, display).split("\n"))))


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
    source = up_to_date_history(call.file, note)
    rows = Selection().listed(source.games(note))
    number = len(rows) if number is None else number
    if not 1 <= number <= len(rows):
        which = f"game {number}" if rows else "game to show"
        raise PywordError(f"there is no {which}: {source.path} has {plural(len(rows), 'game')}")
    row = rows[number - 1]
    if call.format is Format.CSV:
        _print_rows(call.format, [row])
    else:
        _print_game(source, row, call.format, _Shown(review, share, words, dictionary))


@app.command()
def merge(
    ctx: typer.Context,
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE", readable=False, help="Each is a history, or its JSON export."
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
    outcome = history_merge.merge(up_to_date_history(call.file, note), files_meant(files), note)
    print_result(call.format, "", merge_counts(outcome))
    note(merge_report(outcome))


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
