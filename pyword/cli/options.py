"""Define the options that several commands share."""

import glob
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from pyword.cli.help import Command, CommandGroup
from pyword.cli.output import Format
from pyword.engine import LENGTHS, Marking
from pyword.engine.languages import LANGUAGES
from pyword.engine.letters import parse_letters
from pyword.engine.rules import BOARD_COUNTS, TURN_COUNTS
from pyword.errors import PywordError
from pyword.files.paths import expanded
from pyword.terminal import quoted

_DAYS_AGO = {"today": 0, "yesterday": 1}


class _App(typer.Typer):
    def command(self, name: str | None = None, **settings: Any) -> Any:
        return super().command(name, **{"cls": Command, **settings})


def new_app(**settings: Any) -> typer.Typer:
    return _App(
        **{"add_completion": False, "cls": CommandGroup, **settings},
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


def is_given(value: object) -> bool:
    """Whether a parameter's value comes from the command line, if its default is empty."""
    return value is not None and value is not False and value != ()


def flag(names: str, help: str) -> Any:
    return typer.Option(*names.split(), help=help, show_default=False)


def valued(names: str, metavar: str, help: str, **checks: Any) -> Any:
    return typer.Option(*names.split(), metavar=metavar, help=help, **checks)


class BadValue(typer.BadParameter):
    """A parser's error that is shown as it is. Typer puts its own words around any other."""

    def format_message(self) -> str:
        return self.message


def whole_number(
    what: str, least: int | None = None, most: int | None = None
) -> Callable[[str], int]:
    """Return a parser for an option or argument, which says in plain words what it takes."""
    bounds = "" if least is None else f" from {least}"
    if most is not None:
        bounds += f" to {most}"

    def parse(text: str) -> int:
        with suppress(ValueError):
            number = int(text)
            if (least is None or least <= number) and (most is None or number <= most):
                return number
        raise BadValue(f"{what} takes a whole number{bounds}, not {quoted(text)}")

    return parse


def number_option(name: str, help: str, least: int | None = None, most: int | None = None) -> Any:
    return valued(name, "N", help, parser=whole_number(name, least, most))


def file_option(names: str, help: str) -> Any:
    """Return an option that names a file. Whoever opens the file says what is wrong with it."""
    return valued(names, "FILE", help, parser=expanded)


def files_meant(paths: list[Path]) -> list[Path]:
    """Expand `~`, and a pattern such as `*.txt`, which a Windows shell leaves to the program."""
    paths = list(map(expanded, paths))
    if sys.platform != "win32":
        return paths
    files = []
    for path in paths:
        matches = [] if os.path.exists(path) else sorted(glob.glob(os.fspath(path)))
        files += [Path(match) for match in matches] or [path]
    return files


def inputs_meant(paths: list[Path]) -> list[Path | None]:
    """Return the files that arguments name, with None for `-`, which is stdin."""
    return [None if str(path) == "-" else path for path in files_meant(paths)]


def day_meant(text: str | None, option: str = "--date", today: date | None = None) -> date | None:
    """Return the date that an option gives, or None if it was not given."""
    if text is None:
        return None
    if text.lower() in _DAYS_AGO:
        return (today or date.today()) - timedelta(_DAYS_AGO[text.lower()])
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise PywordError(
        f"{option} takes a calendar date as YYYY-MM-DD, or yesterday, not {quoted(text)}"
    )


def _checked_letters(text: str | None) -> str | None:
    try:
        parse_letters(text or "")
    except ValueError as error:
        raise PywordError(str(error), about=f"--letters {quoted(text or '')}") from None
    return text


def choice_option(name: str, choices: Iterable[str], help: str, **aliases: str) -> Any:
    """Return an option that takes one of the choices, or an alias that the help does not show."""
    shown = {str(choice): choice for choice in choices}

    def parse(text: str) -> str:
        if choice := shown.get(text) or aliases.get(text):
            return choice
        raise BadValue(f"{name} takes {' or '.join(shown)}, not {quoted(text)}")

    return valued(name, "|".join(shown), help, parser=parse, autocompletion=lambda: list(shown))


def turns_option(help: str) -> Any:
    return number_option("--turns", help, TURN_COUNTS[0], TURN_COUNTS[-1])


def boards_option(help: str) -> Any:
    return number_option("--boards", help, BOARD_COUNTS[1], BOARD_COUNTS[-1])


_FORMAT_HELP = "Print the result in this form. Default: text."
WordsOption = Annotated[
    Path | None,
    file_option(
        "--words", "Use these secret words, not PYWORD_WORDS, ./words.txt or the bundled ones."
    ),
]
DictionaryOption = Annotated[
    Path | None, file_option("--dictionary", "Use these real words, not the bundled dictionary.")
]
HofOption = Annotated[
    Path | None,
    file_option("--hof", "Use this Hall of Fame, not PYWORD_HOF, ./hall_of_fame.txt or your own."),
]
HistoryOption = Annotated[
    Path | None,
    file_option("--history", "Use this history of games, not PYWORD_HISTORY or your own."),
]
LengthOption = Annotated[
    int | None,
    number_option("--length", "Use words of N letters, from 4 to 8.", LENGTHS[0], LENGTHS[-1]),
]
LettersOption = Annotated[
    str | None,
    valued(
        "--letters",
        "TEXT",
        "Keep these letters from folding to a-z: ñ, а-я or all.",
        callback=_checked_letters,
    ),
]
LanguageOption = Annotated[
    str | None,
    choice_option("--language", LANGUAGES, "Use this language's bundled words and its letters."),
]
MarkingOption = Annotated[
    Marking | None,
    choice_option(
        "--marking",
        Marking,
        "Choose how a repeated letter is marked: pyword gives every misplaced copy a ?, and "
        "wordle only as many as the secret has.",
    ),
]
HardOption = Annotated[
    bool | None, flag("--hard/--no-hard", "Every guess must use the clues so far.")
]
UltraHardOption = Annotated[
    bool | None, flag("--ultra-hard/--no-ultra-hard", "Every guess must be possible as the secret.")
]
TurnsOption = Annotated[int | None, turns_option("Have N turns in a round, from 1 to 20.")]
BoardsOption = Annotated[int | None, boards_option("Guess N words at once, from 2 to 8.")]
EvasiveOption = Annotated[
    bool | None, flag("--evasive", "Face a secret that dodges every guess it can.")
]
ContrastOption = Annotated[
    bool | None,
    flag(
        "--high-contrast/--no-high-contrast", "Use orange and blue, as PYWORD_HIGH_CONTRAST=1 does."
    ),
]
NameOption = Annotated[
    str | None, valued("--name", "NAME", "Play under this name, without being asked for one.")
]
PlayerOption = Annotated[
    str | None,
    valued("--player", "NAME", "Take only what this player scored; any letter case matches."),
]
LabelOption = Annotated[
    str | None,
    valued(
        "--label", "TEXT", "Take only games with this label: 'seed 7', 'challenge CODE' or a date."
    ),
]
FirstOption = Annotated[
    bool, flag("--first", "Take only a player's first attempt at each set of words.")
]
YesOption = Annotated[bool, flag("--yes -y", "Do not ask first.")]
DateOption = Annotated[
    str | None,
    valued(
        "--date", "YYYY-MM-DD", "Play that day's daily, or yesterday's. An earlier day is practice."
    ),
]
FormatOption = Annotated[
    Format | None, choice_option("--format", (Format.TEXT, Format.JSON), _FORMAT_HELP)
]
TableFormatOption = Annotated[
    Format | None, choice_option("--format", Format, _FORMAT_HELP, table=Format.TEXT)
]
