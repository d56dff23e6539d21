"""`solve-hint` on the bundled lists: the web game, the dialogue, reviews, trees and proofs."""

import json
import os
import re
import signal
from dataclasses import replace
from pathlib import Path

import pytest

from pyword import Game
from pyword.engine import LENGTHS, Clue, Marking, Rules, marks_for
from pyword.solver.coaching import hints
from pyword.solver.coaching.hints import Reveal
from pyword.solver.effort import Effort
from pyword.solver.position import Position
from pyword.words.lists import bundled_answers, lists_of
from tests.support import ROOT, exit_code, lines, terminal, write

pytestmark = pytest.mark.slow


def hint(pyword, *arguments):
    return json.loads(pyword("solve-hint", "--format", "json", *arguments).out)


def said(pyword, *arguments, stdin=""):
    return " ".join(pyword("solve-hint", *arguments, stdin=stdin).out.split())


def edits(name):
    return set(re.sub("#.*", "", (ROOT / "data" / "en" / "edits" / name).read_text()).split())


@pytest.mark.parametrize("length", LENGTHS)
def test_no_slur_is_offered_and_one_with_an_innocent_sense_stays_legal(length):
    lists = lists_of(rules := Rules(length=length), bundled_answers(rules), None)
    assert not edits("slurs.txt") & set(lists.dictionary)
    assert not edits("withheld.txt") & {*lists.offered, *lists.answers}
    assert edits("withheld.txt") & set(lists.dictionary)


def test_the_derived_forms_of_a_withheld_word_are_withheld():
    lists = lists_of(Rules(), bundled_answers(Rules()), None)
    assert {"raper", "raped", "rapes", "diked"} <= lists.withheld
    assert {"spicy", "spiky", "caper"} <= set(lists.offered)


@pytest.mark.parametrize("options", ["--web", "--marking wordle", "--review", "--web --top 9"])
def test_a_withheld_word_that_fits_is_not_named(pyword, options):
    out = said(pyword, "trace=xxxyx", "think=xgggg", "--time-limit", 0.1, *options.split())
    assert "chink" not in out
    assert "certain" not in out


def test_nothing_is_certain_that_holds_only_for_the_list(pyword):
    out = said(pyword, "--marking", "wordle", "haven=xgggg")
    assert out.startswith("Best guess: raven (proven) It is the only word left in the list.")
    assert "certain" not in out
    assert "more dictionary word" in out
    assert "--web" in out


def test_under_web_any_dictionary_word_may_be_it(pyword):
    found = hint(pyword, "--web", "haven=xgggg")
    assert found["candidates"][:2] == ["raven", "maven"]
    assert found["chances"] == sorted(found["chances"], reverse=True)
    assert sum(found["chances"]) == pytest.approx(1)
    out = said(pyword, "--web", "haven=xgggg")
    assert re.search(r"a certain win .* Proven best among everyday words .* raven \d+%, maven", out)


def test_a_hint_that_risks_a_loss_to_save_guesses_says_so(pyword):
    write("one.txt", "aaaab")
    lists = ("--words", "one.txt", "--dictionary", write("more.txt", "aaaac aaaad bcdzz"))
    options = ("--web", "--no-familiar", *lists, *["qqqqq=xxxxx"] * 3, "aaaae=ggggx")
    timed, proof = hint(pyword, *options), hint(pyword, *options, "--prove")
    assert (timed["suggestions"][0]["guess"], timed["proven"]) == ("aaaab", True)
    assert (proof, proof["suggestions"][0]["win_rate"] < 1) == (timed, True)


def test_no_win_is_certain_that_later_hints_would_give_away(pyword):
    assert "certain" not in said(pyword, "--web", "adieu=xxyyx")
    unproven = said(pyword, "--web", "trace=xxgxg", "blame=xxgxg", "--time-limit", 0)
    assert ("not proven" in unproven, "certain" in unproven) == (True, False)


def test_familiar_works_without_web(pyword):
    lists = lists_of(Rules(), bundled_answers(Rules()), None)
    for option, is_usual in (("--familiar", True), ("--no-familiar", False)):
        found = hint(pyword, "trace=xxgxx", option, "--top", 3, "--prove")["suggestions"]
        assert all(s["guess"] in lists.everyday for s in found) == is_usual


def test_interactive_takes_marks_guesses_slips_and_undo(pyword):
    write("words.txt", "growl prowl perky trace")
    typed = lines("u", "gg", "stink xxxxx", "u", "zzzzz=ggggx", "xgggg", "ggggg", "never read")
    result = pyword("solve-hint", "-i", "--format", "json", stdin=typed)
    found = [json.loads(line) for line in result.out.splitlines()]
    assert [(f["turn"], f["remaining"]) for f in found] == [(1, 4), (2, 2), (1, 4), (2, 1), (2, 1)]
    assert (result.code, found[-1]["status"]) == (0, "won")
    assert all(text in result.err for text in ("nothing to undo", "not 5 marks", "No word fits"))


def test_interactive_goes_on_with_the_marking_that_fits(pyword):
    result = pyword("solve-hint", "-i", "--reveal", "words", stdin=lines("geese xgxxx", "q"))
    assert "fit only --marking wordle" in result.err
    assert "perky" in result.out


def test_a_review_charges_nothing_for_the_solvers_own_suggestion(pyword):
    clues = ["trace=xxgxx", "shuln=xxyxy"]
    guess = hint(pyword, "--marking", "wordle", *clues)["suggestions"][0]["guess"]
    options = ("--marking", "wordle", "--review", "--secret", "guano")
    steps = hint(pyword, *options, *clues, *dict.fromkeys([guess, "guano"]))["review"]
    assert [step["points_given_up"] for step in steps[2:]] == [0] * len(steps[2:])


def test_a_review_speaks_in_guesses_and_names_few_words(pyword):
    out = said(
        pyword, "--review", "--goal", "guesses", "--secret", "growl", "crate", "world", "growl"
    )
    assert "left: growl prowl" in out
    assert re.search(r"Your choices cost you [\w ]+\. Luck \w+ you [\w ]+\.", out)
    assert "points" not in out.partition("The round")[0]


def test_marks_that_the_secret_would_not_give_are_refused(pyword):
    assert "it gets ????X" in pyword("solve-hint", "--secret", "growl", "world=xxxxx").err


@pytest.mark.parametrize(
    "row",
    [
        "🟨🟨🟨🟨⬛ WORLD",
        "🟨🟨🟨🟨⬛||`WORLD`||",
        "🟨 🟨 🟨 🟨 ⬜\ufe0f ||world||",
        "🟨🟨🟨🟨⬜ WORLD 376 words left",
        "WORLD 🟨🟨🟨🟨⬜ (376)",
        ":large_yellow_square:" * 4 + ":white_large_square: world",
    ],
)
def test_a_grid_with_its_words(pyword, row):
    pasted = f"Wordle 1,234 X/6\n\n{row}\n"
    assert said(pyword, "-", stdin=pasted) == said(pyword, row) == said(pyword, "world=yyyyx")


@pytest.mark.parametrize("hard", [[], ["--hard"]])
def test_the_tree_replays_to_its_total_with_the_engine_alone(pyword, hard):
    secrets = [w for w in bundled_answers(Rules()) if w.endswith(("ight", "er"))]
    options = ("--words", write("list.txt", lines(*secrets)), "--opener", "other", *hard)
    totals = hint(pyword, "--evaluate", "--tree", "tree.txt", *options)
    paths, strategy = [line.split(",") for line in Path("tree.txt").read_text().split()], {}
    assert [path[-1] for path in paths] == secrets
    for path in paths:
        game, marks = Game(path[-1:], hard=bool(hard)), ()
        for guess in path[:6]:
            assert strategy.setdefault(marks, guess) == guess  # it knows only the marks
            marks += (game.guess(guess).marks,)
    assert sum(min(len(path), 6) for path in paths) == totals["total_guesses"]
    assert sum(len(path) > 6 for path in paths) == totals["losses"]


def test_a_list_cut_short_says_so(pyword):
    result = pyword("solve-hint", "audio=xxxyx", "--top", 51, "--time-limit", 0)
    assert "after 1 of 51 suggestions" in result.err


@pytest.mark.parametrize("length", [4, 8])
def test_hints_at_other_lengths(pyword, length):
    first, secret = bundled_answers(Rules(length=length))[::700][:2]
    assert secret in hint(pyword, "--length", length, "--secret", secret, first)["candidates"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=str)
def test_a_long_proof_shows_the_time_left_and_leaves_no_process(number):
    child = terminal(
        "solve-hint", "--prove", "--words", write("list.txt", lines(*bundled_answers(Rules())[::2]))
    )
    child.expect(r"\d:\d\d:\d\d\S* left", timeout=120)
    os.kill(child.pid, number)
    assert exit_code(child) == (130 if number == signal.SIGINT else None)  # once all have let go


@pytest.mark.parametrize("clue", ["adieu=yxxxx", "adieu=xyyyx"])
def test_a_rare_word_is_suggested_only_among_the_likeliest(pyword, clue):
    everyday = lists_of(Rules(), bundled_answers(Rules()), None).everyday
    found = hint(pyword, "--web", "--hard", clue, "--top", 3, "--time-limit", 0.5)
    assert {suggestion["guess"] for suggestion in found["suggestions"]} <= everyday


def test_prove_changes_no_proven_hint(pyword):
    timed = hint(pyword, "--web", "raise=yxgxg", "--time-limit", 600)
    assert timed == hint(pyword, "--web", "raise=yxgxg", "--prove")
    assert timed["proven"]


@pytest.mark.parametrize("guesses", ["trace rebel sheer quoth", "trace river bowls defer"])
def test_a_neutral_withheld_word_is_named_once_it_is_the_likeliest(pyword, guesses):
    options = ("--web", "--secret", "queer", *guesses.split())
    assert "queer" not in said(pyword, *options[:5])
    result = pyword("solve-hint", *options)
    assert result.code == 0
    assert re.match("Best guess( found)?: queer", result.out)


@pytest.mark.parametrize(
    "word", ["newbs", "noobs", "enums", "prefs", "techs", "pends", "vlogs", "upped", "tacos"]
)
def test_every_plain_plural_or_past_tense_is_rare(word):
    assert lists_of(Rules(), bundled_answers(Rules()), None).weights.get(word, 1) == 1


def test_a_slur_that_alone_fits_is_told_of_and_not_named(pyword):
    options = ("--secret", "whore", "trace", "chore", "shore", "wrote", "whole")
    for more in (["--web"], ["--web", "--review"], ["--web", "-i"], []):
        out = said(pyword, *options, *more)
        assert "fits which PyWord does not name" in out
        assert "whore" not in out
        assert "marks" not in re.sub("Turn +Guess.* proven one", "", out)  # None is blamed.
    found = hint(pyword, "--web", *options)
    assert (found["status"], found["remaining"], found["candidates"]) == ("playing", 1, [])


def test_no_win_is_certain_while_a_withheld_word_fits(pyword):
    options = ("--web", "--secret", "witch", "ditch", "hitch", "pitch", "mitch", "fitch")
    out = said(pyword, *options, "--top", 2)
    assert not re.search("certain|100%|only word left in", out)
    found = hint(pyword, *options)
    assert (found["withheld"], found["suggestions"][0]["win_rate"] < 1) == (1, True)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_true_marks_of_a_withheld_word_are_never_called_wrong(length):
    lists = lists_of(rules := Rules(length=length), bundled_answers(rules), None)
    start = Position.with_defaults(lists, replace(rules, marking=Marking.WORDLE), None, True, None)
    for secret in sorted(lists.withheld)[::6]:
        near_misses = [secret[:place] + "q" + secret[place + 1 :] for place in (0, length - 1)]
        clues = [Clue(g, marks_for(g, secret, Marking.WORDLE)) for g in near_misses if g != secret]
        found = hints.hint(start.at(clues), Effort(0), Reveal.WORDS)
        assert found.diagnosis is None
        others = [word for word in found.words if word not in lists.withheld]
        is_likeliest = all(lists.weights[secret] > lists.weights.get(word, 1) for word in others)
        assert (secret in found.words) == (secret in lists.last_resort and is_likeliest)


def test_words_of_ones_own_are_the_likeliest(pyword):
    found = hint(pyword, "--web", "--words", write("mine.txt", "daven"), "haven=xgggg")
    assert found["candidates"][0] == "daven"
    assert found["chances"][0] == pytest.approx(5 * found["chances"][1])


def test_interactive_is_brief_until_it_is_asked(pyword):
    options = ("solve-hint", "-i", "--web", "haven=xgggg")
    brief = pyword(*options, stdin="q\n").out.splitlines()
    assert brief[0] == "Best guess: raven (proven among everyday words)"
    assert re.fullmatch(r"Turn 2: 4 words fit. raven \d+%, maven .* and 1 more", brief[1])
    assert brief[2:] == ["raven> q"]
    asked = pyword(*options, stdin="?\n")
    assert "It could be the word itself" in asked.out
    assert "u undoes" in asked.err


def test_a_word_that_hardly_anybody_uses_is_not_everyday():
    everyday = lists_of(Rules(), bundled_answers(Rules()), None).everyday
    assert everyday & {"nimbi", "milch", "shirr", "hared", "wimpy"} == {"wimpy"}
