"""Carry the options and words that a message names as data, for each caller to spell."""

from collections.abc import Callable
from typing import NamedTuple, Self


class Option(NamedTuple):
    """An option of the command, which is a keyword in Python. A value of None names it alone."""

    name: str
    value: str | bool | None = None

    def as_flag(self) -> str:
        flag = self.name.replace("_", "-")
        if isinstance(self.value, str):
            return f"--{flag} {self.value}"
        return f"--no-{flag}" if self.value is False else f"--{flag}"

    def as_keyword(self) -> str:
        return f"the keyword '{self.name}'" if self.value is None else f"{self.name}={self.value!r}"


class Letters(NamedTuple):
    """A word or a letter of the game inside a message. A line has it in quotes."""

    text: str


def _as_line(part: str | Option | Letters) -> str:
    if isinstance(part, Letters):
        return f"'{part.text}'"
    return part.as_flag() if isinstance(part, Option) else part


class Message(str):
    """A text that spells its options as flags, and that keeps its parts for other spellings."""

    parts: tuple[str | Option | Letters, ...]

    def __new__(cls, *parts: str | Option | Letters) -> Self:
        message = super().__new__(cls, "".join(map(_as_line, parts)))
        message.parts = parts
        return message


def in_python(text: str | Option | Letters) -> str:
    """Return a text with the options that it carries spelled as keywords."""
    if isinstance(text, Option):
        return text.as_keyword()
    return "".join(map(in_python, text.parts)) if isinstance(text, Message) else _as_line(text)


def respelled(text: str | Option | Letters, spell: Callable[[str], str]) -> str:
    """Return a text with the game's words and letters that it carries spelled in this way."""
    if isinstance(text, Letters):
        return spell(text.text)
    if isinstance(text, Message):
        return "".join(respelled(part, spell) for part in text.parts)
    return _as_line(text)
