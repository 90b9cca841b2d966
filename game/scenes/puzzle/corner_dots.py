"""Dots on the corners where three tiles meet, which is where a body sits."""

from __future__ import annotations

from collections.abc import Iterable, Set
from dataclasses import dataclass

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable
from game.rules.board import Board
from game.rules.figures import regions
from game.rules.grid import Cell, Colour, Corner, Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.tiles import tile_art

_RADIUS, _PEG_RADIUS = 0.19, 0.12
_LEAST_EDGE_PIXELS = 14


@dataclass(frozen=True)
class CornerDots:
    """A dot is `hollow` until its three tiles lie right. A peg is a place for a dot."""

    full: Set[Corner] = frozenset()
    hollow: Set[Corner] = frozenset()
    pegs: Set[Corner] = frozenset()

    @staticmethod
    def of_body(corners: Set[Corner], board: Board, goal: Board) -> CornerDots:
        full = {c for c in corners if all(board.get(cell) == goal[cell] for cell in c.cells)}
        return CornerDots(full, corners - full)

    @staticmethod
    def of_table(board: Board, free: Iterable[Cell], colour: Colour) -> CornerDots:
        """Every corner of a colour. Only what is closed gets full dots, be it right or wrong."""
        cells = {*board, *free}
        corners = {corner for cell in cells for corner in cell.corners(colour)}
        full = {c for region in regions(board) if region.closed for c in region.corners & corners}
        return CornerDots(full, pegs={c for c in corners - full if cells.issuperset(c.cells)})

    def paint(self, canvas: Canvas, camera: Camera) -> None:
        if camera.edge < _LEAST_EDGE_PIXELS:
            return
        for corners, radius, fill in (
            (self.pegs, _PEG_RADIUS, theme.PAPER),
            (self.hollow, _RADIUS, theme.PAPER),
            (self.full, _RADIUS, theme.CORNER_DOT),
        ):
            image = _dot(camera.art_edge, radius, fill)
            for corner in sorted(corners):
                canvas.draw(image, camera.pixel(corner.point), scale=camera.art_scale)


def dot_markup(at: Point, radius: float = _RADIUS, fill: str = theme.CORNER_DOT) -> str:
    return (
        f'<circle cx="{at[0]:.3f}" cy="{at[1]:.3f}" r="{radius}" fill="{fill}" '
        f'stroke="{theme.INK}" stroke-width=".055"/>'
    )


@Scalable
def _dot(edge: float, radius: float, fill: str) -> pygame.Surface:
    return tile_art.sprite(dot_markup((0, 0), radius, fill), edge, radius + 0.05)
