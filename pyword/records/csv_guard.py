"""Guard CSV cells so that no spreadsheet runs them, and take that guard off again."""

import re

# A formula could start with the cell, even after blanks, or after a semicolon, on which some
# spreadsheets split. A guard that is there gets another, so that taking one off restores any name.
_SIGN = "[-=+@＝＋－＠]"
_FIRST = rf"(?='|\s*{_SIGN})"
_LATER = rf"""(?='*[\s"]*{_SIGN})"""


def defused(name: str) -> str:
    return re.sub(f"^{_FIRST}|(?<=;){_LATER}", "'", name)


def restored(cell: str) -> str:
    return re.sub(f"^'{_FIRST}|(?<=;)'{_LATER}", "", cell)
