"""Measure every speed and memory target beside its peer. docs/benchmarks.md has the method.

Each figure is a whole process with an empty cache. Rivals take turns, and their medians are
compared. Name SUITES to run only those. Exits 1 if a target is missed.
"""

import json
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import app_suites
import click
import solver_suites
from measuring import (
    MB,
    PYWORD,
    Setup,
    Target,
    at_most,
    paired,
    run,
    under,
)

from pyword import Game
from pyword.engine import A_TO_Z, Rules
from pyword.files.paths import bundled
from pyword.records.codec import data_of
from pyword.records.game_record import GameRecord, RoundRecord

ONE_COMMAND = "import typer\n\ndef main() -> None:\n    print('hello')\n\ntyper.run(main)\n"
VERDICTS = {True: "met", False: "MISSED", None: ""}
C_LOADER = "import sys, yaml; yaml.load(open(sys.argv[1]), yaml.CSafeLoader)"


def start(setup: Setup) -> Iterator[Target]:
    (setup.scratch / "one.py").write_text(ONE_COMMAND)
    (setup.scratch / "hall.txt").write_text("64, Ada\n" * 10)
    baseline, previous, play, with_hall, hof = paired(
        setup.runs * 10,
        [sys.executable, setup.scratch / "one.py"],
        [setup.previous_pyword(), "play"],
        [PYWORD, "play"],
        [PYWORD, "play", "--hof", setup.scratch / "hall.txt"],
        [PYWORD, "hof", "--format", "json", "--hof", setup.scratch / "hall.txt"],
        typed="q\n",
    )
    yield at_most(1.5, "play, to Quit, beside one Typer command", play, baseline)
    yield at_most(1, "play, to Quit, beside the last release", play, previous)
    yield at_most(1.3, "play with a Hall of Fame, beside one Typer command", with_hall, baseline)
    yield at_most(1.5, "hof --format json, beside one Typer command", hof, baseline)


def _seconds_of_a_first_guess(**rules: Any) -> float:
    game = Game(**rules)
    start = perf_counter()
    game.guess("raise")
    return perf_counter() - start


def evasive(setup: Setup) -> Iterator[Target]:
    """Time an evasive reply to the first guess, which has the most words to sort."""
    dodging, ordinary = (
        1000 * median(_seconds_of_a_first_guess(evasive=is_evasive) for _ in range(setup.runs * 10))
        for is_evasive in (True, False)
    )
    times = f"{dodging:.1f} ms, beside {ordinary:.3f} ms for an ordinary guess"
    yield dodging < 50, f"an evasive reply: {times} ({dodging / ordinary:.0f}x), under 50 ms"


def history(setup: Setup) -> Iterator[Target]:
    words = setup.scratch / "three.txt"
    words.write_text("growl\nperky\ntrace\n")
    typed = "n\nAda\n" + "stink\n" * 18 + "q\n"

    def game_after(program: str | Path, name: str, games: int) -> list[str | Path]:
        """Return a command that plays a game, in a folder with a history of that program."""
        folder = setup.scratch / name
        command = ["env", f"PYWORD_DATA_DIR={folder}", program, "play", "--words", words]
        run(command, typed)
        record = json.loads((folder / "history.jsonl").read_text())
        with (folder / "history.jsonl").open("a") as file:
            file.writelines(json.dumps(record | {"id": f"{n:016}"}) + "\n" for n in range(games))
        return command

    long, short, previous = paired(
        setup.runs * 4,
        game_after(PYWORD, "long", 100_000 // 3),
        game_after(PYWORD, "short", 0),
        game_after(setup.previous_pyword(), "previous", 100_000 // 3),
        typed=typed,
    )
    yield at_most(1.1, "a whole game after 100,000 rounds, beside one after few", long, short)
    yield at_most(1, "a whole game after 100,000 rounds, beside the last release", long, previous)


def _ordinary_game(chance: random.Random, words: list[str]) -> tuple[Rules, list[RoundRecord]]:
    played = [chance.sample(words, 4) for _ in range(3)]
    return Rules(), [RoundRecord(guesses[-1], guesses) for guesses in played]


def _variant_game(chance: random.Random, words: list[str]) -> tuple[Rules, list[RoundRecord]]:
    """Return a game of 2, 4 or 8 boards that is won after three other guesses."""
    boards = chance.choice([2, 4, 8])
    guesses = chance.sample(words, boards + 3)
    rounds = [RoundRecord(guesses[turn], guesses[: turn + 1]) for turn in range(3, len(guesses))]
    return Rules.from_data({"boards": boards}), rounds


def _many_games(path: Path, count: int, year: int, *, variants: bool = False) -> Path:
    chance = random.Random(year)
    words = bundled("en/answers.txt").read_text().split()
    with path.open("w") as file:
        for number in range(count):
            finished = datetime(year, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
            rules, rounds = (_variant_game if variants else _ordinary_game)(chance, words)
            game = GameRecord(f"{year}{number:012}", finished, "Ada", rules, rounds)
            print(json.dumps(data_of(game)), file=file)
    return path


def listing(setup: Setup) -> Iterator[Target]:
    long = _many_games(setup.scratch / "long.jsonl", 100_000, 2025)
    variants = _many_games(setup.scratch / "variants.jsonl", 100_000, 2025, variants=True)
    last_variants, last, stats = paired(
        setup.runs,
        [PYWORD, "history", "--last", "10", "--history", variants],
        [PYWORD, "history", "--last", "10", "--history", long],
        [PYWORD, "stats", "--history", long],
    )
    yield at_most(1, "history --last 10 of 100,000 games, beside stats", last, stats)
    yield at_most(1.5, "the same with several boards, beside ordinary games", last_variants, last)
    merges = []
    for count in (50_000, 5_000):
        files = [_many_games(setup.scratch / f"{count}-{y}.jsonl", count, y) for y in (2024, 2025)]
        merges.append([PYWORD, "history", "merge", *map(str, files)])
    large, tenth = paired(setup.runs, *merges)
    yield at_most(11, "history merge of 100,000 games, beside 10,000", large, tenth)


def _one_line(path: Path, words: list[str], size: int) -> Path:
    chance = random.Random(0)
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(" ".join([*chance.choices(words, k=10_000), ""]).encode())
    return path


def clean(setup: Setup) -> Iterator[Target]:
    words = setup.system_words.read_text("utf-8").split()
    large = _one_line(setup.scratch / "large.txt", words, 100 * MB)
    small = _one_line(setup.scratch / "small.txt", words, 10 * MB)
    ours, tenth = paired(setup.runs, [PYWORD, "words-clean", large], [PYWORD, "words-clean", small])
    yield at_most(11, "words-clean, 100 MB of system words, beside 10 MB", ours, tenth)
    yield under(150, "words-clean, 100 MB of system words", ours)
    ours, previous = paired(
        setup.runs * 4,
        [PYWORD, "words-clean", setup.system_words],
        [setup.previous_pyword(), "words-clean", setup.system_words],
    )
    if ours.out != previous.out:
        raise click.ClickException("words-clean gives other words than the last release")
    yield at_most(1, "words-clean, the system dictionary, beside the last release", ours, previous)


def yaml(setup: Setup) -> Iterator[Target]:
    chance = random.Random(0)
    path = setup.scratch / "words.yaml"
    with path.open("w") as file:
        while file.tell() < 8 * MB:
            print("-", "".join(chance.choices(A_TO_Z, k=5)), file=file)
    ours, loader = paired(
        setup.runs, [PYWORD, "words-clean", path], [sys.executable, "-c", C_LOADER, path]
    )
    yield at_most(2, "words-clean, 8 MB of YAML, beside PyYAML's C loader", ours, loader)


SUITES: dict[str, Callable[[Setup], Iterator[Target]]] = {
    suite.__name__: suite
    for suite in (
        start,
        *app_suites.SUITES,
        evasive,
        history,
        listing,
        clean,
        yaml,
        *solver_suites.SUITES,
    )
}
_PATH = click.Path(resolve_path=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("suites", nargs=-1, type=click.Choice(list(SUITES)))
@click.option("--shared", type=_PATH, default="../shared", help="Has public/ and solver/.")
@click.option("--system-words", type=_PATH, default="/usr/share/dict/words", help="Real words.")
@click.option(
    "--previous",
    type=click.Path(exists=True, path_type=Path),
    help="The Python of an environment that has the last release.",
)
@click.option("--runs", type=click.IntRange(1), default=5, help="Short commands get more.")
@click.option("--seed", default=1, help="Another seed draws other openers and games.")
def main(
    suites: list[str],
    shared: Path,
    system_words: Path,
    previous: Path | None,
    runs: int,
    seed: int,
) -> None:
    missed = False
    previous = previous and previous.absolute()
    with tempfile.TemporaryDirectory() as scratch:
        setup = Setup(Path(scratch), shared, system_words, previous, runs, seed)
        for name in suites or SUITES:
            try:
                for met, figures in SUITES[name](setup):
                    click.echo(f"{VERDICTS[met]:6} {figures}")
                    missed |= met is False
            except OSError as error:
                raise click.ClickException(f"{name}: {error}") from error
    sys.exit(missed)


if __name__ == "__main__":
    main()
