import pygame
import pytest

from game.engine.graphics.window import NoDisplay, Window
from game.engine.input.devices import Device, Input
from game.engine.input.intents import Command, Drag, Drop, Pan, Press, Rotate, Step, Tap, Type, Zoom


@pytest.fixture
def source():
    window = Window("test", (1000, 500))
    yield Input(window)
    window.close()


def read(source, kind, dt=0, **attributes):
    return list(source.read([pygame.Event(kind, attributes)], dt))


def key(source, code, scancode=0, mod=0):
    return read(source, pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)


def finger(source, kind, number, x, y=0.5):
    return read(source, kind, finger_id=number, x=x, y=y)


def test_a_tap_acts_once_though_sdl_also_sends_it_as_a_click(source):
    intents = finger(source, pygame.FINGERDOWN, 7, 0.25)
    intents += read(source, pygame.MOUSEBUTTONDOWN, pos=(250, 250), button=1, touch=True)
    intents += finger(source, pygame.FINGERUP, 7, 0.25)
    intents += read(source, pygame.MOUSEBUTTONUP, pos=(250, 250), button=1, touch=True)
    assert intents == [Press((250, 250)), Tap((250, 250))]
    assert source.device is Device.TOUCH


def test_a_second_finger_does_not_cancel_a_drag(source):
    finger(source, pygame.FINGERDOWN, 1, 0.1)
    finger(source, pygame.FINGERMOTION, 1, 0.2)
    assert finger(source, pygame.FINGERDOWN, 2, 0.9) == []
    assert finger(source, pygame.FINGERUP, 2, 0.9) == []
    assert finger(source, pygame.FINGERMOTION, 1, 0.3) == [Drag((300, 250), (100, 250), (100, 0))]
    assert finger(source, pygame.FINGERUP, 1, 0.3) == [Drop((300, 250))]


def test_two_fingers_pinch_and_tap_nothing(source):
    finger(source, pygame.FINGERDOWN, 1, 0.4)
    intents = finger(source, pygame.FINGERDOWN, 2, 0.6)
    intents += finger(source, pygame.FINGERMOTION, 2, 0.8)
    intents += finger(source, pygame.FINGERUP, 1, 0.4) + finger(source, pygame.FINGERUP, 2, 0.8)
    assert intents[-2:] == [Pan((100, 0)), Zoom(2, (600, 250))]
    assert not any(isinstance(intent, Tap) for intent in intents)


def test_wasd_goes_by_place_on_an_azerty_keyboard(source):
    assert key(source, pygame.K_z, pygame.KSCAN_W) == [Step(0, -1)]
    assert key(source, pygame.K_q, pygame.KSCAN_A) == [Step(-1, 0)]
    assert key(source, pygame.K_a, pygame.KSCAN_Q) == [Rotate(-1)]


def test_a_held_arrow_repeats_but_a_held_enter_does_not(source):
    assert key(source, pygame.K_LEFT) == key(source, pygame.K_LEFT) == [Step(-1, 0)]
    assert key(source, pygame.K_RETURN) == [Command.CONFIRM]
    assert key(source, pygame.K_RETURN) == []


def test_while_typing_letters_are_text(source):
    source.keyboard.typing = True
    assert key(source, pygame.K_h, pygame.KSCAN_H) == [Command.OTHER]
    assert read(source, pygame.TEXTINPUT, text="h") == [Type("h")]


def test_a_touchpad_turns_the_tile_once_for_a_whole_notch(source):
    turns = [read(source, pygame.MOUSEWHEEL, precise_y=-0.3) for _ in range(4)]
    assert turns == [[], [], [], [Rotate(1)]]


def test_a_held_stick_repeats_until_its_pad_is_unplugged(source):
    axis = pygame.CONTROLLER_AXIS_LEFTX
    pushed = read(source, pygame.CONTROLLERAXISMOTION, instance_id=4, axis=axis, value=30000)
    assert pushed == list(source.read([], 0.5)) == [Step(1, 0)]
    assert source.pad == 4
    assert read(source, pygame.CONTROLLERDEVICEREMOVED, 0.5, instance_id=4) == []


def test_an_invisible_driver_that_nobody_asked_for_is_no_display(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplay):
        Window("test")
