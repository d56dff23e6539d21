"""Pick the games of a history that `history` lists, or that `stats` counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

from pyword.engine import Rules, Word
from pyword.records.game_record import GameRecord
from pyword.records.limits import player_key
from pyword.records.modes import DailyList, Mode, Modes
from pyword.records.stats import counts, streak_day

_Row = TypeVar("_Row")


class Listed(NamedTuple):
    number: int
    attempt: int  # Which of this player's games at these words it is, from 1.
    game: GameRecord


class Counted(NamedTuple):
    """The games that `stats` adds up, and those that it leaves out for each reason."""

    games: list[GameRecord]
    dailies: list[GameRecord]  # Those that make the streak, whatever their turns and hints.
    of_other_modes: list[GameRecord]
    practice_left_out: int
    web_left_out: int
    own_left_out: int  # Set only where the web game is asked for, and has no round.


def _latest(rows: list[_Row], count: int | None) -> list[_Row]:
    return rows if count is None else rows[max(0, len(rows) - count) :]


def _label_key(label: str) -> list[str]:
    return label.casefold().split()


@dataclass(frozen=True, kw_only=True)
class Selection:
    """A selection filters games by player, label, length and day, and keeps their numbers."""

    player: str | None = None
    label: str | None = None
    length: int | None = None
    dailies_only: bool = False
    since: date | None = None
    first_attempts_only: bool = False
    # Only the statistics keep to these rules of a mode, and to the dailies of one list.
    rules: Rules = field(default_factory=Rules)
    words_file: str | None = None

    def _wants(self, game: GameRecord) -> bool:
        if self.player is not None and player_key(game.player) != player_key(self.player):
            return False
        if self.label is not None and _label_key(game.shown_label) != _label_key(self.label):
            return False
        if self.length is not None and game.rules.length != self.length:
            return False
        if self.since is not None and game.finished.date() < self.since:
            return False
        return game.day is not None or not self.dailies_only

    def listed(self, games: Sequence[GameRecord], last: int | None = None) -> list[Listed]:
        """Return the wanted games, or the latest of them. The games must come oldest first."""
        wanted = {number: game for number, game in enumerate(games, 1) if self._wants(game)}
        # Attempts need counting only at the words of the games that may be shown.
        shown = _latest(list(wanted.values()), None if self.first_attempts_only else last)
        words = {secret for game in shown for secret in game.secrets}
        attempts: Counter[tuple[str, frozenset[Word], bool, bool]] = Counter()
        rows = []
        for number, game in enumerate(games, 1):
            if game.rounds[0].secret not in words:
                continue
            is_web = game.web is not None
            key = (player_key(game.player), frozenset(game.secrets), is_web, game.rules.evasive)
            attempts[key] += 1
            if number in wanted and (attempts[key] == 1 or not self.first_attempts_only):
                rows.append(Listed(number, attempts[key], game))
        return _latest(rows, last)

    def _daily_list(self, played: list[Mode], modes: Modes) -> DailyList | None:
        """Return the list whose dailies count: the named, the bundled, or the one last played."""
        lists = [mode.daily for mode in played if mode.daily]
        if self.words_file is not None:
            path = modes.path_of(self.words_file)
            lists = [each for each in lists if each.file == path]
        return DailyList() if DailyList() in lists else next(reversed(lists), None)

    def counted(
        self,
        games: Sequence[GameRecord],
        modes: Modes,
        *,
        practice: bool = False,
        web: bool = False,
        last: int | None = None,
    ) -> Counted:
        """Return the wanted games of these rules, of the web game or not, and practice if asked."""
        wanted = list(filter(self._wants, games))
        if self.first_attempts_only:
            wanted = [row.game for row in self.listed(games)]
        of_game = [game for game in wanted if (game.web is not None) == web]
        # A mode is worked out once for all of its games, since a history may be long.
        numbers: dict[Mode, int] = {}
        mode_numbers = [numbers.setdefault(modes.of(game), len(numbers)) for game in of_game]
        series = Mode(self.rules, is_single=True).series.rules
        played = list(numbers)
        in_series = [mode.series.rules == series for mode in played]
        daily_list = self._daily_list([played[n] for n in mode_numbers if in_series[n]], modes)

        def is_on_the_list(mode: Mode) -> bool:
            if not mode.daily:
                return self.words_file is None
            return mode.daily == daily_list or (self.label is not None and not self.words_file)

        is_listed = list(map(is_on_the_list, played))
        is_own = [is_listed[n] and mode.rules == self.rules for n, mode in enumerate(played)]
        own: list[GameRecord] = []
        dailies = []
        others: list[GameRecord] = []
        for game, number in zip(of_game, mode_numbers, strict=True):
            (own if is_own[number] else others).append(game)
            if is_listed[number] and in_series[number] and streak_day(game):
                dailies.append(game)
        kept = [game for game in own if counts(game, practice=practice)]
        latest = _latest(kept, last)
        if len(latest) < len(kept):
            dailies = [game for game in dailies if latest and game.finished >= latest[0].finished]
        return Counted(
            latest,
            dailies,
            others,
            practice_left_out=len(own) - len(kept),
            web_left_out=0 if web else len(wanted) - len(of_game),
            own_left_out=len(wanted) if web and not of_game else 0,
        )
