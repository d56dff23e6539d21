"""A game of the history as it was played, so that it can be shown, shared and reviewed."""

from pathlib import Path

from pyword.engine import A_TO_Z, Lists, Word
from pyword.engine.fame import Placing
from pyword.engine.letters import alphabet_of
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.play.deal import Deal
from pyword.play.match import Match
from pyword.records.finished import FinishedGame
from pyword.words.lists import bundled_answers, lists_of, read_list


def replayed(game: FinishedGame) -> Match:
    alphabet = A_TO_Z
    if game.rules.letters:
        alphabet = game.alphabet or alphabet_of([*game.secrets, *game.guesses])
    label = game.day.isoformat() if game.day else game.label
    deal = Deal(game.secrets, label, game.day, alphabet, game.is_practice)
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
    game: FinishedGame, given: Path | None, kept: str | None, notify: Notify
) -> list[Word] | None:
    if given:
        return read_list(given, game.rules, notify)
    if not kept:
        return None
    if Path(kept).is_file():
        return read_list(Path(kept), game.rules, notify)
    text = f"The game's list, {kept}, is not there. Name it with --words or --dictionary."
    notify(Notice(Level.NOTE, text))
    return None


def lists_played(
    game: FinishedGame, words: Path | None, dictionary: Path | None, notify: Notify
) -> Lists:
    """The lists that are given, else the game's own as they are now, else the bundled ones."""
    answers = _list(game, words, game.words_file, notify) or bundled_answers(game.rules)
    return lists_of(game.rules, answers, _list(game, dictionary, game.dictionary_file, notify))
