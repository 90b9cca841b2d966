import pygame
import pytest

from game.engine.input.devices import Device
from game.rules.grid import Cell
from game.scenes.menu import Menu
from game.ui.screen import Screen
from game.ui.widgets.buttons import HoldButton

INTERRUPTIONS = {
    "disregarded": lambda player: player.app.ui.input.ignore_held(),
    "focus lost": lambda player: player.post(pygame.WINDOWFOCUSLOST),
    "covered": lambda player: (player.app.stack.push(Menu(player.app)), player.app.stack.pop()),
}


class Holding(Screen):
    first_focus = "hold"
    done = False

    def build(self):
        yield HoldButton(
            "hold", pygame.Rect(50, 50, 99, 99), lambda: setattr(self, "done", True), text="x"
        )


def hold(player):
    player.app.stack.push(Holding(player.app.ui))
    if player.device is Device.GAMEPAD:
        player.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)
    elif player.device is Device.KEYBOARD:
        player.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)
    else:
        player.down((99, 99))


@pytest.mark.parametrize("interruption", [None, *INTERRUPTIONS])
def test_a_long_press_acts_unless_it_is_cut_short(anyone, interruption):
    hold(anyone)
    if interruption:
        INTERRUPTIONS[interruption](anyone)
    anyone.wait(4)
    assert anyone.scene.done == (not interruption)


def test_a_long_press_ends_when_its_pad_is_unplugged(launch):
    player = launch(Device.GAMEPAD)
    hold(player)
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.wait(4)
    assert not player.scene.done


def test_a_long_press_ends_when_the_mouse_moves_with_its_button_up(player):
    hold(player)
    player.post(pygame.MOUSEMOTION, pos=(99, 100), buttons=(0, 0, 0))
    player.wait(4)
    assert not player.scene.done


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_dragged_tile_goes_back_when_the_drag_is_cut_short(launch, interruption):
    player = launch(start="duel")
    player.press("start")
    player.until(lambda: player.scene.awaiting)
    board_input = player.scene.board_input
    player.choose(Cell(0, 0))
    player.wait(1)
    player.down(board_input.view.pixel(Cell(0, 0)))
    player.move((5, 5))
    assert board_input.carrying
    INTERRUPTIONS[interruption](player)
    player.step()
    assert not board_input.carrying
    assert board_input.draft.turn_at(Cell(0, 0)) is not None


def test_a_thumb_on_one_button_leaves_a_tap_to_the_other(launch):
    player = launch(Device.TOUCH)
    x, y = player.widget("duel").rect.center
    thumb = {"finger_id": 9, "x": x / 1280, "y": y / 720}
    player.post(pygame.FINGERDOWN, **thumb)
    player.wait(1)
    player.press("language")
    player.post(pygame.FINGERUP, **thumb)
    assert isinstance(player.scene, Menu)
    assert player.app.ui.words.language == "de"


def test_the_screensaver_waits_while_a_pad_is_in_use(player):
    player.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    player.step(290)
    assert not pygame.display.get_allow_screensaver()
    player.step(20)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("size", [(1, 1), (1, 700), (900, 2), (320, 200)])
def test_the_game_goes_on_in_a_tiny_window(launch, size):
    player = launch(start="duel")
    window = player.app.loop.window._window  # a window manager may ignore the least size
    window.minimum_size, window.size = (1, 1), size
    player.step(draw=True)
    player.app.stack.skip_fade()
    player.resize((1280, 720))
    player.press("start")
    window.minimum_size, window.size = (1, 1), size
    player.frame()
    player.step(draw=True)
    assert window.get_surface().size == size
    assert sum(pygame.transform.average_color(window.get_surface())[:3]) > 100
