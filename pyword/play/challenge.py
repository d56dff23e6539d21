"""Write a game's words and rules as a short code. Every released code must keep its meaning.

The fields are the digits of one number, each in its own base. That number times a prime, plus
one, is written without vowels, so no word can show. A wrong or swapped character changes the one.
"""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from pyword.engine import A_TO_Z, ROUNDS, Marking, Rules, Word
from pyword.engine.letters import ALL, alphabet_of
from pyword.engine.rules import RULES, UnknownRule
from pyword.errors import PywordError
from pyword.records import migrations
from pyword.records.game_record import GameRecord
from pyword.terminal import quoted

# The first digit says whether a list of named rules follows. A higher one is a newer PyWord's.
_WITHOUT_NAMED_RULES = 1
_WITH_NAMED_RULES = 3
_SIGNS = "23456789BCDFGHJKMNPQRSTVWXZ"
_PRIME = 531_383
_REMAINDER = 1
_VERSIONS = 8  # The version and the length are digits in these two bases.
_LENGTHS = 16
_MAX_CODE = 1000  # A longer code is refused as mistyped.


class Challenge(NamedTuple):
    secrets: list[Word]
    rules: Rules
    real_words: bool
    alphabet: str  # The friend sees these letters on the keyboard.
    pool: int = 0  # An evasive game has no secrets, but this fingerprint of its list.

    @property
    def is_single(self) -> bool:
        return len(self.secrets) != ROUNDS or self.rules.has_one_stage


def challenge_of(game: GameRecord) -> Challenge:
    """Return what a friend needs to play the same game."""
    alphabet = A_TO_Z
    if game.rules.letters:  # Earlier releases recorded no alphabet.
        alphabet = game.alphabet or alphabet_of([*game.secrets, *game.guesses])
    secrets = [] if game.rules.evasive else list(game.secrets)
    real_words = game.real_words and not game.dictionary_file  # A friend has only the bundled one.
    pool = game.pool if game.rules.evasive else 0
    return Challenge(secrets, game.rules, real_words, alphabet, pool)


class _Number:
    """A number that holds fields as digits. They are taken in the order in which they were put."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._scale = 1

    def put(self, digit: int, base: int = 2) -> None:
        self.value = self.value + digit * self._scale
        self._scale = self._scale * base

    def take(self, base: int = 2) -> int:
        self.value, digit = divmod(self.value, base)
        return digit

    def put_any(self, number: int) -> None:
        """Put a number of any size, two bits at a time, each pair with a flag for more to come."""
        rest, digit = divmod(number, 4)
        self.put(digit, 4)
        self.put(rest > 0)
        if rest:
            self.put_any(rest)

    def put_letters(self, letters: set[str]) -> None:
        """Put a set of letters as the gaps between their code points, and then a gap of 0."""
        for last, code in pairwise([0, *sorted(map(ord, letters))]):
            self.put_any(code - last)
        self.put_any(0)

    def take_any(self) -> int:
        digit = self.take(4)
        has_more = self.take()
        return digit + 4 * self.take_any() if has_more else digit

    def take_letters(self) -> str:
        letters = "\0"
        while gap := self.take_any():
            letters += chr(ord(letters[-1]) + gap)
        return letters[1:]


def code_of(challenge: Challenge) -> str:
    secrets, rules, real_words, alphabet, pool = challenge
    number = _Number()
    latin = set(A_TO_Z)
    used = set(alphabet + "".join(secrets))
    named = {RULES[name]: value for name, value in rules.unusual.items() if RULES[name].code}
    number.put(_WITH_NAMED_RULES if named else _WITHOUT_NAMED_RULES, _VERSIONS)
    if named:
        for rule, value in named.items():
            number.put_any(rule.code)
            number.put_any(rule.choices.index(value) if rule.choices else value)
        number.put_any(0)
        number.put_any(pool)
    number.put(rules.length, _LENGTHS)
    for flag in (challenge.is_single, rules.marking is Marking.WORDLE, rules.hard, real_words):
        number.put(flag)
    number.put(bool(rules.letters))
    if rules.letters:
        has_latin = latin <= set(alphabet)
        number.put(has_latin)
        number.put_letters(set() if rules.letters == ALL else set(rules.letters))
        number.put_letters(set(alphabet) - latin if has_latin else set(alphabet))
        number.put_letters(used - set(alphabet))
    for letter in "".join(secrets):
        number.put(sorted(used).index(letter), len(used))
    sealed = _Number(number.value * _PRIME + _REMAINDER)
    code = ""
    while sealed.value:
        code += _SIGNS[sealed.take(len(_SIGNS))]
    return code


def _named_rules(number: _Number, version: int) -> Mapping[str, int | str]:
    """Take the rules that a code names. Raises `UnknownRule`."""
    if version > _WITH_NAMED_RULES:
        raise UnknownRule
    if version < _WITH_NAMED_RULES:
        return migrations.rules_of_code(version, number.take_any)
    names = {rule.code: name for name, rule in RULES.items()}
    named: dict[str, int | str] = {}
    while rule_code := number.take_any():
        if rule_code not in names:
            raise UnknownRule
        name = names[rule_code]
        choices = RULES[name].choices
        value = number.take_any()
        if choices and value >= len(choices):
            raise UnknownRule
        named[name] = choices[value] if choices else value
    return named


def _read(number: _Number) -> Challenge:
    version = number.take(_VERSIONS)
    named = {} if version == _WITHOUT_NAMED_RULES else _named_rules(number, version)
    pool = number.take_any() if named else 0
    length = number.take(_LENGTHS)
    single, wordle, hard, real_words, has_letters = (bool(number.take()) for _ in range(5))
    letters = ""
    alphabet = A_TO_Z
    unshown = ""
    if has_letters:
        latin = A_TO_Z if number.take() else ""
        letters = number.take_letters() or ALL
        alphabet = "".join(sorted(latin + number.take_letters()))
        unshown = number.take_letters()
    marking = Marking.WORDLE if wordle else Marking.PYWORD
    used = sorted(alphabet + unshown)
    rules = Rules.from_data(
        {"length": length, "letters": letters, "marking": marking, "hard": hard, **named}
    )
    count = rules.boards if single else ROUNDS
    secrets = [
        rules.word("".join(used[number.take(len(used))] for _ in range(length)))
        for _ in range(0 if rules.evasive else count)
    ]
    if number.value or not alphabet.isalpha():
        raise ValueError("not a challenge")
    return Challenge(secrets, rules, real_words, alphabet, pool)


def tidy_code(text: str) -> str:
    """Return a code as it is written: in capitals, and without spaces or hyphens."""
    return re.sub(r"[\s-]", "", text).upper()


def parse_code(text: str) -> Challenge:
    """Return the challenge of a code in any letter case, or raise `PywordError`."""
    code = tidy_code(text)
    number = _Number()
    try:
        for sign in code[:_MAX_CODE]:
            number.put(_SIGNS.index(sign), len(_SIGNS))
        is_whole = len(code) <= _MAX_CODE and not code.endswith(_SIGNS[0])  # No code ends in a 0.
        if is_whole and number.take(_PRIME) == _REMAINDER:
            return _read(number)
    except UnknownRule:
        raise PywordError(f"the challenge code {quoted(text)} needs a newer PyWord") from None
    except (ValueError, ArithmeticError, RecursionError):
        pass
    raise PywordError(f"the challenge code {quoted(text)} is mistyped", "Check it, or paste it.")
