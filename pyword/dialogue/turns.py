"""Do what the menu game and the single game share: the name, the turns, the review, the grid."""

from functools import partial
from typing import TYPE_CHECKING

from pyword.engine import ForbiddenGuess, MalformedGuess, OtherLetters, Stage, is_giving_up, is_quit
from pyword.engine.rules import asks_for_a_hint
from pyword.errors import PywordError
from pyword.play.match import Match
from pyword.play.session import Session
from pyword.records.fame.hall import Table
from pyword.records.limits import parse_name
from pyword.terminal import EndOfInput, ask, note
from pyword.wording import share, spoken, texts
from pyword.wording.display import Display
from pyword.wording.feedback import stage_answer
from pyword.wording.spelling import AS_TYPED

if TYPE_CHECKING:
    from pyword.play.coach import Coach
    from pyword.solver.coaching.review_data import Review


def _coach_of(match: Match) -> "Coach":
    from pyword.play.coach import Coach  # This loads the solver.

    return Coach.of(match)


def player_name(session: Session, display: Display) -> str:
    while session.name is None:
        try:
            return parse_name(ask(texts.ASK_NAME, echo=display.echo))
        except PywordError as error:
            print(f"\nInvalid name: {error}.\n")
    return session.name


def knows_commands(match: Match) -> bool:
    return match.setup is None or match.setup.knows_commands


def _refuse(error: ValueError, match: Match, display: Display) -> None:
    """Say why a guess is refused. The menu game's words are fixed, so detail goes to stderr."""
    is_single = len(match.game.stages) == 1
    is_other_script = isinstance(error, OtherLetters)
    if is_other_script and is_single:
        print(f"\nInvalid guess. {AS_TYPED.sentence(str(error))}\n")
        return
    print(f"\n{texts.refusal(error, match.game.rules)}\n")
    if is_other_script and knows_commands(match):
        note(f"Note: {error}.")


def _give_hint(session: Session, match: Match, display: Display) -> None:
    """Print the next step of this turn's hint. Raises `Overtaken`."""
    from pyword.solver.effort import Effort  # Other games start sooner without the solver.
    from pyword.wording.advice import brief
    from pyword.wording.hint import told

    was_practice = match.is_practice
    try:
        work = _coach_of(match).take_hint(match)
    except PywordError as error:
        note(error.warning("There is no hint."))
        return
    if not was_practice:
        print(texts.price_of_a_hint(is_daily=match.record.day is not None))
    found = work(Effort(cache=session.store.places.cache))
    said = brief(told(found, is_spoken=display.is_spoken), is_spoken=display.is_spoken)
    print(*filter(None, said), sep="\n")


def play_stage(session: Session, match: Match, stage: Stage, prompt: str, display: Display) -> bool:
    """Play a stage to its end, after showing any guesses that it has. Return False on quitting.

    The prompt may hold `{turn}`. Raises `Overtaken`.
    """

    def show_answer(turn: int) -> None:
        print(stage_answer(display.feedback, stage, turn, display.paint, match.alphabet))

    if display.is_spoken and stage is match.game.stages[0] and not stage.over:
        print(spoken.HOW_TO_ASK)
    for turn, clue in enumerate(stage.clues, 1):
        print(prompt.format(turn=turn) + clue.guess)
        show_answer(turn)
    while not stage.over:
        if len(stage.rounds) > 1:
            print(texts.open_boards_text(stage))
        try:
            text = ask(prompt.format(turn=stage.turn), echo=display.echo)
        except EndOfInput:
            print(texts.QUITTING)
            raise
        if is_quit(text):
            print(texts.QUITTING)
            return False
        if is_giving_up(text) and knows_commands(match):
            match.give_up()
        elif asks_for_a_hint(text, stage.rules) and knows_commands(match):
            _give_hint(session, match, display)
        elif display.is_spoken and text.strip() == "?":
            print(spoken.known_text(stage, match.alphabet))
        else:
            try:
                match.guess(text)
            except (MalformedGuess, ForbiddenGuess) as error:
                _refuse(error, match, display)
            else:
                show_answer(len(stage.clues))
    return True


def show_hall(table: Table, display: Display) -> None:
    worded = spoken.hall_text if display.is_spoken else texts.hall_table
    print("\n" + worded(enumerate(table, 1)))


def show_placing(match: Match, display: Display) -> None:
    """Congratulate a player whose game has entered the Hall of Fame, and show the table."""
    print("\n" + texts.made_it(match.player, match.game.score))
    show_hall(match.placing.table, display)


class Reviewing:
    """Prints a match's reviews as its stages end, and keeps its scores once all are reviewed."""

    def __init__(self, session: Session, match: Match, display: Display) -> None:
        self._store = session.store
        self._match = match
        self._display = display
        self._reviews: list[Review] = []

    def show(self, stage: Stage) -> None:
        if not self._display.review:
            return
        from pyword.play.past_reviews import GameReviews, keep_reviews  # This loads the solver.
        from pyword.solver.effort import Effort
        from pyword.wording.review import review_for

        match = self._match
        if stage.clues:
            print("\nReview:", flush=True)
        reviews = GameReviews(match.record, self._store, coach=partial(_coach_of, match))
        number = match.game.stages.index(stage)
        review = reviews.of_stage(number, Effort(cache=self._store.places.cache))
        self._reviews.append(review)
        if len(self._reviews) == len(match.game.stages):
            keep_reviews(self._store, match.record, self._reviews)
        if review.lines:
            print(review_for(self._display, review, gave_up=stage.is_given_up))


def show_share(match: Match, display: Display) -> None:
    if display.share:
        print("\n" + share.grid(match.record, display))
