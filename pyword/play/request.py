"""Resolve what was asked for, and what the preferences add, into one checked `Setup`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import combinations
from pathlib import Path
from typing import Any

from pyword.engine import ROUNDS, Game, Marking, Rules, Word
from pyword.engine.languages import ENGLISH
from pyword.engine.lists import fingerprint
from pyword.engine.messages import Message, Option
from pyword.engine.rules import RULES
from pyword.errors import Level, Notice, Notify, PywordError, plural
from pyword.files.paths import LOCAL_WORDS, words_path
from pyword.play.challenge import Challenge, parse_code, tidy_code
from pyword.play.deal import Chosen, Daily, Dealer, Drawn, Seeded, words_drawn
from pyword.play.setup import Setup
from pyword.records.game_record import GameRecord
from pyword.records.preferences import NO_PREFERENCES, Preferences
from pyword.records.storage.open_rounds import OpenRound
from pyword.words.lists import is_english, parse_word, secret_words, words_of

WordSource = Path | Iterable[str]  # A file of words, or the words themselves.


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of a command or the keywords of a call. What was not given is None."""

    rules: Mapping[str, Any] = field(default_factory=dict)  # Only those that were given.
    real_words: bool | None = None
    words: WordSource | None = None
    dictionary: WordSource | None = None
    single: bool | None = False  # With None, there is a round for each of the `secrets`.
    daily: bool = False
    day: date | None = None
    seed: int | None = None
    secrets: Sequence[str] = ()
    challenge: str | None = None
    web: bool = False
    deals: bool = True  # Secrets are dealt from the list, so it needs enough of them.
    picks_up_words: bool = True  # `PYWORD_WORDS` or `./words.txt` may name the list.
    # A list that is not English is its own dictionary, unless it comes with one.
    suits_dictionary: bool = False


def wordle_request(rules: Mapping[str, Any], **more: Any) -> Request:
    """Return a request for a single game as the web game plays it: its marks, and real words."""
    usual: dict[str, Any] = {"single": True, "real_words": True, "suits_dictionary": True}
    return Request(rules={"marking": Marking.WORDLE, **rules}, **usual | more)


def _refuse_two_sources(request: Request) -> None:
    sources = {
        "--challenge": request.challenge is not None,
        "--evasive": bool(request.rules.get("evasive")) and request.challenge is None,
        "--secret": bool(request.secrets),
        "--seed": request.seed is not None,
        "--date": request.day is not None,
        "--daily": request.daily and request.day is None,
    }
    given = [option for option, is_given in sources.items() if is_given]
    if len(given) > 1:
        raise PywordError(f"{given[0]} and {given[1]} cannot be combined: each chooses the words")


def _checked_rules(given: Mapping[str, Any]) -> Rules:
    if given.get("ultra_hard") and given.get("hard") is False:
        raise ValueError("ultra-hard is hard too, so it cannot be combined with --no-hard")
    return Rules.from_data(given)


def _are_allowed(given: Mapping[str, Any]) -> bool:
    try:
        _checked_rules(given)
    except ValueError:
        return False
    return True


def _at_fault(given: Mapping[str, Any]) -> list[str]:
    """Return the rules that are wrong by themselves or, if none is, those that clash."""
    wrong = [name for name, value in given.items() if not _are_allowed({name: value})]
    pairs = (
        pair for pair in combinations(given, 2) if not _are_allowed({n: given[n] for n in pair})
    )
    return wrong or list(next(pairs, ()))


def rules_of(given: Mapping[str, Any]) -> Rules:
    """Return the rules with these values, or raise an error that names the options at fault."""
    try:
        return _checked_rules(given)
    except ValueError as error:
        options = [Option(name) for name in _at_fault(given) if RULES[name].label]
        named = [part for option in options for part in (" and ", option)][1:]
        cause = Message(*named, ": ", str(error)) if named else str(error)
        raise PywordError(cause) from None


def _with_challenge(request: Request, challenge: Challenge) -> Request:
    """Return the request with the code's rules. An option against those is an error."""
    fixed = challenge.rules.to_data()
    given = dict(request.rules)
    if "letters" in given:
        given["letters"] = replace(challenge.rules, letters=given["letters"]).letters
    against = [name for name, value in given.items() if value != fixed[name]]
    if request.single and not challenge.is_single:
        against.append("single")
    if against:
        option = Option(against[0]).as_flag()
        raise PywordError(f"--challenge and {option} cannot be combined: the code sets the rules")
    real_words = challenge.real_words if request.real_words is None else request.real_words
    return replace(request, rules=fixed, single=challenge.is_single, real_words=real_words)


def _preferred_rules(
    given: Mapping[str, Any], saved: Preferences, notify: Notify
) -> dict[str, Any]:
    """Return the given rules with each preference that no option overrules, and that fits them."""
    rules = dict(given)
    preferred = dict(saved.rules)
    if rules_of(rules).has_one_stage:  # Such a game has turns of its own.
        preferred.pop("turns", None)
    if "length" not in given and given.get("language", saved.language) != ENGLISH:
        preferred.pop("length", None)  # Only English has a choice of lengths.
    if preferred.get("hard") is False:  # That is the default, which ultra-hard overrules.
        del preferred["hard"]
    for name in [name for name in preferred if name not in given]:
        try:
            _checked_rules(rules | {name: preferred[name]})
        except ValueError as error:
            key = name.replace("_", "-")
            notify(Notice(Level.NOTE, f"the preference {key} is left out: {error}."))
        else:
            rules[name] = preferred[name]
    return rules


def _with_preferences(request: Request, saved: Preferences, notify: Notify) -> Request:
    if language := request.rules.get("language"):
        saved = saved.in_language(language)
        request = replace(request, picks_up_words=False)
    request = replace(request, rules=_preferred_rules(request.rules, saved, notify))
    if request.real_words is None:
        request = replace(request, real_words=saved.real_words)
    if request.challenge is not None:  # A challenge's words may be in any language.
        return request
    if request.words is None and saved.words:
        request = replace(request, words=words_path(None, local=False) or saved.words)
    if request.dictionary is None and saved.dictionary:
        request = replace(request, dictionary=saved.dictionary)
    return request


def _secrets(request: Request, rules: Rules) -> list[Word]:
    count = len(request.secrets)
    if request.single is not None and count != (rules.boards if request.single else ROUNDS):
        wanted = f"once with --single, and otherwise {ROUNDS} times, one for each round"
        if rules.boards > 1:
            wanted = f"{rules.boards} times, one for each board"
        raise PywordError(f"--secret is given {wanted}; it was given {plural(count, 'time')}")
    about = "secrets" if request.single is None else "--secret"
    secrets = [parse_word(text, rules, about) for text in request.secrets]
    try:
        Game(secrets, rules)
    except ValueError as error:
        raise PywordError(str(error), about=about) from None
    return secrets


def _source(request: Request, rules: Rules, challenge: Challenge | None) -> Dealer:
    if challenge:
        return Chosen(challenge.secrets, challenge.alphabet, tidy_code(request.challenge or ""))
    if request.secrets:
        return Chosen(_secrets(request, rules))
    if request.seed is not None:
        return Seeded(request.seed)
    if request.daily or request.day:
        return Daily(request.day)
    return Drawn()


def _list_of_challenge(request: Request, challenge: Challenge, notify: Notify) -> Path | None:
    """Return the file of a challenge's list. Only an evasive one needs any, and the same one."""
    named = _file_of(request.words)
    if not challenge.rules.evasive:
        return named
    for path in dict.fromkeys([named, words_path(named)]):
        if fingerprint(secret_words(path, challenge.rules, notify)) == challenge.pool:
            return path
    problem = "this evasive challenge was played on another list of words"
    raise PywordError(problem, "Ask for that list, and name it with --words.")


def _file_of(source: WordSource | None) -> Path | None:
    return source if isinstance(source, Path) else None


def _list_source(
    request: Request, challenge: Challenge | None, notify: Notify
) -> WordSource | None:
    """Return where the secret words are, or None for the bundled answers."""
    if challenge:
        return _list_of_challenge(request, challenge, notify)
    if request.words is not None or not request.picks_up_words:
        return request.words
    # A daily, the web game and a chosen language are the same in whichever folder they are played.
    is_in_english = request.rules.get("language", ENGLISH) == ENGLISH
    return words_path(
        None, local=is_in_english and not (request.daily or request.day or request.web)
    )


def _picked_up(path: Path, words: list[Word]) -> Notice:
    shown = f"./{path}" if path == LOCAL_WORDS else path
    return Notice(Level.NOTE, f"the secret words come from {shown}, which has {len(words):,}.")


def _with_its_own_language(setup: Setup) -> Setup:
    """Return the setup with a note on which guesses it accepts, if its list has no dictionary.

    A list that is not English then serves as its own dictionary.
    """
    path = setup.words_file
    if not path or setup.dictionary or not setup.real_words or setup.rules.language != ENGLISH:
        return setup
    own = f"one of the {plural(len(setup.words), 'word')} of {path.name}"
    if is_english(setup.words, setup.rules):
        own = f"an English word, or {own}"
    else:
        setup = replace(setup, dictionary=setup.words, dictionary_file=path)
    said = f"A guess must be {own}. --dictionary names more."
    return replace(setup, notes=(Notice(Level.NOTE, said),))


@contextmanager
def _naming_the_preference(
    key: str, source: WordSource | None, preferred: Path | None
) -> Iterator[None]:
    """Have the error of a list say so, if it is a preference that names the list."""
    try:
        yield
    except PywordError as error:
        if preferred is None or source is not preferred:
            raise
        advice = f"The preference '{key}' names that file; 'pyword config unset {key}' removes it."
        raise PywordError(
            error.cause, f"{advice} {error.advice}".strip(), about=error.about
        ) from None


def setup_of(request: Request, notify: Notify, saved: Preferences = NO_PREFERENCES) -> Setup:
    """Check a request, read its lists and return its setup. It wins over `saved` preferences."""
    _refuse_two_sources(request)
    challenge = None if request.challenge is None else parse_code(request.challenge)
    if challenge:
        request = _with_challenge(request, challenge)
    request = _with_preferences(request, saved, notify)
    rules = rules_of(request.rules)
    is_marking_named = "marking" in request.rules
    if not is_marking_named:
        rules = replace(rules, marking=rules.usual_marking(is_like_wordle=request.web))
    if request.single is not None and rules.has_one_stage:
        request = replace(request, single=True)
    source = _source(request, rules, challenge)
    listed = _list_source(request, challenge, notify)
    is_drawn = request.deals and not (isinstance(source, Chosen) or rules.evasive)
    with _naming_the_preference("words", listed, saved.words):
        words = words_of(listed, "words", rules, notify, words_drawn(rules) if is_drawn else 1)
    dictionary = None
    if request.dictionary is not None:
        with _naming_the_preference("dictionary", request.dictionary, saved.dictionary):
            dictionary = words_of(request.dictionary, "dictionary", rules, notify)
    path = _file_of(listed)
    setup = Setup(
        words=words,
        dictionary=dictionary,
        words_file=path,
        dictionary_file=_file_of(request.dictionary),
        source=source,
        rules=rules,
        single=bool(request.single) or rules.has_one_stage,
        real_words=bool(request.real_words),
        web=request.web,
        is_marking_assumed=not is_marking_named and rules.marking is Marking.PYWORD,
        notes=(_picked_up(path, words),) if path and request.words is None else (),
    )
    return _with_its_own_language(setup) if request.suits_dictionary else setup


def _kept_file(option: str, kept: str | None) -> Path | None:
    if kept and not Path(kept).is_file():
        problem = f"the game's list, {kept}, is not there"
        raise PywordError(problem, f"Name it where it is now with {option}.")
    return Path(kept) if kept else None


def setup_of_game(
    game: GameRecord, notify: Notify, words: Path | None = None, dictionary: Path | None = None
) -> Setup:
    """Return the setup of a recorded game, on its own lists or else on those that are named.

    Raises `PywordError` if a list is gone.
    """
    request = Request(
        rules=game.rules.to_data(),
        real_words=game.real_words,
        words=words or _kept_file("--words", game.words_file),
        dictionary=dictionary or _kept_file("--dictionary", game.dictionary_file),
        single=game.is_single,
        web=game.web is not None,
        deals=False,
        picks_up_words=False,
    )
    return setup_of(request, notify)


def setup_of_round(played: OpenRound, notify: Notify) -> Setup:
    """Return the setup of an open round of a web game. Raises `PywordError` if a list is gone."""
    request = Request(
        rules=played.rules.to_data(),
        words=_kept_file("--words", played.words_file),
        dictionary=_kept_file("--dictionary", played.dictionary_file),
        web=True,
        deals=False,
        picks_up_words=False,
    )
    return setup_of(request, notify)
