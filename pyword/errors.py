"""Define what the user is told beside a result: the error that ends a command, and the notice."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from pyword.engine.messages import Message


class Level(StrEnum):
    """How serious a notice is. Each value is the prefix that is printed."""

    INFO = ""
    NOTE = "Note: "
    WARNING = "Warning: "
    ERROR = "Error: "


class Notice(NamedTuple):
    level: Level
    summary: str  # Short enough to stand beside the board.
    detail: str = ""  # The full message, if that says more than the summary.

    def __str__(self) -> str:
        return self.level + (self.detail or self.summary)


Notify = Callable[[Notice], None]


def ignore(_value: object) -> None:
    """Drop a notice or a result that nobody is to be told of."""


class PywordError(ValueError):
    """Bad usage, or input that cannot be read or written.

    It prints one or two lines and exits 2.
    """

    def __init__(self, cause: str, advice: str = "", *, about: object = "") -> None:
        self.cause = cause
        self.about = about
        self.advice = advice
        super().__init__(Message(self.problem, ".\n", advice) if advice else self.problem)

    @property
    def problem(self) -> str:
        return Message(f"{self.about}: ", self.cause) if self.about else self.cause

    def of(self, about: object) -> "PywordError":
        """Return the same error, with the name of the file that it is about."""
        return PywordError(self.cause, self.advice, about=about)

    def warning(self, consequence: str) -> Notice:
        """Return the error as a warning, for work that goes on in spite of it."""
        return Notice(Level.WARNING, self.cause, f"{self.problem}.\n{consequence}")


def cause(error: OSError) -> str:
    """Return the system's reason for a failure, fit for the middle of a sentence."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def unreadable(what: object, error: OSError) -> PywordError:
    return PywordError(cause(error), about=f"cannot read {what}")


def plural(count: int, noun: str, many: str = "") -> str:
    """Return a count with its noun: `1 word`, `2,315 words`."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
