"""PyWord, a word guessing game for the terminal.

The names in ``__all__`` are the whole Python API. Every submodule is internal.
"""

from pyword.engine import mark_guess, pick_game_words

__all__ = ["mark_guess", "pick_game_words"]
__version__ = "1.0.0"
