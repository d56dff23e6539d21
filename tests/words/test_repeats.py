"""The quick way through a long file gives exactly what the plain way gives."""

import random

import pytest

from pyword.words.ledger import Criteria, Ledger
from pyword.words.reader import read_into
from pyword.words.repeats import without_repeats
from pyword.words.source import MB, Block, Options
from tests.support import write


def entries(count):
    """Entries of every length that differ only at one place, and some outside Latin-1."""
    chance = random.Random(0)
    stems = [
        "a" * place + end + "a" * rest for place in range(20) for end in "bé'" for rest in (0, 3)
    ]
    found = chance.choices(stems, k=count)
    for rare in ("łodzi", "Ã©", "x\x01y", "paris\u2003rhine", "zebra", "Zebra", "# never\n"):
        found[chance.randrange(count // 2, count)] = rare
    return found


@pytest.mark.parametrize("separator", [" ", "\n", ", ", "\xa0"])
def test_the_same_words_order_and_counts(separator):
    listed = entries(600_000)
    short = [*dict.fromkeys(listed)]
    results = []
    for content in (listed, short):
        ledger = Ledger(Criteria(None, keep_order=True))
        source, _ = read_into(ledger, write("list", separator.join(content)), Options())
        results.append(
            (ledger.words, ledger.dropped, ledger.passed_over.keys(), source.size > 6 * MB)
        )
    assert results[0] == (*results[1][:-1], True)
    assert len(results[0][0]) > 80


def test_repeats_are_dropped_and_near_repeats_are_not():
    old = "apple,berry " + "x" * 15 + " "
    new = ["apples", "appl", "x" * 16, "x" * 17]
    blocks = [(Block(1, text, False), True) for text in (old + "x" * 16, old * 20 + " ".join(new))]
    assert [block.text for block, _ in without_repeats(blocks)][1].split() == new
