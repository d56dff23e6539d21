"""Hold what was found in a Hall of Fame or an export, whatever its format."""

import re
from dataclasses import dataclass, field

from pyword.engine.fame import Entry
from pyword.errors import Notice, PywordError
from pyword.records.limits import parse_name, parse_score
from pyword.terminal import UNSAFE, without_escapes


class NotAHall(PywordError):
    def __init__(self, cause: str = "it does not consist of 'score, name' lines") -> None:
        super().__init__(cause)


@dataclass
class HallContent:
    entries: list[Entry] = field(default_factory=list)  # They are all there, in the file's order.
    problems: list[tuple[str, str]] = field(default_factory=list)  # Each is a place and its fault.
    doubts: list[Notice] = field(default_factory=list)  # They are about the encoding.
    extras: bool = False  # The file has a title, a comment or an encoding that a save would lose.

    def take(self, score: str, name: str, place: str) -> None:
        """Add an entry. Control characters are taken out of its name, with a warning."""
        safe = UNSAFE.sub("", re.sub("[\t\n]", " ", without_escapes(name)))
        self.entries.append(Entry(parse_score(score), parse_name(safe)))
        if safe.strip() != name.strip():
            self.problems.append((place, "control characters were left out of the name"))
