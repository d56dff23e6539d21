"""Rebuild data/answers.txt and data/dictionary.txt from SCOWL and data/edits/."""

from pathlib import Path

import click

from pyword.engine import WORD_LENGTH, fold

DATA = Path(__file__).resolve().parent.parent / "data"
ANSWER_SIZE, STEM_SIZE, DICTIONARY_SIZE = 40, 60, 80
ANSWER_SPELLINGS = ("english", "american")


def scowl(folder: Path, size: int, spellings: tuple[str, ...] = ("*",)) -> set[str]:
    """SCOWL's lower-case words up to a size; its names and abbreviations are in other files."""
    files = [file for spelling in spellings for file in folder.glob(f"{spelling}-words.*")]
    chosen = [file for file in files if int(file.suffix[1:]) <= size]
    if not chosen:
        raise click.ClickException(f"no SCOWL lists in {folder}: install the scowl package")
    entries = (entry for file in chosen for entry in file.read_text("utf-8").split())
    words = (fold(entry) for entry in entries if entry.islower())
    return {word for word in words if word.isascii() and word.isalpha()}


def edits(name: str) -> set[str]:
    lines = (DATA / "edits" / name).read_text("utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def is_inflected(word: str, stems: set[str]) -> bool:
    """Whether the word is a plain -s plural or -ed past tense of another."""
    if word.endswith("ss"):
        return False
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
    return any(word.endswith(end) and word[: -len(end)] + was in stems for end, was in endings)


@click.command(help=__doc__)
@click.option(
    "--scowl",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="/usr/share/dict/scowl",
    help="SCOWL's lists, in UTF-8. The default is where Debian's package puts them.",
)
def main(folder: Path) -> None:
    stems = scowl(folder, STEM_SIZE)
    common = scowl(folder, ANSWER_SIZE, ANSWER_SPELLINGS)
    answers = {word for word in common if not is_inflected(word, stems)}
    answers = (answers - edits("answers-removed.txt")) | edits("answers-added.txt")
    dictionary = scowl(folder, DICTIONARY_SIZE) | edits("dictionary-added.txt") | answers
    for name, words in (("answers.txt", answers), ("dictionary.txt", dictionary)):
        playable = sorted(word for word in words if len(word) == WORD_LENGTH)
        (DATA / name).write_bytes("".join(f"{word}\n" for word in playable).encode())
        click.echo(f"{name}: {len(playable):,} words")


if __name__ == "__main__":
    main()
