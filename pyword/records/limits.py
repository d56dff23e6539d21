"""Check a name and a score against their limits."""

import re
import unicodedata
from functools import lru_cache

from pyword.errors import PywordError
from pyword.terminal import UNSAFE, quoted

MAX_NAME = 200
MAX_SCORE = 99_999
ANONYMOUS = "Anonymous"
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


def parse_name(text: str) -> str:
    """Return the name as it is stored, or raise `PywordError` with the reason."""
    name = text.strip()
    if len(name) > MAX_NAME:
        raise PywordError(f"a name has up to {MAX_NAME} characters, and this has {len(name):,}")
    if found := UNSAFE.search(name):
        if unicodedata.category(found[0]) == "Cs":
            raise PywordError("a name must be text, and this has bytes that cannot be decoded")
        raise PywordError(f"a name has no control characters, and this has {quoted(found[0])}")
    return name or ANONYMOUS


def parse_score(text: str) -> int:
    """Return the score, also from a spreadsheet's `64.0`, or raise `PywordError`."""
    digits = text.strip().translate(_WIDE_DIGITS)
    found = re.fullmatch(r"\+?0*([0-9]{1,9})(?:\.0{1,2}|\.0{4,}|,0{1,2})?", digits)
    if not found or int(found[1]) > MAX_SCORE:
        raise PywordError(f"a score is a whole number from 0 to {MAX_SCORE:,}, not {quoted(text)}")
    return int(found[1])


@lru_cache
def player_key(name: str) -> str:
    """Return the form in which names are compared, so that `ada` and `Ada` are one player."""
    return unicodedata.normalize("NFC", name.strip() or ANONYMOUS).casefold()
