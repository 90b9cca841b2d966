import pygame
import pytest

from game.app import launch as launcher
from game.app.options import Options
from game.engine.input.devices import Device
from game.scenes.menu import Menu
from game.storage.records.notation import read_tiles
from scripts.player import Player


def fail(*_):
    raise RuntimeError("a loose screw")


def duel(player):
    player.press("duel", "start")
    player.until(lambda: player.scene.awaiting)
    player.lay(*read_tiles("0,0@12 1,0@12"))
    player.press("confirm")
    return player.scene


@pytest.mark.parametrize("broken", [["handle"], ["update"], ["draw"], ["update", "leave"]])
def test_an_error_is_logged_and_leads_to_the_menu_with_the_game_kept(player, broken):
    player.supervisor.forgiving = True
    table = duel(player)
    for method in broken:
        setattr(table, method, fail)
    player.move((300, 300))
    player.step(draw=True)
    assert [type(scene) for scene in player.app.stack.scenes] == [Menu]
    assert "went wrong" in player.scene.banner.message.text
    assert "a loose screw" in player.supervisor.log.path.read_text()
    player.press("continue-duel")
    assert player.scene.state.board == table.state.board


def test_under_test_an_error_comes_out(player):
    player.scene.update = fail
    with pytest.raises(RuntimeError, match="loose screw"):
        player.step()


@pytest.mark.parametrize("method", ["__init__", "update"])
def test_a_broken_menu_ends_the_run(player, monkeypatch, method):
    player.supervisor.forgiving = True
    player.scene.update = fail
    monkeypatch.setattr(Menu, method, fail)
    with pytest.raises(RuntimeError, match="loose screw"):
        player.wait(1)


def test_a_broken_button_can_be_pressed_all_day(player, monkeypatch):
    player.supervisor.forgiving = True
    monkeypatch.setattr("game.scenes.modes.start", fail)
    player.scene.refresh()
    for _ in range(15):
        player.press("duel", seconds=0.15)
    assert player.supervisor.log.path.read_text().count("Error in Menu") == 15


def test_touch_works_after_an_error_that_lost_a_fingers_release(launch):
    player = launch(Device.TOUCH)
    player.supervisor.forgiving = True
    player.scene.handle = fail
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        pygame.event.post(pygame.Event(kind, finger_id=9, x=0.2, y=0.5))
    player.step()
    player.press("language")
    assert player.app.ui.words.language == "de"


@pytest.mark.parametrize(("home", "notice"), [(None, "no home"), ("file/x", "Nothing can be")])
def test_a_home_that_cannot_be_used_gives_one_notice(tmp_path, monkeypatch, home, notice):
    (tmp_path / "file").touch()
    monkeypatch.setattr(launcher, "default_root", lambda: home and tmp_path / home)
    player = Player(None)
    try:
        assert notice in player.scene.banner.message.text
        duel(player)
        player.press("pause", "home")
        assert not player.scene.banner.message
        assert not player.app.saves.notices
        assert player.scene.find("continue-duel")
    finally:
        player.close()


def test_no_display_is_said_in_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert launcher.play(Options(data_dir=tmp_path)) == 2
    assert capsys.readouterr().err == "palago: the game needs a display: no screen was found\n"
