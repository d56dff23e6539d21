"""A session is one run of the program: its games, and the records that they share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from getpass import getuser

from pyword.engine.fame import Placing
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.deal import Daily, Drawn, Seeded
from pyword.play.keeper import Keeper
from pyword.play.match import Match, fresh_game
from pyword.play.request import request_of, setup_of
from pyword.play.setup import Setup
from pyword.records import migrations, preferences
from pyword.records.fame.hall import Table
from pyword.records.game_record import GameRecord, Practice
from pyword.records.limits import ANONYMOUS, parse_name, player_key
from pyword.records.stats import Stats, of_mode
from pyword.records.storage.places import Places
from pyword.records.storage.recorder import Recorder
from pyword.records.storage.scores import Scores
from pyword.records.storage.slots import Slots
from pyword.records.storage.waiting import Waiting
from pyword.terminal import quoted
from pyword.words.lists import bundled_answers, spellings_in

_NAMES_SHOWN = 3
_NAME_WIDTH = 20


def _played_by(player: str, games: list[GameRecord]) -> list[GameRecord]:
    return [game for game in games if player_key(game.player) == player_key(player)]


def _bare_setup(game: GameRecord) -> Setup:
    words = [*(game.words_left or game.secrets)]
    if not game.words_file:
        words = bundled_answers(game.rules)
    return Setup(words=words, rules=game.rules, single=game.is_single)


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
        name: str | None = None,
        remembers_name: bool = False,
        saves_games: bool = False,
    ) -> None:
        self.places = places
        self.today = today
        self.name = name
        self._saves_games = saves_games
        self._remembers_name = remembers_name and name is None
        self._notify = notify
        self.history = places.checked_history()
        self._recorder = Recorder(places.folder, notify)
        self._scores = Scores(places.hall, self._recorder, notify) if places.hall else None
        self._keeper = None
        if places.folder:
            slots = Slots(places.folder, places.history)
            self._keeper = Keeper(slots, self._recorder, self.history, notify)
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
            known = self.history.players() if self.history else []
            self.name = parse_name(known[-1] if known else getuser())
        self.name = self.player

    def check_hall(self, setup: Setup) -> None:
        """Raise `PywordError` if such a game's Hall of Fame is a file of another kind."""
        if self._scores and (not setup.single or self.competes(setup, False)):
            self._scores.check_kind()

    def deliver(self) -> None:
        """Record the games that earlier runs have left waiting."""
        self._recorder.deliver()

    def _begun_earlier(self, setup: Setup, fresh: GameRecord) -> GameRecord | None:
        if not (fresh.day and self.places.folder):
            return None
        spellings = partial(spellings_in, setup.words_file, setup.rules)
        return migrations.daily(self.places.folder, fresh, fresh.day, setup.words, spellings)

    def dealt(self, setup: Setup, player: str, today: date) -> GameRecord:
        return fresh_game(
            setup, setup.source.deal(setup.words, setup.rules, setup.single, today), player
        )

    def _keeper_of(self, game: GameRecord) -> Keeper | None:
        return self._keeper if game.day or self._saves_games else None

    def kept_in_place_of(self, setup: Setup, fresh: GameRecord) -> GameRecord | None:
        """Return the game in play, or the finished daily, that takes a fresh game's place."""
        keeper = self._keeper_of(fresh)
        return keeper.find(fresh, partial(self._begun_earlier, setup, fresh)) if keeper else None

    def _match(self, setup: Setup, game: GameRecord, today: date) -> Match:
        if game.day and game.day < today and not game.is_over:
            game = game._replace(practice=Practice.EARLIER_DAY)
        keeper = self._keeper_of(game)
        on_finish = partial(self._record, setup, is_in_play=keeper is not None)
        return Match(setup, game, on_finish, keeper)

    def resume(self, game: GameRecord) -> Match:
        """Take up a game in play on its own lists or, if those are gone, without a dictionary."""
        try:
            setup = setup_of(request_of(game, None, None), self._notify)
        except PywordError as error:
            self._notify(error.warning("The game goes on, and takes any letters as a guess."))
            setup = _bare_setup(game)
        return self._match(replace(setup, refuses_repeats=True), game, self.today())

    def daily_in_play(self, setup: Setup) -> Match | None:
        """Return the player's unfinished daily of this setup, if there is one.

        Without a name, the player is whoever has begun a daily today, if that is one person.
        """
        today = self.today()
        in_play = self._keeper.slots.in_play(self._notify) if self._keeper else []
        players = {game.player for game in in_play if game.day == today}
        if self.name is None and len(players) == 1:
            [self.name] = players
        self.settle_name()
        kept = self.kept_in_place_of(setup, self.dealt(setup, self.player, today))
        return self._match(setup, kept, today) if kept and not kept.is_over else None

    def look_back(self, game: GameRecord) -> Match:
        """Return a finished game to look at, which needs none of its lists."""
        return Match(_bare_setup(game), game, on_finish=None)

    def setup_after(self, match: Match) -> Setup:
        """Return the setup of the game after this one. It draws words where they would repeat."""
        setup = replace(match.setup, rules=match.game.rules)
        source = setup.source
        is_new_day = source == Daily() and match.record.day != self.today()
        return setup if is_new_day or isinstance(source, Seeded) else replace(setup, source=Drawn())

    def start(self, setup: Setup, player: str) -> Match:
        """Start a game, or take up the one that was saved in its place."""
        today = self.today()
        game = fresh = self.dealt(setup, player, today)
        if self._keeper and (kept := self.kept_in_place_of(setup, fresh)):
            self._keeper.announce(kept, fresh, is_shown=self._saves_games)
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

    def discard(self, match: Match) -> None:
        """Throw a game in play away. A daily is never thrown away."""
        if self._keeper and not match.record.day:
            self._keeper.slots.discard(match.record)

    def _record(self, setup: Setup, finished: GameRecord, *, is_in_play: bool) -> Placing:
        competes = self.competes(setup, finished.practice is not None)
        hall = self.places.hall if competes else None
        game = Waiting.of(finished, self.places.history, hall, is_in_play=is_in_play)
        if not game.is_delivered:
            self._recorder.put(game)
            self._recorder.deliver()
        return self._scores.placing(game) if self._scores and competes else Placing(None, [])

    def competes(self, setup: Setup, is_practice: bool) -> bool:
        """Whether a finished game may enter the Hall of Fame."""
        rules = setup.rules
        if setup.single and not rules.has_one_stage:
            return False
        return self.places.is_hall_named or (rules.is_ordinary and not is_practice)

    def _check_name(self, name: str) -> None:
        """Note a name that the history lacks, since a slip would end the real player's streak."""
        try:
            known = self.history.players() if self.history else []
        except PywordError:  # Recording the game will report it.
            return
        if not known or player_key(name) in map(player_key, known):
            return
        newest_first = known[::-1]
        others = ", ".join(quoted(other, _NAME_WIDTH) for other in newest_first[:_NAMES_SHOWN])
        if len(known) > _NAMES_SHOWN:
            others += " and others"
        summary = f"{quoted(name, _NAME_WIDTH)} is a new player; the history knows {others}."
        self._notify(Notice(Level.NOTE, summary))

    def prefer(self, key: str, value: str | int | None) -> bool:
        """Save a preference, or with None unset it, and return whether that worked."""
        if not self.places.preferences:
            return False
        try:
            preferences.change(self.places.preferences, key, value, self._notify)
        except PywordError as error:
            self._notify(error.warning("The preference is not saved."))
            return False
        return True

    def games_of(self, player: str) -> list[GameRecord]:
        """Return a player's finished games. Trouble with the history only leaves none."""
        try:
            games = self.history.games(self._notify) if self.history else []
        except PywordError as error:
            self._notify(error.warning("The statistics are empty."))
            return []
        return _played_by(player, games)

    def games_in_play(self) -> list[GameRecord]:
        games = self._keeper.slots.in_play(self._notify) if self._keeper else []
        return _played_by(self.player, games)

    def finished_dailies(self, dates: str) -> list[GameRecord]:
        """Return the player's dailies whose date starts so, even if the history lacks them."""
        games = self._keeper.slots.finished_dailies(dates) if self._keeper else []
        return _played_by(self.player, games)

    def figures_of(self, game: GameRecord) -> Stats:
        """Return its player's figures in the mode of this game."""
        games = self.games_of(game.player)
        return of_mode(game, games, self.today())

    def table(self) -> Table:
        return self._scores.table() if self._scores else []

    def close(self) -> None:
        """Try once more to record this run's games. Raises `PywordError` if one is not saved."""
        had_unsaved = bool(self._recorder.unsaved())
        self._recorder.deliver()
        errors = [self._recorder.loss()]
        if self._scores and had_unsaved:
            errors.append(self._scores.outcome())
        if messages := [str(error) for error in errors if error]:
            raise PywordError("\n".join(messages))
