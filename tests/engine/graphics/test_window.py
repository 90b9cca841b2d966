from unittest.mock import Mock

import pygame
import pytest

from game.engine.graphics import gpu
from game.engine.graphics.window import NoDisplay, Window


class Managed:
    """A window as SDL knows it: it misses what the window manager does."""

    def __init__(self):
        self.size, self.flagged = (800, 480), False

    def manage(self, fullscreen):
        self.size = pygame.display.get_desktop_sizes()[0] if fullscreen else (800, 480)

    def set_fullscreen(self, desktop):
        if not self.flagged:
            self.manage(True)
        self.flagged = True

    def set_windowed(self):
        if self.flagged:
            self.manage(False)
        self.flagged = False


@pytest.mark.parametrize("start", [False, True])
def test_one_switch_undoes_the_window_managers_switch(monkeypatch, start):
    managed, resized = Managed(), [pygame.Event(pygame.WINDOWSIZECHANGED)]
    monkeypatch.setattr(pygame, "Window", lambda *args, **kwargs: managed)
    window = Window("test")
    window.visible, window.fullscreen = True, start
    window.handle_events(resized)
    size = managed.size
    managed.manage(not start)
    window.handle_events(resized)
    assert window.fullscreen is not start
    window.fullscreen = start
    assert managed.size == size


@pytest.mark.parametrize("error", gpu.GPU_ERRORS)
def test_forcing_a_card_where_there_is_none_says_so(monkeypatch, error):
    # On Windows SDL would try Direct3D, even in a window of the dummy driver.
    monkeypatch.setattr(gpu, "Renderer", Mock(side_effect=error("no driver")))
    with pytest.raises(NoDisplay, match="--renderer gpu"):
        Window("test", renderer="gpu")
