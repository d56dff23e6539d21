"""Carry the options that a message names as data, so that each kind of caller gets its spelling."""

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


class Message(str):
    """A text that spells its options as flags, and that keeps its parts for `in_python`."""

    parts: tuple[str | Option, ...]

    def __new__(cls, *parts: str | Option) -> Self:
        texts = (part.as_flag() if isinstance(part, Option) else part for part in parts)
        message = super().__new__(cls, "".join(texts))
        message.parts = parts
        return message


def in_python(text: str | Option) -> str:
    """Return a text with the options that it carries spelled as keywords."""
    if isinstance(text, Option):
        return text.as_keyword()
    return "".join(map(in_python, text.parts)) if isinstance(text, Message) else text
