"""Review a game by its record, and add its skill and luck to the history."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from pyword.engine import Word
from pyword.errors import Level, Notice, Notify, PywordError, ignore
from pyword.play.coach import Coach, OnPart, check_list
from pyword.play.past_answers import RATED_AS_A_REPEAT, saved_answers
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.storage.store import GameStore
from pyword.solver.coaching.review_data import Review
from pyword.solver.effort import Effort
from pyword.solver.position import Position
from pyword.words.lists import read_list

_RECENT_GAMES = 30  # An older game that lacks a review gets one only when it is looked at.


def _past(game: GameRecord, setup: Setup, store: GameStore, notify: Notify) -> list[Word] | None:
    """Return a web game's past answers: those saved before its day, and its list's.

    The list may have grown since, so the game's own word is left out of it.
    """
    if not game.web or game.web.past_file is None:
        return None
    past = saved_answers(store.history, setup, game.finished.date(), ignore)
    if game.web.past_file:
        try:
            listed = read_list(Path(game.web.past_file), game.rules, notify, least=0)
            past += [word for word in listed if word not in game.secrets]
        except PywordError as error:
            notify(error.warning("The review leaves that past list out."))
    if game.secrets[0] in past:
        notify(RATED_AS_A_REPEAT)
    return past or None


def _saved_review(game: GameRecord) -> Review | None:
    """Return the review that was saved with a round of the web game, if it is there and whole."""
    with suppress(TypeError, LookupError, ValueError, AttributeError):
        return Review.from_data(game.web and game.web.review)
    return None


def _mean(scores: list[int]) -> int | None:
    return round(sum(scores) / len(scores)) if scores else None


def keep_reviews(store: GameStore, game: GameRecord, reviews: list[Review]) -> GameRecord:
    """Add the reviews of all of a game's stages to its record, unless that has its scores.

    Return the game with them. A round of the web game keeps its whole review, since the list of
    past answers may change.
    """
    lines = [line for review in reviews for line in review.lines]
    if game.skill is not None or not lines:
        return game
    reviewed = game._replace(
        skill=_mean([line.skill_score for line in lines]),
        luck=_mean([line.luck_score for line in lines if line.luck_score is not None]),
        web=game.web and game.web._replace(review=reviews[0].to_data()),
    )
    store.add_review(reviewed)
    return reviewed


class GameReviews:
    """Reviews the stages of one game, on its own lists or on those that are named.

    A game in play brings its `coach`, which may have done most of the work.
    """

    def __init__(
        self,
        game: GameRecord,
        store: GameStore,
        notify: Notify = ignore,
        *,
        coach: Callable[[], Coach] | None = None,
        words: Path | None = None,
        dictionary: Path | None = None,
    ) -> None:
        self.game = game
        self._store = store
        self._notify = notify
        self._lists = (words, dictionary)
        self._coach = cache(coach or self._own_coach)

    def _own_coach(self) -> Coach:
        setup = setup_of_game(self.game, self._notify, *self._lists)
        check_list(setup, self.game)
        return Coach(setup, _past(self.game, setup, self._store, self._notify))

    def position(self, stage: int) -> Position:
        """Return a stage, counted from 0. Raises `PywordError` if the game's lists are gone."""
        return self._coach().position(self.game, stage)

    def of_stage(self, stage: int, effort: Effort, on_part: OnPart | None = None) -> Review:
        """Return a stage's review. A round of the web game keeps what was saved of it."""
        game = self.game
        keeps_saved = game.web is not None and not any(self._lists)
        if keeps_saved and (saved := _saved_review(game)):
            return saved
        review = self._coach().review(self.position(stage), effort, on_part)
        if keeps_saved and game.skill is not None:
            said = "only the round's skill and luck were saved, so each guess is rated afresh."
            self._notify(Notice(Level.NOTE, said))
            return replace(review, skill_score=game.skill, luck_score=game.luck)
        return review

    def of_all(self, effort: Effort) -> list[Review]:
        """Return each stage's review. One on the game's own lists gives the game its scores."""
        stages = range(len(self.game.replayed().stages))
        reviews = [self.of_stage(stage, effort) for stage in stages]
        if not any(self._lists):
            self.game = keep_reviews(self._store, self.game, reviews)
        return reviews


def lacking_a_review(store: GameStore, player: str) -> list[GameRecord]:
    """Return the player's recent games that have guesses and no review, the latest first."""
    recent = store.finished(player)[-_RECENT_GAMES:]
    return [game for game in reversed(recent) if game.guesses and game.skill is None]


def catch_up(store: GameStore, game: GameRecord, effort: Effort) -> None:
    """Review a game that an earlier run did not, unless its lists are gone."""
    with suppress(PywordError):
        GameReviews(game, store).of_all(effort)
