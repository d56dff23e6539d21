"""The trend of a player's recent games, and their openers."""

from pyword.records.codec import game_of
from pyword.records.progress import Opener, progress_in
from tests.support import record


def game(*guesses, **more):
    return game_of(record("2026-03-01T09:00:00", guesses=guesses, **more))


def test_a_loss_counts_one_guess_more_and_a_win_with_hints_not_at_all():
    hinted = game("growl", practice=True, hints=1)
    games = [game("crane", "growl"), game(*["crane"] * 6), hinted, game("slate", "growl")]
    found = progress_in(games)
    assert found.guesses == [2, 7, 2]
    assert found.openers == [Opener("crane", 2, 4.5), Opener("slate", 1, 2)]


def test_recent_skill_is_set_beside_that_of_as_many_earlier_games():
    games = [game("growl", skill=skill) for skill in [10] * 9 + [60] * 30 + [80] * 30]
    assert progress_in(games)[1:3] == ([80] * 30, 60)
    assert progress_in(games[:9])[1:3] == ([10] * 9, None)
