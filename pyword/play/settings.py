"""Hold what a run of the program plays."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from pyword.engine import Rules, Word
from pyword.errors import Notice
from pyword.files.paths import recorded
from pyword.play.deal import Daily, Dealer, Drawn
from pyword.play.places import Places
from pyword.records.daily_id import Series


@dataclass(frozen=True, kw_only=True)
class Settings:
    words: list[Word]
    dictionary: list[Word] | None = None  # If it is set, it replaces the bundled one.
    words_file: Path | None = None  # It is None for the bundled answers.
    dictionary_file: Path | None = None
    source: Dealer = field(default_factory=Drawn)
    rules: Rules = field(default_factory=Rules)
    real_words: bool = False
    single: bool = False
    name: str | None = None
    remembers_name: bool = False  # A name that is asked for becomes a preference.
    greeting: Notice | None = None  # It is shown at the start of the first game.
    places: Places = field(default_factory=Places)
    today: Callable[[], date] = date.today

    @property
    def is_daily_word(self) -> bool:
        """Whether this is the web game's kind of play, which has no score or Hall of Fame."""
        return self.single and isinstance(self.source, Daily)

    def series_of(self, player: str) -> Series:
        """Return the player's series of dailies under these settings."""
        return Series(player, self.words, recorded(self.words_file), self.single)
