"""The party game's table: closed figures sleep on it, and the tiles that a die allows glow."""

from __future__ import annotations

from collections.abc import Sequence, Set
from functools import lru_cache

import pygame

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.sprites import Sprite
from game.rules.board import Board
from game.rules.figures import Border, figures
from game.rules.grid import Cell, Point
from game.ui import theme
from game.ui.board import tile_art
from game.ui.board.outlines import border_points
from game.ui.board.view import BoardView
from game.ui.creatures.face import head
from game.ui.drawing import stamp

_FADED = 0.55
_BEADS_AN_ARC = 16
_SLEEPING_FACE = (
    f'<g fill="{theme.PINK}" opacity=".85">'
    '<circle cx="-.29" cy=".14" r=".085"/><circle cx=".29" cy=".14" r=".085"/></g>'
    f'<path d="M-.33-.1q.12.15.24 0M.09-.1q.12.15.24 0M-.1.17q.1.11.2 0" fill="none" '
    f'stroke="{theme.INK}" stroke-width=".062" stroke-linecap="round"/>'
)


class PartyView(BoardView):
    glowing: Set[Cell] = frozenset()  # while there are any, the other tiles fade
    outlined: Sequence[tuple[Border, str]] = ()  # borders to light up, each in a colour
    sleepers = Board()  # the position whose figures have a face

    def still(self) -> object:
        return super().still(), self.glowing, self.sleepers

    def paint_still(self, canvas: Canvas) -> None:
        super().paint_still(canvas)
        face = self.sized(_sleeping_face(self.edge))
        for point in _heads(self.sleepers):
            stamp(canvas, face, self.camera.pixel(point))
        if self.glowing:
            haze = tile_art.patch(self.edge, 0, theme.TABLE_MIDDLE, _FADED, 1)
            self._stamp_all(canvas, haze, self.board.keys() - self.glowing)
            self._stamp_all(canvas, _glow(self.edge), self.glowing & self.board.keys())

    def paint_moving(self, canvas: Canvas) -> None:
        super().paint_moving(canvas)
        for border, colour in self.outlined:
            self.trace(canvas, border, colour)

    def trace(self, canvas: Canvas, border: Border, colour: str, share: float = 1) -> None:
        """Light up a share of a border."""
        (left, top), edge, points = self.camera.origin, self.camera.edge, _beads(border)
        lit = points[: round(len(points) * share)]
        for radius, fill in ((0.115, theme.PAPER), (0.07, colour)):
            bead = _bead(max(1.5, self.edge * radius), fill)
            x0, y0 = left - bead.width / 2 + 0.5, top - bead.height / 2 + 0.5
            canvas.scatter([(bead, (x0 + x * edge, y0 + y * edge)) for x, y in lit])


@lru_cache(maxsize=4)
def _heads(board: Board) -> list[Point]:
    return [head(figure, 0).point for figure in figures(board)]


@lru_cache(maxsize=64)
def _beads(border: Border) -> list[Point]:
    return border_points(border, 0, _BEADS_AN_ARC)


@Sprite
def _bead(radius: float, fill: str) -> pygame.Surface:
    return tile_art.sprite(f'<circle r="1" fill="{fill}"/>', radius, 1)


@Sprite
def _sleeping_face(edge: float) -> pygame.Surface:
    return tile_art.sprite(_SLEEPING_FACE, edge, 0.5)


@Sprite
def _glow(edge: float) -> pygame.Surface:
    def line(colour: str, width: float, opacity: float) -> str:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"'
        return tile_art.hexagon(0, style, 1)

    halo = "".join(line(theme.PAPER, width, 0.22) for width in (0.5, 0.38, 0.26))
    return tile_art.sprite(
        halo + line(theme.PAPER, 0.16, 1) + line(theme.GREEN, 0.07, 1), edge, 1.3
    )
