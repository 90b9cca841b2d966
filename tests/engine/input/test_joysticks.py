import pygame
import pytest

from game.engine.graphics.window import Window
from game.engine.input.devices import Input
from game.engine.input.intents import Command, Cycle, Rotate, Step
from scripts.virtual_pad import VirtualPad


class Reader:
    def __init__(self, window):
        self.input = Input(window)
        self.intents = []

    def step(self, dt=0):
        self.intents += self.input.read(pygame.event.get(), dt)


@pytest.fixture
def reader():
    window = Window("test", (200, 100))
    pygame.event.clear()
    yield Reader(window)
    window.close()


@pytest.fixture
def stick(reader):
    with VirtualPad(reader.step) as pad:
        yield pad


@pytest.mark.parametrize("known", [False, True])
def test_any_pad_acts_at_once_and_only_once(reader, known):
    with VirtualPad(reader.step, known=known) as pad:
        pad.tap(0, 1)
        pad.axis(0, -1)
        assert reader.input.pad in reader.input.gamepads
    assert reader.intents == [Command.SELECT, Command.RELEASE, Command.TAKE_BACK, Step(-1, 0)]


def test_an_unknown_stick_has_a_hat_and_the_usual_buttons(reader, stick):
    stick.flick(pygame.HAT_UP, pygame.HAT_RIGHT)
    stick.tap(3, 4, 5, 8, 9, 14)
    buttons = [Command.HINT, Rotate(-1), Rotate(1), Cycle(1), Command.BACK, Command.OTHER]
    assert reader.intents == [Step(0, -1), Step(1, 0), *buttons]


def test_a_trembling_stick_steps_once_and_repeats_until_it_is_unplugged(reader, stick):
    for value in (0.2, 0.6, 0.5, 0.6):
        stick.axis(1, value)
    assert reader.intents == [Step(0, 1)]
    reader.step(0.5)
    stick.unplug()
    reader.step(0.5)
    assert reader.intents == [Step(0, 1)] * 2


def test_a_trigger_that_goes_back_to_its_rest_is_not_pressed_again(reader, stick):
    heard = []
    reader.input.joysticks.listener = lambda _model, control: heard.append(control)
    for value in (-1, 1, -1):  # posted, since a virtual axis always rests in the middle
        pygame.event.post(
            pygame.Event(pygame.JOYAXISMOTION, instance_id=stick.instance_id, axis=7, value=value)
        )
    reader.step()
    assert heard == ["axis 7 +"]
