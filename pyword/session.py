"""Games with their records: what every front end plays through.

A front end starts a `Match`, passes it guesses and draws what comes back. Which words are played,
what is practice and what is saved are decided here. Trouble with a file never stops a game.
"""

import random
import shlex
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pyword.engine import Clue, Game, Marking, Round, Rules, Word, pick_game_words
from pyword.engine.fame import Entry, rank_for, ranked
from pyword.errors import PywordError
from pyword.files import safe
from pyword.records.hall import Hall, Table
from pyword.words import lists

if TYPE_CHECKING:
    from pyword.records.dailies import KeptDaily
    from pyword.solver.position import Position


class Settings(NamedTuple):
    words: list[Word]
    hall_path: Path | None = None
    dictionary_path: Path | None = None
    name: str | None = None
    marking: Marking = Marking.PYWORD
    hard: bool = False
    real_words: bool = False
    single: bool = False
    seed: int | None = None
    secrets: Sequence[Word] = ()
    day: date | None = None  # of the daily
    day_chosen: bool = False  # by --date, so its words could be known
    hall_named: bool = False  # by --hof, so practice enters it
    history: bool = True
    pick: Callable[[list[str]], Sequence[str]] = pick_game_words


class Session:
    """One run of the program. Notes for the player go to `notify`."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self.settings, self.notify = settings, notify
        self.games = 0
        self._unsaved: list[Entry] = []
        self._table: Table = []
        self.hall = None
        if settings.hall_path:
            self.hall = Hall(settings.hall_path, lambda note: self.notify(note))
            if not settings.single:
                self._table = self.hall.table()
        if settings.real_words or settings.dictionary_path:
            self.dictionary  # noqa: B018 - a bad file is reported before the game starts
        if settings.seed is not None:
            random.seed(settings.seed if settings.seed >= 0 else str(settings.seed))

    @cached_property
    def dictionary(self) -> list[Word]:
        return lists.dictionary(self.settings.dictionary_path, self.settings.words)

    def start(self, name: str) -> "Match":
        self.games += 1
        return Match(self, name)

    def move_on(self) -> None:
        """Have later games draw their words, since a daily's or chosen ones are now known."""
        self.settings = self.settings._replace(secrets=(), day=None, day_chosen=False)

    def table(self) -> Table:
        """The Hall of Fame as it is now, with this session's scores that await saving."""
        try:
            self._table = self.hall.table() if self.hall else []
        except PywordError as error:
            self.notify(f"Warning: {error}")
        return ranked(self._table + self._unsaved)

    def _flush(self, hall: Hall) -> int | None:
        """Save the waiting scores in the order achieved, and return the last one's rank."""
        rank = None
        while self._unsaved:
            rank, self._table = hall.add(self._unsaved[0])
            del self._unsaved[0]
        return rank

    def enter(self, hall: Hall, entry: Entry) -> tuple[int | None, Table]:
        """Enter a score: its rank and the table, even if the file cannot be written yet."""
        self._unsaved.append(entry)
        try:
            return self._flush(hall), self._table
        except PywordError as error:
            self.notify(f"Warning: {error}.\nThe score is not saved yet; Quit will try again.")
        table = self.table()
        return rank_for(entry.score, ranked(self._table + self._unsaved[:-1])), table

    def close(self) -> None:
        """Try once more to save what could not be. The error tells how to enter it later."""
        if not (self.hall and self._unsaved):
            return
        try:
            with safe.uninterrupted():
                self._flush(self.hall)
        except PywordError as error:
            add = ["pyword", "hof", "add", "--hof", str(self.hall.path), "--"]
            later = "; ".join(shlex.join([*add, str(s), name]) for s, name in self._unsaved)
            cause = str(error).partition("\n")[0].removesuffix(".")
            raise PywordError(f"{cause}.\nNot saved. To enter it later: {later}") from error
        self.notify(f"The score is now saved in {self.hall.path}.")


class Match:
    """One game of one player. It is recorded by its last guess, before anything is drawn."""

    def __init__(self, session: Session, name: str) -> None:
        settings = self._settings = session.settings
        self.session, self.name, self.day = session, name, settings.day
        self.practice = settings.seed is not None or bool(settings.secrets) or settings.day_chosen
        self.rank: int | None = None
        self.table: Table = []
        self._number = session.games
        self._kept: KeptDaily | None = None
        self._unkept = False
        dictionary = frozenset(session.dictionary) if settings.real_words else None
        rules = Rules(settings.marking, settings.hard, dictionary)
        if self.day:
            self.game = self._daily(self.day, rules)
        else:
            secrets = settings.secrets or settings.pick(list(settings.words))
            self.game = Game(secrets[:1] if settings.single else secrets, rules)
        self.already_played = self.game.over

    def _daily(self, day: date, rules: Rules) -> Game:
        from pyword.engine.daily import daily_words
        from pyword.records.dailies import KeptDaily

        words, single = self._settings.words, self._settings.single
        secrets = daily_words(words, day, single=single)
        self._kept = KeptDaily(self.name, day, words, single=single)
        try:
            progress = self._kept.load()
        except PywordError as error:
            self.session.notify(f"Warning: {error}. The daily starts from the beginning.")
            progress = None
        if progress is None:
            return Game(secrets, rules)
        game = Game(secrets, rules._replace(marking=progress.marking, hard=progress.hard))
        for guess in progress.guesses:
            if not game.over:
                game.current.replay(guess)
        self.practice = progress.practice or (self.practice and not game.over)
        if game.over:
            self.session.notify(f"{self.name} has finished the daily of {day}; it counts once.")
        else:
            self.session.notify(f"Resuming the daily of {day}.")
        if game.rules != rules:
            mode = "hard mode" if progress.hard else "no hard mode"
            self.session.notify(
                f"It keeps the rules it began with: {progress.marking} marks, {mode}."
            )
        return game

    @property
    def label(self) -> str:
        """What tells another player how to get the same words."""
        if self.day:
            return self.day.isoformat()
        if self._settings.seed is None:
            return ""
        return f"seed {self._settings.seed}" + (f" game {self._number}" if self._number > 1 else "")

    def _keep(self) -> bool:
        """Keep a daily's progress. False if another terminal has already finished it."""
        if self._kept is None:
            return True
        from pyword.records.dailies import Progress

        marking, hard, _ = self.game.rules
        try:
            progress = Progress(marking, hard, self.practice, self.game.over, self.game.guesses)
            kept = self._kept.save(progress)
        except PywordError as error:
            if not self._unkept:
                self.session.notify(f"Warning: {error}. This daily cannot be resumed.")
            self._unkept = True
            return True
        self.practice = self.practice or bool(kept and kept.practice)
        return kept is not None

    def guess(self, text: str) -> Clue:
        """Play a guess in the current round. Raises what `Round.guess` raises."""
        with safe.uninterrupted():
            clue = self.game.current.guess(text)
            counts = self._keep()
            if self.game.over and counts:
                self._record()
            elif self.game.over:
                self.already_played = True
                self.session.notify("This daily was finished in another terminal; it counts once.")
        return clue

    def took_hint(self) -> None:
        self.practice = True
        self._keep()

    @property
    def competes(self) -> bool:
        """Whether the finished game may enter the Hall of Fame."""
        return not self._settings.single and (self._settings.hall_named or not self.practice)

    def _record(self) -> None:
        if self.session.hall and self.competes:
            entry = Entry(self.game.score, self.name)
            self.rank, self.table = self.session.enter(self.session.hall, entry)
        if self._settings.history and not self.practice:
            from pyword.records import history

            try:
                history.add(self.name, self.game, self.day)
            except PywordError as error:
                self.session.notify(f"Warning: {error}. This game is not in the statistics.")

    def position(self, played: Round) -> "Position":
        """The round as the solver sees it. A secret from outside the list joins it."""
        from pyword.solver.position import Position

        secrets = tuple(sorted({*self._settings.words, played.secret}))
        dictionary = tuple(sorted({*self.session.dictionary, played.secret}))
        marking, hard, _ = played.rules
        return Position(secrets, dictionary, marking, hard, clues=tuple(played.clues))
