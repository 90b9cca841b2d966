"""Confetti that bursts from a point, for a win."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.clock import Tween, linear
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.engine.input.intents import Pixel
from game.ui import drawing, theme
from game.ui.context import Ui
from game.ui.widgets.basic import Widget

_BURST_SECONDS = 2.6
_PIECE_COUNT = 50
_PIECE_SIZE = 38
_POSES = 12  # in half a turn
_FADE_DISTANCE = 50  # from what a piece keeps off


class _Piece(NamedTuple):
    heading: float
    speed: float
    spin: float
    colour: str


class FlyingPiece(NamedTuple):
    image: pygame.Surface
    at: Pixel
    alpha: float


class Confetti(Widget):
    """Its pieces fade as they near the rectangles that `keep_off` gives: faces and words."""

    rect = Rect(0, 0, 0, 0)

    def __init__(self, ui: Ui, keep_off: Callable[[], Iterable[Rect]] = tuple) -> None:
        self._ui = ui
        self._keep_off = keep_off
        self._bursts: list[tuple[Pixel, Tween]] = []
        scatter = random.Random(0)
        self._pieces = [
            _Piece(
                scatter.uniform(0, math.tau),
                scatter.uniform(220, 760),
                scatter.uniform(4, 12),
                colour,
            )
            for colour in scatter.choices(theme.SEAT_COLOURS, k=_PIECE_COUNT)
        ]

    def burst(self, at: Pixel) -> None:
        if not self._ui.clock.reduced_motion:
            age = Tween(self._ui.clock)
            age.to(_BURST_SECONDS, _BURST_SECONDS, linear)
            self._bursts = [*(burst for burst in self._bursts if not burst[1].done), (at, age)]

    def flying(self) -> Iterator[FlyingPiece]:
        m = self._ui.m
        bursts = [(origin, age.value) for origin, age in self._bursts if not age.done]
        size = m(_PIECE_SIZE)
        clear = [rect.inflate(size, size) for rect in self._keep_off()] if bursts else []
        for origin, age in bursts:
            out, lasting = 1 - math.exp(-3.2 * age), min(1, (_BURST_SECONDS - age) * 2)
            for heading, speed, spin, colour in self._pieces:
                x = origin[0] + m.scale * speed * out * math.cos(heading)
                drop = (30 + spin * 4) * age * age - 120 * out
                y = origin[1] + m.scale * (speed * out * math.sin(heading) + drop)
                near = min((_distance(rect, x, y) for rect in clear), default=math.inf)
                if (alpha := min(lasting, near / m(_FADE_DISTANCE))) > 0:
                    pose = int((heading + spin * age / 2) / math.pi * _POSES) % _POSES
                    yield FlyingPiece(_paper(colour, pose, size), (x, y), alpha)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        for piece in self.flying():
            drawing.stamp(canvas, *piece)


def _distance(rect: Rect, x: float, y: float) -> float:
    return max(rect.left - x, x - rect.right, rect.top - y, y - rect.bottom)


@Sprite
def _paper(colour: str, pose: int, size: int) -> pygame.Surface:
    """A piece that tumbles as it turns."""
    share = pose / _POSES
    width = 0.55 + 0.35 * math.cos(share * 2 * math.tau)
    markup = (
        f'<rect x="-.8" y="{-width / 2}" width="1.6" height="{width}" rx=".16" fill="{colour}" '
        f'transform="rotate({share * 180})"/>'
    )
    return rasterise(markup, (-1, -1, 2, 2), (size, size))
