"""PyWord is a word guessing game for the terminal.

The names in ``__all__`` are the whole Python API. Every submodule is internal.
"""

TYPE_CHECKING = False  # Nothing is imported here, so that the command can take Ctrl-C at once.
if TYPE_CHECKING:
    from pyword.api import Game, answers, evaluate, hint, mark_guess
    from pyword.engine import pick_game_words

__all__ = ["Game", "answers", "evaluate", "hint", "mark_guess", "pick_game_words"]
__version__ = "1.6.0"


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'pyword' has no attribute {name!r}")
    from importlib import import_module

    home = "pyword.engine" if name == "pick_game_words" else "pyword.api"
    return getattr(import_module(home), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
