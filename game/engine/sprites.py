"""Keeps drawn pictures for reuse, within a budget of bytes."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

import pygame

P = ParamSpec("P")
# A surface, or a tuple that starts with one.
Art = TypeVar("Art", bound=pygame.Surface | tuple[Any, ...])

_ENTRY_BYTES = 1024


class SpriteCache:
    """Drops the pictures that were used longest ago. Slow ones can be drawn on a thread."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self.threaded = True
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._pending: dict[Hashable, Future[Any]] = {}
        self._painter = ThreadPoolExecutor(1, "painter")

    def get(self, key: Hashable, draw: Callable[[], Art]) -> Art:
        if key not in self._kept:
            self._keep(key, draw())
        self._kept.move_to_end(key)
        art: Art = self._kept[key][0]
        return art

    def soon(self, key: Hashable, draw: Callable[[], Art]) -> Art | None:
        if key in self._kept or not self.threaded:
            return self.get(key, draw)
        if key not in self._pending:
            self._pending[key] = self._painter.submit(draw)
        return None

    def collect(self) -> bool:
        """Take in what the thread has finished, and say whether there was anything."""
        done = [key for key, future in self._pending.items() if future.done()]
        for key in done:
            self._keep(key, self._pending.pop(key).result())
        return bool(done)

    def abandon(self) -> None:
        """Forget what the thread has yet to draw, and wait for what it is drawing."""
        pending, self._pending = self._pending, {}
        for future in [future for future in pending.values() if not future.cancel()]:
            future.exception()

    def _keep(self, key: Hashable, art: pygame.Surface | tuple[Any, ...]) -> None:
        surface = art if isinstance(art, pygame.Surface) else art[0]
        size = surface.get_pitch() * surface.height + _ENTRY_BYTES
        self.used += size - self._kept.pop(key, (None, 0))[1]
        self._kept[key] = art, size
        while self.used > self.budget and len(self._kept) > 1:
            self.used -= self._kept.popitem(last=False)[1][1]


CACHE = SpriteCache(32 << 20)


class Sprite(Generic[P, Art]):
    """A decorator for a function that draws a picture from its arguments alone.

    The picture is shared, so callers must leave it as it is.
    """

    def __init__(self, draw: Callable[P, Art]) -> None:
        self.uncached = draw

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Art:
        return CACHE.get((self, args, *kwargs.items()), partial(self.uncached, *args, **kwargs))

    def soon(self, *args: P.args, **kwargs: P.kwargs) -> Art | None:
        """The picture, or None while the thread draws it. It must use no other sprite, nor text."""
        return CACHE.soon((self, args, *kwargs.items()), partial(self.uncached, *args, **kwargs))


class Layer:
    """The still part of a frame, which is painted again only when its key changes."""

    def __init__(self) -> None:
        self._image: pygame.Surface | None = None
        self._kept: object = None
        self._last: object = None

    def draw(
        self, surface: pygame.Surface, key: object, paint: Callable[[pygame.Surface], None]
    ) -> None:
        key = key, surface.size
        if self._image and key == self._kept:
            surface.blit(self._image)
            return
        paint(surface)
        if key == self._last:  # while it changes every frame, a copy would be wasted
            if self._image and self._image.size == surface.size:
                self._image.blit(surface)
            else:
                self._image = surface.copy()
            self._kept = key
        self._last = key
