"""Load the lists that a game or a hint is played on: the bundled ones, or the user's own."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pyword.engine import Lists, MalformedGuess, Rules, Word, fold, one_form
from pyword.engine.languages import ENGLISH
from pyword.engine.letters import ALL, JOINED_SIGNS
from pyword.engine.lists import distinct
from pyword.engine.messages import Message, Option
from pyword.errors import Level, Notice, Notify, PywordError, plural
from pyword.files.paths import bundled
from pyword.terminal import quoted
from pyword.words.ledger import FOREIGN, SIGNS, Criteria, Ledger

# A line of a usage file is a word, its weight, and perhaps one of three kinds.
EVERYDAY = "everyday"
WITHHELD = "withheld"
LAST_RESORT = "last-resort"  # Such a word is withheld until it is the likeliest that fits.
_ENGLISH_SHARE = 1 / 3  # A list is English if the bundled dictionary has this share of it.
LIKELIEST = 500  # An answer has this weight.
NEXT_LIKELIEST = 100  # Beside a list of one's own, a bundled answer has at most this.


def bundled_name(name: str, length: int) -> str:
    return f"{name}.txt" if length == Rules().length else f"{name}-{length}.txt"


def _lines(name: str, rules: Rules) -> list[str]:
    path = bundled(f"{rules.language}/{bundled_name(name, rules.length)}")
    return path.read_text("utf-8").splitlines()


@cache
def _spelled_answers(rules: Rules) -> dict[Word, str]:
    """Return each bundled answer with its true spelling, which may have accents or a capital."""
    return {fold(spelling, rules.letters): spelling for spelling in _lines("answers", rules)}


def _of_lists(rules: Rules) -> Rules:
    """Return the rules with only those left that choose the bundled lists."""
    return Rules(length=rules.length, language=rules.language)


def bundled_answers(rules: Rules) -> list[Word]:
    return sorted(_spelled_answers(_of_lists(rules)))


def true_spelling(word: Word, rules: Rules) -> str:
    """Return a secret as its language writes it, such as `árbol` for `arbol`."""
    return _spelled_answers(_of_lists(rules)).get(word, word)


def parse_word(text: str, rules: Rules, option: str = "") -> Word:
    """Return the word, or raise an error that quotes the text and names its option."""
    if not isinstance(text, str):
        raise PywordError(f"a word is a text, not {text!r}")
    try:
        return rules.word(text)
    except MalformedGuess as error:
        raise PywordError(error.args[0], about=f"{option} {quoted(text)}".strip()) from None


def letter_notes(ledger: Ledger) -> list[str]:
    """Return notes on the words that folding changed, and those that the alphabet left out."""
    notes: list[str] = []
    if (folded := ledger.folded) and ledger.criteria.letters != ALL:
        lost = {c for spelling, word in folded.items() for c in set(spelling) - set(word)}
        letters = sorted(filter(str.isalpha, lost))
        named = "".join(sorted({*letters, *ledger.criteria.letters}))
        change = f"changed {plural(len(folded), 'word')}"
        if merged := len(ledger.spellings) - len(set(ledger.spellings.values())):
            change += f" and merged {merged:,}"
        advice = f"To keep letters such as {' '.join(letters)}, name them with "
        notes.append(Message(f"Folding {change}. {advice}", Option("letters", named)))
    if foreign := ledger.dropped[FOREIGN]:
        left_out = f"{plural(foreign, 'word')} with {FOREIGN} left out; "
        notes.append(Message(left_out, Option("letters", ALL), " keeps them."))
    if joined := ledger.dropped[SIGNS]:
        notes.append(f"{plural(joined, 'word')} left out: that script has {JOINED_SIGNS}.")
    return notes


def read_list(path: Path, rules: Rules, notify: Notify, least: int = 1) -> list[Word]:
    """Return the playable words of a file, in order of first appearance."""
    # The formats take a tenth of a start to load, and a game on the bundled lists needs none.
    from pyword.words.reader import read_into
    from pyword.words.source import Options

    ledger = Ledger(Criteria(rules.length, rules.letters, keep_order=True))
    reading = read_into(ledger, path, Options())
    for doubt in reading.doubts:
        notify(doubt)
    words = list(ledger.words)
    passed = len(ledger.passed_over)
    notes = letter_notes(ledger)
    if len(words) < least:
        raise PywordError(
            f"{path} has {plural(len(words), 'usable word')} of {rules.length} letters, and at "
            f"least {least} {'is' if least == 1 else 'are'} needed",
            notes[-1]
            if ledger.dropped[FOREIGN] or ledger.dropped[SIGNS]
            else reading.advice(ledger),
        )
    if passed > len(words):
        summary = f"{path}: {plural(len(words), 'word')} kept, but {passed:,} passed over."
        notify(Notice(Level.WARNING, summary, f"{summary}\n{reading.advice(ledger)}"))
    for text in notes:
        notify(Notice(Level.NOTE, f"{path}: {text}"))
    return words


def spellings_in(path: Path | None, rules: Rules) -> dict[str, Word]:
    """Return each playable entry of a file, in lower case, with its word."""
    from pyword.words.reader import read_into
    from pyword.words.source import Options

    ledger = Ledger(Criteria(rules.length, rules.letters))
    if path:
        read_into(ledger, path, Options())
    return ledger.spellings


def secret_words(path: Path | None, rules: Rules, notify: Notify, least: int = 1) -> list[Word]:
    """Return the words of the file, or the bundled answers if there is none."""
    return read_list(path, rules, notify, least) if path else bundled_answers(rules)


def words_of(
    source: Path | Iterable[str] | None, keyword: str, rules: Rules, notify: Notify, least: int = 1
) -> list[Word]:
    """Return the words of a file, those given under this keyword, or else the bundled answers."""
    if source is None or isinstance(source, Path):
        return secret_words(source, rules, notify, least)
    words = [parse_word(text, rules, keyword) for text in source]
    if least and not words:
        raise PywordError(f"{keyword} has no words")
    return words


def is_english(words: list[Word], rules: Rules) -> bool:
    """Whether a user's words go with the bundled dictionary."""
    return len(set(words).intersection(_lines("dictionary", rules))) >= _ENGLISH_SHARE * len(words)


def check_language(words: list[Word], rules: Rules, notify: Notify) -> None:
    if rules.language == ENGLISH and not is_english(words, rules):
        said = "Few of these words are English, as the dictionary is."
        notify(Notice(Level.NOTE, f"{said} Name another with --language or --dictionary."))


@cache
def _usage(rules: Rules) -> tuple[dict[Word, int], dict[Word, str]]:
    """Return the weight of each bundled word that has one, and the kind of each that has one."""
    rows = [line.split() for line in _lines("usage", rules)]
    weights = {word: min(int(weight), NEXT_LIKELIEST) for word, weight, *_ in rows}
    return weights, {row[0]: row[-1] for row in rows if len(row) > 2}


def lists_of(rules: Rules, answers: Iterable[Word], dictionary: Iterable[Word] | None) -> Lists:
    """Return the lists for these answers and this dictionary, or the bundled one.

    Only the bundled dictionary has withheld words.
    """
    secrets = distinct(answers)
    weights, kinds = _usage(_of_lists(rules))
    withheld = set()
    if dictionary is None:
        withheld = {word for word, kind in kinds.items() if kind != EVERYDAY}.difference(secrets)
    words = _lines("dictionary", rules) if dictionary is None else dictionary
    return Lists(
        answers=secrets,
        dictionary=distinct([*secrets, *words]),
        weights=weights | dict.fromkeys(secrets, LIKELIEST),
        everyday=frozenset(word for word, kind in kinds.items() if kind == EVERYDAY),
        withheld=frozenset(withheld),
        last_resort=frozenset(word for word in withheld if kinds[word] == LAST_RESORT),
    )


def real_words_of(
    rules: Rules, answers: Iterable[Word], dictionary: Iterable[Word] | None
) -> frozenset[Word]:
    """Return the guesses that `--real-words` takes, in `one_form`.

    The bundled dictionary comes with rarer words, which are never a secret, a candidate or a hint.
    """
    if dictionary is None:
        dictionary = [*_lines("dictionary", rules), *_lines("accepted", rules)]
    return frozenset(map(one_form, [*answers, *dictionary]))
