"""Build the positions that hints and reviews start from: a first turn, or a recorded game."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pyword.engine import Word
from pyword.engine.lists import fingerprint
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.request import setup_of_game
from pyword.play.setup import Setup
from pyword.play.web_game import RATED_AS_A_REPEAT, saved_answers
from pyword.records.game_record import GameRecord
from pyword.records.history import History
from pyword.solver.coaching.review import rated
from pyword.solver.coaching.review_data import Review, review_of
from pyword.solver.effort import Effort
from pyword.solver.objective import Goal
from pyword.solver.position import Position
from pyword.words.lists import read_list


def first_position(
    setup: Setup,
    *,
    past: Iterable[Word] | None = None,
    goal: Goal | None = None,
    familiar: bool | None = None,
) -> Position:
    """Return the first turn. Whatever is None takes its default."""
    start = Position.with_defaults(setup.lists, setup.rules, goal, setup.web, familiar)
    start = replace(start, is_marking_assumed=setup.is_marking_assumed)
    return start if past is None else start.with_past(past)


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


def _positions_played(
    game: GameRecord,
    history: History | None,
    words: Path | None,
    dictionary: Path | None,
    notify: Notify,
) -> list[Position]:
    """Return each round for a review, on the given lists or else the game's own as they are now."""
    setup = setup_of_game(game, notify, words, dictionary)
    start = first_position(setup, past=_past(game, history, notify))
    if game.rules.evasive and game.pool and fingerprint(start.lists.answers) != game.pool:
        problem = "this evasive game was played on other words than its list has now"
        raise PywordError(problem, "Name a copy of the list as it was with --words.")
    stages = game.replayed().stages
    if game.web:
        return [replace(start.at(stage.clues), secrets=game.secrets) for stage in stages]
    return [Position.of_stage(start.lists, stage) for stage in stages]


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
    *,
    as_in_the_app: bool = False,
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

    def reviewed(position: Position, effort: Effort) -> Review:
        return replace(review_of(rated(position, effort)), **scores)

    positions = _positions_played(game, history, words, dictionary, notify)
    if as_in_the_app and not game.web:
        positions = [each.for_a_player(has_points=not game.is_single) for each in positions]
    return [partial(reviewed, position) for position in positions]
