"""The rules of the variants, each against its plain definition."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyword.engine import (
    Clue,
    Demands,
    Ending,
    ForbiddenGuess,
    Game,
    Marking,
    Outcome,
    Rules,
    checked_clues,
    marks_for,
)
from pyword.engine.rules import UnknownRule
from tests.support import any_rules, words

markings = st.sampled_from(Marking)


@given(any_rules)
def test_rules_come_back_from_their_data(rules):
    assert Rules.from_data(rules.to_data()) == Rules.from_data(rules.unusual) == rules
    with pytest.raises(UnknownRule):
        Rules.from_data(rules.to_data() | {"a later rule": 1})


@pytest.mark.parametrize(
    ("data", "turns"), [({}, 6), ({"boards": 2}, 7), ({"boards": 8}, 13), ({"evasive": True}, 20)]
)
def test_the_usual_turns(data, turns):
    assert Rules.from_data(data).turns == turns


@pytest.mark.parametrize(
    "data",
    [
        *({"turns": turns} for turns in (0, 21, True, "6")),
        *({"boards": boards} for boards in (0, 9, "2")),
        *({"boards": 2, rule: True} for rule in ("hard", "ultra_hard", "evasive")),
        {"boards": 3, "turns": 2},
    ],
    ids=str,
)
def test_rules_that_do_not_fit(data):
    with pytest.raises(ValueError, match=r"turns|boards"):
        Rules.from_data(data)


@pytest.mark.parametrize(("turns", "points"), [(1, 32), (3, 8), (6, 1), (7, 1), (20, 1)])
def test_a_win_on_the_last_of_any_turns(turns, points):
    for last, ending in (("growl", Ending.WON), ("stink", Ending.OUT_OF_TURNS)):
        game = Game(["growl"], Rules(turns=turns))
        game.replay(["stink"] * (turns - 1))
        assert game.rounds[0].outcome is None
        game.replay([last])
        assert game.rounds[0].outcome == Outcome(ending, turns, "growl")
        assert game.score == (points if last == "growl" else 0)


@given(words("abc"), st.lists(words("abcd"), max_size=3), words("abcd"), markings)
def test_ultra_hard_allows_just_the_words_that_could_be_the_secret(secret, earlier, guess, marking):
    rules = Rules(marking=marking, ultra_hard=True)
    stage = Game([secret], rules).current
    for word in filter(secret.__ne__, earlier):
        stage.replay(word)
    could_be = all(marks_for(word, guess, marking) == marks for word, marks in stage.clues)
    assert bool(Demands.of(stage.clues, rules).met_by([guess])) == could_be
    turn = stage.turn
    if could_be:
        stage.guess(guess)
    else:
        with pytest.raises(ForbiddenGuess, match=r"^Ultra-hard mode: .*'[a-d]'"):
            stage.guess(guess)
    assert stage.turn == turn + could_be


@pytest.mark.parametrize(
    ("first", "guess", "reason"),
    [
        ("geese", "lemon", None),
        ("geese", "fever", "the word has only one 'e'"),
        ("geese", "newts", "the word has no 's'"),
        ("rumba", "rider", "letter 1 is known not to be 'r'"),
    ],
)
def test_an_x_on_a_repeated_letter_caps_its_count(first, guess, reason):
    stage = Game(["perky"], Rules(marking=Marking.WORDLE, ultra_hard=True)).current
    stage.guess(first)
    if reason:
        with pytest.raises(ForbiddenGuess, match=reason):
            stage.guess(guess)
    else:
        assert stage.guess(guess).marks == "X!XXX"


def test_a_won_board_takes_no_more_guesses_and_each_scores_as_a_round():
    game = Game(["growl", "perky"], Rules(boards=2, turns=3))
    stage = game.current
    assert stage.guess("perky").boards == ("XX?XX", "!!!!!")
    assert stage.guess("stink").boards == ("XXXXX", "")
    assert stage.guess("growl").wins
    assert [(r.guesses[-1], r.points) for r in game.rounds] == [("growl", 8), ("perky", 32)]
    assert (stage.won, game.score) == (True, 40)


@pytest.mark.parametrize("secrets", [["growl"], ["growl", "GROWL"], ["growl", "perky", "trace"]])
def test_each_board_needs_a_secret_of_its_own(secrets):
    with pytest.raises(ValueError, match="2 distinct"):
        Game(secrets, Rules(boards=2))


@pytest.mark.parametrize(
    ("marks", "reason"),
    [
        (["XXXXX,"], "lacks its marks for board 2"),
        (["!!!!!,XXXXX", "XXXXX,XXXXX"], "board 1 was won"),
        (["!!!!!,XXXXX", ",!!!!!", ","], "won the round"),
    ],
)
def test_marks_that_no_boards_give(marks, reason):
    with pytest.raises(ValueError, match=reason):
        checked_clues([Clue("crane", *each.split(",")) for each in marks], Rules(boards=2))


@given(st.sets(words("abc"), min_size=1), st.lists(words("abc"), max_size=8), markings)
def test_an_evasive_secret_keeps_the_most_words_and_never_contradicts_itself(
    pool, guesses, marking
):
    game = Game(pool, Rules(marking=marking, evasive=True, turns=20))
    left = sorted(pool)
    for guess in guesses:
        if game.over:
            break
        sizes = Counter(marks_for(guess, word, marking) for word in left)
        wanted = min(
            sizes,
            key=lambda m: (-sizes[m], m.count("!"), m.count("?"), ["X?!".index(s) for s in m]),
        )
        assert game.current.guess(guess).marks == wanted
        assert game.current.won == (left == [guess])
        left = [word for word in left if marks_for(guess, word, marking) == wanted]
    game.current.give_up()
    assert game.rounds[0].outcome.secret in left


def test_giving_up_loses_the_round_in_play_or_every_open_board():
    game = Game(["growl", "perky"], Rules())
    game.replay(["stink", "give up", "perky"])
    assert [r.outcome.ending for r in game.rounds] == [Ending.GIVEN_UP, Ending.WON]
    assert (game.moves, game.score) == (["stink", "give up", "perky"], 32)
    boards = Game(["growl", "perky", "trace"], Rules(boards=3))
    boards.replay(["perky", "give up"])
    assert (boards.over, [r.won for r in boards.rounds]) == (True, [False, True, False])
