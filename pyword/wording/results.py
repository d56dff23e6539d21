"""Shape the solver's results for programs, in Python and as JSON. No key may change its meaning."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from pyword.engine import Word
from pyword.solver.hints import Hint, Reveal
from pyword.solver.plan import Plan
from pyword.solver.position import Position
from pyword.solver.review import Step, mean_scores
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
class ReviewLine:
    turn: int
    guess: str
    marks: str
    before: int
    after: int
    words_left: list[str] | None
    best: str | None
    expected_points: float
    points_given_up: float
    guesses_given_up: float
    luck: float
    luck_guesses: float
    proven: bool
    skill_score: int
    luck_score: int
    given_up: float = 0.0
    gained: float = 0.0
    likely_before: int = 0
    likely_after: int = 0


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
    proven: bool = False
    suggestions: list[Suggestion] = field(default_factory=list)
    withheld: int = 0
    review: list[ReviewLine] = field(default_factory=list)
    skill_score: int | None = None
    luck_score: int | None = None


@dataclass(frozen=True)
class Evaluation:
    """The totals of a strategy over every secret word. A loss counts six guesses."""

    opener: str
    words: int
    total_guesses: int
    total_points: int
    losses: int
    distribution: dict[int, int]  # It has the number of wins on each turn.


def _suggestion(hint: Hint, plan: Plan) -> Suggestion:
    return Suggestion(
        guess=plan.guess,
        candidate=plan.guess in hint.words,
        expected_points=plan.expected_points,
        expected_guesses=plan.expected_guesses(hint.position.turn),
        win_rate=hint.win_rate(plan),
    )


def _review_line(step: Step, position: Position, spoilers: Collection[Word] = ()) -> ReviewLine:
    return ReviewLine(
        turn=step.turn,
        guess=step.clue.guess,
        marks=step.clue.marks,
        before=len(step.before.words),
        after=len(step.after.words),
        words_left=shown_words(step, position, spoilers) or None,
        best=shown_best(step, position, spoilers),
        expected_points=step.played.expected_points,
        points_given_up=step.points_given_up,
        guesses_given_up=step.guesses_given_up,
        luck=step.points_by_luck,
        luck_guesses=step.guesses_by_luck,
        proven=step.proven,
        skill_score=step.skill_score,
        luck_score=step.luck_score,
        given_up=step.given_up,
        gained=step.gained,
        likely_before=step.before.likely,
        likely_after=step.after.likely,
    )


def _fields(hint: Hint, steps: list[Step] | None) -> Json:
    position = hint.position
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
    if hint.reveal is Reveal.LETTER:
        fields["letter"] = hint.letter
    if hint.reveal.covers(Reveal.WORDS):
        fields["candidates"] = candidates
        if position.web:
            fields["chances"] = hint.chances
        if diagnosis:
            fields["dictionary_words"] = hint.words
    if missed := hint.missed_by_list:
        fields["more_in_dictionary"] = missed
    if hint.reveal is Reveal.GUESS:
        plans = hint.advice.plans if hint.advice else []
        fields["proven"] = bool(hint.advice and hint.advice.proven)
        fields["suggestions"] = [_suggestion(hint, plan) for plan in plans]
    if steps is not None:
        fields["review"] = [_review_line(step, position, hint.spoilers) for step in steps]
    if steps:
        fields["skill_score"], fields["luck_score"] = mean_scores(steps)
    return fields


def hint_result(hint: Hint, steps: list[Step] | None = None) -> HintResult:
    """Return a hint for a Python caller. `steps` are those of a review, if one was asked for."""
    return HintResult(**_fields(hint, steps))


def hint_json(hint: Hint, steps: list[Step] | None = None) -> Json:
    fields = _fields(hint, steps)
    return {key: value for key, value in asdict(HintResult(**fields)).items() if key in fields}


def review_json(steps: list[Step], position: Position) -> Json:
    """Return the keys that a review adds to a finished round."""
    skill, luck = mean_scores(steps)
    lines = [asdict(_review_line(step, position)) for step in steps]
    return {"review": lines, "skill_score": skill, "luck_score": luck}


def evaluation_of(plan: Plan) -> Evaluation:
    return Evaluation(
        opener=plan.guess,
        words=plan.weight,
        total_guesses=plan.total_guesses(),
        total_points=plan.total_points,
        losses=plan.losses,
        distribution=dict(enumerate(plan.wins, 1)),
    )


def tree_text(plan: Plan) -> str:
    """Return a line of guesses for each secret word, which ends it. More than six are a loss."""
    return "".join(",".join(guesses) + "\n" for _, guesses in sorted(plan.tree.items()))
