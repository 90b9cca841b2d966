import pygame
import pytest

from game.engine.clock import Clock
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.software import SoftwarePainter
from game.engine.graphics.sprites import CACHE
from game.engine.scene import Scene, SceneStack
from game.ui import theme

RED, BLUE = (255, 0, 0), (0, 0, 255)


class Plain(Scene):
    def __init__(self, colour, *, lacks_a_picture=False):
        self.colour, self.lacks_a_picture = colour, lacks_a_picture

    def draw(self, canvas):
        canvas.fill(self.colour)
        CACHE.delays += self.lacks_a_picture


class Show:
    """A red scene has been shown, and a blue one that lacks a picture follows."""

    def __init__(self):
        self.clock, self.painter = Clock(), SoftwarePainter()
        self.stack = SceneStack(self.clock, theme.DIMMING)
        self.surface = pygame.Surface((8, 8))
        self.stack.push(Plain("red"))
        self.colour_after(1)
        self.stack.push(Plain("blue", lacks_a_picture=True))

    def colour_after(self, frames):
        for _ in range(frames):
            self.clock.step(1 / 60)
            canvas = Canvas(self.surface.size)
            self.stack.draw(canvas)
            self.painter.paint(canvas, self.surface)
        return self.surface.get_at((0, 0))[:3]


@pytest.fixture
def show():
    return Show()


def test_the_old_scene_stays_until_the_new_one_has_its_pictures(show):
    assert show.colour_after(4) == RED
    assert show.stack.fading
    assert show.clock.awake
    show.stack.top.lacks_a_picture = False
    assert show.colour_after(13) == BLUE
    assert not show.stack.fading


def test_a_picture_that_takes_long_is_not_waited_for(show):
    assert show.colour_after(10) == RED
    assert show.colour_after(16) == BLUE


def test_a_window_of_a_new_size_has_no_old_frame_to_show_meanwhile(show):
    show.colour_after(2)
    show.surface = pygame.Surface((9, 9))
    assert show.colour_after(1) == BLUE
