"""Build the share text, which shows how a game went without a letter of its words."""

from collections.abc import Iterator
from itertools import zip_longest

from pyword.engine import ABSENT, MISPLACED, PLACED, Round
from pyword.errors import plural
from pyword.play.challenge import challenge_of, code_of
from pyword.records.game_record import GameRecord, Practice
from pyword.wording import spoken, texts
from pyword.wording.display import Display
from pyword.wording.modes import list_names

_SQUARES = {
    False: str.maketrans({PLACED: "🟩", MISPLACED: "🟨", ABSENT: "⬛"}),
    True: str.maketrans({PLACED: "🟧", MISPLACED: "🟦", ABSENT: "⬛"}),
}


# The filler for a board that was won, while the one beside it goes on.
_BLANKS = {False: "⬜", True: "."}


def _details(game: GameRecord) -> list[str]:
    """Return what a friend must know beside the result, which is whatever is not as usual."""
    rules = game.rules
    details = [*list_names(game), *rules.labels(without=["hard"])]
    is_like_wordle = game.is_single and bool(game.day or game.web)
    if rules.marking is not rules.usual_marking(is_like_wordle=is_like_wordle):
        details.append(f"{rules.marking} marks")
    if not game.is_single:
        details.append(plural(game.score, "point"))
    if game.practice not in (None, Practice.HINTS):
        details.append("practice")
    if game.hints:
        details.append("with hints")
    return details


def _label(game: GameRecord) -> str:
    """Return the game's label, except for a challenge, whose code ends the text anyway."""
    return "" if game.practice is Practice.CHALLENGE else game.shown_label


def _header(game: GameRecord) -> str:
    star = "*" if game.rules.hard else ""
    results = [f"{texts.turn_or_x(outcome)}/{game.rules.turns}{star}" for outcome in game.outcomes]
    details = ", ".join(_details(game))
    parts = ["PyWord", _label(game), *results, details and f"({details})"]
    return " ".join(part for part in parts if part)


def _abreast(rounds: list[Round], display: Display) -> str:
    """Return the rows of one round, or of two boards side by side."""
    blank = _BLANKS[display.plain] * rounds[0].rules.length
    columns = ([clue.marks for clue in played.clues] for played in rounds)
    rows = (
        " ".join(row).removesuffix(f" {blank}") for row in zip_longest(*columns, fillvalue=blank)
    )
    marks = "\n".join(rows)
    return marks if display.plain else marks.translate(_SQUARES[display.high_contrast])


def _grids(game: GameRecord, display: Display) -> Iterator[str]:
    for stage in game.replayed().stages:
        if stage.over:
            for start in range(0, len(stage.rounds), 2):
                yield _abreast(stage.rounds[start : start + 2], display)


def _sentences(game: GameRecord) -> list[str]:
    """Return the heading and each round as sentences, which say as much as the grid."""
    hard = ["hard mode"] if game.rules.hard and not game.rules.ultra_hard else []
    blocks = [", ".join([f"PyWord {_label(game)}".strip(), *hard, *_details(game)]) + "."]
    for number, played in enumerate(game.replayed().rounds, 1):
        if not (outcome := played.outcome):
            continue
        which = f"{texts.round_name(game.rules)} {number}" if len(game.rounds) > 1 else "The word"
        result = spoken.result_text(outcome, game.rules)
        guesses = [spoken.counts_text(turn, clue) for turn, clue in enumerate(played.clues, 1)]
        blocks.append("\n".join([f"{which} was {result}.", *guesses]))
    return blocks


def _command(code: str) -> str:
    return f"pyword play --challenge {code}"


def invitation(code: str) -> str:
    """Return the text that goes with a challenge of one's own word."""
    return f"Can you find my word?\n{_command(code)}"


def grid(game: GameRecord, display: Display) -> str:
    """Return the share text of the finished rounds, with a challenge code unless it is a daily."""
    blocks = [_header(game), *_grids(game, display)]
    if display.is_spoken:
        blocks = _sentences(game)
    if not game.day:
        blocks.append(_command(code_of(challenge_of(game))))
    return "\n\n".join(filter(None, blocks))
