"""Hold what the game screen shows of a match, and change it as the player types.

The game moves at once. The reveal is only a drawing of what has already happened, so no typing is
lost to it.
"""

from itertools import starmap

from pyword.app.row import OPEN, Row, typed_letters
from pyword.app.widgets.grid import BoardView, RowView, finished_board, known_letters, row_of
from pyword.app.widgets.palette import EMPTY, TYPED, UNFIT, WRONG
from pyword.engine import (
    Clue,
    ForbiddenGuess,
    MalformedGuess,
    OtherLetters,
    Round,
    Rules,
    Stage,
    fitting,
)
from pyword.play.match import Match, Overtaken
from pyword.wording.games import shown_secret
from pyword.wording.spelling import Spelling

_STEPS_OF_A_TILE = 2  # In the reveal, a tile is first seen edge-on, and then with its mark.


class State:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.catch_up()
        if match.game.moves and not match.game.over:
            self.say("This is where you left off.")

    def show_stage(self, index: int) -> None:
        """Show a stage afresh. A finished one stays on the board until the player goes on."""
        self.shown = index
        self.row = Row(self.rules.length)
        self.scrolled = 0  # How many guesses the grid is scrolled back, if not all fit.
        self.say("")
        self.unflipped = 0  # The steps of the reveal that remain.

    def say(self, message: str, detail: str = "") -> None:
        self.message = message
        self.detail = detail

    @property
    def stage(self) -> Stage:
        return self.match.game.stages[self.shown]

    @property
    def rules(self) -> Rules:
        return self.match.game.rules

    @property
    def has_ended(self) -> bool:
        """Whether the shown stage is over, and its last guess is revealed."""
        return self.stage.over and not self.unflipped

    @property
    def is_at_the_end(self) -> bool:
        return self.has_ended and self.stage is self.match.game.stages[-1]

    @property
    def spelling(self) -> Spelling:
        return Spelling(in_capitals=True, alphabet=self.match.alphabet)

    @property
    def is_no_word(self) -> bool:
        return self.row.is_full and not self.stage.is_word(self.row.text)

    def _row_state(self, played: Round) -> str:
        if self.is_no_word:
            return WRONG
        is_unfit = self.row.is_full and not fitting(
            [self.row.text], played.clues, self.rules.marking
        )
        return UNFIT if is_unfit else TYPED

    def _turning_row(self, clue: Clue) -> RowView:
        """Return the latest guess with the marks that are revealed so far."""
        steps = _STEPS_OF_A_TILE * self.rules.length - self.unflipped
        turned = steps // _STEPS_OF_A_TILE
        states = tuple(mark if place < turned else TYPED for place, mark in enumerate(clue.marks))
        return RowView(clue.guess, states, turning=turned if steps % _STEPS_OF_A_TILE else -1)

    def _finished(self, number: int, played: Round) -> BoardView:
        secret = shown_secret(played.secret, self.rules, self.match.alphabet)
        return finished_board(number, played.clues, secret)

    def _board(self, number: int, played: Round) -> BoardView:
        clues = tuple(played.clues)
        rows = list(map(row_of, clues))
        is_turning = self.unflipped and len(clues) == len(self.stage.clues)
        if is_turning:
            rows[-1] = self._turning_row(clues[-1])
            clues = clues[:-1]
        elif played.over:
            return self._finished(number, played)
        if played.over:
            return BoardView(number, tuple(rows), clues)
        state = self._row_state(played)
        states = [EMPTY if letter == OPEN else state for letter in self.row.places]
        typed = RowView("".join(self.row.places), tuple(states), self.row.cursor)
        return BoardView(number, (*rows, typed), clues, typed_row=len(rows))

    @property
    def boards(self) -> list[BoardView]:
        """Return what each board of the shown stage is to show."""
        return list(starmap(self._board, enumerate(self.stage.rounds, 1)))

    @property
    def finished_boards(self) -> list[BoardView]:
        """Return every board or round of a finished game."""
        return list(starmap(self._finished, enumerate(self.match.game.rounds, 1)))

    @property
    def moment(self) -> tuple[Match, int, int]:
        """Return a value that changes with every guess and hint, so late answers are dropped."""
        return self.match, len(self.match.game.moves), self.match.hint_steps

    def catch_up(self) -> None:
        """Show where the game stands, which another terminal may have changed."""
        self.show_stage(self.match.game.stages.index(self.match.game.current))

    def go_on(self) -> bool:
        """Move from a finished stage to the next, if there is one."""
        has_next = self.stage.over and self.stage is not self.match.game.stages[-1]
        if has_next:
            self.show_stage(self.shown + 1)
        return has_next

    def scroll(self, guesses: int) -> None:
        self.scrolled = max(0, min(self.scrolled + guesses, len(self.stage.clues)))

    def type(self, text: str) -> None:
        """Fill the row from its cursor. A letter goes on to the next round, if this one is over."""
        try:
            if (
                self.stage.over
                and not self.match.game.over
                and typed_letters(text, self.rules).strip(OPEN)
            ):
                self.go_on()
            if not self.stage.over:
                self.row.type_key(text, self.rules)
        except OtherLetters as error:
            self.say(self.spelling.sentence(error))

    def clear_row(self) -> None:
        self.row = Row(self.rules.length)

    @property
    def known_word(self) -> str | None:
        """Return the word of an open board whose letters are all placed, if there is one."""
        words = (
            known_letters(tuple(played.clues), self.rules)[0] for played in self.stage.open_rounds
        )
        return next((word for word in words if OPEN not in word), None)

    def fill_in(self) -> None:
        if word := self.known_word:
            self.row = Row.of(word)

    def play_row(self) -> None:
        word = self.row.text
        if not self.row.is_full:
            self.say("Fill every open place." if OPEN in word else "Not enough letters.")
            return
        try:
            self.match.guess(word)
        except (MalformedGuess, ForbiddenGuess) as error:
            self.say(self.spelling.sentence(error))
        except Overtaken:
            self.catch_up()
        else:
            self.show_stage(self.shown)
            self.unflipped = _STEPS_OF_A_TILE * self.rules.length

    def give_up(self) -> None:
        try:
            self.match.give_up()
        except Overtaken:
            self.catch_up()
        else:
            self.show_stage(self.shown)
