import pygame
import pytest

from game.engine.input.devices import Device
from game.engine.input.intents import Step
from game.scenes.menu import Menu
from game.scenes.menu.credits import Credits
from game.ui import theme
from game.ui.widgets.buttons import Tone


def lightness(colour):
    red, green, blue = (((c / 255 + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def test_each_device_alone_changes_settings_that_are_kept(anyone, launch):
    anyone.press("settings", "language-nl", "motion", "contrast")
    if anyone.uses_focus:
        anyone.focus("music")
        for _ in range(8):
            anyone.do(Step(1, 0))
    else:
        slider = anyone.widget("music").rect
        anyone.drag(slider.center, slider.move(40, 0).midright)
    anyone.press("credits")
    assert isinstance(anyone.scene, Credits)
    anyone.press("close", "close")
    assert isinstance(anyone.scene, Menu)
    ui = launch(language=None).app.ui
    assert (ui.words.language, ui.audio.music) == ("nl", 1)
    assert ui.clock.reduced_motion
    assert ui.high_contrast


def test_fullscreen_is_kept_unless_the_command_line_says_otherwise(launch):
    launch().press("settings", "fullscreen")
    assert not launch(fullscreen=False).app.loop.window.fullscreen
    assert launch().app.loop.window.fullscreen


def test_the_settings_open_from_a_pause_and_lead_back_to_the_game(player):
    player.press("duel", "start")
    table = player.scene
    player.until(lambda: table.awaiting)
    player.press("pause", "settings", "language-de", "close")
    assert player.widget("resume").text == "Weiterspielen"
    player.press("resume")
    assert player.scene is table


def test_the_volume_button_steps_down_to_silence_and_round_again(player):
    audio, heard = player.app.ui.audio, []
    for _ in range(4):
        player.press("volume")
        heard.append(max(audio.effects, audio.music, audio.voice))
    assert heard == [0.6, 0.3, 0, 1]


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_going_back_and_confirming_over_and_over_does_not_quit(launch, device):
    player = launch(device)
    for deed in ["back"] * 5 + ["confirm", "take_back", "select"]:
        player.do(deed)
    assert player.app.loop.running


def test_each_device_alone_can_quit(anyone):
    anyone.press("quit", "quit")
    assert not anyone.app.loop.running


def test_the_cursor_is_transparent_unless_the_mouse_is_in_use(player, monkeypatch):
    cursors = []
    monkeypatch.setattr(pygame.mouse, "set_cursor", cursors.append)
    for player.device in (Device.TOUCH, Device.KEYBOARD, Device.GAMEPAD, Device.MOUSE):
        player.press("volume")
    clear, arrow = cursors
    assert clear.data[1].get_bounding_rect().size == (0, 0)
    assert arrow == pygame.SYSTEM_CURSOR_ARROW


def test_high_contrast_sets_tiles_and_words_well_apart(player):
    player.app.change(high_contrast=True)
    for pair in [*(tone.value for tone in Tone), theme.TILE_COLOURS.values()]:
        dark, light = sorted(lightness(player.app.ui.contrasted(colour)) for colour in pair)
        assert light / dark >= 4.5
    player.wait(2)
    pixels = pygame.mask.from_threshold(player.frame(), theme.HIGH_CONTRAST[theme.BLUE], (2, 2, 2))
    assert pixels.count() > 5000


def test_the_menus_flag_steps_through_all_languages(anyone):
    spoken = []
    for _ in range(3):
        anyone.press("language")
        spoken.append(anyone.app.ui.words.language)
    assert spoken == ["de", "nl", "en"]
