"""What the board shows of a session, and how the player's acts change it.

The game moves at once. The reveal is only a drawing of what has already happened, so no typing is
lost to it.
"""

from pyword.dialogue import share
from pyword.dialogue.play import Look
from pyword.engine import WORD_LENGTH, ForbiddenGuess, MalformedGuess, Round, WrongLength, fold
from pyword.files.text import UNSAFE, printable
from pyword.records.limits import MAX_NAME, parse_name
from pyword.session import Match, Session
from pyword.solver.hints import Reveal

FLIP_STEPS = 2 * WORD_LENGTH  # each tile is seen edge-on, then face up
_MAX_NOTE = 72  # characters


class State:
    def __init__(self, session: Session, look: Look) -> None:
        self.session, self.look = session, look
        self.match: Match | None = None  # none until the name is known
        self.shown = 0  # the round on the board, which stays after its end until the player goes on
        self.typed = ""
        self.message = ""
        self.notes: list[str] = []
        self.flipped = FLIP_STEPS
        self.hints = 0  # steps taken on this turn
        self.abandoning = False
        self.grids: dict[Match, str] = {}  # to print on exit
        self.held_notes: list[str] = []  # to print on exit too
        session.notify = self._note
        if session.settings.name is not None:
            self._start(session.settings.name)

    @property
    def round(self) -> Round | None:
        return self.match.game.rounds[self.shown] if self.match else None

    @property
    def revealing(self) -> bool:
        return self.flipped < FLIP_STEPS

    @property
    def moment(self) -> tuple[Match | None, int]:
        """What changes with every guess, and makes an answer that is still on its way stale."""
        return self.match, len(self.match.game.guesses) if self.match else 0

    def _note(self, message: str) -> None:
        """Show a note of the session's. A warning or a long note is printed in full on exit."""
        first_line = message.partition("\n")[0]
        if message.startswith("Warning"):
            self.notes.append(printable(f"Warning: {first_line.split(': ')[-1]} (more on exit)"))
        elif len(message) <= _MAX_NOTE:
            self.notes.append(printable(message))
            return
        self.held_notes.append(message)

    def _start(self, name: str) -> None:
        match = self.match = self.session.start(name)
        self._show_round(match.game.rounds.index(match.game.current))
        self._keep_grid(match)

    def _show_round(self, index: int) -> None:
        self.shown, self.typed, self.message = index, "", ""
        self.flipped, self.hints = FLIP_STEPS, 0

    def _keep_grid(self, match: Match) -> None:
        if match.game.over and (self.look.share or match in self.grids):
            self.grids[match] = share.grid(match, self.look.high_contrast)

    def _go_on(self) -> bool:
        """Move from a finished round to the next, if there is one."""
        if self.match and self.round and self.round.over and not self.match.game.over:
            self._show_round(self.shown + 1)
            return True
        return False

    def type(self, text: str) -> None:
        if not self.match:
            self.typed = (self.typed + UNSAFE.sub("", text))[:MAX_NAME]
        elif letters := "".join(c for c in fold(text[:1000]) if c.isalpha() and c.isascii()):
            self._go_on()
            if not self.match.game.over:
                self.typed = (self.typed + letters)[:WORD_LENGTH]

    def enter(self) -> None:
        """Take the name, play the row, or go on to the next round."""
        if not self.match:
            self._start(parse_name(self.typed))
        elif not (self._go_on() or self.match.game.over):
            self.notes.clear()
            try:
                self.match.guess(self.typed)
            except WrongLength:
                self.message = "Not enough letters."
            except (MalformedGuess, ForbiddenGuess) as error:
                self.message = str(error)
            else:
                self._show_round(self.shown)
                self.flipped = 0
                self._keep_grid(self.match)

    def hint(self, match: Match) -> Reveal:
        """Take the next step of this turn's hint."""
        if not match.practice:
            self.notes.append("With a hint, this game is practice.")
        match.took_hint()
        self.hints = min(self.hints + 1, len(Reveal))
        self.message = "Thinking..."
        return list(Reveal)[self.hints - 1]

    def share(self, match: Match) -> str | None:
        """The grid to copy, once there is one."""
        if not match.game.rounds[0].over:
            self.message = "Finish a round first, and there will be a grid to share."
            return None
        self.grids[match] = share.grid(match, self.look.high_contrast)
        self.message = "Copied. It is printed on exit too."
        return self.grids[match]

    def next(self, match: Match) -> None:
        """Go to the next round or game. Leaving a game in play takes two presses."""
        if self._go_on():
            return
        if not (match.game.over or self.abandoning):
            self.abandoning = True
            self.message = "Press ^N again to leave this game for a new one."
            return
        self.abandoning = False
        self.notes.clear()
        self.session.move_on()
        self._start(match.name)
