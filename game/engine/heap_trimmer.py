"""Returns the memory of freed pictures to the system.

A scene and its widgets refer to each other, so a scene that has left keeps its pictures until
Python looks for such circles, which it seldom does by itself.
By default glibc takes ever larger blocks from its heap, and keeps the gaps in it.
"""

from __future__ import annotations

import ctypes
import gc
import math
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_MMAP_THRESHOLD_BYTES = 1 << 20
_TRIM_SECONDS = 30.0
_COLLECT_AFTER_SECONDS = 0.5  # when the next scene has faded in


class HeapTrimmer:
    def __init__(self) -> None:
        self._waited = 0.0
        self._departures = 0
        self._collect_in = math.inf
        _call_libc("mallopt", _M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)

    def update(self, dt: float, departures: int) -> None:
        """`departures` counts the scenes that have left."""
        if departures != self._departures:
            self._departures = departures
            self._collect_in = min(self._collect_in, _COLLECT_AFTER_SECONDS)
        self._collect_in -= dt
        if self._collect_in <= 0:
            self._collect_in = math.inf
            gc.collect()
        self._waited += dt
        if self._waited >= _TRIM_SECONDS:
            self._waited = 0
            _call_libc("malloc_trim", 0)


def _call_libc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*args)
