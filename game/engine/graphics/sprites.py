"""A cache of drawn pictures, limited in bytes. Slow ones are drawn on a thread."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from threading import get_ident
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

import pygame

P = ParamSpec("P")
# A surface, or a tuple that starts with one.
Art = TypeVar("Art", bound=pygame.Surface | tuple[Any, ...])

_ENTRY_BYTES = 1024
# Once a frame has spent this long on new pictures, those that can wait go to the thread.
_FRAME_BUDGET_SECONDS = 0.002
# A frame that nobody sees stops after this long, and the next one goes on.
_HIDDEN_FRAME_BUDGET_SECONDS = 0.012
_PLACEHOLDER_SCALE = 12
_MAX_LAST_SCALES = 1000


class SpriteCache:
    """Drops the pictures that were used longest ago. Slow ones can be drawn on a thread."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self.threaded = True
        self.delays = 0  # how often a picture was asked for that the thread had yet to draw
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._pending: dict[Hashable, Future[Any]] = {}
        self._wanted: set[Hashable] = set()
        self._painter = ThreadPoolExecutor(1, "painter")
        self._landscape_painter = ThreadPoolExecutor(1, "landscape painter")
        self._main_thread = get_ident()
        self._drawing = False
        self.spent = 0.0  # seconds spent on new pictures in this frame

    def peek(self, key: Hashable) -> Any:
        """The picture if it is kept. Other threads see none, so that nothing needs a lock."""
        if get_ident() == self._main_thread and (entry := self._entries.get(key)):
            self._entries.move_to_end(key)
            return entry[0]
        return None

    def get(self, key: Hashable, draw: Callable[[], Art]) -> Art:
        art: Art | None = self.peek(key)
        if art is not None:
            return art
        if get_ident() != self._main_thread:
            return draw()
        outer, self._drawing, start = self._drawing, True, time.perf_counter()
        try:
            art = draw()
        finally:
            self._drawing = outer
        self.spent += time.perf_counter() - start
        self._store(key, art)
        return art

    def soon(
        self, key: Hashable, draw: Callable[[], Art], *, landscape: bool = False
    ) -> Art | None:
        """The picture, or None while the thread draws it. A part of another picture never waits."""
        if (
            key in self._entries
            or not self.threaded
            or self._drawing
            or get_ident() != self._main_thread
        ):
            return self.get(key, draw)
        if key not in self._pending:
            painter = self._landscape_painter if landscape else self._painter
            self._pending[key] = painter.submit(draw)
        self._wanted.add(key)
        self.delays += 1
        return None

    def in_time(self, key: Hashable, draw: Callable[[], Art]) -> Art | None:
        """As `get` while this frame has time to spare, and after that as `soon`."""
        spare = self.spent < _FRAME_BUDGET_SECONDS and key not in self._pending
        return self.get(key, draw) if spare else self.soon(key, draw)

    def puts_off_the_rest(self) -> bool:
        """Whether a hidden frame has drawn enough new pictures. That counts as a delay."""
        enough = self.threaded and self.spent > _HIDDEN_FRAME_BUDGET_SECONDS
        self.delays += enough
        return enough

    def collect(self) -> bool:
        """Take in what the thread has finished, and say whether there was anything."""
        done = [key for key, future in self._pending.items() if future.done()]
        for key in done:
            self._store(key, self._pending.pop(key).result())
        return bool(done)

    def end_frame(self) -> None:
        """Cancel the pictures that this frame did not ask for, such as the sizes of a zoom."""
        for key in self._pending.keys() - self._wanted:
            if self._pending[key].cancel():
                del self._pending[key]
        self._wanted.clear()
        self.spent = 0

    def cancel_pending(self) -> None:
        """Cancel what the thread has yet to draw, and wait for what it is drawing."""
        pending, self._pending = self._pending, {}
        for future in [future for future in pending.values() if not future.cancel()]:
            future.exception()

    def _store(self, key: Hashable, art: pygame.Surface | tuple[Any, ...]) -> None:
        surface = art if isinstance(art, pygame.Surface) else art[0]
        size = surface.get_pitch() * surface.height + _ENTRY_BYTES
        self.used += size - self._entries.pop(key, (None, 0))[1]
        self._entries[key] = art, size
        while self.used > self.budget and len(self._entries) > 1:
            self.used -= self._entries.popitem(last=False)[1][1]


CACHE = SpriteCache(32 << 20)


class Sprite(Generic[P, Art]):
    """A decorator for a function that draws a picture from its arguments alone.

    The picture is shared, so callers must leave it as it is. Fonts belong to the main thread, so a
    picture with text in it cannot be asked for `soon` or `in_time`.
    """

    _landscape = False

    def __init__(self, draw: Callable[P, Art]) -> None:
        self.uncached = draw

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Art:
        key = (self, args, *kwargs.items())
        return CACHE.peek(key) or CACHE.get(key, partial(self.uncached, *args, **kwargs))

    def soon(self, *args: P.args, **kwargs: P.kwargs) -> Art | None:
        """The picture, or None while the thread draws it."""
        key = (self, args, *kwargs.items())
        return CACHE.peek(key) or CACHE.soon(
            key, partial(self.uncached, *args, **kwargs), landscape=self._landscape
        )

    def in_time(self, *args: P.args, **kwargs: P.kwargs) -> Art | None:
        """The picture, or None if this frame has no time to draw it, and the thread does."""
        key = (self, args, *kwargs.items())
        return CACHE.peek(key) or CACHE.in_time(key, partial(self.uncached, *args, **kwargs))


class Landscape(Sprite[P, Art]):
    """A `Sprite` that fills the window. It has its own thread, so tiles never queue behind it."""

    _landscape = True


class Scalable(Generic[P]):
    """A `Sprite` without text whose first argument is its scale. It never holds up a frame.

    While the thread draws a new size, the last size is shown, stretched. Without one, a small
    placeholder is. A frame that is far over its budget, as a scene's first is, shows nothing.
    """

    def __init__(self, draw: Callable[Concatenate[float, P], pygame.Surface]) -> None:
        self.exact = Sprite(draw)
        self._last_scales: dict[Hashable, float] = {}

    def __call__(self, scale: float, /, *args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        kind = (args, *kwargs.items())
        if image := self.exact.in_time(scale, *args, **kwargs):
            if len(self._last_scales) > _MAX_LAST_SCALES:
                self._last_scales.clear()
            self._last_scales[kind] = scale
            return image
        if kind not in self._last_scales and CACHE.spent > 3 * _FRAME_BUDGET_SECONDS:
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        other = self._last_scales.get(kind, _PLACEHOLDER_SCALE)
        return CACHE.get(
            (self, "stand-in", scale, kind),
            lambda: pygame.transform.smoothscale_by(
                self.exact(other, *args, **kwargs), scale / other
            ),
        )
