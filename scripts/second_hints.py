"""Print, as JSON, the share of games whose second `--web` hint is not proven, for each opener.

The arguments are a file of secret words and the openers. This uses only the public API, so that
the benchmark can run it under the last release too.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from pyword import hint, mark_guess


def unproven_share(opener: str, secrets: list[str]) -> float:
    games = Counter(mark_guess(opener, word, "wordle") for word in secrets if word != opener)
    unproven = (n for marks, n in games.items() if not hint([(opener, marks)], web=True).proven)
    return sum(unproven) / games.total()


if __name__ == "__main__":
    words = Path(sys.argv[1]).read_text().split()
    print(json.dumps({opener: unproven_share(opener, words) for opener in sys.argv[2:]}))
