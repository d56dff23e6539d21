"""The lists that a game or a hint is played on."""

from pathlib import Path

from pyword.engine import WORD_LENGTH, Word
from pyword.errors import PywordError, plural
from pyword.files.paths import bundled


def _words(path: Path | None, name: str, least: int) -> list[Word]:
    if path is None:  # the bundled lists are clean, so they need no reader
        return bundled(name).read_text("ascii").split()
    from pyword.words.reader import read_words

    words = read_words(path)
    if len(words) < least:
        raise PywordError(
            f"{path} has {plural(len(words), 'usable word')} of {WORD_LENGTH} letters, and at "
            f"least {least} {'is' if least == 1 else 'are'} needed.\n"
            "'pyword words-clean --explain FILE' shows what was dropped and why."
        )
    return words


def secret_words(path: Path | None, least: int = 1) -> list[Word]:
    """The words of the file in its order, or the bundled answers."""
    return _words(path, "answers.txt", least)


def dictionary(path: Path | None, secrets: list[Word]) -> list[Word]:
    """The words of the file or the bundled dictionary, with the secret words, sorted."""
    return sorted(dict.fromkeys(_words(path, "dictionary.txt", 1) + secrets))
