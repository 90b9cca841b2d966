"""Rainbow tiles and pawns as pictures. `edge` is the number of pixels to a board unit."""

from __future__ import annotations

from collections.abc import Iterable

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable
from game.engine.input.intents import Pixel
from game.rules.grid import Turn
from game.rules.rainbow import Shape
from game.ui.board.camera import Camera
from game.ui.drawing import stamp
from game.ui.rainbow import pawns, tile_faces
from game.ui.rainbow.tile_geometry import RISE, Stamp, geometry_of
from game.ui.tiles import tile_art


def picture(markup: str, edge: float, reach: float) -> pygame.Surface:
    return _picture(edge, markup, reach)


@Scalable
def _picture(edge: float, markup: str, reach: float) -> pygame.Surface:
    return tile_art.sprite(markup, edge, reach)


def draw_tile(
    canvas: Canvas, at: Pixel, edge: float, shape: Shape, face: str, steps: float = 0
) -> None:
    """A tile on its own, turned clockwise by some steps, or on its way between two."""
    geometry, rest = geometry_of(shape), round(steps)
    image = picture(
        tile_faces.loose(geometry, *shape.turned(face, Turn.AT_12, rest)), edge, 1.1 + RISE
    )
    canvas.draw(image, at, angle=(steps - rest) * 360 / geometry.turns)


def draw_pawn(canvas: Canvas, middle: Pixel, height: float, seat: int) -> None:
    foot = middle[0], middle[1] + pawns.MIDDLE_HEIGHT * height
    stamp(canvas, picture(pawns.pawn(seat), round(height), pawns.REACH), foot)


def draw_stamps(canvas: Canvas, camera: Camera, stamps: Iterable[Stamp], alpha: float = 1) -> None:
    images: dict[str, pygame.Surface] = {}
    blits = []
    (left, top), edge, scale = camera.origin, camera.edge, camera.art_scale
    for markup, (x, y), reach in stamps:
        if markup not in images:
            images[markup] = picture(markup, camera.art_edge, reach)
        image, across, down = images[markup], left + x * edge, top + y * edge
        if scale == 1 and alpha == 1:
            corner = round(across - image.width / 2), round(down - image.height / 2)
            blits.append((image, corner))
        else:  # a pixel more, so that no hairline opens between stretched tiles
            canvas.draw(image, (across, down), scale=scale + 1 / image.width, alpha=alpha)
    if blits:
        canvas.scatter(blits)
