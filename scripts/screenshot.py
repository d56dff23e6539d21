"""Walk through the app with a made-up history, and save the README's pictures in docs/pictures."""

import asyncio
import os
import random
import re
import tempfile
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from time import monotonic

import click

from pyword import answers
from pyword.app.app import PyWord
from pyword.engine import fitting
from pyword.engine.daily import daily_words
from pyword.play import offers
from pyword.play.past_reviews import catch_up
from pyword.play.session import Session
from pyword.records.preferences import Preferences
from pyword.records.storage.places import Places
from pyword.solver.effort import Effort
from pyword.wording.display import Display

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
TODAY = date.today()
DAYS_PLAYED = 65
OPENERS = ["slate", "slate", "crane", "adieu"]
SIZE = (84, 26)
[WORD] = daily_words(answers(), TODAY, single=True)
# Each picture follows these keys, from where the one before it ended.
WALK = {
    "home": "",
    "boards": "right right enter c r a n e enter m o i s t enter b u l k y enter",
    "result": f"escape left left enter s l a t e enter m o u n d enter {' '.join(WORD)} enter",
    "review": "ctrl+r up",
    "statistics": "escape ctrl+s",
    "calendar": "escape escape c pageup",
}
# A run of blocks, as Rich writes it: its style, x, baseline, width and character.
BLOCKS = re.compile(r'<text (class=\S+ x=\S+) y="(\S+)" textLength="(\S+)"[^>]*>([▁-▇])\4*</text>')
CELL_HEIGHT = 24.65
BASELINE = 18.5


def rectangle(blocks: re.Match[str]) -> str:
    """Return the blocks as one shape, since a viewer's font would leave seams between them."""
    style, y, width, block = blocks.groups()
    height = CELL_HEIGHT * (ord(block) - ord("▀")) / 8
    top = float(y) - BASELINE + CELL_HEIGHT - height
    size = f'width="{width}" height="{height:.2f}"'
    return f'<rect {style} y="{top:.2f}" {size} shape-rendering="crispEdges"/>'


def play_earlier_dailies(places: Places) -> None:
    """Play the dailies of the last weeks, each time with some word that fits."""
    chance = random.Random(3)
    for days_ago in range(DAYS_PLAYED, 0, -1):
        day = TODAY - timedelta(days_ago)
        if chance.random() < 0.1:
            continue
        session = Session(places, click.echo, today=partial(date.fromordinal, day.toordinal()))
        match = session.start(offers.daily(Preferences(), click.echo, boards=1), "Ada")
        match.guess(chance.choice(OPENERS))
        while not match.game.over:
            left = fitting(answers(), match.game.current.clues, match.game.rules.marking)
            match.guess(chance.choice(left))
        catch_up(session.store, match.record, Effort(seconds=0.1))


def save(name: str, svg: str) -> None:
    # Without the web font, the picture loads nothing from anywhere.
    svg = BLOCKS.sub(rectangle, re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL))
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    (FOLDER / f"{name}.svg").write_text(svg, "utf-8")


async def walk(places: Places) -> None:
    session = Session(places, click.echo, today=lambda: TODAY, name="Ada", saves_games=True)
    app = PyWord(session, click.echo, Display(), clock=lambda: 20 * monotonic())
    async with app.run_test(size=SIZE) as pilot:
        for name, keys in WALK.items():
            await pilot.press(*keys.split())
            await pilot.pause(5)
            save(name, app.export_screenshot(title="pyword"))


@click.command(help=__doc__)
def main() -> None:
    os.environ["COLORTERM"] = "truecolor"
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        places = Places(history=Path(folder, "history.jsonl"), folder=Path(folder))
        play_earlier_dailies(places)
        asyncio.run(walk(places))


if __name__ == "__main__":
    main()
