"""Play part of a game on the board and save its picture, docs/board.svg, for the README."""

import asyncio
import re
from pathlib import Path

import click

from pyword.board.app import Board
from pyword.dialogue.play import Look
from pyword.session import Session, Settings
from pyword.words.lists import secret_words

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "board.svg"
SECRETS = ["perky", "growl", "trace"]
GUESSES = ["crane", "perky", "slate", "world", "glory", "growl"]


async def picture() -> str:
    settings = Settings(secret_words(None), name="Ada", history=False, pick=lambda _: SECRETS)
    board = Board(Session(settings, click.echo), Look())
    async with board.run_test(size=(80, 24)) as pilot:
        for guess in GUESSES:
            await pilot.press(*guess, "enter")
        await pilot.pause(1.5)
        return board.export_screenshot(title="pyword play --board")


@click.command(help=__doc__)
def main() -> None:
    # Without the web font, the picture loads nothing from anywhere.
    svg = re.sub(r"@font-face \{.*?\}", "", asyncio.run(picture()), flags=re.DOTALL)
    PICTURE.write_text(svg.replace("<svg ", '<svg xml:space="preserve" ', 1), "utf-8")


if __name__ == "__main__":
    main()
