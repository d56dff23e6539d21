"""A session is one run of the program: its games, and the records that they share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from getpass import getuser

from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play import offers
from pyword.play.deal import Daily, Drawn, Seeded
from pyword.play.match import Match, fresh_game
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord, Practice
from pyword.records.limits import ANONYMOUS, parse_name, player_key
from pyword.records.preferences import NO_PREFERENCES, Preferences
from pyword.records.preferences import change as change_preference
from pyword.records.stats import Stats, of_mode
from pyword.records.storage.places import Places
from pyword.records.storage.store import GameStore
from pyword.terminal import quoted

_NAMES_SHOWN = 3
_NAME_WIDTH = 20


def _dealt(setup: Setup, player: str, today: date) -> GameRecord:
    deal = setup.source.deal(setup.words, setup.rules, setup.single, today)
    return fresh_game(setup, deal, player)


class Session:
    """With `remembers_name`, a name that the player is asked for becomes a preference.

    A daily is always saved after each move, and with `saves_games` so is every other game.
    """

    def __init__(
        self,
        places: Places,
        notify: Notify,
        *,
        today: Callable[[], date] = date.today,
        preferences: Preferences = NO_PREFERENCES,
        name: str | None = None,
        remembers_name: bool = False,
        saves_games: bool = False,
    ) -> None:
        self.places = places
        self.today = today
        self.preferences = preferences
        self.name = preferences.name if name is None else name
        self._saves_games = saves_games
        self._remembers_name = remembers_name and self.name is None
        self._notify = notify
        self.store = GameStore(places, notify)
        self._told: set[Notice] = set()
        self._greeted: set[str] = set()

    @property
    def player(self) -> str:
        return ANONYMOUS if self.name is None else self.name

    def settle_name(self) -> None:
        """Name the player without asking: as in the latest game, or else as they are logged in."""
        if self.name is not None:
            return
        self._remembers_name = True
        with suppress(PywordError, OSError, KeyError, ImportError):
            known = self.store.players()
            self.name = parse_name(known[-1] if known else getuser())
        self.name = self.player

    def _match(self, setup: Setup | None, game: GameRecord, today: date) -> Match:
        if game.day and game.day < today and not game.is_over:
            game = game._replace(practice=Practice.EARLIER_DAY)
        return Match(setup, game, self.store, is_saved=self._is_saved(game))

    def _is_saved(self, game: GameRecord) -> bool:
        return game.day is not None or self._saves_games

    def _announce(self, kept: GameRecord, fresh: GameRecord) -> None:
        """Say that a saved game is continued, unless the board shows that already."""
        said = []
        if kept.is_over and not self._saves_games:
            said.append(f"{fresh.player} has finished the daily of {kept.day}; it counts once.")
        elif kept.moves and not self._saves_games:
            said.append(f"Resuming the daily of {kept.day}.")
        if kept.rules != fresh.rules and not kept.is_over:
            rules = [f"{kept.rules.marking} marks", *(kept.rules.labels() or ["no hard mode"])]
            said.append(f"This game keeps the rules it began with: {', '.join(rules)}.")
        for text in said:
            self._notify(Notice(Level.INFO, text))

    def resume(self, game: GameRecord) -> Match:
        """Take up a game in play on its own lists or, if those are gone, without any."""
        try:
            setup = replace(setup_of_game(game, self._notify), refuses_repeats=True)
        except PywordError as error:
            self._notify(error.warning("The game goes on, and takes any letters as a guess."))
            setup = None
        return self._match(setup, game, self.today())

    def daily_in_play(self, setup: Setup) -> Match | None:
        """Return the player's unfinished daily of this setup, if there is one.

        Without a name, the player is whoever has begun a daily today, if that is one person.
        """
        today = self.today()
        in_play = self.store.in_play()
        players = {game.player for game in in_play if game.day == today}
        if self.name is None and len(players) == 1:
            [self.name] = players
        self.settle_name()
        kept = self.store.latest(_dealt(setup, self.player, today), setup.word_list)
        return self._match(setup, kept, today) if kept and not kept.is_over else None

    def look_back(self, game: GameRecord) -> Match:
        """Return a finished game to look at, which needs none of its lists."""
        return Match(None, game, self.store, is_saved=False)

    def setup_after(self, match: Match) -> Setup:
        """Return the setup of the game after this one. It draws words where they would repeat.

        Without a list to draw from, it is such a game on the preferred one. Raises `PywordError`.
        """
        if not (match.setup and match.setup.can_draw):
            return offers.another(match.record, self.preferences, self._notify)
        setup = replace(match.setup, rules=match.game.rules)
        source = setup.source
        is_new_day = source == Daily() and match.record.day != self.today()
        return setup if is_new_day or isinstance(source, Seeded) else replace(setup, source=Drawn())

    def start(self, setup: Setup, player: str) -> Match:
        """Start a game, or take up the one that was saved in its place."""
        today = self.today()
        game = fresh = _dealt(setup, player, today)
        if self._is_saved(fresh) and (kept := self.store.latest(fresh, setup.word_list)):
            self._announce(kept, fresh)
            game = kept
        match = self._match(setup, game, today)
        is_habit = game.day or self.places.preferences
        if is_habit and not match.is_practice and player not in self._greeted:
            self._greeted.add(player)
            self._check_name(player)
        for notice in setup.notes:
            if not (match.game.over or notice in self._told):
                self._told.add(notice)
                self._notify(notice)
        if self._remembers_name:
            self._remembers_name = False
            self.prefer("name", player)
        return match

    def _check_name(self, name: str) -> None:
        """Note a name that the history lacks, since a slip would end the real player's streak."""
        known = self.store.players()
        if not known or player_key(name) in map(player_key, known):
            return
        newest_first = known[::-1]
        others = ", ".join(quoted(other, _NAME_WIDTH) for other in newest_first[:_NAMES_SHOWN])
        if len(known) > _NAMES_SHOWN:
            others += " and others"
        summary = f"{quoted(name, _NAME_WIDTH)} is a new player; the history knows {others}."
        self._notify(Notice(Level.NOTE, summary))

    def prefer(self, key: str, value: str | int | None) -> bool:
        """Change a preference, or with None unset it, and return whether that is saved."""
        self.preferences = self.preferences.changed(key, value)
        if not self.places.preferences:
            return False
        try:
            change_preference(self.places.preferences, key, value, self._notify)
        except PywordError as error:
            self._notify(error.warning("The preference is not saved."))
            return False
        return True

    def figures_of(self, game: GameRecord) -> Stats:
        """Return its player's figures in the mode of this game."""
        games = self.store.finished(game.player)
        return of_mode(game, games, self.today())

    def close(self) -> None:
        self.store.close()
