"""The solver's results for programs, in Python and as JSON. No key may change its meaning."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from pyword.engine import Word
from pyword.solver.hints import Hint, Reveal
from pyword.solver.plan import Plan
from pyword.solver.position import Position
from pyword.solver.review import Step
from pyword.wording.advice import diagnosis_text, unnamed_text
from pyword.wording.review import shown_best, shown_words

Json = dict[str, Any]


@dataclass(frozen=True)
class Suggestion:
    guess: str
    candidate: bool
    expected_points: float
    expected_guesses: float
    win_rate: float


@dataclass(frozen=True)
class Conflict:
    turn: int
    guess: str
    letter: str


@dataclass(frozen=True)
class HintResult:
    """What `solve-hint` prints as JSON. A key that the JSON leaves out is None or empty here."""

    turn: int
    status: str
    remaining: int
    message: str | None = None
    try_marking: str | None = None
    conflict: Conflict | None = None
    letter: str | None = None
    candidates: list[str] = field(default_factory=list)
    chances: list[float] | None = None
    dictionary_words: list[str] = field(default_factory=list)
    more_in_dictionary: int = 0
    withheld: int = 0
    proven: bool = False
    suggestions: list[Suggestion] = field(default_factory=list)


def _fields(hint: Hint) -> Json:
    position = hint.position
    reveal = hint.reveal
    diagnosis = hint.diagnosis
    candidates = [] if diagnosis else list(hint.words)
    turn = len(position.clues) if position.over else position.turn
    fields: Json = {"turn": turn, "status": hint.status.value, "remaining": len(candidates)}
    if diagnosis:
        fields["message"] = diagnosis_text(diagnosis)
        fields["try_marking"] = diagnosis.other_marking and diagnosis.other_marking.value
        fields["conflict"] = diagnosis.conflict and Conflict(*diagnosis.conflict[:3])
    if position.web and not position.won and hint.unnamed:
        fields["withheld"] = len(hint.unnamed)
        if not candidates:
            fields["remaining"] = len(hint.unnamed)
            fields["message"] = unnamed_text(hint)
    if reveal is Reveal.LETTER:
        fields["letter"] = hint.letter
    if reveal.covers(Reveal.WORDS):
        fields["candidates"] = candidates
        fields |= {"chances": hint.chances} if position.web else {}
        fields |= {"dictionary_words": hint.words} if diagnosis else {}
    if missed := hint.missed_by_list:
        fields["more_in_dictionary"] = missed
    if reveal is Reveal.GUESS:
        fields["proven"] = bool(hint.advice and hint.advice.proven)
        fields["suggestions"] = [
            Suggestion(
                p.guess,
                p.guess in hint.words,
                p.expected_points,
                p.expected_guesses(turn),
                hint.win_rate(p),
            )
            for p in (hint.advice.plans if hint.advice else [])
        ]
    return fields


def hint_result(hint: Hint) -> HintResult:
    return HintResult(**_fields(hint))


def hint_json(hint: Hint) -> Json:
    fields = _fields(hint)
    return {key: value for key, value in asdict(HintResult(**fields)).items() if key in fields}


def review_json(steps: list[Step], position: Position, spoilers: Collection[Word]) -> list[Json]:
    return [
        {
            "turn": step.turn,
            "guess": step.clue.guess,
            "marks": step.clue.marks,
            "before": step.before,
            "after": len(step.after),
            "words_left": shown_words(step, spoilers) or None,
            "best": shown_best(step, position, spoilers),
            "expected_points": step.played.expected_points,
            "points_given_up": step.points_given_up,
            "guesses_given_up": step.guesses_given_up,
            "luck": step.points_by_luck,
            "luck_guesses": step.guesses_by_luck,
            "proven": step.proven,
        }
        for step in steps
    ]


def evaluation_json(plan: Plan) -> Json:
    return {
        "opener": plan.guess,
        "words": plan.weight,
        "total_guesses": plan.total_guesses(),
        "total_points": plan.total_points,
        "losses": plan.losses,
        "distribution": dict(enumerate(plan.wins, 1)),
    }


def tree_text(plan: Plan) -> str:
    """A line of guesses for each secret word, which ends it. More than six are a loss."""
    return "".join(",".join(guesses) + "\n" for _, guesses in sorted(plan.tree.items()))
