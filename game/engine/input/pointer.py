"""Turns a mouse, or fingers, into taps, drags and pinches."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.input.intents import Drag, Drop, Hover, Intent, Pan, Pixel, Press, Tap, Zoom

_TOGETHER_SECONDS = 0.25
_RESTING_SECONDS = 1.0


class Pointer:
    """One pointer. A press that moves further than `drag_threshold` pixels becomes a drag."""

    def __init__(self) -> None:
        self.dragging = False
        self._start: Pixel | None = None
        self._last: Pixel = (0, 0)

    @property
    def down(self) -> bool:
        return self._start is not None

    def press(self, at: Pixel) -> Iterator[Intent]:
        self._start = self._last = at
        self.dragging = False
        yield Press(at)

    def move(self, at: Pixel, drag_threshold: float) -> Iterator[Intent]:
        if self._start is None:
            yield Hover(at)
        elif self.dragging or math.dist(at, self._start) > drag_threshold:
            self.dragging = True
            by, self._last = (at[0] - self._last[0], at[1] - self._last[1]), at
            yield Drag(at, self._start, by)

    def release(self, at: Pixel) -> Iterator[Intent]:
        if self._start is not None:
            intent = Drop(at) if self.dragging else Tap(self._start)
            self.ignore_held()
            yield intent

    def ignore_held(self) -> None:
        self._start, self.dragging = None, False


@dataclass(eq=False)
class _Finger:
    at: Pixel
    anchor: Pixel  # where it landed, or where it last moved to by more than the drag threshold
    landed_at: float
    moved_at: float = -math.inf
    resting: bool = False  # another finger has acted meanwhile, so this one can only pinch


class Fingers:
    """The finger that acts is the pointer, and those that rest beside it do not matter.

    Two fingers pinch if they land together, or if they start to move together.
    """

    def __init__(self) -> None:
        self._pointer = Pointer()
        self._fingers: dict[int, _Finger] = {}
        self._primary: _Finger | None = None  # the one that the pointer follows
        self._pinch: tuple[_Finger, ...] = ()
        self._now = 0.0
        self._drag_began_at = -math.inf

    @property
    def down(self) -> bool:
        return self._pointer.down

    def update(self, dt: float) -> None:
        self._now += dt

    def press(self, number: int, at: Pixel) -> Iterator[Intent]:
        self._forget(number)
        finger = self._fingers[number] = _Finger(at, at, self._now)
        if not (self._pinch or self._pointer.dragging):
            yield from self._make_primary(finger)

    def move(self, number: int, at: Pixel, drag_threshold: float) -> Iterator[Intent]:
        if not (finger := self._fingers.get(number)):
            return
        before, finger.at = finger.at, at
        if math.dist(at, finger.anchor) > drag_threshold:
            yield from self._on_moved(finger)
        if finger in self._pinch:
            (other,) = (each.at for each in self._pinch if each is not finger)
            yield Pan(((at[0] - before[0]) / 2, (at[1] - before[1]) / 2))
            spread = max(drag_threshold, math.dist(at, other)) / max(
                drag_threshold, math.dist(before, other)
            )
            yield Zoom(spread, ((at[0] + other[0]) / 2, (at[1] + other[1]) / 2))
        elif finger is self._primary:
            yield from self._pointer.move(at, drag_threshold)

    def release(self, number: int, at: Pixel) -> Iterator[Intent]:
        if not (finger := self._fingers.get(number)):
            return
        brief = self._now - finger.landed_at < _RESTING_SECONDS
        if brief and self._may_be_primary(finger):
            yield from self._make_primary(finger)
        intents = list(self._pointer.release(at)) if finger is self._primary else []
        if intents:
            self._rest_all_but(finger)
        self._forget(number)
        yield from intents

    def ignore_held(self) -> None:
        for number in list(self._fingers):
            self._forget(number)

    def _on_moved(self, finger: _Finger) -> Iterator[Intent]:
        """A finger has moved by more than the threshold, which may start a pinch or a drag."""
        if partner := self._pinch_partner(finger):
            self._pinch, self._primary = (finger, partner), None
            self._pointer.ignore_held()
            self._rest_all_but(None)
        elif self._may_be_primary(finger):
            yield from self._make_primary(finger)
        if finger is self._primary and not self._pointer.dragging:
            self._drag_began_at = self._now
            self._rest_all_but(finger)
        finger.anchor, finger.moved_at = finger.at, self._now

    def _pinch_partner(self, finger: _Finger) -> _Finger | None:
        if self._gesture_active and (
            self._pinch or self._now - self._drag_began_at > _TOGETHER_SECONDS
        ):
            return None
        for other in reversed(self._fingers.values()):
            together = abs(other.landed_at - finger.landed_at) <= _TOGETHER_SECONDS
            fresh = together and not (finger.resting or other.resting)
            moving = self._now - other.moved_at <= _TOGETHER_SECONDS
            if other is not finger and (fresh or moving):
                return other
        return None

    @property
    def _gesture_active(self) -> bool:
        """Whether a drag or a pinch is under way. One that stands still may be a hand at rest."""
        acting = self._pinch or ((self._primary,) if self._primary else ())
        return any(self._now - finger.moved_at < _RESTING_SECONDS for finger in acting)

    def _may_be_primary(self, finger: _Finger) -> bool:
        return not (finger is self._primary or finger.resting or self._gesture_active)

    def _make_primary(self, finger: _Finger) -> Iterator[Intent]:
        self._primary, self._pinch = finger, ()
        yield from self._pointer.press(finger.anchor)

    def _rest_all_but(self, acting: _Finger | None) -> None:
        for finger in self._fingers.values():
            finger.resting = finger is not acting

    def _forget(self, number: int) -> None:
        finger = self._fingers.pop(number, None)
        if finger in self._pinch:
            self._pinch = ()
        if finger is self._primary:
            self._primary = None
            self._pointer.ignore_held()
