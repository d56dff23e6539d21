"""Show how a player's games of one mode have gone lately, and how their openers do."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from pyword.engine import Word
from pyword.records.game_record import GameRecord, Practice
from pyword.records.modes import Mode, Modes
from pyword.records.stats import Stats, by_mode, counts

RECENT_GAMES = 30
_FEWEST_SKILLS_COMPARED = 5  # With fewer on either side, a rise or a fall may well be chance.


class Opener(NamedTuple):
    word: Word
    games: int
    mean_guesses: float  # A loss counts as one more than the turns.


class Progress(NamedTuple):
    guesses: list[float]  # Of each recent game, oldest first. A loss is one more than the turns.
    skills: list[int]  # Of each recent game that has been reviewed.
    earlier_skill: float | None  # The mean of as many reviewed games before those.
    openers: list[Opener]  # The most played first.


def _guesses_of(game: GameRecord) -> float:
    """Return the guesses of a game of one stage, or the mean of its rounds."""
    turns = [end.turn if end.won else game.rules.turns + 1 for end in game.outcomes]
    return max(turns) if game.is_single else fmean(turns)


def progress_in(games: Sequence[GameRecord]) -> Progress:
    """Return the progress in games that come oldest first. Wins with hints are left out."""
    own = [game for game in games if not (game.practice is Practice.HINTS and game.is_won)]
    guesses = list(map(_guesses_of, own))
    by_opener = defaultdict(list)
    for game, count in zip(own, guesses, strict=True):
        if game.rounds[0].guesses:
            by_opener[game.rounds[0].guesses[0]].append(count)
    openers = [Opener(word, len(each), fmean(each)) for word, each in by_opener.items()]
    skills = [game.skill for game in own if game.skill is not None]
    compared = min(RECENT_GAMES, len(skills) // 2)
    earlier_skill = None
    if compared >= _FEWEST_SKILLS_COMPARED:
        earlier_skill = fmean(skills[-2 * compared : -compared])
        skills = skills[-compared:]
    return Progress(
        guesses=guesses[-RECENT_GAMES:],
        skills=skills,
        earlier_skill=earlier_skill,
        openers=sorted(openers, key=lambda opener: (-opener.games, opener.mean_guesses)),
    )


class ModeFigures(NamedTuple):
    mode: Mode
    stats: Stats
    progress: Progress


def figures_of_modes(games: Sequence[GameRecord], modes: Modes, today: date) -> list[ModeFigures]:
    """Return the figures of each mode that has any. Practice is left out."""
    groups = modes.grouped(filter(counts, games))
    return [
        ModeFigures(mode, stats, progress_in(groups.get(mode, [])))
        for mode, stats in by_mode(games, modes, today).items()
        if stats.games or stats.daily_streak.best
    ]
