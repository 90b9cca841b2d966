"""Whether somebody is there."""

from __future__ import annotations

import math

from game.engine.clock import Clock
from game.engine.intents import Command, Drag, Hover, Intent, Open, Pan, Step, Type, Zoom

# What a jammed key, a worn stick or a trembling mouse sends without end.
_Endless = Step | Pan | Zoom | Hover | Drag | Type
_ENDLESS_COMMANDS = (Command.UNDO, Command.REDO, Command.TAKE_BACK)
_LONGEST_GAP = 0.2
_STUCK_SECONDS = 30.0


class Presence:
    """Input is a sign of life, unless it has come without a break for too long."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_seen = clock.now
        self._runs: dict[type, tuple[float, float]] = {}  # when each began, and last went on

    @property
    def idle_seconds(self) -> float:
        return self._clock.now - self._last_seen

    def reset(self) -> None:
        self._last_seen = self._clock.now

    def notice(self, intent: Intent) -> bool:
        """Say whether a person is behind an intent."""
        if intent is Command.QUIT or isinstance(intent, Open):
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
