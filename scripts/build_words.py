"""Rebuild the bundled English lists of every length from SCOWL and data/en/edits/."""

from collections.abc import Container, Iterable
from pathlib import Path

import click
from word_files import edits_of, write_list
from wordfreq import zipf_frequency

from pyword.engine import LENGTHS, Word, fold, is_spelled
from pyword.engine.languages import ENGLISH
from pyword.words.lists import EVERYDAY, LAST_RESORT, LIKELIEST, WITHHELD, bundled_name

EVERYDAY_SIZE = 50
LEAST_EVERYDAY_ZIPF = 2.5  # That is about one use in three million words.
STEM_SIZE = 60
DICTIONARY_SIZE = 80
ACCEPTED_SIZE = 95  # Up to this size a word is a legal guess, and nothing more.
ANSWER_SPELLINGS = ("english", "american")
# How likely a word that is no answer is under --web, by its size. Any other word weighs 1.
WEIGHTS = {50: 100, 60: 30, 70: 3}
DERIVING_SUFFIXES = "s es ed er ers ing ings y ier iest ily ish ism isms ist ists ery dom ness"


def scowl(
    folder: Path, spellings: tuple[str, ...] = ("*",), largest: int = DICTIONARY_SIZE
) -> dict[Word, int]:
    """Return SCOWL's lower-case words with their sizes, less its names and abbreviations."""
    files = [file for spelling in spellings for file in folder.glob(f"{spelling}-words.*")]
    if not files:
        raise click.ClickException(f"no SCOWL lists in {folder}: install the scowl package")
    sizes = {}
    for size, file in sorted(((int(file.suffix[1:]), file) for file in files), reverse=True):
        words = (fold(entry) for entry in file.read_text("utf-8").split() if entry.islower())
        sizes.update(dict.fromkeys(filter(is_spelled, words), size))
    return {word: size for word, size in sizes.items() if size <= largest}


def abbreviations(folder: Path) -> set[Word]:
    """Return SCOWL's abbreviations, some of which have plurals among its words: `tech`, `techs`."""
    files = folder.glob("*-abbreviations.*")
    return {entry for file in files for entry in file.read_text("utf-8").split() if entry.islower()}


def edits(name: str) -> set[Word]:
    return set(edits_of(ENGLISH, name))


def is_inflected(word: Word, stems: Container[Word]) -> bool:
    """Whether the word is a plain -s plural or -ed past tense of another."""
    if word.endswith("ss"):
        return False
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
    return any(word.endswith(end) and word[: -len(end)] + was in stems for end, was in endings)


def is_suffixed(word: Word, suffix: str, stems: Container[Word]) -> bool:
    """Whether the word is another with this suffix, as `baking`, `bigger` or `easiest`."""
    base = word.removesuffix(suffix)
    if base == word or len(base) < 3:
        return False
    respelled = {"i": base[:-1] + "y", base[-2]: base[:-1]}.get(base[-1], base)
    return any(stem in stems for stem in (base, base + "e", respelled))


def derived_forms(words: Iterable[Word], stems: Container[Word]) -> set[Word]:
    """Return those of the words that are one of the stems with a suffix."""
    suffixes = DERIVING_SUFFIXES.split()
    return {word for word in words if any(is_suffixed(word, s, stems) for s in suffixes)}


def is_plain_form(word: Word, stems: Container[Word], is_added: bool) -> bool:
    """Whether the word is a plain plural or past tense, which the web game seldom chooses.

    The stem of an added word may be in no list, so its ending alone decides.
    """
    if is_added:
        return word.endswith(("s", "ed"))
    return is_inflected(word, stems) or is_suffixed(word, "ed", stems)


def is_answer(word: Word, size: int, stems: Container[Word]) -> bool:
    """Longer words are mostly derived ones, so lengths other than five are chosen more narrowly."""
    if len(word) == 5:
        return size <= 40 and not is_inflected(word, stems)
    suffixes = ("ed", "ing", "est", "er") if size > 20 else ("ed", "ing", "est")
    derived = is_inflected(word, stems) or any(is_suffixed(word, s, stems) for s in suffixes)
    return size <= 35 and not derived


def write(name: str, length: int, lines: Iterable[str]) -> None:
    chosen = (line for line in lines if len(line.partition(" ")[0]) == length)
    write_list(ENGLISH, bundled_name(name, length), chosen)


@click.command(help=__doc__)
@click.option(
    "--scowl",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="/usr/share/dict/scowl",
    help="SCOWL's lists, in UTF-8. The default is where Debian's package puts them.",
)
def main(folder: Path) -> None:
    sizes = scowl(folder)
    slurs = edits("slurs.txt")
    withheld = edits("withheld.txt")
    withheld |= derived_forms(sizes, withheld | slurs) - edits("unrelated.txt")
    last_resort = edits("last-resort.txt")
    stems = {word for word, size in sizes.items() if size <= STEM_SIZE}
    american = scowl(folder, ANSWER_SPELLINGS)
    answers = {word for word, size in american.items() if is_answer(word, size, stems)}
    added = edits("dictionary-added.txt")
    removed = edits("answers-removed.txt")
    answers = (answers - removed - slurs - withheld) | edits("answers-added.txt")
    dictionary = (sizes.keys() | added | answers) - slurs
    any_stems = sizes.keys() | added | abbreviations(folder)

    def usage(word: Word) -> str:
        size = STEM_SIZE if word in added else american.get(word, DICTIONARY_SIZE)
        weight = next((weight for limit, weight in WEIGHTS.items() if size <= limit), 1)
        if word in answers:
            weight = LIKELIEST
        elif is_plain_form(word, any_stems, word in added):
            weight = 1
        is_common = size <= EVERYDAY_SIZE and zipf_frequency(word, "en") >= LEAST_EVERYDAY_ZIPF
        everyday = word in answers or (is_common and word not in removed)
        kind = EVERYDAY if everyday else ""
        if word in withheld:
            kind = LAST_RESORT if word in last_resort else WITHHELD
        return f"{word} {weight} {kind}".strip() if kind or weight > 1 else ""

    usages = list(map(usage, dictionary))
    accepted = scowl(folder, largest=ACCEPTED_SIZE).keys() - dictionary - slurs
    for length in LENGTHS:
        write("accepted", length, accepted)
        write("answers", length, answers)
        write("dictionary", length, dictionary)
        write("usage", length, usages)


if __name__ == "__main__":
    main()
