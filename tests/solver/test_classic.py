"""Against a separate exact solver's results on the classic lists."""

import json

import pytest

from tests.support import SHARED, needs_shared

pytestmark = [needs_shared, pytest.mark.slow]
CLASSIC = (
    *("solve-hint", "--format", "json"),
    *("--words", SHARED / "public" / "classic-answers.txt"),
    *("--dictionary", SHARED / "public" / "classic-guesses.txt"),
)


@pytest.mark.parametrize("number", range(48))
def test_proofs_reach_the_reference_totals(pyword, number):
    case = json.loads((SHARED / "solver" / "positions.jsonl").read_text().splitlines()[number])
    mode = ["--marking", case["marking"], "--goal", case["goal"], *["--hard"] * case["hard"]]
    hint = json.loads(pyword(*CLASSIC, "--prove", *mode, *case["played"]).out)
    [best], left = hint["suggestions"], hint["remaining"]
    totals = {
        "remaining": left,
        "total_points": round(best["expected_points"] * left),
        "total_guesses": round(best["expected_guesses"] * left),
        "wins": round(best["win_rate"] * left),
    }
    assert hint["proven"]
    assert case | {key: totals[key] for key in totals.keys() & case.keys()} == case
    assert best["guess"] in (case.get("best") or [best["guess"]])


@pytest.mark.parametrize(
    ("options", "key", "total"),
    [
        ("--opener salet --marking wordle --goal guesses", "total_guesses", 7920),
        ("--opener salet --marking wordle --goal guesses --hard", "total_guesses", 8122),
        ("--opener salet --goal guesses", "total_guesses", 7929),
        ("--opener salet --marking wordle --goal guesses --turns 5", "total_guesses", 7920),
        ("--opener trace", "total_points", 15193),
    ],
)
def test_evaluate_reaches_the_proven_totals(pyword, options, key, total):
    result = json.loads(pyword(*CLASSIC, "--evaluate", *options.split()).out)
    assert (result[key], result["words"], result["losses"]) == (total, 2315, 0)


def test_a_secret_outside_the_list(pyword):
    hint = json.loads(pyword(*CLASSIC, "clear=xxxgy", "organ=xyggx").out)
    assert hint["dictionary_words"] == ["ragas"]
