"""The small files of version 1 that have no tests of their own."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.rules.creation import Creation
from game.storage.files.save_store import SaveStore
from game.storage.gallery import Gallery
from game.storage.rush_scores import RushScores
from game.storage.settings import Settings
from tests.positions import board

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def saves(tmp_path):
    for name in ("settings.json", "workshop.json", "rush.json"):
        shutil.copy(SAMPLES / name, tmp_path)
    opened = SaveStore(tmp_path)
    yield opened
    opened.close()


def test_the_settings_stay_readable(saves):
    chosen = Settings(language="nl", volume=0.6, reduced_motion=True, coordinates=True)
    assert Settings.load(saves) == chosen


def test_the_workshop_goes_on_counting_where_it_left_off(saves):
    assert Gallery(saves).add(Creation(board("0,0@12"))) == "gallery/4"


def test_berry_rushs_scores_stay_readable(saves):
    kept = RushScores({"together": 55, "daily": 12}, date(2026, 5, 1), taught=True)
    assert saves.read_json("rush", RushScores) == kept
