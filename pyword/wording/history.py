"""Word finished games, statistics and merges, for people and for programs."""

from datetime import date
from typing import Any

from pyword.engine import GIVE_UP, Game, Rules
from pyword.errors import plural
from pyword.records.codec import data_of
from pyword.records.game_record import GameRecord
from pyword.records.history_merge import Merge
from pyword.records.modes import Mode
from pyword.records.selection import Listed
from pyword.records.stats import PlayerStats, Stats, summarise
from pyword.terminal import printable, quoted
from pyword.wording.feedback import Paint, painted
from pyword.wording.modes import list_names, mode_name
from pyword.wording.texts import round_name, turn_or_x
from pyword.words.lists import true_spelling

Json = dict[str, Any]

_GAMES_NAMED = 30
CSV_COLUMNS = [
    "number",
    "finished",
    "player",
    "attempt",
    "score",
    "daily",
    "practice",
    "words",
    "turns",
    "label",
    "hints",
    "variant",
    "web",
    "hard",
]


def _turns(game: GameRecord) -> list[str]:
    return list(map(turn_or_x, game.outcomes))


def details_of(row: Listed) -> list[str]:
    """Return whatever sets a game apart from an ordinary one."""
    game = row.game
    details = [f"daily {game.day}", *list_names(game)] if game.day else []
    if game.web:
        details.append("web game")
    if game.skill is not None:
        details.append(f"skill {game.skill}")
    if game.luck is not None:
        details.append(f"luck {game.luck}")
    if game.label:
        details.append(game.label)
    details += game.rules.labels()
    if GIVE_UP in game.moves:
        details.append("gave up")
    if game.practice:
        details.append(f"practice: {game.practice}")
    if game.hints:
        details.append(plural(game.hints, "hint"))
    if row.attempt > 1:
        details.append(f"attempt {row.attempt}")
    return details


def game_line(row: Listed) -> str:
    """Return one line about a game, which names none of its words."""
    game = row.game
    results = " ".join(f"{turn}/{game.rules.turns}" for turn in _turns(game))
    details = details_of(row)
    points = "" if game.web else plural(game.score, "point")
    line = (
        f"{row.number:4}  {game.finished:%Y-%m-%d %H:%M}  {results:11}  {points:>9}  {game.player}"
    )
    return printable(f"{line} ({', '.join(details)})" if details else line)


def round_text(game: Game, number: int, paint: Paint) -> str:
    played = game.rounds[number - 1]
    heading = f"{round_name(game.rules)} {number}: {true_spelling(played.secret, game.rules)}"
    rows = [
        f"{turn:3}  {painted(guess, marks, paint)}  {painted(marks, marks, paint)}"
        for turn, (guess, marks) in enumerate(played.clues, 1)
    ]
    if played.gave_up:
        rows.append("  given up")
    return "\n".join([heading, *rows])


def game_json(row: Listed) -> Json:
    """Return a game as JSON. It has all of the record, so that a merge of it loses nothing."""
    record = data_of(row.game)
    return {
        "number": row.number,
        "finished": record["finished"],
        "player": record["player"],
        "daily": record["daily"],
        "practice": row.game.practice is not None,
        "attempt": row.attempt,
        "score": row.game.score,
        "rounds": record["rounds"],
        "id": row.game.id,
        "hints": row.game.hints,
        "practice_reason": row.game.practice,
        "seconds": row.game.seconds,
        **row.game.rules.to_data(),
    } | record


def game_cells(row: Listed) -> list[object]:
    """Return a game's cells, in the order of `CSV_COLUMNS`."""
    game = row.game
    return [
        row.number,
        game.finished.isoformat(timespec="seconds"),
        printable(game.player),
        row.attempt,
        game.score,
        game.day or "",
        str(game.practice is not None).lower(),
        " ".join(game.secrets),
        " ".join(_turns(game)),
        printable(game.shown_label),
        game.hints,
        " ".join([*list_names(game), *game.rules.labels(without=["hard"])]),
        str(game.web is not None).lower(),
        str(game.rules.hard).lower(),
    ]


def stats_json(row: PlayerStats) -> Json:
    stats = row.stats
    found: Json = {
        "player": row.player,
        "games": stats.games,
        "rounds_played": stats.played,
        "rounds_won": stats.won,
        "mean_points": stats.mean_points,
        "mean_guesses": stats.mean_guesses,
        "hints": stats.hints,
        "wins_with_hints": stats.hinted_wins,
        "distribution": dict(enumerate(stats.distribution, 1)),
        "round_streak": stats.round_streak._asdict(),
        "daily_streak": stats.daily_streak._asdict(),
    }
    if stats.has_boards:
        found["games_won"] = stats.games_won
    found |= {"mean_skill": stats.mean_skill, "mean_luck": stats.mean_luck}
    if row.list_number:
        found["list"] = row.list_number
    return found


def mode_json(mode: Mode, stats: Stats) -> Json:
    """Return a mode's figures, with its name, its rules and the list of a daily."""
    about = {
        "mode": mode_name(mode),
        "rules": dict(mode.rules.unusual),
        "daily": mode.daily is not None,
        "words": mode.daily.file if mode.daily else None,
    }
    figures = stats_json(PlayerStats(None, stats))
    del figures["player"]
    return about | figures


def stats_table(rows: list[PlayerStats], *, web: bool) -> tuple[list[str], list[list[object]]]:
    """Return the columns and cells of the statistics as CSV: the plain values of the JSON."""
    objects = [stats_json(row) | {"player": printable(row.player or "")} for row in rows]
    model = (
        objects[0]
        if objects
        else stats_json(PlayerStats(None, summarise([], Rules(), date.min, [])))
    )
    columns = [key for key, value in model.items() if not isinstance(value, dict)]
    # A script may count on the places of the columns that earlier releases had.
    later = ["wins_with_hints"] if web else ["wins_with_hints", "mean_skill", "mean_luck"]
    columns = [column for column in columns if column not in later] + later
    return columns, [[found[column] for column in columns] for found in objects]


def merge_counts(merge: Merge) -> dict[str, int]:
    return {
        "added": len(merge.added),
        "replaced": len(merge.replaced),
        "conflicts": len(merge.conflicts),
        "left_out": len(merge.left_out),
        "already_there": len(merge.already_there),
    }


def _named(games: list[GameRecord], fate: str) -> list[str]:
    """Return a line that names each game and its fate, up to a limit."""
    lines = []
    for game in games[:_GAMES_NAMED]:
        kind = f"daily of {game.day}" if game.day else "game"
        when = f"{game.finished:%Y-%m-%d %H:%M}"
        known_by = f", id {quoted(game.id)}" if game.id else ""
        lines.append(f"The {kind} by {quoted(game.player)} (finished {when}{known_by}) {fate}.")
    if len(games) > _GAMES_NAMED:
        lines.append(f"The same goes for {len(games) - _GAMES_NAMED:,} more.")
    return lines


def _rivals(merge: Merge) -> list[str]:
    """Return a line for each game that was dropped because another play or save of it counts."""
    lines = []
    for is_web, loses, gives_way in (
        (False, "a later play of that daily", "a play that finished earlier"),
        (True, "an earlier save of that round", "a later save of that round"),
    ):
        left_out = [game for game in merge.left_out if bool(game.web) == is_web]
        replaced = [game for game in merge.replaced if bool(game.web) == is_web]
        lines += _named(left_out, f"is left out as {loses}")
        lines += _named(replaced, f"gave way to {gives_way}")
    return lines


def rename_report(merge: Merge, name: str) -> str:
    lines = [
        f"Gave {plural(len(merge.added), 'finished game')} to {quoted(name)}.",
        *_rivals(merge),
    ]
    if merge.backup:
        lines.append(f"The old file is kept as a backup: {merge.backup}")
    return "\n".join(lines)


def merge_report(merge: Merge) -> str:
    """Account for every incoming game, and name each that was not simply added or known."""
    others = {
        "already there": merge.already_there,
        "in conflict": merge.conflicts,
        "left out": merge.left_out,
    }
    counts = [f"{len(games):,} {fate}" for fate, games in others.items() if games]
    lines = ["; ".join([f"Took in {plural(len(merge.added), 'game')}", *counts]) + "."]
    lines += _named(merge.conflicts, "is in conflict with the game that has its id, which stays")
    lines += _rivals(merge)
    if merge.left_out or merge.replaced:
        lines.append("If two players share a name, use 'history rename' on one's file first.")
    if merge.backup:
        lines.append(f"The old file is kept as a backup: {merge.backup}")
    return "\n".join(lines)
