"""Keeps a whole painted frame, or the still part of one."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.engine.sprites import CACHE


def snapshot(surface: pygame.Surface, spare: pygame.Surface | None) -> pygame.Surface:
    """A copy, in `spare` if that fits: fresh memory of this size takes longer than a frame."""
    if not spare or spare.size != surface.size:
        return surface.copy()
    spare.blit(surface)
    return spare


class Layer:
    """It is painted again only when its key changes, or while it lacks a picture."""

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
        delays = CACHE.delays
        paint(surface)
        # While it changes every frame, a copy would be wasted.
        if key == self._last and delays == CACHE.delays:
            self._image, self._kept = snapshot(surface, self._image), key
        self._last = key
