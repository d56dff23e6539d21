"""Measure every speed and memory target beside its peer. docs/benchmarks.md has the method.

Each figure is a whole process with an empty cache. Rivals take turns, and their medians are
compared. Name SUITES to run only those. Exits 1 if a target is missed.
"""

import json
import random
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import click
from measuring import MB, Command, Run, Target, at_most, faster, paired, run, under

from pyword import Game, hint
from pyword.engine import LENGTHS, Marking, marks_for
from pyword.files.paths import bundled

PYWORD = str(Path(sys.executable).with_name("pyword"))
ONE_COMMAND = "import typer\n\ndef main() -> None:\n    print('hello')\n\ntyper.run(main)\n"
PIPELINE = "tr -s '[:space:]' '\\n' < \"$0\" | tr A-Z a-z | grep -xE '[a-z]{5}' | sort -u"
EVALUATIONS = (  # the opener, the marking, the goal, the mode, and the proven total
    ("salet", "wordle", "guesses", "easy", 7920),
    ("salet", "wordle", "guesses", "hard", 8122),
    ("salet", "pyword", "guesses", "easy", 7929),
    ("trace", "pyword", "points", "easy", 15193),
)

SLOW_HINTS = ("audio=xxxyx", "audio=xxxxy", "stare=xxxyy", "house=xxxxy", "adieu=yxxgx")


class Setup(NamedTuple):
    scratch: Path
    shared: Path
    system_words: Path
    doddle: Path | None
    released: Path | None
    runs: int

    @property
    def classic(self) -> list[Path]:
        return [self.shared / "public" / f"classic-{name}.txt" for name in ("answers", "guesses")]

    def hint(self, marking: str, goal: str, mode: str, *more: str) -> Command:
        lists = ["--words", str(self.classic[0]), "--dictionary", str(self.classic[1])]
        rules = ["--marking", marking, "--goal", goal, *["--hard"] * (mode == "hard")]
        return [PYWORD, "solve-hint", "--format", "json", *lists, *rules, *more]

    def both(self, runs: int, *arguments: str | Path) -> list[Run]:
        """A command line as it runs now, and as it ran in the first release."""
        if self.released is None:
            raise click.UsageError("this suite needs --released")
        return paired(runs, [PYWORD, *arguments], [self.released, *arguments], warm=False)

    def reference(self, *arguments: str) -> Command:
        program, source = self.scratch / "reference", self.shared / "solver" / "reference.cpp"
        if not program.exists():
            run(["g++", "-std=c++17", "-O3", "-march=native", source, "-o", program])
        return [program, *self.classic, *arguments]


def start(setup: Setup) -> Iterator[Target]:
    (setup.scratch / "one.py").write_text(ONE_COMMAND)
    (setup.scratch / "hall.txt").write_text("64, Ada\n" * 10)
    baseline, play, hof = paired(
        setup.runs * 10,
        [sys.executable, setup.scratch / "one.py"],
        [PYWORD, "play"],
        [PYWORD, "hof", "--format", "json", "--hof", setup.scratch / "hall.txt"],
        typed="q\n",
    )
    yield at_most(1.5, "play, to Quit, beside one Typer command", play, baseline)
    yield at_most(1.5, "hof --format json, beside one Typer command", hof, baseline)


def history(setup: Setup) -> Iterator[Target]:
    words = setup.scratch / "three.txt"
    words.write_text("growl\nperky\ntrace\n")
    folders = [setup.scratch / "long", setup.scratch / "short"]
    games = [
        ["env", f"PYWORD_DATA_DIR={f}", PYWORD, "play", "--words", str(words)] for f in folders
    ]
    typed = "n\nAda\n" + "stink\n" * 18 + "q\n"
    run(games[0], typed)
    record = (folders[0] / "history.jsonl").read_text()
    with (folders[0] / "history.jsonl").open("a") as file:
        file.writelines(record for _ in range(100_000 // 3))
    run(games[1], typed)
    long, short = paired(setup.runs * 4, *games, typed=typed)
    yield at_most(1.1, "a whole game after 100,000 rounds, beside one after few", long, short)


def _one_line(path: Path, words: list[str], size: int) -> Path:
    chance = random.Random(0)
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(" ".join([*chance.choices(words, k=10_000), ""]).encode())
    return path


def clean(setup: Setup) -> Iterator[Target]:
    sources = {"system": setup.system_words, "five-letter": bundled("dictionary.txt")}
    for name, source in sources.items():
        words = source.read_text("utf-8").split()
        large = _one_line(setup.scratch / "large.txt", words, 100 * MB)
        small = _one_line(setup.scratch / "small.txt", words, 10 * MB)
        ours, pipeline, tenth = paired(
            setup.runs,
            [PYWORD, "words-clean", large],
            ["env", "LC_ALL=C", "sh", "-c", PIPELINE, large],
            [PYWORD, "words-clean", small],
        )
        what = f"words-clean, 100 MB of {name} words"
        if not set(ours.out.split()) >= set(pipeline.out.split()) > set():
            raise click.ClickException(f"{what}: it lost words that the pipeline kept")
        yield at_most(3, f"{what}, beside the pipeline", ours, pipeline)
        yield at_most(11, f"{what}, beside 10 MB", ours, tenth)
        yield under(150, what, ours)


def evaluate(setup: Setup) -> Iterator[Target]:
    for first, marking, goal, mode, total in EVALUATIONS:
        ours, reference = paired(
            setup.runs,
            setup.hint(marking, goal, mode, "--evaluate", "--opener", first),
            setup.reference(marking, goal, mode, first),
        )
        what, found = f"--evaluate {first} {marking} {goal} {mode}", json.loads(ours.out)
        outcome = (found[f"total_{goal}"], found["losses"])
        yield outcome == (total, 0), f"{what}: {outcome[0]:,} {goal}, {outcome[1]} lost"
        yield at_most(5, f"{what}, beside the reference", ours, reference)
        yield under(400, what, ours)


def positions(setup: Setup) -> Iterator[Target]:
    lines, proven = (setup.shared / "solver" / "positions.jsonl").read_text().splitlines(), 0
    for case in map(json.loads, lines):
        mode = "hard" if case["hard"] else "easy"
        found = run(setup.hint(case["marking"], case["goal"], mode, *case["played"]))
        proven += json.loads(found.out)["proven"]
    yield proven >= 44, f"proven at the default limit: {proven} of {len(lines)}, at least 44"


def doddle(setup: Setup) -> Iterator[Target]:
    if setup.doddle is None:
        raise click.UsageError("this suite needs --doddle")
    secrets = setup.classic[0].read_text().split()
    replies = sorted({marks_for("salet", word, Marking.WORDLE) for word in secrets} - {"!!!!!"})
    theirs: list[Run] = []
    ours: dict[str, list[Run]] = {"points": [], "guesses": []}
    gains: dict[str, list[int]] = {goal: [] for goal in ours}
    for marks in replies:
        command = [str(setup.doddle), "solve", "--guess", "salet", "--solver", "entropy"]
        theirs.append(run(command, marks.translate(str.maketrans("!?X", "210")) + "\n22222\n"))
        rival = re.findall(r"best guess is (\w+)", theirs[-1].out)[0].lower()
        clue = "salet=" + marks.translate(str.maketrans("!?X", "gyx"))
        for goal, hints in ours.items():
            hints.append(run(setup.hint("wordle", goal, "easy", clue)))
            guess = json.loads(hints[-1].out)["suggestions"][0]["guess"]
            if guess != rival:
                own, other = (_worth(setup, goal, clue, word) for word in (guess, rival))
                gains[goal].append(own - other)
    slow = median(r.seconds for r in theirs)
    for goal, hints in ours.items():
        what, quick = f"{len(replies)} hints after salet, {goal}", median(r.seconds for r in hints)
        times = f"{quick:.3f} s / {slow:.3f} s"
        yield slow / quick >= 6, f"{what}: {slow / quick:.1f}x as fast ({times}), at least 6x"
        worse, better = sum(g < 0 for g in gains[goal]), sum(g > 0 for g in gains[goal])
        yield not worse, f"{what}: {better} better than doddle's, {worse} worse"


SOLVE = ("solve-hint", "--format", "json", "--marking", "wordle", "--goal", "guesses")


def proofs(setup: Setup) -> Iterator[Target]:
    lists = ("--words", bundled("answers.txt"), "--dictionary", bundled("dictionary.txt"))
    pairs = [setup.both(setup.runs, *SOLVE, *lists, "--prove", clue) for clue in SLOW_HINTS]
    totals = [[json.loads(r.out)["suggestions"][0]["expected_guesses"] for r in p] for p in pairs]
    ours, theirs = (Run(sum(r.seconds for r in side), 0, "") for side in zip(*pairs, strict=True))
    yield all(a == b for a, b in totals), "five slow hints: the same expectations as released"
    yield faster(3, "five slow hints, --prove", ours, theirs)
    public = setup.shared / "public"
    lists = (
        "--words",
        public / "wordlebot-answers.txt",
        "--dictionary",
        public / "nyt-guesses.txt",
    )
    for mode, total in (((), 11_219), (("--hard",), 11_627)):
        ours, theirs = setup.both(
            setup.runs, *SOLVE, *lists, "--evaluate", "--opener", "tarse", *mode
        )
        what, found = " ".join(["--evaluate tarse", *mode]), json.loads(ours.out)["total_guesses"]
        yield found == total, f"{what}: {found:,} guesses"
        yield faster(3, what, ours, theirs)


def opener(setup: Setup) -> Iterator[Target]:
    lists = ("--words", setup.classic[0], "--dictionary", setup.classic[1])
    ours, theirs = setup.both(1, *SOLVE, *lists, "--prove")
    found, what = json.loads(ours.out), "the classic opener, --prove"
    best = found["suggestions"][0]
    outcome = (best["guess"], round(best["expected_guesses"] * found["remaining"]), found["proven"])
    yield outcome == ("salet", 7920, True), f"{what}: {outcome}"
    yield faster(4, what, ours, theirs)
    yield under(1000, what, ours)


def limits(setup: Setup) -> Iterator[Target]:
    """Beyond its first suggestion, a hint takes its limit and at most a quarter second."""
    every = ("--words", setup.classic[1], "--dictionary", setup.classic[1], "--hard")
    for what, options, top, limit in (
        ("--top 51", (), "51", 0.1),
        ("12,972 secrets", every, "50", 1),
    ):
        timed, first = paired(
            setup.runs,
            [PYWORD, "solve-hint", *options, "--top", top, "--time-limit", str(limit)],
            [PYWORD, "solve-hint", *options, "--top", top, "--time-limit", "0"],
        )
        times = f"{timed.seconds:.2f} s at a limit of {limit} s, {first.seconds:.2f} s at none"
        yield timed.seconds < first.seconds + limit + 0.25, f"{what}: {times}"
    for length, mode in product(LENGTHS, ([], ["--web"])):
        found = run([PYWORD, "solve-hint", "--length", str(length), *mode])
        what = " ".join([f"the first hint of --length {length}", *mode, f"({found.seconds:.1f} s)"])
        yield under(1000, what, found)


def web(setup: Setup) -> Iterator[Target]:
    answers = (setup.shared / "public" / "nyt-answers.txt").read_text().lower().split()
    taken = set((setup.shared / "public" / "nyt-guesses.txt").read_text().split())

    @cache
    def suggested(clues: tuple[tuple[str, str], ...], hard: bool) -> str | None:
        return next((s.guess for s in hint(clues, web=True, hard=hard).suggestions), None)

    for hard, allowed in ((False, 0), (True, 2)):
        games = [Game([answer], marking="wordle", hard=hard) for answer in answers]
        for game in games:
            while not game.over and (guess := suggested(tuple(game.clues), hard)):
                game.guess(guess)
        what, turns = "--web" + " --hard" * hard, [len(g.clues) if g.score else 7 for g in games]
        refused = sum(any(guess not in taken for guess, _ in game.clues) for game in games)
        later = f"{mean(turns):.4f} guesses ({mean(turns[-300:]):.4f} on the last 300)"
        yield turns.count(7) <= allowed, f"{what}: {turns.count(7)} lost, at most {allowed}"
        yield hard or mean(turns) <= 3.41, f"{what}: {later}" + ", at most 3.41" * (not hard)
        yield not refused, f"{what}: a guess that the web game refuses in {refused} games"


def _worth(setup: Setup, goal: str, clue: str, guess: str) -> int:
    """A guess with best play after it, by the reference solver. More is better."""
    found = json.loads(run(setup.reference("wordle", goal, "easy", clue, guess)).out)
    if goal == "points":
        return int(found["total_points"])
    return int(found["wins"] * 100_000 - found["total_guesses"])


SUITES: dict[str, Callable[[Setup], Iterator[Target]]] = {
    suite.__name__: suite
    for suite in (start, history, clean, evaluate, positions, limits, web, proofs, opener, doddle)
}
_PATH = click.Path(resolve_path=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("suites", nargs=-1, type=click.Choice(list(SUITES)))
@click.option("--shared", type=_PATH, default="../shared", help="Has public/ and solver/.")
@click.option("--system-words", type=_PATH, default="/usr/share/dict/words", help="Real words.")
@click.option("--doddle", "peer", type=_PATH, help="The doddle command; without it, no such suite.")
@click.option("--released", type=_PATH, help="The first release's pyword, for proofs and opener.")
@click.option("--runs", type=click.IntRange(1), default=5, help="Short commands get more.")
def main(
    suites: list[str],
    shared: Path,
    system_words: Path,
    peer: Path | None,
    released: Path | None,
    runs: int,
) -> None:
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        setup = Setup(Path(scratch), shared, system_words, peer, released, runs)
        needs = {"doddle": peer, "proofs": released, "opener": released}
        for name in suites or [name for name in SUITES if needs.get(name, True)]:
            try:
                for met, figures in SUITES[name](setup):
                    click.echo(f"{'met   ' if met else 'MISSED'} {figures}")
                    missed |= not met
            except OSError as error:
                raise click.ClickException(f"{name}: {error}") from error
    sys.exit(missed)


if __name__ == "__main__":
    main()
