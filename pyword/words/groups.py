"""Describe what a format finds in a file: named groups of entries, and how they are related."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

EVERY = "all"  # With this name, `--column` takes every word of a file.


@dataclass(eq=False)
class Branch:
    """A part of a file, which holds entries or smaller parts."""

    name: str  # `--column` takes it by this name, which may be empty.
    _: KW_ONLY
    alias: str = ""  # It is a second name, such as the number of a column.

    def children(self) -> list["Branch"]:
        return []

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(eq=False)
class Group(Branch):
    """Entries that belong together, spelled as the file has them."""

    entries: list[str]  # Of a file that is streamed, these are only the first entries.
    place: str = ""
    label: str = ""  # The report shows it where the name would not tell what the group is.
    is_incidental: bool = False  # It may be mere settings or links: a single string, or keys.


@dataclass(eq=False)
class Sections(Branch):
    """Parts that have nothing to do with each other, such as the variables of a program."""

    parts: list[Branch]

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Page(Branch):
    """A web page or a Markdown file."""

    lists: Sections  # They are its tables and its lists.
    rest: Sections  # They are its paragraphs and the lists in its code.

    def children(self) -> list[Branch]:
        return [self.lists, self.rest]


@dataclass(eq=False)
class Columns(Branch):
    """The fields of the same rows or records."""

    parts: list[Branch]
    whole: Group | None = None  # It has every cell, where the rows may be pieces of one list.

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Pairs(Branch):
    """A mapping, each of whose values is named by its key."""

    keys: Group
    values: Sections
    records: Columns | None = None  # They are the values, where all have the same fields.

    def children(self) -> list[Branch]:
        branches: list[Branch] = [self.keys, self.values]
        return [*branches, self.records] if self.records else branches


@dataclass(eq=False)
class Lines(Branch):
    """Plain text, read in each of the ways that it can be meant."""

    listed: Group  # It has the words that stand before any marked note.
    first: Group  # It has the first word of each line.
    labelled: Group  # It has the words after a colon.
    every: Group
    heads: list[str]  # For each line of a sample, this is what stands before any marked note.
    colons: list[tuple[str, str]]  # These are the two sides of each colon in a sample.
    is_marked: bool  # Bullets, numbers or dashes tell one entry from the next.
    is_one_to_a_line: bool  # A line of several words is one entry, and is not split.

    def children(self) -> list[Branch]:
        return [self.listed, self.first, self.labelled, self.every]


class Batch(NamedTuple):
    place: str
    entries: list[str]


class Document(NamedTuple):
    """A file as one format has parsed it."""

    format: str
    root: Branch
    stream: Callable[[list[Group]], Iterable[Batch]] | None = None  # It reads groups to the end.
    titles: tuple[str, ...] = ()
    may_be_rewritten: bool = False  # `--in-place` may replace the file with its words.
    lost_in_rewriting: str = ""  # It is what the file has beside its words, such as "flags".
    caveat: str = ""

    def batches(self, groups: list[Group]) -> Iterable[Batch]:
        """Return all entries of these groups. A streamed file can be read only once."""
        if self.stream:
            return self.stream(groups)
        return [Batch(group.place, group.entries) for group in groups]


def groups_in(branch: Branch) -> list[Group]:
    return [found for found in branch.walk() if isinstance(found, Group)]


def entries_in(branches: Iterable[Branch]) -> list[str]:
    """Return the entries of these branches, less the empty ones."""
    groups = (group for branch in branches for group in groups_in(branch))
    return [entry for group in groups for entry in group.entries if entry]
