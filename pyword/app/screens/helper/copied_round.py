"""Hold a round of a web game as the player copies it: a word, and then the colour of each tile."""

from collections.abc import Sequence

from pyword.app.row import OPEN, Row
from pyword.app.widgets.grid import BoardView, RowView, row_of
from pyword.app.widgets.palette import EMPTY, TYPED
from pyword.engine import ABSENT, MISPLACED, PLACED, Clue
from pyword.errors import PywordError
from pyword.play.web_game import NoWordFits, WebGame
from pyword.reading.clues import clues_after, parse_marks
from pyword.reading.posts import posted, with_plain_rows_as_squares
from pyword.reading.transcript import pairs_of_transcript
from pyword.solver.position import Position
from pyword.wording.hint import diagnosis_text
from pyword.wording.spelling import Spelling

_NEXT_MARK = {ABSENT: MISPLACED, MISPLACED: PLACED, PLACED: ABSENT}
_MARK_OF_KEY = {"g": PLACED, "y": MISPLACED, "x": ABSENT, "b": ABSENT}


class CopiedRound:
    """One row is typed at a time: the next one, or an earlier one that is corrected.

    Its tiles are numbered from 0, on through the boards.
    """

    def __init__(self, game: WebGame) -> None:
        self.game = game
        self.spelling = Spelling(in_capitals=True, alphabet=game.setup.alphabet)
        self.choose_row(len(self.position.clues))

    @property
    def position(self) -> Position:
        return self.game.position

    def _go_to(self, clues: Sequence[Clue], pasted_marks: Sequence[str] | None = None) -> None:
        try:
            self.game.play(clues, pasted_marks)
        except NoWordFits as error:
            raise PywordError(diagnosis_text(error.diagnosis, self.spelling)) from None
        self.choose_row(len(self.position.clues))

    def choose_row(self, turn: int) -> None:
        """Type in the row of this turn, counted from 0. An earlier one comes back as it was."""
        position = self.position
        rules = position.rules
        self.turn = max(0, min(turn, len(position.clues)))
        self.row = Row(rules.length)
        self.marks = [ABSENT] * (rules.length * rules.boards)
        won = position.at(position.clues[: self.turn]).won_boards
        self.open_tiles = [n for n in range(len(self.marks)) if n // rules.length not in won]
        self.cursor = 0  # Among the open tiles, once the row is full.
        if self.is_correcting:
            self._put_back(position.clues[self.turn])
        elif self.next_pasted_marks:
            self._take_marks(parse_marks(self.next_pasted_marks, rules) or ())

    @property
    def is_correcting(self) -> bool:
        return self.turn < len(self.position.clues)

    @property
    def is_typing(self) -> bool:
        return self.is_correcting or not self.position.over

    @property
    def next_pasted_marks(self) -> str:
        """Return the pasted marks that await the next word, or nothing."""
        played = len(self.position.clues)
        return self.game.pasted_marks[played] if played < len(self.game.pasted_marks) else ""

    def _put_back(self, clue: Clue) -> None:
        self.fill_in(clue.guess)
        self._take_marks(clue.boards)

    def _take_marks(self, boards: tuple[str, ...]) -> None:
        blank = ABSENT * self.position.rules.length
        self.marks = [mark for marks in boards for mark in marks or blank]

    def _marks_of(self, board: int) -> str:
        length = self.position.rules.length
        return "".join(self.marks[board * length : (board + 1) * length])

    def _typed_row(self, board: int) -> RowView:
        letters = "".join(self.row.places)
        marks = tuple(self._marks_of(board))
        if not self.row.is_full:
            plain = tuple(EMPTY if letter == OPEN else TYPED for letter in letters)
            is_coloured = self.is_correcting or self.next_pasted_marks
            return RowView(letters, marks if is_coloured else plain, self.row.cursor)
        tile = self.open_tiles[self.cursor] if self.cursor < len(self.open_tiles) else -1
        own, place = divmod(tile, len(letters))
        return RowView(letters, marks, place if own == board else -1)

    def _pasted_rows(self, board: int) -> list[RowView]:
        """Return a board's colours that were pasted, and whose words are yet to come."""
        rules = self.position.rules
        waiting = self.game.pasted_marks[len(self.position.clues) :]
        rows = (boards[board] for text in waiting if (boards := parse_marks(text, rules)))
        return [RowView(OPEN * rules.length, tuple(marks)) for marks in rows if marks]

    @property
    def boards(self) -> list[BoardView]:
        views = []
        for number, board in enumerate(self.position.boards):
            rows = [*map(row_of, board.clues), *self._pasted_rows(number)]
            view = BoardView(number + 1, tuple(rows), board.clues)
            if self.is_typing and number * board.rules.length in self.open_tiles:
                rows[self.turn : self.turn + 1] = [self._typed_row(number)]
                view = view._replace(rows=tuple(rows), typed_row=self.turn)
            views.append(view)
        return views

    def type(self, text: str) -> None:
        """Take a letter of the word or, once that is full, a key that colours the next tile."""
        if not self.row.is_full or self.row.takes_accent(text):
            self.row.type_key(text.replace(OPEN, "").strip(), self.position.rules)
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
        if self.row.is_full and tile in self.open_tiles:
            self.marks[tile] = _NEXT_MARK[self.marks[tile]]
            self.cursor = self.open_tiles.index(tile)

    def rub_out(self) -> None:
        """Take back the last key: a colour, else a letter, else the guess before."""
        if self.row.is_full and self.cursor:
            self.cursor -= 1
            self.marks[self.open_tiles[self.cursor]] = ABSENT
        elif self.row.text:
            self.row.rub_out()
        elif self.position.clues and not self.is_correcting:
            self.undo()

    def undo(self) -> None:
        """Take the last guess back into the row, so that it can be corrected."""
        *earlier, clue = self.position.clues
        self._go_to(earlier)
        self._put_back(clue)

    def enter(self) -> None:
        """Make the row its turn's clue. Raises `PywordError`, and keeps the row, if it is none."""
        position = self.position
        if not self.row.is_full:
            raise PywordError("Not enough letters")
        clues = list(position.clues)
        won = position.at(clues[: self.turn]).won_boards
        marks = ("" if n in won else self._marks_of(n) for n in range(position.rules.boards))
        clues[self.turn : self.turn + 1] = [Clue(self.row.text, *marks)]
        self._go_to(clues)

    def paste(self, text: str) -> None:
        """Take the round of a pasted text. With squares alone, the words are yet to come."""
        start = self.position.at([])
        words, rows = posted(with_plain_rows_as_squares(text, start.rules), start.rules)
        if words or not rows:
            pairs = pairs_of_transcript(text, start.rules, needs_marks=True)
            self._go_to(clues_after(start, pairs), ())
        else:
            self._go_to([], rows)
