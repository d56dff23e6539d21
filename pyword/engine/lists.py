"""The words that a round is played on, and what is known of their use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from pyword.engine.letters import Word, one_form


def distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    """The words in order. Of two that differ only in the form of a letter, the first is kept."""
    spellings: dict[str, Word] = {}
    for word in words:
        spellings.setdefault(one_form(word), word)
    return tuple(sorted(spellings.values()))


@dataclass(frozen=True)
class Lists:
    answers: tuple[Word, ...]  # sorted
    dictionary: tuple[Word, ...]  # sorted, and with the answers
    weights: Mapping[Word, int] = field(default_factory=dict)  # how common; any other weighs 1
    everyday: frozenset[Word] = frozenset()  # beside the answers
    withheld: frozenset[Word] = frozenset()  # legal guesses that no hint offers
    last_resort: frozenset[Word] = frozenset()  # those of them that it names if no other word fits

    @cached_property
    def offered(self) -> tuple[Word, ...]:
        """The dictionary, as far as a hint may name it."""
        return tuple(word for word in self.dictionary if word not in self.withheld)

    @cached_property
    def answer_set(self) -> frozenset[Word]:
        return frozenset(self.answers)

    @cached_property
    def familiar(self) -> frozenset[Word]:
        """The answers and the other everyday words."""
        return self.everyday.union(self.answers)

    @cached_property
    def offered_familiar(self) -> tuple[Word, ...]:
        """The familiar words that a hint may name, in order."""
        return tuple(filter(self.familiar.__contains__, self.offered))

    def with_words(self, words: Iterable[Word], *, as_answers: bool) -> "Lists":
        """These lists with more words, which are then not withheld."""
        given = list(words)
        forms = set(map(one_form, given))
        dictionary = distinct([*self.dictionary, *given])
        new = {word for word in dictionary if one_form(word) in forms}
        return replace(
            self,
            answers=tuple(sorted(new.union(self.answers))) if as_answers else self.answers,
            dictionary=dictionary,
            withheld=self.withheld - new,
        )
