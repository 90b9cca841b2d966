import gc
import os
import weakref
from pathlib import Path

import pygame
import pytest

from game.app import launch as launcher
from game.app.options import Options
from game.engine.graphics.window import NoDisplay
from game.engine.input.devices import Device
from game.scenes import modes
from game.scenes.common.name_entry import NameEntry
from game.scenes.kiosk import idle_countdown
from game.scenes.kiosk.attract_show import AttractShow
from game.scenes.kiosk.idle_countdown import IdleCountdown
from game.scenes.kiosk.pin import PinPad
from game.scenes.menu import Menu
from game.scenes.menu.settings import open_settings
from game.storage.kiosk_settings import only_kiosk
from game.storage.records.notation import read_tiles

IDLE = 20
CHORD = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT


@pytest.fixture
def kiosk(launch, tmp_path):
    def start(*lines, device=Device.MOUSE, **options):
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data" / "kiosk.txt").write_text("\n".join([f"idle seconds = {IDLE}", *lines]))
        return launch(device, kiosk=True, **options)

    return start


def rest(player, seconds):
    for _ in range(round(seconds * 4)):
        player.step(0.25)


def walk_away(player):
    rest(player, IDLE + idle_countdown.SECONDS + 1)
    assert [type(scene) for scene in player.app.stack.scenes] == [AttractShow]


def start_duel(player):
    player.press("start")
    player.until(lambda: player.scene.awaiting)
    player.lay(*read_tiles("0,0@12 1,0@12"))
    player.press("confirm")
    return player.scene


def test_no_key_button_or_file_gets_round_the_rules(kiosk):
    sample = Path(__file__).parents[2] / "samples" / "duel.palago"
    player = kiosk("modes = puzzle", file=sample, start="duel")
    app, settings = player.app, player.app.settings
    player.post(pygame.QUIT)
    player.post(pygame.DROPFILE, file=str(sample))
    player.key(pygame.K_F11)
    player.key(pygame.K_RETURN, pygame.KMOD_LALT)
    player.do("back")
    app.quit()
    app.change(fullscreen=False, music=1.0)
    open_settings(app)
    modes.start(app, "duel")
    app.stack.push(NameEntry(app, "", print))
    assert app.loop.running
    assert app.loop.window.fullscreen
    assert app.settings == settings
    assert [type(scene) for scene in app.stack.scenes] == [Menu]
    buttons = {widget.name for widget in player.scene.widgets if widget.name}
    assert buttons == {"puzzle", "volume", "language-en", "language-nl", "language-de"}


def test_the_screensaver_is_held_off_in_a_kiosk_only(kiosk, launch):
    kiosk()
    assert not pygame.display.get_allow_screensaver()
    launch()
    assert pygame.display.get_allow_screensaver()


def test_a_familys_files_are_neither_shown_nor_changed(kiosk, launch, tmp_path):
    def files():
        found = (tmp_path / "data").rglob("*")
        return {p: p.read_bytes() for p in found if p.is_file() and p.stem != "kiosk"}

    family = launch()
    family.press("language", "duel")
    start_duel(family)
    before = files()
    player = kiosk("language = nl", language=None)
    assert not player.scene.find("continue-duel")
    assert player.app.ui.words.language == "nl"
    player.press("volume", "duel")
    start_duel(player).policy._export()
    player.press("record")
    assert not player.widget("open-folder").enabled
    walk_away(player)
    assert files() == before


def test_all_that_a_visitor_left_is_cleared(kiosk):
    player = kiosk("type names = yes", "volume = 50")
    app = player.app
    player.press("language-de", "volume", "duel", "seat-1", "name")
    player.write("Bo")
    player.press("done")
    table = weakref.ref(start_duel(player))
    assert app.saves.names("games")
    walk_away(player)
    gc.collect()
    assert table() is None
    assert app.saves.names("games") == []
    assert (app.ui.words.language, app.ui.audio.voice) == ("en", 0.5)


@pytest.mark.parametrize("device", Device)
def test_any_input_answers_the_countdown_and_does_nothing_else(kiosk, device):
    player = kiosk(device=device)
    player.press("duel")
    table = start_duel(player)
    rest(player, IDLE + idle_countdown.SECONDS - 2)
    assert isinstance(player.scene, IdleCountdown)
    if player.uses_focus:
        player.do("back", 1)
    else:
        player.down(table.find("pause").rect.center)
        player.wait(1)
        player.up(table.find("pause").rect.center)
    rest(player, IDLE - 2)
    assert player.scene is table


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize("lengths", [[2], [0, 0]], ids=["long", "double"])
def test_waking_the_show_presses_nothing(kiosk, device, lengths):
    player = kiosk(device=device)
    card = player.widget("duel").rect.center
    walk_away(player)
    for length in lengths:
        if player.uses_focus:
            player.do("select", length)
        else:
            player.tap(card, length)
    assert isinstance(player.scene, Menu)
    player.wait(0.5)
    player.press("duel")
    assert not isinstance(player.scene, Menu)


def test_the_repeats_of_a_waking_key_or_d_pad_are_swallowed(kiosk):
    player = kiosk()
    walk_away(player)
    player.post(
        pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN, instance_id=0
    )
    for _ in range(30):
        player.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0, scancode=0)
    assert player.scene.focus == "rush"


def test_a_worn_stick_does_not_keep_it_awake(kiosk):
    player = kiosk()
    for step in range(500):
        value, axis = 15000 + step % 7, pygame.CONTROLLER_AXIS_RIGHTX
        pygame.event.post(
            pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        )
        player.step(0.15)
    assert isinstance(player.scene, AttractShow)
    player.key(pygame.K_x)
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("silent", ["yes", "no"])
def test_the_show_has_creatures_and_duels_and_can_be_silent(kiosk, silent):
    player = kiosk(f"silent show = {silent}")
    walk_away(player)
    show, audio = player.scene, player.app.ui.audio
    player.until(lambda: show.duel and show.duel.outcome)
    assert audio.silenced == (silent == "yes")
    assert not player.supervisor.pointing
    player.key(pygame.K_x)
    assert not audio.silenced


def call_staff(player):
    if player.device is Device.KEYBOARD:
        player.key(pygame.K_q, CHORD)
    elif player.device is Device.GAMEPAD:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            for name in ("LEFTSHOULDER", "RIGHTSHOULDER", "BACK"):
                player.post(
                    kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"), instance_id=0
                )
            rest(player, 5.25)
    else:
        player.tap((30, 30), 5.2)


@pytest.mark.parametrize("device", Device)
def test_staff_leave_with_each_device(kiosk, device):
    player = kiosk(device=device)
    call_staff(player)
    assert not player.app.loop.running
    player = kiosk("pin = 0471", device=device)
    call_staff(player)
    for attempt in ("471", "0471"):
        assert player.app.loop.running
        if device is Device.KEYBOARD:
            player.write(attempt)
        else:
            player.press(*(f"digit-{digit}" for digit in attempt), "done")
    assert not player.app.loop.running


def test_other_presses_let_nobody_out(kiosk):
    player = kiosk()
    player.tap((30, 30), 4)
    rest(player, 3)
    player.tap((300, 300), 6)
    player.press("duel")
    player.tap((30, 30), 6)
    assert player.app.loop.running


def test_three_wrong_pins_lock_the_keypad_for_a_minute(kiosk):
    player = kiosk("pin = 0471", device=Device.KEYBOARD)
    call_staff(player)
    for attempt in ("1111", "2222", "3333", "0471"):
        player.write(attempt)
    assert player.app.loop.running
    rest(player, 60)
    call_staff(player)
    assert isinstance(player.scene, PinPad)
    player.wait(0.5)
    player.write("0471")
    assert not player.app.loop.running


def test_the_staff_chord_means_nothing_at_home(player):
    player.key(pygame.K_q, CHORD)
    assert player.app.loop.running


def test_an_error_in_the_show_is_logged_and_the_show_comes_back(kiosk, tmp_path):
    player = kiosk("silent show = yes")
    player.supervisor.forgiving = True
    walk_away(player)
    player.scene.update = None
    player.wait(0.1)
    assert isinstance(player.scene, Menu)
    assert not player.app.ui.audio.silenced
    assert "Error in AttractShow" in (tmp_path / "data" / "kiosk.log").read_text()
    walk_away(player)


def test_a_faulty_file_keeps_the_kiosk_from_starting_unguarded(tmp_path, capsys):
    (tmp_path / "kiosk.txt").write_text("pin = 12")
    assert launcher.play(Options(kiosk=True, data_dir=tmp_path)) == 2
    for text in (capsys.readouterr().err, (tmp_path / "kiosk.log").read_text()):
        assert "kiosk.txt: line 1: pin must be 4 to 8 digits" in text


def test_the_mouse_can_be_moved_to_the_countdowns_button_and_its_click_lays_no_tile(kiosk):
    player = kiosk()
    player.press("puzzle", "my-turn")
    table = player.scene
    rest(player, IDLE + idle_countdown.SECONDS - 2)
    button = player.widget("here").rect.center
    player.move((10, 10))
    rest(player, 4)
    player.tap(button)
    assert player.scene is table
    assert not table.attempt.board


def test_staff_can_hold_the_corner_during_the_show_and_a_tap_there_wakes_it(kiosk):
    player = kiosk("pin = 0471")
    walk_away(player)
    player.tap((30, 30), 1)
    assert isinstance(player.scene, Menu)
    walk_away(player)
    call_staff(player)
    assert isinstance(player.scene, PinPad)
    player.press("done", "done", "done", *(f"digit-{digit}" for digit in "0471"), "done")
    assert not player.app.loop.running


def test_a_start_says_which_settings_it_follows(kiosk, tmp_path, capsys):
    kiosk()
    assert f"{tmp_path / 'data' / 'kiosk.txt'}, with no PIN" in capsys.readouterr().err


def test_a_second_kiosk_is_refused(tmp_path, capsys):
    with only_kiosk(tmp_path):
        assert launcher.play(Options(kiosk=True, data_dir=tmp_path)) == 2
    assert "another kiosk is already running" in capsys.readouterr().err


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH])
def test_a_short_press_in_the_corner_as_the_show_wakes_lets_nobody_out(kiosk, device):
    player = kiosk(device=device)
    walk_away(player)
    player.key(pygame.K_x)
    player.tap((30, 30))
    rest(player, 6)
    assert player.app.loop.running


def test_a_press_in_the_corner_ends_when_the_window_loses_the_focus(kiosk):
    player = kiosk()
    player.down((30, 30))
    player.post(pygame.WINDOWFOCUSLOST)
    rest(player, 6)
    assert player.app.loop.running


def test_wrong_pins_of_long_ago_do_not_count(kiosk):
    player = kiosk("pin = 0471", device=Device.KEYBOARD)
    for attempts in (("1111", "2222"), ("3333", "0471")):
        rest(player, 61)
        call_staff(player)
        player.wait(0.5)
        for attempt in attempts:
            player.write(attempt)
    assert not player.app.loop.running


def test_a_jittering_mouse_is_no_activity_but_a_moving_one_is(kiosk):
    player = kiosk()
    for second in range(IDLE + idle_countdown.SECONDS + 3):
        player.move((400 + second % 2, 300))
        rest(player, 1)
    assert isinstance(player.scene, AttractShow)
    for x in range(400, 440, 3):
        player.move((x, 300))
    assert isinstance(player.scene, Menu)


def test_a_kiosk_hears_pads_without_the_focus(kiosk, monkeypatch):
    hint = "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"
    monkeypatch.delenv(hint, raising=False)
    kiosk()
    assert os.environ[hint] == "1"


def test_a_kiosk_ignores_a_close_request_but_ends_with_its_compositor(kiosk, monkeypatch):
    player = kiosk()
    player.supervisor.forgiving = True
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    player.post(pygame.QUIT)
    assert player.app.loop.running
    with pytest.raises(NoDisplay):
        player.post(pygame.QUIT)


def test_every_visitor_begins_in_the_mode_of_the_start_flag(kiosk):
    player = kiosk(start="rush")
    first = type(player.scene)
    walk_away(player)
    player.tap((600, 400))
    assert type(player.scene) is first is not Menu
