"""A real data folder of release 1.0 opens whole."""

import shutil
from pathlib import Path

import pytest

from game.storage.best_scores import Entry, enter
from game.storage.files.disk import Disk
from game.storage.files.save_store import SaveStore
from game.storage.last_seats import keep_seats
from game.storage.matches import Seat
from game.storage.upgrade import open_family

SAMPLES = Path(__file__).parents[1] / "samples"
UPGRADED = [("cat", "", {"duel/closing"}), ("horse", "Marta", {"duel/closing"})]


class Killed(BaseException):
    pass


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(SAMPLES / "release-1.0", tmp_path / "data")


def players(root):
    saves = SaveStore(root)
    try:
        family = open_family(saves)
        assert saves.notices == []
        return [(player.face, player.name, player.school) for player in family.players]
    finally:
        saves.close()


def test_profiles_names_and_school_ticks_become_players(root):
    assert players(root) == UPGRADED


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_after_any_write_loses_and_doubles_nothing(root, monkeypatch, writes):
    write, left = Disk.write, iter(range(writes))

    def dying(disk, file, data):
        if next(left, None) is None:
            raise Killed
        write(disk, file, data)

    saves = SaveStore(root)
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "write", dying)
        with pytest.raises(Killed):
            open_family(saves)
    saves.clear()
    saves.close()
    assert players(root) == UPGRADED


def test_a_player_who_was_deleted_after_the_upgrade_stays_away(root):
    saves = SaveStore(root)
    family = open_family(saves)
    family.delete(family.players[1])
    saves.close()
    assert players(root) == UPGRADED[:1]


def test_a_name_from_several_places_is_one_player_with_a_face():
    saves = SaveStore(None)
    keep_seats(saves, "duel", [Seat("Ada"), Seat("Robo", strength=2)])
    keep_seats(saves, "party", [Seat("ADA", "fish")])
    enter(saves, 48, Entry(9, "Bo", "deer"))
    assert [(p.name, p.face) for p in open_family(saves).players] == [
        ("Ada", "cat"),
        ("Bo", "deer"),
    ]


def test_school_ticks_alone_make_the_first_player(tmp_path):
    shutil.copy(SAMPLES / "school.json", tmp_path)
    [(_, _, school)] = players(tmp_path)
    assert {"duel/closing", "tactics/01"} <= school


@pytest.mark.parametrize("data", [{}, {"done": "duel/closing"}, {"done": [1]}, {"done": [[]]}])
def test_damaged_school_ticks_are_set_aside(tmp_path, data):
    saves = SaveStore(tmp_path)
    saves.write_json("school", data)
    assert open_family(saves).players == []
    assert [notice.key for notice in saves.notices] == ["damaged"]
    saves.close()


def test_a_first_start_writes_nothing(tmp_path):
    assert players(tmp_path) == []
    assert not list(tmp_path.glob("*.json"))


def test_a_family_that_began_after_the_upgrade_is_never_upgraded():
    saves = SaveStore(None)
    family = open_family(saves)
    ada = family.add("frog", "Ada")
    keep_seats(saves, "duel", [ada.seat()])
    enter(saves, 48, Entry(9, "Ada", "frog"))
    family.delete(ada)
    assert open_family(saves).players == []


def test_an_only_player_gets_the_gallery(root):
    (root / "seats" / "duel.json").unlink()
    (root / "gallery").mkdir()
    shutil.copy(SAMPLES / "creation.palago", root / "gallery" / "1.palago")
    saves = SaveStore(root)
    assert [player.creations for player in open_family(saves).players] == [{"gallery/1"}]
    saves.close()
