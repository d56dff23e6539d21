"""Guard CSV cells so that no spreadsheet runs them, and read a Hall of Fame's JSON export."""

import json
import re

from pyword.errors import PywordError
from pyword.records.hall_content import HallContent, NotAHall

# A formula could start with the cell, even after blanks, or after a semicolon, on which some
# spreadsheets split. A guard that is there gets another, so that taking one off restores any name.
_SIGN = "[-=+@＝＋－＠]"
_FIRST = rf"(?='|\s*{_SIGN})"
_LATER = rf"""(?='*[\s"]*{_SIGN})"""


def defused(name: str) -> str:
    return re.sub(f"^{_FIRST}|(?<=;){_LATER}", "'", name)


def restored(cell: str) -> str:
    return re.sub(f"^'{_FIRST}|(?<=;)'{_LATER}", "", cell)


def is_json(text: str) -> bool:
    return re.match(r'(\s*+//.*\n)*+\s*(\[\s*[\]{]|\{\s*")', text) is not None


def parse_json(text: str) -> HallContent:
    """Return every entry of a JSON export, or raise `NotAHall`."""
    try:
        records = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotAHall(f"its JSON breaks at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise NotAHall from None
    parsed = HallContent()
    for number, record in enumerate(records if isinstance(records, list) else [records], 1):
        try:
            if not (isinstance(record, dict) and {"score", "name"} <= record.keys()):
                raise PywordError("expected a score and a name")
            if isinstance(name := record["name"], list | dict):
                raise PywordError("the name is not text")
            parsed.take(str(record["score"]), "" if name is None else str(name), f"entry {number}")
        except PywordError as error:
            parsed.problems.append((f"entry {number}", f"{error}; skipped"))
    if records and not parsed.entries:
        raise NotAHall
    return parsed
