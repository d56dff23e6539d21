"""Turn what the player asked for, and what the preferences add, into the settings of a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from pyword.engine import ROUNDS, Marking, Rules, Word
from pyword.engine.letters import parse_letters
from pyword.errors import Level, Notice, Notify, PywordError, plural
from pyword.files.paths import recorded, words_path
from pyword.play.challenge import Challenge, parse_code
from pyword.play.deal import Chosen, Daily, Dealer, Drawn, Seeded
from pyword.play.recorder import Places
from pyword.records.dailies import Series
from pyword.records.limits import parse_name
from pyword.words.lists import is_english, parse_word, read_list, secret_words


@dataclass(frozen=True, kw_only=True)
class Choices:
    """The options of `play` and `daily`, by their names. An option that was not given is None."""

    name: str | None = None
    marking: Marking | None = None
    hard: bool | None = None
    real_words: bool | None = None
    turns: int | None = None
    length: int | None = None
    letters: str | None = None
    words: Path | None = None
    dictionary: Path | None = None
    single: bool = False

    daily: bool = False
    day: date | None = None
    seed: int | None = None
    secrets: Sequence[str] = ()
    challenge: str | None = None


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What a run of the program plays."""

    words: list[Word]
    dictionary: list[Word] | None = None  # If it is set, it replaces the bundled one.
    words_file: Path | None = None  # It is None for the bundled answers.
    dictionary_file: Path | None = None
    source: Dealer = field(default_factory=Drawn)
    rules: Rules = field(default_factory=Rules)
    real_words: bool = False
    single: bool = False
    name: str | None = None
    remembers_name: bool = False  # A name that is asked for becomes a preference.
    greeting: Notice | None = None  # It is shown at the start of the first game.
    places: Places = field(default_factory=Places)
    today: Callable[[], date] = date.today

    @property
    def is_daily_word(self) -> bool:
        """Whether this is the web game's kind of play, which has no score or Hall of Fame."""
        return self.single and isinstance(self.source, Daily)

    def series_of(self, player: str) -> Series:
        """Return the player's series of dailies under these settings."""
        return Series(player, self.words, recorded(self.words_file), self.single)


def _refuse_two_sources(choices: Choices) -> None:
    sources = {
        "--challenge": choices.challenge is not None,
        "--secret": bool(choices.secrets),
        "--seed": choices.seed is not None,
        "--date": choices.day is not None,
        "--daily": choices.daily and choices.day is None,
    }
    given = [option for option, is_given in sources.items() if is_given]
    if len(given) > 1:
        raise PywordError(f"{given[0]} and {given[1]} cannot be combined: each chooses the words")


def _with_challenge(choices: Choices, challenge: Challenge) -> Choices:
    """Return the choices with the code's rules. A choice against those is an error."""
    fixed = challenge.rules.to_data()
    fixed["single"] = len(challenge.secrets) == 1
    for name, value in fixed.items():
        given = getattr(choices, name)
        if name == "letters" and given:
            given = parse_letters(given)
        is_unsaid = given is None or (name == "single" and not given)
        if not is_unsaid and given != value:
            problem = f"--challenge and --{name} cannot be combined: the code sets the rules"
            raise PywordError(problem)
    if choices.real_words is None:
        fixed["real_words"] = challenge.real_words
    return replace(choices, **fixed)


def _with_preferences(choices: Choices, saved: Mapping[str, Any]) -> Choices:
    preferred = {key.replace("-", "_"): value for key, value in saved.items()}
    if choices.challenge is not None:  # A challenge's words may be in any language.
        preferred.pop("words", None)
        preferred.pop("dictionary", None)
    if "words" in preferred:
        preferred["words"] = words_path(None, local=False) or Path(preferred["words"])
    if "dictionary" in preferred:
        preferred["dictionary"] = Path(preferred["dictionary"])
    unsaid = {name for name, value in vars(choices).items() if value is None}
    return replace(choices, **{name: preferred[name] for name in unsaid & preferred.keys()})


def _secrets(choices: Choices, rules: Rules) -> list[Word]:
    if len(choices.secrets) != (1 if choices.single else ROUNDS):
        raise PywordError(
            f"--secret is given once with --single, and otherwise {ROUNDS} times, one for each "
            f"round; it was given {plural(len(choices.secrets), 'time')}"
        )
    return [parse_word(text, rules, "--secret") for text in choices.secrets]


def _source(choices: Choices, rules: Rules, today: Callable[[], date]) -> Dealer:
    if choices.secrets:
        return Chosen(_secrets(choices, rules))
    if choices.seed is not None:
        return Seeded(choices.seed)
    if choices.daily or choices.day:
        return Daily(today, choices.day)
    return Drawn()


def rules_of(choices: Choices) -> Rules:
    """Return the rules that the choices name. Any other rule takes its default."""
    return Rules.from_data(vars(choices))


def settings_of(
    choices: Choices,
    saved: Mapping[str, Any],
    places: Places,
    today: Callable[[], date],
    notify: Notify,
) -> Settings:
    """Read the word lists and return the settings. A choice wins over a `saved` preference."""
    _refuse_two_sources(choices)
    challenge = None if choices.challenge is None else parse_code(choices.challenge)
    if challenge:
        choices = _with_challenge(choices, challenge)
    choices = _with_preferences(choices, saved)
    rules = rules_of(choices)
    source: Dealer
    if challenge:
        source = Chosen(challenge.secrets, challenge.alphabet, has_fixed_rules=True)
        path = choices.words  # A challenge needs no list, so none is picked up.
    else:
        source = _source(choices, rules, today)
        path = words_path(choices.words, local=not isinstance(source, Daily))
    return Settings(
        name=None if choices.name is None else parse_name(choices.name),
        words=secret_words(path, rules, notify, ROUNDS),
        dictionary=read_list(choices.dictionary, rules, notify) if choices.dictionary else None,
        words_file=path,
        dictionary_file=choices.dictionary,
        source=source,
        rules=rules,
        real_words=bool(choices.real_words),
        single=choices.single,
        places=places,
        today=today,
    )


def with_its_own_language(settings: Settings) -> Settings:
    """Return a daily's settings with a note on which guesses it accepts, if it has no dictionary.

    A list that is not English then serves as its own dictionary.
    """
    path = settings.words_file
    if not path or settings.dictionary or not settings.real_words:
        return settings
    own = f"one of the {plural(len(settings.words), 'word')} of {path.name}"
    advice = "--dictionary names more."
    if is_english(settings.words, settings.rules):
        said = f"A guess must be an English word, or {own}. {advice}"
        return replace(settings, greeting=Notice(Level.NOTE, said))
    greeting = Notice(Level.NOTE, f"A guess must be {own}. {advice}")
    return replace(settings, dictionary=settings.words, dictionary_file=path, greeting=greeting)
