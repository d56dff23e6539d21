"""Deal the secret words of a game: by chance, by a seed, as chosen, or by the calendar."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from pyword.engine import ROUNDS, Rules, Word, draw
from pyword.engine.daily import daily_words
from pyword.engine.game import seeded
from pyword.records.game_record import Practice


@dataclass(frozen=True)
class Deal:
    secrets: tuple[Word, ...]  # An evasive secret may become any of them.
    label: str = ""  # Tells another player how to get the same words.
    day: date | None = None  # Only a daily has one.
    alphabet: str | None = None  # If it is set, it is shown in place of the lists' alphabet.
    practice: Practice | None = None  # Set if the words could be known beforehand.


def words_drawn(rules: Rules) -> int:
    """Return how many words are drawn. A shorter game takes the first of three, so seeds match."""
    return max(ROUNDS, rules.boards)


def _for_game(drawn: Sequence[Word], rules: Rules, single: bool) -> tuple[Word, ...]:
    return tuple(drawn[: rules.boards] if single else drawn)


@dataclass(frozen=True)
class Drawn:
    """Deals secrets at random, or as `pick` chooses them."""

    pick: Callable[[list[Word]], Sequence[Word]] | None = None

    def deal(self, words: list[Word], rules: Rules, single: bool, today: date) -> Deal:
        if rules.evasive:
            return Deal(tuple(words))
        drawn = self.pick(list(words)) if self.pick else draw(words, count=words_drawn(rules))
        return Deal(_for_game(drawn, rules, single))


class Seeded:
    """Deals the secrets that a seed gives. Each deal goes on to the seed's next words."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._chance = seeded(seed)
        self._deals = 0

    def deal(self, words: list[Word], rules: Rules, single: bool, today: date) -> Deal:
        self._deals += 1
        label = f"seed {self._seed}"
        if self._deals > 1:
            label += f" game {self._deals}"
        drawn = draw(words, self._chance, words_drawn(rules))
        return Deal(_for_game(drawn, rules, single), label, practice=Practice.SEED)


@dataclass(frozen=True)
class Chosen:
    """Deals the secrets of `--secret` or of a challenge, which also sets alphabet and rules."""

    secrets: Sequence[Word]
    alphabet: str | None = None
    code: str = ""  # Only a challenge has one.

    def deal(self, words: list[Word], rules: Rules, single: bool, today: date) -> Deal:
        return Deal(
            tuple(words if rules.evasive else self.secrets),
            label=self.code and f"challenge {self.code}",
            alphabet=self.alphabet,
            practice=Practice.CHALLENGE if self.code else Practice.SECRET,
        )


@dataclass(frozen=True)
class Daily:
    """Deals the secrets of today or of a chosen day. An earlier day is practice."""

    chosen_day: date | None = None

    def deal(self, words: list[Word], rules: Rules, single: bool, today: date) -> Deal:
        day = self.chosen_day or today
        secrets = tuple(daily_words(words, day, single=single, boards=rules.boards))
        return Deal(secrets, day=day, practice=Practice.EARLIER_DAY if day < today else None)


Dealer = Drawn | Seeded | Chosen | Daily
