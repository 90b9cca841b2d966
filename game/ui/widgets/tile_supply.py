"""The stack of tiles that are left."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable
from game.ui import theme
from game.ui.context import Ui
from game.ui.drawing import stamp, stamp_onto
from game.ui.text import outlined
from game.ui.tiles import tile_art
from game.ui.widgets.basic import Widget

SIZE = (270, 200)
_TILE_EDGE = 50
_LEAST_NUMBER = 46
_TILE_THICKNESS = 0.19
_MOST_TILES_DRAWN = 6


@dataclass(eq=False)
class TileSupply(Widget):
    rect: Rect
    count: int
    degrees: int = field(default=120, kw_only=True)  # how the top tile is turned

    @property
    def pile(self) -> Rect:
        """The stack alone, without its number."""
        return Rect(self.rect.topleft, (self.rect.width // 2, self.rect.height))

    def stack(self, edge: int, height: int) -> pygame.Surface:
        """A picture of so many tiles, with the lowest in its middle."""
        return _pile(edge, height, self.degrees)

    def draw(self, ui: Ui, canvas: Canvas) -> None:
        edge = round(self.rect.height * _TILE_EDGE / SIZE[1])
        foot = self.pile.centerx, self.rect.bottom - edge * 1.55
        height = min(self.count, _MOST_TILES_DRAWN, math.ceil(self.count**0.5) + 1)
        stamp(canvas, self.stack(edge, height), foot)
        size = round(max(edge, ui.m(_LEAST_NUMBER)) * (1.25 if self.count < 100 else 0.9))
        number = outlined(str(self.count), size, theme.PAPER, theme.INK)
        beside = self.pile.right + edge // 10, self.rect.centery
        canvas.blit(number, number.get_rect(midleft=beside))


@Scalable
def _pile(edge: float, height: int, degrees: int) -> pygame.Surface:
    tilt = degrees % 60
    if not height:
        return tile_art.free_cell(edge, tilt)
    layers = "".join(
        f'<g transform="translate(0 {-_TILE_THICKNESS * level})">'
        f"{tile_art.side_markup(tilt)}{tile_art.face_markup(degrees) * (level == height - 1)}</g>"
        for level in range(height)
    )
    pile = tile_art.sprite(layers, edge, 1.1 + _TILE_THICKNESS * _MOST_TILES_DRAWN)
    image = pygame.Surface(pile.size, pygame.SRCALPHA)
    stamp_onto(image, tile_art.shadow(edge, tilt), image.get_rect().center)
    image.blit(pile)
    return image
