"""Hints for several boards, against a plain exhaustive search over all combinations."""

import json
import math
import random
from collections import defaultdict
from functools import cache
from itertools import permutations

import pytest

from pyword import Game, answers, evaluate, hint, mark_guess
from tests.support import with_secrets, write

WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "growl", "prowl", "perky"]


def exhaustive(words, guesses, boards, turns, marking):
    """For each first guess, the most games won, and then the fewest guesses that those take."""

    def after(guess, games, turn):
        replies = defaultdict(list)
        for secrets in games:
            marks = tuple(secret and mark_guess(guess, secret, marking) for secret in secrets)
            replies[marks].append(tuple(None if s == guess else s for s in secrets))
        wins = length = 0
        for same in replies.values():
            if not any(same[0]):
                wins += len(same)
                length -= len(same) * turn
            elif turn < turns:
                later = best(tuple(same), turn + 1)
                wins += later[0]
                length += later[1]
        return wins, length

    @cache
    def best(games, turn):
        return max(after(guess, games, turn) for guess in guesses)

    games = tuple(permutations(words, boards))
    return {guess: after(guess, games, 1) for guess in guesses}, len(games)


@pytest.mark.parametrize("seed", range(16))
def test_a_proven_hint_agrees_with_an_exhaustive_search(seed):
    chance = random.Random(seed)
    boards = chance.choice([2, 2, 3])
    words = chance.sample(WORDS, chance.randint(boards, 7 - boards + 1))
    guesses = [*words, "climb", "whelp"]
    turns = boards + chance.randint(0, 2)
    marking = chance.choice(["pyword", "wordle"])
    truth, games = exhaustive(words, guesses, boards, turns, marking)
    rules = {"boards": boards, "turns": turns, "marking": marking}
    found = hint(words=words, dictionary=guesses, time_limit=math.inf, top=2, **rules)
    assert found.proven
    assert truth[found.suggestions[0].guess] == max(truth.values())
    for suggestion in found.suggestions:
        wins, length = truth[suggestion.guess]
        assert suggestion.win_rate * games == pytest.approx(wins)
        if wins == games:
            assert suggestion.expected_guesses * games == pytest.approx(-length)


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_following_the_hints_wins_and_only_an_endgame_is_proven(boards):
    words = answers()[::12]
    options = {"words": words, "dictionary": words, "boards": boards}
    game = Game(random.Random(boards).sample(words, boards), boards=boards)
    while not game.over:
        found = hint(game.clues, time_limit=0.02, **options)
        if math.prod(board.remaining or 1 for board in found.boards) > 5000:
            assert not found.proven
        game.guess(found.suggestions[0].guess)
    assert all(board.won for board in game.rounds)


def test_a_word_that_is_known_is_played_first():
    clues = [("growl", "xgggg,xxxxx,xxxxx")]
    assert hint(clues, boards=3, time_limit=0).suggestions[0].guess == "prowl"


def test_json_has_each_boards_words(pyword):
    options = ("--boards", 3, "--words", write("w.txt", " ".join(WORDS)), "--format", "json")
    clues = ("perky=xxxxx,ggggg,xxyxx", "latch=xgggg,,yxxxx")
    found = json.loads(pyword("solve-hint", *options, *clues).out)
    assert [board["remaining"] for board in found["boards"]] == [5, 1, 1]
    assert found["boards"][2]["candidates"] == ["growl"]
    assert (found["turn"], found["status"], found["proven"]) == (3, "playing", True)


def test_a_transcript_of_several_boards_is_read_and_reviewed(pyword):
    options = ("--boards", 2, "--words", write("w.txt", " ".join(WORDS)))
    typed = "Ada\ny\nbatch\ngrowl\nprowl\nmatch\n"
    played = pyword(
        "play", "--feedback", "marks", *options, *with_secrets("prowl", "match"), stdin=typed
    ).out
    call = ("solve-hint", "-", "--review", "--format", "json")
    found = json.loads(pyword(*call, *options, stdin=played).out)
    assert [line["marks"] for line in found["review"]][2:] == ["!!!!!,XXXXX", ",!!!!!"]
    assert (found["status"], found["review"][1]["verdict"]) == ("won", "good")
    assert {"prowl", "match"} <= set(found["solver_game"])
    assert "Add --boards 2" in pyword(*call, stdin=played).err


def test_evaluate_counts_each_word_and_each_game():
    def in_order(clues):
        return WORDS[len(clues)]

    result = evaluate(in_order, words=WORDS[:4], boards=2)
    assert (result.words, result.total_guesses, result.losses, result.games) == (4, 10, 0, 2)
    assert result.game_guesses in (6, 7)


def test_the_command_evaluates_the_hints(pyword):
    words = write("w.txt", "growl perky batch climb")
    out = pyword("solve-hint", "--evaluate", "--boards", 2, "--words", words).out
    assert out.endswith("A game takes 2.5000 guesses, in 2 games.\n")


def test_an_early_guess_is_not_blamed_for_the_losses_of_sampled_games():
    words = [word for word in answers() if word.endswith(("er", "ch"))]
    game = Game(["catch", "miner"], boards=2)
    game.guess("fuzzy")
    options = {"words": words, "dictionary": words, "time_limit": 0}
    [line] = hint(game.clues, boards=2, review=True, **options).review
    assert (line.win_rate, line.best_win_rate) == (1, 1)
    assert "words on a board" in line.sentence


def most_boards(games, guesses, turns):
    """For each guess, the boards that best play wins in these turns, summed over the games."""
    found = {}
    for guess in guesses:
        replies = defaultdict(list)
        for secrets in games:
            marks = tuple(secret and mark_guess(guess, secret) for secret in secrets)
            replies[marks].append(tuple(None if s == guess else s for s in secrets))
        found[guess] = sum(guess in secrets for secrets in games)
        if turns > 1:
            for same in replies.values():
                found[guess] += max(most_boards(same, guesses, turns - 1).values())
    return found


@pytest.mark.parametrize("seed", range(9))
def test_with_too_few_turns_a_proven_hint_wins_the_most_boards(seed):
    chance = random.Random(seed)
    boards = chance.choice([3, 4])
    left = 1 + seed % 2
    words = chance.sample(WORDS, boards + 2)
    guesses = [*words, "climb", "whelp"]
    truth = most_boards(list(permutations(words, boards)), guesses, left)
    wasted = [("zzzzz", ",".join(["xxxxx"] * boards))] * (boards - left)
    options = {"boards": boards, "turns": boards, "marking": "pyword", "time_limit": math.inf}
    found = hint(wasted, words=words, dictionary=guesses, **options)
    assert (found.proven, truth[found.suggestions[0].guess]) == (True, max(truth.values()))


LAST_TURN = [
    ("raise", "yxxxx,xxxxx"),
    ("react", "yxxxx,xxxxx"),
    ("alone", "xxgxx,xyyxx"),
    ("arise", "xgxxx,xxxxx"),
    ("crane", "xgxxx,xxxxx"),
    ("later", "xxxxy,gxxxx"),
]


@pytest.mark.parametrize("time_limit", [0, 1])
def test_the_last_turn_goes_to_a_word_that_can_win_a_board(time_limit):
    assert hint(LAST_TURN, boards=2, time_limit=time_limit).suggestions[0].guess in (
        "lobby",
        "lowly",
    )


def test_a_review_holds_a_last_guess_that_can_win_no_board_against_it():
    words = ["lobby", "lowly", "growl", "brood", "droop", "proof"]
    wasted = [("zzzzz", "xxxxx,xxxxx"), ("qqqqq", "xxxxx,xxxxx")]
    options = {"words": words, "dictionary": words, "boards": 2, "turns": 2, "review": True}
    line = hint(wasted, **options).review[-1]
    assert (line.verdict, line.skill_score, line.best in words) == ("slip", 0, True)


def test_a_withheld_word_counts_as_lost_on_several_boards_as_on_one():
    clues = [("witch", "xgggg"), ("pitch", "xgggg"), ("ditch", "xgggg")]
    alone = hint(clues, web=True).suggestions[0].win_rate
    on_boards = [(guess, f"{marks},{'ggggg' * (guess == 'witch')}") for guess, marks in clues]
    beside_a_won_board = hint(on_boards, web=True, boards=2).suggestions[0].win_rate
    assert beside_a_won_board == pytest.approx(alone)
    assert alone < 1


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--boards 2 crane=ggggg,ggggg", "conflict", "boards 1 and 2"),
        ("--web --boards 3 crane=ggggg,xxxxx,ggggg", "conflict", "boards 1 and 3"),
        ("--boards 2 --words w --dictionary w prowl=xgggg,xgggg", "conflict", "only 1 word fits"),
        ("--boards 4 --words w --dictionary w", "conflict", "only 3 words fit"),
        ("--boards 4 --words w", "not_in_list", "the list lacks a secret"),
    ],
)
def test_no_word_fits_boards_that_would_share_a_secret(pyword, arguments, status, cause):
    write("w", "growl perky batch")
    result = pyword("solve-hint", *arguments.split(), "--format", "json")
    found = json.loads(result.out)
    assert (result.code, found["status"], found["suggestions"]) == (1, status, [])
    assert cause in found["message"]
    assert pyword("solve-hint", *arguments.split()).out.split() == found["message"].split()


def test_turn_by_turn_such_marks_are_a_slip(pyword):
    result = pyword(
        "solve-hint", "-i", "--boards", 2, "--reveal", "count", stdin="crane ggggg,ggggg"
    )
    assert ("No word fits" in result.err, "won" in result.out) == (True, False)
