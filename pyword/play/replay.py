"""Rebuild a game of the history as it was played, so that it can be shown, shared and reviewed."""

from pathlib import Path

from pyword.engine import A_TO_Z, Word
from pyword.engine.fame import Placing
from pyword.engine.letters import alphabet_of
from pyword.errors import Notify, PywordError
from pyword.play.deal import Deal
from pyword.play.match import Match
from pyword.play.opening import first_position
from pyword.play.web_game import RATED_AS_A_REPEAT, saved_answers
from pyword.records.finished import FinishedGame
from pyword.records.history import History
from pyword.solver.position import Position
from pyword.words.lists import read_list


def replayed(game: FinishedGame) -> Match:
    alphabet = A_TO_Z
    if game.rules.letters:
        alphabet = game.alphabet or alphabet_of([*game.secrets, *game.guesses])
    deal = Deal(game.secrets, game.shown_label, game.day, alphabet, game.is_practice)
    dictionary = () if game.real_words else None
    try:
        match = Match(
            deal, game.player, game.rules, lambda _: Placing(None, []), dictionary=dictionary
        )
    except ValueError as error:
        raise PywordError(f"the record of that game is damaged: {error}") from None
    for guess in game.guesses:
        match.game.current.replay(guess)
    return match


def _list(
    game: FinishedGame, option: str, given: Path | None, kept: str | None, notify: Notify
) -> list[Word] | None:
    """Return the list that an option names, or else the game's own. None is the bundled one."""
    if given:
        return read_list(given, game.rules, notify)
    if not kept:
        return None
    if not Path(kept).is_file():
        problem = f"the game's list, {kept}, is not there"
        raise PywordError(problem, f"Name it where it is now with {option}.")
    return read_list(Path(kept), game.rules, notify)


def _past(game: FinishedGame, history: History, notify: Notify) -> list[Word] | None:
    """Return a web game's past answers: those saved before its day, and its list's.

    The list may have grown since, so the game's own word is left out of it.
    """
    if not game.web or game.web.past_file is None:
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


def positions_played(
    game: FinishedGame,
    history: History,
    words: Path | None,
    dictionary: Path | None,
    notify: Notify,
) -> list[Position]:
    """Return each round for a review, on the given lists or else the game's own as they are now."""
    start = first_position(
        game.rules,
        answers=_list(game, "--words", words, game.words_file, notify),
        dictionary=_list(game, "--dictionary", dictionary, game.dictionary_file, notify),
        past=_past(game, history, notify),
        marking=game.rules.marking,
        web=game.web is not None,
    )
    rounds = replayed(game).game.rounds
    if game.web:
        return [start.at(played.clues) for played in rounds]
    return [Position.of_round(start.lists, played) for played in rounds]
