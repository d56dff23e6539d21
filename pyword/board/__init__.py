"""The full-screen game."""

import signal

from pyword.board.app import Board
from pyword.dialogue.play import Look
from pyword.dialogue.terminal import note
from pyword.session import Session


def run(session: Session, look: Look) -> int:
    """Play until the player leaves, then print what they are to keep. Returns the exit code."""
    board = Board(session, look)
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    previous = {
        number: signal.signal(number, lambda caught, _frame: board.stop(128 + caught))
        for number in (getattr(signal, name) for name in names if hasattr(signal, name))
    }
    try:
        board.run()
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        session.notify = note
    for message in board.state.held_notes:
        note(message)
    for grid in board.state.grids.values():
        print(grid + "\n")
    return board.return_code or 0
