"""The lists that a game or a hint is played on: the bundled ones, or the user's own."""

from collections.abc import Iterable
from pathlib import Path

from pyword.engine import Lists, MalformedGuess, Rules, Word
from pyword.engine.letters import ALL
from pyword.errors import Level, Notice, Notify, PywordError, plural
from pyword.files.paths import bundled
from pyword.terminal import quoted
from pyword.words.ledger import FOREIGN, Criteria, Ledger
from pyword.words.reader import read_into
from pyword.words.source import ONE_BYTE, Options

# A line of a usage file is a word, its weight, and perhaps one of the two kinds.
LIKELIEST, EVERYDAY, WITHHELD = 500, "everyday", "withheld"


def bundled_name(name: str, length: int) -> str:
    return f"{name}.txt" if length == Rules().length else f"{name}-{length}.txt"


def _lines(name: str, rules: Rules) -> list[str]:
    return bundled(bundled_name(name, rules.length)).read_text("ascii").splitlines()


def bundled_answers(rules: Rules) -> list[Word]:
    return _lines("answers", rules)


def parse_word(text: str, rules: Rules, option: str = "") -> Word:
    """The word, or an error that quotes the text and names the option that it was given to."""
    if not isinstance(text, str):
        raise PywordError(f"a word is a text, not {text!r}")
    try:
        return rules.word(text)
    except MalformedGuess as error:
        raise PywordError(str(error), about=f"{option} {quoted(text)}".strip()) from None


def letter_notes(ledger: Ledger) -> list[str]:
    """What folding did to the words, and what the alphabet cost."""
    notes = []
    if (folded := ledger.folded) and ledger.criteria.letters != ALL:
        lost = {c for spelling, word in folded.items() for c in set(spelling) - set(word)}
        letters = sorted(filter(str.isalpha, lost))
        named = "".join(sorted({*letters, *ledger.criteria.letters}))
        change = f"changed {plural(len(folded), 'word')}"
        if merged := len(ledger.spellings) - len(ledger.words):
            change += f" and merged {merged:,}"
        notes.append(
            f"Folding to a-z {change}. "
            f"To keep letters such as {' '.join(letters)}, name them with --letters {named}"
        )
    if foreign := ledger.dropped[FOREIGN]:
        notes.append(
            f"{plural(foreign, 'word')} with {FOREIGN} left out; '--letters all' keeps them."
        )
    return notes


def read_list(path: Path, rules: Rules, notify: Notify, least: int = 1) -> list[Word]:
    """The playable words of a file, in order of first appearance."""
    ledger = Ledger(Criteria(rules.length, rules.letters, keep_order=True))
    source = read_into(ledger, path, Options()).source
    words = ledger.words
    passed = len(ledger.passed_over)
    notes = letter_notes(ledger)
    accented = [spelling for spelling in ledger.spellings if not spelling.isascii()]
    if source.encoding in ONE_BYTE and accented:
        guess = f"read as {source.encoding}, which is a guess and gives {quoted(accented[0])}"
        notes.insert(0, f"{guess}. If that is wrong, save the file as UTF-8.")
    advice = "'pyword words-clean --explain FILE' shows what was left out and why."
    if len(words) < least:
        raise PywordError(
            f"{path} has {plural(len(words), 'usable word')} of {rules.length} letters, and at "
            f"least {least} {'is' if least == 1 else 'are'} needed",
            notes[-1] if ledger.dropped[FOREIGN] else advice,
        )
    if passed > len(words):
        summary = f"{path}: {plural(len(words), 'word')} kept, but {passed:,} passed over."
        notify(Notice(Level.WARNING, summary, f"{summary}\n{advice}"))
    for text in notes:
        notify(Notice(Level.NOTE, f"{path}: {text}"))
    return words


def secret_words(path: Path | None, rules: Rules, notify: Notify, least: int = 1) -> list[Word]:
    return read_list(path, rules, notify, least) if path else bundled_answers(rules)


def check_language(words: list[Word], rules: Rules, notify: Notify) -> None:
    """For a user's words that are to go with the bundled dictionary."""
    if 3 * len(set(words).intersection(_lines("dictionary", rules))) < len(words):
        text = (
            "Few of these words are English, as the dictionary is. Name another with --dictionary."
        )
        notify(Notice(Level.NOTE, text))


def lists_of(rules: Rules, answers: Iterable[Word], dictionary: Iterable[Word] | None) -> Lists:
    """These answers, with this dictionary or the bundled one. Only that has words withheld."""
    secrets, usage = set(answers), [line.split() for line in _lines("usage", rules)]
    everyday, withheld = ({u[0] for u in usage if u[-1] == kind} for kind in (EVERYDAY, WITHHELD))
    words = _lines("dictionary", rules) if dictionary is None else dictionary
    return Lists(
        answers=tuple(sorted(secrets)),
        dictionary=tuple(sorted(dict.fromkeys([*words, *secrets]))),
        weights={u[0]: int(u[1]) for u in usage} | dict.fromkeys(sorted(secrets), LIKELIEST),
        everyday=frozenset(everyday),
        withheld=frozenset(withheld - secrets if dictionary is None else ()),
    )
