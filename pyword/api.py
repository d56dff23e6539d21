"""The Python API plays a game, gives hints and tests a strategy. None of it writes a file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from enum import StrEnum
from os import PathLike
from typing import Any, NamedTuple, TypeVar

from pyword import engine
from pyword.engine import Marking, Rules, checked_clues
from pyword.engine.languages import ENGLISH
from pyword.engine.messages import in_python
from pyword.errors import PywordError, ignore
from pyword.files.paths import expanded
from pyword.play.coach import first_position
from pyword.play.request import Request, WordSource, rules_of, setup_of
from pyword.play.setup import Setup
from pyword.reading.clues import parse_clue
from pyword.results import Evaluation, HintResult, evaluation_of_trial, hint_result
from pyword.solver.coaching import hints
from pyword.solver.coaching.review import rated
from pyword.solver.coaching.review_data import review_of
from pyword.solver.effort import DEFAULT_SECONDS, Effort, seconds_of
from pyword.solver.objective import Goal
from pyword.solver.trial import trial
from pyword.wording.marks import joined
from pyword.words.lists import bundled_answers, parse_word, words_of

WordList = Iterable[str] | str | PathLike[str]  # The words, or a file of them.
_Enum = TypeVar("_Enum", bound=StrEnum)


class Clue(NamedTuple):
    """A guess and its marks. Those of several boards are joined by commas."""

    guess: str
    marks: str


def _public(clues: Iterable[engine.Clue]) -> list[Clue]:
    return [Clue(clue.guess, joined(clue)) for clue in clues]


@contextmanager
def _in_keywords() -> Iterator[None]:
    """Have an error name the keywords of the API, and not the options of the command."""
    try:
        yield
    except ValueError as error:
        error.args = tuple(map(in_python, error.args))
        raise


def _choice(keyword: str, kind: type[_Enum], value: Any) -> _Enum:
    if value not in list(kind):
        choices = " or ".join(repr(choice.value) for choice in kind)
        raise PywordError(f"{keyword} takes {choices}, not {value!r}")
    return kind(value)


def _given(**rules: object) -> dict[str, object]:
    """Return the rules that these keywords set. A switch that is off sets nothing."""
    if rules.get("marking") is not None:
        rules["marking"] = _choice("marking", Marking, rules["marking"])
    return {
        name: value for name, value in rules.items() if value is not None and value is not False
    }


def _texts(keyword: str, given: Iterable[str]) -> list[str]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise PywordError(f"{keyword} takes a list of words, such as ['crane'], not {given!r}")
    return list(given)


def _source(keyword: str, given: WordList | None) -> WordSource | None:
    if isinstance(given, str | PathLike):
        return expanded(given)
    return None if given is None else _texts(keyword, given)


def _setup(request: Request, words: WordList | None, dictionary: WordList | None = None) -> Setup:
    request = replace(
        request,
        words=_source("words", words),
        dictionary=_source("dictionary", dictionary),
        picks_up_words=False,
    )
    return setup_of(request, ignore)


def _clue(pair: Iterable[str], rules: Rules) -> engine.Clue:
    match pair:
        case [str(guess), str(marks)]:
            return parse_clue(guess, marks, rules)
    raise PywordError(f"a clue is a pair such as ('crane', 'xygxx'), not {pair!r}")


@_in_keywords()
def mark_guess(
    guess: str,
    secret: str,
    marking: str = "pyword",
    *,
    length: int = 5,
    letters: str = "",
    language: str = ENGLISH,
) -> str:
    """Return the marks of a guess: `!` right place, `?` elsewhere in the secret, `X` absent.

    Raises `ValueError` unless both words have `length` letters and the marking is `pyword` or
    `wordle`. `letters` are those that do not fold to a-z, beside those of the `language`.
    """
    rules = rules_of(_given(length=length, letters=letters, language=language, marking=marking))
    return engine.marks_for(rules.word(guess), rules.word(secret), rules.marking)


def answers(length: int = 5, *, language: str = ENGLISH) -> list[str]:
    """Return the bundled secret words of this length and language, folded and sorted."""
    return bundled_answers(Rules(length=length, language=language))


class Round:
    """A view of one round of a `Game`, which keeps the secret until the round is over."""

    def __init__(self, played: engine.Round) -> None:
        self._played = played

    def __repr__(self) -> str:
        return f"Round(clues={self.clues}, secret={self.secret!r})"

    @property
    def clues(self) -> list[Clue]:
        return _public(self._played.clues)

    @property
    def over(self) -> bool:
        return self._played.over

    @property
    def won(self) -> bool:
        return self._played.won

    @property
    def points(self) -> int:
        return self._played.points

    @property
    def secret(self) -> str | None:
        return self._played.secret if self.over else None


class Game:
    """A round for each secret.

    Without `secrets`, three are drawn from `words` or from the bundled answers; with a `seed`,
    those that `play --seed` draws. With `real_words`, a guess must be one of those words or of the
    `dictionary`. Each list may be a file, and `language` chooses the bundled ones.
    `turns`, `ultra_hard`, `boards` and `evasive` are the
    variants of `play`. Raises `ValueError` on input that it cannot use.
    """

    @_in_keywords()
    def __init__(
        self,
        secrets: Iterable[str] | None = None,
        *,
        marking: str | None = None,
        hard: bool = False,
        length: int = 5,
        letters: str = "",
        language: str = ENGLISH,
        seed: int | None = None,
        words: WordList | None = None,
        dictionary: WordList | None = None,
        real_words: bool = False,
        turns: int | None = None,
        ultra_hard: bool = False,
        boards: int = 1,
        evasive: bool = False,
    ) -> None:
        rules = _given(
            length=length,
            letters=letters,
            language=language,
            marking=marking,
            hard=hard,
            turns=turns,
            ultra_hard=ultra_hard,
            boards=boards,
            evasive=evasive,
        )
        if evasive and (secrets is not None or seed is not None):
            raise PywordError("evasive cannot be combined with secrets or a seed: it has no secret")
        if seed is not None and type(seed) is not int:
            raise PywordError(f"seed takes a whole number, not {seed!r}")
        if seed is not None and secrets is not None:
            raise PywordError("secrets and seed cannot be combined: each chooses the words")
        chosen = [] if secrets is None else _texts("secrets", secrets)
        if secrets is not None and not chosen:
            raise PywordError("secrets has no words")
        request = Request(
            rules=rules, real_words=real_words, single=None, seed=seed, secrets=chosen
        )
        setup = _setup(request, words, dictionary)
        deal = setup.source.deal(setup.words, setup.rules, setup.single, date.today())
        self._setup = replace(setup, is_marking_assumed=False)
        self._game = setup.game(deal.secrets)

    @_in_keywords()
    def guess(self, word: str) -> Clue:
        """Play a word and return `(guess, marks)`. A `ValueError` costs no turn.

        With several boards the marks are joined by commas, and are empty for a board won before.
        """
        clue = self._open_stage().guess(parse_word(word, self._game.rules))
        return Clue(clue.guess, joined(clue))

    def give_up(self) -> None:
        """End the round in play as lost or, with several boards, all that are open."""
        self._open_stage().give_up()

    def _open_stage(self) -> engine.Stage:
        if self.over:
            raise PywordError("the game is over")
        return self._game.current

    @property
    def clues(self) -> list[Clue]:
        """Return the clues of the round in play, or of the last round once the game is over."""
        return _public(self._game.current.clues)

    @property
    def rounds(self) -> list[Round]:
        """Return the rounds begun so far. The last of them is in play, unless the game is over."""
        stages = self._game.stages
        begun = stages[: stages.index(self._game.current) + 1]
        return [Round(played) for stage in begun for played in stage.rounds]

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def score(self) -> int:
        return self._game.score


def evaluate(
    strategy: Callable[[list[Clue]], str],
    *,
    words: WordList | None = None,
    marking: str | None = None,
    hard: bool = False,
    length: int = 5,
    letters: str = "",
    language: str = ENGLISH,
    turns: int | None = None,
    ultra_hard: bool = False,
    boards: int = 1,
    evasive: bool = False,
) -> Evaluation:
    """Play every secret word with a strategy, and return the totals that `--evaluate` gives.

    `strategy(clues)` returns the next guess. `words` is a list or a file, and by default the
    bundled answers. Raises `ValueError` on input that it cannot use, or on a guess that is refused.
    """
    if not callable(strategy):
        raise PywordError(f"strategy takes a function from clues to a guess, not {strategy!r}")
    with _in_keywords():
        rules = _given(
            length=length,
            letters=letters,
            language=language,
            marking=marking,
            hard=hard,
            turns=turns,
            ultra_hard=ultra_hard,
            boards=boards,
            evasive=evasive,
        )
        setup = _setup(Request(rules=rules, deals=False), words)
        played = trial(lambda clues: strategy(_public(clues)), setup.words, setup.rules)
        return evaluation_of_trial(played, setup.rules)


def _setup_of_game(game: Game, keywords: dict[str, Any]) -> Setup:
    """Return a game's setup, or raise an error if a keyword would change its rules or lists."""
    usual = Rules().to_data()
    for name, value in keywords.items():
        if value is not None and (name == "marking" or value != usual.get(name)):
            raise PywordError(
                f"a Game and {name} cannot be combined: it has its own rules and lists"
            )
    return game._setup


@_in_keywords()
def hint(
    clues: Iterable[tuple[str, str]] | Game = (),
    *,
    marking: str | None = None,
    hard: bool = False,
    goal: str | None = None,
    web: bool = False,
    familiar: bool | None = None,
    words: WordList | None = None,
    dictionary: WordList | None = None,
    top: int = 1,
    time_limit: float = DEFAULT_SECONDS,
    length: int = 5,
    letters: str = "",
    language: str = ENGLISH,
    past: WordList | None = None,
    review: bool = False,
    turns: int | None = None,
    ultra_hard: bool = False,
    boards: int = 1,
    evasive: bool = False,
) -> HintResult:
    """Return the best next guesses, with the keys of `solve-hint`'s JSON as attributes.

    `clues` are `(guess, marks)` pairs, or a `Game`, which brings its own rules and lists.
    `words`, `dictionary` and `past` are each a list or a file, and `past` implies `web`. A
    `time_limit` of `math.inf` searches until the guess is proven. Raises `ValueError` on input that
    it cannot use.
    """
    if type(top) is not int or top < 1:
        raise PywordError(f"top takes a whole number from 1, not {top!r}")
    given = _given(
        length=length,
        letters=letters,
        language=language,
        marking=marking,
        hard=hard,
        turns=turns,
        ultra_hard=ultra_hard,
        boards=boards,
        evasive=evasive,
    )
    request = Request(rules=given, web=web or past is not None, deals=False)
    if isinstance(clues, Game):
        lists = {"words": words, "dictionary": dictionary}
        setup = replace(_setup_of_game(clues, given | lists), web=request.web)
        clues = clues.clues
    else:
        setup = _setup(request, words, dictionary)
    rules = setup.rules
    earlier = None
    if past is not None:
        earlier = words_of(_source("past", past), "past", rules, ignore, least=0)
    chosen_goal = None if goal is None else _choice("goal", Goal, goal)
    start = first_position(setup, past=earlier, goal=chosen_goal, familiar=familiar)
    position = start.at(checked_clues([_clue(pair, rules) for pair in clues], rules))
    if review and not position.clues:
        raise PywordError("review=True needs the clues to rate")
    effort = Effort(seconds_of(time_limit))
    found = hints.hint(position, effort, count=top)
    is_due = review and found.can_be_reviewed
    result = hint_result(found, review_of(rated(position, effort)) if is_due else None)
    return replace(result, message=result.message and in_python(result.message))
