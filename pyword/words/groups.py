"""Describe what a format finds in a file: named groups of entries, and how they are related."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

EVERY = "all"  # With this name, `--column` takes every word of a file.


@dataclass(eq=False)
class Branch:
    """A branch is a part of a file, which holds entries or smaller branches."""

    name: str  # `--column` takes it by this name, which may be empty.
    _: KW_ONLY
    alias: str = ""  # A second name, such as the number of a column.
    is_aside: bool = False  # Seldom the list: a single string, a few keys, a page's links.

    def children(self) -> list["Branch"]:
        return []

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(eq=False)
class Group(Branch):
    """A group is a list of entries that belong together, spelled as the file has them."""

    entries: list[str]  # Of a file that is streamed, these are only the first entries.
    place: str = ""
    label: str = ""  # The report shows it where the name would not tell what the group is.
    needs_naming: bool = False  # It may rival the lists, but only `--column` takes it.


@dataclass(eq=False)
class Sections(Branch):
    """Sections are parts that are unrelated to each other, such as a program's variables."""

    parts: list[Branch]

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Columns(Branch):
    """Columns are the fields of the same rows or records."""

    parts: list[Branch]
    whole: Group | None = None  # Every cell, where the rows may be pieces of one list.

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Pairs(Branch):
    """Pairs are a mapping, each of whose values is named by its key."""

    keys: Group
    values: Sections
    records: Columns | None = None  # The values, where all have the same fields.

    def children(self) -> list[Branch]:
        branches: list[Branch] = [self.keys, self.values]
        return [*branches, self.records] if self.records else branches


@dataclass(eq=False)
class Lines(Branch):
    """Lines are plain text, with a group for each way in which it can be meant."""

    listed: Group  # The words that stand before any marked note.
    first: Group  # The first word of each line.
    labelled: Group  # The words after a colon.
    whole: Group  # Each line as one entry. It is filled only where that rivals `listed`.
    heads: list[str]  # For each line of a sample, this is what stands before any marked note.
    colons: list[tuple[str, str]]  # The two sides of each colon in a sample.
    is_one_to_a_line: bool  # A line of several words is one entry, and is not split.

    def children(self) -> list[Branch]:
        rivals = [self.whole] if self.whole.entries else []
        return [self.listed, *rivals, self.labelled, self.first]


class Batch(NamedTuple):
    place: str
    entries: list[str]


class Document(NamedTuple):
    """A document is a file as one format has parsed it."""

    format: str
    root: Branch
    stream: Callable[[list[Group]], Iterable[Batch]] | None = None  # Reads groups to the end.
    titles: tuple[str, ...] = ()
    other_entries: Callable[[], Iterable[str]] | None = None  # `all` adds them to the groups.
    may_be_rewritten: bool = False  # `--in-place` may replace the file with its words.
    lost_in_rewriting: str = ""  # What the file has beside its words, such as "flags".
    caveat: str = ""

    def batches(self, groups: list[Group]) -> Iterable[Batch]:
        """Return all entries of these groups. A streamed file can be read only once."""
        if self.stream:
            return self.stream(groups)
        return [Batch(group.place, group.entries) for group in groups]


def groups_in(branch: Branch) -> list[Group]:
    return [found for found in branch.walk() if isinstance(found, Group)]
