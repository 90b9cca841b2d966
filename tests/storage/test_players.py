import json
import shutil
from pathlib import Path

import pytest

from game.rules.board import Board
from game.rules.duel import Duel
from game.rules.history import History
from game.rules.symmetry import Symmetry
from game.storage.files.save_store import SaveStore
from game.storage.matches import Match, Seat
from game.storage.players import Family
from game.storage.puzzle_progress import HalfBuilt, HelpLevel
from game.storage.records import read_record, write_record
from game.storage.records.notation import read_tiles

SAMPLE = Path(__file__).parents[1] / "samples" / "progress"
GOAT = HalfBuilt(
    Board(read_tiles("0,0@4 1,0@8 0,1@12")),
    HelpLevel.SHAPE,
    HelpLevel.TRACE,
    Symmetry(True, 2, False, (3, -1)),
)


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "data")


@pytest.fixture
def saves(root):
    opened = SaveStore(root)
    yield opened
    opened.close()


def test_the_sample_opens(saves):
    child = Family(saves).playing()
    assert (child.face, child.level, child.welcomed) == ("frog", HelpLevel.SHAPE, True)
    assert child.medals == {"snail": HelpLevel.TRACE, "worm": HelpLevel.PICTURE}
    assert (child.begun(), child.half_built("goat")) == ({"goat"}, GOAT)
    assert child.half_built("cat") == HalfBuilt(level=HelpLevel.SHAPE, medal=HelpLevel.SHAPE)
    assert saves.notices == []


def test_a_table_is_kept_until_it_is_solved_or_empty():
    child = Family(SaveStore(None)).add("cat")
    child.keep("goat", GOAT)
    child.keep("cat", GOAT)
    assert child.half_built("goat") == GOAT
    child.award("goat", HelpLevel.SHAPE)
    child.keep("cat", HalfBuilt())
    assert child.begun() == set()


def test_a_deleted_child_comes_back_whole_beside_a_newer_one(saves):
    profiles = Family(saves)
    child = profiles.playing()
    profiles.delete(child)
    assert profiles.playing() is None
    profiles.add("cat")
    profiles.restore(child)
    assert [found.face for found in profiles.players] == ["frog", "cat"]
    assert profiles.players[0].half_built("goat") == GOAT


@pytest.mark.parametrize(
    "change",
    [
        {"tiles": "0,0@5"},
        {"tiles": "0,0@4 0,0@8"},
        {"tiles": 7},
        {"level": "easy"},
        {"medal": None},
        {"trace": [12, 0, 0]},
        {"trace": [0, 0.5, 0]},
        {"trace": [0, 10**30, 0]},
    ],
    ids=str,
)
def test_a_damaged_table_is_set_aside_and_costs_no_medals(root, saves, change):
    file = root / "profiles/1/tables/goat.json"
    stored = json.loads(file.read_text())
    stored["data"] |= change
    file.write_text(json.dumps(stored))
    child = Family(saves).playing()
    assert not child.half_built("goat").board
    [notice] = saves.notices
    assert notice.key == "damaged"
    assert json.loads((root / notice.detail).read_text()) == stored
    assert len(child.medals) == 2


def test_a_profile_from_a_newer_version_is_left_untouched(root, saves):
    file, newer = root / "profiles/1/child.json", '{"version": 3, "data": {}}'
    file.write_text(newer)
    Family(saves).playing().award("cat", HelpLevel.TRACE)
    assert Family(saves).playing().medals == {"cat": HelpLevel.TRACE}
    assert [notice.key for notice in saves.notices] == ["newer"]
    assert file.read_text() == newer


@pytest.mark.parametrize("folder", ["1 (copy)", "Ada", "ada", "01"])
def test_a_childs_folder_of_any_name_is_a_child_of_its_own(tmp_path, folder):
    saves = SaveStore(tmp_path)
    profiles = Family(saves)
    first = profiles.add("frog")
    shutil.copytree(tmp_path / first.folder, tmp_path / "profiles" / folder)
    profiles = Family(saves)
    (copy,) = (child for child in profiles.players if child.number != first.number)
    copy.face = "cat"
    copy.save()
    profiles.choose(copy)
    assert Family(saves).playing().face == "cat"
    profiles.delete(copy)
    assert [child.face for child in profiles.players] == ["frog"]
    profiles.restore(copy)
    assert (tmp_path / "profiles" / folder / "child.json").exists()
    assert profiles.add("deer").number == 2
    saves.close()


def test_a_seat_is_a_players_only_if_more_than_the_number_agrees():
    family = Family(SaveStore(None))
    ada = family.add("frog", "Ada")
    match = Match("duel", History(Duel()), (ada.seat(), Seat("Bo", "cat", member=ada.number)))
    seats = Match.from_record(read_record(write_record(match.record())), 2, 5).seats
    assert [family.in_seat(seat) for seat in seats] == [ada, None]
