"""Print one game of the history for `history show`, with its review and its share text."""

from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from pyword.cli.games import printed_display
from pyword.cli.output import Format, print_json
from pyword.files.paths import cache_folder, config_path
from pyword.play.past_reviews import GameReviews
from pyword.records import preferences
from pyword.records.game_record import GameRecord
from pyword.records.selection import Listed
from pyword.records.storage.store import GameStore
from pyword.results import review_json
from pyword.solver.coaching.review_data import Review
from pyword.solver.effort import Effort
from pyword.terminal import note, printable
from pyword.wording.history import game_json, game_line, round_text
from pyword.wording.review import review_for
from pyword.wording.share import grid
from pyword.wording.spoken_records import game_sentence, round_sentences


class Extras(NamedTuple):
    """What `history show` adds to a game, and the lists that its review is to use."""

    review: bool
    share: bool
    words: Path | None
    dictionary: Path | None


def _reviews(store: GameStore, game: GameRecord, extras: Extras) -> list[Review]:
    """Return the review of each stage, or none unless they are asked for."""
    if not extras.review:
        return []
    reviews = GameReviews(game, store, note, words=extras.words, dictionary=extras.dictionary)
    return reviews.of_all(Effort(cache=cache_folder()))


def _print_safely(text: str) -> None:
    print("\n".join(map(printable, text.split("\n"))))


def print_game(store: GameStore, row: Listed, format: Format, extras: Extras) -> None:
    game = row.game.replayed()
    reviews = _reviews(store, row.game, extras)
    if format is Format.JSON:
        found = game_json(row)
        # The review of several boards is that of the whole game.
        reviewed = [found] if row.game.rules.boards > 1 else found["rounds"]
        for part, review in zip(reviewed, reviews, strict=False):
            part |= review_json(review)
        print_json(found)
        return
    display = printed_display(None, preferences.load(config_path(), note))
    is_spoken = display.is_spoken
    paint = display.paint
    print(game_sentence(row) if is_spoken else game_line(row).strip())
    for stage, review in zip_longest(game.stages, reviews):
        for played in stage.rounds:
            number = game.rounds.index(played) + 1
            said = round_sentences(game, number) if is_spoken else round_text(game, number, paint)
            print(f"\n{said}", flush=True)
        if review and review.lines:
            print("\nReview:")
            print(review_for(display, review, gave_up=stage.is_given_up))
    if extras.share:
        _print_safely("\n" + grid(row.game, display))
