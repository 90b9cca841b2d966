"""The lot: a tile is drawn, and the colour of its back says who starts."""

from __future__ import annotations

import math

from pygame import Rect

from game.engine.clock import Tween, ease_in_out, overshoot
from game.engine.graphics.canvas import Canvas
from game.engine.input.intents import Pixel
from game.engine.scripts import Script
from game.ui.context import Ui
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Widget

_EDGE = 170
_HALF_TURNS = 3


class FirstPlayerDraw(Widget):
    rect = Rect(0, 0, 0, 0)

    def __init__(self, ui: Ui, colour: str) -> None:
        self.source: Pixel = (0, 0)
        self._ui = ui
        self._colour = colour
        self._drawn = Tween(ui.clock)
        self._flip = Tween(ui.clock)

    def draw_and_flip(self) -> Script:
        self._ui.audio.play("pick")
        self._drawn.to(1, 0.45, overshoot)
        yield lambda: self._drawn.done
        self._ui.audio.play("flip")
        self._flip.to(_HALF_TURNS, 0.8, ease_in_out)
        yield lambda: self._flip.done

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        edge, drawn, flip = ui.m(_EDGE), self._drawn.value, self._flip.value
        x, y = (a + (b - a) * drawn for a, b in zip(self.source, self.rect.center, strict=True))
        last = flip > _HALF_TURNS - 0.5
        image = (
            tile_art.back(edge, 0, self._colour)
            if last
            else tile_art.loose(edge, round(flip) * 120)
        )
        size, width = 0.35 + 0.65 * drawn, max(0.03, abs(math.cos(flip * math.pi)))
        hop = math.sin(flip / _HALF_TURNS * math.pi) * edge * 0.6
        scale = size * width, size
        canvas.draw(tile_art.shadow(edge, 0), (x, y), scale=scale)
        canvas.draw(image, (x, y - hop), scale=scale)
