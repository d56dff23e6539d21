"""Read and change config.toml. Each line is read by itself, so a slip costs only that line."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial, reduce
from itertools import islice
from pathlib import Path
from typing import Any

from pyword.engine import Rules
from pyword.engine.letters import parse_letters
from pyword.engine.rules import RULES, rules_among
from pyword.errors import Level, Notice, Notify, PywordError, unreadable
from pyword.files import safe
from pyword.files.decoding import NO_FILE, Decoded, decode, without_fences
from pyword.files.locks import locked
from pyword.files.paths import expanded
from pyword.records.limits import parse_name
from pyword.terminal import UNSAFE, Appearance, Feedback, quoted

MAX_BYTES = 1 << 16
_MOST_HASH_SIGNS = 200  # A comment is sought at no more places of a line than this.
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True)
_SWITCHES |= dict.fromkeys(("false", "no", "off", "0"), False)
_LINE = re.compile(r"""\s*["']?([\w -]+)["']?\s*[=:](.*)""")
_CURLY_QUOTES = re.compile(r"^[“”‘’](.*)[“”‘’]$")


def _switch(text: str) -> bool:
    if (value := _SWITCHES.get(text.strip().lower())) is None:
        raise PywordError(f"the value is true or false, not {quoted(text)}")
    return value


def _one_of(key: str, choices: Sequence[str], text: str) -> str:
    if (value := text.strip().lower()) not in choices:
        raise PywordError(f"the {key} is {' or '.join(choices)}, not {quoted(text)}")
    return value


def _path(text: str) -> str:
    """Return the text as an absolute path, so that it holds in any folder."""
    if not text.strip() or UNSAFE.search(text):
        raise PywordError(f"the value is a file's path, not {quoted(text)}")
    return os.path.abspath(expanded(text))


def _number(key: str, allowed: range, text: str) -> int:
    if text.strip() not in map(str, allowed):
        raise PywordError(
            f"the value of {key} is {allowed[0]} to {allowed[-1]}, not {quoted(text)}"
        )
    return int(text)


def _letters(text: str) -> str:
    try:
        parse_letters(text)
    except ValueError as error:
        raise PywordError(str(error)) from None
    return text.strip()


Value = str | bool | int


def _parser_of_rule(name: str) -> Callable[[str], Value]:
    default = getattr(Rules, name)
    if allowed := RULES[name].allowed:
        return partial(_number, name, allowed)
    if choices := RULES[name].choices:
        return partial(_one_of, name, choices)
    if isinstance(default, StrEnum):
        return partial(_one_of, name, list(type(default)))
    return _switch if isinstance(default, bool) else _letters


LIST_KEYS = ("words", "dictionary", "past")  # Each names a file of words.
OWN_LIST_KEYS = ("words", "dictionary", "letters")  # These put a list in a language's place.
KEYS: dict[str, Callable[[str], Value]] = {
    "name": parse_name,
    **{
        name.replace("_", "-"): _parser_of_rule(name)
        for name, rule in RULES.items()
        if rule.is_preference
    },
    "real-words": _switch,
    "high-contrast": _switch,
    "signs": _switch,
    "theme": partial(_one_of, "theme", list(Appearance)),
    "clock": _switch,
    **dict.fromkeys(LIST_KEYS, _path),
    "feedback": partial(_one_of, "feedback", list(Feedback)),
}


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """The saved settings. One that is not set has its default here."""

    name: str | None = None
    rules: Mapping[str, Value] = field(default_factory=dict)  # By their names in `Rules`.
    real_words: bool | None = None
    high_contrast: bool = False
    signs: bool = False
    theme: Appearance = Appearance.DARK
    clock: bool = False
    words: Path | None = None
    dictionary: Path | None = None
    past: Path | None = None
    feedback: Feedback = Feedback.MARKS

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> "Preferences":
        """Return the preferences that have these values, by their keys in the file."""
        preferences = cls()
        for key, value in values.items():
            preferences = preferences.changed(key, value)
        return preferences

    def changed(self, key: str, value: Value | None) -> "Preferences":
        """Return the preferences with one of them set or, with None, unset."""
        name = key.replace("-", "_")
        if name in RULES:
            return replace(self, rules=rules_among({**self.rules, name: value}))
        typed: Any = getattr(Preferences, name) if value is None else value
        if value is not None and key in LIST_KEYS:
            typed = Path(str(value))
        elif key == "feedback":
            typed = Feedback(typed)
        elif key == "theme":
            typed = Appearance(typed)
        return replace(self, **{name: typed})

    def without(self, *keys: str) -> "Preferences":
        return reduce(lambda kept, key: kept.changed(key, None), keys, self)

    @property
    def language(self) -> str:
        return str(self.rules.get("language", Rules.language))

    def in_language(self, language: str | None) -> "Preferences":
        """Return the preferences as an option that names a language leaves them, if one does."""
        return self.without(*OWN_LIST_KEYS).changed("language", language) if language else self

    @property
    def wants_sentences(self) -> bool:
        """Whether the output is to suit a screen reader."""
        return self.feedback is Feedback.WORDS


NO_PREFERENCES = Preferences()


def _spelled(key: str) -> str:
    return re.sub("[_ ]", "-", key.strip().lower())


def parse_key(text: str) -> str:
    if (key := _spelled(text)) not in KEYS:
        raise PywordError(f"{quoted(text)} is no preference; they are {', '.join(KEYS)}")
    return key


def _value_and_comment(text: str) -> tuple[str, str]:
    """Split what follows the `=` into its value, which may lack quotes, and its comment."""
    import tomllib

    # The value is the shortest start of the text that is TOML, and has at most a comment after it.
    for comment in islice(re.finditer(r"(?<!\s)\s*+(?:#|$)", text), _MOST_HASH_SIGNS):
        with suppress(tomllib.TOMLDecodeError, RecursionError, ValueError):
            parsed = tomllib.loads(f"key = {text[: comment.start()].strip()}")["key"]
            if isinstance(parsed, str | int):
                return str(parsed), text[comment.start() :].rstrip()
    value = re.split(r"\s#", text)[0].rstrip()
    if not value.strip() or value.strip()[0] in "\"'[{":
        raise PywordError(f"{quoted(value.strip())} is no value")
    return _CURLY_QUOTES.sub(r"\1", value.strip()), text[len(value) :]


def _content(path: Path) -> tuple[bytes, Decoded]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise PywordError(f"it is over the limit of {MAX_BYTES >> 10} KB")
        content = decode(data)
        content.encoding.refuse_binary()
        return data, content
    except (FileNotFoundError, NotADirectoryError):
        return b"", NO_FILE
    except OSError as error:
        raise unreadable(path, error) from error
    except PywordError as error:
        raise PywordError(error.cause, about=f"cannot read {path}") from None


def values_in(path: Path, notify: Notify) -> dict[str, Value]:
    """Return the value of each key that is set, and warn of each line that cannot be read."""
    found: dict[str, Value] = {}
    try:
        _, content = _content(path)
    except PywordError as error:
        notify(error.warning("No preference applies."))
        return found
    for doubt in content.doubts(path):
        notify(doubt)
    for number, line in enumerate(without_fences(content.text).split("\n"), 1):
        try:
            if pair := _LINE.fullmatch(line):
                key = parse_key(pair[1])
                value = KEYS[key](_value_and_comment(pair[2])[0])
                if found.setdefault(key, value) != value:
                    raise PywordError(f"{key} is already set")
            elif line.strip() and not line.strip().startswith("#"):
                raise PywordError(f"expected 'key = value', not {quoted(line.strip())}")
        except PywordError as error:
            problem = f"line {number}: {error}; skipped."
            notify(Notice(Level.WARNING, f"preferences, {problem}", f"{path}, {problem}"))
    return found


def load(path: Path | None, notify: Notify) -> Preferences:
    """Return the preferences of a file or, without a file, the defaults."""
    return Preferences.of(values_in(path, notify)) if path else NO_PREFERENCES


def line_of(key: str, value: Value) -> str:
    import tomlkit

    return f"{key} = {tomlkit.item(value).as_string()}"


def _comment_of(setting: re.Match[str]) -> str:
    with suppress(PywordError):
        return _value_and_comment(setting[2])[1]
    return ""


def _with_line(lines: list[str], key: str, new: str) -> Iterator[str]:
    """Yield the lines, with `new` in place of the first that sets the key, and without the rest."""
    for line in lines:
        setting = _LINE.fullmatch(line)
        if not setting or _spelled(setting[1]) != key:
            yield line
            continue
        if replacement := (new + _comment_of(setting)).strip():
            yield replacement
        new = ""
    if new:
        yield new


def change(path: Path, key: str, value: Value | None, notify: Notify) -> None:
    """Set a preference, or with None unset it. Every other line stays, and every comment."""
    if value is None and not path.exists():
        return
    new = "" if value is None else line_of(key, value)
    with locked(path):
        data, content = _content(path)
        old_lines = content.text.removesuffix("\n").split("\n") if content.text else []
        ending = "\r\n" if b"\r" in data else "\n"
        lines = (line + ending for line in _with_line(old_lines, key, new))
        kept = safe.replace(path, "".join(lines).encode(), backup=content.is_changed_by_saving)
    if kept:
        summary = "The preferences are now in UTF-8."
        notify(Notice(Level.NOTE, summary, f"{summary} Their backup is {kept}"))
