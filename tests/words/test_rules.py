"""Each rule of the chooser says what it picks, and has a file that needs it."""

import pytest

from pyword.words import chooser
from tests.support import lines
from tests.words.samples import NEEDS, THREE


@pytest.mark.parametrize("rule", [rule for _, rule in chooser.RULES], ids=lambda r: r.__name__)
def test_a_file_needs_the_rule(pyword, monkeypatch, rule):
    assert rule.__doc__.startswith("Pick ")
    content = NEEDS[rule.__name__]
    wanted = (0, lines(*THREE))
    assert pyword("words-clean", stdin=content)[:2] == wanted
    monkeypatch.setattr(chooser, "RULES", [pair for pair in chooser.RULES if pair[1] is not rule])
    assert pyword("words-clean", stdin=content)[:2] != wanted
