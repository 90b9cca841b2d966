"""Berry Rush's own pictures. `edge` is a tile's edge in pixels."""

from __future__ import annotations

import pygame

from game.engine.graphics.sprites import Scalable
from game.ui import theme
from game.ui.drawing import drawing
from game.ui.tiles import tile_art

_SPARKLE = "M0-1Q.14-.14 1 0Q.14.14 0 1Q-.14.14-1 0Q-.14-.14 0-1Z"


@Scalable
def berry(radius: float, rim: str | None = None) -> pygame.Surface:
    """On a white plate, which shows on both colours. A young player's has a `rim`."""
    plate = (
        f'<circle cy=".1" r="1" fill="{theme.INK}" opacity=".35"/>'
        f'<circle r=".96" fill="{rim or theme.PAPER}" stroke="{theme.INK}" stroke-width=".07"/>'
        f'<circle r=".76" fill="{theme.PAPER}"/>'
    )
    fruit = f'<g transform="scale(.0165) translate(-50 -50)">{drawing("berry")}</g>'
    return tile_art.sprite(plate + fruit, radius, 1.12)


@Scalable
def cursor(edge: float, degrees: float, colour: str) -> pygame.Surface:
    lines = (theme.INK, 0.28), (colour, 0.17)
    styles = (f'fill="none" stroke="{stroke}" stroke-width="{width}"' for stroke, width in lines)
    shapes = "".join(tile_art.hexagon(degrees, style, 0.93) for style in styles)
    return tile_art.sprite(shapes, edge, 1.1)


@Scalable
def sparkle(radius: float, colour: str) -> pygame.Surface:
    style = f'fill="{colour}" stroke="{theme.PAPER}" stroke-width=".16" stroke-linejoin="round"'
    return tile_art.sprite(f'<path d="{_SPARKLE}" {style}/>', radius)
