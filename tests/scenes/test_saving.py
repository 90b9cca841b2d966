"""No game touches another, and what is not saved is never lost in silence."""

import errno
from pathlib import Path

import pygame
import pytest

from game.scenes import modes
from game.scenes.match.free_play import FreePlay
from game.scenes.menu.quit_dialog import QuitDialog
from game.storage.files.save_store import SaveStore
from game.storage.kept_games import saved_name
from game.storage.records import load_record, read_record
from game.storage.records.notation import read_tiles

WAITING = read_record("game: duel\n0,0@12 1,0@12")
OTHER = "game: duel\n0,0@4 1,0@8"
FINISHED = "game: duel\ntiles: 2\n0,0@4 1,0@8"


def stored(player, pattern):
    return [load_record(path).history.state for path in sorted(player.app.saves.root.glob(pattern))]


def open_beside_a_waiting_game(player, text):
    player.app.saves.write_record(saved_name("duel"), WAITING)
    modes.open_record(player.app, read_record(text))
    player.step()


def move(player):
    player.lay(*read_tiles("0,0@4 1,0@8"))
    player.press("confirm")


@pytest.mark.parametrize(
    ("text", "presses"),
    [
        (OTHER, ["undo"]),
        (OTHER, ["undo", "redo"]),
        (OTHER, ["pause", "restart", "undo"]),
        (FINISHED, ["rematch", "undo"]),
    ],
)
def test_looking_through_another_game_leaves_the_waiting_one(player, text, presses):
    open_beside_a_waiting_game(player, text)
    player.press(*presses)
    assert stored(player, "games/*") == [WAITING.history.state]


def test_ending_another_game_leaves_the_waiting_one(player):
    open_beside_a_waiting_game(player, "game: duel\ntiles: 2")
    move(player)
    player.until(lambda: player.scene.find("rematch"))
    assert stored(player, "games/*") == [read_record(FINISHED).history.state, WAITING.history.state]
    assert modes.unfinished(player.app) == {"duel": saved_name("duel")}


def test_a_game_that_gives_way_on_the_menu_is_kept(player):
    open_beside_a_waiting_game(player, "game: duel")
    move(player)
    assert stored(player, "games/*") == [read_record(OTHER).history.state, WAITING.history.state]
    assert modes.unfinished(player.app) == {"duel": "games/1"}


@pytest.mark.parametrize(("presses", "assisted"), [([], False), (["hint"], True), (["undo"], True)])
def test_a_hint_or_an_undo_is_noted_in_the_record(player, presses, assisted):
    modes.open_record(player.app, read_record("game: duel"))
    move(player)
    player.press(*presses)
    assert ("assisted" in player.app.games.load("games/1").notes) == assisted


def test_a_game_ends_for_the_first_time_only_once(launch, monkeypatch):
    ends = []
    monkeypatch.setattr(FreePlay, "_ended", lambda self: ends.append(self.over()))
    player = launch()
    modes.open_record(player.app, read_record("game: duel\ntiles: 2"))
    table = player.scene
    move(player)
    table.undo()
    player = launch()
    player.press("continue-duel")
    move(player)
    player.until(lambda: player.scene.find("rematch"))
    modes.open_record(player.app, player.app.games.load("games/1"))
    player.until(lambda: player.scene.find("rematch"))
    assert ends == [True]
    assert [each.over for each in player.app.games.listed()] == [True]


def test_undo_in_the_waiting_game_is_saved(player):
    player.app.saves.write_record(saved_name("duel"), WAITING)
    modes.continue_game(player.app, "duel")
    player.press("undo")
    assert stored(player, "games/*") == [WAITING.history.start]
    assert stored(player, ".trash/**/*.palago") == []


def test_a_full_disk_is_shown_asked_about_and_caught_up_with(player, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def top_edge():
        return player.frame().get_at((640, 2))

    modes.open_record(player.app, read_record("game: duel"))
    plain = top_edge()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", refuse)
        move(player)
        player.wait(20)
        assert top_edge() != plain
        player.post(pygame.QUIT)
        assert (type(player.scene), player.scene.title()) == (QuitDialog, "Not saved")
        assert player.app.loop.running
        player.press("stay")
    player.wait(3)
    assert stored(player, "games/*") == [read_record(OTHER).history.state]
    assert top_edge() == plain
    player.post(pygame.QUIT)
    assert not player.app.loop.running


def test_a_second_copy_starts_saving_by_itself(launch, tmp_path):
    first = SaveStore(tmp_path / "data")
    player = launch()
    modes.open_record(player.app, read_record("game: duel"))
    move(player)
    player.wait(3)
    assert stored(player, "games/*") == []
    first.close()
    player.wait(3)
    assert stored(player, "games/*") == [read_record(OTHER).history.state]


@pytest.mark.parametrize(
    "file",
    ["Snail.palago", "1 (copy).palago", "v1.2.palago", "Zoë.PALAGO", "5%.palago", "%2f.palago"],
)
def test_a_gallery_file_of_any_name_is_shown_changed_deleted_and_restored(player, file):
    path = player.app.saves.root / "gallery" / file
    path.parent.mkdir()
    path.write_text("game: picture\n0,0@12")
    player.press("workshop")
    player.wait(0.5)
    (key,) = player.app.saves.names("gallery")
    player.press(key)
    player.choose(read_tiles("1,0@12")[0][0])
    player.do("back")
    assert [len(picture.board) for picture in stored(player, "gallery/*")] == [2]
    player.press("edit")
    player.press(f"delete-{key}", seconds=3)
    assert not path.exists()
    player.press("undo")
    assert list(path.parent.iterdir()) == [path]
    assert not player.app.saves.unsaved
