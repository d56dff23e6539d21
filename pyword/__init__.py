"""PyWord, a word guessing game for the terminal.

The names in ``__all__`` are the whole Python API. Every submodule is internal.
"""

TYPE_CHECKING = False  # nothing is imported here, so that the command can take Ctrl-C at once
if TYPE_CHECKING:
    from pyword.api import Game, hint
    from pyword.engine import mark_guess, pick_game_words

__all__ = ["Game", "hint", "mark_guess", "pick_game_words"]
__version__ = "1.2.0"


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'pyword' has no attribute {name!r}")
    from importlib import import_module

    home = "pyword.api" if name in ("Game", "hint") else "pyword.engine"
    return getattr(import_module(home), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
