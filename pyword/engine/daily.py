"""The words of a calendar date. Changing anything here changes everybody's daily."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256

from pyword.engine.game import ROUNDS
from pyword.engine.letters import Word


def daily_words(words: Iterable[Word], day: date, *, single: bool = False) -> list[Word]:
    """The day's three words, or its one word for the single game.

    The list is a ring in SHA-256 order. Each day's game takes the next three words. The single
    game walks the same ring half a turn ahead, so its word is not among the day's three. Each
    walk visits every word before it repeats one.
    """
    ring = sorted(set(words), key=lambda word: sha256(f"pyword daily {word}".encode()).digest())
    size = len(ring)
    start = day.toordinal() * ROUNDS
    if not single:
        return [ring[(start + i) % size] for i in range(ROUNDS)]
    # Steps of three would only ever meet a third of such a ring, so each lap shifts by one.
    shift = start // size % ROUNDS if size % ROUNDS == 0 else 0
    half_turn = ROUNDS * max(1, size // (2 * ROUNDS))
    return [ring[(start + half_turn + shift) % size]]
