"""The hand that shows where to tap."""

from __future__ import annotations

import math

import pygame

from game.engine.canvas import Canvas
from game.engine.clock import ease_in_out
from game.engine.intents import Pixel
from game.ui import art
from game.ui.kit import Kit

_SIZE = 150
_FINGERTIP = 10 / 24, 2.2 / 24  # in the icon
_DRAG_SECONDS = 2.0
# A nudge ends by itself, so that a screen that is left alone can rest.
_NUDGE_FROM, _NUDGE_UNTIL = 3.0, 7.5


class Nudge:
    """Shows the next step to a player who hesitates."""

    def __init__(self, kit: Kit) -> None:
        self.at: Pixel | None = None  # where the hand is pointing
        self._kit = kit
        self._goal: Pixel | None = None
        self._waited = 0.0

    def reset(self) -> None:
        self._waited = 0

    def update(self, goal: Pixel | None, dt: float) -> None:
        self._waited = self._waited + dt if goal == self._goal else 0
        self._goal, before = goal, self.at
        self.at = goal if _NUDGE_FROM <= self._waited < _NUDGE_UNTIL else None
        if self.at != before:
            self._kit.clock.wake()

    def draw(self, canvas: Canvas) -> None:
        if self.at:
            draw_tapping(self._kit, canvas, self.at)


def rim(button: pygame.Rect) -> Pixel:
    """Where to point at a button at the foot of the screen without hiding its picture."""
    return button.centerx - button.width * 0.3, button.top + button.height * 0.1


def draw_tapping(kit: Kit, canvas: Canvas, at: Pixel) -> None:
    away = kit.m(14) * (1 + kit.clock.wave(0.9))
    draw_pointing(kit, canvas, (at[0] + away * 0.4, at[1] + away))


def draw_dragging(kit: Kit, canvas: Canvas, start: Pixel, end: Pixel) -> None:
    share = 0.0
    if not kit.clock.calm:
        kit.clock.wake()
        share = min(1, max(0, math.fmod(kit.clock.now / _DRAG_SECONDS, 1) * 1.8 - 0.5))
    x, y = pygame.Vector2(start).lerp(end, ease_in_out(share))
    draw_pointing(kit, canvas, (x, y))


def draw_pointing(kit: Kit, canvas: Canvas, tip: Pixel) -> None:
    size = kit.m(_SIZE)
    hand, (across, down) = art.icon("pointer", size), _FINGERTIP
    if tip[1] + size * 1.3 > canvas.rect.height:  # at the foot of the screen it comes from above
        hand, down = pygame.transform.flip(hand, False, True), 1 - down
    canvas.blit(hand, (tip[0] - size * across, tip[1] - size * down))
