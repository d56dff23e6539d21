"""The menu dialogue, as a course's autograder imports and drives it.

It plays on ./hall_of_fame.txt, and on ./words.txt if there is one. It ignores arguments and the
PYWORD_* variables, and keeps no history. The pyword package must be installed.
"""

import sys
from contextlib import closing

from pyword import pick_game_words
from pyword.dialogue import menu
from pyword.dialogue.play import Look
from pyword.dialogue.terminal import note, tolerate_any_text
from pyword.engine import ROUNDS
from pyword.errors import PywordError
from pyword.files.paths import LOCAL_HALL, local_words
from pyword.session import Session, Settings
from pyword.words.lists import secret_words

__all__ = ["main", "pick_game_words"]


def _play() -> int:
    """The dialogue, and the exit code that it earns."""
    try:
        settings = Settings(
            secret_words(local_words(), least=ROUNDS),
            LOCAL_HALL,
            history=False,
            pick=lambda words: pick_game_words(words),  # looked up for each game, to be replaced
        )
        with closing(Session(settings, note)) as session:
            menu.run(session, Look())
    except PywordError as error:
        note(f"Error: {error}")
        return 2
    return 0


def main() -> None:
    """Play until Quit, and return."""
    _play()


if __name__ == "__main__":
    tolerate_any_text()
    try:
        sys.exit(_play())
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        sys.exit(141)
