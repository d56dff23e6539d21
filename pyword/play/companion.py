"""Follow a round that is played on a web page, whose marks the player copies."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pyword.engine import Word
from pyword.errors import Notify
from pyword.files.paths import recorded
from pyword.play import web_game
from pyword.play.coach import first_position
from pyword.play.request import Request, rules_of, setup_of
from pyword.play.session import Session
from pyword.solver.coaching.review_data import Review
from pyword.solver.position import Position


class Companion:
    """Gives the first turn of a web game, and saves a finished round, as `solve-hint --save` does.

    Past answers count only in a game of one board.
    """

    def __init__(self, session: Session, past_file: Path | None, notify: Notify) -> None:
        self._session = session
        self._past_file = past_file
        self._notify = notify
        self.setup = setup_of(Request(web=True, deals=False, picks_up_words=False), notify)

    @cached_property
    def _past(self) -> list[Word]:
        rules = self.setup.rules
        history = self._session.store.history
        past = []
        if self._past_file:
            past += web_game.preferred_answers(self._past_file, rules, self._notify)
        if history:
            past += web_game.earlier_answers(history, rules, self._session.today(), self._notify)
        return past

    def start(self, boards: int, *, hard: bool) -> Position:
        marking = self.setup.rules.marking
        rules = rules_of({"boards": boards, "hard": hard and boards == 1, "marking": marking})
        setup = replace(self.setup, rules=rules)
        past = self._past if boards == 1 else []
        return first_position(setup, past=past or None)

    def save(self, position: Position, review: Review) -> bool:
        """Enter a round whose secret is known in the history. Return whether it is there now."""
        [secret] = position.known_secrets
        session = self._session
        if not (session.store.history and session.places.folder):
            return False
        past_file = recorded(self._past_file)
        game = web_game.finished_round(
            self.setup, position, secret, review, player=session.player, past_file=past_file
        )
        if web_game.is_saved(session.store.history, game):
            return True
        return web_game.save(game, session.store.history.path, session.places.folder, self._notify)
