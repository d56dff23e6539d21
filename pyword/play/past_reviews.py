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
from pyword.play.request import setup_of_game
from pyword.play.web_game import RATED_AS_A_REPEAT, saved_answers
from pyword.records.game_record import GameRecord
from pyword.records.history import History
from pyword.solver.coaching.review_data import Review
from pyword.solver.effort import Effort
from pyword.words.lists import read_list


def _past(game: GameRecord, history: History | None, notify: Notify) -> list[Word] | None:
    """Return a web game's past answers: those saved before its day, and its list's.

    The list may have grown since, so the game's own word is left out of it.
    """
    if not (game.web and history) or game.web.past_file is None:
        return None
    past = saved_answers(history, game.rules, game.finished.date(), lambda _notice: None)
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


def reviews_of(
    game: GameRecord,
    history: History | None,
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
    if game.web and game.web.skill is not None and not has_other_lists:
        said = "only the round's skill and luck were saved, so each guess is rated afresh."
        notify(Notice(Level.NOTE, said))
        scores = {"skill_score": game.web.skill, "luck_score": game.web.luck}

    setup = setup_of_game(game, notify, words, dictionary)
    check_list(setup, game)
    coach = Coach(setup, _past(game, history, notify))

    def reviewed(stage: int, effort: Effort) -> Review:
        return replace(coach.review(coach.position(game, stage), effort), **scores)

    return [partial(reviewed, stage) for stage in range(len(game.replayed().stages))]
