"""Time the app's screens on a terminal, for benchmark.py."""

import json
import random
import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from itertools import product
from pathlib import Path
from statistics import median

from measuring import PYWORD, Run, Setup, Target, Terminal, at_most

from pyword import answers
from pyword.engine import Marking, Rules
from pyword.engine.daily import daily_words
from pyword.records.codec import data_of
from pyword.records.game_record import GameRecord, RoundRecord

ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static

class One(App):
    def compose(self):
        yield Static("hello")

One().run()
"""
SIZES = [(80, 24), (200, 55)]
HISTORIES = [30, 3000, 30_000]
DAILIES_AT_MOST = 1000
GREEN = "38;133;40"
ESCAPE = "\x1b"
# The key of each screen on the home screen, and a text that it shows once it has read the records.
SCREENS = {
    "calendar": ("c", "/6"),
    "statistics": ("s", "Openers"),
    "history": ("h", "Result"),
    "Hall of Fame": ("m", "first here"),
    "settings": ("o", "Each name"),
    "help": ("?", "How to play"),
    "helper": ("w", "Tab for"),
}
PASTED_ROUNDS = [
    "⬛🟩⬛⬛⬛ CRANE\n⬛🟨⬛⬛⬛ MOIST\n🟩🟩🟩🟩🟩 GROWL",
    "⬛⬛🟨⬛⬛ ADIEU\n⬛🟨⬛⬛🟩 STORY\n⬛🟩⬛🟩🟩 FIFTY\n🟩🟩🟩🟩🟩 KITTY",
    "⬛⬛🟩⬛🟩 SLATE\n🟩🟩🟩⬛🟩 CRANE\n🟩🟩🟩⬛🟩 CRAZE\n🟩🟩🟩🟩🟩 CRAVE",
]


def _home_with(folder: Path, count: int) -> Path:
    """Make the home of a player with so many reviewed games, the latest of them dailies."""
    chance = random.Random(count)
    words = answers()
    (folder / ".config/pyword").mkdir(parents=True)
    (folder / ".config/pyword/config.toml").write_text('name = "Ada"\n')
    (folder / ".local/share/pyword").mkdir(parents=True)
    with (folder / ".local/share/pyword/history.jsonl").open("w") as file:
        for back in range(count, 0, -1):
            days_ago = min(back, DAILIES_AT_MOST)
            finished = datetime.now().astimezone() - timedelta(days_ago, seconds=back / 10)
            guesses = chance.sample(words, 4)
            game = GameRecord(
                f"{back:016}",
                finished,
                "Ada",
                Rules(marking=Marking.WORDLE),
                [RoundRecord(guesses[-1], guesses)],
                day=date.today() - timedelta(back) if back == days_ago else None,
                words_file="",
                skill=chance.randrange(100),
            )
            print(json.dumps(data_of(game)), file=file)
    return folder


def _fresh_copy(home: Path, scratch: Path) -> Path:
    shutil.rmtree(scratch / "home", ignore_errors=True)
    return Path(shutil.copytree(home, scratch / "home"))


def _medians(runs: int, *rivals: Callable[[], float]) -> list[Run]:
    """Return each rival's median time. They take turns, after one warm-up."""
    rounds = [[rival() for rival in rivals] for _ in range(runs + 1)][1:]
    return [Run(median(own), 0, "") for own in zip(*rounds, strict=True)]


def frames(setup: Setup) -> Iterator[Target]:
    """Time the first frames in an empty home."""
    (setup.scratch / "widget.py").write_text(ONE_WIDGET)
    empty = setup.scratch / "empty"
    empty.mkdir()

    def first_frame(shown: str, *command: str | Path) -> Callable[[], float]:
        def timed() -> float:
            with Terminal(command, _fresh_copy(empty, setup.scratch)) as terminal:
                return terminal.seconds_until(shown)

        return timed

    baseline, daily, home = _medians(
        setup.runs * 4,
        first_frame("hello", sys.executable, setup.scratch / "widget.py"),
        first_frame("Type a word", PYWORD, "daily"),
        first_frame("Daily of 8", PYWORD),
    )
    yield at_most(1.4, "the first frame of daily, beside one Textual widget", daily, baseline)
    yield at_most(1.5, "the first frame of the home screen, beside the same", home, baseline)


def typing(setup: Setup) -> Iterator[Target]:
    """Time a letter until every board shows it, after three guesses."""
    empty = setup.scratch / "typist"
    empty.mkdir()

    def letter(boards: int, size: tuple[int, int]) -> Callable[[], float]:
        def timed() -> float:
            command = [PYWORD, "daily", *(["--boards", str(boards)] if boards > 1 else [])]
            with Terminal(command, _fresh_copy(empty, setup.scratch), size) as terminal:
                terminal.seconds_until("Type a word")
                terminal.send("fuzzy\rqueue\rmamma\r")
                terminal.rest(4)
                seconds = []
                for key in "jxvw" * 3:
                    seconds.append(terminal.seconds_until(key.upper(), key, times=boards))
                    terminal.send("\x7f")
                    terminal.rest(0.11)
                return median(seconds)

        return timed

    for size in SIZES:
        eight, one = _medians(setup.runs, letter(8, size), letter(1, size))
        yield at_most(
            1.5, "a typed letter on eight boards, beside one, at {}×{}".format(*size), eight, one
        )


def _walk(home: Path, size: tuple[int, int]) -> dict[str, float]:
    """Visit every screen, win the daily, and return the seconds that each step took."""
    [word] = daily_words(answers(), date.today(), single=True)
    seconds = {}
    with Terminal([PYWORD], home, size) as terminal:
        seconds["home"] = terminal.seconds_until("Daily of 8")
        seconds["its streaks"] = terminal.seconds_until("streak")
        for name, (key, shown) in SCREENS.items():
            terminal.rest(0.3)
            seconds[name] = terminal.seconds_until(shown, key)
            terminal.seconds_until("Daily of 8", ESCAPE)
        terminal.rest(0.3)
        seconds["game"] = terminal.seconds_until("Type a word", "\r")
        terminal.send(word)
        terminal.rest(0.5)
        seconds["winning guess"] = terminal.seconds_until(GREEN, "\r")
        seconds["result card"] = terminal.seconds_until("Next daily")
        seconds["its figures"] = terminal.seconds_until("▇")
        terminal.rest(0.3)
        seconds["review"] = terminal.seconds_until("You found", "\x12")
    return seconds


def screens(setup: Setup) -> Iterator[Target]:
    homes = {count: _home_with(setup.scratch / f"games-{count}", count) for count in HISTORIES}
    for size in SIZES:
        times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        for _, count in product(range(setup.runs), HISTORIES):
            for name, seconds in _walk(_fresh_copy(homes[count], setup.scratch), size).items():
                times[name][count].append(seconds)
        where = "{}×{}".format(*size)
        for name, by_count in times.items():
            figures = (f"{median(by_count[count]):.3f} s after {count:,}" for count in HISTORIES)
            yield None, f"{name} at {where}: {', '.join(figures)} games"
        long, short = (
            Run(median(times["winning guess"][count]), 0, "") for count in (30_000, 3000)
        )
        yield at_most(
            1.5, f"the winning guess after 30,000 games, beside 3,000, at {where}", long, short
        )


def pasted(setup: Setup) -> Iterator[Target]:
    """Time a pasted round's review beside the hint after its first guess."""
    empty = setup.scratch / "paster"
    empty.mkdir()

    def after_a_paste(text: str, key: str, shown: str) -> Callable[[], float]:
        def timed() -> float:
            with Terminal([PYWORD], _fresh_copy(empty, setup.scratch)) as terminal:
                terminal.seconds_until("Daily of 8")
                terminal.seconds_until("Tab for", "w")
                terminal.rest(0.3)
                return terminal.seconds_until(shown, f"\x1b[200~{text}\x1b[201~{key}")

        return timed

    for text in PASTED_ROUNDS:
        hint, line, whole = _medians(
            setup.runs,
            after_a_paste(text.splitlines()[0], "", "Turn 2"),
            after_a_paste(text, "\x12", "→ ✓"),
            after_a_paste(text, "\x12", "out of 99"),
        )
        word = text[-5:]
        yield at_most(1.5, f"the first line of the review of {word}, beside a hint", line, hint)
        yield None, f"the whole review of {word}: {whole.seconds:.2f} s"


SUITES = (frames, typing, screens, pasted)
