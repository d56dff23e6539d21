"""The games of a history with their numbers, and which attempt at its words each was."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pyword.engine import Word
from pyword.records.finished import FinishedGame
from pyword.records.limits import player_key

_Row = TypeVar("_Row")


class Listed(NamedTuple):
    number: int
    attempt: int  # of this player at this set of words
    game: FinishedGame


def _latest(rows: list[_Row], count: int | None) -> list[_Row]:
    return rows if count is None else rows[max(0, len(rows) - count) :]


def listed(
    games: Sequence[FinishedGame],
    *,
    player: str | None = None,
    first_attempts: bool = False,
    last: int | None = None,
) -> list[Listed]:
    """The games, which come oldest first. Narrowing them changes no number."""
    numbered = list(enumerate(games, 1))
    if player is not None:
        wanted = player_key(player)
        numbered = [
            (number, game) for number, game in numbered if player_key(game.player) == wanted
        ]
    if not first_attempts:  # only games at the words of those that are shown need counting
        words = {secret for _, game in _latest(numbered, last) for secret in game.secrets}
        numbered = [(number, game) for number, game in numbered if game.rounds[0].secret in words]
    attempts: Counter[tuple[str, frozenset[Word], bool]] = Counter()
    rows = []
    for number, game in numbered:
        key = (player_key(game.player), frozenset(game.secrets), game.web is None)
        attempts[key] += 1
        if attempts[key] == 1 or not first_attempts:
            rows.append(Listed(number, attempts[key], game))
    return _latest(rows, last)
