from datetime import date, timedelta

import pytest

from pyword.engine import Rules
from pyword.engine.daily import daily_words
from pyword.words.lists import bundled_answers

DAY = date(2026, 3, 29)


def test_the_order_is_the_same_everywhere():
    listed = ["apple", "berry", "crane", "daisy", "eagle", "flute", "grape"]
    assert daily_words(listed, DAY) == ["crane", "flute", "apple"]
    assert daily_words(listed[::-1] * 2, DAY) == ["crane", "flute", "apple"]
    assert daily_words(listed, DAY, single=True) == ["daisy"]


@pytest.mark.parametrize("size", range(3, 20))
def test_no_word_repeats_until_the_list_is_used_up(size):
    listed = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:size]]
    for offset in range(size):
        days = [DAY + timedelta(offset + n) for n in range(size)]
        threes = [word for day in days for word in daily_words(listed, day)]
        singles = [word for day in days for word in daily_words(listed, day, single=True)]
        assert sorted(threes[:size]) == sorted(singles) == listed


@pytest.mark.parametrize("size", range(6, 20))
def test_the_single_word_spoils_none_of_the_days_three(size):
    listed = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:size]]
    for day in (DAY + timedelta(n) for n in range(size)):
        assert daily_words(listed, day, single=True)[0] not in daily_words(listed, day)


@pytest.mark.parametrize(
    ("three", "single"),
    [
        ("trio sack ring", "gale"),
        ("pansy sinus crust", "mason"),
        ("nozzle impend sliver", "frisky"),
        ("ferment whittle bolster", "morning"),
        ("gullible wickedly constant", "ultimate"),
    ],
)
def test_a_date_keeps_the_words_that_it_was_released_with(three, single):
    answers = bundled_answers(Rules(length=len(single)))
    assert daily_words(answers, DAY) == three.split()
    assert daily_words(answers, DAY, single=True) == [single]
