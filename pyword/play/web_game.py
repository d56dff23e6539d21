"""Save a player's rounds of the web game, and count their answers as past."""

import json
from contextlib import suppress
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path

from pyword.engine import Rules, Word
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.files.paths import recorded
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord, RoundRecord, WebResult
from pyword.records.history import History
from pyword.records.limits import player_key
from pyword.records.storage.recorder import Recorder
from pyword.records.storage.store import WAIT_SECONDS
from pyword.records.storage.waiting import Waiting
from pyword.solver.coaching.review_data import Review
from pyword.solver.position import Position
from pyword.words.lists import read_list

RATED_AS_A_REPEAT = Notice(
    Level.NOTE, "the secret is in the past list, so the review rates it as a repeat."
)


def saved_answers(history: History, rules: Rules, before: date, notify: Notify) -> list[Word]:
    """Return the answers of this length that were saved on earlier days."""
    games = (game for game in history.games(notify) if game.web)
    return [
        game.secrets[0]
        for game in games
        if game.finished.date() < before and game.rules.length == rules.length
    ]


def earlier_answers(history: History, rules: Rules, before: date, notify: Notify) -> list[Word]:
    """Return the saved answers or, with a warning, none if the history cannot be read."""
    try:
        return saved_answers(history, rules, before, notify)
    except PywordError as error:
        notify(error.warning("The saved answers do not count as past."))
        return []


def listed_answers(path: Path, rules: Rules, notify: Notify, least: int = 0) -> list[Word]:
    if not (words := read_list(path, rules, notify, least)):
        notify(Notice(Level.NOTE, f"the past list {path} has no word of {rules.length} letters."))
    return words


def preferred_answers(path: Path, rules: Rules, notify: Notify) -> list[Word]:
    """Return the words of the preference `past`, whose list never stops a hint."""
    try:
        return listed_answers(path, rules, notify)
    except PywordError as error:
        notify(error.warning("The preference 'past' names that file; it is left out."))
        return []


def finished_round(
    setup: Setup,
    position: Position,
    secret: Word,
    review: Review,
    *,
    player: str,
    past_file: str | None,
    day: date | None = None,
) -> GameRecord:
    """Return a round as a game of the history. The same guesses on a day get the same id.

    `past_file` is empty if only saved answers counted as past, and None if none did.
    """
    now = datetime.now().astimezone()
    finished = datetime.combine(day, now.time()).astimezone() if day else now
    guesses = [clue.guess for clue in position.clues]
    identity = json.dumps([player_key(player), finished.date().isoformat(), secret, guesses])
    return GameRecord(
        id=sha256(identity.encode()).hexdigest()[:16],
        finished=finished,
        player=player,
        rules=position.rules,
        rounds=[RoundRecord(secret, guesses)],
        words_file=recorded(setup.words_file),
        dictionary_file=recorded(setup.dictionary_file),
        web=WebResult(
            skill=review.skill_score if review.lines else None,
            luck=review.luck_score,
            past_file=past_file,
            review=review.to_data() if review.lines else None,
            saved=now,
        ),
    )


def is_saved(history: History, game: GameRecord) -> bool:
    with suppress(PywordError):  # Saving will report it.
        return history.play_of(game) is not None
    return False


def save(game: GameRecord, history: Path, folder: Path, notify: Notify) -> bool:
    """Hand a game to the recorder, and return whether it has reached the history.

    Raises `PywordError` if it can neither be saved nor wait for a later run.
    """
    recorder = Recorder(folder, notify, WAIT_SECONDS)
    recorder.put(Waiting.of(game, history))
    recorder.deliver()
    if error := recorder.loss():
        raise error
    return not recorder.undelivered()
