"""What a format finds in a file: named groups of entries, and how they stand to each other."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

EVERY = "all"  # as a name for `--column`


@dataclass(eq=False)
class Branch:
    name: str  # for `--column`; empty if it has none
    _: KW_ONLY
    alias: str = ""  # another name for it, such as the number of a column

    def children(self) -> list["Branch"]:
        return []

    def walk(self) -> Iterator["Branch"]:
        yield self
        for child in self.children():
            yield from child.walk()


@dataclass(eq=False)
class Group(Branch):
    entries: list[str]  # as the file has them; of a file that is streamed, the first of them
    place: str = ""
    label: str = ""  # for the report, where the name would not tell what it is
    is_incidental: bool = False  # single strings or keys, which may be mere settings


@dataclass(eq=False)
class Sections(Branch):
    """Sections that have nothing to do with each other, such as the variables of a program."""

    parts: list[Branch]

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Columns(Branch):
    """The fields of the same rows or records."""

    parts: list[Branch]
    whole: Group | None = None  # every cell, where the rows may be only pieces of one list

    def children(self) -> list[Branch]:
        return self.parts


@dataclass(eq=False)
class Pairs(Branch):
    """A mapping. A value is named by its key."""

    keys: Group
    values: Sections
    records: Columns | None = None  # the values, where they all have the same fields

    def children(self) -> list[Branch]:
        nodes: list[Branch] = [self.keys, self.values]
        return [*nodes, self.records] if self.records else nodes


@dataclass(eq=False)
class Lines(Branch):
    """Plain text, in each of the ways that it can be meant."""

    listed: Group  # the words that stand before any marked note
    first: Group  # the first word of each line
    labelled: Group  # the words after a colon
    every: Group
    rows: list[str]  # of a sample: what stands before any marked note
    colons: list[tuple[str, str]]  # of a sample: what stands before and after a colon
    is_marked: bool  # bullets, numbers or dashes tell one entry from the next

    def children(self) -> list[Branch]:
        return [self.listed, self.first, self.labelled, self.every]


class Batch(NamedTuple):
    place: str
    entries: list[str]


class Document(NamedTuple):
    """A file as one format sees it."""

    format: str
    root: Branch
    stream: Callable[[list[Group]], Iterable[Batch]] | None = None  # all entries of these groups
    titles: tuple[str, ...] = ()
    may_be_rewritten: bool = False  # `--in-place` may replace the file with its words.
    lost_in_rewriting: str = ""  # What the file has beside its words, such as "flags".
    caveat: str = ""
    refusal: str = ""  # why the file is read only where a group is named

    def batches(self, groups: list[Group]) -> Iterable[Batch]:
        if self.stream:
            return self.stream(groups)
        return [Batch(group.place, group.entries) for group in groups]


def groups_in(node: Branch) -> list[Group]:
    return [found for found in node.walk() if isinstance(found, Group)]
