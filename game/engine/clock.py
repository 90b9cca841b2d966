"""The game clock, easing functions and tweens."""

from __future__ import annotations

import math
from collections.abc import Callable

Ease = Callable[[float], float]

_REDUCED_MOTION_TIME_SCALE = 0.35


class Clock:
    """Time as the loop steps it. Frames are drawn only while something keeps the clock awake."""

    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = (
            False  # reduced motion: short animations, and none that go on by themselves
        )
        self._awake_until = 0.0
        self._previous = 0.0

    @property
    def awake(self) -> bool:
        # An animation that ended during this step still needs its last frame.
        return self._previous <= self._awake_until

    def step(self, dt: float) -> None:
        self._previous = self.now
        self.now += dt

    def wake(self, seconds: float = 0) -> None:
        self._awake_until = max(self._awake_until, self.now + seconds)

    def duration(self, seconds: float) -> float:
        """How long an animation of this length takes, which is less with reduced motion."""
        return seconds * _REDUCED_MOTION_TIME_SCALE if self.reduced_motion else seconds

    def wave(self, period: float, phase: float = 0) -> float:
        """A sine for idle motion, which keeps the clock awake. It is 0 with reduced motion."""
        if self.reduced_motion:
            return 0
        self.wake()
        return math.sin((self.now / period + phase) * math.tau)


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def bounce(t: float) -> float:
    """Falls, and hops once."""
    return (t / 0.6) ** 2 if t < 0.6 else 1 - 4 * (t - 0.6) * (1 - t)


class Tween:
    """A number that eases to a target. It reads the clock, so it needs no updating.

    >>> clock = Clock()
    >>> tween = Tween(clock).to(10, 2, linear)
    >>> clock.step(0.5)
    >>> tween.value
    2.5
    """

    def __init__(self, clock: Clock, value: float = 0) -> None:
        self.target = value
        self._clock = clock
        self._from = value
        self._start = self._end = -math.inf
        self._ease: Ease = linear

    @property
    def done(self) -> bool:
        return self._clock.now >= self._end

    @property
    def value(self) -> float:
        if self.done:
            return self.target
        t = max(0, self._clock.now - self._start) / (self._end - self._start)
        return self._from + (self.target - self._from) * self._ease(t)

    def to(self, target: float, seconds: float, ease: Ease = ease_out, delay: float = 0) -> Tween:
        """Head for a target from the present value. Asking for the same target changes nothing."""
        if target != self.target:
            self._from, self.target, self._ease = self.value, target, ease
            self._start = self._clock.now + self._clock.duration(delay)
            self._end = self._start + max(self._clock.duration(seconds), 1e-6)
            self._clock.wake(self._end - self._clock.now)
        return self

    def jump(self, value: float) -> Tween:
        self.target, self._end = value, -math.inf
        return self
