"""The game's window: its size, fullscreen and mouse cursor."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress

import pygame

from game.engine.input.intents import Pixel

Size = tuple[int, int]

_MIN_SIZE = (800, 480)
_MAX_VIRTUAL_SIDE = 1920  # of the surface that a tiny window shows shrunk
_DEFAULT_SIZE = (1280, 720)
_USABLE_HEIGHT_SHARE = 0.88  # of the desktop, beside the window's title and a task bar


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
        self.visible = driver not in ("offscreen", "dummy")
        if not self.visible and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplay("no screen was found")
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = size or _fitting_size(desktop)
        minimum = _MIN_SIZE if width >= height else (_MIN_SIZE[1], _MIN_SIZE[0])
        size = max(width, minimum[0]), max(height, minimum[1])
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        # A minimum size that is wider than the screen would hold in fullscreen too.
        self._window.minimum_size = min(minimum[0], desktop[0]), min(minimum[1], desktop[1])
        self._cursor_shown = True
        self._fullscreen = False
        self._filled = self._fills_a_screen()
        self._virtual_surface: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        """Fetched anew each time, because a resize or a switch to fullscreen replaces it.

        A window manager may ignore the minimum size. Then this is a larger surface, shown shrunk.
        """
        real = self._window.get_surface()
        if min(real.size) >= min(_MIN_SIZE):
            self._virtual_surface = None
            return real
        size = _enlarged(real.size)
        if not self._virtual_surface or self._virtual_surface.size != size:
            self._virtual_surface = pygame.Surface(size)
        return self._virtual_surface

    @property
    def size(self) -> Size:
        """In pixels. On a high-density screen these are more than the window's points."""
        return self.surface.size

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            # SDL misses a window manager's switch, and ignores a request for the mode it assumes.
            self._switch(self._fullscreen)
            self._switch(wanted)
        self._fullscreen = wanted

    def handle_events(self, events: Iterable[pygame.Event]) -> None:
        """Track the system's changes to the window. Raises `NoDisplay` if that is gone."""
        kinds = {event.type for event in events}
        # SDL reports a dead compositor as QUIT without WINDOWCLOSE.
        quit_without_close = pygame.QUIT in kinds and pygame.WINDOWCLOSE not in kinds
        if quit_without_close and pygame.display.get_driver() == "wayland":
            raise NoDisplay("the compositor has gone")
        if self.visible and pygame.WINDOWSIZECHANGED in kinds:
            filled = self._fills_a_screen()
            if filled != self._filled:
                self._fullscreen = self._filled = filled

    def pixel(self, point: tuple[int, int]) -> Pixel:
        (width, height), (across, down) = self.size, self._window.size
        return point[0] * width / across, point[1] * height / down

    def resize(self, size: Size) -> None:
        minimum = min(_MIN_SIZE)
        self._window.minimum_size = minimum, minimum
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
        if self._virtual_surface:
            real = self._window.get_surface()
            real.blit(pygame.transform.smoothscale(self._virtual_surface, real.size))
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _switch(self, fullscreen: bool) -> None:
        if fullscreen:
            self._window.set_fullscreen(desktop=True)  # Wayland refuses to change the mode
        else:
            self._window.set_windowed()

    def _fills_a_screen(self) -> bool:
        return self._window.size in pygame.display.get_desktop_sizes()


def _enlarged(size: Size) -> Size:
    """Scaled up to the minimum size, in the same shape unless that is extremely narrow."""
    scale = min(_MIN_SIZE) / max(1, min(size))
    width, height = (
        min(max(round(side * scale), min(_MIN_SIZE)), _MAX_VIRTUAL_SIDE) for side in size
    )
    return width, height


def _fitting_size(desktop: Size) -> Size:
    width, height = sorted(_DEFAULT_SIZE, reverse=desktop[0] >= desktop[1])
    share = min(1, desktop[0] / width, desktop[1] * _USABLE_HEIGHT_SHARE / height)
    return round(width * share), round(height * share)
