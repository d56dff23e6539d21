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


def _header(match: Match, rounds: list[Round]) -> str:
    details = [f"{match.game.rules.marking} marks", plural(match.game.score, "point")]
    if match.is_practice:
        details.append("practice")
    parts = ["PyWord", match.deal.label, *map(_result, rounds), f"({', '.join(details)})"]
    return " ".join(part for part in parts if part)


def _rows(played: Round, display: Display) -> str:
    marks = "\n".join(clue.marks for clue in played.clues)
    return marks if display.plain else marks.translate(_SQUARES[display.high_contrast])


def grid(match: Match, display: Display) -> str:
    """The grid of the rounds that are over and, unless it is a daily, how to play the same game."""
    rounds = [played for played in match.game.rounds if played.over]
    blocks = [_header(match, rounds), *(_rows(played, display) for played in rounds)]
    if not match.deal.day:
        blocks.append(f"pyword play --challenge {code_of(match.challenge)}")
    return "\n\n".join(blocks)
