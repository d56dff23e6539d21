"""The games of a history with their numbers, and which attempt at its words each was."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pyword.engine import Word
from pyword.records.finished import FinishedGame
from pyword.records.limits import player_key


class Listed(NamedTuple):
    number: int
    attempt: int  # of this player at this set of words
    game: FinishedGame


def listed(
    games: Sequence[FinishedGame],
    *,
    player: str | None = None,
    first_attempts: bool = False,
    last: int | None = None,
) -> list[Listed]:
    """The games, which come oldest first. Narrowing them changes no number."""
    wanted = None if player is None else player_key(player)
    attempts: Counter[tuple[str, frozenset[Word]]] = Counter()
    rows = []
    for number, game in enumerate(games, 1):
        key = (player_key(game.player), frozenset([secret for secret, _ in game.rounds]))
        attempts[key] = attempt = attempts[key] + 1
        if wanted in (None, key[0]) and (attempt == 1 or not first_attempts):
            rows.append((number, attempt, game))
    if last is not None:
        rows = rows[max(0, len(rows) - last) :]
    return [Listed(*row) for row in rows]
