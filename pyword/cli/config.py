"""`pyword config` shows and changes the preferences."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pyword.cli.options import FormatOption, new_app
from pyword.cli.output import Format, print_json
from pyword.engine import Rules
from pyword.engine.letters import ALL
from pyword.errors import PywordError, ignore
from pyword.files.paths import config_path
from pyword.records import preferences
from pyword.terminal import note, printable

app = new_app()
Key = Annotated[
    str, typer.Argument(metavar="KEY", help=f"Name the preference: {', '.join(preferences.KEYS)}.")
]


@app.callback(invoke_without_command=True)
def show(ctx: typer.Context, format: FormatOption = None) -> None:
    """Show or change the preferences.

    They apply to the app, daily and solve-hint --daily, and not to the line games of play.
    stats takes the language from them. solve-hint --web takes only language, name, past and
    feedback, so give it --hard yourself.

    \b
    Examples:
      pyword config
      pyword config set hard true
    """
    if ctx.invoked_subcommand is not None:
        if format:
            raise PywordError(f"--format goes with 'config', not 'config {ctx.invoked_subcommand}'")
        return
    found = preferences.values_in(config_path(), note)
    if format is Format.JSON:
        print_json(found)
        return
    for key, value in found.items():
        print(preferences.line_of(key, value))
    if not found:
        note(f"No preference is set. The keys are {', '.join(preferences.KEYS)}.")


@app.command()
def path() -> None:
    """Print the path of the file.

    \b
    Example:
      pyword config path
    """
    print(printable(os.path.abspath(config_path())))


def _check_list(file: Path) -> None:
    """Raise `PywordError` unless a game could read the file. Its length and letters may follow."""
    from pyword.words.lists import read_list  # The other keys need no word reader.

    read_list(file, Rules(letters=ALL), ignore, least=0)


@app.command("set")
def set_value(
    key: Key,
    value: Annotated[
        str,
        typer.Argument(
            metavar="VALUE", help="Give true or false, a number, a name or a file, as KEY needs."
        ),
    ],
) -> None:
    """Set a preference. The file's comments stay.

    \b
    Example:
      pyword config set name Ada
    """
    key = preferences.parse_key(key)
    parsed = preferences.KEYS[key](value)
    if key in preferences.LIST_KEYS:
        _check_list(Path(str(parsed)))
    preferences.change(config_path(), key, parsed, note)
    if key == "language":
        found = preferences.values_in(config_path(), ignore)
        for own in filter(found.__contains__, ("words", "dictionary")):
            note(f"Note: your own list applies, until you run 'pyword config unset {own}'.")


@app.command()
def unset(key: Key) -> None:
    """Remove a preference.

    \b
    Example:
      pyword config unset hard
    """
    preferences.change(config_path(), preferences.parse_key(key), None, note)
