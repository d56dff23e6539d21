"""Tell a game in sentences, for a screen reader. Nothing here rests on columns, colour or emoji."""

from collections.abc import Iterable, Sequence

from pyword.engine import (
    ABSENT,
    MISPLACED,
    PLACED,
    Clue,
    Demands,
    Ending,
    Outcome,
    Round,
    Rules,
    Stage,
    marked_alphabet,
    one_form,
)
from pyword.engine.fame import Entry
from pyword.errors import plural

HOW_TO_ASK = "Type a question mark at any turn to hear what is known so far, or ?hint for a hint."
_HEADINGS = {PLACED: "Right place", MISPLACED: "Elsewhere", ABSENT: "Absent"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def in_a_row(items: Sequence[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def _letter_names(guess: str) -> list[str]:
    """Return each letter's name. A repeated letter is `first e`, `second e` and so on."""
    forms = one_form(guess)
    return [
        f"{_ORDINALS[forms.count(form, 0, place)]} {guess[place]}"
        if forms.count(form) > 1
        else guess[place]
        for place, form in enumerate(forms)
    ]


def marks_text(clue: Clue) -> str:
    """Return one line that names every letter of a guess under its mark."""
    names = list(zip(_letter_names(clue.guess), clue.marks, strict=True))
    for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
        if mark == PLACED:
            names[place] = (f"{letter} in place {place + 1}", mark)
    parts = []
    for mark, heading in _HEADINGS.items():
        if marked := [name for name, given in names if given == mark]:
            parts.append(f"{heading}: {', '.join(marked)}.")
    return " ".join(parts)


def _found_letters(clues: Sequence[Clue], rules: Rules) -> list[str]:
    """Return a sentence for each placed letter, each that lacks a place, and each known count."""
    known = Demands.of_secret(clues, rules.marking)
    sentences = [f"Place {place + 1}: {letter}." for place, letter in known.placed]
    placed = {letter for _, letter in known.placed}
    caps = dict(known.caps)
    for letter, count in known.counts:
        barred = [place + 1 for place, other in known.barred if other == letter]
        if unplaced := known.unplaced.get(letter):
            which = f"another {letter}" if letter in placed else letter
            often = f", {unplaced} times" if unplaced > 1 else ""
            places = in_a_row(barred, "or")
            sentences.append(f"Somewhere: {which}{often}, but not in place {places}.")
        elif barred and letter not in caps:
            sentences.append(f"There is no {letter} in place {in_a_row(barred, 'or')}.")
        if letter in caps:
            only = f"is only one {letter}" if count == 1 else f"are only {count} of {letter}"
            sentences.append(f"There {only}.")
    return sentences


def _known_of(played: Round) -> list[str]:
    """Return the sentences that say which letters one round's word has, and which it lacks."""
    if played.won:
        return [f"Won with {played.secret}."]
    sentences = _found_letters(played.clues, played.rules)
    best = marked_alphabet(played.clues)
    if absent := sorted(letter for letter, mark in best.items() if mark == ABSENT):
        sentences.append(f"Absent: {', '.join(absent)}.")
    return sentences


def known_text(stage: Stage, alphabet: str) -> str:
    """Return what the marks have told so far on each board, and how many guesses are left."""
    left = f"{plural(stage.rules.turns - len(stage.clues), 'guess', 'guesses')} left."
    if not stage.clues:
        return f"Nothing is known yet. {left}"
    lines = [f"You have tried {in_a_row(stage.guesses)}."]
    has_boards = len(stage.rounds) > 1
    for number, played in enumerate(stage.rounds, 1):
        name = [f"Board {number}."] if has_boards else []
        lines.append(" ".join(name + _known_of(played)))
    tried = one_form("".join(stage.guesses))
    if untried := [letter for letter in alphabet if letter not in tried]:
        left = f"Not tried: {', '.join(untried)}. {left}"
    return ("\n" if has_boards else " ").join([*lines, left])


def result_text(outcome: Outcome, rules: Rules) -> str:
    """Return how a round ended, without its word."""
    if outcome.won:
        return f"won on guess {outcome.turn} of {rules.turns}"
    if outcome.ending is Ending.GIVEN_UP:
        return f"given up after {plural(outcome.turn, 'guess', 'guesses')}"
    return f"not found in {plural(rules.turns, 'guess', 'guesses')}"


def counts_text(turn: int, clue: Clue) -> str:
    """Return how many letters of a guess got each mark, without naming one."""
    if clue.wins:
        return f"Guess {turn}: all in the right place."
    names = {PLACED: "in the right place", MISPLACED: "elsewhere", ABSENT: "absent"}
    counts = [f"{clue.marks.count(m)} {name}" for m, name in names.items() if m in clue.marks]
    return f"Guess {turn}: {in_a_row(counts)}."


def hall_text(rows: Iterable[tuple[int, Entry]]) -> str:
    lines = [f"Rank {rank}: {name}, with {plural(score, 'point')}." for rank, (score, name) in rows]
    return "\n".join(["The Hall of Fame:", *lines]) if lines else "The Hall of Fame is empty."


def distribution_text(wins: Sequence[int], losses: int) -> str:
    """Return the guess distribution, less the turns that have no win."""
    parts = [f"{plural(n, 'win')} on guess {turn}" for turn, n in enumerate(wins, 1) if n]
    return f"You have {in_a_row([*parts, plural(losses, 'loss', 'losses')])}."


def streak_text(current: int, best: int) -> str:
    return f"Your streak is {plural(current, 'day')}, and your best is {best:,}."
