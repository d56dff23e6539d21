"""The quick way through a long file gives exactly what the plain way gives."""

import random

import pytest

from pyword.words import repeats
from pyword.words.reader import Options, read_into
from pyword.words.sieve import Criteria, Sieve
from pyword.words.source import Block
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
@pytest.mark.parametrize("slot_bits", [6, 19])
def test_the_same_words_order_and_counts(monkeypatch, separator, slot_bits):
    path = write("list", separator.join(entries(30_000)))
    monkeypatch.setattr("pyword.words.source.CHUNK", 30_000)
    monkeypatch.setattr(repeats, "_SLOT_BITS", slot_bits)
    results = []
    for long in (0, 10**9):
        monkeypatch.setattr("pyword.words.formats.plain._LONG", long)
        sieve = Sieve(Criteria(None, keep_order=True))
        read_into(sieve, path, Options())
        results.append((sieve.words, sieve.dropped))
    assert results[0] == results[1]
    assert len(results[0][0]) > 80


def test_repeats_are_dropped_and_near_repeats_are_not():
    old = "apple,berry " + "x" * 15 + " "
    new = ["apples", "appl", "x" * 16, "x" * 17]
    blocks = [Block(1, text, False) for text in (old + "x" * 16, old * 20 + " ".join(new))]
    assert [thin() for _, thin in repeats.with_repeats_dropped(blocks)][1].split() == new
