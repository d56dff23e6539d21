"""A setup is all that a game or a hint is played on: rules, lists and the source of secrets."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from pyword.engine import A_TO_Z, Game, Lists, Rules, Word
from pyword.engine.letters import ALL, alphabet_of
from pyword.errors import Notice
from pyword.play.deal import Dealer, Drawn, words_drawn
from pyword.records.storage.old_files import WordList
from pyword.words.lists import lists_of, real_words_of, spellings_in


@dataclass(frozen=True, kw_only=True)
class Setup:
    words: list[Word]
    dictionary: list[Word] | None = None  # None for the bundled one.
    words_file: Path | None = None  # None for the bundled answers, or for words from Python.
    dictionary_file: Path | None = None
    source: Dealer = field(default_factory=Drawn)
    rules: Rules = field(default_factory=Rules)
    single: bool = False  # The game has one stage, and not three rounds.
    real_words: bool = False
    refuses_repeats: bool = False  # A guess that was played before costs no turn.
    knows_commands: bool = True  # A phrase such as `give up` may stand for a guess.
    web: bool = False  # The secret is another site's, and may be any word of the dictionary.
    is_marking_assumed: bool = False  # Nobody named a marking, and the player may mean the other.
    notes: tuple[Notice, ...] = ()  # What the player is told of the lists before the first game.

    @cached_property
    def lists(self) -> Lists:
        return lists_of(self.rules, self.words, self.dictionary)

    @property
    def can_draw(self) -> bool:
        """Whether the list is long enough to draw a game's secrets from."""
        return self.rules.evasive or len(self.words) >= words_drawn(self.rules)

    @property
    def word_list(self) -> WordList:
        return WordList(self.words, partial(spellings_in, self.words_file, self.rules))

    @cached_property
    def _real_words(self) -> frozenset[Word]:
        return real_words_of(self.rules, self.words, self.dictionary)

    def accepts(self, form: Word) -> bool:
        """Whether a guess in `one_form` counts as a word. The first one loads the dictionary."""
        return not self.real_words or form in self._real_words

    @cached_property
    def alphabet(self) -> str:
        letters = self.rules.letters
        if not letters:
            return A_TO_Z
        words = [*self.words, *(self.dictionary or ())]
        if letters != ALL:
            words.append(letters)
        return alphabet_of(words)

    def game(self, secrets: tuple[Word, ...], rules: Rules | None = None) -> Game:
        """Return a game of these secrets. One that was begun before keeps its own `rules`."""
        return Game(
            secrets, rules or self.rules, self.accepts, refuses_repeats=self.refuses_repeats
        )
