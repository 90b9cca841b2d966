"""The game's name, on six tiles that turn over."""

from __future__ import annotations

import math

import pygame
from pygame import Rect

from game.engine.clock import Tween, ease_in_out
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.rules.grid import ROOT3
from game.ui import theme
from game.ui.context import Ui
from game.ui.drawing import stamp_onto
from game.ui.text import outlined
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Widget

_NAME = "PALAGO"
_FLIP_SECONDS = 0.7
_RIPPLE_SECONDS = 0.09
_PITCH = ROOT3 + 0.1


class Title(Widget):
    def __init__(self, ui: Ui) -> None:
        self.rect = Rect(0, 0, 0, 0)
        # In half turns. At an even number the letter is up.
        self._flips = [Tween(ui.clock) for _ in _NAME]

    def ripple(self) -> None:
        for index, flip in enumerate(self._flips):
            flip.to(flip.target + 2, 2 * _FLIP_SECONDS, ease_in_out, index * _RIPPLE_SECONDS)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        edge = int(min(self.rect.width / (len(_NAME) * _PITCH), self.rect.height / 2.5))
        for index, flip in enumerate(self._flips):
            turn = flip.value
            x = self.rect.centerx + (index - (len(_NAME) - 1) / 2) * _PITCH * edge
            y = self.rect.centery + edge * (0.09 if index % 2 else -0.15)
            image = (
                tile_art.loose(edge, index % 3 * 120) if round(turn) % 2 else _letter(index, edge)
            )
            squeeze = 1 if flip.done else max(0.03, abs(math.cos(turn * math.pi))), 1
            hop = abs(math.sin(turn * math.pi / 2)) * edge * 0.25
            canvas.draw(tile_art.shadow(edge, 0), (x, y), scale=squeeze)
            canvas.draw(image, (x, y - hop), scale=squeeze)


@Sprite
def _letter(index: int, edge: int) -> pygame.Surface:
    image = tile_art.back(edge, 0, theme.BLUE if index % 2 else theme.YELLOW).copy()
    letter = outlined(_NAME[index], round(edge * 1.22), theme.PAPER, theme.INK)
    stamp_onto(image, letter, (image.width / 2, image.height / 2 + edge * 0.03))
    return image
