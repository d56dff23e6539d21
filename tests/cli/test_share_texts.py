"""`solve-hint -` reads a round as people post it."""

import json

import pytest

ROWS = ["⬛🟩⬛⬛⬛", "⬛🟩🟩🟩⬛"]
TOP = "Wordle 1,234 4/6*\n\n"


@pytest.mark.parametrize(
    "text",
    [
        "{0} trace\n{1} brown",
        "TRACE {0}\nBROWN {1}",
        TOP + "{0}\n{1}\n\ntrace\nbrown",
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
