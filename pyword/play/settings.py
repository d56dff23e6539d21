"""What a run of the program plays, and where it keeps what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from pyword.engine import Rules, Word
from pyword.play.places import Places


@dataclass(frozen=True, kw_only=True)
class Settings:
    words: list[Word]
    dictionary: list[Word] | None = None  # instead of the bundled one
    rules: Rules = field(default_factory=Rules)
    real_words: bool = False
    single: bool = False
    name: str | None = None

    seed: int | None = None
    secrets: Sequence[Word] = ()
    challenge_alphabet: str | None = None  # set if the secrets and the rules are a challenge's
    daily: bool = False
    day: date | None = None  # chosen by --date, so its words could be known
    today: Callable[[], date] = date.today
    pick: Callable[[list[str]], Sequence[str]] | None = None  # in place of chance

    places: Places = field(default_factory=Places)
    remembers_name: bool = False
