"""Read the records of earlier releases, and give what they hold in the present format.

tests/fixtures/stored/ has a sample of each.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyword.engine.letters import ALL
from pyword.files.decoding import Decoded, decode
from pyword.records.game_record import Practice

Data = dict[str, Any]

_RULES_OF_CODE_2 = ("turns", "ultra_hard", "boards", "evasive")
_RULES_OF_VERSION_2 = ("length", "letters", "marking", "hard", *_RULES_OF_CODE_2)


def rules_of_code(version: int, take_number: Callable[[], int]) -> dict[str, int]:
    """Return the variant of a challenge code of version 2: a count, and then each rule's value."""
    if version != 2 or take_number() != len(_RULES_OF_CODE_2):
        raise ValueError("not a code of version 2")
    return {name: take_number() for name in _RULES_OF_CODE_2}


def rules_in(old: Data) -> Data:
    return {name: old[name] for name in _RULES_OF_VERSION_2 if name in old}


def _practice_reason(old: Data) -> Practice:
    """Return why a game was practice, as far as its record tells."""
    is_on_its_day = not old["daily"] or old["finished"].startswith(old["daily"])
    if old.get("label") and not old["daily"]:
        return Practice.SEED
    if old.get("hints") and is_on_its_day:
        return Practice.HINTS
    return Practice.EARLIER_DAY if old["daily"] else Practice.SECRET


def _review(old: Any) -> Data | None:
    """Return a saved review of version 2, whose lines each had their names and a sentence."""
    with suppress(TypeError, LookupError, AttributeError, ValueError):
        new = dict(old)
        lines = list(map(dict, old["lines"]))
        for line in lines:
            line["clue"] = [line.pop("guess"), line.pop("marks")]
            line["reason"] = ["said", 0, 0, line.pop("sentence")]
        new["lines"] = {name: [line[name] for line in lines] for name in lines[0]}
        new["solver_game"] = list(
            map(list, zip(old["solver_game"], new.pop("solver_marks"), strict=True))
        )
        return new
    return None


def game(old: Data) -> Data:
    """Return a finished game of version 1 or 2, which has each rule as a key of its own."""
    rules = rules_in(old)
    rules.setdefault("length", len(old["rounds"][0]["secret"]))
    if "letters" not in rules and not str(old["rounds"]).isascii():
        rules["letters"] = ALL
    new = old | {"rules": rules}
    if old.get("review"):
        new["review"] = _review(old["review"])
    if old.get("practice"):
        new["practice_reason"] = _practice_reason(old)
    return new


def with_appended_records(data: bytes, content: Decoded) -> Decoded:
    """Recover the ASCII records that releases up to 1.2 appended to a history saved as UTF-16."""
    start = data.find(b'{"version": ') if content.encoding.name.startswith("utf-16") else -1
    if start < 0:
        return content
    saved = decode(data[: start - start % 2])
    return content._replace(text=f"{saved.text}\n{decode(data[start:]).text}")


def waiting_game(old: Data) -> Data:
    """Return a waiting game of version 2, which holds a daily a second time as its progress."""
    return old | {"version": 3, "is_in_play": bool(old["daily"] and old["game"])}
