"""`pyword stats` adds up a history."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from pyword.cli.options import (
    FirstOption,
    HistoryOption,
    LabelOption,
    LengthOption,
    PlayerOption,
    TableFormatOption,
    boards_option,
    choice_option,
    day_meant,
    file_option,
    flag,
    new_app,
    number_option,
    turns_option,
    valued,
)
from pyword.cli.output import Format, print_csv, print_json
from pyword.engine.languages import LANGUAGES
from pyword.engine.rules import rules_among
from pyword.errors import plural
from pyword.files.paths import config_path, recorded
from pyword.play.request import rules_of
from pyword.records import preferences
from pyword.records.game_record import GameRecord
from pyword.records.limits import player_key
from pyword.records.modes import Mode, Modes
from pyword.records.selection import Counted, Selection
from pyword.records.stats import PlayerStats, Stats, by_mode, by_player, summarise
from pyword.records.storage.store import users_store
from pyword.terminal import can_show, note
from pyword.wording.charts import BLOCK, players_table, stats_text
from pyword.wording.filters import nothing_matches, other_modes_notes
from pyword.wording.history import mode_json, stats_json, stats_table
from pyword.wording.modes import mode_line, mode_name
from pyword.wording.spoken_records import players_sentences, stats_sentences

app = new_app()


def _tell_what_is_left_out(counted: Counted, selection: Selection, games: list[GameRecord]) -> None:
    if count := counted.practice_left_out:
        note(f"Note: left out {plural(count, 'practice game')}; --practice counts practice too.")
    if count := counted.own_left_out:
        note(f"Note: left out {plural(count, 'game')} of PyWord itself; leave out --web for those.")
    if count := counted.web_left_out:
        note(f"Note: left out {plural(count, 'round')} of the web game; --web counts those alone.")
    if not games:
        note("No game is finished yet.")
    elif not any(counted):
        note(nothing_matches(selection, games))


def _other_modes(
    counted: Counted, modes: Modes, today: date, player: str | None, practice: bool
) -> dict[Mode, Stats]:
    """Return the figures of each mode that is not the one shown, for a player or for everybody."""
    # A daily of the shown mode may carry the streak of one with other turns.
    games = list({id(game): game for game in counted.of_other_modes + counted.dailies}.values())
    if player is not None:
        games = [game for game in games if player_key(game.player) == player_key(player)]
    others = set(map(modes.of, counted.of_other_modes))
    figures = by_mode(games, modes, today, practice=practice)
    played = (mode for mode, own in figures.items() if own.games or own.daily_streak.best)
    return {mode: figures[mode] for mode in sorted(others.intersection(played), key=mode_name)}


@app.command()
def stats(
    ctx: typer.Context,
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
    words: Annotated[
        Path | None, file_option("--words", "Count only the dailies on this list.")
    ] = None,
    language: Annotated[
        str | None,
        choice_option(
            "--language", LANGUAGES, "Count this language's games, not the preferred one's."
        ),
    ] = None,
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
    saved = preferences.load(config_path(), note)
    given = rules_among(ctx.params)
    if words:  # A list's dailies are one series in any language.
        given.pop("language", None)
    elif length in (None, *LANGUAGES[saved.language].lengths):
        given.setdefault("language", saved.language)
    rules = rules_of(given).of_mode
    today = date.today()
    _, source = users_store(history, note)
    games = source.games(note)
    selection = Selection(
        player=player,
        label=label,
        length=length,
        dailies_only=daily,
        since=day_meant(since, "--since"),
        first_attempts_only=first,
        rules=rules,
        words_file=recorded(words) or None,
    )
    modes = Modes(games)
    counted = selection.counted(games, modes, practice=practice, web=web, last=last)
    rows = [
        PlayerStats(
            player, summarise(counted.games, rules, today, counted.dailies, practice=practice)
        )
    ]
    if has_rows:
        has_label = label is not None
        rows = by_player(
            counted.games,
            counted.dailies,
            rules,
            today,
            are_of_one_label=has_label,
            practice=practice,
        )
    if format is Format.JSON:
        objects = [stats_json(row) for row in rows]
        for found in objects:
            figures = _other_modes(counted, modes, today, found["player"], practice)
            found["modes"] = [mode_json(*pair) for pair in figures.items()]
        print_json(objects if has_rows else objects[0])
    elif format is Format.CSV:
        print_csv(*stats_table(rows, web=web))
    elif saved.wants_sentences:
        print(players_sentences(rows) if has_rows else stats_sentences(rows[0].stats))
    elif has_rows:
        print(players_table(rows, web=web))
    else:
        print(stats_text(rows[0].stats, plain=not can_show(BLOCK)))
    if format in (None, Format.TEXT) and (
        figures := _other_modes(counted, modes, today, None, practice)
    ):
        print(
            "\nOther modes (--boards, --evasive, --language, --turns and --words show one in full)"
        )
        for mode, own in figures.items():
            print(f"  {mode_line(mode, own)}")
    if any(row.list_number for row in rows):
        note("Note: these games had different words, so each list has its own rows.")
    # Text and JSON list the other modes, which is enough unless the user has picked games.
    if label is not None or has_rows or format is Format.CSV or not counted.games:
        for text in other_modes_notes(counted, modes, practice=practice):
            note(text)
    _tell_what_is_left_out(counted, selection, games)
