"""Say which daily a game is. Plays with equal ids are one daily, and only the first one counts."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from pyword.engine import Word
from pyword.engine.daily import ring_of, words_on
from pyword.records.limits import player_key


class DailyId(NamedTuple):
    player: str  # It is in the form that `player_key` gives.
    day: date
    secrets: tuple[Word, ...]


class Series:
    """One player's dailies on one list, with one round a day or three."""

    def __init__(self, player: str, words: Iterable[Word], words_file: str, single: bool) -> None:
        self.player = player_key(player)
        self.words_file = words_file  # It is empty for the bundled answers.
        self.single = single
        self._words = frozenset(words)

    @cached_property
    def _ring(self) -> list[Word]:
        return ring_of(self._words)

    def on(self, day: date) -> DailyId:
        return DailyId(self.player, day, tuple(words_on(self._ring, day, single=self.single)))

    def file_name(self, day: date) -> str:
        """Return the name under which that day's progress is stored."""
        text = json.dumps([self.player, self.single, sorted(self._words)])
        return f"{day}-{sha256(text.encode()).hexdigest()[:16]}.json"

    def has(self, daily: DailyId, words_file: str | None) -> bool:
        """Whether a daily is of this series, even if its list has been edited since.

        `words_file` is the list that it was played on, or None if its record names no list.
        """
        own = self.on(daily.day)
        if (daily.player, list(map(len, daily.secrets))) != (
            own.player,
            list(map(len, own.secrets)),
        ):
            return False
        if words_file is None:
            return self._words.issuperset(daily.secrets)
        return daily == own or words_file == self.words_file
