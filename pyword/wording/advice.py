"""Draw a hint: in full, for one turn of many, for a small space, or as sentences alone."""

from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from pyword.wording.hint import Counsel, HintTold, Suggested, WordsTold, chance_text
from pyword.wording.spoken import in_a_row

_WIDTH = 76
_INDENT = "  "
_LISTED = 60
_BRIEFLY_LISTED = 21
_LISTED_IN_A_TURN = 3
_LISTED_ON_A_BOARD = 6


def _filled(pieces: Iterable[str], indent: str = "") -> list[str]:
    """Return lines of the pieces, with spaces between them. No piece is broken."""
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1]) + 1 + len(piece) <= _WIDTH:
            lines[-1] += f" {piece}"
        else:
            lines.append(indent + piece)
    return lines


def _pieces(*sentences: str) -> list[str]:
    return [word for sentence in sentences for word in sentence.split()]


def listed(board: WordsTold, limit: int | None) -> list[str]:
    """Return up to `limit` words with their chances, as pieces that spaces are to join."""
    pieces = list(board.words[:limit])
    if board.chances:
        commas = [*("," for _ in pieces[1:]), ""]
        entries = zip(pieces, board.chances, commas, strict=False)
        pieces = [f"{word} {chance_text(chance)}{comma}" for word, chance, comma in entries]
    if more := len(board.words) - len(pieces):
        pieces += ["...", "and", f"{more:,}", "more"]
    return pieces


def _board_lines(board: WordsTold, limit: int | None) -> list[str]:
    sentences = _pieces(f"Board {board.board}:", board.count_text, board.unnamed, board.letter)
    return _filled(sentences + (listed(board, limit) if board.is_narrowed else []))


def _only_board_lines(board: WordsTold, limit: int | None) -> list[str]:
    lines = _filled(_pieces(board.count_text, board.unnamed)) if board.left else [board.count_text]
    if board.letter:
        lines.append(board.letter)
    if board.is_narrowed or board.words[:limit] == board.words:
        lines += _filled(listed(board, limit), _INDENT)
    return lines


def _table(counsel: Counsel) -> list[str]:
    first = counsel.suggested[0]
    width = max(len("guess"), len(first.guess))
    rows = [f"   #  {'guess':{width}}{'' if first.points is None else '  points'}  guesses    wins"]
    for rank, each in enumerate(counsel.suggested, 1):
        points = "" if each.points is None else f"  {each.points:6.3f}"
        row = f"{rank:4}  {each.guess:{width}}{points}  {each.guesses:7.3f}  {each.wins:>6}"
        rows.append(f"{row}  could be the word" if each.could_win else row)
    return rows


def hint_text(hint: HintTold) -> str:
    """Return the guess, then why, then the words that are left."""
    lines = []
    if counsel := hint.counsel:
        lines += [counsel.heading, *_filled(_pieces(counsel.reason, *counsel.outlook), _INDENT), ""]
        if len(counsel.suggested) > 1:
            lines += [*_table(counsel), ""]
    lines += _filled(_pieces(hint.opening))
    for board in hint.boards:
        if board.board:
            lines += _board_lines(board, _LISTED_ON_A_BOARD if counsel else None)
        else:
            most = _BRIEFLY_LISTED if board.chances else _LISTED
            lines += _only_board_lines(board, most if counsel else None)
    return "\n".join([*lines, *filter(None, [hint.outside_the_list]), *hint.on_the_marking])


def turn_text(hint: HintTold) -> str:
    """Return a hint for one turn of many: the guess, the count, and the likeliest words."""
    if not (counsel := hint.counsel):
        return hint_text(hint)
    others = " ".join(each.guess for each in counsel.suggested[1:])
    lines = [f"{counsel.heading}; then {others}" if others else counsel.heading]
    if counsel.is_reason_a_line:
        lines.append(counsel.reason)
    lines += _filled(_pieces(hint.opening))
    for board in hint.boards:
        if board.board:
            lines += _board_lines(board, _LISTED_IN_A_TURN)
        else:
            unnamed = board.unnamed if board.left <= _LISTED_IN_A_TURN else ""
            words = listed(board, _LISTED_IN_A_TURN) if board.is_narrowed else []
            lines.append(" ".join(_pieces(board.count_text, unnamed) + words))
    return "\n".join([*lines, *hint.on_the_marking])


def _spoken_words(board: WordsTold, limit: int) -> str:
    """Return a sentence that names up to `limit` of a board's words."""
    if not (board.words and (board.is_narrowed or len(board.words) <= limit)):
        return ""
    named = list(board.words[:limit])
    for place, chance in enumerate(board.chances[:limit]):
        named[place] += f" at {chance_text(chance, is_spoken=True)}"
    if more := len(board.words) - len(named):
        named.append(f"{more:,} more")
    return f"{'It is' if board.left == 1 else 'They are'} {in_a_row(named)}."


def _spoken_suggestion(rank: int, each: Suggested) -> str:
    points = "" if each.points is None else f"{each.points:.2f} points and "
    expected = f"expect {points}{each.guesses:.2f} guesses, and a win {each.wins} of the time"
    return f"Suggestion {rank} is {each.guess}: {expected}."


def spoken_hint(hint: HintTold) -> str:
    """Return a hint as whole sentences, with a line for the guess and one for each board."""
    lines = []
    if counsel := hint.counsel:
        lines.append(" ".join([f"{counsel.heading}.", counsel.reason, *counsel.outlook]))
        lines += starmap(_spoken_suggestion, enumerate(counsel.suggested[1:], 2))
    lines.append(hint.opening)
    for board in hint.boards:
        name = f"Board {board.board}:" if board.board else ""
        words = _spoken_words(board, _LISTED_ON_A_BOARD if counsel else _LISTED)
        lines.append(" ".join(_pieces(name, board.count_text, board.unnamed, board.letter, words)))
    return "\n".join(filter(None, [*lines, hint.outside_the_list, *hint.on_the_marking]))


class Brief(NamedTuple):
    heading: str
    detail: str = ""


def brief(hint: HintTold, *, is_spoken: bool = False) -> Brief:
    """Return only the hint's last step. Of several boards, that with the fewest words gets it."""
    if hint.counsel:
        return Brief(hint.counsel.heading, hint.counsel.reason)
    open_boards = [board for board in hint.boards if board.left] or hint.boards
    if not open_boards:
        return Brief(hint.opening)
    board = min(open_boards, key=lambda board: board.left)
    count_text = " ".join(_pieces(board.count_text, board.unnamed))
    words = " ".join(listed(board, _BRIEFLY_LISTED))
    if is_spoken:
        words = _spoken_words(board._replace(is_narrowed=True), _BRIEFLY_LISTED)
    step = board.letter or words
    if not board.board:
        return Brief(count_text, step)
    if step:
        return Brief(f"Board {board.board}", f"{count_text} {step}")
    counts = (f"{each.left:,} on board {each.board}" for each in open_boards)
    return Brief("Words that fit:", ", ".join(counts))
