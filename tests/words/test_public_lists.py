"""Other people's real files, which stay outside the project."""

from tests.support import SHARED, needs_shared


@needs_shared
def test_each_gives_its_expected_words(pyword):
    found, wanted = {}, {}
    for expected in (SHARED / "public" / "word-lists").glob("*/expected"):
        [file] = set(expected.parent.iterdir()) - {expected}
        found[file] = pyword("words-clean", file).out
        wanted[file] = expected.read_text("utf-8")
    assert found
    assert found == wanted
