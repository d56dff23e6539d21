"""A game's words and rules as a short code. Every released code must keep its meaning.

The fields are the digits of one number, each in its own base. That number times a prime, plus
one, is written without vowels, so no word can show. A wrong or swapped character changes the one.
"""

import re
from typing import NamedTuple

from pyword.engine import A_TO_Z, ROUNDS, Marking, Rules, Word
from pyword.engine.letters import ALL
from pyword.errors import PywordError
from pyword.terminal import quoted

VERSION = 1
_SIGNS = "23456789BCDFGHJKMNPQRSTVWXZ"
_PRIME, _REMAINDER = 531_383, 1
_VERSIONS, _LENGTHS, _MAX_CODE = 8, 16, 1000


class Challenge(NamedTuple):
    secrets: list[Word]
    rules: Rules
    real_words: bool
    alphabet: str  # as it is shown


class _Number:
    """Fields are taken from it in the order in which they were put."""

    def __init__(self, value: int = 0) -> None:
        self.value, self._scale = value, 1

    def put(self, digit: int, base: int = 2) -> None:
        self.value, self._scale = self.value + digit * self._scale, self._scale * base

    def take(self, base: int = 2) -> int:
        self.value, digit = divmod(self.value, base)
        return digit

    def put_letters(self, letters: set[str]) -> None:
        """The gap to each from the one before, two bits at a time, and then a gap of 0."""
        codes = sorted(map(ord, letters))
        for gap in [*(code - last for last, code in zip([0, *codes], codes, strict=False)), 0]:
            for shift in range(0, gap.bit_length() or 1, 2):
                self.put(gap >> shift & 3, 4)
                self.put(gap >> shift > 3)

    def _take_gap(self) -> int:
        return self.take(4) + (4 * self._take_gap() if self.take() else 0)

    def take_letters(self) -> str:
        letters = "\0"
        while gap := self._take_gap():
            letters += chr(ord(letters[-1]) + gap)
        return letters[1:]


def code_of(challenge: Challenge) -> str:
    secrets, rules, real_words, alphabet = challenge
    number, latin, used = _Number(), set(A_TO_Z), set(alphabet + "".join(secrets))
    number.put(VERSION, _VERSIONS)
    number.put(rules.length, _LENGTHS)
    for flag in (len(secrets) == 1, rules.marking is Marking.WORDLE, rules.hard, real_words):
        number.put(flag)
    number.put(bool(rules.letters))
    if rules.letters:
        number.put(has_latin := latin <= set(alphabet))
        number.put_letters(set() if rules.letters == ALL else set(rules.letters))
        number.put_letters(set(alphabet) - latin if has_latin else set(alphabet))
        number.put_letters(used - set(alphabet))
    for letter in "".join(secrets):
        number.put(sorted(used).index(letter), len(used))
    number, code = _Number(number.value * _PRIME + _REMAINDER), ""
    while number.value:
        code += _SIGNS[number.take(len(_SIGNS))]
    return code


def _read(number: _Number) -> Challenge:
    length = number.take(_LENGTHS)
    single, wordle, hard, real_words, has_letters = (bool(number.take()) for _ in range(5))
    letters, alphabet, unshown = "", A_TO_Z, ""
    if has_letters:
        alphabet, letters = A_TO_Z * number.take(), number.take_letters() or ALL
        alphabet, unshown = "".join(sorted(alphabet + number.take_letters())), number.take_letters()
    marking, used = Marking.WORDLE if wordle else Marking.PYWORD, sorted(alphabet + unshown)
    rules = Rules(length=length, letters=letters, marking=marking, hard=hard)
    secrets = [
        rules.word("".join(used[number.take(len(used))] for _ in range(length)))
        for _ in range(1 if single else ROUNDS)
    ]
    if not alphabet.isalpha():
        raise ValueError("not an alphabet")
    return Challenge(secrets, rules, real_words, alphabet)


def parse_code(text: str) -> Challenge:
    """The challenge of a code in any letter case, or an error that says that it is mistyped."""
    code, number = re.sub(r"[\s-]", "", text).upper(), _Number()
    try:
        for sign in code[:_MAX_CODE]:
            number.put(_SIGNS.index(sign), len(_SIGNS))
        if number.take(_PRIME) == _REMAINDER:
            if number.take(_VERSIONS) > VERSION:
                raise PywordError(f"the challenge code {quoted(text)} needs a newer PyWord")
            if code_of(challenge := _read(number)) == code:
                return challenge
    except PywordError:
        raise
    except (ValueError, ArithmeticError, RecursionError):
        pass
    raise PywordError(f"the challenge code {quoted(text)} is mistyped", "Check it, or paste it.")
