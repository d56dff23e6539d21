"""Find the earlier answers of a web game: those of a list, and those that the player has saved."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from pyword.engine import Word
from pyword.engine.languages import ENGLISH
from pyword.errors import Level, Notice, Notify, PywordError
from pyword.files.paths import recorded
from pyword.play.setup import Setup
from pyword.records.history import History
from pyword.words.lists import read_list

RATED_AS_A_REPEAT = Notice(
    Level.NOTE, "the secret is in the past list, so the review rates it as a repeat."
)


def saved_answers(
    history: History | None, setup: Setup, before: date, notify: Notify
) -> list[Word]:
    """Return the answers that were saved on earlier days, with such words and this dictionary."""
    try:
        games = history.games(notify) if history else []
    except PywordError as error:
        notify(error.warning("The saved answers do not count as past."))
        return []
    kind = (setup.rules.of_words, recorded(setup.dictionary_file))
    return [
        game.secrets[0]
        for game in games
        if game.web
        and game.finished.date() < before
        and (game.rules.of_words, game.dictionary_file) == kind
    ]


class PastList(NamedTuple):
    """The file of a web game's earlier answers, if there is one."""

    path: Path | None = None
    is_preferred: bool = True  # The preference `past` names it, and no option.
    may_be_empty: bool = True

    def words(self, setup: Setup, notify: Notify, *, has_others: bool) -> list[Word]:
        """Return the file's words. Only one that an option names can stop a hint."""
        if not self.path:
            return []
        try:
            least = 0 if self.may_be_empty or has_others else 1
            words = read_list(self.path, setup.rules, notify, least)
        except PywordError as error:
            if not self.is_preferred:
                raise
            notify(error.warning("The preference 'past' names that file; it is left out."))
            return []
        if not words:
            said = f"the past list {self.path} has no word of {setup.rules.length} letters."
            notify(Notice(Level.NOTE, said))
        may_be_foreign = setup.dictionary or setup.rules.language != ENGLISH
        if self.is_preferred and may_be_foreign:
            return sorted(set(words).intersection(setup.lists.dictionary))
        return words
