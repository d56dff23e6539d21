"""How a game is told."""

from typing import NamedTuple

from pyword.terminal import Feedback
from pyword.wording.feedback import Paint, unpainted


class Display(NamedTuple):
    """The defaults are the specified dialogue."""

    feedback: Feedback = Feedback.MARKS
    paint: Paint = unpainted
    high_contrast: bool = False
    share: bool = False
    review: bool = False
    echo: bool = False
    plain: bool = False  # the output's encoding has no squares or blocks
    everyday: bool = False  # `pyword daily`: no question before the game, and the streak after it
    is_specified: bool = True  # the game has no options, so not a byte may be added

    @property
    def is_spoken(self) -> bool:
        """Whether everything is to be said in sentences, for a screen reader."""
        return self.feedback is Feedback.WORDS
