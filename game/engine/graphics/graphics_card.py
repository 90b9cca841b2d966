"""Tells a real graphics card from a driver that imitates one, which is slower than no card."""

from __future__ import annotations

import ctypes
import sys

import pygame

_IMITATIONS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic")
# Windows names its stand-ins after their maker: for a missing driver, a remote desktop or Hyper-V.
_WINDOWS_STAND_IN = "microsoft"
_GL_RENDERER = 0x1F01


def is_imitation(name: str) -> bool:
    """
    >>> is_imitation("llvmpipe (LLVM 15.0.6, 256 bits)"), is_imitation("V3D 4.2")
    (True, False)
    >>> is_imitation("Microsoft Basic Display Adapter"), is_imitation("AMD Radeon (LLVM 15.0.7)")
    (True, False)
    """
    name = name.lower()
    return _WINDOWS_STAND_IN in name or any(word in name for word in _IMITATIONS)


if sys.platform == "win32":

    class _DisplayDevice(ctypes.Structure):
        _fields_ = (
            ("size", ctypes.c_uint32),
            ("name", ctypes.c_wchar * 32),
            ("description", ctypes.c_wchar * 128),
            ("flags", ctypes.c_uint32),
            ("id_and_key", ctypes.c_wchar * 256),
        )

    _PRIMARY_DEVICE = 4

    def card_name() -> str:
        """The adapter of the main screen."""
        device, index = _DisplayDevice(ctypes.sizeof(_DisplayDevice)), 0
        while ctypes.windll.user32.EnumDisplayDevicesW(None, index, ctypes.byref(device), 0):
            if device.flags & _PRIMARY_DEVICE:
                return str(device.description)
            index += 1
        return ""

else:

    def card_name() -> str:
        """What the open renderer's OpenGL runs on. Metal has no name here, and is always a card."""
        sdl = ctypes.CDLL(pygame.base.__file__)  # its symbols include those of the SDL that it uses
        sdl.SDL_GL_GetCurrentContext.restype = sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
        if not sdl.SDL_GL_GetCurrentContext():
            return ""
        get_string = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
        name: bytes | None = get_string(sdl.SDL_GL_GetProcAddress(b"glGetString"))(_GL_RENDERER)
        return (name or b"").decode(errors="replace")
