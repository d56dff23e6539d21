"""Rebuild the bundled lists of every language but English. data/README.md names their sources.

Name CODES to rebuild only those. A change to a language's answers deals other dailies.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spylls.hunspell import Dictionary
from word_files import edits_of, write_list
from wordfreq import top_n_list, zipf_frequency

from pyword.engine import Rules, Word, fold, is_spelled
from pyword.engine.languages import ENGLISH, LANGUAGES
from pyword.words.lists import EVERYDAY, LIKELIEST, WITHHELD

# The Hunspell dictionaries that are under the Mozilla Public License. The others are under the GPL.
HUNSPELL_NAMES = {"es": "es_ES", "fr": "fr", "pt": "pt_BR"}
HAVE_CAPITAL_NOUNS = {"de"}
SECRETS_READ = 1200  # This many of the most frequent dictionary forms have been read.
FREQUENT_WORDS_CHECKED = 1000
LONGEST_STEM = 8  # No longer stem has a form of five letters.
WORDS_RANKED = 500_000
LEAST_EVERYDAY_ZIPF = 3.5  # That is about three uses in a million words.
# The weight under --web of a dictionary form that is no answer, by its least Zipf frequency.
WEIGHTS = {3: 100, 2: 30, 0: 3}
WEIGHT_OF_AN_EVERYDAY_INFLECTION = 3


def _with_affixes(stem: str, flags: Iterable[str], dictionary: Dictionary) -> Iterator[str]:
    """Yield a stem's forms with one suffix, one prefix, or both."""
    rules = dictionary.aff
    forms = [] if rules.NEEDAFFIX in flags else [stem]
    for suffix in (each for flag in flags for each in rules.SFX.get(flag, ())):
        if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
            forms.append(stem.removesuffix(suffix.strip) + suffix.add)
    yield from forms
    for prefix in (each for flag in flags for each in rules.PFX.get(flag, ())):
        fitting = filter(prefix.cond_regexp.search, forms)
        yield from (prefix.add + form.removeprefix(prefix.strip) for form in fitting)


def hunspell_forms(path: Path) -> Iterator[str]:
    """Yield the inflected forms of a Hunspell dictionary's short stems, apart from names."""
    dictionary = Dictionary.from_files(str(path))
    for entry in dictionary.dic.words:
        is_short = len(entry.stem) <= LONGEST_STEM
        if is_short and entry.stem.islower() and dictionary.aff.FORBIDDENWORD not in entry.flags:
            yield from _with_affixes(entry.stem, entry.flags, dictionary)


class Lexicon:
    """The five-letter words of one language, with their spellings, lemmas and frequencies."""

    def __init__(self, code: str, hunspell_folder: Path) -> None:
        self.code = code
        self.rules = Rules(language=code)
        self._lemmas: Mapping[str, str] = DefaultDictionaryFactory().get_dictionary(code)
        found = [*self._lemmas, *edits_of(code, "dictionary-added.txt")]
        if code in HUNSPELL_NAMES:
            found += hunspell_forms(hunspell_folder / HUNSPELL_NAMES[code])
        playable = sorted(set(filter(self._is_playable, found)), reverse=True)
        # Each word's spellings, the most frequent first.
        self.spellings: dict[Word, list[str]] = {}
        for spelling in sorted(playable, key=self.zipf, reverse=True):
            self.spellings.setdefault(self.word(spelling), []).append(spelling)

    def word(self, spelling: str) -> Word:
        return fold(spelling, self.rules.letters)

    def zipf(self, spelling: str) -> float:
        return float(zipf_frequency(spelling, self.code))

    def _is_playable(self, spelling: str) -> bool:
        is_noun = self.code in HAVE_CAPITAL_NOUNS and spelling.istitle()
        word = self.word(spelling)
        has_the_length = len(word) == self.rules.length
        return (
            (spelling.islower() or is_noun)
            and has_the_length
            and is_spelled(word, self.rules.letters)
        )

    def by_frequency(self) -> list[Word]:
        """Return the five-letter strings of the language's texts, the most frequent first."""
        spellings = filter(self._is_playable, top_n_list(self.code, WORDS_RANKED))
        return list(dict.fromkeys(map(self.word, spellings)))

    def dictionary_form(self, word: Word) -> str | None:
        """Return a word's usual spelling, or None if that is an inflection of another word."""
        spellings = self.spellings[word]
        usual = [each for each in spellings if each.casefold() == spellings[0].casefold()]
        return next((each for each in usual if self._lemmas.get(each, each) == each), None)

    def forms_of(self, lemmas: list[str]) -> set[Word]:
        """Return these words and their inflections, as far as they have five letters."""
        named = set(map(self.word, lemmas))
        return {
            word
            for word, spellings in self.spellings.items()
            if word in named or self.word(self._lemmas.get(spellings[0], "")) in named
        }


def build(lexicon: Lexicon) -> None:
    code = lexicon.code
    frequent = lexicon.by_frequency()
    dictionary = [word for word in frequent if word in lexicon.spellings]
    withheld = lexicon.forms_of(edits_of(code, "withheld.txt"))
    removed = set(map(lexicon.word, edits_of(code, "answers-removed.txt")))
    lemmas = {word: form for word in dictionary if (form := lexicon.dictionary_form(word))}
    answers = set(list(lemmas)[:SECRETS_READ]) - removed - withheld

    def usage(word: Word) -> str:
        zipf = lexicon.zipf(lexicon.spellings[word][0])
        is_everyday = zipf >= LEAST_EVERYDAY_ZIPF and word not in removed
        if word in withheld:
            return f"{word} 1 {WITHHELD}"
        if word in answers:
            return f"{word} {LIKELIEST} {EVERYDAY}"
        weight = WEIGHT_OF_AN_EVERYDAY_INFLECTION if is_everyday else 1
        if word in lemmas and word not in removed:
            weight = next(weight for least, weight in WEIGHTS.items() if zipf >= least)
        if is_everyday:
            return f"{word} {weight} {EVERYDAY}"
        return f"{word} {weight}" if weight > 1 else ""

    write_list(code, "answers.txt", (lemmas[word] for word in answers))
    write_list(code, "dictionary.txt", dictionary)
    write_list(code, "accepted.txt", lexicon.spellings.keys() - set(dictionary))
    write_list(code, "usage.txt", filter(None, map(usage, dictionary)))
    checked = frequent[:FREQUENT_WORDS_CHECKED]
    refused = [word for word in checked if word not in lexicon.spellings]
    click.echo(f"{code}: refuses {len(refused)} of the {len(checked):,} most frequent: {refused}")


CODES = [code for code in LANGUAGES if code != ENGLISH]


@click.command(help=__doc__)
@click.argument("codes", nargs=-1, type=click.Choice(CODES))
@click.option(
    "--hunspell",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="/usr/share/hunspell",
    help="Read Hunspell's dictionaries here. The default is where Debian's packages put them.",
)
def main(codes: list[str], folder: Path) -> None:
    for code in codes or CODES:
        build(Lexicon(code, folder))


if __name__ == "__main__":
    main()
