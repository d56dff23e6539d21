"""Find the list on which a release up to 1.3 stored a daily, so that the daily still opens.

A stored daily is named after its list, and holds no secrets. Those releases read a list in another
alphabet differently: they kept two spellings that differ only in a final form, and unless
`--letters` had a range, they left out a word with `ё` for a named `е`.
"""

from pathlib import Path

from pyword.engine import Rules, Word, fold


def earlier_readings(path: Path, rules: Rules) -> list[list[Word]]:
    """Return each list that those releases may have read from this file."""
    from pyword.words.ledger import Criteria, Ledger
    from pyword.words.reader import read_into
    from pyword.words.source import Options

    ledger = Ledger(Criteria(rules.length, rules.letters))
    read_into(ledger, path, Options())
    with_named_letters = [
        word
        for spelling, word in ledger.spellings.items()
        if all(letter in rules.letters or fold(letter).isascii() for letter in spelling)
    ]
    return [list(ledger.spellings.values()), with_named_letters]
