"""Dots on the corners where three tiles meet, which is where a body sits."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Scalable
from game.engine.input.intents import Pixel
from game.rules.board import Board
from game.rules.grid import Cell, Colour, Corner, Point
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.view import BoardView
from game.ui.tiles import tile_art
from game.ui.widgets.guiding_hand import tapping_area

_RADIUS, _PEG_RADIUS = 0.19, 0.12
_LEAST_EDGE_PIXELS = 14
# Where the hand may point, in edges from the middle of a cell, the best place first.
_HAND_TIPS = [(x, y) for y in (0.25, -0.1, -0.45) for x in (0.2, -0.2, 0.5, -0.5)]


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
    def of_table(cells: Set[Cell], colour: Colour, full: Set[Corner]) -> CornerDots:
        """Every corner of a colour has a peg, so that none tells where the body goes on."""
        corners = {corner for cell in cells for corner in cell.corners(colour)}
        return CornerDots(full, pegs={c for c in corners - full if cells >= set(c.cells)})

    @property
    def body(self) -> Set[Corner]:
        return {*self.full, *self.hollow}

    def on(self, cells: Set[Cell]) -> CornerDots:
        """The body's dots on the corners of these cells."""
        near = {corner for corner in self.body if not cells.isdisjoint(corner.cells)}
        return CornerDots(self.full & near, self.hollow & near)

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


def hand_tip(view: BoardView, cell: Cell, dots: Set[Corner]) -> Pixel:
    """Where on a cell the hand points, so that it covers the fewest of that cell's dots."""
    (x, y), edge = view.pixel(cell), view.camera.edge
    dot = pygame.Rect(0, 0, 2 * _RADIUS * edge, 2 * _RADIUS * edge)
    own = [dot.move_to(center=view.camera.pixel(c.point)) for c in dots if cell in c.cells]
    tips = [(x + across * edge, y + down * edge) for across, down in _HAND_TIPS]
    return min(tips, key=lambda tip: len(tapping_area(view.ui, tip).collidelistall(own)))


def dot_markup(at: Point, radius: float = _RADIUS, fill: str = theme.CORNER_DOT) -> str:
    return (
        f'<circle cx="{at[0]:.3f}" cy="{at[1]:.3f}" r="{radius}" fill="{fill}" '
        f'stroke="{theme.INK}" stroke-width=".055"/>'
    )


@Scalable
def _dot(edge: float, radius: float, fill: str) -> pygame.Surface:
    return tile_art.sprite(dot_markup((0, 0), radius, fill), edge, radius + 0.05)
