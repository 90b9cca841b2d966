import shutil
from pathlib import Path

import pytest

from game.storage.files.save_store import SaveStore
from game.storage.last_seats import last_options, last_seats
from game.storage.matches import Seat
from game.storage.players import Family

SAMPLES = Path(__file__).parents[1] / "samples" / "seats"


def test_the_sample_of_version_1_stays_readable(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "seats")
    saves = SaveStore(tmp_path)
    assert last_seats(saves, "duel") == [Seat("Zoë", "frog", coach=True), Seat(strength=3)]
    saves.close()


@pytest.mark.parametrize("seat", [7, {}, {"name": 1, "face": "", "level": 0, "coach": False}])
def test_a_damaged_file_is_set_aside(seat):
    saves = SaveStore(None)
    saves.write_json("seats/duel", {"seats": [seat]})
    assert last_seats(saves, "duel") == []
    assert [notice.key for notice in saves.notices] == ["damaged"]


def test_the_samples_of_version_2_stay_readable(tmp_path):
    saves = SaveStore(shutil.copytree(SAMPLES.parent / "family-2", tmp_path / "data"))
    family = Family(saves)
    zoe = family.playing()
    assert (family.upgraded, zoe.name, zoe.face, zoe.coach) == (True, "Zoë", "frog", False)
    assert (zoe.school, zoe.creations, set(zoe.medals)) == (
        {"duel/closing"},
        {"gallery/1"},
        {"cat"},
    )
    assert last_seats(saves, "duel") == [zoe.seat(), Seat(strength=3)]
    assert last_options(saves, "duel") == {"supply": "24", "serious": "True"}
    saves.close()
