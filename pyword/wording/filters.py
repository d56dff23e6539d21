"""Say which games the options of `stats` or `history` have left out, and how to see them."""

import shlex
from collections import Counter
from collections.abc import Sequence

from pyword.engine.messages import Option
from pyword.errors import plural
from pyword.records.game_record import GameRecord
from pyword.records.limits import player_key
from pyword.records.modes import DailyList, Mode, Modes
from pyword.records.selection import Counted, Selection
from pyword.records.stats import counts
from pyword.terminal import quoted

_VALUES_NAMED = 5


def _latest_values(values: list[str]) -> str:
    distinct = list(dict.fromkeys(filter(None, reversed(values))))
    more = ", ..." if len(distinct) > _VALUES_NAMED else ""
    return ", ".join(map(quoted, distinct[:_VALUES_NAMED])) + more


def nothing_matches(selection: Selection, games: Sequence[GameRecord]) -> str:
    """Say that no game matches, with the players or the labels that there are."""
    said = f"No game matches these options; the history has {len(games):,}."
    players = [game.player for game in games]
    if selection.player is not None and player_key(selection.player) not in map(
        player_key, players
    ):
        return f"{said} Its players are {_latest_values(players)}."
    if selection.label is not None and (labels := _latest_values([g.shown_label for g in games])):
        return f"{said} Its labels are {labels}."
    return said


def _options_of(mode: Mode) -> list[str]:
    """Return the options with which `stats` counts the games of a mode."""
    options = [
        Option(name, value if value is True else str(value)).as_flag()
        for name, value in mode.rules.unusual.items()
    ]
    if mode.daily and mode.daily.file:
        options.append(f"--words {shlex.quote(mode.daily.file)}")
    if mode.daily and mode.daily.length != DailyList().length:
        options.append(f"--length {mode.daily.length}")
    return options


def other_modes_notes(counted: Counted, modes: Modes, *, practice: bool) -> list[str]:
    """Return a note for each other mode that has games, with the options that count those."""
    left_out: Counter[str] = Counter()
    for game in counted.of_other_modes:
        options = _options_of(modes.of(game))
        if not counts(game, practice=practice):
            options.insert(0, "--practice")
        left_out[" ".join(options) or "stats without the options of a mode"] += 1
    return [
        f"Note: left out {plural(count, 'game')} of another mode; {options} counts those."
        for options, count in left_out.items()
    ]
