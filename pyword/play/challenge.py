"""Write a game's words and rules as a short code. Every released code must keep its meaning.

The fields are the digits of one number, each in its own base. That number times a prime, plus
one, is written without vowels, so no word can show. A wrong or swapped character changes the one.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from pyword.engine import A_TO_Z, ROUNDS, Marking, Rules, Word
from pyword.engine.letters import ALL, alphabet_of
from pyword.errors import PywordError
from pyword.records.game_record import GameRecord
from pyword.terminal import quoted

VERSION = 1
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


def challenge_of(game: GameRecord) -> Challenge:
    """Return what a friend needs to play the same game."""
    alphabet = A_TO_Z
    if game.rules.letters:  # Earlier releases recorded no alphabet.
        alphabet = game.alphabet or alphabet_of([*game.secrets, *game.guesses])
    return Challenge(list(game.secrets), game.rules, game.real_words, alphabet)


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

    def _put_gap(self, gap: int) -> None:
        """Put a number of any size, two bits at a time, each pair with a flag for more to come."""
        rest, digit = divmod(gap, 4)
        self.put(digit, 4)
        self.put(rest > 0)
        if rest:
            self._put_gap(rest)

    def put_letters(self, letters: set[str]) -> None:
        """Put a set of letters as the gaps between their code points, and then a gap of 0."""
        for last, code in pairwise([0, *sorted(map(ord, letters))]):
            self._put_gap(code - last)
        self._put_gap(0)

    def _take_gap(self) -> int:
        digit = self.take(4)
        has_more = self.take()
        return digit + 4 * self._take_gap() if has_more else digit

    def take_letters(self) -> str:
        letters = "\0"
        while gap := self._take_gap():
            letters += chr(ord(letters[-1]) + gap)
        return letters[1:]


def code_of(challenge: Challenge) -> str:
    secrets, rules, real_words, alphabet = challenge
    number = _Number()
    latin = set(A_TO_Z)
    used = set(alphabet + "".join(secrets))
    number.put(VERSION, _VERSIONS)
    number.put(rules.length, _LENGTHS)
    for flag in (len(secrets) == 1, rules.marking is Marking.WORDLE, rules.hard, real_words):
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


def _read(number: _Number) -> Challenge:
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
    rules = Rules(length=length, letters=letters, marking=marking, hard=hard)
    secrets = [
        rules.word("".join(used[number.take(len(used))] for _ in range(length)))
        for _ in range(1 if single else ROUNDS)
    ]
    if not alphabet.isalpha():
        raise ValueError("not an alphabet")
    return Challenge(secrets, rules, real_words, alphabet)


def parse_code(text: str) -> Challenge:
    """Return the challenge of a code in any letter case, or raise `PywordError`."""
    code = re.sub(r"[\s-]", "", text).upper()
    number = _Number()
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
