"""A pad that exists only inside SDL, and sends the same events as a real one.

with VirtualPad(player.step) as stick:
    stick.tap(0)
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

_CONTROLLER, _ARCADE_STICK = 1, 3  # SDL maps the first type of joystick by itself
_AXES, _BUTTONS, _HATS = 6, 15, 1


@cache
def _sdl() -> ctypes.CDLL:
    """The copy of SDL that pygame's wheel has loaded, on Linux, macOS or Windows."""
    package = Path(pygame.__file__).parent
    places = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(path for place in places for path in package.glob(place))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """It is plugged in at once. `step` runs after each change, so that the game sees it."""

    def __init__(self, step: Callable[[], object], *, known: bool = False) -> None:
        self._step = step
        # SDL drops a pad's events while no window has the keyboard, as with the dummy driver.
        _sdl().SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        kind = _CONTROLLER if known else _ARCADE_STICK
        index = _sdl().SDL_JoystickAttachVirtual(kind, _AXES, _BUTTONS, _HATS)
        if index < 0:
            raise pygame.error(pygame.get_error())
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self.instance_id: int = _sdl().SDL_JoystickInstanceID(self._handle)
        step()

    def __enter__(self) -> VirtualPad:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                _sdl().SDL_JoystickClose(self._handle)
                _sdl().SDL_JoystickDetachVirtual(index)
                self._step()

    def button(self, number: int, *, down: bool) -> None:
        _sdl().SDL_JoystickSetVirtualButton(self._handle, number, down)
        self._step()

    def axis(self, number: int, value: float) -> None:
        """From -1 to 1."""
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, number, round(value * 32767))
        self._step()

    def hat(self, way: int) -> None:
        """`pygame.HAT_UP`, `pygame.HAT_CENTERED` and so on."""
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, way)
        self._step()

    def tap(self, *buttons: int) -> None:
        for number in buttons:
            self.button(number, down=True)
            self.button(number, down=False)

    def flick(self, *ways: int) -> None:
        for way in ways:
            self.hat(way)
            self.hat(pygame.HAT_CENTERED)
