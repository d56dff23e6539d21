"""Run the menu dialogue and its three-round game."""

from contextlib import suppress

from pyword.dialogue.turns import (
    Reviewing,
    play_stage,
    player_name,
    show_hall,
    show_placing,
    show_share,
)
from pyword.errors import plural
from pyword.play.match import Match, Overtaken
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.terminal import EndOfInput, ask, enable_line_editing, note
from pyword.wording import texts
from pyword.wording.display import Display
from pyword.wording.feedback import painted


def _play(session: Session, match: Match, display: Display) -> None:
    reviewing = Reviewing(session, match, display)
    for number, played in enumerate(match.game.stages, 1):
        print(f"\nRound {number}:")
        was_over = played.over
        try:
            if not play_stage(session, match, played, "{turn}? ", display):
                return
        except Overtaken:
            _play(session, match, display)
            return
        [outcome] = played.outcomes
        print(texts.round_result(outcome, match.game.rules))
        if not display.is_spoken:
            print("\nSummary:")
            for turn, (_, marks) in enumerate(played.clues, 1):
                print(f"Turn {turn}: {painted(marks, marks, display.paint)}")
        if match.already_played or not was_over:
            reviewing.show(played)
    total = plural(match.game.score, "point")
    if match.placing.rank:
        show_placing(match, display)
    elif match.already_played:
        print(f"\nYou earned a total of {total} in this daily.")
    elif not match.competes:
        kind = "practice" if match.is_practice else "variant"
        note(f"\nA {kind} game of {total}. It enters only a Hall of Fame named with --hof.")
    show_share(match, display)


def run(session: Session, setup: Setup, display: Display) -> None:
    """Show the menu and act on each choice, until the player quits."""
    session.store.check_hall(setup.rules, is_single=setup.single)
    session.store.deliver()
    enable_line_editing()
    print(texts.WELCOME)
    with suppress(EndOfInput):
        while True:
            print(texts.MENU)
            choice = ask(texts.ASK_CHOICE, echo=display.echo).strip()
            if choice in ("q", "Q"):
                break
            if choice in ("n", "N"):
                _play(session, session.start(setup, player_name(session, display)), display)
            elif choice in ("r", "R"):
                print("\n" + texts.short_rules(setup.rules, is_spoken=display.is_spoken))
            elif choice in ("h", "H"):
                show_hall(session.store.table(), display)
            else:
                print(texts.INVALID_CHOICE)
    print(texts.GOODBYE)
