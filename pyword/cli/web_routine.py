"""Handle the options of `solve-hint` that use a player's files: past answers and the history."""

from datetime import date
from functools import cached_property
from pathlib import Path

from pyword.dialogue import coach
from pyword.engine import Rules, Word
from pyword.errors import PywordError
from pyword.files.paths import data_folder, recorded
from pyword.play import web_game
from pyword.play.setup import Setup
from pyword.records.history import History
from pyword.records.limits import ANONYMOUS
from pyword.records.preferences import Preferences
from pyword.records.storage.store import users_store
from pyword.solver.coaching.review_data import Review
from pyword.solver.position import Position
from pyword.terminal import note

_FIRST_DAY = date(2000, 1, 1)  # An earlier date is a slip, and some systems have no time for it.


def secret_to_save(position: Position, *, may_ask: bool) -> Word:
    """Return the secret of a finished round, or raise `PywordError` if it cannot be saved."""
    if not position.over:
        raise PywordError("not saved: the round is not over", "Give every guess, to its end.")
    secret = next(iter(position.known_secrets), None)
    if may_ask and not secret:
        secret = coach.ask_for_secret(position)
    if not secret:
        raise PywordError("not saved: the round is lost", "Name its word with --secret.")
    if not position.fitting([secret]):
        raise PywordError(f"not saved: {secret} would not get these marks", "Check the marks.")
    return secret


class Routine:
    """A run's past answers and history, each read only if it is needed."""

    def __init__(
        self,
        saved: Preferences,
        past: Path | None,
        history: Path | None,
        day: date | None,
        *,
        no_past: bool,
        web: bool,
        saves: bool,
    ) -> None:
        if day and not saves:
            raise PywordError("--date goes with --save")
        if day and not _FIRST_DAY <= day <= date.today():
            raise PywordError(f"--date takes a day from {_FIRST_DAY} to today, not {day}")
        self._preferences = saved
        self._day = day
        self.saves = saves
        if past and no_past:
            raise PywordError("--past and --no-past cannot be combined")
        if no_past and not web:
            note("Note: --no-past changes nothing here, since past answers apply only under --web.")
        self._history_option = history
        self._needs_listed_words = past is not None and not saves
        self.past_file = past
        if web and not (past or no_past) and saved.past:
            self.past_file = saved.past
        self._is_preferred = self.past_file != past
        self._uses_past = bool(self.past_file) or (saves and not no_past)
        if history and not (saves or self._uses_past):
            note("Note: --history changes nothing here. It goes with --save or --past.")

    @cached_property
    def _history(self) -> History:
        return users_store(self._history_option, note, may_be_new=True)[1]

    def _listed(self, rules: Rules, least: int) -> list[Word]:
        if not self.past_file:
            return []
        if self._is_preferred:
            return web_game.preferred_answers(self.past_file, rules, note)
        return web_game.listed_answers(self.past_file, rules, note, least)

    def past(self, rules: Rules) -> list[Word] | None:
        """Return the past list's words and the answers saved on earlier days, if there are any."""
        if not self._uses_past:
            return None
        saved = web_game.earlier_answers(self._history, rules, self._day or date.today(), note)
        least = 1 if self._needs_listed_words and not saved else 0
        return self._listed(rules, least) + saved or None

    def save(
        self,
        position: Position,
        secret: Word,
        review: Review,
        setup: Setup,
    ) -> None:
        """Enter a round in the history."""
        player = self._preferences.name or ANONYMOUS
        past_file = recorded(self.past_file) if self._uses_past else None
        game = web_game.finished_round(
            setup, position, secret, review, player=player, past_file=past_file, day=self._day
        )
        history = self._history
        if web_game.is_saved(history, game):
            note(f"This round is already in {history.path}, and counts once.")
        elif web_game.save(game, history.path, data_folder(), note):
            note(f"Saved in {history.path}, as {player}'s. 'pyword stats --web' adds these up.")
