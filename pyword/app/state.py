"""Hold what the game screen shows of a match, and change it as the player types.

The game moves at once. The reveal is only a drawing of what has already happened, so no typing is
lost to it.
"""

from pyword.app.row import OPEN, Row, typed_letters
from pyword.app.widgets.grid import BoardView, known_letters
from pyword.app.widgets.tiles import REFUSED, TYPED, UNFIT
from pyword.engine import ForbiddenGuess, MalformedGuess, OtherLetters, Round, Rules, Stage, fitting
from pyword.play.match import Match, Overtaken
from pyword.wording.texts import sentence


class State:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.catch_up()
        if match.already_played:
            self.show_stage(0)
        elif match.game.moves and not match.game.over:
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
    def is_no_word(self) -> bool:
        return self.row.is_full and not self.stage.is_word(self.row.text)

    def _row_state(self, played: Round) -> str:
        if self.is_no_word:
            return REFUSED
        is_unfit = self.row.is_full and not fitting(
            [self.row.text], played.clues, self.rules.marking
        )
        return UNFIT if is_unfit else TYPED

    @property
    def boards(self) -> list[BoardView]:
        """Return what each board of the shown stage is to show."""
        return [
            BoardView(
                number,
                played.clues,
                row=None if played.over else self.row,
                unflipped=self.unflipped if len(played.clues) == len(self.stage.clues) else 0,
                secret=played.secret if played.over else "",
                row_state=self._row_state(played),
            )
            for number, played in enumerate(self.stage.rounds, 1)
        ]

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
            letters = typed_letters(text, self.rules)
        except OtherLetters as error:
            self.say(sentence(error))
            return
        if letters.strip(OPEN) and not self.match.game.over:
            self.go_on()
        if not self.stage.over:
            self.row.type(letters)

    @property
    def known_word(self) -> str | None:
        """Return the word of an open board whose letters are all placed, if there is one."""
        words = (known_letters(played.clues, self.rules)[0] for played in self.stage.open_rounds)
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
            self.say(str(error))
        except Overtaken:
            self.catch_up()
        else:
            self.show_stage(self.shown)
            self.unflipped = 2 * self.rules.length

    def give_up(self) -> None:
        try:
            self.match.give_up()
        except Overtaken:
            self.catch_up()
        else:
            self.show_stage(self.shown)
