import json
import shutil
from pathlib import Path

import pygame
import pytest

from game.scenes.menu import Menu
from game.scenes.menu.pad_setup import PadSetup
from game.scenes.menu.settings import SettingsDialog
from game.storage.pad_mappings import load_pads, read_pads
from scripts.virtual_pad import VirtualPad

SAMPLE = Path(__file__).parents[2] / "samples" / "pads.json"
WAYS = pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT


def set_buttons(player):
    """Button 12 lays and 0 takes back. All else is skipped."""
    player.press("settings")
    with VirtualPad(player.step) as stick:
        player.press("pad-setup")
        stick.flick(*WAYS)
        stick.tap(12, 12, 0, 0, 0, 0, 0, 0)
        assert isinstance(player.scene, SettingsDialog)
        stick.tap(0)
        assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("kiosk", [False, True])
def test_set_buttons_work_at_once_and_in_the_next_run(launch, kiosk):
    set_buttons(launch())
    player = launch(kiosk=kiosk)
    with VirtualPad(player.step) as stick:
        stick.tap(14)  # a kiosk's show takes the first press
        player.wait(1)
        player.scene.focus = "volume"
        stick.tap(12)
    assert player.app.settings.volume == 0.6


def test_a_needed_role_is_not_skipped_and_closing_early_changes_nothing(player):
    player.press("settings", "pad-setup")
    with VirtualPad(player.step) as stick:
        stick.flick(*WAYS, pygame.HAT_UP)
        assert player.scene.role == "select"
        stick.tap(1)
        assert isinstance(player.scene, PadSetup)
        player.press("close")
        stick.tap(1)
    assert isinstance(player.scene, Menu)
    assert load_pads(player.app.saves) == {}


def test_an_unplugged_pad_starts_again(player):
    player.press("settings", "pad-setup")
    with VirtualPad(player.step) as stick:
        stick.flick(*WAYS)
    assert player.scene.role == "up"


def test_the_file_of_version_1_stays_readable_and_keeps_its_pad(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLE, tmp_path / "data")
    stored = json.loads(SAMPLE.read_bytes())["data"]
    assert read_pads(tmp_path / "data") == stored
    player = launch()
    assert player.app.ui.input.joysticks.mappings == stored
    set_buttons(player)
    assert load_pads(player.app.saves).items() > stored.items()


@pytest.mark.parametrize("text", ["", "[]", '{"version": 2}', '{"version": 1, "data": {"a": 1}}'])
def test_a_kiosk_starts_with_a_bad_file_and_says_so(launch, tmp_path, text):
    path = tmp_path / "data" / "pads.json"
    path.parent.mkdir()
    path.write_text(text)
    launch(kiosk=True)
    assert "pads.json is not used" in path.with_name("kiosk.log").read_text(encoding="utf-8")
    assert path.read_text() == text


def test_a_push_that_moves_two_controls_answers_one_picture(player):
    player.press("settings", "pad-setup")
    with VirtualPad(player.step) as stick:
        stick.flick(pygame.HAT_UP, pygame.HAT_DOWN)
        stick.axis(0, -1)
        stick.hat(pygame.HAT_LEFT)
        assert player.scene.role == "right"


def test_a_misspelt_role_is_named(tmp_path):
    (tmp_path / "pads.json").write_text(SAMPLE.read_text().replace("select", "Selekt"))
    with pytest.raises(ValueError, match=r"pads\.json is not used: .*'Selekt'"):
        read_pads(tmp_path)


def test_every_role_can_be_set_and_read_again(player):
    player.press("settings", "pad-setup")
    with VirtualPad(player.step) as stick:
        stick.tap(*range(12))
    (mapping,) = load_pads(player.app.saves).values()
    assert len(set(mapping.values())) == 12
