"""Caches the strokes of the static part of a frame."""

from __future__ import annotations

from collections.abc import Callable

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import CACHE
from game.engine.graphics.strokes import Stroke


class DrawCache:
    """It is painted again only when its key changes, or while it lacks a picture."""

    def __init__(self) -> None:
        self._strokes: list[Stroke] = []
        self._key: object = None

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], None]) -> None:
        key = key, canvas.rect.size
        if key == self._key:
            canvas.strokes += self._strokes
            return
        first, delays = len(canvas.strokes), CACHE.delays
        paint(canvas)
        self._strokes = canvas.strokes[first:]
        self._key = key if delays == CACHE.delays else None
