"""The one window of a run."""

from __future__ import annotations

import os
from contextlib import suppress

import pygame

from game.engine.intents import Pixel

Size = tuple[int, int]

_SMALLEST = (800, 480)
_USUAL = (1280, 720)
_FREE_HEIGHT = 0.88  # of the desktop, beside the window's title and a task bar


class NoDisplay(Exception):
    """There is no screen to show a window on."""


class Window:
    def __init__(self, title: str, size: Size | None = None) -> None:
        # Windows would otherwise stretch the picture on a high-density screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        driver = pygame.display.get_driver()
        # Without a screen SDL falls back to a driver on which the game would run for ever, unseen.
        self.seen = driver not in ("offscreen", "dummy")
        if not self.seen and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplay("no screen was found")
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = size or _fitting_size(desktop)
        least = _SMALLEST if width >= height else (_SMALLEST[1], _SMALLEST[0])
        size = max(width, least[0]), max(height, least[1])
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        # A least size that is wider than the screen would hold in fullscreen too.
        self._window.minimum_size = min(least[0], desktop[0]), min(least[1], desktop[1])
        self._cursor_shown = True
        self._fullscreen = False

    @property
    def surface(self) -> pygame.Surface:
        """Fetched anew each time, because a resize or a switch to fullscreen replaces it."""
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """In pixels. On a high-density screen these are more than the window's points."""
        return self.surface.size

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)  # Wayland refuses to change the mode
        elif self._fullscreen and not wanted:
            self._window.set_windowed()
        self._fullscreen = wanted

    def pixel(self, point: tuple[int, int]) -> Pixel:
        (width, height), (across, down) = self.size, self._window.size
        return point[0] * width / across, point[1] * height / down

    def resize(self, size: Size) -> None:
        least = min(_SMALLEST)
        self._window.minimum_size = least, least
        self._window.size = size

    def show_cursor(self, shown: bool) -> None:
        if shown != self._cursor_shown:
            self._cursor_shown = shown
            # With a cursor that is hidden outright, SDL can stop reporting touches.
            clear = pygame.Cursor((0, 0), pygame.Surface((8, 8), pygame.SRCALPHA))
            with suppress(pygame.error):  # some drivers have no cursors
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW if shown else clear)

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_size(desktop: Size) -> Size:
    width, height = sorted(_USUAL, reverse=desktop[0] >= desktop[1])
    share = min(1, desktop[0] / width, desktop[1] * _FREE_HEIGHT / height)
    return round(width * share), round(height * share)
