"""Say which records are the same game, which of them stands, and in what order games come."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from datetime import date, datetime

from pyword.engine.languages import ENGLISH
from pyword.records.game_record import GameRecord, Practice, RoundRecord
from pyword.records.limits import player_key

_KNOWN_WORDS = (Practice.SEED, Practice.SECRET, Practice.CHALLENGE)


def _daily_key(game: GameRecord) -> Hashable:
    rules = game.rules_of_mode
    return "daily", player_key(game.player), game.day, game.secrets, rules.boards, rules.language


def key_of(game: GameRecord) -> Hashable:
    """Return a key that is equal for two plays of one daily, or two saves of one web round.

    Any other game is known by its id or, without one, by its content.
    """
    if game.web:
        return (
            "web",
            player_key(game.player),
            game.finished.date(),
            game.secrets,
            game.rules.language,
        )
    if game.day and game.practice is not Practice.EARLIER_DAY:
        return _daily_key(game)
    return game.id or (game.finished, game.player, game.secrets, tuple(game.moves))


def mention_of(game: GameRecord) -> str:
    """Return a text that every record with this game's key contains, for a quick search."""
    if game.web:
        return game.secrets[0]
    return game.day.isoformat() if game.day else game.id or game.player


def keys_of(games: Iterable[GameRecord]) -> Iterator[Hashable]:
    """Yield the key of each game of one file. Equal games without an id are each a game."""
    copies: Counter[Hashable] = Counter()
    for game in games:
        key = key_of(game)
        if game.id or game.day or game.web:
            yield key
        else:
            copies[key] += 1
            yield key, copies[key]


def order_of(game: GameRecord) -> tuple[datetime, str, str, list[RoundRecord], date]:
    """Return a key that sorts games by their finishing time, and in a fixed order within it."""
    return game.finished, game.id or "", game.player, game.rounds, game.day or date.min


def precedence_of(game: GameRecord) -> tuple[float, str, list[RoundRecord], int, int]:
    """Return a key that is least for the record that stands: a first play, or a latest save.

    Of two copies of one record, that with a review stands.
    """
    moment = game.finished.timestamp()
    if game.web:
        moment = -(game.web.saved or game.finished).timestamp()
    skill = -1 if game.skill is None else game.skill
    return moment, game.id or "", game.rounds, -skill, -(game.luck or 0)


def each_once(games: list[GameRecord]) -> list[GameRecord]:
    """Return each game of a file once, the oldest first."""
    by_key: dict[Hashable, GameRecord] = {}
    for key, game in zip(keys_of(games), games, strict=True):
        rival = by_key.setdefault(key, game)
        if rival is not game and precedence_of(game) < precedence_of(rival):
            by_key[key] = game
    return sorted(by_key.values(), key=order_of)


def slot_of(game: GameRecord) -> list[object]:
    """Return what is equal for the games of which only one is in play at a time.

    That is a player's game of one mode and list, or a day's daily whatever its other rules. A game
    whose words were set has a slot of its own, so that it displaces no other.
    """
    rules = game.rules
    slot: list[object] = [player_key(game.player), game.words_file or "", rules.length]
    slot += [len(game.rounds), rules.boards]
    if not game.day:
        slot.append(sorted(rules.of_mode.unusual.items()))
    elif (language := game.rules_of_mode.language) != ENGLISH:
        slot.append(language)
    if game.practice in _KNOWN_WORDS:
        slot.append(game.pool or game.secrets)
    return slot


def is_play_of(game: GameRecord, other: GameRecord) -> bool:
    """Whether both are one game, or one player's daily on one list, even if that was edited."""
    if game.id and game.id == other.id:
        return True
    if game.web and other.web:
        return key_of(game) == key_of(other) and game.rounds == other.rounds
    if not game.day or game.day != other.day:
        return False
    # An early record does not name its list, so only its secrets can tell.
    has_the_list = game.words_file == other.words_file and slot_of(game) == slot_of(other)
    return has_the_list or _daily_key(game) == _daily_key(other)


def progress_of(game: GameRecord) -> tuple[int, int, datetime]:
    """Return a key that is greatest for the copy that stands of a game in play."""
    return len(game.moves), game.hints, game.finished
