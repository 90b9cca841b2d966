"""Blocks the screensaver during gamepad play, which the system does not count as input."""

from __future__ import annotations

import math

import pygame

_HELD_OFF_SECONDS = 300.0


class Screensaver:
    def __init__(self) -> None:
        self._seconds_left = 0.0
        pygame.display.set_allow_screensaver(True)

    def hold_off(self, seconds: float = _HELD_OFF_SECONDS) -> None:
        if not self._seconds_left:
            pygame.display.set_allow_screensaver(False)
        self._seconds_left = max(self._seconds_left, seconds)

    def forbid(self) -> None:
        self.hold_off(math.inf)

    def update(self, dt: float) -> None:
        if 0 < self._seconds_left <= dt:
            pygame.display.set_allow_screensaver(True)
        self._seconds_left = max(0, self._seconds_left - dt)
