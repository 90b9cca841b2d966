"""The lot: a tile is drawn, and the colour of its back says who starts."""

from __future__ import annotations

import math

import pygame
from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import Tween, ease_in_out, overshoot
from game.engine.intents import Pixel
from game.engine.scripts import Script
from game.ui import tiles
from game.ui.art import stamp
from game.ui.kit import Kit
from game.ui.widgets import Widget

_EDGE = 170
_HALF_TURNS = 3


class Lot(Widget):
    rect = Rect(0, 0, 0, 0)

    def __init__(self, kit: Kit, colour: str) -> None:
        self.source: Pixel = (0, 0)
        self._kit = kit
        self._colour = colour
        self._drawn = Tween(kit.clock)
        self._flip = Tween(kit.clock)

    def draw_and_flip(self) -> Script:
        self._kit.audio.play("pick")
        self._drawn.to(1, 0.45, overshoot)
        yield lambda: self._drawn.done
        self._kit.audio.play("flip")
        self._flip.to(_HALF_TURNS, 0.8, ease_in_out)
        yield lambda: self._flip.done

    def draw(self, kit: Kit, canvas: Canvas) -> None:
        edge, drawn, flip = kit.m(_EDGE), self._drawn.value, self._flip.value
        x, y = (a + (b - a) * drawn for a, b in zip(self.source, self.rect.center, strict=True))
        last = flip > _HALF_TURNS - 0.5
        image = tiles.back(edge, 0, self._colour) if last else tiles.loose(edge, round(flip) * 120)
        size, width = 0.35 + 0.65 * drawn, max(0.03, abs(math.cos(flip * math.pi)))
        hop = math.sin(flip / _HALF_TURNS * math.pi) * edge * 0.6
        stamp(canvas, _squeezed(tiles.shadow(edge, 0), size * width, size), (x, y))
        stamp(canvas, _squeezed(image, size * width, size), (x, y - hop))


def _squeezed(image: pygame.Surface, across: float, down: float) -> pygame.Surface:
    return image if across == down == 1 else pygame.transform.smoothscale_by(image, (across, down))
