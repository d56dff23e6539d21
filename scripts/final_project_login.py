"""The menu dialogue, as a course's autograder imports and drives it.

It plays on ./hall_of_fame.txt, and on ./words.txt if there is one. It ignores arguments and the
PYWORD_* variables, and keeps no history. The pyword package must be installed.
"""

import sys
from contextlib import closing

# The grader gives the import ten seconds and main() one, so what a game needs is loaded here.
import chardet
import filelock  # noqa: F401

import pyword.words.reader  # noqa: F401
from pyword import pick_game_words
from pyword.dialogue import menu
from pyword.engine import ROUNDS, Rules
from pyword.errors import Level, PywordError
from pyword.files.paths import LOCAL_HALL, local_words
from pyword.play.deal import Drawn
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.storage.places import Places
from pyword.terminal import note, prepare_streams
from pyword.wording.display import Display
from pyword.words.lists import secret_words

__all__ = ["main", "pick_game_words"]

chardet.detect("José".encode("cp1252"))  # loads its models


def _play() -> int:
    """Run the dialogue, and return its exit code."""
    try:
        setup = Setup(
            words=secret_words(local_words(), Rules(), note, least=ROUNDS),
            knows_commands=False,
            source=Drawn(lambda words: pick_game_words(words)),  # looked up late, to be replaced
        )
        with closing(Session(Places(hall=LOCAL_HALL), note)) as session:
            menu.run(session, setup, Display())
    except PywordError as error:
        note(Level.ERROR + str(error))
        return 2
    return 0


def main() -> None:
    """Play until Quit, and return."""
    _play()


if __name__ == "__main__":
    prepare_streams()
    try:
        sys.exit(_play())
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        sys.exit(141)
