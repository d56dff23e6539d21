"""The emoji grid: how a game went, without a letter of it."""

from pyword.engine import ABSENT, MISPLACED, PLACED, TURNS, Round
from pyword.errors import plural
from pyword.session import Match

_SQUARES = {
    False: str.maketrans({PLACED: "🟩", MISPLACED: "🟨", ABSENT: "⬛"}),
    True: str.maketrans({PLACED: "🟧", MISPLACED: "🟦", ABSENT: "⬛"}),
}


def _result(played: Round) -> str:
    star = "*" if played.rules.hard else ""
    return f"{len(played.clues) if played.won else 'X'}/{TURNS}{star}"


def grid(match: Match, high_contrast: bool) -> str:
    """The grid of the rounds that are over."""
    rounds = [played for played in match.game.rounds if played.over]
    results = " ".join(map(_result, rounds))
    details = [f"{match.game.rules.marking} marks", plural(match.game.score, "point")]
    details += ["practice"] * match.practice
    header = " ".join(filter(None, ("PyWord", match.label, results, f"({', '.join(details)})")))
    blocks = ("\n".join(clue.marks for clue in played.clues) for played in rounds)
    return f"{header}\n\n" + "\n\n".join(blocks).translate(_SQUARES[high_contrast])
