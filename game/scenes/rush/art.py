"""Berry Rush's own pictures. `edge` is a tile's edge in pixels."""

from __future__ import annotations

import pygame

from game.engine.graphics.sprites import Scalable, Sprite
from game.ui import theme
from game.ui.drawing import drawing
from game.ui.tiles import tile_art

_GLOW_STEPS = 32
_SPARKLE = "M0-1Q.14-.14 1 0Q.14.14 0 1Q-.14.14-1 0Q-.14-.14 0-1Z"
_FRUIT_AND_LEAVES = "M50 92C22 78 8 36 32 26H68C92 36 78 78 50 92Z", "M50 8 76 17 66 30H34L24 17Z"


@Scalable
def berry(radius: float, rim: str | None = None) -> pygame.Surface:
    """With a white edge, which shows on both colours. A young player's has a `rim` round that."""
    shapes = "".join(f'<path d="{path}"/>' for path in _FRUIT_AND_LEAVES)
    edges = [(theme.INK, 30), (rim, 25)] if rim else [(theme.INK, 20)]
    markup = "".join(
        f'<g stroke="{colour}" stroke-width="{width}" stroke-linejoin="round">{shapes}</g>'
        for colour, width in (*edges, (theme.PAPER, 15))
    )
    fruit = f'<g transform="scale(.0185) translate(-50 -50)">{markup}{drawing("berry")}</g>'
    return tile_art.sprite(fruit, radius, 1.12)


@Scalable
def cursor(edge: float, degrees: float, colour: str) -> pygame.Surface:
    lines = (theme.INK, 0.36), (theme.PAPER, 0.27), (colour, 0.19)
    styles = (f'fill="none" stroke="{stroke}" stroke-width="{width}"' for stroke, width in lines)
    shapes = "".join(tile_art.hexagon(degrees, style, 0.93) for style in styles)
    return tile_art.sprite(shapes, edge, 1.15)


@Scalable
def sparkle(radius: float, colour: str) -> pygame.Surface:
    style = f'fill="{colour}" stroke="{theme.PAPER}" stroke-width=".16" stroke-linejoin="round"'
    return tile_art.sprite(f'<path d="{_SPARKLE}" {style}/>', radius)


@Sprite
def warning_glow(size: tuple[int, int], degrees: int) -> pygame.Surface:
    """Red that fades downwards, or in the direction that `degrees` turns that to."""
    strip = pygame.Surface((1, _GLOW_STEPS), pygame.SRCALPHA)
    for row in range(_GLOW_STEPS):
        alpha = round(255 * min(1, 1.15 * (1 - row / _GLOW_STEPS)) ** 2)
        strip.set_at((0, row), (*pygame.Color(theme.ALARM)[:3], alpha))
    return pygame.transform.smoothscale(pygame.transform.rotate(strip, degrees), size)
