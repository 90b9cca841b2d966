"""The list of kept games, and whose game Continue shows."""

import shutil

import pytest

from game.scenes import modes
from game.scenes.match.review import Review
from game.storage.files.save_store import SaveStore
from game.storage.records import load_record, read_record
from game.storage.records.notation import read_tiles
from tests.storage.test_samples import SAMPLES

WAITING = "game: duel\nplayer-1: Ada\n0,0@4 1,0@8"
FINISHED = "game: duel\ntiles: 2\n0,0@4 1,0@8"


def open_list(player, *texts):
    for text in texts:
        player.app.games.keep(read_record(text))
    modes.start(player.app, "games")
    player.wait(0.6)
    return player.scene


def keys(page):
    return [game.key for game in page.games]


def test_a_game_is_reviewed_exported_and_continued(anyone):
    page = open_list(anyone, WAITING, FINISHED)
    assert keys(page) == ["games/1", "games/2"]
    anyone.press("games/2", "next")
    assert isinstance(anyone.scene, Review)
    assert anyone.scene.history.state.outcome
    anyone.press("back", "export-games/1", "record")
    assert load_record(anyone.scene.path).notes == {"player-1": "Ada"}
    anyone.press("close", "games/1")
    anyone.lay(*read_tiles("0,1@12 -1,2@4"))
    anyone.press("confirm")
    assert anyone.app.games.load("games/1").history.cursor == 2
    assert len(anyone.app.games.listed()) == 2


def test_bins_hide_behind_edit_and_undo_brings_every_game_back(anyone):
    page = open_list(anyone, WAITING, FINISHED)
    assert not page.find("delete-games/1")
    anyone.press("edit", "delete-games/1", "delete-games/2")
    assert keys(page) == []
    assert modes.unfinished(anyone.app) == {}
    anyone.press("undo", "undo")
    assert keys(page) == ["games/1", "games/2"]
    assert modes.unfinished(anyone.app) == {"duel": "games/1"}


def test_only_the_page_on_show_is_read(player, monkeypatch):
    for _ in range(30):
        player.app.games.keep(read_record(FINISHED))
    read, read_record_ = [], SaveStore.read_record
    monkeypatch.setattr(
        SaveStore, "read_record", lambda saves, key: read.append(key) or read_record_(saves, key)
    )
    page = open_list(player)
    first = [game.key for game in page.shown]
    assert read == first == keys(page)[:8]
    player.press("previous")
    player.wait(0.6)
    assert read == first + keys(page)[24:]


def test_the_waiting_games_of_release_1_are_listed(launch, tmp_path):
    shutil.copytree(SAMPLES / "release-1.0", tmp_path / "data")
    player = launch()
    assert player.app.games.faces("games/party") == ("cat",)
    page = open_list(player)
    assert sorted(card.roster.title for card in page.cards.values()) == ["Rainbows", "Solo"]
    player.press("games/party")
    assert len(player.scene.state.board) == 5


@pytest.mark.parametrize("text", ["game: duel\nnonsense", "game: duel\nversion: 99"])
def test_a_game_that_cannot_be_read_is_reported_and_the_others_stay(launch, tmp_path, text):
    open_list(launch(), WAITING, FINISHED)
    player = launch()
    (tmp_path / "data" / "games" / "2.palago").write_text(text)
    page = open_list(player)
    assert keys(page) == ["games/1"]
    assert "2.palago" in page.banner.message.text


def test_continue_knows_the_people_and_not_the_computers(launch):
    player = launch()
    modes.open_record(player.app, read_record("game: duel\nface-1: cat\ncomputer-2: 1"))
    player.lay(*read_tiles("0,0@4 1,0@8"))
    player.press("confirm")
    assert launch().app.games.faces("games/1") == ("cat",)


def test_the_index_of_version_1_stays_readable(launch, tmp_path):
    (tmp_path / "data" / "games").mkdir(parents=True)
    (tmp_path / "data" / "games" / "1.palago").write_text(WAITING)
    shutil.copy(SAMPLES / "kept-games-1.json", tmp_path / "data" / "kept-games.json")
    page = open_list(launch(), FINISHED)
    assert keys(page) == ["games/1", "games/5"]
    assert (str(page.cards["games/1"].day), page.games[0].faces) == ("2026-03-09", ("cat",))


def test_the_menu_has_a_button_for_the_games_once_there_is_one(player):
    assert not player.scene.find("games")
    player.press("duel")
    player.app.games.keep(read_record(FINISHED))
    player.press("back", "games")
    assert len(keys(player.scene)) == 1
