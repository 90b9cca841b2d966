"""Turns a mouse, or fingers, into taps, drags and pinches."""

from __future__ import annotations

import math
from collections.abc import Iterator

from game.engine.intents import Drag, Drop, Hover, Intent, Pan, Pixel, Press, Tap, Zoom


class Pointer:
    """One pointer. A press that strays further than `slop` pixels becomes a drag."""

    def __init__(self) -> None:
        self.dragging = False
        self._start: Pixel | None = None
        self._last: Pixel = (0, 0)

    def press(self, at: Pixel) -> Iterator[Intent]:
        yield from self.abandon()
        self._start = self._last = at
        yield Press(at)

    def move(self, at: Pixel, slop: float) -> Iterator[Intent]:
        if self._start is None:
            yield Hover(at)
        elif self.dragging or math.dist(at, self._start) > slop:
            self.dragging = True
            by, self._last = (at[0] - self._last[0], at[1] - self._last[1]), at
            yield Drag(at, self._start, by)

    def release(self, at: Pixel) -> Iterator[Intent]:
        if self._start is not None:
            intent = Drop(at) if self.dragging else Tap(self._start)
            self._start, self.dragging = None, False
            yield intent

    def abandon(self) -> Iterator[Intent]:
        """End a press without a tap."""
        self.dragging = self._start is not None
        yield from self.release(self._last)

    def disregard(self) -> None:
        self._start, self.dragging = None, False


class Fingers:
    """The first finger is the pointer. A second one pinches, unless the first is dragging."""

    def __init__(self) -> None:
        self._pointer = Pointer()
        self._down: dict[int, Pixel] = {}

    def press(self, finger: int, at: Pixel) -> Iterator[Intent]:
        if not self._down:
            self._down[finger] = at
            yield from self._pointer.press(at)
        elif len(self._down) == 1 and not self._pointer.dragging:
            self._down[finger] = at
            yield from self._pointer.abandon()

    def move(self, finger: int, at: Pixel, slop: float) -> Iterator[Intent]:
        if finger not in self._down:
            return
        before, self._down[finger] = self._down[finger], at
        others = [place for other, place in self._down.items() if other != finger]
        if not others:
            yield from (i for i in self._pointer.move(at, slop) if not isinstance(i, Hover))
            return
        (other,) = others
        yield Pan(((at[0] - before[0]) / 2, (at[1] - before[1]) / 2))
        spread = max(slop, math.dist(at, other)) / max(slop, math.dist(before, other))
        yield Zoom(spread, ((at[0] + other[0]) / 2, (at[1] + other[1]) / 2))

    def release(self, finger: int, at: Pixel) -> Iterator[Intent]:
        if self._down.pop(finger, None) is not None:
            yield from self._pointer.release(at)

    def disregard(self) -> None:
        self._down.clear()
        self._pointer.disregard()
