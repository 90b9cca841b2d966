"""The cells on which a puzzle is built, which the camera keeps in view."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable

from game.rules.board import Board
from game.rules.grid import Cell, Point
from game.ui.tiles.outlines import Bounds, turned

_MOST_CELLS_DRAWN = 160
# Cells this near to the rim of the box would be drawn half over the scenery.
_UNDRAWN_RIM = 0.2
# Round a box without a margin the camera shows this much more, so no tile touches the window's rim.
_CLEARANCE = 0.3


class BuildArea:
    """A box as large as the creature, which slides no further than it must to hold the tiles.

    The camera shows this box, so it seldom moves, and tiles keep their size.
    """

    def __init__(self, cells: Collection[Cell], angle: float, margin: float) -> None:
        self._angle = angle
        self._box = Bounds.around(self._upright(cells), margin + 0.01)
        self._undrawn_rim = min(margin, _UNDRAWN_RIM)
        self._camera_inset = _UNDRAWN_RIM if margin else -_CLEARANCE
        self._size = self._box.width, self._box.height
        self._find_cells()

    @property
    def corners(self) -> list[Point]:
        """What the camera has to show. The outermost cells stay clear of the controls."""
        return self._corners(self._camera_inset)

    @property
    def middle(self) -> Cell:
        return Cell.at(turned(self._box.centre, -self._angle))

    def offered(self, board: Board) -> frozenset[Cell]:
        """The cells to draw as free: all of the box, or of a huge one those beside the tiles."""
        return (
            (self._drawn | board.frontier) - board.keys()
            if len(self.cells) <= _MOST_CELLS_DRAWN
            else frozenset(board.frontier or [self.middle])
        )

    def include(self, cells: Collection[Cell]) -> None:
        if not cells:
            return
        box, wanted = self._box, Bounds.around(self._upright(cells), 0.01)
        left, right = _shifted_span(box.left, self._size[0], wanted.left, wanted.right)
        top, bottom = _shifted_span(box.top, self._size[1], wanted.top, wanted.bottom)
        if math.dist((left, top, right, bottom), box) > 0.1:
            self._box = Bounds(left, top, right, bottom)
            self._find_cells()

    def _corners(self, inset: float) -> list[Point]:
        left, top, right, bottom = self._box
        xs, ys = (left + inset, right - inset), (top + inset, bottom - inset)
        return [turned((x, y), -self._angle) for x in xs for y in ys]

    def _upright(self, cells: Iterable[Cell]) -> list[Point]:
        return [turned(cell.centre, self._angle) for cell in cells]

    def _find_cells(self) -> None:
        self.cells, self._drawn = self._cells_inside(0), self._cells_inside(self._undrawn_rim)

    def _cells_inside(self, inset: float) -> frozenset[Cell]:
        box = self._box
        left, top, right, bottom = (
            box.left + inset,
            box.top + inset,
            box.right - inset,
            box.bottom - inset,
        )
        qs, rs = zip(*map(Cell.at, self._corners(0)), strict=True)
        around = [
            Cell(q, r)
            for q in range(min(qs) - 1, max(qs) + 2)
            for r in range(min(rs) - 1, max(rs) + 2)
        ]
        places = zip(around, self._upright(around), strict=True)
        return frozenset(cell for cell, (x, y) in places if left < x < right and top < y < bottom)


def _shifted_span(start: float, length: float, least: float, most: float) -> tuple[float, float]:
    """The span nearest to `start` that covers `least` to `most`, stretched if it is too short."""
    start = min(max(start, most - length), least)
    return start, max(start + length, most)
