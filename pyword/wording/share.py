"""The emoji grid: how a game went, without a letter of it."""

from pyword.engine import ABSENT, MISPLACED, PLACED, TURNS, Round
from pyword.errors import plural
from pyword.play.challenge import code_of
from pyword.play.match import Match
from pyword.wording.display import Display

_SQUARES = {
    False: str.maketrans({PLACED: "🟩", MISPLACED: "🟨", ABSENT: "⬛"}),
    True: str.maketrans({PLACED: "🟧", MISPLACED: "🟦", ABSENT: "⬛"}),
}


def _result(played: Round) -> str:
    star = "*" if played.rules.hard else ""
    return f"{len(played.clues) if played.won else 'X'}/{TURNS}{star}"


def grid(match: Match, display: Display) -> str:
    """The grid of the rounds that are over and, unless it is a daily, how to play the same game."""
    rounds = [played for played in match.game.rounds if played.over]
    results = " ".join(map(_result, rounds))
    details = [f"{match.game.rules.marking} marks", plural(match.game.score, "point")]
    details += ["practice"] * match.is_practice
    header = " ".join(
        filter(None, ("PyWord", match.deal.label, results, f"({', '.join(details)})"))
    )
    blocks = ("\n".join(clue.marks for clue in played.clues) for played in rounds)
    squares = "\n\n".join(blocks).translate(
        {} if display.plain else _SQUARES[display.high_contrast]
    )
    challenge = "" if match.deal.day else f"\n\npyword play --challenge {code_of(match.challenge)}"
    return f"{header}\n\n{squares}{challenge}"
