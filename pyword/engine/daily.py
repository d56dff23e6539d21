"""Choose the words of a calendar date. Changing anything here changes everybody's daily."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from hashlib import sha256

from pyword.engine.game import ROUNDS
from pyword.engine.letters import Word


def ring_of(words: Iterable[Word], boards: int = 1) -> list[Word]:
    """Return the words in the fixed, shuffled order in which the days use them.

    Each number of boards has an order of its own.
    """
    return list(_shuffled(frozenset(words), boards))


@lru_cache(maxsize=8)  # A calendar deals every day of a month.
def _shuffled(words: frozenset[Word], boards: int) -> list[Word]:
    name = "pyword daily" if boards == 1 else f"pyword daily of {boards} boards"
    return sorted(words, key=lambda word: sha256(f"{name} {word}".encode()).digest())


def words_on(ring: list[Word], day: date, *, single: bool = False, boards: int = 1) -> list[Word]:
    """Return the day's three words, its one word for the single game, or one for each board.

    Each day's game takes the next three words of the ring. The single game walks it half a turn
    ahead, so its word is not among the day's three. Each walk visits every word before it repeats.
    """
    size = len(ring)
    count = boards if boards > 1 else ROUNDS
    start = day.toordinal() * count
    if boards > 1 or not single:
        return [ring[(start + i) % size] for i in range(count)]
    # Steps of three would only ever meet a third of such a ring, so each lap shifts by one.
    shift = start // size % ROUNDS if size % ROUNDS == 0 else 0
    half_turn = ROUNDS * max(1, size // (2 * ROUNDS))
    return [ring[(start + half_turn + shift) % size]]


def daily_words(
    words: Iterable[Word], day: date, *, single: bool = False, boards: int = 1
) -> list[Word]:
    return words_on(ring_of(words, boards), day, single=single, boards=boards)
