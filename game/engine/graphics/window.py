"""The game's window: its size, fullscreen, mouse cursor, and the back end that paints in it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.gpu import GPU_ERRORS, GpuBackend
from game.engine.graphics.graphics_card import card_name, is_imitation
from game.engine.graphics.software import SoftwareBackend
from game.engine.input.intents import Pixel

Size = tuple[int, int]

_MIN_SIZE = (800, 480)
_MAX_VIRTUAL_SIDE = 1920  # of the frame that a tiny window shows shrunk
_DEFAULT_SIZE = (1280, 720)
_USABLE_HEIGHT_SHARE = 0.88  # of the desktop, beside the window's title and a task bar
# After these the window may have a new surface.
_REPAINT_EVENTS = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED}
_LOST_TEXTURES_EVENTS = {pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET}


class NoDisplay(Exception):
    """There is no screen to show a window on."""


class Window:
    def __init__(
        self, title: str, size: Size | None = None, renderer: str = "auto", *, whole: bool = False
    ) -> None:
        """`renderer` is "gpu", "software", or "auto" for the graphics card if there is one.

        A `whole` window is as large as the screen: bare X has no window manager to enlarge it.
        """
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
        width, height = size or (desktop if whole else _fitting_size(desktop))
        minimum = _MIN_SIZE if width >= height else (_MIN_SIZE[1], _MIN_SIZE[0])
        size = max(width, minimum[0]), max(height, minimum[1])
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        # A minimum size that is wider than the screen would hold in fullscreen too.
        self._window.minimum_size = min(minimum[0], desktop[0]), min(minimum[1], desktop[1])
        self._cursor_shown = True
        self._fullscreen = False
        self._filled = self._fills_a_screen()
        self.backend = self._open_backend(renderer)

    @property
    def size(self) -> Size:
        """In pixels. On a high-density screen these are more than the window's points.

        A window manager may ignore the minimum size. Then this is larger, and is shown shrunk.
        """
        real = self.backend.output_size
        return real if min(real) >= min(_MIN_SIZE) else _enlarged(real)

    @property
    def refresh_rate(self) -> int | None:
        """Of the fastest screen, if showing a frame waits for the screen."""
        return max(pygame.display.get_desktop_refresh_rates()) if self.backend.vsync else None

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

    def handle_events(self, events: Iterable[pygame.Event]) -> bool:
        """Track the system's changes to the window, and say whether it needs a new frame.

        Raises `NoDisplay` if the window is gone.
        """
        kinds = {event.type for event in events}
        # SDL reports a dead compositor as QUIT without WINDOWCLOSE.
        quit_without_close = pygame.QUIT in kinds and pygame.WINDOWCLOSE not in kinds
        if quit_without_close and pygame.display.get_driver() == "wayland":
            raise NoDisplay("the compositor has gone")
        if self.visible and pygame.WINDOWSIZECHANGED in kinds:
            filled = self._fills_a_screen()
            if filled != self._filled:
                self._fullscreen = self._filled = filled
        if kinds & _LOST_TEXTURES_EVENTS:
            self._restart_backend(self.backend.name)
        elif kinds & _REPAINT_EVENTS:
            self.backend.invalidate()
        return bool(kinds & (_LOST_TEXTURES_EVENTS | _REPAINT_EVENTS))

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

    def show(self, canvas: Canvas) -> None:
        """Paint a frame and present it. A card that fails is started afresh, and then given up."""
        for next_try in ("gpu", "software") if isinstance(self.backend, GpuBackend) else ():
            with suppress(*GPU_ERRORS):
                self._show(canvas)
                return
            self._restart_backend(next_try)
        self._show(canvas)

    def close(self) -> None:
        self.backend.close()
        self._window.destroy()

    def _show(self, canvas: Canvas) -> None:
        self.backend.paint(canvas)
        self.backend.present()

    def _open_backend(self, renderer: str) -> GpuBackend | SoftwareBackend:
        if renderer == "gpu" or (renderer == "auto" and self.visible):
            try:
                gpu = GpuBackend(self._window)
            except GPU_ERRORS as error:
                if renderer == "gpu":
                    raise NoDisplay(f"--renderer gpu found no graphics driver: {error}") from error
            else:
                if renderer == "gpu" or not is_imitation(card_name()):
                    return gpu
                gpu.close()
        if pygame.display.get_driver() == "x11":  # or SDL would show the surface through OpenGL
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        return SoftwareBackend(self._window)

    def _restart_backend(self, renderer: str) -> None:
        if isinstance(self.backend, GpuBackend):
            self.backend.close()
            try:
                self.backend = self._open_backend(renderer)
            except NoDisplay:
                self.backend = SoftwareBackend(self._window)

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
