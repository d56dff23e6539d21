"""Name modes, and word their figures in a line."""

from pathlib import PureWindowsPath

from pyword.errors import plural
from pyword.records.game_record import GameRecord
from pyword.records.modes import DailyList, Mode
from pyword.records.stats import Stats
from pyword.terminal import printable


def daily_list_names(daily: DailyList) -> list[str]:
    # A record may come from another system, and this kind of path splits at either slash.
    names = [printable(PureWindowsPath(daily.file).name)] if daily.file else []
    return names if daily.length == DailyList().length else [*names, f"{daily.length} letters"]


def list_names(game: GameRecord) -> list[str]:
    """Return what tells a daily's list from the usual one: its file's name, and its length."""
    return daily_list_names(DailyList(game.words_file or "", game.rules.length)) if game.day else []


def mode_name(mode: Mode) -> str:
    """Return a mode's name, such as `daily, 4 boards` or `three rounds`."""
    names = ["daily", *daily_list_names(mode.daily)] if mode.daily else []
    if mode.is_web:
        names.append("web game")
    elif not mode.is_single:
        names.append("three rounds")
    elif not (mode.daily or mode.rules.has_one_stage):
        names.append("one word")
    return ", ".join([*names, *mode.rules.labels()])


def mode_line(mode: Mode, stats: Stats) -> str:
    name = mode_name(mode)
    said = f"{name[0].upper()}{name[1:]}: {stats.games_won:,} of {plural(stats.games, 'game')} won"
    if stats.wins:
        said += f", {stats.mean_guesses:.2f} guesses a {'game' if stats.has_boards else 'round'}"
    if mode.daily:
        said += f", streak {stats.daily_streak.current:,}"
    return f"{said}."
