"""The parts that the menu game and the single game share: names, turns, review, share."""

from typing import NamedTuple

from pyword.dialogue import texts
from pyword.dialogue.feedback import Feedback, Paint, answer, unpainted
from pyword.dialogue.terminal import EndOfInput, ask, note
from pyword.engine import ForbiddenGuess, MalformedGuess, Round, is_quit
from pyword.errors import PywordError
from pyword.records.limits import parse_name
from pyword.session import Match, Session


class Look(NamedTuple):
    """How a game is told. The defaults are the specified dialogue."""

    feedback: Feedback = Feedback.MARKS
    paint: Paint = unpainted
    high_contrast: bool = False
    share: bool = False
    review: bool = False


def player_name(session: Session) -> str:
    while session.settings.name is None:
        try:
            return parse_name(ask(texts.ASK_NAME))
        except PywordError as error:
            print(f"\nInvalid name: {error}.\n")
    return session.settings.name


def play_round(match: Match, played: Round, prompt: str, look: Look) -> bool:
    """Play a round to its end, showing first any guesses that it has. False if the player quits.

    The prompt may hold `{turn}`.
    """
    for turn, clue in enumerate(played.clues, 1):
        print(prompt.format(turn=turn) + clue.guess)
        print(answer(look.feedback, played.clues[:turn], look.paint))
    while not played.over:
        try:
            text = ask(prompt.format(turn=played.turn))
        except EndOfInput:
            print(texts.QUITTING)
            raise
        if is_quit(text):
            print(texts.QUITTING)
            return False
        try:
            match.guess(text)
        except (MalformedGuess, ForbiddenGuess) as error:
            print(f"\n{texts.refusal(error)}\n")
        else:
            print(answer(look.feedback, played.clues, look.paint))
    return True


def show_review(match: Match, played: Round, look: Look) -> None:
    if look.review:
        from pyword.dialogue.advice import review_text
        from pyword.solver.review import review

        print("\nReview:", flush=True)
        try:
            print(review_text(review(match.position(played))))
        except PywordError as error:
            note(f"Warning: {error}")


def show_share(match: Match, look: Look) -> None:
    if look.share:
        from pyword.dialogue.share import grid

        print("\n" + grid(match, look.high_contrast))
