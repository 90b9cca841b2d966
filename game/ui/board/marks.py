"""What is drawn over the tiles of a board: lit borders, sleeping faces and glows."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.rules.board import Board
from game.rules.figures import Border, figures
from game.rules.grid import Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.creatures.face import head
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import border_points

_DOTS_PER_ARC = 16
_SLEEPING_FACE = (
    f'<g fill="{theme.PINK}" opacity=".85">'
    '<circle cx="-.29" cy=".14" r=".085"/><circle cx=".29" cy=".14" r=".085"/></g>'
    f'<path d="M-.33-.1q.12.15.24 0M.09-.1q.12.15.24 0M-.1.17q.1.11.2 0" fill="none" '
    f'stroke="{theme.INK}" stroke-width=".062" stroke-linecap="round"/>'
)


def trace(canvas: Canvas, camera: Camera, border: Border, colour: str, share: float = 1) -> None:
    """Light up a share of a border."""
    (left, top), edge, points = camera.origin, camera.edge, _dot_points(border)
    lit, near = [], canvas.rect.inflate(6 * edge, 6 * edge)
    end = round(len(points) * share)
    for start in range(0, end, _DOTS_PER_ARC):  # most of a long border lies outside the window
        x, y = points[start]
        if near.collidepoint(left + x * edge, top + y * edge):
            lit += points[start : min(end, start + _DOTS_PER_ARC)]
    for radius, fill in ((0.115, theme.PAPER), (0.07, colour)):
        dot = _dot(max(1.5, camera.art_edge * radius), fill)
        x0, y0 = left - dot.width / 2 + 0.5, top - dot.height / 2 + 0.5
        canvas.scatter([(dot, (x0 + x * edge, y0 + y * edge)) for x, y in lit])


@lru_cache(maxsize=4)
def heads(board: Board) -> list[Point]:
    return [head(figure, 0).point for figure in figures(board)]


@lru_cache(maxsize=64)
def _dot_points(border: Border) -> list[Point]:
    return border_points(border, 0, _DOTS_PER_ARC)


@Sprite
def _dot(radius: float, fill: str) -> pygame.Surface:
    return tile_art.sprite(f'<circle r="1" fill="{fill}"/>', radius, 1)


@Sprite
def sleeping_face(edge: float) -> pygame.Surface:
    return tile_art.sprite(_SLEEPING_FACE, edge, 0.5)


@Sprite
def glow(edge: float) -> pygame.Surface:
    def line(colour: str, width: float, opacity: float) -> str:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
        return tile_art.hexagon(0, style, 1)

    halo = "".join(line(theme.PAPER, width, 0.22) for width in (0.5, 0.38, 0.26))
    return tile_art.sprite(
        halo + line(theme.PAPER, 0.16, 1) + line(theme.GREEN, 0.07, 1), edge, 1.3
    )
