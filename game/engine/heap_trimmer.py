"""Returns the memory of freed pictures to the system.

By default glibc takes ever larger blocks from its heap, and keeps the gaps in it.
"""

from __future__ import annotations

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_MMAP_THRESHOLD_BYTES = 1 << 20
_TRIM_SECONDS = 30.0


class HeapTrimmer:
    def __init__(self) -> None:
        self._waited = 0.0
        _call_libc("mallopt", _M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)

    def update(self, dt: float) -> None:
        self._waited += dt
        if self._waited >= _TRIM_SECONDS:
            self._waited = 0
            _call_libc("malloc_trim", 0)


def _call_libc(function: str, *args: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*args)
