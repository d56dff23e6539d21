"""`solve-hint -` reads a round as people post it."""

import json
from datetime import UTC, datetime

import pytest

from pyword.engine import Game, Rules
from pyword.reading.transcript import pairs_of_transcript
from pyword.records.game_record import GameRecord, rounds_of
from pyword.wording import share
from pyword.wording.display import Display
from tests.support import SHARED, needs_shared

ROWS = ["⬛🟩⬛⬛⬛", "⬛🟩🟩🟩⬛"]
TOP = "Wordle 1,234 4/6*\n\n"


@pytest.mark.parametrize(
    "text",
    [
        "{0} trace\n{1} brown",
        "TRACE {0}\nBROWN {1}",
        TOP + "{0}\n{1}\n\ntrace\nbrown",
        TOP + "{0}\n{1}\n\nTRACE\nBROWN - a 50/50 at the end",
        TOP + "{0}\n{1}\n\nTRACE (as ever)\n>!BROWN!< 😅 so close",
        TOP + "{0}\n{1}\n\ntrace brown\nTough! See you all",
        TOP + "{0}\n{1}\nMy words: TRACE, BROWN",
        TOP + "{0} 48 trace\n{1} (2 words) brown",
        TOP + "{0} 1,048\n{1} 2\n\n>!TRACE BROWN!<",
        TOP + "{0} >!TRACE!<\n{1} >!BROWN!<\nThat was a close one today",
        TOP + "{0} ||trace|| my usual start\r\n{1} ||brown||\r\n",
    ],
)
def test_the_rows_pair_with_the_words_in_order(pyword, text):
    call = ("solve-hint", "-", "--reveal", "words", "--format", "json")
    assert json.loads(pyword(*call, stdin=text.format(*ROWS)).out)["candidates"] == [
        "growl",
        "prowl",
    ]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("{0}\n{1}\ntrace", "2 rows of squares, but 1 word"),
        ("{0}\n{1}\ntrace brown growl", "2 rows of squares, but 3 words"),
        ("{0}\n{1}", "2 rows of squares, but 0 words"),
    ],
)
def test_counts_that_differ_are_refused(pyword, text, counts):
    result = pyword("solve-hint", "-", stdin=TOP + text.format(*ROWS))
    assert (result.code, counts in result.err) == (2, True)


BOARDS_POSTED = {
    "four-boards": (4, "crane moist growl perky abbey knoll", "won"),
    "two-boards-in-turn": (2, "crane growl perky", "won"),
    "two-boards-open": (2, "crane moist", "playing"),
}


def read_boards(pyword, text, boards):
    result = pyword(
        "solve-hint", "-", "--boards", boards, "--reveal", "words", "--format", "json", stdin=text
    )
    assert result.code == 0, result.err
    return json.loads(result.out)


@needs_shared
@pytest.mark.parametrize("name", BOARDS_POSTED)
def test_the_shared_texts_of_several_boards(pyword, name):
    boards, guesses, status = BOARDS_POSTED[name]
    found = read_boards(pyword, (SHARED / "share-texts" / f"{name}.txt").read_text("utf-8"), boards)
    assert (found["status"], found["turn"]) == (status, len(guesses.split()) + (status != "won"))
    secrets = ["growl", "perky", "abbey", "knoll"]
    assert all(
        word in board["candidates"] for word, board in zip(secrets, found["boards"], strict=False)
    )


@pytest.mark.parametrize("display", [Display(), Display(plain=True), Display(high_contrast=True)])
@pytest.mark.parametrize("boards", [1, 2, 3, 4, 8])
@pytest.mark.parametrize("order", [1, -1])
def test_pywords_own_share_text_reads_back(boards, display, order):
    secrets = ["growl", "perky", "abbey", "knoll", "muddy", "chief", "taste", "vivid"][:boards]
    rules = Rules.from_data({"boards": boards, "marking": "wordle"})
    game = Game(secrets, rules)
    for guess in ["fuzzy", *secrets[::order]]:
        game.current.guess(guess)
    record = GameRecord(
        id="1", finished=datetime.now(UTC), player="Ada", rules=rules, rounds=rounds_of(game)
    )
    text = "\n".join([share.grid(record, display), *game.current.guesses])
    pairs = pairs_of_transcript(text, rules, needs_marks=True)
    assert pairs == [(clue.guess, ",".join(clue.boards)) for clue in game.current.clues]


def test_words_may_stand_beside_each_grid(pyword):
    text = "⬛🟩⬛⬛⬛ crane\n🟩🟩🟩🟩🟩 growl\n⬛🟨⬛⬛🟨 crane\n⬛🟨⬛⬛⬛ growl\n"
    found = read_boards(pyword, text, 2)
    assert [board["status"] for board in found["boards"]] == ["won", "playing"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("⬛🟩⬛⬛⬛ ⬛🟨⬛⬛🟨 crane", "2 grids of squares, for 4 boards"),
        (
            "⬛🟩⬛⬛⬛ ⬛🟨⬛⬛🟨\n⬛🟩⬛⬛⬛ ⬛🟨⬛⬛🟨\n\n⬛🟩⬛⬛⬛ ⬛🟨⬛⬛🟨",
            "board 3 is not won",
        ),
    ],
)
def test_grids_that_are_not_the_boards_are_refused(pyword, text, cause):
    result = pyword("solve-hint", "-", "--boards", 4, stdin=text)
    assert (result.code, cause in result.err) == (2, True)
