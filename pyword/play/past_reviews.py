"""Review a game of the history."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pyword.engine import Word
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.coach import Coach, check_list
from pyword.play.past_answers import RATED_AS_A_REPEAT, saved_answers
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.storage.store import GameStore
from pyword.solver.coaching.review_data import Review
from pyword.solver.effort import Effort
from pyword.words.lists import read_list

_RECENT_GAMES = 30  # An older game that lacks a review gets one only when it is looked at.


def _past(game: GameRecord, setup: Setup, store: GameStore, notify: Notify) -> list[Word] | None:
    """Return a web game's past answers: those saved before its day, and its list's.

    The list may have grown since, so the game's own word is left out of it.
    """
    if not game.web or game.web.past_file is None:
        return None
    past = saved_answers(store.history, setup, game.finished.date(), _ignore)
    if game.web.past_file:
        try:
            listed = read_list(Path(game.web.past_file), game.rules, notify, least=0)
            past += [word for word in listed if word not in game.secrets]
        except PywordError as error:
            notify(error.warning("The review leaves that past list out."))
    if game.secrets[0] in past:
        notify(RATED_AS_A_REPEAT)
    return past or None


def _ignore(_notice: Notice) -> None:
    """Drop a notice that is not about what the player has asked for."""


def _saved_review(game: GameRecord) -> Review | None:
    """Return the review that was saved with a round of the web game, if it is there and whole."""
    with suppress(TypeError, LookupError, ValueError, AttributeError):
        return Review.from_data(game.web and game.web.review)
    return None


def keep_reviews(store: GameStore, game: GameRecord, reviews: list[Review]) -> None:
    """Add the reviews of all of a game's stages to its record, unless that has its scores."""
    [review] = reviews
    if game.skill is None and game.web and review.lines:
        web = game.web._replace(review=review.to_data())
        store.add_review(game._replace(skill=review.skill_score, luck=review.luck_score, web=web))


def reviews_of(
    game: GameRecord,
    store: GameStore,
    notify: Notify,
    words: Path | None = None,
    dictionary: Path | None = None,
) -> list[Callable[[Effort], Review]]:
    """Return a function for each stage that reviews it. The lists are read at once.

    A round of the web game keeps what was saved of its review, unless other lists are named.
    """
    has_other_lists = words or dictionary
    if not has_other_lists and (saved := _saved_review(game)):
        return [lambda _effort: saved]
    scores: dict[str, Any] = {}
    if game.web and game.skill is not None and not has_other_lists:
        said = "only the round's skill and luck were saved, so each guess is rated afresh."
        notify(Notice(Level.NOTE, said))
        scores = {"skill_score": game.skill, "luck_score": game.luck}

    setup = setup_of_game(game, notify, words, dictionary)
    check_list(setup, game)
    coach = Coach(setup, _past(game, setup, store, notify))

    def reviewed(stage: int, effort: Effort) -> Review:
        review = replace(coach.review(coach.position(game, stage), effort), **scores)
        if game.web and not has_other_lists:
            keep_reviews(store, game, [review])
        return review

    return [partial(reviewed, stage) for stage in range(len(game.replayed().stages))]


def lacking_a_review(store: GameStore, player: str) -> list[GameRecord]:
    """Return the player's recent rounds of the web game that have no review, the latest first."""
    recent = store.finished(player)[-_RECENT_GAMES:]
    return [game for game in reversed(recent) if game.web and game.skill is None]


def catch_up(store: GameStore, game: GameRecord, effort: Effort) -> None:
    """Review a game that an earlier run could not, unless its lists are gone."""
    with suppress(PywordError):
        for review in reviews_of(game, store, _ignore):
            review(effort)
