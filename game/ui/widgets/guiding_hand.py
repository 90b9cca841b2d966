"""The hand that shows where to tap."""

from __future__ import annotations

import math

import pygame

from game.engine.clock import ease_in_out
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.ui import drawing
from game.ui.context import Ui

_SIZE = 150
_FOOT = 250
_FINGERTIP = 10 / 24, 2.2 / 24  # in the icon
_DRAG_SECONDS = 2.0
# The hand goes away again, so that an idle screen needs no redrawing.
_SHOW_AFTER_SECONDS, _HIDE_AFTER_SECONDS = 3.0, 7.5


class GuidingHand:
    """Shows the next step to a player who hesitates."""

    def __init__(self, ui: Ui) -> None:
        self.at: Pixel | None = None  # where the hand is pointing
        self._ui = ui
        self._goal: Pixel | None = None
        self._waited = 0.0

    def reset(self) -> None:
        self._waited = 0

    def update(self, goal: Pixel | None, dt: float) -> None:
        self._waited = self._waited + dt if goal == self._goal else 0
        self._goal, before = goal, self.at
        self.at = goal if _SHOW_AFTER_SECONDS <= self._waited < _HIDE_AFTER_SECONDS else None
        if self.at != before:
            self._ui.clock.wake()

    def draw(self, canvas: Canvas) -> None:
        if self.at:
            draw_tapping(self._ui, canvas, self.at)


def point_at_button(button: pygame.Rect) -> Pixel:
    """Where to point at a button at the foot of the screen without hiding its picture."""
    return button.centerx - button.width * 0.3, button.top + button.height * 0.1


def draw_tapping(ui: Ui, canvas: Canvas, at: Pixel) -> None:
    away, way = ui.m(14) * (1 + ui.clock.wave(0.9)), way_to(ui, at)
    draw_pointing(ui, canvas, (at[0] + away * 0.4, at[1] + away * way), way)


def tapping_area(ui: Ui, at: Pixel) -> pygame.Rect:
    """What the hand covers while it taps."""
    return pygame.Rect(at[0] - ui.m(42), at[1], ui.m(124), ui.m(_SIZE + 14))


def draw_dragging(ui: Ui, canvas: Canvas, start: Pixel, end: Pixel) -> None:
    share = 0.0
    if not ui.clock.reduced_motion:
        ui.clock.wake()
        share = min(1, max(0, math.fmod(ui.clock.now / _DRAG_SECONDS, 1) * 1.8 - 0.5))
    x, y = pygame.Vector2(start).lerp(end, ease_in_out(share))
    draw_pointing(ui, canvas, (x, y))


def draw_pointing(ui: Ui, canvas: Canvas, tip: Pixel, way: int = 0) -> None:
    size = ui.m(_SIZE)
    image, (across, down) = drawing.icon("pointer", size), _FINGERTIP
    way = way or way_to(ui, tip)
    centre = tip[0] + size * (0.5 - across), tip[1] + way * size * (0.5 - down)
    canvas.draw(image, centre, scale=(1, way))


def way_to(ui: Ui, tip: Pixel) -> int:
    """1 for a hand from below. Among the buttons at the foot it comes from above."""
    return -1 if tip[1] > ui.m.area.bottom - ui.m(_FOOT) else 1
