"""Reword a message for a Python caller, who passes keywords where the command takes options."""

import re

# Each pattern matches an option, with its value if it has one, as PyWord's messages write it.
_KEYWORDS = {
    r"--no-hard\b": "hard=False",
    r"--web\b": "web=True",
    r"--marking (\w+)": r"marking='\1'",
    r"'--letters all'": "letters='all'",
    r"with --letters (\w+)": r"with letters='\1'",
    r"--letters\b": "the keyword 'letters'",
    r"name its --encoding": "pass its words as a list",
}


def for_python(message: str) -> str:
    for option, keyword in _KEYWORDS.items():
        message = re.sub(option, keyword, message)
    return message
