"""The Python API: a game to play, and hints. Neither writes a file."""

from collections.abc import Iterable
from os import PathLike

from pyword import engine
from pyword.engine import Clue, Marking, Rules, Word, one_round, pick_game_words
from pyword.errors import PywordError
from pyword.files.paths import expanded
from pyword.play.opening import first_position
from pyword.solver import hints
from pyword.solver.effort import DEFAULT_SECONDS, Effort, seconds_of
from pyword.solver.objective import Goal
from pyword.solver.review import review as review_round
from pyword.wording.clues import parse_clue
from pyword.wording.results import HintResult, hint_result
from pyword.words.lists import bundled_answers, parse_word, read_list

WordList = Iterable[str] | str | PathLike[str]  # the words, or a file of them


def _words(what: str, texts: Iterable[str], rules: Rules, least: int = 1) -> list[Word]:
    if isinstance(texts, str) or not isinstance(texts, Iterable):
        raise PywordError(f"{what} takes a list of words, such as ['crane'], not {texts!r}")
    words = [parse_word(text, rules) for text in texts]
    if len(words) < least:
        raise PywordError(f"{what} has no words")
    return words


def _listed(what: str, given: WordList, rules: Rules, least: int = 1) -> list[Word]:
    if isinstance(given, str | PathLike):
        return read_list(expanded(given), rules, lambda _notice: None)
    return _words(what, given, rules, least)


def _clue(pair: Iterable[str], rules: Rules) -> Clue:
    match pair:
        case [str(guess), str(marks)]:
            return parse_clue(guess, marks, rules)
    raise PywordError(f"a clue is a pair such as ('crane', 'xygxx'), not {pair!r}")


class Game:
    """A round of six turns for each secret; by default, three of the bundled answers.

    Raises `ValueError` for a secret or a rule that cannot be played.
    """

    def __init__(
        self,
        secrets: Iterable[str] | None = None,
        *,
        marking: str = "pyword",
        hard: bool = False,
        length: int = 5,
        letters: str = "",
    ) -> None:
        rules = Rules(length=length, letters=letters, marking=Marking(marking), hard=hard)
        secrets = pick_game_words(bundled_answers(rules)) if secrets is None else secrets
        self._game = engine.Game(_words("secrets", secrets, rules), rules)

    def guess(self, word: str) -> Clue:
        """Play a word and return `(guess, marks)`. A `ValueError` costs no turn."""
        if self.over:
            raise PywordError("the game is over")
        return self._game.current.guess(parse_word(word, self._game.rules))

    @property
    def clues(self) -> list[Clue]:
        """Those of the round in play, or of the last round once the game is over."""
        return list(self._game.current.clues)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def score(self) -> int:
        return self._game.score


def hint(
    clues: Iterable[tuple[str, str]] = (),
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
    past: WordList | None = None,
    review: bool = False,
) -> HintResult:
    """The best next guesses, with the keys of `solve-hint`'s JSON as attributes.

    `clues` are `(guess, marks)` pairs. `words`, `dictionary` and `past` are each a list or a file,
    and `past` implies `web`. A `time_limit` of `math.inf` searches until the guess is proven.
    Raises `ValueError` on input that it cannot use.
    """
    if type(top) is not int or top < 1:
        raise PywordError(f"top takes a whole number from 1, not {top!r}")
    rules = Rules(length=length, letters=letters, hard=hard)
    start = first_position(
        rules,
        answers=None if words is None else _listed("words", words, rules),
        dictionary=None if dictionary is None else _listed("dictionary", dictionary, rules),
        past=None if past is None else _listed("past", past, rules, least=0),
        marking=None if marking is None else Marking(marking),
        goal=None if goal is None else Goal(goal),
        web=web,
        familiar=familiar,
    )
    position = start.at(one_round([_clue(pair, rules) for pair in clues]))
    if review and not position.clues:
        raise PywordError("a review needs the clues to rate")
    effort = Effort(seconds_of(time_limit))
    found = hints.hint(position, effort, count=top)
    steps = review_round(position, effort) if review and found.can_be_reviewed else None
    return hint_result(found, steps)
