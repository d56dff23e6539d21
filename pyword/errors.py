"""What the user is told beside a result: the error that ends a command, and the notice."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    """Each is what a printed notice starts with."""

    INFO = ""
    NOTE = "Note: "
    WARNING = "Warning: "
    ERROR = "Error: "


class Notice(NamedTuple):
    level: Level
    summary: str  # short enough to stand beside the board
    detail: str = ""  # the whole of it, where that says more

    def __str__(self) -> str:
        return self.level + (self.detail or self.summary)


Notify = Callable[[Notice], None]


class PywordError(ValueError):
    """Bad usage, or input that cannot be read or written: one or two lines, and exit 2."""

    def __init__(self, cause: str, advice: str = "", *, about: object = "") -> None:
        self.cause = cause
        self.about = about
        self.advice = advice
        super().__init__(f"{self.problem}.\n{advice}" if advice else self.problem)

    @property
    def problem(self) -> str:
        return f"{self.about}: {self.cause}" if self.about else self.cause

    def of(self, about: object) -> "PywordError":
        """The same error, about a file that its raiser did not know."""
        return PywordError(self.cause, self.advice, about=about)

    def warning(self, consequence: str) -> Notice:
        """The error as a notice, where the work goes on in spite of it."""
        return Notice(Level.WARNING, self.cause, f"{self.problem}.\n{consequence}")


def cause(error: OSError) -> str:
    """The system's reason for a failure, fit for the middle of a sentence."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def unreadable(what: object, error: OSError) -> PywordError:
    return PywordError(cause(error), about=f"cannot read {what}")


def plural(count: int, noun: str, many: str = "") -> str:
    """A count with its noun: `1 word`, `2,315 words`."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
