"""The cup of a game night."""

from __future__ import annotations

import pygame

from game.engine.graphics.sprites import Sprite
from game.engine.graphics.svg import rasterise
from game.ui import drawing


@Sprite
def cup_sprite(size: int) -> pygame.Surface:
    return rasterise(drawing.drawing("medals/cup"), (0, 0, 100, 100), (size, size))
