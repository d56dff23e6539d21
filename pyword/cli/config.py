"""`pyword config` shows and changes the preferences."""

import os
from typing import Annotated

import typer

from pyword.cli.options import FormatOption, new_app
from pyword.cli.output import Format, print_json
from pyword.files.paths import config_path
from pyword.records import preferences
from pyword.terminal import note, printable

app = new_app()
Key = Annotated[
    str, typer.Argument(metavar="KEY", help=f"It is one of {', '.join(preferences.KEYS)}.")
]


@app.callback(invoke_without_command=True)
def show(ctx: typer.Context, format: FormatOption = None) -> None:
    """Show or change the preferences.

    They apply to daily, play --board and solve-hint --web.

    \b
    Examples:
      pyword config
      pyword config set hard true
    """
    if ctx.invoked_subcommand is not None:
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


@app.command("set")
def set_value(
    key: Key,
    value: Annotated[str, typer.Argument(metavar="VALUE", help="Give it as its option takes it.")],
) -> None:
    """Set a preference. The file's comments stay.

    \b
    Example:
      pyword config set name Ada
    """
    key = preferences.parse_key(key)
    preferences.change(config_path(), key, preferences.KEYS[key](value), note)


@app.command()
def unset(key: Key) -> None:
    """Remove a preference.

    \b
    Example:
      pyword config unset hard
    """
    preferences.change(config_path(), preferences.parse_key(key), None, note)
