"""Ask who is playing, and what a new name in the settings means."""

from collections.abc import Callable
from typing import Any

from textual.app import App

from pyword.app.screens.questions import Ask, Choose
from pyword.errors import PywordError
from pyword.play.session import Session, login_name
from pyword.records.limits import MAX_NAME, parse_name, player_key
from pyword.wording.spelling import AS_TYPED

Answered = Callable[[str | None], None]  # Takes a name, or None if the player backs out.
ABOUT_NAMES = "Each name has its own dailies, streaks and history."


def name_question(name: str) -> Ask[str]:
    return Ask("What is your name?", ABOUT_NAMES, parse_name, name, MAX_NAME)


def ask_who_plays(app: App[Any], session: Session, answered: Answered) -> None:
    """Offer the names that the history knows, the latest first, and a new one."""
    names = session.store.players()[::-1]

    def named(name: str | None) -> None:
        if name is None:
            ask_who_plays(app, session, answered)
        else:
            answered(name)

    def chosen(place: int | None) -> None:
        if place is None:
            answered(None)
        elif place:
            answered(names[place - 1])
        else:
            app.push_screen(name_question(login_name()), named)

    # A new player comes first, so that Enter alone never opens another's games.
    app.push_screen(Choose("Who is playing?", ["A new player", *names]), chosen)


def change_name(app: App[Any], session: Session, name: str, tell: Callable[[str], None]) -> None:
    """Ask whether a new name is the same player's, act on the answer, and `tell` the outcome."""
    old = session.player

    def rename() -> None:
        try:
            session.rename(old, name)
        except PywordError as error:
            tell(AS_TYPED.sentence(error))
        else:
            is_saved = session.change_player(name)
            tell(
                f"Your games and streaks are now {name}'s."
                if is_saved
                else "The name is not saved."
            )

    def chosen(place: int | None) -> None:
        if place == 0:
            rename()
        elif place == 1:
            is_saved = session.change_player(name)
            tell(f"New games are now {name}'s." if is_saved else "The name is not saved.")

    if player_key(name) != player_key(old):
        answers = [
            "The same player: move the games and streaks",
            f"Another player: {old} keeps them",
        ]
        app.push_screen(Choose(f"Is {name} the same player as {old}?", answers), chosen)
    elif name != old:
        rename()
