"""A session is one run of the program: who plays, and the games that they start or continue."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from getpass import getuser

from pyword.engine import LENGTHS, Rules, Word
from pyword.errors import Level, Notice, Notify, PywordError, ignore
from pyword.play import offers
from pyword.play.deal import Daily, Drawn, Seeded
from pyword.play.match import Match, fresh_game
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord, Practice
from pyword.records.history_merge import Merge
from pyword.records.limits import ANONYMOUS, parse_name, player_key
from pyword.records.preferences import NO_PREFERENCES, Preferences, Value
from pyword.records.preferences import change as change_preference
from pyword.records.storage.places import Places
from pyword.records.storage.store import GameStore
from pyword.terminal import quoted
from pyword.words.lists import bundled_answers

_NAMES_SHOWN = 3
_NAME_WIDTH = 20


def _dealt(setup: Setup, player: str, today: date) -> GameRecord:
    deal = setup.source.deal(setup.words, setup.rules, setup.single, today)
    return fresh_game(setup, deal, player)


def login_name() -> str:
    with suppress(PywordError, OSError, KeyError, ImportError):
        return parse_name(getuser())
    return ANONYMOUS


class Session:
    """`name` is the player's: the one given, else the preferred one, else None until it is known.

    With `remembers_name`, a name that the player is asked for becomes a preference. A daily is
    always saved after each move, and with `saves_games` so is every other game.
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
        self.store = GameStore(places, notify)
        self.today = today
        self.preferences = preferences
        self.name = preferences.name if name is None else name
        self._notify = notify
        self._saves_games = saves_games
        self._remembers_name = remembers_name and self.name is None
        self._told: set[Notice] = set()
        self._greeted: set[str] = set()

    # The player

    @property
    def player(self) -> str:
        return ANONYMOUS if self.name is None else self.name

    def settle_name(self) -> bool:
        """Take the login name if the history is empty or knows it. Return whether one is set."""
        if self.name is None:
            known = {player_key(name): name for name in self.store.players()}
            self.name = known.get(player_key(login_name())) if known else login_name()
        return self.name is not None

    def change_player(self, name: str) -> bool:
        """Play under this name from now on, and return whether it is saved as the preference."""
        self.name = name
        self._greeted.add(name)
        return self.prefer("name", name)

    def rename(self, old: str, new: str) -> Merge | None:
        """Give a player's games to another name, and move the preference with them.

        Return what became of the history's games, or None if there is no such player. Raises
        `PywordError`.
        """
        outcome = self.store.rename(old, new, self._lists_of_dailies())
        if self.name is not None and player_key(self.name) == player_key(old):
            self.name = new
            self._greeted.add(new)
        preferred = self.preferences.name or login_name()
        if player_key(preferred) == player_key(old) and (outcome or self.name == new):
            self.prefer("name", new)
            return outcome or Merge()
        return outcome

    def _lists_of_dailies(self) -> list[list[Word]]:
        lists = [bundled_answers(Rules(length=length)) for length in LENGTHS]
        with suppress(PywordError):
            lists.append(offers.daily(self.preferences, ignore, boards=1).words)
        return lists

    def prefer(self, key: str, value: Value | None) -> bool:
        """Change a preference, or with None unset it, and return whether that is saved."""
        self.preferences = self.preferences.changed(key, value)
        if not (path := self.store.places.preferences):
            return False
        try:
            change_preference(path, key, value, self._notify)
        except PywordError as error:
            self._notify(error.warning("The preference is not saved."))
            return False
        return True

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

    # Games

    def _is_saved(self, game: GameRecord) -> bool:
        return game.day is not None or self._saves_games

    def _match(self, setup: Setup | None, game: GameRecord, today: date) -> Match:
        if game.day and game.day < today and not game.is_over:
            game = game._replace(practice=Practice.EARLIER_DAY)
        if setup and self._saves_games:  # On the board, a stray Enter must cost no turn.
            setup = replace(setup, refuses_repeats=True)
        return Match(setup, game, self.store, is_saved=self._is_saved(game))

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

    def start(self, setup: Setup, player: str | None = None) -> Match:
        """Start a game, or take up the one that was saved in its place.

        It is the session's player's, unless a dialogue has asked for this game's `player`.
        """
        today = self.today()
        player = self.player if player is None else player
        game = fresh = _dealt(setup, player, today)
        if self._is_saved(fresh) and (kept := self.store.latest(fresh, setup.word_list)):
            self._announce(kept, fresh)
            game = kept
        match = self._match(setup, game, today)
        is_habit = game.day or self.store.places.preferences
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

    def resume(self, game: GameRecord) -> Match:
        """Take up a game in play, without lists if its own are gone, or open a finished one."""
        setup = None
        if not game.is_over:
            try:
                setup = setup_of_game(game, self._notify)
            except PywordError as error:
                self._notify(error.warning("The game goes on, and takes any letters as a guess."))
        return self._match(setup, game, self.today())

    def daily_in_play(self, setup: Setup) -> Match | None:
        """Return the player's unfinished daily of this setup, if there is one.

        Without a name, the player is the only one who has begun one, or else whoever is logged in.
        """
        today = self.today()
        players = {game.player for game in self.store.in_play() if game.day == today}
        if self.name is None:
            self.name = players.pop() if len(players) == 1 else login_name()
        kept = self.store.latest(_dealt(setup, self.player, today), setup.word_list)
        return self._match(setup, kept, today) if kept and not kept.is_over else None

    def start_after(self, match: Match) -> Match:
        """Throw a game away unless it is over or a daily, and start the next of its kind.

        That draws its words where they would repeat. Without a list to draw from, it is on the
        preferred one. Raises `PywordError`.
        """
        if match.setup and match.setup.can_draw:
            setup = replace(match.setup, rules=match.game.rules)
            is_new_day = setup.source == Daily() and match.record.day != self.today()
            if not (is_new_day or isinstance(setup.source, Seeded)):
                setup = replace(setup, source=Drawn())
        else:
            setup = offers.another(match.record, self.preferences, self._notify)
        match.stop_clock()
        self.store.discard(match.record)
        return self.start(setup)

    def close(self) -> None:
        self.store.close()
