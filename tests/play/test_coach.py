"""A game has one idea of the best guess, in its hints and in its reviews."""

import json
import math
import random
import re
from dataclasses import fields
from pathlib import Path

import pytest

from pyword import answers
from pyword.engine import Marking, Rules
from pyword.errors import PywordError
from pyword.play.coach import Coach
from pyword.play.deal import Chosen, Drawn
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.storage.places import Places
from pyword.solver.effort import Effort
from tests.support import lines, stats_of, write

PROOF = Effort(math.inf)
# A value for every field of Rules. A new field fails the first test until it has one here.
UNUSUAL = {
    "length": 4,
    "letters": "ñ",
    "marking": Marking.WORDLE,
    "language": "de",
    "boards": 2,
    "evasive": True,
    "turns": 3,
    "ultra_hard": True,
    "hard": True,
}


def small_setup(rules, seed, *, single):
    chance = random.Random(seed)
    alike = [word for word in answers(rules.length) if word[1] in "ar" and "t" in word]
    words = chance.sample(alike, 10 if rules.boards > 1 else 30)
    secrets = words[: rules.boards if single else 3]
    dictionary = words + chance.sample(answers(rules.length), 40)
    return Setup(
        words=words, dictionary=dictionary, rules=rules, single=single, source=Chosen(secrets)
    )


def follow_the_hints(match):
    """Play each proven hint. The engine refuses one that its rules forbid."""
    coach = Coach.of(match)
    while not match.game.over:
        found = [coach.take_hint(match) for _ in range(4)][-1](PROOF)
        assert found.advice.proven
        match.guess(found.advice.plans[0].guess)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("single", [True, False])
@pytest.mark.parametrize("name", [each.name for each in fields(Rules)])
def test_under_every_rule_the_hints_are_allowed_and_reviewed_as_the_best(name, single, seed):
    rules = Rules.from_data({name: UNUSUAL[name]})
    setup = small_setup(rules, seed, single=single or rules.has_one_stage)
    match = Session(Places(), print).start(setup, "Ada")
    follow_the_hints(match)
    coach = Coach.of(match)
    for stage in range(len(match.game.stages)):
        review = coach.review(coach.position(match.record, stage), PROOF)
        assert {line.verdict for line in review.lines} == {"best"}


@pytest.mark.slow
@pytest.mark.parametrize("secret", ["growl", "qajaq"])
def test_a_line_game_and_its_history_review_its_own_hints_as_the_best(pyword, secret):
    listed = write("mine.txt", lines(*answers()[::40], "growl"))
    game = ("play", "--single", "--secret", secret, "--name", "Ada", "--words", listed, "--review")
    guesses = []
    while secret not in guesses:
        out = pyword(*game, stdin=lines("y", *guesses, *["?hint"] * 4)).out
        guesses += re.findall(r"Best guess: (\w+) \(proven among everyday words\)", out)[:1] or [
            None
        ]
        assert guesses[-1]
    out = pyword(*game, stdin=lines("y", *guesses)).out
    for review in (out, pyword("history", "show", "--review").out):
        assert review.count("was the best guess") == len(guesses)


@pytest.mark.slow
def test_the_dailys_own_hint_is_that_of_solve_hint(pyword):
    out = pyword("daily", "--name", "Ada", stdin=lines(*["?hint"] * 4)).out
    assert pyword("solve-hint", "--daily").out.splitlines()[0] in out
    overruled = pyword("solve-hint", "--daily", "--no-familiar", "--format", "json").out
    assert json.loads(overruled)["suggestions"][0]["guess"] == "crate"


@pytest.mark.parametrize(("now", "cause"), [("", "is not there"), ("apple berry", "other words")])
def test_nothing_judges_an_evasive_game_whose_list_is_gone_or_replaced(now, cause):
    path = write("mine.txt", "growl prowl").resolve()
    rules = Rules.from_data({"evasive": True})
    setup = Setup(
        words=["growl", "prowl"], words_file=path, rules=rules, single=True, source=Drawn()
    )
    session = Session(Places(folder=Path("data")), print, saves_games=True)
    session.start(setup, "Ada").guess("stink")
    write(path, now) if now else path.unlink()
    with pytest.raises(PywordError, match=cause):
        Coach.of(session.resume(*session.store.in_play()))


@pytest.mark.parametrize("reviewed", ["in the game", "afterwards"])
def test_a_reviewed_games_scores_feed_the_statistics(pyword, known_words, reviewed):
    write("words.txt", "growl perky trace prowl")
    options = ["--review"] if reviewed == "in the game" else []
    typed = lines("n", "stink", "growl", "give up", "stink", "give up")
    out = pyword("play", "--name", "Ada", *options, stdin=typed).out
    if not options:
        assert stats_of(pyword)["mean_skill"] is None
        out = pyword("history", "show", "--review").out
    [game] = json.loads(pyword("history", "--format", "json").out)
    assert stats_of(pyword)["mean_skill"] == game["skill"] < 99
    assert out.count("You gave up, so this rates only") == 1


def test_a_review_comes_line_by_line_with_the_quickest_first():
    match = Session(Places(), print).start(small_setup(Rules(), 0, single=True), "Ada")
    for guess in ("fuzzy", "jiffy", *match.game.secrets):
        match.guess(guess)
    coach = Coach.of(match)
    parts = []
    coach.review(coach.position(match.record, 0), PROOF, parts.append)
    assert [[line.turn for line in part.lines] for part in parts] == [[3], [2, 3], [1, 2, 3]]
