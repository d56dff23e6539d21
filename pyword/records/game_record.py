"""Convert a finished game to and from its record, the JSON object that is a line of the history."""

import os
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from pyword.engine import TURNS, Game, Marking, Rules, Word, points
from pyword.engine.game import winning_turn
from pyword.engine.letters import ALL, fold
from pyword.records.limits import player_key

VERSION = 1


class Newer(ValueError):
    """The record has a format version that this release does not know."""


class DailyId(NamedTuple):
    """Which daily a game is. Plays with equal ids are one daily, and only the first counts."""

    player: str  # It is in the form that `player_key` gives.
    day: date
    secrets: tuple[Word, ...]


class RoundRecord(NamedTuple):
    secret: Word
    guesses: list[Word]

    @property
    def winning_turn(self) -> int | None:
        return winning_turn(self.guesses, self.secret)


class WebResult(NamedTuple):
    """What is kept with a round of the web game. One that could not be reviewed has no scores."""

    skill: int | None
    luck: int | None
    past_file: str | None  # It is empty if only saved answers were past, and None if none were.
    review: Any = None  # It is the review as plain data. Release 1.3 kept only the two scores.
    saved: datetime | None = None  # It is when the round was saved, which may be a later day.


class GameRecord(NamedTuple):
    id: str | None  # Release 1.0 gave games no id.
    finished: datetime  # It has its UTC offset.
    player: str
    rules: Rules
    rounds: list[RoundRecord]
    day: date | None = None  # Only a daily has one.
    is_practice: bool = False
    # These say how it was set up, to share and review it later. Older records lack them.
    label: str = ""
    real_words: bool = False  # Guesses had to be in the bundled dictionary.
    alphabet: str = ""  # It is empty for a to z.
    words_file: str | None = None  # It is empty for the bundled answers, and None if unknown.
    dictionary_file: str = ""
    hints: int = 0  # So many steps of hints were taken.
    web: WebResult | None = None  # It is set for a round that `solve-hint --save` entered.

    @property
    def turns(self) -> list[int | None]:
        """Return each round's winning turn, or None for a loss."""
        return [played.winning_turn for played in self.rounds]

    @property
    def score(self) -> int:
        return sum(points(turn) for turn in self.turns if turn)

    @property
    def secrets(self) -> tuple[Word, ...]:
        return tuple(played.secret for played in self.rounds)

    @property
    def guesses(self) -> list[Word]:
        return [guess for played in self.rounds for guess in played.guesses]

    @property
    def shown_label(self) -> str:
        """Return what tells other players how to get these words: a daily's date, or `seed 7`."""
        return self.day.isoformat() if self.day else self.label

    @property
    def daily_id(self) -> DailyId | None:
        """Return which daily this is, or None if it is none or was only practice."""
        if self.day is None or self.is_practice:
            return None
        return DailyId(player_key(self.player), self.day, self.secrets)

    @property
    def web_id(self) -> DailyId | None:
        """Return which round of the web game this is. Saves with equal ids are one round."""
        if self.web is None:
            return None
        return DailyId(player_key(self.player), self.finished.date(), self.secrets)


def new_id(finished: datetime) -> str:
    """Return a random id that starts with the microsecond, so one second's games sort by it."""
    return f"{finished.microsecond:05x}{os.urandom(6).hex()[1:]}"


def rounds_of(game: Game) -> list[RoundRecord]:
    return [
        RoundRecord(played.secret, [clue.guess for clue in played.clues]) for played in game.rounds
    ]


def record_of(game: GameRecord) -> dict[str, Any]:
    """Return a game's record. An optional key that has its default is left out."""
    record = {
        "version": VERSION,
        "finished": game.finished.isoformat(timespec="seconds"),
        "player": game.player,
        "daily": game.day.isoformat() if game.day else None,
        "marking": game.rules.marking,
        "hard": game.rules.hard,
        "rounds": [played._asdict() for played in game.rounds],
        "hints": game.hints,
    }
    optional = {
        "id": game.id,
        "practice": game.is_practice,
        "letters": game.rules.letters,
        "label": game.label,
        "real_words": game.real_words,
        "alphabet": game.alphabet,
        "dictionary": game.dictionary_file,
    }
    record |= {key: value for key, value in optional.items() if value}
    if game.words_file is not None:
        record["words"] = game.words_file
    if game.web:
        record |= {"web": True, "skill": game.web.skill, "luck": game.web.luck}
        if game.web.past_file is not None:
            record["past"] = game.web.past_file
        if game.web.review:
            record["review"] = game.web.review
        if game.web.saved:
            record["saved"] = game.web.saved.isoformat()
    return record


def _folded(played: RoundRecord, letters: str) -> RoundRecord:
    """Return a round with its words as the engine reads them, since an editor may use capitals."""
    return RoundRecord(fold(played.secret, letters), [fold(g, letters) for g in played.guesses])


def _check_round(played: RoundRecord, length: int) -> None:
    last_turn = played.winning_turn or TURNS
    lengths = {*map(len, played.guesses), len(played.secret)}
    if not len(played.guesses) == last_turn <= TURNS or lengths != {length}:
        raise ValueError("not a finished round")


@lru_cache
def _rules(length: int, letters: str, marking: str, hard: bool) -> Rules:
    return Rules(length=length, letters=letters, marking=Marking(marking), hard=bool(hard))


def _moment(text: str) -> datetime:
    """Return a time with its offset. One that has none is local time."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.astimezone()


def _web_result(record: dict[str, Any]) -> WebResult:
    scores = [record.get("skill"), record.get("luck")]
    skill, luck = (None if score is None else int(score) for score in scores)
    past_file = record.get("past")
    return WebResult(
        skill,
        luck,
        past_file=None if past_file is None else str(past_file),
        review=record.get("review"),
        saved=_moment(record["saved"]) if record.get("saved") else None,
    )


def _game_of(record: dict[str, Any]) -> GameRecord:
    if record["version"] > VERSION:
        raise Newer
    rounds = [RoundRecord(played["secret"], played["guesses"]) for played in record["rounds"]]
    spelled = "".join([secret + "".join(guesses) for secret, guesses in rounds])
    if not spelled.isalpha():
        raise ValueError("a word is not letters")
    letters = record.get("letters", "" if spelled.isascii() else ALL)
    if not spelled.islower():
        rounds = [_folded(played, letters) for played in rounds]
    length = len(rounds[0].secret)
    for played in rounds:
        _check_round(played, length)
    if not isinstance(record["player"], str) or not isinstance(record.get("id"), str | None):
        raise ValueError("a name or an id is not text")
    words_file = record.get("words")
    return GameRecord(
        id=record.get("id"),
        finished=_moment(record["finished"]),
        player=record["player"],
        rules=_rules(length, letters, record.get("marking", "pyword"), record.get("hard")),
        rounds=rounds,
        day=date.fromisoformat(record["daily"]) if record["daily"] else None,
        is_practice=bool(record.get("practice")),
        label=str(record.get("label") or ""),
        real_words=bool(record.get("real_words")),
        alphabet=str(record.get("alphabet") or ""),
        words_file=None if words_file is None else str(words_file),
        dictionary_file=str(record.get("dictionary") or ""),
        hints=int(record.get("hints") or 0),
        web=_web_result(record) if record.get("web") else None,
    )


def game_of(record: Any) -> GameRecord:
    """Return the game of a record. Raises `ValueError` if it is damaged, or `Newer`."""
    try:
        return _game_of(record)
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("not a finished game") from error
