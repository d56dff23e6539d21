"""Measure the solver, for benchmark.py."""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from statistics import correlation, mean, stdev
from typing import Any

import click
from measuring import PYWORD, Command, Setup, Target, at_most, paired, run, under

from pyword import Game, hint
from pyword.engine import LENGTHS, Marking, Rules, marks_for
from pyword.engine.languages import ENGLISH, LANGUAGES
from pyword.files.paths import bundled
from pyword.words.lists import bundled_answers

CLASSIC = ("classic-answers", "classic-guesses")
LATER = ("wordlebot-answers", "nyt-guesses")
EVALUATIONS = (  # the lists, the opener, the marking, the goal, the mode, and the proven total
    (CLASSIC, "salet", "wordle", "guesses", "easy", 7920),
    (CLASSIC, "salet", "wordle", "guesses", "hard", 8122),
    (CLASSIC, "salet", "pyword", "guesses", "easy", 7929),
    (CLASSIC, "trace", "pyword", "points", "easy", 15193),
    (LATER, "tarse", "wordle", "guesses", "easy", 11219),
    (LATER, "tarse", "wordle", "guesses", "hard", 11627),
)
PLAYED_OPENERS = ("adieu", "audio", "stare", "raise", "crane", "about")
RANDOM_OPENERS = 8
GAMES_AN_OPENER = 40
GAMES_OF_BOARDS = {2: 400, 4: 200, 8: 100}
RANKED_OPENERS = "trace slate stare raise about house adieu audio queue fuzzy"
PAST = 1000  # The answers that are given as past. The later ones are played.

Names = tuple[str, str]  # of the answers and of the guesses


def _ours(setup: Setup, names: Names, marking: str, goal: str, mode: str, *more: str) -> Command:
    lists: Command = ["--words", setup.public(names[0]), "--dictionary", setup.public(names[1])]
    rules = ["--marking", marking, "--goal", goal, "--hard" if mode == "hard" else "--no-hard"]
    return [PYWORD, "solve-hint", "--format", "json", *lists, *rules, *more]


def _reference(setup: Setup, names: Names, *arguments: str) -> Command:
    program = setup.scratch / "reference"
    if not program.exists():
        source = setup.shared / "solver" / "reference.cpp"
        run(["g++", "-std=c++17", "-O3", "-march=native", source, "-o", program])
    return [program, *map(setup.public, names), *arguments]


def _words(path: Path) -> list[str]:
    return path.read_text().lower().split()


def evaluate(setup: Setup) -> Iterator[Target]:
    for names, first, marking, goal, mode, total in EVALUATIONS:
        commands = [_ours(setup, names, marking, goal, mode, "--evaluate", "--opener", first)]
        if (names, mode) != (LATER, "hard"):  # The reference takes over twenty minutes on that one.
            commands.append(_reference(setup, names, marking, goal, mode, first))
        ours, *reference = paired(setup.runs, *commands)
        what = f"--evaluate {first} {marking} {goal} {mode}"
        found = json.loads(ours.out)
        outcome = (found[f"total_{goal}"], found["losses"])
        yield outcome == (total, 0), f"{what}: {outcome[0]:,} {goal}, {outcome[1]} lost"
        if reference:
            yield at_most(5, f"{what}, beside the reference", ours, reference[0])
        yield under(400, what, ours)


def opener(setup: Setup) -> Iterator[Target]:
    """The reference would take hours over every opener, so the baseline is its time for one."""
    ours = run(_ours(setup, CLASSIC, "wordle", "guesses", "easy", "--prove"))
    [one] = paired(setup.runs, _reference(setup, CLASSIC, "wordle", "guesses", "easy", "salet"))
    what = "the classic opener, --prove"
    found = json.loads(ours.out)
    best = found["suggestions"][0]
    outcome = (best["guess"], round(best["expected_guesses"] * found["remaining"]), found["proven"])
    yield outcome == ("salet", 7920, True), f"{what}: {outcome}"
    yield at_most(200, f"{what}, beside the reference on salet alone", ours, one)
    yield under(1000, what, ours)


def positions(setup: Setup) -> Iterator[Target]:
    lines = (setup.shared / "solver" / "positions.jsonl").read_text().splitlines()
    count = 0
    for case in map(json.loads, lines):
        mode = "hard" if case["hard"] else "easy"
        found = run(_ours(setup, CLASSIC, case["marking"], case["goal"], mode, *case["played"]))
        count += json.loads(found.out)["proven"]
    yield count >= 44, f"proven at the default limit: {count} of {len(lines)}, at least 44"


def proven(_setup: Setup) -> Iterator[Target]:
    """Measure the share of games whose second hint is proven within a second, on one core."""
    answers = _words(bundled("en/answers.txt"))
    games = Counter(
        (first, marks_for(first, secret, Marking.WORDLE))
        for first, secret in product(PLAYED_OPENERS, answers)
        if first != secret
    )
    options: dict[str, Any] = {"marking": "wordle", "goal": "guesses"}
    share = sum(n for clue, n in games.items() if hint([clue], **options).proven) / games.total()
    yield share >= 0.94, f"second hints proven on the list: {share:.1%}, at least 94%"


def unproven(setup: Setup) -> Iterator[Target]:
    """Compare the share of unproven second `--web` hints with the last release's.

    The openers are drawn from the bundled answers and from the whole dictionary, in turn.
    """
    script = Path(__file__).with_name("second_hints.py")
    answers = _words(bundled("en/answers.txt"))
    sources = (answers, _words(bundled("en/dictionary.txt")))
    chance = random.Random(setup.seed)
    shares = []
    for number in range(RANDOM_OPENERS):
        first = chance.choice(sources[number % 2])
        secrets = chance.sample(answers, GAMES_AN_OPENER)
        pythons = (sys.executable, setup.previous_python())
        shares.append([float(run([python, script, first, *secrets]).out) for python in pythons])
        click.echo(f"       {first}: {shares[-1][0]:.0%}, and {shares[-1][1]:.0%} before")
    ours, previous = map(mean, zip(*shares, strict=True))
    figures = f"{ours:.1%}, and {previous:.1%} in the last release"
    yield ours <= previous / 2, f"unproven after random openers: {figures}; at most half"


def boards(setup: Setup) -> Iterator[Target]:
    """Follow the hints through the seeded games that the baseline plays, on the classic lists."""
    answers, guesses = (_words(setup.public(name)) for name in CLASSIC)
    options: dict[str, Any] = {"words": answers, "dictionary": guesses, "marking": "wordle"}
    baseline = setup.shared / "solver" / "boards_baseline.py"

    @cache
    def suggested(count: int, clues: tuple[tuple[str, str], ...]) -> str:
        return str(hint(clues, boards=count, **options).suggestions[0].guess)

    for count, games in GAMES_OF_BOARDS.items():
        played = run([sys.executable, baseline, str(count), str(games), str(setup.seed)])
        theirs = []
        differences = []
        lost = 0
        for line in map(json.loads, played.out.splitlines()):
            game = Game(line["secrets"], boards=count, **options)
            while not game.over:
                game.guess(suggested(count, tuple(game.clues)))
            lost += not all(board.won for board in game.rounds)
            theirs.append(len(line["guesses"]))
            differences.append(len(game.clues) - theirs[-1])
        error = stdev(differences) / games**0.5
        share = mean(differences) / mean(theirs)
        figures = f"{mean(differences):+.3f} ± {error:.3f} guesses on {mean(theirs):.3f}"
        yield not lost, f"{count} boards: {lost} of {games} games lost"
        yield share <= -0.02, f"{count} boards: {figures}, which is {share:+.1%}; at most -2%"


def _past_file(setup: Setup) -> Path:
    path = setup.scratch / "past.txt"
    path.write_text("\n".join(_words(setup.public("nyt-answers"))[:PAST]))
    return path


def limits(setup: Setup) -> Iterator[Target]:
    """Beyond its first suggestion, a hint takes its limit and at most a quarter second."""
    every = setup.public(CLASSIC[1])
    past = _past_file(setup)
    cases: list[tuple[str, Command, float]] = [
        ("--top 51", ["--top", "51"], 0.1),
        ("12,972 secrets", ["--words", every, "--dictionary", every, "--hard", "--top", "50"], 1),
        ("--past after adieu", ["--past", past, "adieu=yxxxx"], 1),
    ]
    for what, options, limit in cases:
        timed, first = paired(
            setup.runs,
            [PYWORD, "solve-hint", *options, "--time-limit", str(limit)],
            [PYWORD, "solve-hint", *options, "--time-limit", "0"],
        )
        times = f"{timed.seconds:.2f} s at a limit of {limit} s, {first.seconds:.2f} s at none"
        yield timed.seconds < first.seconds + limit + 0.25, f"{what}: {times}"
    for length in LENGTHS:
        found = run([PYWORD, "solve-hint", "--length", str(length)])
        yield under(1000, f"the first hint of --length {length} ({found.seconds:.1f} s)", found)
    web_hint = [PYWORD, "solve-hint", "--web"]
    others = [("--length", str(length)) for length in LENGTHS if length != 5]
    for option, value in [*others, ("--past", str(past))]:
        ours, usual = paired(setup.runs, [*web_hint, option, value], web_hint)
        what = f"the first --web hint with {option} {Path(value).name}"
        yield at_most(2, f"{what}, beside the usual one", ours, usual)
    for rule in (["--ultra-hard"], ["--turns", "8"]):
        ours, usual = paired(setup.runs, [*web_hint, *rule], web_hint)
        what = f"the first --web hint with {' '.join(rule)}, beside the usual one"
        yield at_most(2, what, ours, usual)
        yield under(round(2 * usual.megabytes), what, ours)


def _followed(answers: list[str], opener: str | None = None, **options: Any) -> list[Game]:
    """Return the games of a player who follows the web game's hints."""

    @cache
    def suggested(clues: tuple[tuple[str, str], ...]) -> str | None:
        return next((s.guess for s in hint(clues, web=True, **options).suggestions), None)

    rules = {name: options[name] for name in ("hard", "ultra_hard", "turns") if name in options}
    games = [Game([word], marking="wordle", **rules) for word in answers]
    for game in games:
        if opener:
            game.guess(opener)
        while not game.over and (guess := suggested(tuple(game.clues))):
            game.guess(guess)
    return games


def _turns(games: list[Game]) -> list[int]:
    return [len(game.clues) if game.rounds[0].won else len(game.clues) + 1 for game in games]


def _lost(what: str, games: list[Game], allowed: int) -> Target:
    lost = sum(not game.rounds[0].won for game in games)
    return lost <= allowed, f"{what}: {lost} of {len(games):,} lost, at most {allowed}"


def _mean(what: str, games: list[Game], most: float) -> Target:
    guesses = mean(_turns(games))
    return guesses <= most, f"{what}: {guesses:.4f} guesses, at most {most}"


def web(setup: Setup) -> Iterator[Target]:
    answers = _words(setup.public("nyt-answers"))
    taken = set(_words(setup.public("nyt-guesses")))
    modes: list[tuple[str, dict[str, Any], int, float]] = [
        ("--web", {}, 0, 3.418),
        ("--web --hard", {"hard": True}, 2, 3.529),
        ("--web --ultra-hard", {"ultra_hard": True}, 3, 3.607),
        ("--web --turns 8", {"turns": 8}, 0, 3.503),
    ]
    for what, rules, allowed, most in modes:
        games = _followed(answers, **rules)
        refused = sum(any(guess not in taken for guess, _ in game.clues) for game in games)
        yield _lost(what, games, allowed)
        yield _mean(what, games, most)
        yield not refused, f"{what}: a guess that the web game refuses in {refused} games"


def past(setup: Setup) -> Iterator[Target]:
    answers = _words(setup.public("nyt-answers"))
    games = _followed(answers, past=answers[:PAST])
    yield _mean("--past, the later answers", games[PAST:], 3.21)
    yield _lost("--past, the later answers", games[PAST:], 0)
    yield _lost("--past, the past answers themselves", games[:PAST], 0)


def _ranks(values: list[float]) -> list[float]:
    """Return each value's rank, where equal values share the mean of their ranks."""
    return [sum(v < value for v in values) + (values.count(value) - 1) / 2 for value in values]


def review(setup: Setup) -> Iterator[Target]:
    """Check a review's speed, and its skill against the mean guesses after each opener."""
    call = [
        "solve-hint",
        "--past",
        str(_past_file(setup)),
        "--review",
        "adieu",
        "stone",
        "spine",
        "snipe",
    ]
    ours, previous = paired(setup.runs, [PYWORD, *call], [setup.previous_pyword(), *call])
    yield at_most(
        1, "a review of four guesses with --past, beside the last release", ours, previous
    )
    answers = _words(setup.public("nyt-answers"))
    for what, given in (("--web", None), ("--past", answers[:PAST])):
        played = answers[PAST:] if given else answers
        skills: list[float] = []
        means = []
        for first in RANKED_OPENERS.split():
            clue = (first, marks_for(first, answers[0], Marking.WORDLE))
            found = hint([clue], web=True, past=given, review=True, time_limit=0)
            skills.append(found.review[0].skill_score)
            means.append(mean(_turns(_followed(played, first, past=given, time_limit=0.1))))
            click.echo(f"       {what} {first}: skill {skills[-1]}, {means[-1]:.3f} guesses")
        agreement = -correlation(_ranks(skills), _ranks(means))
        yield (
            agreement >= 0.9,
            f"{what}: rank correlation of skill and play {agreement:.2f}, at least 0.9",
        )


def _through_every_secret(language: str) -> list[int]:
    """Return the guesses that the app's hints take for each secret. A loss counts one more."""
    options: dict[str, Any] = {"language": language, "marking": "wordle"}

    @cache
    def suggested(clues: tuple[tuple[str, str], ...]) -> str:
        return str(hint(clues, goal="guesses", familiar=True, **options).suggestions[0].guess)

    games = [Game([word], **options) for word in bundled_answers(Rules(language=language))]
    for game in games:
        while not game.over:
            game.guess(suggested(tuple(game.clues)))
    return _turns(games)


def languages(setup: Setup) -> Iterator[Target]:
    commands = [[PYWORD, "solve-hint", "--daily", "--language", code] for code in LANGUAGES]
    hints = dict(zip(LANGUAGES, paired(setup.runs * 2, *commands), strict=True))
    for code, own in hints.items():
        if code != ENGLISH:
            yield at_most(1.2, f"the first hint in {code}, beside English", own, hints[ENGLISH])
        turns = _through_every_secret(code)
        lost = sum(turn > Rules().turns for turn in turns)
        yield not lost, f"{code}: {mean(turns):.3f} guesses, and {lost} of {len(turns):,} lost"


SUITES = (
    languages,
    evaluate,
    positions,
    proven,
    unproven,
    boards,
    limits,
    web,
    past,
    review,
    opener,
)
