"""`pyword rules` prints the rules."""

from typing import Annotated

import typer

from pyword.cli.options import new_app
from pyword.wording import texts

app = new_app()


@app.command()
def rules(
    full: Annotated[
        bool,
        typer.Option("--full", help="Add the points, hard mode and the variants."),
    ] = False,
) -> None:
    """Print the rules.

    \b
    Example:
      pyword rules --full
    """
    print(texts.RULES)
    if full:
        print("\n" + texts.full_rules())
