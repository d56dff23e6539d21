"""`pyword words-clean`."""

import gzip
import sys
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pyword.cli.common import ExitCode, file_option, new_app, print_data, progress
from pyword.dialogue.terminal import is_terminal, note
from pyword.engine import WORD_LENGTH
from pyword.errors import PywordError, plural
from pyword.files import safe
from pyword.files.text import quoted
from pyword.words.reader import Options, Seen, display_name, read_into, read_words
from pyword.words.sieve import MAX_LETTERS, Criteria, Sieve

app = new_app()


class _Cleaned(NamedTuple):
    data: bytes
    seen: Seen  # of the last file

    @property
    def was_clean(self) -> bool:
        return bool(self.data) and self.seen.digest == sha256(self.data).digest()


def _length(text: str) -> int | None:
    if text.lower() == "any":
        return None
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_LETTERS):
        raise PywordError(f"--length takes 1 to {MAX_LETTERS} or 'any', not {quoted(text)}")
    return int(text)


def _explain(name: str, entry: str, place: str, reason: str) -> None:
    note(f"{name}, {place}: dropped {quoted(entry)}: {reason}")


def _clean(paths: list[Path | None], criteria: Criteria, options: Options) -> _Cleaned:
    """The words of the files as one list, with a report on stderr."""
    sieve = Sieve(criteria)
    for path in paths:
        name = display_name(path)
        sieve.on_drop = partial(_explain, name) if options.located else None
        with progress(f"Reading {name}") as report:
            report = None if options.located else report  # the explanations show progress
            seen = read_into(sieve, path, options._replace(on_progress=report))
        note(f"{name}: read as {seen.format}{' (gzip)' if seen.gzipped else ''}.")
        for title in seen.titles:
            note(f"{name}: skipped the title {quoted(title, 200)}.")
    words = sieve.words
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in sieve.dropped.most_common())
    dropped = plural(sieve.dropped.total(), "entry", "entries")
    note(
        f"Kept {plural(len(words), 'word')}; dropped {dropped}{f' ({reasons})' if reasons else ''}."
    )
    return _Cleaned("".join(f"{word}\n" for word in words).encode(), seen)


def _require_words(cleaned: _Cleaned) -> None:
    if not cleaned.data:
        note("No word was kept, so nothing was written. --explain shows why.")
        raise typer.Exit(ExitCode.NO)


def _check(paths: list[Path | None], criteria: Criteria, options: Options) -> None:
    all_clean = True
    for path in paths:
        is_clean = _clean([path], criteria, options).was_clean
        note(f"{display_name(path)} is {'clean' if is_clean else 'not clean'}.")
        all_clean &= is_clean
    if not all_clean:
        raise typer.Exit(ExitCode.NO)


def _in_place(paths: list[Path], criteria: Criteria, options: Options) -> None:
    """Clean every file before writing any, so that a refusal changes none."""
    results = {}
    for path in paths:
        cleaned = results[path] = _clean([path], criteria, options)
        if cleaned.seen.structured:
            raise PywordError(
                f"--in-place refuses {path}: it is {cleaned.seen.format}, and all but its words "
                "would be lost.\nWrite the words to another file with -o."
            )
        _require_words(cleaned)
    for path, cleaned in results.items():
        if cleaned.was_clean:
            note(f"{path} is already clean.")
            continue
        data = gzip.compress(cleaned.data, mtime=0) if cleaned.seen.gzipped else cleaned.data
        backup = safe.replace(path, data, backup=True)
        note(f"Cleaned {path}. The old file is kept as a backup: {backup}")


@app.command()
def words_clean(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE", readable=False, help="None, or -, reads stdin."),
    ] = None,
    output: Annotated[
        Path | None, file_option("--output", "-o", help="Write there, atomically.")
    ] = None,
    in_place: Annotated[
        bool, typer.Option("--in-place", help="Clean each file by itself, keeping a backup.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if a file is not clean.")
    ] = False,
    length: Annotated[
        str, typer.Option(metavar="N|any", help="Keep the words of this length.")
    ] = str(WORD_LENGTH),
    exclude: Annotated[
        list[Path] | None, file_option("--exclude", help="Leave out its words; repeatable.")
    ] = None,
    keep_order: Annotated[
        bool, typer.Option("--keep-order", help="Order of first appearance, not sorted.")
    ] = False,
    drop_capitalized: Annotated[
        bool, typer.Option("--drop-capitalized", help="Leave out Paris and NASA.")
    ] = False,
    column: Annotated[
        str | None, typer.Option(metavar="NAME|N", help="The column, field or key of the words.")
    ] = None,
    skip_lines: Annotated[
        int, typer.Option(metavar="N", min=0, help="Ignore the first N lines of each file.")
    ] = 0,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Where it cannot be told from the file.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each dropped entry, its place and the reason.")
    ] = False,
) -> None:
    """Turn word lists as you find them into one playable list.

    Reads plain text, numbered lists, CSV, JSON, source code and Hunspell dictionaries, gzipped or
    not. Writes lower-case words, one per line, sorted, each once.

    \b
    Example:
      pyword words-clean pasted.txt -o words.txt
    """
    if sum((output is not None, in_place, check)) > 1:
        raise PywordError(
            "-o, --in-place and --check cannot be combined: each says what is written"
        )
    paths = [None if str(path) == "-" else path for path in files or [Path("-")]]
    if in_place and None in paths:
        raise PywordError("--in-place needs files, since stdin cannot be rewritten")
    wanted = _length(length)
    excluded = {word for path in exclude or [] for word in read_words(path, Criteria(wanted))}
    criteria = Criteria(wanted, excluded, drop_capitalized, keep_order)
    options = Options(column, skip_lines, encoding, explain, fingerprint=check or in_place)
    if None in paths and is_terminal(sys.stdin):
        note("Paste the words, then press Ctrl-D on an empty line.")
    if check:
        _check(paths, criteria, options)
    elif in_place:
        _in_place(files or [], criteria, options)
    else:
        cleaned = _clean(paths, criteria, options)
        _require_words(cleaned)
        if output is None or str(output) == "-":
            print_data(cleaned.data)
        else:
            safe.replace(output, cleaned.data)
