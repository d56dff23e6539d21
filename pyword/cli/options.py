"""The options that commands share."""

import glob
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from pyword.cli.output import Format
from pyword.engine import LENGTHS, Marking
from pyword.engine.letters import parse_letters
from pyword.errors import PywordError
from pyword.files.paths import expanded
from pyword.terminal import quoted


def new_app(**settings: Any) -> typer.Typer:
    return typer.Typer(
        **{"add_completion": False, **settings},
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


def with_groups(groups: Mapping[str, str]) -> type[TyperCommand]:
    """A command whose help lists its parameters, by their names in Python, under these titles."""

    class Grouped(TyperCommand):
        def format_options(self, ctx: Any, formatter: Any) -> None:
            parameters = {parameter.name: parameter for parameter in self.get_params(ctx)}
            for title, names in groups.items():
                with formatter.section(title):
                    formatter.write_dl([parameters[n].get_help_record(ctx) for n in names.split()])

    return Grouped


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
    """A parser for an option or argument, which says in plain words what it takes."""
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


def _checked_letters(text: str | None) -> str | None:
    try:
        parse_letters(text or "")
    except ValueError as error:
        raise PywordError(str(error), about=f"--letters {quoted(text or '')}") from None
    return text


def _format_option(*formats: Format) -> Any:
    """Return a `--format` option with these choices. Where CSV is one, `table` means text."""
    names = {format.value: format for format in formats}
    shown = "|".join(names)
    if Format.CSV in formats:
        names["table"] = Format.TEXT

    def parse(text: str) -> Format:
        if text not in names:
            raise BadValue(f"--format takes {' or '.join(formats)}, not {quoted(text)}")
        return names[text]

    help = "How the result is printed. Default: text."
    return valued("--format", shown, help, parser=parse, autocompletion=lambda: list(formats))


WordsOption = Annotated[
    Path | None,
    file_option("--words", "Secret words. Default: PYWORD_WORDS, ./words.txt or the bundled list."),
]
DictionaryOption = Annotated[
    Path | None, file_option("--dictionary", "Real words, instead of the bundled dictionary.")
]
HofOption = Annotated[
    Path | None,
    file_option("--hof", "Hall of Fame. Default: PYWORD_HOF, ./hall_of_fame.txt or your own."),
]
HistoryOption = Annotated[
    Path | None, file_option("--history", "History of games. Default: PYWORD_HISTORY or your own.")
]
LengthOption = Annotated[
    int | None,
    number_option("--length", "The number of letters in a word: 4 to 8.", LENGTHS[0], LENGTHS[-1]),
]
LettersOption = Annotated[
    str | None,
    valued(
        "--letters",
        "TEXT",
        "Letters that do not fold to a-z: ñ, а-я or all.",
        callback=_checked_letters,
    ),
]
MarkingOption = Annotated[Marking | None, flag("--marking", "How a repeated letter is marked.")]
HardOption = Annotated[
    bool | None, flag("--hard/--no-hard", "Every guess must use the clues so far.")
]
ContrastOption = Annotated[
    bool | None,
    flag("--high-contrast/--no-high-contrast", "Orange and blue (or PYWORD_HIGH_CONTRAST=1)."),
]
NameOption = Annotated[str | None, valued("--name", "NAME", "Do not ask for the name.")]
PlayerOption = Annotated[
    str | None, valued("--player", "NAME", "Take only this player's, in any letter case.")
]
LabelOption = Annotated[
    str | None,
    valued("--label", "TEXT", "Take only games with this label: 'seed 7', or a daily's date."),
]
FirstOption = Annotated[
    bool, flag("--first", "Take only a player's first attempt at each set of words.")
]
DateOption = Annotated[
    str | None, valued("--date", "YYYY-MM-DD", "Another day's daily, as practice.")
]
FormatOption = Annotated[Format | None, _format_option(Format.TEXT, Format.JSON)]
TableFormatOption = Annotated[Format | None, _format_option(*Format)]
