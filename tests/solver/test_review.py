"""A review's scores mean what they say."""

import json
import math
import re
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyword import hint
from pyword.engine import Clue, Demands, Marking, marks_for
from pyword.play.coach import first_position
from pyword.play.request import Request, setup_of
from pyword.solver.coaching.review import Rated, Reviewer
from pyword.solver.coaching.review_data import review_of
from pyword.solver.effort import Effort
from pyword.solver.exact import adviser, cache
from tests.solver.positions import MODES, random_position
from tests.support import write

pytestmark = pytest.mark.slow

positions = st.builds(
    random_position, st.integers(0, 99), st.sampled_from(MODES), st.integers(0, 4), st.booleans()
).map(lambda position: position.at(position.clues[::-1]))  # Wasted turns break no hard-mode rule.
efforts = st.sampled_from([Effort(math.inf), Effort(600)])


def review(position, effort):
    return Reviewer(position).steps(position, effort)


def merit(objective, forecast):
    if objective.goal == "guesses" and not objective.bears_losses:
        return forecast.win_rate, -forecast.length
    return forecast.worth, forecast.win_rate


def allowed(position):
    return Demands.of(position.clues, position.rules).met_by(list(position.lists.dictionary))


def few_words(text):
    """The options for a small list, whose reviews are quick."""
    return "--words", write("few.txt", text), "--dictionary", "few.txt"


def last_step(position, guess, secret, effort):
    clue = Clue(guess, marks_for(guess, secret, position.rules.marking))
    return review(position.at([*position.clues, clue]), effort)[-1]


@given(positions, efforts, st.data())
def test_the_hints_own_guess_has_the_top_skill(position, effort, data):
    guess = adviser.advice(position, 1, effort).plans[0].guess
    step = last_step(position, guess, data.draw(st.sampled_from(position.candidates)), effort)
    assert (step.skill_score, step.best.guess, step.guesses_given_up) == (99, guess, 0)


@given(positions, efforts, st.data())
def test_a_wasted_turn_has_no_skill(position, effort, data):
    secret = data.draw(st.sampled_from(position.candidates))
    position = replace(position, rules=replace(position.rules, hard=False))
    step = last_step(position, "z" * len(secret), secret, effort)
    assert (step.skill_score, step.luck_score) == (0, 50)


@settings(max_examples=15)
@given(positions, st.data())
def test_luck_is_even_over_all_secrets_and_nothing_given_up_is_negative(position, data):
    position = position.at(position.clues[:1])
    guess = data.draw(st.sampled_from(allowed(position)))
    steps = {word: last_step(position, guess, word, Effort(600)) for word in position.candidates}
    weight = position.objective.weight
    luck = sum(weight(word) * step.luck_score for word, step in steps.items())
    assert luck / sum(map(weight, steps)) == pytest.approx(49.5, abs=0.5)
    for step in steps.values():
        assert min(step.points_given_up, step.guesses_given_up, step.skill_score) >= 0
        assert position.is_familiar_enough(step.best.guess)


def test_skill_follows_what_was_given_up_and_luck_the_marks():
    words = ["growl", "prowl", "perky", "trace"]
    clues = [("stink", "xxxxx"), ("prowl", "xgggg"), ("growl", "ggggg")]
    found = hint(clues, words=words, dictionary=["stink"], review=True)
    # stink is worth 14 points, the best guess 20, and that a turn later 10.
    scores = [(line.skill_score, line.luck_score) for line in found.review]
    assert scores == [(40, 25), (99, 25), (99, 50)]
    assert (found.skill_score, found.luck_score) == (79, 33)


def test_a_web_review_speaks_the_web_games_language(pyword):
    options = ("--web", "--review", *few_words("mommy foggy hobby poppy woozy dolly mummy jolly"))
    round_ = ("--secret", "mommy", "stare", "cloud", "woozy", "hobby", "foggy", "poppy")
    out = pyword("solve-hint", *options, *round_).out
    assert re.search(r"5  foggy  xgxxg +\d > \d +\w+ +\d", out)
    assert "put the win at risk" in " ".join(out.split())
    assert not re.search(r"point|[!?]", out)


def test_guesses_without_marks_are_a_won_round_of_the_web_game(pyword):
    options = ("--web", "--review", "--format", "json", *few_words("snipe spine stone"))
    found = json.loads(pyword("solve-hint", *options, "trace", "stone", "spine", "snipe").out)
    marks = [marks_for(line["guess"], "snipe", Marking.WORDLE) for line in found["review"]]
    assert (found["status"], [line["marks"] for line in found["review"]]) == ("won", marks)


def test_a_guess_that_hard_mode_forbids_is_not_rated(pyword):
    call = ("solve-hint", "--review", "--hard", "--secret", "growl", "trace", "guild", "growl")
    result = pyword(*call)
    assert (result.code, result.out) == (2, "")
    assert "guild on turn 2: letter 2 must be 'r'" in result.err
    assert pyword(*call, re.search("--no-hard", result.err)[0]).code == 0


@settings(max_examples=15)
@given(positions, efforts, st.data())
def test_in_one_position_more_given_up_never_has_more_skill(position, effort, data):
    secret = data.draw(st.sampled_from(position.candidates))
    steps = [last_step(position, guess, secret, effort) for guess in allowed(position)[::2]]
    steps.sort(key=lambda step: step.given_up)
    skills = [step.skill_score for step in steps]
    assert skills == sorted(skills, reverse=True)
    for step in steps:
        assert (step.skill_score == 99) == (f"{step.given_up:.2f}" == "0.00")
        played, best = (merit(position.objective, each) for each in (step.played, step.best))
        assert (step.skill_score == 99) == (played >= best)


def test_a_risked_loss_shows_as_given_up(pyword):
    round_ = ("--secret", "grill", "stare", "drill", "frill", "krill", "brill", "prill")
    out = pyword("solve-hint", "--web", "--review", *few_words("grill drill frill"), *round_).out
    assert re.search(r"6  prill  xgggg +1 > 1 +grill +1\d\.\d\d +\S+ +0 ", out)
    assert "with a loss as 25" in " ".join(out.split())


@pytest.mark.parametrize("guesses", ["crane sloth gude geode", "gude crane", "crane sloth gude"])
def test_a_slip_in_a_round_without_marks_is_the_one_that_is_blamed(pyword, guesses):
    result = pyword("solve-hint", "--web", "--review", *guesses.split())
    assert (result.code, result.err.startswith("Error: 'gude' is no guess")) == (2, True)


def test_a_guess_that_is_worse_by_a_hair_scores_98():
    second = hint(top=2).suggestions[1].guess
    [line] = hint([(second, marks_for(second, "growl", Marking.PYWORD))], review=True).review
    assert line.points_given_up < 0.01
    assert (line.proven, line.skill_score, line.given_up) == (True, 98, 0.01)


@pytest.mark.parametrize(("guesses", "luck"), [("growl", "saved"), ("prowl growl", "cost")])
def test_the_summary_says_whether_luck_saved_or_cost_guesses(pyword, guesses, luck):
    options = ("--words", write("w.txt", "growl prowl"), "--goal", "guesses", "--review")
    out = pyword("solve-hint", *options, "--secret", "growl", *guesses.split()).out
    assert f"You chose as well as the bot. Luck {luck} you about half a guess." in out


def test_the_luck_of_the_books_opener_follows_its_marks():
    def luck(marks):
        return hint([("trace", marks)], review=True, time_limit=0).review[0].luck_score

    assert luck("xxxxx") < 20 < 80 < luck("gggxx") < luck("ggggg") == 99


FAMILY = ["batch", "catch", "hatch", "latch", "match", "growl", "prowl"]


@pytest.mark.parametrize(
    ("secret", "guesses", "sentence"),
    [
        ("growl", "batch growl", "growl was the best guess: no word was likelier."),
        ("growl", "prowl growl", "growl was the best guess: it was the only word left."),
        ("growl", "batch climb", "climb was a slip: it could not be the word, when only two were"),
        ("growl", "prowl climb", "climb was a slip: it could not be the word, when only one was"),
        ("match", "growl growl", "growl was a slip: it had been played already."),
        ("match", "growl prowl", "prowl was a slip: it reused 'r', which was known to be absent."),
        ("match", "batch", "it usually leaves 3 words, where climb leaves 1."),
    ],
)
def test_a_sentence_gives_the_verdict_and_its_reason(secret, guesses, sentence):
    clues = [(guess, marks_for(guess, secret, Marking.PYWORD)) for guess in guesses.split()]
    found = hint(clues, words=FAMILY, dictionary=["climb"], goal="guesses", review=True)
    assert sentence in found.review[-1].sentence


def test_the_hints_game_is_shown_only_with_a_known_secret_and_is_what_the_hints_play(pyword):
    call = ("solve-hint", "--review", "--words", write("w.txt", " ".join(FAMILY)), "--format")
    assert "solver_game" not in json.loads(pyword(*call, "json", "batch=xgggg").out)
    game = json.loads(pyword(*call, "json", "--secret", "match", "batch").out)["solver_game"]
    clues = [(guess, marks_for(guess, "match", Marking.PYWORD)) for guess in game]
    assert game == [hint(clues[:n], words=FAMILY).suggestions[0].guess for n in range(len(game))]
    assert game[-1] == "match"
    hidden = pyword(*call, "text", "--reveal", "count", "--secret", "match", "batch").out
    assert ("match" in hidden, "The bot would" in hidden) == (False, False)


def test_skill_is_set_against_the_best_play_after_a_wasted_turn():
    """With two turns left, the best play changes from a probe to guessing a word."""
    clues = [("zzzzz", "xxxxx")] * 4 + [("batch", "xgggg")]
    words = ["batch", "hatch", "match", "patch"]
    options = {"words": words, "dictionary": ["bumph"], "marking": "wordle", "goal": "guesses"}
    line = hint(clues, review=True, **options).review[-1]
    # A win on turn t is worth 25 - t. The probe wins four on turn 6, and batch one on 5 and on 6.
    best, played, wasted = 4 * 19, 20 + 19, 19
    assert line.skill_score == round(99 * (played - wasted) / (best - wasted))


def test_under_the_goal_of_points_luck_gives_points(pyword):
    options = ("--review", *few_words("growl prowl"), "--secret", "growl", "growl")
    assert "Luck gave you about 8 points." in pyword("solve-hint", *options).out


@pytest.mark.parametrize(
    ("web", "guesses"), [(True, "adieu sheep moose"), (False, "trace guild growl")]
)
def test_a_proven_line_depends_on_no_cache_clock_or_time_limit(tmp_path, monkeypatch, web, guesses):
    monkeypatch.setattr(cache, "_SECONDS_WORTH_KEEPING", 0)
    position = first_position(setup_of(Request(web=web), print))
    for guess in guesses.split():
        position = position.at([*position.clues, position.clue_for(guess, (guesses[-5:],))])

    def proven_lines(effort):
        lines = review_of(Rated(position, review(position, effort), [])).lines
        return {line.turn: line for line in lines if line.proven}

    first = proven_lines(Effort(2, cache=tmp_path))
    assert first
    for effort in (Effort(2, cache=tmp_path), Effort(30, clock=count().__next__)):
        again = proven_lines(effort)
        assert all(again[turn] == first[turn] for turn in again.keys() & first.keys())


def test_no_time_means_no_search_however_coarse_the_clock_is():
    position = first_position(setup_of(Request(), print)).at([Clue("adieu", "XXXXX")])
    stopped, running = (
        adviser.rating(position, "story", Effort(0, clock=clock), afresh=True)
        for clock in (lambda: 0, count().__next__)
    )
    assert (stopped.plan.tree, stopped.is_proven) == (running.plan.tree, running.is_proven)


def test_an_evasive_game_is_not_reviewed_on_a_list_that_was_edited(pyword):
    words = write("w.txt", "growl perky batch")
    pyword("play", "--evasive", "--words", words, "--name", "Ada", stdin="y\ngrowl\ngive up\n")
    copy = write("copy.txt", words.read_text())
    write(words, "growl perky batch climb")
    result = pyword("history", "show", "--review")
    assert (result.code, result.out, "--words" in result.err) == (2, "", True)
    assert pyword("history", "show", "--review", "--words", copy).code == 0
