"""One run of the program: its games, one after another, and the records that they share."""

import json
from dataclasses import replace
from functools import cached_property, partial

from pyword.engine import A_TO_Z, Lists, Round, Word
from pyword.engine.fame import Entry, Placing
from pyword.engine.letters import ALL, alphabet_of
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.deal import Deal, Drawn
from pyword.play.keeper import Keeper
from pyword.play.match import Match
from pyword.play.recorder import Recorder
from pyword.play.settings import Settings
from pyword.records import preferences
from pyword.records.dailies import KeptDaily, Progress
from pyword.records.finished import FinishedGame, record_of
from pyword.records.hall import Table
from pyword.records.history import History
from pyword.records.limits import player_key
from pyword.records.stats import Stats, summarise
from pyword.records.unrecorded import Unrecorded
from pyword.solver.position import Position
from pyword.terminal import quoted
from pyword.words.lists import lists_of

_NAMES_SHOWN, _NAME_WIDTH = 3, 20


class Session:
    def __init__(self, settings: Settings, notify: Notify) -> None:
        self.settings = settings
        self.places = settings.places
        self.notify = notify
        self.recorder = Recorder(self.places.folder, self._tell)
        self._rules = settings.rules  # of the next game
        self._last_deal: Deal | None = None  # of the source
        self._greeted: set[str] = set()
        if self.places.hall and not settings.single:
            self.recorder.read(self.places.hall)  # a file of another kind stops the run here
        self.recorder.catch_up()

    def _tell(self, notice: Notice) -> None:
        """Pass a notice to `notify`, which a front end may have replaced."""
        self.notify(notice)

    @cached_property
    def lists(self) -> Lists:
        return lists_of(self.settings.rules, self.settings.words, self.settings.dictionary)

    @cached_property
    def _real_words(self) -> frozenset[Word]:
        return frozenset(self.lists.dictionary)

    @cached_property
    def alphabet(self) -> str:
        letters = self.settings.rules.letters
        if not letters:
            return A_TO_Z
        words = [*self.settings.words, *(self.settings.dictionary or ())]
        if letters != ALL:
            words.append(letters)
        return alphabet_of(words)

    def _deal(self, move_on: bool) -> Deal:
        settings = self.settings
        deal = settings.source.deal(settings.words, settings.single)
        is_known = deal == self._last_deal
        self._last_deal = deal
        if move_on and is_known:
            return Drawn().deal(settings.words, settings.single)
        return deal

    def _kept_daily(self, deal: Deal, player: str) -> KeptDaily | None:
        settings = self.settings
        if not (deal.day and self.places.folder):
            return None
        return KeptDaily(
            self.places.folder, player, deal.day, settings.words, self._rules, settings.single
        )

    def start(self, player: str, *, move_on: bool = False) -> Match:
        """A game. To `move_on` is to draw words, where the source would deal the same again."""
        settings = self.settings
        is_first = self._last_deal is None
        deal = self._deal(move_on)
        daily = self._kept_daily(deal, player)
        match = Match(
            deal,
            player,
            self._rules,
            partial(self._record, daily),
            alphabet=self.alphabet,
            dictionary=self._real_words if settings.real_words else None,
            dictionary_is_bundled=settings.dictionary is None,
            keeper=Keeper(daily, self._tell) if daily else None,
        )
        is_habit = deal.day or self.places.preferences
        if is_habit and not match.is_practice and player not in self._greeted:
            self._greeted.add(player)
            self._check_name(player)
        if is_first and settings.remembers_name and settings.name is None:
            self.prefer("name", player)
        return match

    def _record(self, daily: KeptDaily | None, finished: FinishedGame) -> Placing:
        folder = self.places.folder
        hall = self.places.hall if self.competes(finished.is_practice) else None
        game = Unrecorded(folder, Entry(finished.score, finished.player), hall)
        if folder and not finished.is_practice:
            game.history = json.dumps(record_of(finished))
            game.history_size = History(folder).size()
        if daily:
            progress = Progress(finished.rules, finished.is_practice, True, finished.guesses)
            game.name = daily.name
            game.daily = daily.record_of(progress)
        if not (game.hall or game.history or game.daily):
            return Placing(None, [])
        self.recorder.accept(game)
        return Placing(*self.recorder.record(game))

    def competes(self, is_practice: bool) -> bool:
        """Whether a finished game may enter the Hall of Fame."""
        return not self.settings.single and (self.places.hall_takes_practice or not is_practice)

    def set_hard(self, match: Match, hard: bool) -> None:
        """For this game and those after it."""
        match.set_hard(hard)
        self._rules = replace(self._rules, hard=hard)

    def position(self, played: Round) -> Position:
        """The round as the solver sees it.

        A secret from outside the list joins it for hints, which must lead to it. A review takes
        it for a dictionary word, since the player could know no more.
        """
        lists = self.lists.with_words([played.secret], as_answers=not played.over)
        return Position(lists, played.rules, clues=tuple(played.clues))

    def _check_name(self, name: str) -> None:
        """A slip in a name would start a new player, and end the old one's streak."""
        if not self.places.folder:
            return
        try:
            known = History(self.places.folder).players()
        except PywordError:  # which the recording of the game will report
            return
        if not known or player_key(name) in map(player_key, known):
            return
        newest_first = known[::-1]
        others = ", ".join(quoted(other, _NAME_WIDTH) for other in newest_first[:_NAMES_SHOWN])
        if len(known) > _NAMES_SHOWN:
            others += " and others"
        summary = f"{quoted(name, _NAME_WIDTH)} is a new player; the history knows {others}."
        self._tell(Notice(Level.NOTE, summary))

    def prefer(self, key: str, value: str | bool) -> bool:
        """Save a preference, and return whether that worked."""
        if not self.places.preferences:
            return False
        try:
            preferences.change(self.places.preferences, key, value)
        except PywordError as error:
            self._tell(error.warning("The preference is not saved."))
            return False
        return True

    def table(self) -> Table:
        return self.recorder.table(self.places.hall) if self.places.hall else []

    def stats(self, name: str, *, daily: bool = False) -> Stats:
        games = []
        try:
            if self.places.folder:
                games = History(self.places.folder).games(self._tell)
        except PywordError as error:
            self._tell(error.warning("The statistics are empty."))
        if daily:
            games = [game for game in games if game.day]
        return summarise(games, self.settings.today(), name)

    def close(self) -> None:
        self.recorder.close()
