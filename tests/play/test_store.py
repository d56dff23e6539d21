"""Every screen and command gets one answer on where a game stands."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from pyword.play import offers
from pyword.play.dailies import DailySeries
from pyword.play.match import Overtaken
from pyword.play.session import Session
from pyword.records import history_merge
from pyword.records.preferences import Preferences
from pyword.records.storage.places import Places
from tests.support import FIXTURES, SECRETS, lines, write

DAY = date(2026, 12, 25)
WORDS = [*SECRETS, "prowl", "brown", "crane", "stink"]


def machine(folder="data", day=DAY, name="Ada", words=WORDS):
    if words:
        write("mine.txt", lines(*words))
    return Session(
        Places(history=Path(folder, "history.jsonl"), folder=Path(folder)),
        print,
        today=lambda: day,
        preferences=Preferences(name=name, words=Path("mine.txt").resolve() if words else None),
        saves_games=True,
    )


def start(session, offer=offers.daily, **rules):
    return session.start(offer(session.preferences, print, **{"boards": 1} | rules), session.player)


def test_a_daily_that_was_finished_on_another_machine_is_no_longer_in_play():
    start(machine()).take_hint()
    [begun] = machine().store.in_play("Ada")
    there = start(machine("laptop"))
    there.guess(there.game.secrets[0])
    here = machine(day=DAY + timedelta(1))
    history_merge.merge(here.store.history, [Path("laptop/history.jsonl")], print)
    assert here.store.in_play("Ada") == []
    with pytest.raises(Overtaken):
        here.resume(begun).guess(begun.secrets[0])
    assert len(here.store.finished("Ada")) == 1


@pytest.mark.parametrize("offer", [offers.daily, offers.new_game])
@pytest.mark.parametrize("name", ["{} (conflicted copy).json", "A copy of {}.json"])
def test_copies_of_a_game_in_play_are_one_game_and_the_furthest_stands(offer, name):
    match = start(machine(), offer)
    first, second, *_ = (word for word in WORDS if word not in match.game.secrets)
    match.guess(first)
    [file] = Path("data/playing").glob("*.json")
    earlier = file.read_bytes()
    match.guess(second)
    shutil.copy(file, file.with_name(name.format(file.stem)))
    file.write_bytes(earlier)
    assert [game.moves for game in machine().store.in_play("Ada")] == [[first, second]]
    resumed = start(machine(), offer)
    resumed.guess(resumed.game.secrets[0])
    assert [len(game.moves) for game in machine().store.finished("Ada")] == [3]
    assert list(Path("data/playing").glob("*.json")) == []


def test_two_machines_games_of_one_mode_can_both_be_continued():
    for folder in ("data", "laptop"):
        start(machine(folder), offers.new_game).take_hint()
    [theirs] = Path("laptop/playing").glob("*.json")
    shutil.copy(theirs, "data/playing/theirs.json")
    for game in machine().store.in_play("Ada"):
        machine().resume(game).take_hint()
    assert [game.hints for game in machine().store.in_play("Ada")] == [2, 2]


def test_a_daily_that_release_1_4_stored_is_found_for_its_day():
    shutil.copytree(FIXTURES / "stored" / "version-2" / "dailies", "data/dailies")
    series = DailySeries(machine(day=date(2027, 1, 2), name="Zoë", words=[*SECRETS, "prowl"]), 2)
    assert series.on(DAY).moves
    assert series.on(DAY + timedelta(1)) is None


@pytest.mark.parametrize("listed", ["", "growl"])
def test_the_game_after_one_whose_list_is_gone_is_dealt_from_the_preferred_list(listed):
    session = machine()
    session.start(offers.classic(session.preferences, print), "Ada").take_hint()
    write("mine.txt", listed) if listed else Path("mine.txt").unlink()
    later = machine(words=None)
    match = later.resume(*later.store.in_play("Ada"))
    assert (match.setup is None) == (not listed)
    assert len(later.start_after(match).setup.words) == 2121


def test_another_terminals_hints_are_added_to_the_game():
    here, there = start(machine()), start(machine())
    there.take_hint()
    there.take_hint()
    here.guess(here.game.secrets[0])
    assert [game.hints for game in machine().store.finished("Ada")] == [2]
