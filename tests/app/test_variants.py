"""Several boards and an evasive secret on the game screen."""

from itertools import product

import pytest
from textual.geometry import Size

from pyword.app.screens.game.state import State
from pyword.app.screens.game.table import table_lines
from pyword.app.widgets.grid import known_line
from pyword.app.widgets.keyboard import key_rows, keyboard_lines
from pyword.app.widgets.layout import Need, layout_of
from pyword.app.widgets.palette import EMPTY, PALETTES, TYPED, UNFIT, UNUSED, WRONG
from pyword.app.widgets.tiles import Skin, Tile
from pyword.engine import A_TO_Z, MISPLACED, PLACED, Clue, Game, Rules
from pyword.play.deal import Chosen, Daily, Drawn
from pyword.play.session import Session
from pyword.play.setup import Setup
from pyword.records.storage.places import Places
from tests.app.piloting import WORDS, on_the_board, play, press, screen, sees, state

pytestmark = pytest.mark.slow

FOUR = ["growl", "perky", "trace", "prowl"]
MISSES = ["bunds", "funds", "muffs", "duffs", "buffs"]
SKIN = Skin(PALETTES["dark", False], alphabet=A_TO_Z)


def boards(count, **more):
    rules = Rules.from_data({"boards": count})
    return {"rules": rules, "single": True, "source": Chosen(FOUR[:count]), **more}


def text_of(lines):
    return ["".join(segment.text for segment in line) for line in lines]


@on_the_board(**boards(4))
async def test_four_boards_fit_whole_and_a_win_on_the_last_turn_is_a_win(pilot):
    await play(pilot, *MISSES, *FOUR)
    await sees(pilot, "All 4 words in 9 guesses!")
    await sees(pilot, "P R O W L in 9")
    await press(pilot, "ctrl+b")
    assert screen(pilot).count("B U N D S") >= 4


@on_the_board(size=(60, 16), **boards(4, rules=Rules(boards=4, turns=20)))
async def test_in_a_small_terminal_earlier_guesses_scroll_and_the_typed_row_stays(pilot):
    await play(pilot, *MISSES, "jjjjj", "vvvvv")
    await press(pilot, *"qq")
    await sees(pilot, "Q Q _")
    assert "↑" in screen(pilot)
    assert "B U N D S" not in screen(pilot)
    await press(pilot, "pageup")
    await sees(pilot, "B U N D S")
    assert "Q Q _" in screen(pilot)


def before_the_last_turn(count, length):
    rules = Rules.from_data({"boards": count, "length": length})
    words = [letter * length for letter in "abcdefgh"]
    setup = Setup(words=words, source=Chosen(words[:count]), rules=rules, single=True)
    shown = State(Session(Places(), print).start(setup))
    for _ in range(rules.turns - 1):
        shown.match.guess("z" * length)
    shown.type("ж")  # That gives a long message.
    shown.type("q")
    return shown


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40), (200, 55)], ids=str)
@pytest.mark.parametrize(
    "skin", [SKIN, SKIN._replace(colorless=True, has_signs=True)], ids=["colour", "none"]
)
def test_every_open_board_fits_with_a_message(size, skin):
    room = Size(size[0], size[1] - 2)
    for count, length in product(range(1, 9), (4, 5, 8)):
        lines = text_of(table_lines(skin, before_the_last_turn(count, length), room))
        has_keys = any("ENTER" in line for line in lines)
        assert "".join(lines).count("Q") == count + has_keys, (count, length)
        assert has_keys or size == (60, 20), (count, length)
        assert "others" in " ".join(lines), (count, length)
        assert max(map(len, lines)) <= room.width, (count, length)
        assert len(lines) <= room.height, (count, length)


@pytest.mark.parametrize(
    ("count", "size", "tile"),
    [(2, (80, 22), (3, 2)), (2, (120, 38), (7, 4)), (4, (120, 38), (3, 2)), (8, (200, 53), (3, 2))],
)
def test_tiles_grow_with_the_terminal(count, size, tile):
    layout = layout_of(Need(count, 5, count + 5, True, 3, 10), *size)
    assert (layout.tile[:2], layout.rows) == (tile, count + 5)


def test_a_key_shows_each_open_boards_colour_and_an_unused_one_stays_solid():
    clues = [(Clue("qwzzz", marks),) for marks in ("!XXXX", "?XXXX")]

    def styles(boards, key):
        lines = keyboard_lines(SKIN, key_rows(A_TO_Z, "en"), tuple(boards), Tile(4, 2, 1), 2)
        return [
            p.style for line in lines for p in line if p.style and p.style.meta["target"] == key
        ]

    fill = {state: SKIN.palette.face(state).fill for state in (PLACED, MISPLACED, EMPTY, UNUSED)}
    assert [style.color.name for style in styles(clues, "q")[-2:]] == [
        fill[PLACED],
        fill[MISPLACED],
    ]
    assert styles(clues, "w")[0].bgcolor.name == fill[EMPTY]
    assert styles([None, clues[1]], "e")[0].bgcolor.name == fill[UNUSED]


@pytest.mark.parametrize(
    ("width", "shown"), [(21, "· · · · ·   A B C D E"), (11, "····· ABCDE"), (9, "····· AB…")]
)
def test_a_heading_drops_no_letter_in_silence(width, shown):
    assert text_of([known_line(SKIN, Rules(), (Clue("abcde", "?????"),), width)]) == [shown]


def typed_states(pilot):
    return [board.rows[board.typed_row].states[0] for board in state(pilot).boards]


@on_the_board(**boards(2, real_words=True))
async def test_a_typed_word_is_tinted_where_it_cannot_be_the_secret(pilot):
    await play(pilot, "brown")
    await press(pilot, *"prowl")
    assert typed_states(pilot) == [TYPED, UNFIT]
    await press(pilot, "backspace", "q")
    assert typed_states(pilot) == [WRONG] * 2
    await sees(pilot, "not in the dictionary")


@on_the_board(**boards(2))
async def test_tab_fills_in_a_word_whose_letters_are_all_placed(pilot):
    await press(pilot, "tab")
    await play(pilot, "prowl", "gzzzz")
    await sees(pilot, "Tab fills in")
    await press(pilot, "x", "tab", "enter")
    assert state(pilot).stage.rounds[0].won


@on_the_board(rules=Rules(evasive=True, turns=20), single=True, source=Drawn())
async def test_an_evasive_game_shows_its_words_left_and_the_rows_that_it_needs(pilot):
    await sees(pilot, "among 4 words")
    await play(pilot, *(letter * 5 for letter in "bdfhijmnqsuvxz"), "frown")
    await sees(pilot, "Guess 16 of 20")
    assert "B B B B B" in screen(pilot)
    await press(pilot, "ctrl+t", "ctrl+t")
    await sees(pilot, "2 words fit")


def test_a_lost_evasive_game_does_not_always_show_the_first_word():
    def shown(guess):
        game = Game(WORDS, Rules(evasive=True, turns=1))
        game.current.guess(guess)
        return game.secrets[0]

    assert {shown(letter * 5) for letter in "bdfhijmnqsuvxz"} == set(WORDS)


@on_the_board(rules=Rules(ultra_hard=True), single=True)
async def test_leaving_hard_mode_leaves_ultra_hard_mode_and_reaches_the_next_game(pilot):
    await pilot.press("ctrl+o", "h", "escape")
    await play(pilot, "growl")
    await press(pilot, "ctrl+n")
    assert (state(pilot).rules, state(pilot).stage.turn) == (Rules(), 1)


@on_the_board(**boards(2, source=Daily()))
async def test_a_daily_of_two_boards_ends_with_its_own_streak(pilot):
    await play(pilot, *state(pilot).match.game.secrets)
    await sees(pilot, "2 ▇▇▇")


@on_the_board(**boards(2))
async def test_a_hint_on_several_boards_plays_the_word_that_is_known(pilot):
    await play(pilot, "prowl")
    await pilot.press(*["ctrl+t"] * 4)
    await sees(pilot, "It is the only word left on board")
