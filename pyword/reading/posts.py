"""Read a share text as people post it: its rows of squares pair with its words, in order.

One rule reads every layout. Grids that stand abreast make a *band*, which ends once all of them are
won, or at a line without squares. The grids of the bands are the boards, in reading order.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from pyword.engine import ABSENT, PLACED, Marks, Rules
from pyword.errors import PywordError, plural
from pyword.reading.clues import SQUARE, Pair, is_word, parse_marks, with_squares, written_pairs
from pyword.wording.marks import BETWEEN_BOARDS

_SCORE = re.compile(r"[\dX]/\d")  # A line such as `Wordle 1,234 4/6` or `Skill 72/99` has no guess.
_COUNT_OR_LABEL = re.compile(r"\d[\d,.]*(?: +words?\b)?|^[\w ]*:")
_REMARK = re.compile(r"(?<=[^\W\d_])(?:!<|\|\|)?(?:\s*[-–—(;.!?]|,\s[a-z]+\s|\s*[^\w\s,:<>|]).*")
_MOST_GRIDS = 8
_AS_SQUARES = str.maketrans("!?X.", "🟩🟨⬛⬛")
_LETTERS = re.compile(r"[^\W\d_]+")


def with_plain_rows_as_squares(text: str, rules: Rules) -> str:
    """Give squares to the rows that PyWord's share text has on a terminal without emoji."""
    cell = rf"[!?X.]{{{rules.length}}}"
    return re.sub(rf"(?m)^{cell}(?: {cell})?$", lambda row: row[0].translate(_AS_SQUARES), text)


def has_squares(text: str) -> bool:
    return re.search(SQUARE, with_squares(text)) is not None


def _words_in(stretch: str, rules: Rules, *, is_beside_a_row: bool) -> list[str]:
    """Return the guesses in a stretch of a line, whatever spoiler marks or counts it has.

    If it has other words too, it is a remark. Beside a row, that may still start with a guess.
    """
    if _SCORE.search(stretch):
        return []
    tokens = _LETTERS.findall(_COUNT_OR_LABEL.sub(" ", stretch))
    if all(is_word(token, rules) for token in tokens):
        return tokens
    return tokens[:1] if is_beside_a_row and is_word(tokens[0], rules) else []


def _cells_and_words(line: str, rules: Rules) -> tuple[list[Marks], list[str]]:
    """Return a line's marks, each of one board, and its words. Commas may hold a board's place."""
    one_board = replace(rules, boards=1)
    run = rf"{SQUARE}(?:[ \t]*{SQUARE}){{{rules.length - 1}}}(?!{SQUARE})"
    joined_runs = rf"(,*{run}(?:,+{run})*,*)" if rules.boards > 1 else f"({run})"
    parts = re.split(joined_runs, line)
    cells: list[Marks] = []
    words: list[str] = []
    for place, part in enumerate(parts):
        if place % 2:
            cells += [(parse_marks(cell, one_board) or [""])[0] for cell in part.split(",")]
            continue
        if has_squares(part):
            raise PywordError(f"a row of squares does not have {rules.length} of them")
        for token in _words_in(part, rules, is_beside_a_row=len(parts) > 1):
            if marks := parse_marks(token, one_board):
                cells += marks
            else:
                words.append(token)
    is_beside_each_grid = len(cells) > 1 and len(set(words)) == 1 and rules.boards > 1
    return cells, words[:1] if is_beside_each_grid else words


def _is_won(grid: list[Marks]) -> bool:
    return bool(grid) and set(grid[-1]) == {PLACED}


@dataclass
class _Band:
    grids: list[list[Marks]] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    def add(self, row: list[Marks]) -> None:
        """Add a cell to each grid. Blank squares below a win only fill the space."""
        self.grids += [[] for _ in row[len(self.grids) :]]
        for grid, marks in zip(self.grids, row, strict=False):
            if marks.strip(ABSENT) or (marks and not _is_won(grid)):
                grid.append(marks)


def _rows(cells: list[Marks], boards: int) -> Iterator[list[Marks]]:
    return (cells[start : start + boards] for start in range(0, len(cells), boards))


def _bands(text: str, rules: Rules) -> list[_Band]:
    bands = [_Band()]
    is_after_a_gap = False
    for line in re.sub("[\ufe0e\ufe0f]", "", with_squares(text)).split("\n"):
        cells, words = _cells_and_words(line, rules)
        for row in _rows(cells, rules.boards):
            grids = bands[-1].grids
            has_ended = grids and (is_after_a_gap or all(map(_is_won, grids)))
            if has_ended and sum(len(band.grids) for band in bands) < rules.boards:
                bands.append(_Band())
            bands[-1].add(row)
            is_after_a_gap = False
        bands[-1].words += words
        is_after_a_gap = not cells
    return bands


def _guesses(bands: list[_Band]) -> list[str]:
    """Return the words in their order. Those that stand beside every band count once."""
    longest = max((band.words for band in bands), key=len)
    if all(band.words == longest[: len(band.words)] for band in bands):
        return longest
    return [word for band in bands for word in band.words]


def _without_remarks(text: str) -> str:
    """Return the text without what follows a dash, a bracket or the like on a line of words."""
    return "\n".join(
        line if has_squares(line) else _REMARK.sub("", line) for line in text.split("\n")
    )


def grids_in(text: str, rules: Rules) -> int:
    """Return how many boards a text has, or 0 if its rows stand so that it does not show."""
    bands = _bands(text, Rules.from_data({"boards": _MOST_GRIDS, "length": rules.length}))
    grids = [grid for band in bands for grid in band.grids]
    has_long_grid = any(len(grid) > 1 for grid in grids)
    return len(grids) if has_long_grid else 0


def posted(text: str, rules: Rules) -> tuple[list[str], list[str]]:
    """Return the words of a text, and the marks of each turn, with commas between the boards."""
    bands = _bands(text, rules)
    grids = [grid for band in bands for grid in band.grids]
    if grids and len(grids) != rules.boards:
        found = f"the text has {plural(len(grids), 'grid')} of squares"
        raise PywordError(f"{found}, for {rules.boards} boards", "Check the number of boards.")
    turns = max(map(len, grids), default=0)
    for number, grid in enumerate(grids, 1):
        if len(grid) < turns and not _is_won(grid):
            problem = f"board {number} is not won, and has {len(grid)} of the {turns} rows"
            raise PywordError(problem, "Paste the whole text.")
    rows = [
        BETWEEN_BOARDS.join(grid[turn] if turn < len(grid) else "" for grid in grids)
        for turn in range(turns)
    ]
    words = _guesses(bands)
    if len(words) < len(rows):  # A guess may stand before a remark, as in `FOUND - a coin toss`.
        with_remarked = _guesses(_bands(_without_remarks(text), rules))
        words = with_remarked if len(with_remarked) == len(rows) else words
    return words, rows


def posted_pairs(text: str, rules: Rules) -> list[Pair]:
    """Return each word of a text with its row of marks. Their counts must be equal."""
    words, rows = posted(text, rules)
    if len(rows) != len(words):
        counts = f"{plural(len(rows), 'row')} of squares, but {plural(len(words), 'word')}"
        raise PywordError(f"the text has {counts}", "Give the guess of each row, in their order.")
    return list(zip(words, rows, strict=True))


def pairs_of_arguments(texts: Sequence[str], rules: Rules, *, needs_marks: bool) -> list[Pair]:
    """Return the guesses and marks of a command line, or of a line that was typed."""
    if has_squares(" ".join(texts)):
        return posted_pairs(" ".join(texts), rules)
    return list(written_pairs(texts, rules, needs_marks=needs_marks))
