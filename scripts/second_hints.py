"""Print the share of games whose second `--web` hint is not proven after an opener.

The arguments are the opener and the games' secret words. This uses only the public API, so that
the benchmark can run it under the last release too.
"""

import sys
from collections import Counter

from pyword import hint, mark_guess


def unproven_share(opener: str, secrets: list[str]) -> float:
    games = Counter(mark_guess(opener, word, "wordle") for word in secrets if word != opener)
    unproven = (n for marks, n in games.items() if not hint([(opener, marks)], web=True).proven)
    return sum(unproven) / games.total()


if __name__ == "__main__":
    print(unproven_share(sys.argv[1], sys.argv[2:]))
