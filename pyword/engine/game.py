"""Play a game, and choose its words."""

import random
from collections.abc import Callable, Iterable

from pyword.engine.evasion import evasive
from pyword.engine.letters import Word, fold, one_form
from pyword.engine.round import Round, fixed
from pyword.engine.rules import GIVE_UP, Rules
from pyword.engine.stage import Stage

ROUNDS = 3


def draw(
    words: Iterable[Word], chance: random.Random | None = None, count: int = ROUNDS
) -> list[Word]:
    """Return `count` distinct words at random, whatever the list's order.

    Changing this changes the words of every seed.
    """
    distinct = sorted(set(words))
    if len(distinct) < count:
        raise ValueError(f"a game needs {count} distinct words, and there are {len(distinct)}")
    return (chance or random).sample(distinct, count)


def seeded(seed: int) -> random.Random:
    """Return a random generator for a seed. `random.Random` alone would take -7 for 7."""
    return random.Random(seed if seed >= 0 else str(seed))


def pick_game_words(words: Iterable[str]) -> list[str]:
    """Return three distinct lower-case words, drawn with the `random` module, in playing order.

    Raises `ValueError` if there are fewer than three distinct words.
    """
    return draw({fold(word.strip()) for word in words} - {""})


class Game:
    """A round for each secret word: in order or, with several boards, at once.

    An evasive game has one round, whose secret may become any of the `secrets`.
    """

    def __init__(
        self,
        secrets: Iterable[str],
        rules: Rules,
        accepts: Callable[[Word], bool] = lambda _form: True,
        *,
        refuses_repeats: bool = False,
    ) -> None:
        self.rules = rules
        words = list(map(rules.word, secrets))
        if rules.boards > 1 and not len(words) == len(set(map(one_form, words))) == rules.boards:
            raise ValueError(f"{rules.boards} boards need {rules.boards} distinct secret words")
        answers = [evasive(words, rules.marking)] if rules.evasive else list(map(fixed, words))
        self.rounds = [Round(rules, answer) for answer in answers]
        together = [self.rounds] if rules.boards > 1 else [[played] for played in self.rounds]
        self.stages = [Stage(rounds, accepts, refuses_repeats) for rounds in together]

    def may_set_hard(self, hard: bool) -> bool:
        """Whether hard mode can be switched: on before the first guess, and off until the end."""
        if hard:
            return not self.moves and self.rules.boards == 1
        return not self.over

    def set_rules(self, rules: Rules) -> None:
        """Switch the hardness of the whole game. One that leaves hard mode counts as normal."""
        self.rules = rules
        for played in self.rounds:
            played.rules = self.rules

    @property
    def current(self) -> Stage:
        """Return the stage in play, or the last one when the game is over."""
        return next((stage for stage in self.stages if not stage.over), self.stages[-1])

    @property
    def over(self) -> bool:
        return self.stages[-1].over

    @property
    def score(self) -> int:
        return sum(r.points for r in self.rounds)

    @property
    def secrets(self) -> list[Word]:
        return [r.secret for r in self.rounds]

    @property
    def guesses(self) -> list[Word]:
        """Return every guess so far, in order."""
        return [guess for stage in self.stages for guess in stage.guesses]

    @property
    def moves(self) -> list[str]:
        """Return every guess so far, with `GIVE_UP` wherever the player gave up."""
        return [move for stage in self.stages for move in stage.moves]

    def replay(self, moves: Iterable[str]) -> None:
        """Play moves that were already accepted. Any after the end of the game are ignored."""
        for move in moves:
            if move == GIVE_UP:
                self.current.give_up()
            elif not self.over:
                self.current.replay(move)
