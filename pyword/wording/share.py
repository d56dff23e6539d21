"""Build the share text, which shows how a game went without a letter of its words."""

from pyword.engine import ABSENT, MISPLACED, PLACED, TURNS, Round
from pyword.errors import plural
from pyword.play.challenge import code_of
from pyword.play.match import Match
from pyword.wording import spoken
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


def _sentences(match: Match, rounds: list[Round]) -> list[str]:
    """Return the heading and each round as sentences, which say as much as the grid."""
    hard = " in hard mode" if match.game.rules.hard else ""
    practice = ", as practice" if match.is_practice else ""
    name = f"PyWord {match.deal.label}".strip()
    score = plural(match.game.score, "point")
    blocks = [f"{name}: {score} with {match.game.rules.marking} marks{hard}{practice}."]
    for number, played in enumerate(rounds, 1):
        which = f"Round {number}" if len(match.game.rounds) > 1 else "The word"
        guesses = [spoken.counts_text(turn, clue) for turn, clue in enumerate(played.clues, 1)]
        blocks.append("\n".join([f"{which} was {spoken.result_text(played)}.", *guesses]))
    return blocks


def grid(match: Match, display: Display) -> str:
    """Return the share text of the finished rounds, with a challenge code unless it is a daily."""
    rounds = [played for played in match.game.rounds if played.over]
    blocks = [_header(match, rounds), *(_rows(played, display) for played in rounds)]
    if display.is_spoken:
        blocks = _sentences(match, rounds)
    if not match.deal.day:
        blocks.append(f"pyword play --challenge {code_of(match.challenge)}")
    return "\n\n".join(blocks)
