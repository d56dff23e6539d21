"""Do what the menu game and the single game share: the name, the turns, the review, the grid."""

from pyword.engine import ForbiddenGuess, MalformedGuess, OtherLetters, Stage, is_quit
from pyword.errors import PywordError
from pyword.play.match import Match
from pyword.play.session import Session
from pyword.records.limits import parse_name
from pyword.terminal import EndOfInput, ask, note
from pyword.wording import share, spoken, texts
from pyword.wording.display import Display
from pyword.wording.feedback import answer


def player_name(session: Session, display: Display) -> str:
    while session.settings.name is None:
        try:
            return parse_name(ask(texts.ASK_NAME, echo=display.echo))
        except PywordError as error:
            print(f"\nInvalid name: {error}.\n")
    return session.settings.name


def _refuse(error: ValueError, match: Match, display: Display) -> None:
    """Say why a guess is refused. The menu game's words are fixed, so detail goes to stderr."""
    is_single = len(match.game.rounds) == 1
    is_other_script = isinstance(error, OtherLetters)
    if is_other_script and is_single:
        print(f"\nInvalid guess. {texts.sentence(error)}\n")
        return
    print(f"\n{texts.refusal(error, match.game.rules)}\n")
    if is_other_script and not display.is_specified:
        note(f"Note: {error}.")


def play_round(match: Match, played: Stage, prompt: str, display: Display) -> bool:
    """Play a round to its end, after showing any guesses that it has. Return False on quitting.

    The prompt may hold `{turn}`. Raises `Overtaken`.
    """

    def show_answer(turn: int) -> None:
        print(answer(display.feedback, played.clues[:turn], display.paint, match.alphabet))

    if display.is_spoken and played is match.game.stages[0] and not played.over:
        print(spoken.HOW_TO_ASK)
    for turn, clue in enumerate(played.clues, 1):
        print(prompt.format(turn=turn) + clue.guess)
        show_answer(turn)
    while not played.over:
        try:
            text = ask(prompt.format(turn=played.turn), echo=display.echo)
        except EndOfInput:
            print(texts.QUITTING)
            raise
        if is_quit(text):
            print(texts.QUITTING)
            return False
        if display.is_spoken and text.strip() == "?":
            print(spoken.known_text(played, match.alphabet))
            continue
        try:
            match.guess(text)
        except (MalformedGuess, ForbiddenGuess) as error:
            _refuse(error, match, display)
        else:
            show_answer(len(played.clues))
    return True


def show_review(session: Session, played: Stage, display: Display) -> None:
    if display.review:  # Other games start sooner without the solver.
        from pyword.solver.effort import Effort
        from pyword.solver.review import review
        from pyword.wording.review import review_text, spoken_review
        from pyword.wording.review_data import review_of

        print("\nReview:", flush=True)
        position = session.position(played)
        steps = review(position, Effort(cache=session.places.cache))
        print((spoken_review if display.is_spoken else review_text)(review_of(steps, position)))


def show_share(match: Match, display: Display) -> None:
    if display.share:
        print("\n" + share.grid(match.record(), display))
