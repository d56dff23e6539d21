"""Handle the options of `solve-hint` that use a player's files: past answers and the history."""

from datetime import date
from pathlib import Path

from pyword.dialogue import coach
from pyword.engine import Word
from pyword.errors import PywordError
from pyword.play.past_answers import PastList
from pyword.play.past_reviews import catch_up, lacking_a_review
from pyword.play.setup import Setup
from pyword.play.web_game import Saving, WebGame
from pyword.records.limits import ANONYMOUS
from pyword.records.preferences import Preferences
from pyword.records.storage.store import users_store
from pyword.solver.effort import Effort
from pyword.solver.position import Position
from pyword.terminal import note

_FIRST_DAY = date(2000, 1, 1)  # An earlier date is a slip, and some systems have no time for it.


def check_day(day: date | None, *, saves: bool) -> None:
    if day and not saves:
        raise PywordError("--date goes with --save")
    if day and not _FIRST_DAY <= day <= date.today():
        raise PywordError(f"--date takes a day from {_FIRST_DAY} to today, not {day}")


def past_list(
    option: Path | None, saved: Preferences, *, no_past: bool, web: bool, saves: bool
) -> PastList | None:
    """Return the list of past answers that the options mean, or None if no answer counts."""
    if option and no_past:
        raise PywordError("--past and --no-past cannot be combined")
    if no_past and not web:
        note("Note: --no-past changes nothing here, since past answers apply only under --web.")
    if option:
        return PastList(option, is_preferred=False, may_be_empty=saves)
    return PastList(saved.past) if web and not no_past and (saved.past or saves) else None


def _secret_of(position: Position, *, may_ask: bool) -> Word:
    """Return the secret of a finished round, or raise `PywordError` if it is not known."""
    secret = next(iter(position.known_secrets), None)
    if may_ask and not secret:
        secret = coach.ask_for_secret(position)
    if not secret:
        raise PywordError("not saved: the round is lost", "Name its word with --secret.")
    return secret


class Routine:
    """A round of the web game, with the store that holds its past answers and takes it."""

    def __init__(
        self,
        setup: Setup,
        saved: Preferences,
        past: PastList | None,
        history: Path | None,
        day: date | None,
    ) -> None:
        self._store, self._history = users_store(history, note, may_be_new=True)
        player = saved.name or ANONYMOUS
        self.game = WebGame(setup, self._store, player, day or date.today(), past, note)

    def save(self, position: Position, *, may_ask: bool) -> Position:
        """Enter a finished round in the history, and return its position with the secret."""
        game = self.game
        game.position = position
        secret = _secret_of(position, may_ask=may_ask)
        try:
            game.name_secret(secret)
        except PywordError as error:
            raise PywordError(f"not saved: {error}", "Check the marks.") from None
        outcome = game.save()
        path = self._history.path
        if outcome is Saving.DONE_BEFORE:
            note(f"This round is already in {path}, and counts once.")
        elif outcome is Saving.DONE:
            note(f"Saved in {path}, as {game.player}'s. 'pyword stats --web' adds these up.")
        return game.position

    def close(self, effort: Effort) -> None:
        """Raise `PywordError` if the round is lost. Review those that earlier runs did not."""
        self._store.close()
        for game in lacking_a_review(self._store, self.game.player):
            if game.web:
                catch_up(self._store, game, effort)
