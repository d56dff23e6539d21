"""One run of the program: its games, one after another, and the records that they share."""

from functools import cached_property

from pyword.engine import A_TO_Z, Lists, Word
from pyword.engine.letters import ALL, alphabet_of
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.deal import Deal, Drawn
from pyword.play.match import Match
from pyword.play.recorder import Recorder
from pyword.play.settings import Settings
from pyword.records import preferences
from pyword.records.hall import Table
from pyword.records.history import History
from pyword.records.limits import player_key
from pyword.records.stats import Stats, summarise
from pyword.terminal import quoted
from pyword.words.lists import lists_of


class Session:
    def __init__(self, settings: Settings, notify: Notify) -> None:
        self.settings, self.notify = settings, notify
        self.games = 0
        self.recorder = Recorder(settings.places.folder, self.tell)
        self._last_deal: Deal | None = None  # of the source
        self._greeted: set[str] = set()
        if settings.places.hall and not settings.single:
            self.recorder.read(settings.places.hall)  # a file of another kind stops the run here
        self.recorder.catch_up()

    def tell(self, notice: Notice) -> None:
        """Pass a notice to `notify`, which a front end may have replaced."""
        self.notify(notice)

    @cached_property
    def lists(self) -> Lists:
        return lists_of(self.settings.rules, self.settings.words, self.settings.dictionary)

    @cached_property
    def real_words(self) -> frozenset[Word]:
        return frozenset(self.lists.dictionary)

    @cached_property
    def alphabet(self) -> str:
        settings, letters = self.settings, self.settings.rules.letters
        words = [*settings.words, *(settings.dictionary or ()), letters * (letters != ALL)]
        return alphabet_of(words) if letters else A_TO_Z

    def start(self, name: str, *, move_on: bool = False) -> Match:
        """A game. To `move_on` is to draw words, where the source would deal the same again."""
        settings = self.settings
        self.games += 1
        deal = settings.source.deal(settings.words, settings.single)
        is_known = deal == self._last_deal
        self._last_deal = deal
        if move_on and is_known:
            deal = Drawn().deal(settings.words, settings.single)
        match = Match(self, name, deal)
        is_regular = deal.day or settings.places.preferences
        if name not in self._greeted and not match.practice and is_regular:
            self._greeted.add(name)
            self._check_name(name)
        if settings.remembers_name and settings.name is None and self.games == 1:
            self.prefer("name", name)
        return match

    def _check_name(self, name: str) -> None:
        """A slip in a name would start a new player, and end the old one's streak."""
        try:
            known = (
                History(self.settings.places.folder).players()
                if self.settings.places.folder
                else []
            )
        except PywordError:  # which the recording of the game will report
            return
        if known and player_key(name) not in map(player_key, known):
            others = ", ".join(quoted(other, 20) for other in known[:-4:-1])
            summary = f"{quoted(name, 20)} is a new player; the history knows {others}"
            self.tell(Notice(Level.NOTE, summary + (" and others." if known[3:] else ".")))

    def prefer(self, key: str, value: str | bool) -> bool:
        """Save a preference, and return whether that worked."""
        try:
            if self.settings.places.preferences:
                preferences.change(self.settings.places.preferences, key, value)
                return True
        except PywordError as error:
            self.tell(error.warning("The preference is not saved."))
        return False

    def table(self) -> Table:
        return self.recorder.table(self.settings.places.hall) if self.settings.places.hall else []

    def stats(self, name: str, *, daily: bool = False) -> Stats:
        folder, games = self.settings.places.folder, []
        try:
            games = list(History(folder).games(self.tell)) if folder else []
        except PywordError as error:
            self.tell(error.warning("The statistics are empty."))
        return summarise((g for g in games if g.daily or not daily), self.settings.today(), name)

    def close(self) -> None:
        self.recorder.close()
