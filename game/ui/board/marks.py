"""What is drawn over the tiles of a board: lit figures, sleeping faces and the last move."""

from __future__ import annotations

import math
from collections.abc import Set
from functools import lru_cache

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable, Sprite
from game.engine.graphics.svg import rasterise
from game.rules.board import Board
from game.rules.figures import Border, figures
from game.rules.grid import Cell, Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.creatures.face import head
from game.ui.drawing import drawing, mix
from game.ui.tiles import tile_art
from game.ui.tiles.outlines import Bounds, border_path, border_points, turned

_DOTS_PER_ARC = 16
_GEM = "M0-1.1 .9 0 0 1.1-.9 0Z"
_MOST_HIGHLIGHT_PIXELS = 1400
SLEEPING_FACE = (
    f'<g fill="{theme.PINK}" opacity=".85">'
    '<circle cx="-.29" cy=".14" r=".085"/><circle cx=".29" cy=".14" r=".085"/></g>'
    f'<path d="M-.33-.1q.12.15.24 0M.09-.1q.12.15.24 0M-.1.17q.1.11.2 0" fill="none" '
    f'stroke="{theme.INK}" stroke-width=".062" stroke-linecap="round"/>'
)


def trace(canvas: Canvas, camera: Camera, border: Border, colour: str, share: float = 1) -> None:
    """Light up a share of a border."""
    (left, top), edge, points = camera.origin, camera.edge, _dot_points(border, camera.angle)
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


def highlight(canvas: Canvas, camera: Camera, border: Border, colour: str) -> None:
    """Tint all that lies within a border, and draw one smooth line round it."""
    bounds, (x, y) = _bounds(border, camera.angle), camera.origin
    edge = min(camera.art_edge, _MOST_HIGHLIGHT_PIXELS // max(bounds.width, bounds.height))
    at = x + bounds.centre[0] * camera.edge, y + bounds.centre[1] * camera.edge
    scale = camera.art_scale * camera.art_edge / edge
    canvas.draw(_highlight(edge, border, camera.angle, colour), at, scale=scale)


@lru_cache(maxsize=64)
def _bounds(border: Border, angle: float) -> Bounds:
    return Bounds.around(border_points(border, angle), 0.25)


@Scalable
def _highlight(edge: float, border: Border, angle: float, colour: str) -> pygame.Surface:
    bounds, path = _bounds(border, angle), f'<path d="{border_path(border, angle)}"'
    markup = (
        f'{path} fill="{mix(colour, theme.PAPER, 0.8)}" opacity=".36"/>'
        f'{path} fill="none" stroke="{theme.INK}" stroke-width=".28"/>'
        f'{path} fill="none" stroke="{mix(colour, theme.PAPER, 0.7)}" stroke-width=".19"/>'
    )
    size = round(bounds.width * edge), round(bounds.height * edge)
    return rasterise(markup, (bounds.left, bounds.top, bounds.width, bounds.height), size)


@lru_cache(maxsize=4)
def heads(board: Board) -> list[Point]:
    return [head(figure, 0).point for figure in figures(board)]


@lru_cache(maxsize=64)
def _dot_points(border: Border, angle: float) -> list[Point]:
    return border_points(border, angle, _DOTS_PER_ARC)


@Sprite
def _dot(radius: float, fill: str) -> pygame.Surface:
    return tile_art.sprite(f'<circle r="1" fill="{fill}"/>', radius, 1)


@Sprite
def sleeping_face(edge: float) -> pygame.Surface:
    return tile_art.sprite(SLEEPING_FACE, edge, 0.5)


def outer_edges(cells: Set[Cell]) -> list[tuple[Point, int]]:
    """The edges round a group of cells: the middle of each, and its slope in degrees."""
    edges = []
    for cell in sorted(cells):
        x, y = cell.centre
        for to_x, to_y in (other.centre for other in cell.neighbours if other not in cells):
            slope = round(math.degrees(math.atan2(to_y - y, to_x - x))) + 90
            edges.append((((x + to_x) / 2, (y + to_y) / 2), slope % 180))
    return edges


def surround(canvas: Canvas, camera: Camera, cells: Set[Cell], colour: str, alpha: float) -> None:
    """One line round a group of cells, with none between them."""
    edge, edges = camera.art_edge, outer_edges(cells)
    for stroke, width in (theme.INK, 0.135), (colour, 0.085):
        for middle, slope in edges:
            line = _line(edge, (slope + camera.angle) % 180, stroke, width)
            canvas.draw(line, camera.pixel(middle), scale=camera.art_scale, alpha=alpha)


@Sprite
def _line(edge: float, degrees: float, colour: str, width: float) -> pygame.Surface:
    x, y = turned((0.5, 0), degrees)
    style = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return tile_art.sprite(f'<path d="M{-x:.3f} {-y:.3f}L{x:.3f} {y:.3f}" {style}/>', edge, 0.6)


@Scalable
def gem(edge: float, colour: str, icon: str = "") -> pygame.Surface:
    """A diamond in a player's colour, unlike the round eyes of tiles, or a disc with an icon."""
    stone = f'<path d="{_GEM}" stroke-linejoin="round"'
    markup = "".join(
        f'{stone} fill="{colour}" stroke="{stroke}" stroke-width="{width}"/>'
        for stroke, width in ((theme.INK, 0.75), (theme.PAPER, 0.45), (colour, 0.05))
    )
    markup += f'<path d="M0-1.1 0-.1H-.82Z" fill="{theme.PAPER}" opacity=".4"/>'
    if icon:
        rim = f'stroke="{colour}" stroke-width=".2"'
        markup = f'<circle r="1.2" fill="{theme.INK}"/><circle r="1" fill="{theme.PAPER}" {rim}/>'
        markup += f'<g transform="scale(.06) translate(-12 -12)">{drawing(f"icons/{icon}")}</g>'
    return tile_art.sprite(markup, edge * (0.42 if icon else 0.3), 1.6)
