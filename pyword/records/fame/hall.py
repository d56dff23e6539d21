"""Keep the Hall of Fame on disk. Every change locks, reads afresh, and replaces the file whole."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pyword.engine.fame import PLACES, Entry, Placing, merged, rank_for, ranked
from pyword.errors import Level, Notice, Notify, PywordError, plural, unreadable
from pyword.files import safe
from pyword.files.decoding import decode, without_fences
from pyword.files.locks import WAIT_SECONDS, locked
from pyword.files.reading import display_name, read_at_most
from pyword.records.fame import text
from pyword.records.fame.rows import NotAHall
from pyword.records.fame.text import HallContent

MAX_BYTES = 10 * 1024 * 1024
_MAX_WARNINGS = 20

Table = list[Entry]


def _read(path: Path | None, *, export: bool) -> HallContent:
    """Return a file's entries. An export may be JSON, and must exist."""
    name = display_name(path)
    try:
        data = read_at_most(path, MAX_BYTES + 1)
    except OSError as error:
        if export or not isinstance(error, FileNotFoundError):
            raise unreadable(name, error) from error
        return HallContent()
    try:
        if len(data) > MAX_BYTES:
            raise NotAHall(f"it is over the limit of {MAX_BYTES >> 20} MB")
        decoded = decode(data)
        decoded.encoding.refuse_binary()
        if not text.is_json(content := without_fences(decoded.text)):
            parsed = text.parse(content)
        elif export:
            parsed = text.parse_json(content)
        else:
            raise NotAHall("it is JSON, which 'pyword hof merge' takes in")
    except PywordError as error:
        advice = "It was left as it is. Name another file, or move this one away."
        raise PywordError(error.cause, advice, about=f"{name} is not a Hall of Fame") from None
    parsed.doubts = decoded.doubts(name)
    parsed.extras |= decoded.is_changed_by_saving
    return parsed


class Hall:
    """Reads and changes one Hall of Fame file. It passes each warning to `notify` once."""

    def __init__(self, path: Path, notify: Notify, wait: float = WAIT_SECONDS) -> None:
        self.path = path
        self._notify = notify
        self._wait = wait
        self._said: set[Notice] = set()

    def _load(self, path: Path | None, *, export: bool = False) -> HallContent:
        parsed = _read(path, export=export)
        problems = [f"{place}: {problem}" for place, problem in parsed.problems[:_MAX_WARNINGS]]
        if more := len(parsed.problems) - len(problems):
            problems.append(f"and {plural(more, 'more line')} with faults")
        warnings = [
            Notice(Level.WARNING, f"Hall of Fame, {problem}", f"{display_name(path)}, {problem}.")
            for problem in problems
        ]
        for notice in parsed.doubts + warnings:
            if notice not in self._said:
                self._said.add(notice)
                self._notify(notice)
        return parsed

    def table(self) -> Table:
        """Return the best ten as the file has them now. A missing file is an empty table."""
        return ranked(self._load(self.path).entries)

    @contextmanager
    def _changing(self) -> Iterator[HallContent]:
        """Lock the file, and yield its content."""
        self._load(self.path)  # A file that is refused gets no lock beside it.
        with locked(self.path, self._wait):
            yield self._load(self.path)

    def _save(
        self,
        table: Table,
        old: HallContent,
        *,
        backup: bool = False,
        draft: safe.Draft | None = None,
    ) -> None:
        """Write the table, with a backup of the old file if asked or if it had other text."""
        backup = backup or old.extras or bool(old.problems) or len(old.entries) > PLACES
        data = text.render(table)
        if kept := safe.replace(self.path, data, backup=backup, draft=draft, is_shared=True):
            detail = f"The old file is kept as a backup: {kept}"
            self._notify(Notice(Level.INFO, "The old Hall of Fame is kept as a backup.", detail))

    def add(self, entry: Entry, draft: safe.Draft | None = None) -> Placing:
        """Enter a score if it is among the best ten, and save the table."""
        table = self.table()
        if rank_for(entry.score, table) is None:  # Nothing is written then, not even a lock.
            return Placing(None, table)
        with self._changing() as old:
            table = ranked(old.entries)
            if rank := rank_for(entry.score, table):
                table = ranked([*table, entry])
                self._save(table, old, draft=draft)
        return Placing(rank, table)

    def merge(self, paths: Iterable[Path | None]) -> tuple[int, Table]:
        """Take in other tables, and return how many entries came in, with the new table."""
        others = [self._load(path, export=True).entries for path in paths]
        with self._changing() as old:
            before = ranked(old.entries)
            table = merged(before, others)
            new = _count_new(table, before)
            if new:
                self._save(table, old, backup=_count_new(before, table) > 0)
        return new, table

    def remove(self, rank: int, entry: Entry) -> Table:
        """Remove the entry that was seen at this rank, wherever later scores have moved it."""
        with self._changing() as old:
            table = ranked(old.entries)
            if entry not in table:
                raise PywordError(f"{self.path} no longer has that entry; nothing was removed")
            has_moved = rank > len(table) or table[rank - 1] != entry
            del table[table.index(entry) if has_moved else rank - 1]
            self._save(table, old, backup=True)
        return table

    def reset(self) -> None:
        """Empty the table, keeping a backup."""
        if self.path.exists():
            with self._changing() as old:
                if old.entries:
                    self._save([], old, backup=True)


def _count_new(table: Table, before: Table) -> int:
    return sum(max(0, table.count(entry) - before.count(entry)) for entry in set(table))
