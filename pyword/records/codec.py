"""Convert a game to and from the JSON object that every file of games holds it as."""

from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from math import isfinite
from typing import Any

from pyword.engine import Rules, Word, one_form
from pyword.engine.letters import ALL, fold, is_spelled
from pyword.engine.rules import UnknownRule
from pyword.records import migrations
from pyword.records.game_record import GameRecord, Practice, RoundRecord, WebResult

VERSION = 3


class Newer(ValueError):
    """The record has a format version or a rule that this release does not know."""


def _round_data(played: RoundRecord) -> dict[str, Any]:
    data: dict[str, Any] = {"secret": played.secret, "guesses": played.guesses}
    if played.gave_up:
        data["gave_up"] = True
    return data


def _web_data(game: GameRecord, web: WebResult) -> dict[str, Any]:
    data = {"web": True, "skill": game.skill, "luck": game.luck}
    saved = web.saved.isoformat() if web.saved else None
    optional = {"past": web.past_file, "review": web.review, "saved": saved}
    return data | {key: value for key, value in optional.items() if value is not None}


def data_of(game: GameRecord) -> dict[str, Any]:
    """Return a game as plain data. A rule or an optional key that has its default is left out."""
    data = {
        "version": VERSION,
        "finished": game.finished.isoformat(timespec="seconds"),
        "player": game.player,
        "daily": game.day.isoformat() if game.day else None,
        "rules": dict(game.rules.unusual),
        "rounds": list(map(_round_data, game.rounds)),
    }
    unless_empty = {
        "id": game.id,
        "practice_reason": game.practice,
        "hints": game.hints,
        "label": game.label,
        "real_words": game.real_words,
        "alphabet": game.alphabet,
        "dictionary": game.dictionary_file,
        "pool": game.pool,
        "words_left": game.words_left,
    }
    unless_none = {
        "words": game.words_file,
        "seconds": game.seconds,
        "skill": game.skill,
        "luck": game.luck,
    }
    data |= {key: value for key, value in unless_empty.items() if value}
    data |= {key: value for key, value in unless_none.items() if value is not None}
    return data | _web_data(game, game.web) if game.web else data


@lru_cache
def _rules(*unusual: tuple[str, object]) -> Rules:
    """Return the rules from a cache, since a long history repeats them."""
    return Rules.from_data(dict(unusual))


def _folded(played: RoundRecord, letters: str) -> RoundRecord:
    """Return a round with its words as the engine reads them, since an editor may use capitals."""
    guesses = [fold(guess, letters) for guess in played.guesses]
    return played._replace(secret=fold(played.secret, letters), guesses=guesses)


def _is_over(rounds: list[RoundRecord], longest: list[Word], rules: Rules) -> bool:
    """Whether rounds that got the same guesses have ended. Raises `ValueError` if none can have.

    Each has the `longest` round's guesses up to its own secret.
    """
    forms = list(map(one_form, longest)) if rules.letters else longest
    is_over = True
    for secret, guesses, gave_up in rounds:
        form = one_form(secret) if rules.letters else secret
        own = longest
        if form in forms:
            own = longest[: forms.index(form) + 1]
        elif not gave_up and len(longest) < rules.turns:
            is_over = False
        if guesses != own or len(secret) != rules.length:
            raise ValueError("not a round of these guesses")
    if len(longest) > rules.turns or not {*map(len, longest)} <= {rules.length}:
        raise ValueError("not the guesses of a round")
    return is_over


def _stages(rounds: list[RoundRecord], rules: Rules) -> list[tuple[list[RoundRecord], list[Word]]]:
    """Return the rounds that are played at once, each time with all of their guesses."""
    if not rules.has_one_stage:
        return [([played], played.guesses) for played in rounds]
    if not len({one_form(played.secret) for played in rounds}) == len(rounds) == rules.boards:
        raise ValueError("not a secret for each board")
    return [(rounds, max([played.guesses for played in rounds], key=len))]


def _played(data: dict[str, Any], may_be_in_play: bool) -> tuple[Rules, list[RoundRecord]]:
    """Return the rules and the rounds, once they are checked against each other."""
    rules = _rules(*data["rules"].items())
    rounds = [
        RoundRecord(played["secret"], played["guesses"], bool(played.get("gave_up")))
        for played in data["rounds"]
    ]
    spelled = "".join([secret + "".join(guesses) for secret, guesses, _ in rounds])
    # Bytes are far quicker to check than a text.
    if not (spelled.isascii() and spelled.encode().isalpha() and spelled.encode().islower()):
        if not spelled.isalpha():
            raise ValueError("a word is not letters")
        if not is_spelled(fold(spelled, rules.letters), rules.letters):
            rules = replace(rules, letters=ALL)  # An edit has left the words outside the letters.
        rounds = [_folded(played, rules.letters) for played in rounds]
    are_over = [_is_over(*stage, rules) for stage in _stages(rounds, rules)]
    if not (may_be_in_play or all(are_over)):
        raise ValueError("not a finished game")
    return rules, rounds


def _moment(text: str) -> datetime:
    """Return the time that an ISO text names. A text without an offset is local time."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.astimezone()


def _seconds(value: Any) -> float | None:
    if value is None or not isfinite(value):
        return None
    return max(0.0, float(value))


def _score(value: Any) -> int | None:
    return None if value is None else int(value)


def _web_result(data: dict[str, Any]) -> WebResult:
    past_file = data.get("past")
    return WebResult(
        past_file=None if past_file is None else str(past_file),
        review=data.get("review"),
        saved=_moment(data["saved"]) if data.get("saved") else None,
    )


def _game_of(data: dict[str, Any], may_be_in_play: bool) -> GameRecord:
    if data["version"] > VERSION:
        raise Newer
    if data["version"] < VERSION:
        data = migrations.game(data)
    rules, rounds = _played(data, may_be_in_play)
    if not isinstance(data["player"], str) or not isinstance(data.get("id"), str | None):
        raise ValueError("a name or an id is not text")
    words_file = data.get("words")
    reason = data.get("practice_reason")
    return GameRecord(
        id=data.get("id"),
        finished=_moment(data["finished"]),
        player=data["player"],
        rules=rules,
        rounds=rounds,
        day=date.fromisoformat(data["daily"]) if data["daily"] else None,
        practice=Practice(reason) if reason else None,
        label=str(data.get("label") or ""),
        real_words=bool(data.get("real_words")),
        alphabet=str(data.get("alphabet") or ""),
        words_file=None if words_file is None else str(words_file),
        dictionary_file=str(data.get("dictionary") or ""),
        hints=int(data.get("hints") or 0),
        web=_web_result(data) if data.get("web") else None,
        pool=abs(int(data.get("pool") or 0)),
        seconds=_seconds(data.get("seconds")),
        words_left=tuple(map(rules.word, data.get("words_left", ()))),
        skill=_score(data.get("skill")),
        luck=_score(data.get("luck")),
    )


def game_of(data: Any, *, may_be_in_play: bool = False) -> GameRecord:
    """Return the game of data in any released format. Raises `ValueError`, or `Newer`."""
    try:
        return _game_of(data, may_be_in_play)
    except UnknownRule:
        raise Newer from None
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise ValueError("not a game") from error
