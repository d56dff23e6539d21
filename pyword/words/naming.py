"""Work out which groups a name for `--column` means, and which names are worth advising."""

import shlex
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from pyword.engine import Word
from pyword.errors import plural
from pyword.terminal import quoted
from pyword.words.chooser import Ambiguous, Chooser
from pyword.words.groups import EVERY, Branch, Document, Group, groups_in
from pyword.words.looks import ABOUT_NAMES, WORD_NAMES, is_named

_OFFERS_SHOWN = 12
_WORDS_SHOWN = 3
_NAMES_SHOWN = 30


def _key(name: str) -> str:
    return name.strip().casefold()


class Offer(NamedTuple):
    """An offer is a name for `--column`, with the playable words that it gives."""

    name: str
    label: str
    words: list[Word]


def _unlikeliness(offer: Offer) -> tuple[bool, bool, bool, int]:
    """Return a key that puts a name for words first, then the larger group, and `all` last."""
    name = offer.name
    return (
        name == EVERY,
        is_named(name, ABOUT_NAMES),
        not is_named(name, WORD_NAMES),
        -len(offer.words),
    )


class Names:
    """Looks up the branches of a document by their names and aliases, in any letter case."""

    def __init__(self, document: Document, chooser: Chooser) -> None:
        self.document = document
        self._chooser = chooser
        by_name = defaultdict(list)
        by_alias = defaultdict(list)
        for branch in document.root.walk():
            by_name[_key(branch.name)].append(branch)
            by_alias[_key(branch.alias)].append(branch)
        self._branches = {**by_alias, **by_name}
        self._branches.pop("", None)

    @cached_property
    def everything(self) -> list[Group]:
        """Return the groups that `all` means, or none if the file is read as plain text for it."""
        if not self.document.other_entries:
            return []
        others = Group(EVERY, list(self.document.other_entries()), label="every word")
        return [others] if self.document.stream else [*groups_in(self.document.root), others]

    def has(self, name: str) -> bool:
        return _key(name) in self._branches or (_key(name) == EVERY and bool(self.everything))

    def groups(self, names: Iterable[str]) -> list[Group]:
        """Return the groups that these names mean. Raises `Ambiguous`."""
        branches = (
            branch for name in names for branch in self._branches.get(_key(name)) or self.everything
        )
        meant = map(self._chooser.meant_by, branches)
        return list(dict.fromkeys(group for groups in meant for group in groups))

    def __str__(self) -> str:
        branches = self.document.root.walk()
        known = dict.fromkeys(filter(None, (branch.name or branch.alias for branch in branches)))
        known[EVERY] = None
        shown = [quoted(name) for name in list(known)[:_NAMES_SHOWN]]
        return ", ".join([*shown, "..."] if len(known) > _NAMES_SHOWN else shown)

    def offers(
        self, branches: Iterable[Branch], playable: Callable[[Iterable[str]], list[Word]]
    ) -> list[Offer]:
        """Return the names of those branches that give playable words, the likeliest first."""
        labels = {}
        for branch in branches:
            name = branch.name if branch.name.isidentifier() else branch.alias or branch.name
            if self.has(name) and name.isprintable():
                labels[name] = (branch.label if isinstance(branch, Group) else "") or quoted(name)
        offers = []
        for name, label in labels.items():
            with suppress(Ambiguous):
                entries = (entry for group in self.groups([name]) for entry in group.entries)
                if words := playable(entries):
                    offers.append(Offer(name, label, words))
        return sorted(offers, key=_unlikeliness)


def _described(offer: Offer, kept: Container[Word], is_sample: bool) -> str:
    name, label, words = offer
    count = ("at least " if is_sample else "") + plural(len(words), "word")
    sample = ", ".join([word for word in words if word not in kept][:_WORDS_SHOWN])
    return f"--column {shlex.quote(name)} for {label} ({count}: {sample})"


def advice_on(
    offers: list[Offer], kept: Container[Word] = (), *, is_sample: bool, file: str | None
) -> str:
    """Return one line with each offer's option and count, and some words that were not `kept`.

    `file` is named where `--column` cannot reach it, as it cannot reach the list of a game.
    """
    if not offers:
        where = "The start of the file" if is_sample else "The file"
        return f"{where} has no word of the wanted length and letters."
    groups = [offer for offer in offers if offer.name != EVERY]
    described = [_described(offer, kept, is_sample) for offer in groups[:_OFFERS_SHOWN]]
    if len(groups) > _OFFERS_SHOWN:
        described.append(f"one of {plural(len(groups) - _OFFERS_SHOWN, 'other group')}")
    described += [_described(offer, kept, is_sample) for offer in offers[len(groups) :]]
    options = ", or ".join(described)
    if file is None:
        return f"Give words-clean {options}."
    command = f"pyword words-clean {shlex.quote(file)} --length any --letters all -o plain.txt"
    return f"Use the list that '{command}' writes if you add {options}."
