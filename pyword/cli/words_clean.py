"""`pyword words-clean` turns word files into one clean list."""

import gzip
from itertools import islice
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pyword.cli.options import (
    LettersOption,
    file_option,
    flag,
    inputs_meant,
    new_app,
    number_option,
    valued,
)
from pyword.cli.output import ExitCode, print_data
from pyword.cli.overwriting import is_among, loses_lines, refuse_a_record, save_output
from pyword.engine import Rules
from pyword.engine.letters import parse_letters
from pyword.errors import PywordError, plural
from pyword.files import safe
from pyword.files.reading import display_name
from pyword.terminal import note, progress, quoted
from pyword.words import faults
from pyword.words.ledger import FILTERS, Criteria, Ledger
from pyword.words.lists import letter_notes
from pyword.words.looks import MAX_LETTERS
from pyword.words.reader import Reading, read_into
from pyword.words.source import Options

app = new_app()
_SHOWN = 5  # The faults or titles that are shown for a file.
_TITLE_WIDTH = 200
_DEFAULT_LENGTH = str(Rules().length)


def _length(text: str) -> int | None:
    if text.lower() == "any":
        return None
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_LETTERS):
        raise PywordError(f"--length takes 1 to {MAX_LETTERS} or 'any', not {quoted(text)}")
    return int(text)


def _read(ledger: Ledger, path: Path | None, options: Options) -> Reading:
    if options.located:  # The explanations show the progress themselves.
        ledger.on_drop = lambda entry, place, why: note(f"{place}: dropped {quoted(entry)}: {why}")
        return read_into(ledger, path, options)
    with progress(f"Reading {display_name(path)}") as report:
        return read_into(ledger, path, options._replace(on_progress=report))


def _forms_in(path: Path, criteria: Criteria) -> set[str]:
    """Return the words of an `--only` or `--exclude` file, in `one_form`."""
    ledger = Ledger(criteria)
    for doubt in read_into(ledger, path, Options()).doubts:
        note(doubt)
    if not ledger.forms:
        note(f"Note: {path} has no playable word.")
    return set(ledger.forms)


def _describe(reading: Reading) -> None:
    source = reading.source
    packing = f"{source.encoding.name}, gzip" if source.gzipped else source.encoding.name
    note(f"{source.name}: read as {reading} ({packing}).")
    for doubt in reading.doubts:
        note(doubt)
    for title in reading.document.titles[:_SHOWN]:
        note(f"{source.name}: skipped the title {quoted(title, _TITLE_WIDTH)}.")
    if reading.document.caveat:
        note(f"{source.name}: {reading.document.caveat}.")


def _report(ledger: Ledger, readings: list[Reading], explain: bool) -> None:
    passed = ledger.passed_over
    kept = len(ledger.forms)
    if explain:
        for word, place in passed.items():
            note(f"{place}: passed over {quoted(word)}: a title, note, other field or syntax")
    dropped = plural(ledger.dropped.total(), "entry", "entries")
    if reasons := [f"{count:,} {reason}" for reason, count in ledger.dropped.most_common()]:
        dropped += f" ({', '.join(reasons)})"
    note(f"Kept {plural(kept, 'word')}; dropped {dropped}; passed over {len(passed):,}.")
    for text in letter_notes(ledger):
        note(text)
    filters = [option for why, option in FILTERS.items() if ledger.dropped[why]]
    if filters and not kept:
        note(f"{' and '.join(filters)} removed every word, so nothing was written.")
        raise typer.Exit(ExitCode.NO)
    if len(passed) > kept:
        note("More was passed over than kept. --explain shows where.")
    if len(passed) > kept or not kept:
        for reading in readings:
            note(f"{reading.source.name}: {reading.advice(ledger)}")
    if not kept:
        note("No word was kept, so nothing was written. --explain shows why.")
        raise typer.Exit(ExitCode.NO)


def _clean(
    paths: list[Path | None], criteria: Criteria, options: Options
) -> tuple[Ledger, list[Reading]]:
    """Read the files into one ledger, report on stderr, and return it with each file's reading."""
    ledger = Ledger(criteria)
    readings = []
    for path in paths:
        readings.append(_read(ledger, path, options))
        _describe(readings[-1])
    _report(ledger, readings, options.located)
    return ledger, readings


def _check(path: Path | None, criteria: Criteria, options: Options) -> bool:
    ledger = Ledger(criteria)
    source = _read(ledger, path, options).source
    if faults.is_clean(source, ledger):
        return True
    found = list(islice(faults.faults(source, ledger), _SHOWN + 1))
    for fault in found[:_SHOWN]:
        note(f"{source.name}, {fault}")
    more = ", and has more faults" if len(found) > _SHOWN else ""
    note(f"{source.name} is not clean{more}.")
    for text in letter_notes(ledger):
        note(text)
    return False


class _Rewrite(NamedTuple):
    data: bytes
    removed: list[str]  # What went beside the dropped entries, in words for the report.
    is_in_doubt: bool  # The old bytes may have been misread, so they are kept in any case.


def _rewrite(ledger: Ledger, reading: Reading, option: str) -> _Rewrite | None:
    """Return the ledger's words as a file's new content, or None if it has them already.

    Raises `PywordError` if the file is more than a list of words with notes.
    """
    source = reading.source
    document = reading.document
    if reading.is_prose or not document.may_be_rewritten:
        kind = "mostly sentences" if reading.is_prose else document.format
        raise PywordError(
            f"{option} refuses {source.name}: it is {kind}, and only its words would stay",
            "Write the words to another file with -o.",
        )
    if faults.is_clean(source, ledger):
        return None
    data = faults.cleaned_text(source, ledger).replace("\n", faults.line_end(source)).encode()
    if source.gzipped:
        data = gzip.compress(data, mtime=0)
    removed = []
    if comments := faults.count_comments(source):
        removed.append(plural(comments, "comment"))
    if document.lost_in_rewriting:
        removed.append(f"its {document.lost_in_rewriting}")
    return _Rewrite(data, removed, source.is_in_doubt)


def _save(path: Path, rewrite: _Rewrite | None, backup: bool) -> None:
    if not rewrite:
        note(f"{path} is already clean.")
        return
    kept = safe.replace(path, rewrite.data, backup=backup or rewrite.is_in_doubt)
    said = f"Cleaned {path}"
    if rewrite.removed:
        said += f", which removed {' and '.join(rewrite.removed)}"
    note(f"{said}. The old file is kept as a backup: {kept}" if kept else f"{said}.")


def _in_place(paths: list[Path], criteria: Criteria, options: Options, backup: bool) -> None:
    """Clean every file before writing any, so that a refusal changes none."""
    rewrites = {}
    for path in paths:
        ledger, [reading] = _clean([path], criteria, options)
        rewrites[path] = _rewrite(ledger, reading, "--in-place")
    for path, rewrite in rewrites.items():
        _save(path, rewrite, backup)


def _to_file(
    output: Path,
    paths: list[Path | None],
    filters: list[Path],
    criteria: Criteria,
    options: Options,
    backup: bool,
) -> None:
    """Write the words to a file. One that is also an input is treated as `--in-place` would."""
    refuse_a_record("-o", output)
    is_input = is_among(output, [*paths, *filters])
    ledger, readings = _clean(paths, criteria, options._replace(digested=is_input))
    if not is_input:
        save_output(output, ledger.text(), backup=backup)
        return
    own = [r for path, r in zip(paths, readings, strict=True) if is_among(output, [path])]
    reading = own[0] if own else read_into(Ledger(criteria), output, Options(digested=True))
    rewrite = _rewrite(ledger, reading, "-o")
    _save(output, rewrite, backup and bool(rewrite and loses_lines(output, rewrite.data)))


@app.command()
def words_clean(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE",
            readable=False,
            help="Read these files. With none, or with -, read stdin.",
        ),
    ] = None,
    output: Annotated[
        Path | None, file_option("--output -o", "Write the words to this file, in one step.")
    ] = None,
    in_place: Annotated[bool, flag("--in-place", "Clean each file, keeping a backup.")] = False,
    no_backup: Annotated[
        bool, flag("--no-backup", "With --in-place or -o, keep no backup.")
    ] = False,
    check: Annotated[
        bool, flag("--check", "Write nothing; name a file's faults, and exit 1.")
    ] = False,
    length: Annotated[
        str, valued("--length", "N|any", "Keep words of this length.")
    ] = _DEFAULT_LENGTH,
    letters: LettersOption = None,
    exclude: Annotated[
        list[Path] | None, file_option("--exclude", "Leave out its words; repeatable.")
    ] = None,
    only: Annotated[
        list[Path] | None, file_option("--only", "Keep only words that this file has too.")
    ] = None,
    top: Annotated[
        int | None, number_option("--top", "Keep the first N words, in the input's order.", 1)
    ] = None,
    keep_order: Annotated[
        bool, flag("--keep-order", "Keep the words in order of first appearance.")
    ] = False,
    drop_capitalized: Annotated[
        bool, flag("--drop-capitalized", "Leave out words such as Paris and NASA.")
    ] = False,
    column: Annotated[
        list[str] | None,
        valued("--column", "NAME|N|all", "Take this column, key, variable or element; repeatable."),
    ] = None,
    skip_lines: Annotated[int, number_option("--skip-lines", "Ignore the first N lines.", 0)] = 0,
    encoding: Annotated[
        str | None, valued("--encoding", "NAME", "Read the files in this encoding.")
    ] = None,
    explain: Annotated[bool, flag("--explain", "Show what is left out, and where.")] = False,
) -> None:
    """Turn word lists as you find them into one playable list.

    It reads plain text, CSV, JSON, YAML, XML, HTML, Markdown, source code, and Anki and Hunspell
    files, gzipped or not. It writes lower-case words, one per line, sorted, each once.

    \b
    Example:
      pyword words-clean pasted.txt -o words.txt
    """
    if sum((output is not None, in_place, check)) > 1:
        raise PywordError(
            "-o, --in-place and --check cannot be combined: each says what is written"
        )
    paths = inputs_meant(files or [Path("-")])
    if in_place and None in paths:
        raise PywordError("--in-place needs files, since stdin cannot be rewritten")
    output = None if str(output) == "-" else output
    if no_backup and not (in_place or output):
        raise PywordError("--no-backup goes with --in-place, or with -o FILE")
    criteria = Criteria(_length(length), parse_letters(letters or ""))
    allowed = [_forms_in(path, criteria) for path in only or []]
    criteria = criteria._replace(
        excluded={form for path in exclude or [] for form in _forms_in(path, criteria)},
        only=set.intersection(*allowed) if allowed else None,
        top=top,
        drop_capitalized=drop_capitalized,
        keep_order=keep_order,
    )
    options = Options(
        column or (), skip_lines, encoding, explain, digested=check or in_place, is_input=True
    )
    if check:
        are_clean = [_check(path, criteria, options) for path in paths]
        if not all(are_clean):
            raise typer.Exit(ExitCode.NO)
    elif in_place:
        _in_place(list(filter(None, paths)), criteria, options, backup=not no_backup)
    elif output:
        filters = [*(only or []), *(exclude or [])]
        _to_file(output, paths, filters, criteria, options, backup=not no_backup)
    else:
        ledger, _ = _clean(paths, criteria, options)
        print_data(ledger.text().encode())
