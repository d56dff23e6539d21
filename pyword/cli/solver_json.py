"""The solver's results as JSON. Keys may be added, and none may change its meaning."""

from pyword.dialogue.advice import diagnosis_text
from pyword.engine import Word
from pyword.solver.hints import Hint, Reveal
from pyword.solver.position import Plan
from pyword.solver.review import Step

Json = dict[str, object]


def hint_json(hint: Hint) -> Json:
    position, reveal, diagnosis = hint.position, hint.reveal, hint.diagnosis
    candidates = [] if diagnosis else hint.words
    result: Json = {
        "turn": len(position.clues) if position.over else position.turn,
        "status": hint.status,
        "remaining": len(candidates),
    }
    if diagnosis:
        conflict = diagnosis.conflict
        result["message"] = diagnosis_text(diagnosis)
        result["try_marking"] = diagnosis.other_marking
        result["conflict"] = conflict and {
            "turn": conflict.turn,
            "guess": conflict.guess,
            "letter": conflict.letter,
        }
    if reveal is Reveal.LETTER:
        result["letter"] = hint.letter
    if reveal.covers(Reveal.WORDS):
        result["candidates"] = candidates
        if diagnosis:
            result["dictionary_words"] = hint.words
    if reveal is Reveal.GUESS:
        result["proven"] = bool(hint.advice and hint.advice.proven)
        result["suggestions"] = [
            {
                "guess": plan.guess,
                "candidate": plan.guess in hint.words,
                "expected_points": plan.expected_points,
                "expected_guesses": plan.expected_guesses(position.turn),
                "win_rate": plan.win_rate,
            }
            for plan in (hint.advice.plans if hint.advice else [])
        ]
    return result


def review_json(steps: list[Step], spoilers: list[Word]) -> list[Json]:
    return [
        {
            "turn": step.turn,
            "guess": step.clue.guess,
            "marks": step.clue.marks,
            "before": step.before,
            "after": step.after,
            "best": None if step.best.guess in spoilers else step.best.guess,
            "expected_points": step.played.expected_points,
            "points_given_up": step.points_given_up,
            "guesses_given_up": step.guesses_given_up,
            "luck": step.luck,
            "proven": step.proven,
        }
        for step in steps
    ]


def evaluation_json(plan: Plan) -> Json:
    return {
        "opener": plan.guess,
        "words": plan.words,
        "total_guesses": plan.total_guesses(1),
        "total_points": plan.total_points,
        "losses": plan.losses,
        "distribution": dict(enumerate(plan.wins, 1)),
    }
