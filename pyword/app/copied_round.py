"""Hold a round of a web game as the player copies it: a word, and then the colour of each tile."""

from collections.abc import Sequence

from pyword.app.row import OPEN, Row, typed_letters
from pyword.app.widgets.grid import BoardView
from pyword.engine import ABSENT, MISPLACED, PLACED, Clue
from pyword.errors import PywordError
from pyword.play.web_game import NoWordFits, WebGame
from pyword.reading.clues import clues_after, parse_marks
from pyword.reading.posts import posted, with_plain_rows_as_squares
from pyword.reading.transcript import pairs_of_transcript
from pyword.solver.position import Position
from pyword.wording.hint import diagnosis_text

_NEXT_MARK = {ABSENT: MISPLACED, MISPLACED: PLACED, PLACED: ABSENT}
_MARK_OF_KEY = {"g": PLACED, "y": MISPLACED, "x": ABSENT, "b": ABSENT}


class CopiedRound:
    """The tiles of the typed row are numbered from 0, on through the boards."""

    def __init__(self, game: WebGame) -> None:
        self.game = game
        self._begin_row()

    @property
    def position(self) -> Position:
        return self.game.position

    def _go_to(self, clues: Sequence[Clue], pasted_marks: Sequence[str] | None = None) -> None:
        try:
            self.game.play(clues, pasted_marks)
        except NoWordFits as error:
            raise PywordError(diagnosis_text(error.diagnosis)) from None
        self._begin_row()

    def _begin_row(self) -> None:
        position = self.position
        rules = position.rules
        self.row = Row(rules.length)
        self.marks = [ABSENT] * (rules.length * rules.boards)
        won = position.won_boards
        self.open_tiles = [n for n in range(len(self.marks)) if n // rules.length not in won]
        self.cursor = 0  # Among the open tiles, once the row is full.
        if self.next_pasted_marks:
            self._take_marks(parse_marks(self.next_pasted_marks, rules) or ())

    @property
    def next_pasted_marks(self) -> str:
        """Return the pasted marks that await the next word, or nothing."""
        played = len(self.position.clues)
        return self.game.pasted_marks[played] if played < len(self.game.pasted_marks) else ""

    def _take_marks(self, boards: tuple[str, ...]) -> None:
        blank = ABSENT * self.position.rules.length
        self.marks = [mark for marks in boards for mark in marks or blank]

    def _marks_of(self, board: int) -> str:
        length = self.position.rules.length
        return "".join(self.marks[board * length : (board + 1) * length])

    @property
    def boards(self) -> list[BoardView]:
        views = []
        for number, board in enumerate(self.position.boards):
            view = BoardView(number + 1, board.clues, None if board.over else self.row)
            if view.row and self.row.is_full:
                view = view._replace(row=self._row_on(number), row_marks=self._marks_of(number))
            views.append(view)
        return views

    def _row_on(self, board: int) -> Row:
        """Return the full row with the cursor, if that is on this board."""
        row = Row.of(self.row.text)
        if self.cursor < len(self.open_tiles):
            own, place = divmod(self.open_tiles[self.cursor], len(row.places))
            row.move_to(place if own == board else len(row.places))
        return row

    def type(self, text: str) -> None:
        """Take a letter of the word or, once that is full, a key that colours the next tile."""
        if not self.row.is_full:
            self.row.type(typed_letters(text, self.position.rules).replace(OPEN, ""))
        elif self.cursor < len(self.open_tiles):
            tile = self.open_tiles[self.cursor]
            if text == " ":
                self.change_colour(tile)
            elif mark := _MARK_OF_KEY.get(text.lower()):
                self.marks[tile] = mark
                self.cursor += 1

    def fill_in(self, word: str) -> None:
        self.row = Row.of(word)

    def move(self, tiles: int) -> None:
        if self.row.is_full:
            self.cursor = max(0, min(self.cursor + tiles, len(self.open_tiles) - 1))

    def change_colour(self, tile: int) -> None:
        if self.row.is_full:
            self.marks[tile] = _NEXT_MARK[self.marks[tile]]
            self.cursor = self.open_tiles.index(tile)

    def rub_out(self) -> None:
        """Take back the last key: a colour, else a letter, else the guess before."""
        if self.row.is_full and self.cursor:
            self.cursor -= 1
            self.marks[self.open_tiles[self.cursor]] = ABSENT
        elif self.row.text:
            self.row.rub_out()
        elif self.position.clues:
            self.undo()

    def undo(self) -> None:
        """Take the last guess back into the row, so that it can be corrected."""
        *earlier, clue = self.position.clues
        self._go_to(earlier)
        self.fill_in(clue.guess)
        self._take_marks(clue.boards)

    def enter(self) -> None:
        """Add the row as a clue. Raises `PywordError`, and keeps the row, if it cannot be one."""
        position = self.position
        if not self.row.is_full:
            raise PywordError("Not enough letters")
        won = position.won_boards
        marks = ("" if n in won else self._marks_of(n) for n in range(position.rules.boards))
        self._go_to([*position.clues, Clue(self.row.text, *marks)])

    def paste(self, text: str) -> None:
        """Take the round of a pasted text. With squares alone, the words are yet to come."""
        start = self.position.at([])
        words, rows = posted(with_plain_rows_as_squares(text, start.rules), start.rules)
        if words or not rows:
            pairs = pairs_of_transcript(text, start.rules, needs_marks=True)
            self._go_to(clues_after(start, pairs), ())
        else:
            self._go_to([], rows)
