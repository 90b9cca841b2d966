"""Stored files that name other files, after a person has edited or renamed them."""

import json
import shutil

import pytest

from game.storage.discoveries import Discoveries, Source
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import KeptGames
from game.storage.players import Player
from game.storage.puzzle_progress import HalfBuilt
from tests.storage.test_samples import SAMPLES


@pytest.fixture
def saves(tmp_path):
    shutil.copytree(SAMPLES / "meadow", tmp_path / "profiles/1")
    (tmp_path / "games").mkdir()
    (tmp_path / "games/1.palago").write_text("game: duel\n0,0@4 1,0@8")
    store = SaveStore(tmp_path)
    yield store
    store.close()


def store(path, **data):
    path.write_text(json.dumps({"version": 1, "data": data}))


@pytest.mark.parametrize("key", ["", "games/", "games//.hidden", "gallery/1"])
def test_an_index_with_an_impossible_key_is_set_aside_and_loses_no_game(saves, key):
    entry = {"key": key, "game": "duel", "over": False, "day": "2026-03-09"}
    store(saves.root / "kept-games.json", issued=1, games=[entry])
    games = KeptGames(saves)
    assert games.waiting("duel") is None
    assert games.unlisted() == ["games/1"]
    assert (saves.root / "kept-games.json.damaged-1").exists()


def test_a_hatchling_with_an_impossible_key_is_set_aside_and_loses_no_creature(saves):
    store(saves.root / "profiles/1/discoveries.json", hatched_day="2030-01-07", hatched="1/")
    discoveries = Discoveries(saves, Player(saves, 1))
    assert discoveries.hatched_on("2030-01-07") is None
    assert discoveries.solved() == ["1"]


def test_a_renamed_present_is_built_and_a_renamed_creature_stays_in_the_meadow(saves):
    for folder in saves.root / "profiles/1/presents", saves.root / "profiles/1/found":
        (folder / "1.palago").rename(folder / "From Ada.palago")
    discoveries = Discoveries(saves, Player(saves, 1))
    assert [bool(discoveries.load_solved(key)) for key in discoveries.solved()] == [True]
    present = discoveries.newest(Source.PRESENT)
    discoveries.keep(present, HalfBuilt(present.creation.board))
    assert discoveries.half_built(present).board == present.creation.board
    discoveries.solve(present)
    assert discoveries.waiting(Source.PRESENT) == []
