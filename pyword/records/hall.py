"""The Hall of Fame on disk. Every change locks, reads afresh, and replaces the file whole."""

from collections.abc import Callable, Iterable
from pathlib import Path

from pyword.engine.fame import PLACES, Entry, merged, rank_for, ranked
from pyword.errors import PywordError, cause, plural
from pyword.files import safe
from pyword.files.text import binary_kind, decode, without_fences
from pyword.records import hall_text
from pyword.records.hall_text import NotAHall, Parsed

MAX_BYTES = 10 * 1024 * 1024
_MAX_WARNINGS = 20

Table = list[Entry]


def _read(path: Path, *, export: bool) -> Parsed:
    """The file's entries. An export may be JSON, and must exist."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if export or not isinstance(error, FileNotFoundError):
            raise PywordError(f"cannot read {path}: {cause(error)}") from error
        data = b""
    try:
        if len(data) > MAX_BYTES:
            raise NotAHall(f"it is over the limit of {MAX_BYTES >> 20} MB")
        if kind := binary_kind(data):
            raise NotAHall(f"it is {kind}")
        text = without_fences(decode(data))
        if not hall_text.is_json(text):
            return hall_text.parse(text)
        if export:
            return hall_text.parse_json(text)
        raise NotAHall("it is JSON, which 'pyword hof merge' takes in")
    except NotAHall as error:
        reason = str(error) or "it does not consist of 'score, name' lines"
        raise PywordError(
            f"{path} is not a Hall of Fame: {reason}.\n"
            "It was left as it is. Name another file, or move this one away."
        ) from None


class Hall:
    """One Hall of Fame file. Warnings and notes go to `notify`, each of them once."""

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path = path
        self._notify = notify
        self._said: set[str] = set()

    def _load(self, path: Path, *, export: bool = False) -> Parsed:
        parsed = _read(path, export=export)
        problems = parsed.problems[:_MAX_WARNINGS]
        if more := len(parsed.problems) - len(problems):
            problems.append(f"and {plural(more, 'more line')} with faults")
        for warning in (f"Warning: {path}, {problem}." for problem in problems):
            if warning not in self._said:
                self._said.add(warning)
                self._notify(warning)
        return parsed

    def table(self) -> Table:
        """The best ten as the file has them now. A missing file is an empty table."""
        return ranked(self._load(self.path).entries)

    def _save(self, table: Table, old: Parsed, *, backup: bool = False) -> None:
        """Write the table, first keeping the old file if it holds more than its own table."""
        backup = backup or old.extras or bool(old.problems) or len(old.entries) > PLACES
        if kept := safe.replace(self.path, hall_text.render(table), backup=backup):
            self._notify(f"The old file is kept as a backup: {kept}")

    def add(self, entry: Entry) -> tuple[int | None, Table]:
        """Enter a score by the game's rule: its rank, if it qualifies, and the table after."""
        table = self.table()
        if rank_for(entry.score, table) is None:  # settled without writing, even a lock
            return None, table
        with safe.locked(self.path):
            old = self._load(self.path)
            table = ranked(old.entries)
            if rank := rank_for(entry.score, table):
                table = ranked([*table, entry])
                self._save(table, old)
        return rank, table

    def merge(self, paths: Iterable[Path]) -> tuple[int, Table]:
        """Take in other tables: how many entries came in, and the table after."""
        others = [self._load(path, export=True).entries for path in paths]
        self.table()  # a file that is refused gets no lock beside it
        with safe.locked(self.path):
            old = self._load(self.path)
            before = ranked(old.entries)
            table = merged(before, others)
            new = _count_new(table, before)
            if new:
                self._save(table, old, backup=_count_new(before, table) > 0)
        return new, table

    def remove(self, rank: int, entry: Entry) -> Table:
        """Remove the entry that was seen at this rank, wherever later scores have moved it."""
        with safe.locked(self.path):
            old = self._load(self.path)
            table = ranked(old.entries)
            if entry not in table:
                raise PywordError(f"{self.path} no longer has that entry; nothing was removed")
            del table[rank - 1 if table[rank - 1 : rank] == [entry] else table.index(entry)]
            self._save(table, old, backup=True)
        return table

    def reset(self) -> None:
        """Empty the table, keeping a backup."""
        if self.path.exists():
            with safe.locked(self.path):
                old = self._load(self.path)
                if old.entries:
                    self._save([], old, backup=True)


def _count_new(table: Table, before: Table) -> int:
    return sum(max(0, table.count(entry) - before.count(entry)) for entry in set(table))
