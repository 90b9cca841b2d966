"""The cursor that arrow keys and gamepads move over a board."""

from __future__ import annotations

import math
from collections.abc import Iterable

from game.engine.input.intents import Step
from game.rules.grid import Cell, Point
from game.ui.board.base_view import BaseView
from game.ui.tiles.outlines import Bounds, turned


class Cursor:
    """It moves in the screen's directions, and zigzags along a line where the grid has none."""

    def __init__(self, view: BaseView) -> None:
        self.cell = Cell(0, 0)
        self._view = view
        self._line: tuple[Cell, bool, float] | None = None  # where it was, which way, and the line
        self._allowed: Iterable[Cell] | None = None

    def step(self, step: Step, allowed: Iterable[Cell]) -> bool:
        """Move, unless that would leave the extent of the allowed cells."""
        cells = [self._upright(cell) for cell in allowed]
        here, side = self._upright(self.cell), 1 if step.dx else 0
        line = here[side]
        if self._line and self._line[:2] == (self.cell, bool(side)):
            line = self._line[2]
        bounds = Bounds.around(cells or [here], 0.1)

        def is_ahead(cell: Cell) -> bool:
            x, y = self._upright(cell)
            inside = bounds.left < x < bounds.right and bounds.top < y < bounds.bottom
            return inside and (x - here[0]) * step.dx + (y - here[1]) * step.dy > 0.9

        ahead = list(filter(is_ahead, self._view.neighbours(self.cell)))
        if not ahead:
            return False
        self.cell = min(
            ahead, key=lambda cell: (round(abs(self._upright(cell)[side] - line), 3), cell)
        )
        self._line = self.cell, bool(side), line
        self._view.camera.reveal(self._view.point(self.cell))
        self._view.ui.audio.play("focus", 0.5)
        return True

    def keep_near(self, allowed: Iterable[Cell]) -> None:
        """Jump to the nearest of the allowed cells, if they have moved away."""
        if allowed == self._allowed:
            return
        self._allowed = allowed
        cells, here = set(allowed), self._view.point(self.cell)
        if cells and self.cell not in cells:
            self.cell = min(cells, key=lambda cell: (math.dist(self._view.point(cell), here), cell))

    def _upright(self, cell: Cell) -> Point:
        return turned(self._view.point(cell), self._view.camera.angle)
