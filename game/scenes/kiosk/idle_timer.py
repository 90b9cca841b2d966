"""Measures how long a kiosk has had no input from a person."""

from __future__ import annotations

import math

from game.engine.clock import Clock
from game.engine.input.intents import (
    Command,
    Drag,
    Hover,
    Intent,
    Open,
    Pan,
    Pixel,
    Pointing,
    Step,
    Type,
    Zoom,
)

# What a jammed key, a worn stick or a trembling mouse sends without end.
_Repeating = Step | Pan | Zoom | Hover | Drag | Type
_REPEATING_COMMANDS = (Command.UNDO, Command.REDO, Command.TAKE_BACK)
_MAX_REPEAT_GAP_SECONDS = 0.2
_STUCK_SECONDS = 30.0
# A pointer that gets no further than this in this time is jittering, or creeping by itself.
_JITTER_PIXELS, _JITTER_SECONDS = 12, 1.0


class IdleTimer:
    """Input counts as activity, unless it is jitter, or has come without a break for too long."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_activity = clock.now
        self._runs: dict[type, tuple[float, float]] = {}  # when each began, and last went on
        self._pointer: Pixel | None = None
        self._anchor: Pixel = (0, 0)
        self._anchored_at = -math.inf

    @property
    def idle_seconds(self) -> float:
        return self._clock.now - self._last_activity

    def reset(self) -> None:
        self._last_activity = self._clock.now

    def record(self, intent: Intent) -> bool:
        """Reset the timer if an intent counts as activity, and say whether it does."""
        if intent is Command.QUIT or isinstance(intent, Open):
            return False
        moved = isinstance(intent, Pointing) and self._pointer_moved(intent.at)
        if isinstance(intent, Hover | Drag) and not moved:
            return False
        if isinstance(intent, _Repeating) or intent in _REPEATING_COMMANDS:
            now = self._clock.now
            began, last = self._runs.get(type(intent), (now, -math.inf))
            began = began if now - last <= _MAX_REPEAT_GAP_SECONDS else now
            self._runs[type(intent)] = began, now
            if now - began > _STUCK_SECONDS:
                return False
        self.reset()
        return True

    def _pointer_moved(self, at: Pixel) -> bool:
        now = self._clock.now
        if now - self._anchored_at > _JITTER_SECONDS:
            self._anchor, self._anchored_at = self._pointer or at, now
        self._pointer = at
        return math.dist(at, self._anchor) > _JITTER_PIXELS
