"""Say which records are the same game, which of them stands, and in what order games come."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from datetime import date, datetime

from pyword.records.game_record import GameRecord, Practice, RoundRecord
from pyword.records.limits import player_key


def key_of(game: GameRecord) -> Hashable:
    """Return a key that is equal for two plays of one daily, or two saves of one web round.

    Any other game is known by its id or, without one, by its content.
    """
    if game.web:
        return "web", player_key(game.player), game.finished.date(), game.secrets
    if game.day and game.practice is not Practice.EARLIER_DAY:
        return "daily", player_key(game.player), game.day, game.secrets, game.rules.boards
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


def precedence_of(game: GameRecord) -> tuple[float, str, list[RoundRecord]]:
    """Return a key that is least for the record that stands: a first play, or a latest save."""
    moment = game.finished.timestamp()
    if game.web:
        moment = -(game.web.saved or game.finished).timestamp()
    return moment, game.id or "", game.rounds


def each_once(games: list[GameRecord]) -> list[GameRecord]:
    """Return each game of a file once, the oldest first."""
    by_key: dict[Hashable, GameRecord] = {}
    for key, game in zip(keys_of(games), games, strict=True):
        rival = by_key.setdefault(key, game)
        if rival is not game and precedence_of(game) < precedence_of(rival):
            by_key[key] = game
    return sorted(by_key.values(), key=order_of)


def is_play_of(game: GameRecord, other: GameRecord) -> bool:
    """Whether both are one game, or one player's daily on one list, even if that was edited."""
    if not (game.day and other.day):
        return game.id == other.id

    def daily(each: GameRecord) -> Hashable:
        rules = each.rules
        return player_key(each.player), each.day, len(each.rounds), rules.boards, rules.length

    has_the_list = game.secrets == other.secrets or game.words_file == other.words_file
    return daily(game) == daily(other) and has_the_list
