"""Whether somebody is there."""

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
_Endless = Step | Pan | Zoom | Hover | Drag | Type
_ENDLESS_COMMANDS = (Command.UNDO, Command.REDO, Command.TAKE_BACK)
_LONGEST_GAP = 0.2
_STUCK_SECONDS = 30.0
# A pointer that gets no further than this in this time is jittering, or creeping by itself.
_JITTER_PIXELS, _JITTER_SECONDS = 12, 1.0


class Presence:
    """Input is a sign of life, unless it is jitter, or has come without a break for too long."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_seen = clock.now
        self._runs: dict[type, tuple[float, float]] = {}  # when each began, and last went on
        self._pointer: Pixel | None = None
        self._anchor: Pixel = (0, 0)
        self._anchored_at = -math.inf

    @property
    def idle_seconds(self) -> float:
        return self._clock.now - self._last_seen

    def reset(self) -> None:
        self._last_seen = self._clock.now

    def notice(self, intent: Intent) -> bool:
        """Say whether a person is behind an intent."""
        if intent is Command.QUIT or isinstance(intent, Open):
            return False
        travelled = isinstance(intent, Pointing) and self._travels(intent.at)
        if isinstance(intent, Hover | Drag) and not travelled:
            return False
        if isinstance(intent, _Endless) or intent in _ENDLESS_COMMANDS:
            now = self._clock.now
            began, last = self._runs.get(type(intent), (now, -math.inf))
            began = began if now - last <= _LONGEST_GAP else now
            self._runs[type(intent)] = began, now
            if now - began > _STUCK_SECONDS:
                return False
        self.reset()
        return True

    def _travels(self, at: Pixel) -> bool:
        now = self._clock.now
        if now - self._anchored_at > _JITTER_SECONDS:
            self._anchor, self._anchored_at = self._pointer or at, now
        self._pointer = at
        return math.dist(at, self._anchor) > _JITTER_PIXELS
