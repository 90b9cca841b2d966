"""Confetti that bursts from a point, for a win."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.ui import theme
from game.ui.context import Ui
from game.ui.widgets.basic import Widget

_BURST_SECONDS = 2.6
_PIECE_COUNT = 90


class _Piece(NamedTuple):
    heading: float
    speed: float
    spin: float
    colour: str


class Confetti(Widget):
    rect = Rect(0, 0, 0, 0)

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._age = Tween(ui.clock)
        self._at: Pixel = (0, 0)
        scatter = random.Random(0)
        self._pieces = [
            _Piece(
                scatter.uniform(0, math.tau),
                scatter.uniform(150, 720),
                scatter.uniform(4, 12),
                colour,
            )
            for colour in scatter.choices(theme.SEAT_COLOURS, k=_PIECE_COUNT)
        ]

    def burst(self, at: Pixel) -> None:
        if not self._ui.clock.reduced_motion:
            self._at = at
            self._age.jump(0).to(_BURST_SECONDS, _BURST_SECONDS, linear)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        if self._age.done:
            return
        age, scale = self._age.value, ui.m.scale
        out, size = 1 - math.exp(-3.2 * age), 13 * scale * min(1, (_BURST_SECONDS - age) * 2)
        flying = []
        for heading, speed, spin, colour in self._pieces:
            at = pygame.Vector2(speed * out, 0).rotate_rad(heading)
            at.y += (30 + spin * 4) * age * age - 120 * out
            at = at * scale + self._at
            long = pygame.Vector2(size, 0).rotate_rad(heading + spin * age / 2)
            short = long.rotate(90) * 0.6 * math.cos(spin * age)
            corners = [at + long + short, at + long - short, at - long - short, at - long + short]
            flying.append((colour, corners))
        xs, ys = zip(*(corners[0] for _, corners in flying), strict=True)
        bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        canvas.paint(bounds.inflate(5 * size, 5 * size), _paint_pieces, flying)


def _paint_pieces(surface: pygame.Surface, pieces: list[tuple[str, list[pygame.Vector2]]]) -> None:
    for colour, corners in pieces:
        pygame.draw.polygon(surface, colour, corners)
