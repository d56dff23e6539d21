"""Spell a game's words inside a sentence: as they are typed, or in capitals as on the tiles."""

from typing import NamedTuple

from pyword.engine.letters import upper
from pyword.engine.messages import respelled


class Spelling(NamedTuple):
    in_capitals: bool = False
    alphabet: str = ""  # Decides the capitals, as Turkish has its own for i.

    def word(self, word: str) -> str:
        if not self.in_capitals:
            return word
        spelled_out = word if "ß" in self.alphabet else word.replace("ß", "ss")
        return "".join(upper(each, self.alphabet) for each in spelled_out)

    def letter(self, letter: str) -> str:
        return self.word(letter) if self.in_capitals else f"'{letter}'"

    def sentence(self, problem: ValueError | str) -> str:
        """Return an error's message as one sentence."""
        message = (
            problem if isinstance(problem, str) else getattr(problem, "problem", problem.args[0])
        )
        text = respelled(message, self.letter)
        return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


AS_TYPED = Spelling()
