"""The one-word game."""

from pyword.dialogue import texts
from pyword.dialogue.play import Look, play_round, player_name, show_review, show_share
from pyword.dialogue.terminal import EndOfInput, ask, enable_line_editing
from pyword.errors import plural
from pyword.session import Session


def _is_ready(name: str) -> bool:
    while (reply := ask(texts.ASK_READY.format(name=name)).strip().lower()) not in ("y", "n"):
        print(texts.INVALID_READY)
    return reply == "y"


def _play(session: Session, look: Look) -> None:
    name = player_name(session)
    if not _is_ready(name):
        print(texts.NOT_READY.format(name=name))
        return
    match = session.start(name)
    played = match.game.current
    if not play_round(match, played, texts.ASK_WORD, look):
        return
    tries = plural(len(played.clues), "guess", "guesses")
    ending = texts.SINGLE_WIN if played.won else texts.SINGLE_LOSS
    print(ending.format(name=name, word=played.secret, tries=tries))
    show_review(match, played, look)
    show_share(match, look)


def run(session: Session, look: Look) -> None:
    enable_line_editing()
    try:
        _play(session, look)
    except EndOfInput:
        print(texts.GOODBYE)
